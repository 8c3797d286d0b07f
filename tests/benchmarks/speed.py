"""Measures time and memory, and writes the tables of docs/performance.md.

Name sections to run only those. Let nothing else run on the machine. Needs Linux.
"""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import issue_parts
import load
import long_files
import synthetic
from brief_page import page
from common import DATA, ROOT, hardware, publish, table

from sumfw_plugins.presets import PRESETS

SUMFW = str(Path(sys.executable).with_name("sumfw"))
ROUNDS = 3  # A shared machine can run at half its speed for a minute at a time.
PINNED = "taskset", "-c", "0"
ELECTION = DATA / "wikinews_large.jsonl", "--topic", "us-election-2020"
# What the command loads of other people's code. pydantic comes with typer.
LIBRARIES = (
    "pluggy, typer, pydantic.fields, pydantic.type_adapter, numpy, scipy.sparse, sentencex, "
    "Stemmer, regex"
)


class Run(NamedTuple):
    output: bytes
    seconds: float
    mebibytes: float  # The peak of the largest process


def run(*command):
    start = time.perf_counter()
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {command}")
    return Run(output, time.perf_counter() - start, usage.ru_maxrss / 1024)


def probe(*arguments):
    done = run(sys.executable, Path(__file__).with_name("probes.py"), *arguments)
    return done._replace(seconds=json.loads(done.output))


def compile_sources():
    """pip compiles what it installs, but not an editable checkout."""
    run(sys.executable, "-m", "compileall", "-q", ROOT / "framework", ROOT / "plugins")


def peers(folder):
    found = probe("peers").seconds
    rows = [[k, f"{v:.3g}", f"{found['sumy LexRank'] / v:.1f}"] for k, v in found.items()]
    return table(["System", "Seconds, all 7 topics", "Times as fast as sumy"], rows)


def startup(folder):
    commands = [SUMFW, "run", "--example", "thread"], [sys.executable, "-c", f"import {LIBRARIES}"]
    pairs = [[run(*command).seconds for command in commands] for _ in range(21)]
    ours, floor = map(statistics.median, zip(*pairs, strict=True))
    header = ["`sumfw run --example thread`", "Importing its libraries", "Ratio"]
    return table(header, [[f"{ours:.3f} s", f"{floor:.3f} s", f"{ours / floor:.2f}"]])


def scale(folder):
    # Written by another process: a child's peak memory counts from that of its parent.
    run(sys.executable, Path(__file__).with_name("synthetic.py"), folder)
    cases = [("default", layout) for layout in synthetic.LAYOUTS]
    cases += [("tfidf+spqas+greedy", "documents"), ("lexrank", "documents")]
    rows = []
    for method, layout in cases:
        small, large = (probe("large", method, folder / f"{layout}{n}") for n in synthetic.SIZES)
        times = f"{small.seconds:.2f}", f"{large.seconds:.2f}"
        ratio = f"{large.seconds / small.seconds:.1f}"
        rows.append([f"`{method}`", layout, *times, ratio, f"{large.mebibytes:.0f}"])
    return table(["Method", "Layout", "10,000 (s)", "100,000 (s)", "Ratio", "MiB"], rows)


def long_summaries(folder):
    rounds = [[probe("long", n).seconds for n in (3000, 30_000)] for _ in range(ROUNDS)]
    small, large = map(statistics.median, zip(*rounds, strict=True))
    cells = f"{small:.2f}", f"{large:.2f}", f"{large / small:.1f}"
    return table(["3,000 (s)", "30,000 (s)", "Ratio"], [cells])


def reviews(folder, count):
    path = folder / f"reviews{count}.json"
    run(sys.executable, Path(__file__).with_name("review_themes.py"), count, path)
    return path


def themes(folder):
    path, codes, rows = reviews(folder, 10_000), folder / "codes.csv", folder / "rows.csv"
    brief = "env", f"SUMFW_CACHE={folder / 'cache'}", SUMFW, "brief", path
    stock, first = probe("stock_encoder", path).seconds, run(*brief)
    run(*brief, "--save-codes", codes)
    coded = run(*brief, "--codes", codes, "--to", "rows")
    # The last two cells of a row are its place in the check order, and its mark.
    rows.write_bytes(re.sub(rb"(?m)(,1?\d?\d,)$", rb"\1x", coded.output))
    checked = run(*brief, "--codes", codes, "--checked", rows)
    large = run(*brief[:-1], reviews(folder, 100_000))
    runs = {
        "10,000 reviews": first,
        "Again, with 12 codes": coded,
        "Again, with 199 checked rows too": checked,
        "100,000 reviews": large,
    }
    lines = [
        [name, f"{r.seconds:.1f}", f"{r.seconds / first.seconds:.2f}", f"{r.mebibytes:.0f}"]
        for name, r in runs.items()
    ]
    lines.append(["The stock encoder", f"{stock:.1f}", f"{stock / first.seconds:.2f}", ""])
    return table(["Run", "Seconds", "Times the first", "MiB"], lines)


