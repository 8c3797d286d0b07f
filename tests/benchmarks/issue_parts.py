"""Scores the sections for issues against labelled lines and phrases."""

import json
import sys
from collections import defaultdict
from statistics import mean

from common import DATA, ROOT, table
from measures import points_of, words

import sumfw

sys.path.append(str(ROOT / "scripts" / "judge"))
from lines import threads as labelled_lines

QUOTES = {"problem": 2, "workaround": 3, "outcome": 2}


def holds(text, phrase):
    return f" {' '.join(words(phrase))} " in f" {' '.join(words(text))} "


def labelled():
    folder = DATA / "issues"
    for line in (folder / "labels.jsonl").read_text(encoding="utf-8").splitlines():
        labels = json.loads(line)
        (topic,) = sumfw.read(folder / labels["file"])
        yield topic, labels


def threads():
    """How often a section's first quotes hold a labelled phrase, and speak where there is none."""
    found, unfounded, lengths = defaultdict(list), defaultdict(list), defaultdict(list)
    for topic, labels in labelled():
        for section, most in QUOTES.items():
            quotes = [q["text"] for point in points_of(topic, section) for q in point["quotes"]]
            text = " ".join(quotes[:most])
            lengths[section] += [len(text.split())] * bool(text)
            if labels[section]:
                found[section].append(any(holds(text, phrase) for phrase in labels[section]))
            else:
                unfounded[section].append(bool(quotes))
    rows = [
        [f"`{name}`", most, round(mean(lengths[name])), share(found[name]), share(unfounded[name])]
        for name, most in QUOTES.items()
    ]
    header = ["Section", "Quotes", "Mean words", "Holds a label", "Given where none is labelled"]
    return table(header, rows)


def issue_lines():
    """On the set-aside threads: how many lines are right, and how many threads get a right one."""
    right, found, titles = defaultdict(list), defaultdict(list), 0
    for thread in labelled_lines(DATA, "aside-issues"):
        for section in sumfw.brief(thread.topic, sections=list(QUOTES)).sections:
            lines = [point.quotes[0] for point in section.points]
            flags = [is_right(thread, section.name, line) for line in lines]
            right[section.name] += flags
            titles += sum(line.headline for line in lines)
            if thread.right[section.name]:
                found[section.name].append(any(flags))
    rows = [[f"`{name}`", share(right[name]), share(found[name])] for name in QUOTES]
    figures = table(["Section", "Lines that are right", "Threads in which it is found"], rows)
    return f"{figures}\n\nIn {titles} threads the problem's line is the title."


def is_right(thread, section, quote):
    spans = [span._replace(document="title") if quote.headline else span for span in quote.spans]
    return any(thread.holds(section, span) for span in spans)


def write_issue(folder, posts=40):
    """For the speed of a brief: the first posts of a long issue, and their sentences."""
    issue, *comments = json.loads((DATA / "issues" / "spacy-125.json").read_bytes())
    content = [issue | {"comments": posts - 1}, *comments[: posts - 1]]
    (folder / "issue.json").write_text(json.dumps(content), "utf-8")
    (topic,) = sumfw.read(folder / "issue.json")
    (folder / "sentences.txt").write_text("\n".join(sumfw.Corpus(topic).sentences), "utf-8")


def share(flags):
    if not flags:
        return ""
    return f"{sum(flags) / len(flags):.2f}".removeprefix("0") + f" ({sum(flags)} of {len(flags)})"
