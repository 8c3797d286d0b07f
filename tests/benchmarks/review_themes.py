"""Scores the section `themes`, and times it. As a script: review_themes.py COUNT FILE."""

import json
import random
import sys
from collections import Counter, defaultdict
from datetime import date, timedelta
from pathlib import Path
from statistics import mean

from common import table, topics_of
from measures import means, points_of, records_of, stem, unlabelled, words

import sumfw

SIDES = "positive", "negative"
# The section's constants were chosen on these topics. The judge was fitted on the first one's text.
TUNED = "ambulance-improve", "bank-support", "games", "Apex", "Nokia", "Hitachi"


def judged_features(topic):
    """For each feature's stems, its labelled pairs of a review and a side."""
    gold = defaultdict(set)
    for document in topic["documents"]:
        for opinion in (o for label in document["labels"] for o in label["opinions"]):
            if opinion["aspect"] and opinion["polarity"] in SIDES:
                key = tuple(stem(words(opinion["aspect"])))
                gold[key].add((document["id"], opinion["polarity"]))
    return gold


def score(topics):
    """Ten themes a product, against the ten features that most reviews judge."""
    figures, pairs = defaultdict(list), {side: ([], []) for side in SIDES}
    for topic in topics:
        gold = judged_features(topic)
        points = sumfw.brief(unlabelled(topic), sections="themes", points=10).sections[0].points
        labels = [set(stem(words(point.label))[-3:]) for point in points]
        top = sorted(gold, key=lambda feature: -len({d for d, _ in gold[feature]}))[:10]
        figures["Found"].append(mean(any(label & set(f) for label in labels) for f in top))
        for point, label in zip(points, labels, strict=True):
            theirs = set().union(*(gold[f] for f in gold if label <= set(f) or set(f) <= label))
            ours = {(d, side) for side in SIDES for d in getattr(point, side) or ()}
            if len({d for d, _ in theirs}) >= 5:
                figures["Sides"].append(2 * len(ours & theirs) / (len(ours) + len(theirs)))
                for side, (right, found) in pairs.items():
                    right += [pair in theirs for pair in ours if pair[1] == side]
                    found += [pair in ours for pair in theirs if pair[1] == side]
    for name, (right, found) in zip(("Praise", "Complaints"), pairs.values(), strict=True):
        figures |= {f"{name}: precision": right, f"{name}: recall": found}
    return means(figures)


def by_use(topics):
    tuned = [topic for topic in topics if any(name in topic["id"] for name in TUNED)]
    return {"Set aside": [topic for topic in topics if topic not in tuned], "Tuned on": tuned}


def themes():
    topics = [record for record in records_of("huliu") if record["review_boundaries"]]
    found = {name: score(some) for name, some in by_use(topics).items()}
    rows = [[name, *(f"{value:.3f}" for value in row.values())] for name, row in found.items()]
    return table(["Products", *found["Set aside"]], rows)


def against_codes(topic):
    """Twelve themes. One stands for the code that most of its texts have, if a third of them do."""
    gold, first, right = {d["id"]: d["codes"] for d in topic["documents"]}, {}, []
    for point in points_of(unlabelled(topic), "themes", points=12):
        for code, count in Counter(c for d in point["documents"] for c in gold[d]).most_common(1):
            if 3 * count >= len(point["documents"]):
                first.setdefault(code, point["documents"])
                right += [code in gold[d] for d in point["documents"]]
    ours = {(d, code) for code, names in first.items() for d in names}
    theirs = {(d, code) for d, codes in gold.items() for code in codes}
    f1 = 2 * len(ours & theirs) / (len(ours) + len(theirs))
    return len(first) / len(topic["codes"]), mean(right or [0]), f1


def codes():
    rows = [
        [topic["id"], use, *(f"{value:.3f}" for value in against_codes(topic))]
        for use, topics in by_use(records_of("coded")).items()
        for topic in topics
    ]
    return table(["Topic", "Use", "Covered", "Precision", "F1"], rows)


def write_reviews(count, path):
    """Dated and rated reviews of 1 to 3 real sentences. Two words of each are swapped for others,
    since the judge would read equal sentences only once."""
    rng = random.Random(0)
    corpora = map(sumfw.Corpus, topics_of("fewsum_yelp"))
    sentences = [sentence.split() for corpus in corpora for sentence in corpus.sentences]
    vocabulary = [word for sentence in sentences for word in sentence if word.isalpha()]

    def varied(sentence):
        sentence = sentence.copy()
        for _ in range(2):
            sentence[rng.randrange(max(len(sentence) - 1, 1))] = rng.choice(vocabulary)
        return " ".join([sentence[0].capitalize(), *sentence[1:]])

    documents = [
        {
            "id": f"r{number}",
            "text": " ".join(map(varied, rng.sample(sentences, rng.randint(1, 3)))),
            "rating": rng.randint(1, 5),
            "date": str(date(2025, 1, 1) + timedelta(rng.randrange(365))),
        }
        for number in range(count)
    ]
    path.write_text(json.dumps({"id": "reviews", "documents": documents}), encoding="utf-8")


if __name__ == "__main__":
    write_reviews(int(sys.argv[1]), Path(sys.argv[2]))
