"""The workbench on long files, under the default limits: python long_files.py [ROWS...]"""

import csv
import io
import json
import sys
import tempfile
import time
from pathlib import Path

from common import ROOT, table
from load import mebibytes
from review_themes import write_reviews

sys.path.append(str(ROOT / "tests"))

from serving import started

SIZES = 10_000, 20_000
CHECKED = 50


def as_table(count, folder):
    write_reviews(count, path := folder / "reviews.json")
    reviews = json.loads(path.read_text(encoding="utf-8"))["documents"]
    rows = ([r["date"], r["rating"], f"shop {n % 5}", r["text"]] for n, r in enumerate(reviews))
    stream = io.StringIO()
    csv.writer(stream).writerows([["date", "rating", "shop", "review"], *rows])
    return "reviews.csv", stream.getvalue()


def timed(request, *files, **arguments):
    """The seconds until the last line, and the result in it."""
    start = time.perf_counter()
    last = request(*files, progress=True, **arguments).lines[-1]
    if "detail" in last:
        raise SystemExit(f"refused: {last['detail']}")
    return time.perf_counter() - start, last["results"][0]


def edits(section, order):
    """The arguments after a rename, a merge, a removal, an addition, and some checked rows."""
    first, second, third, *others = section["codes"]
    codes = [first | {"name": "Renamed", "description": first["name"]}, second, third, *others]
    yield {"codes": codes}
    yield {"codes": (codes := [codes[0], second, third | {"name": second["name"]}, *others])}
    yield {"codes": (codes := codes[:-1])}
    yield {"codes": (codes := [*codes, {"name": "Parking"}])}
    having = set(section["points"][0]["documents"])
    checked = {name: ["Renamed"] * (name in having) for name in order[:CHECKED]}
    yield {"codes": codes, "checked": checked}


def measured(count, folder):
    file, asked = as_table(count, folder), {"to": "json", "sections": ["themes"], "members": True}
    with started(SUMFW_CACHE="off") as server:
        opening, reading = timed(server.read, file)
        first, brief = timed(server.upload, file, save_codes=True, **asked)
        later = [
            timed(server.upload, file, options={"themes.new": False}, **asked, **edit)[0]
            for edit in edits(brief["sections"][0], reading["questions"][0]["check_order"])
        ]
        memory = mebibytes(server.process.pid)
    seconds = (f"{x:.1f}" for x in (opening, first, *later))
    return [f"{count:,}", *seconds, f"{max(later) / first:.3f}", f"{memory:.0f}"]


def workbench(folder, sizes=SIZES):
    steps = "Open", "First brief", "Rename", "Merge", "Remove", "Add", f"{CHECKED} checks"
    header = ["Rows", *(f"{step} (s)" for step in steps), "Slowest edit / first", "MiB"]
    return table(header, [measured(count, folder) for count in sizes])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(workbench(Path(scratch), list(map(int, sys.argv[1:])) or SIZES))
