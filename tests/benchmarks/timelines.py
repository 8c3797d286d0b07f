"""The section `timeline` against journalists' timelines."""

from collections import Counter, defaultdict
from statistics import mean

from common import table
from measures import points_of, records_of, stem, unlabelled, words


def bag(text):
    return Counter(stem([word for word in words(text) if len(word) > 3]))


def score(topic, timeline):
    """F1 of the dates, and of the stems date by date, over the reference's period and length."""
    theirs = {date: bag(text) for date, text in timeline}
    asked = {"points": len(theirs), "since": min(theirs), "until": max(theirs)}
    points = points_of(unlabelled(topic), "timeline", **asked)
    ours = {point["date"]: bag(point["quotes"][0]["text"]) for point in points}
    shared = ours.keys() & theirs.keys()
    total = sum(stems.total() for stems in [*ours.values(), *theirs.values()])
    return (
        2 * len(shared) / (len(ours) + len(theirs)),
        2 * sum((ours[date] & theirs[date]).total() for date in shared) / total,
    )


def timelines():
    scores = defaultdict(list)
    for topic in records_of("timeline17"):
        scores[topic["id"]] += [score(topic, timeline) for timeline in topic["timelines"]]
    scores["All"] = [pair for story in scores.values() for pair in story]
    rows = [
        [story, len(pairs), *(f"{mean(column):.3f}" for column in zip(*pairs, strict=True))]
        for story, pairs in scores.items()
    ]
    return table(["Story", "Timelines", "Dates", "Words"], rows)
