"""Scores the sections for issues against labelled phrases."""

import json
from collections import defaultdict
from statistics import mean

from common import DATA, table
from measures import points_of, words

import sumfw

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


def share(flags):
    if not flags:
        return ""
    return f"{sum(flags) / len(flags):.2f}".removeprefix("0") + f" ({sum(flags)} of {len(flags)})"