def issue(folder, rounds=11):
    issue_parts.write_issue(folder)
    encoding = (
        "import sys; from sumfw_plugins._small.encoder import load; "
        "list(load().encode(open(sys.argv[1], encoding='utf-8').read().split('\\n')))"
    )
    commands = (
        ["env", "SUMFW_CACHE=off", SUMFW, "brief", folder / "issue.json"],
        [sys.executable, "-c", encoding, folder / "sentences.txt"],
    )
    pairs = [[run(*command).seconds for command in commands] for _ in range(rounds)]
    ours, floor = map(statistics.median, zip(*pairs, strict=True))
    header = ["`sumfw brief`", "Starting, loading the model and encoding", "Ratio"]
    return table(header, [[f"{ours:.2f} s", f"{floor:.2f} s", f"{ours / floor:.2f}"]])


def batch(folder, count=3000):
    rows, files = [], (folder / "in.jsonl", "-o", folder / "out.jsonl", "--overwrite")
    synthetic.write_threads(folder / "in.jsonl", count)
    for jobs in (1, 2):
        done = run(*(PINNED if jobs == 1 else ()), SUMFW, "batch", *files, "--jobs", jobs)
        rows.append([f"{count:,}", jobs, f"{count / done.seconds:.0f}", f"{done.mebibytes:.0f}"])
    return table(["Threads", "`--jobs`", "Threads a second", "MiB, largest process"], rows)


def mailbox(folder, counts=(2000, 20_000)):
    rows, box, out = [], folder / "in.mbox", folder / "out.jsonl"
    for count in counts:
        run(sys.executable, Path(__file__).with_name("mailboxes.py"), box, count)
        done = run(SUMFW, "batch", box, "-o", out, "--overwrite", "--jobs", 1)
        threads, size = out.read_bytes().count(b"\n"), box.stat().st_size / 2**20
        measured = f"{done.seconds:.1f}", f"{done.mebibytes:.0f}"
        rows.append([f"{count:,}", f"{threads:,}", f"{size:.0f}", *measured])
    return table(["Messages", "Threads", "File (MiB)", "Seconds", "Memory (MiB)"], rows)


def presets(folder):
    runs = {name: run(SUMFW, "run", *ELECTION, "--method", name) for name in PRESETS}
    rows = [[f"`{k}`", f"{v.seconds:.1f}", f"{v.mebibytes:.0f}"] for k, v in runs.items()]
    return table(["Preset", "Seconds", "MiB"], rows)


def news(folder):
    path = folder / "syria.jsonl"
    with (DATA / "timeline17.jsonl").open(encoding="utf-8") as lines:
        story = next(line for line in lines if json.loads(line)["id"] == "syria")
    path.write_text(story, encoding="utf-8")
    commands = [["run"], ["brief", "--section", "timeline"], ["brief"]]
    rounds = [[run(SUMFW, *command, path).seconds for command in commands] for _ in range(ROUNDS)]
    best = list(map(min, zip(*rounds, strict=True)))
    rows = [
        [f"`{' '.join(command)}`", f"{seconds:.2f}", f"{seconds / best[0]:.2f}"]
        for command, seconds in zip(commands, best, strict=True)
    ]
    return table(["Command", "Seconds", "Times `run`'s"], rows)


SECTIONS = {
    section.__name__.replace("_", "-"): section
    for section in (
        *(peers, startup, scale, long_summaries, themes, issue, news, page),
        long_files.workbench,
        *(batch, mailbox, load.server, presets),
    )
}

if __name__ == "__main__":
    os.environ["SUMFW_CACHE"] = "off"  # Or a second run would time the cache, and not the work.
    compile_sources()
    if len(sections := sys.argv[1:] or list(SECTIONS)) == 1:
        publish("performance.md", "hardware", f"Hardware: {hardware()}.")
        with tempfile.TemporaryDirectory() as scratch:
            publish("performance.md", sections[0], SECTIONS[sections[0]](Path(scratch)))
    else:  # A process each, since a child's peak memory counts from that of its parent.
        for section in sections:
            subprocess.run([sys.executable, __file__, section], check=True)
