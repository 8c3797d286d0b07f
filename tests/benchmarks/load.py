"""Sixteen clients at `sumfw serve` with its default limits: python load.py [SECONDS]"""

import http.client
import json
import re
import statistics
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

from common import table, topics_of

import sumfw

CLIENTS, SAMPLES = 16, 4


def cases():
    """Each route and body, with the library's own result."""
    found = []
    for topic in topics_of("techsumbench")[:20]:
        given = {"documents": [d.to_dict() for d in topic.documents], "query": topic.query}
        found += [("summarize", given), ("summarize", given | {"method": "rag", "words": 80})]
        found += [("brief", given), ("keywords", given)]
    return [
        (f"/v1/{name}", json.dumps(given).encode(), getattr(sumfw, name)(**given).to_dict())
        for name, given in found
    ]


def client(port, requests, until):
    """Each request's outcome and seconds."""
    done = []
    with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        while (start := time.perf_counter()) < until:
            route, body, expected = next(requests)
            connection.request("POST", route, body, {"Content-Type": "application/json"})
            reply = connection.getresponse()
            content, seconds = reply.read(), time.perf_counter() - start
            same = reply.status == 200 and json.loads(content) == expected
            done.append(("error" if reply.status != 200 else "equal" if same else "other", seconds))
    return done


def mebibytes(pid):
    """Resident in a process and its children."""
    folder = Path(f"/proc/{pid}")
    own = int(re.search(r"VmRSS:\s*(\d+)", (folder / "status").read_text())[1]) / 1024
    children = (path.read_text().split() for path in folder.glob("task/*/children"))
    return own + sum(mebibytes(child) for listed in children for child in listed)


def under_load(pid, port, requests, seconds):
    start, memory = time.perf_counter(), []
    with ThreadPoolExecutor(CLIENTS) as pool:
        turns = (islice(cycle(requests), 5 * n, None) for n in range(CLIENTS))
        running = [pool.submit(client, port, own, start + seconds) for own in turns]
        for _ in range(SAMPLES):
            time.sleep(seconds / SAMPLES)
            memory.append(mebibytes(pid))
    done = [one for future in running for one in future.result()]
    return done, len(done) / (time.perf_counter() - start), memory


def server(folder=None, seconds=60):
    requests = cases()
    line = [sys.executable, "-m", "sumfw", "serve", "--port", "0"]
    with subprocess.Popen(line, stderr=subprocess.PIPE, text=True) as process:
        try:
            port = int(re.search(r"127\.0\.0\.1:(\d+)", process.stderr.readline())[1])
            done, rate, memory = under_load(process.pid, port, requests, seconds)
        finally:
            process.terminate()
    outcomes = Counter(outcome for outcome, _ in done)
    row = {
        "Requests": f"{len(done):,}",
        "Errors": outcomes["error"],
        "Unlike the library's": outcomes["other"],
        "A second": f"{rate:.0f}",
        "Median (ms)": f"{1000 * statistics.median(wait for _, wait in done):.0f}",
        f"MiB, every {seconds / SAMPLES:g} s": ", ".join(f"{size:.0f}" for size in memory),
    }
    return table(row, [row.values()])


if __name__ == "__main__":
    print(server(seconds=float(sys.argv[1]) if sys.argv[1:] else 60))
