"""Scores the section `points` against experts' key points, and makes large surveys."""

import json
import random
import sys
from pathlib import Path
from statistics import mean

import synthetic
from common import table
from measures import points_of, records_of, unlabelled

SPACES = {"Default": None, "`--repr minilm`": "minilm"}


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
        scores = [score(topic, representer) for topic in topics]
        rows.append([label, *(f"{mean(s[name] for s in scores):.3f}" for name in scores[0])])
    return table(["Vectors", "Covered", "Precision", "Recall"], rows)


def survey(count):
    """Answers of one to three made-up sentences, a fifth of them with a negation."""
    rng, rows = random.Random(0), iter(synthetic.sentences(3 * count))

    def sentence():
        words = next(rows).split()
        if rng.random() < 0.2:
            words.insert(3, "not")
        return " ".join(words)

    return [" ".join(sentence() for _ in range(rng.choice((1, 1, 2, 3)))) for _ in range(count)]


if __name__ == "__main__":
    for size in synthetic.SIZES:
        Path(sys.argv[1], f"survey{size}").write_text(json.dumps(survey(size)))
