"""Scores the section `themes`, and times it. As a script: review_themes.py COUNT FILE."""

import json
import random
import re
import sys
import tempfile
from collections import defaultdict
from datetime import date, timedelta
from pathlib import Path
from statistics import mean

from common import ROOT, table, topics_of
from measures import means, records_of, stem, unlabelled, words

import sumfw

SIDES = "positive", "negative"


def judged_features(topic):
    """For each feature's stems, its labelled pairs of a review and a side."""
    gold = defaultdict(set)
    for document in topic["documents"]:
        for opinion in (o for label in document["labels"] for o in label["opinions"]):
            if opinion["aspect"] and opinion["polarity"] in SIDES:
                key = tuple(stem(words(opinion["aspect"])))
                gold[key].add((document["id"], opinion["polarity"]))
    return gold


def score(topics, weights, representer):
    """Ten themes a product, against the ten features that most reviews judge."""
    figures, pairs = defaultdict(list), {side: ([], []) for side in SIDES}
    for topic in topics:
        gold, sections = judged_features(topic), [f"themes(weights={weights / topic['id']})"]
        result = sumfw.brief(
            unlabelled(topic), sections=sections, points=10, representer=representer
        )
        points = result.sections[0].points
        labels = [set(stem(words(point.label))[-3:]) for point in points]
        top = sorted(gold, key=lambda feature: -len({d for d, _ in gold[feature]}))[:10]
        figures["Found"].append(mean(any(label & set(f) for label in labels) for f in top))
        for point, label in zip(points, labels, strict=True):
            theirs = set().union(*(gold[f] for f in gold if label <= set(f) or set(f) <= label))
            ours = {(d, side) for side in SIDES for d in getattr(point, side)}
            if len({d for d, _ in theirs}) >= 5:
                figures["Sides"].append(2 * len(ours & theirs) / (len(ours) + len(theirs)))
                for side, (right, found) in pairs.items():
                    right += [pair in theirs for pair in ours if pair[1] == side]
                    found += [pair in ours for pair in theirs if pair[1] == side]
    for name, (right, found) in zip(("Praise", "Complaints"), pairs.values(), strict=True):
        figures |= {f"{name}: precision": right, f"{name}: recall": found}
    return means(figures)


def themes():
    sys.path.append(str(ROOT / "scripts"))
    import fit_sides

    records = records_of("huliu")
    products = list(map(fit_sides.Product, records))
    topics = [record for record in records if record["review_boundaries"]]
    with tempfile.TemporaryDirectory() as folder:
        for topic in topics:
            fit_sides.write([p for p in products if p.id != topic["id"]], Path(folder, topic["id"]))
        found = {name: score(topics, Path(folder), name) for name in ("tfidf", "minilm")}
    rows = [[f"`{name}`", *(f"{v:.3f}" for v in row.values())] for name, row in found.items()]
    return table(["`--repr`", *found["tfidf"]], rows)


def write_reviews(count, path):
    """Dated and rated reviews of 1 to 6 real sentences, a twentieth of their long words new."""
    from synthetic import word

    rng = random.Random(0)
    sentences = [s for topic in topics_of("fewsum_yelp") for s in sumfw.Corpus(topic).sentences]

    def varied(found):
        return word(rng.randrange(10**5)) if rng.random() < 0.05 else found[0]

    documents = [
        {
            "id": f"r{number}",
            "text": re.sub(
                r"[a-z]{5,}", varied, " ".join(rng.sample(sentences, rng.randint(1, 6)))
            ),
            "rating": rng.randint(1, 5),
            "date": str(date(2025, 1, 1) + timedelta(rng.randrange(365))),
        }
        for number in range(count)
    ]
    path.write_text(json.dumps({"id": "reviews", "documents": documents}), encoding="utf-8")


if __name__ == "__main__":
    write_reviews(int(sys.argv[1]), Path(sys.argv[2]))
