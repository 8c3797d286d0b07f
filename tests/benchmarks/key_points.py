"""Scores the section `points` against experts' key points."""

from statistics import mean

from common import table
from measures import points_of, records_of, unlabelled

SPACES = {"Default": None, "`--repr tfidf`": "tfidf(ngrams=1)"}
TUNED = 24  # The first topics. The others were set aside.


def score(topic, representer):
    """As many points as the experts wrote. A point stands for what its quote was matched to.

    covered: the share of the experts' points that are there.
    precision: of the matched arguments counted under a point, those that make that point.
    recall: of all matched arguments, those counted under a point that they make.
    """
    gold = {d["id"]: set(d["matches"]) for d in topic["documents"] if d["matches"]}
    count, covered, counted = len(topic["key_points"]), set(), []
    for point in points_of(unlabelled(topic), "points", points=count, representer=representer):
        own = point["quotes"][0]["spans"][0]["document"]
        makes = gold.get(own, set())
        covered |= makes
        counted += [
            (d, bool(makes & gold[d])) for d in point["documents"] if d in gold and d != own
        ]
    return {
        "covered": len(covered) / count,
        "precision": mean([right for _, right in counted] or [0]),
        "recall": len({d for d, right in counted if right}) / len(gold),
    }


def key_points():
    topics, rows = records_of("argkp"), []
    for label, representer in SPACES.items():
        for use, some in (("Set aside", topics[TUNED:]), ("Tuned on", topics[:TUNED])):
            scores = [score(topic, representer) for topic in some]
            rows.append([label, use, *(f"{mean(s[n] for s in scores):.3f}" for n in scores[0])])
    return table(["Vectors", "Topics", "Covered", "Precision", "Recall"], rows)
