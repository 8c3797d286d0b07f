"""How often the answer to a question survives when its passages are cut to a tenth."""

from statistics import mean

from common import table
from measures import records_of, unlabelled, words

import sumfw

SETS = ("nq20", "hotpot", "xquad_de", "xquad_es", "xquad_zh")


def holds(text, topic):
    return any(" ".join(words(answer)) in " ".join(words(text)) for answer in topic["answers"])


def answers_kept(topics, method):
    """Of the answers that are in the passages, the share left in a tenth of the text."""
    kept = []
    for topic in topics:
        text = " ".join(d["text"] for d in topic["documents"])
        if holds(text, topic) and not set(topic["answers"]) & {"yes", "no"}:
            try:
                summary = sumfw.summarize(unlabelled(topic), chars=len(text) // 10, method=method)
            except sumfw.InputError:
                kept.append(False)
            else:
                kept.append(holds(summary.text, topic))
    return mean(kept)


def prompts():
    methods = {"rag": SETS, "rag-semantic": SETS[:2], "default": SETS}
    rows = [
        [
            f"`{m}`",
            *(f"{answers_kept(records_of(n), m):.3f}"[1:] if n in sets else "" for n in SETS),
        ]
        for m, sets in methods.items()
    ]
    topics = map(unlabelled, records_of("nq20"))
    summaries = [sumfw.summarize(topic, tokens=200, method="rag") for topic in topics]
    used = [summary.budget.count(summary.text) / 200 for summary in summaries]
    filled = f"At 200 tokens on nq20, `rag` uses {mean(used):.0%} of the budget on average."
    return f"{table(['Preset', *SETS], rows)}\n\n{filled}"
