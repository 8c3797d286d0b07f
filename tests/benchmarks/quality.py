"""Scores every installed preset and sumy, and writes the tables of docs/quality.md.

Name sections to run only those.
"""

import os
import sys

import faults
import issue_parts
import judge_tags
import numpy as np
import own_codes
import review_themes
from common import BUDGETS, publish, sumy_ranking, table, topics_of
from conversations import conversations
from decisions import decisions
from key_points import key_points
from long_documents import long_documents
from prompts import prompts, unanswered
from timelines import timelines

import sumfw
from sumfw.engine.request import Request
from sumfw.plugin import registry

JOBS, SEEDS = os.cpu_count(), range(3)
# Some topics of neus have no sentence as short as their own budget.
LENGTHS = BUDGETS | {"neus": {"words": 60}, "bc3": {}}
_CHANCE = "tfidf(ngrams=1)+random+coverage"
PRESETS = {name: e.target for name, e in registry.installed().entries("preset").items()}


def measure(methods, sets=BUDGETS, seed=0):
    """For each method, a row of (ROUGE-1, ROUGE-2) over the sets."""
    results = [
        sumfw.evaluate(topics_of(name), methods, seed=seed, jobs=JOBS, **LENGTHS[name])
        for name in sets
    ]
    left_out = [w for result in results for w in result.warnings if w.startswith("left out")]
    if left_out:
        raise SystemExit("\n".join(left_out))
    return {method: np.array([pair(r, method) for r in results]) for method in methods}


def pair(result, system):
    return [result.systems[system][rouge]["f"] for rouge in ("rouge-1", "rouge-2")]


def sumy_scores(name):
    """sumy ranks sumfw's sentences, and the budget is filled in its order."""
    topics, summaries = topics_of(name), {}
    for topic in topics:
        corpus = sumfw.Corpus(topic)
        budget = Request(**LENGTHS[name] or {"words": topic.words}).budget(corpus)
        left, costs, chosen = budget.capacity, budget.costs(corpus), []
        for index in sumy_ranking(corpus.sentences):
            if costs[index] <= left:
                left -= costs[index]
                chosen.append(index)
        summaries[topic.id] = "\n".join(corpus.sentences[index] for index in sorted(chosen))
    return pair(sumfw.score(summaries, topics), "summaries")


def figure(value):
    return f"{value:.3f}".removeprefix("0")


def presets():
    found = measure([*PRESETS, "tfidf+spqas+greedy", "oracle"])
    chance = {name: f"tfidf(ngrams=1)+random+{p.selector}" for name, p in PRESETS.items()}
    chance = {name: chance[name] for name in PRESETS if name != "random"}
    draws = [measure(list(dict.fromkeys(chance.values())), seed=seed) for seed in SEEDS]
    floors = {n: figure(np.mean([d[m][:, 1] for d in draws])) for n, m in chance.items()}
    found["sumy LexRank"] = np.array([sumy_scores(name) for name in BUDGETS])
    rows = [
        [
            name if " " in name else f"`{name}`",
            *(" / ".join(map(figure, scores)) for scores in found[name]),
            f"**{figure(found[name][:, 1].mean())}**",
            floors.get(name, ""),
        ]
        for name in sorted(found, key=lambda name: -found[name][:, 1].mean())
    ]
    return table(["System", *BUDGETS, "Mean ROUGE-2", "Random scores"], rows)


def held_out():
    sets = "neus", "bc3"
    found = measure(["default", "lexrank", "textrank", "edmundson", "lead", "random"], sets)
    found = {f"`{name}`": scores for name, scores in found.items()}
    draws = [measure([_CHANCE], sets, seed)[_CHANCE] for seed in SEEDS]
    found["The default's selector, on random scores"] = np.mean(draws, axis=0)
    found["sumy LexRank"] = [sumy_scores(name) for name in sets]
    rows = [[name, *(" / ".join(map(figure, s)) for s in found[name])] for name in found]
    return table(["System", *sets], rows)


def reading():
    counts = faults.count([*topics_of("techsumbench"), *topics_of("beer_threads")], words=120)
    return table([name.capitalize() for name in counts], [counts.values()])


SECTIONS = {
    "presets": presets,
    "held-out": held_out,
    "reading": reading,
    "prompts": prompts,
    "unanswered": unanswered,
    "themes": review_themes.themes,
    "codes": review_themes.codes,
    "coding": own_codes.coding,
    "intervals": own_codes.intervals,
    "saved": own_codes.saved,
    "shuffled": own_codes.shuffled,
    "key-points": key_points,
    "tags": judge_tags.tags,
    "issue-lines": issue_parts.issue_lines,
    "threads": issue_parts.threads,
    "long-documents": long_documents,
    "timelines": timelines,
    "conversations": conversations,
    "decisions": decisions,
}

if __name__ == "__main__":
    for section in sys.argv[1:] or SECTIONS:
        publish("model.md" if section == "tags" else "quality.md", section, SECTIONS[section]())
