"""Scores the counts of a user's own codes, their intervals, saved codes and segments."""

import random
from collections import Counter
from statistics import mean

import numpy as np
from common import table
from measures import records_of, unlabelled
from review_themes import by_use

import sumfw
from sumfw.engine.differences import with_segments
from sumfw.engine.segments import Segments
from sumfw_plugins.sections.themes.codes.estimates import estimates
from sumfw_plugins.sections.themes.codes.learning import Known, features_of
from sumfw_plugins.sections.themes.finding import Finder

CHECKED, PICKED, DRAWS, SHUFFLES = 200, 40, 40, 200
RARE = 0.025


def codes_of(topic, examples):
    return [{"name": c["name"], "examples": c["examples"][:examples]} for c in topic["codes"]]


def f1(brief, gold):
    """Of the pairs of a text and a code, in the rows that were not checked."""
    points = [point for point in brief.sections[0].points if point.details.get("code")]
    ours = {(d, p.label) for p in points for d in p.documents if d not in brief.checks}
    theirs = {(d, code) for d, codes in gold.items() for code in codes if d not in brief.checks}
    return 2 * len(ours & theirs) / (len(ours) + len(theirs))


def off(brief, truth):
    """The sum of the counts' errors, and of the intervals' widths, over the sum of true counts."""
    points = [point for point in brief.sections[0].points if point.details.get("code")]
    ends = [point.estimate or [len(point.documents)] * 3 for point in points]
    error = sum(abs(count - truth[p.label]) for p, (count, *_) in zip(points, ends, strict=True))
    return error / truth.total(), sum(high - low for _, low, high in ends) / truth.total()


def of_topic(topic):
    texts, gold = unlabelled(topic), {d["id"]: d["codes"] for d in topic["documents"]}
    named, shown = (sumfw.brief(texts, codes=codes_of(topic, count)) for count in (0, 5))
    checks = {name: gold[name] for name in shown.to_check(CHECKED)}
    checked = sumfw.brief(texts, codes=codes_of(topic, 5), checked=checks)
    truth = Counter(code for codes in gold.values() for code in codes)
    scores = [f1(brief, gold) for brief in (named, shown, checked)]
    return *scores, off(shown, truth)[0], *off(checked, truth)


def coding():
    rows = [
        [topic["id"], use, *of_topic(topic)]
        for use, topics in by_use(records_of("coded")).items()
        for topic in topics
    ]
    rows.append(["Mean", "", *map(mean, list(zip(*rows, strict=True))[2:])])
    header = "F1: names", "F1: 5 examples", "F1: 200 checked", "Error", "Error: checked", "Width"
    return table(["Topic", "Use", *header], [[*r[:2], *(f"{v:.3f}" for v in r[2:])] for r in rows])


def draws(topic, generator):
    """For each draw and code: its true share, and whether the interval holds it, without and with
    picked rows. The picks are the worst for a count: rows that have the rarest codes."""
    corpus = sumfw.Corpus(unlabelled(topic))
    context = sumfw.SectionContext(sumfw.Context(corpus, sumfw.Budget("words", 1)))
    matcher = Finder(corpus, context).matcher
    targets = matcher.targets([sumfw.Code(c["name"], "", c["examples"]) for c in topic["codes"]])
    features = features_of(matcher, targets, matcher.match(targets))
    has = np.array([[c["name"] in d["codes"] for c in topic["codes"]] for d in topic["documents"]])
    truth, rarest = has.sum(axis=0), np.argsort(-(has / has.sum(axis=0)).max(axis=1))[:PICKED]
    for _ in range(DRAWS):
        order, asked, held = generator.permutation(len(has)), np.zeros(has.shape, bool), []
        for rows in (order[:CHECKED], rarest):
            asked[rows] = True
            found = estimates(features, Known(asked, has & asked), order)
            held.append([e.low <= n <= e.high for e, n in zip(found, truth, strict=True)])
        yield from zip(truth / len(has), *held, strict=True)


def intervals():
    generator = np.random.default_rng(0)
    results = np.array([row for t in records_of("coded") for row in draws(t, generator)])
    parts = {"All": results, f"Rare: under {RARE:.1%} of the rows": results[results[:, 0] < RARE]}
    rows = [[n, f"{len(r):,}", *(f"{v:.1%}" for v in r[:, 1:].mean(0))] for n, r in parts.items()]
    return table(["Codes", "Intervals", "Hold the true count", "With picked rows too"], rows)


def saved():
    rows = []
    for topic in records_of("coded"):
        first = sumfw.brief(unlabelled(topic), save_codes=True)
        again = sumfw.brief(unlabelled(topic), codes=first.codes)
        lists = ([set(p.documents) for p in brief.sections[0].points] for brief in (first, again))
        pairs = list(zip(*lists, strict=False))
        changes = [abs(len(new) / len(old) - 1) for old, new in pairs]
        same = 2 * sum(len(a & b) for a, b in pairs) / sum(len(a) + len(b) for a, b in pairs)
        within = f"{sum(round(change, 6) <= 0.1 for change in changes)} of {len(changes)}"
        rows.append([topic["id"], within, f"{max(changes):.0%}", f"{same:.0%}"])
    return table(["Topic", "Counts within a tenth", "Largest change", "The same texts"], rows)


def shuffled():
    generator, marked = random.Random(0), Counter()
    topics = records_of("coded")
    for topic in topics:
        brief = sumfw.brief(unlabelled(topic))
        ids = [document.id for document in brief.topic.documents]
        for size in (2, 5, 20):
            for _ in range(SHUFFLES):
                generator.shuffle(ids)
                segments = Segments("", False, {str(n): ids[n::size] for n in range(size)})
                points = with_segments(brief.sections[0], segments, len(ids)).points
                marked[size] += any(s.differs for point in points for s in point.segments)
    shares = [f"{count / (SHUFFLES * len(topics)):.1%}" for count in marked.values()]
    return table(["Segments", *marked], [["Runs with a marked difference", *shares]])
