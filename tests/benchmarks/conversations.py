"""What reading a topic as a conversation gains over reading it as plain texts."""

from dataclasses import replace

from common import table, topics_of

import sumfw

BUDGETS = {"ami": {"words": 290}, "bc3": {}}
KINDS = {"As a conversation": None, "With `--kind texts`": "texts"}


def conversations():
    sets = {name: topics_of(name) for name in BUDGETS}
    rows = [
        [label, *(scores(sets[name], kind, BUDGETS[name]) for name in sets)]
        for label, kind in KINDS.items()
    ]
    return table(["The default", *sets], rows)


def scores(topics, kind, budget):
    topics = [replace(topic, kind=kind) for topic in topics]
    found = sumfw.evaluate(topics, ["default"], jobs=1, **budget).systems["default"]
    return " / ".join(f"{found[r]['f']:.3f}".removeprefix("0") for r in ("rouge-1", "rouge-2"))
