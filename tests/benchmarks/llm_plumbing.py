"""What the judge `llm` loses on the way, if its model gives people's own codes: F1 for each set."""

import json
import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from chat_server import mocked, score_plumbing
from support import data_file

if __name__ == "__main__":
    os.environ["SUMFW_CACHE"] = "off"
    for topic in map(json.loads, data_file("coded.jsonl").read_text("utf-8").splitlines()):
        with mocked() as mock:
            f1, rows = score_plumbing(mock, topic), len(topic["documents"])
            print(f"{topic['id']}: {rows:,} rows, {len(mock.requests)} requests, F1 {f1:.4f}")
