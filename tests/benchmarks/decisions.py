"""Scores `decisions` and `open` line by line. As a script, it prints the lines too."""

import sys
from collections import Counter

from common import DATA, ROOT, table

import sumfw

sys.path.append(str(ROOT / "scripts" / "judge"))
import talks

KINDS = {"decided": "decision", "agreed": "decision", "will do": "task"}
SOURCES = {
    "ami": "Meetings (ami)",
    "bc3": "Mail (bc3)",
    "chat": "Invented chats",
    "mail": "Invented mail",
    "meeting": "Invented meetings",
    "notes": "Invented minutes",
}


def judged(talk):
    """Each printed point, its kind, and the numbers of the labelled matters that it states."""
    sections = [s for s in sumfw.brief(talk.topic).sections if s.name in ("decisions", "open")]
    for point in (point for section in sections for point in section.points):
        kind = KINDS.get(point.remarks[0], "open")
        spans = [span for quote in point.quotes for span in quote.spans]
        stated = {
            number
            for number, (its_kind, places) in enumerate(talk.matters)
            if its_kind == kind and any(talks.overlaps(span, places) for span in spans)
        }
        yield point, kind, stated


def counts(conversations, show=False):
    sums = Counter()
    for talk in conversations:
        lines = list(judged(talk))
        found = set().union(*(stated for _, _, stated in lines))
        for point, kind, stated in lines:
            sums[talk.source, kind, "printed"] += 1
            sums[talk.source, kind, "right"] += bool(stated)
            if show:
                words = [point.label or "", *(quote.text for quote in point.quotes)]
                print("right" if stated else "WRONG", talk.topic.id, point.remarks[0], *words)
        for number, (kind, _) in enumerate(talk.matters):
            sums[talk.source, kind, "labelled"] += 1
            sums[talk.source, kind, "found"] += number in found
    return sums


def as_table(sums):
    def cells(sources, kinds):
        n = Counter()
        for (source, kind, what), count in sums.items():
            n[what] += count * (source in sources and kind in kinds)
        return [f"{n['right']} of {n['printed']}", f"{n['found']} of {n['labelled']}"]

    kinds = ["decision", "task", "open"]
    rows = [
        [name, *(cell for kind in kinds for cell in cells([source], [kind]))]
        for source, name in SOURCES.items()
    ]
    rows.append(["All", *(cell for kind in kinds for cell in cells(SOURCES, [kind]))])
    heads = ["Decisions right", "found", "Tasks right", "found", "Open matters right", "found"]
    return table(["", *heads], rows)


def decisions(part="aside", show=False):
    return as_table(counts([*talks.real(DATA, part), *talks.invented(part)], show))


if __name__ == "__main__":
    print(decisions(*sys.argv[1:2], show=True))
