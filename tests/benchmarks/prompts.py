"""How often an answer survives in a tenth of its passages, and how often its lack is noticed."""

from dataclasses import replace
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


def warned(topics, queries, method):
    """The share of these topics that, with these queries, are said not to answer."""
    asked = (replace(topic, query=query) for topic, query in zip(topics, queries, strict=True))
    summaries = (sumfw.summarize(topic, method=method, sentences=1) for topic in asked)
    return mean(any("answer" in warning for warning in s.warnings) for s in summaries)


def warnings_of(name, method):
    """On the topics that were set aside. Another topic's question is from half the set away."""
    topics = [unlabelled(topic) for topic in records_of(name)[1::2]]
    own, half = [topic.query for topic in topics], len(topics) // 2
    return " / ".join(f"{warned(topics, q, method):.0%}" for q in (own[half:] + own[:half], own))


def unanswered():
    methods = {"default": SETS, "rag": SETS, "rag-semantic": SETS[:1]}
    rows = [
        [f"`{method}`", *(warnings_of(name, method) if name in sets else "" for name in SETS)]
        for method, sets in methods.items()
    ]
    return table(["Preset", *SETS], rows)


def prompts():
    methods = {"rag": SETS, "rag-semantic": SETS[:2], "default": SETS}
    rows = [
        [
            f"`{m}`",
            *(f"{answers_kept(records_of(n), m):.3f}"[1:] if n in sets else "" for n in SETS),
        ]
        for m, sets in methods.items()
    ]
    aside = (f"{answers_kept(records_of(n)[1::2], 'default'):.3f}"[1:] for n in SETS)
    rows.append(["`default`, the half set aside", *aside])
    topics = map(unlabelled, records_of("nq20"))
    summaries = [sumfw.summarize(topic, tokens=200, method="rag") for topic in topics]
    used = [summary.budget.count(summary.text) / 200 for summary in summaries]
    filled = f"At 200 tokens on nq20, `rag` uses {mean(used):.0%} of the budget on average."
    return f"{table(['Preset', *SETS], rows)}\n\n{filled}"
