"""Scores the judge `small` on the model-labelled sentences that were set aside from its fit."""

import sys
from collections import Counter, defaultdict

from common import DATA, ROOT, table

import sumfw

sys.path.append(str(ROOT / "scripts" / "judge"))
from examples import labelled

SETS = {
    "aside-feedback": "complaint praise request mention general blank other thing gist",
    "aside-issues": "problem workaround outcome confirms refutes",
    "aside-meetings": "proposal decision task question agrees reverses",
}


def labels_of(examples):
    """For each example, the labels that are more likely right than wrong."""
    text = "\n".join(example.text.replace("\n", " ") for example in examples)
    topic = sumfw.Topic("aside", [sumfw.Document("d", text, presplit=True)], language="en")
    corpus, found = sumfw.Corpus(topic), defaultdict(list)
    for label in sumfw.Context(corpus, sumfw.Budget("words", 1)).labels():
        if label.score > 0.5:
            found[corpus.sentences[label.sentence]].append(label)
    return [found[example.text] for example in examples]


def truth_of(example):
    """Each tag, with the spans that have it."""
    spans = defaultdict(list, {"thing": list(example.things or ())})
    for part in example.parts or ():
        spans[part].append((0, len(example.text)))
    for clause in example.clauses:
        (name,) = clause.classes
        spans["general" if name in ("good", "bad") else name].append(clause.span)
        spans["gist"] += clause.gist
    return spans


def overlapping(spans, others):
    return sum(any(start < past and first < end for first, past in others) for start, end in spans)


def tags():
    """A label is right, and a true span is found, if it overlaps one of the others."""
    rows = []
    for name, wanted in SETS.items():
        examples = [e for e in labelled(DATA, name) if e.text == " ".join(e.text.split())]
        sums = Counter()
        for example, labels in zip(examples, labels_of(examples), strict=True):
            truth = truth_of(example)
            for tag in wanted.split():
                ours = [(label.start, label.end) for label in labels if label.tag == tag]
                sums[tag, "given"] += len(ours)
                sums[tag, "true"] += len(truth[tag])
                sums[tag, "right"] += overlapping(ours, truth[tag])
                sums[tag, "found"] += overlapping(truth[tag], ours)
        for tag in wanted.split():
            shares = (
                f"{sums[tag, part] / sums[tag, whole]:.2f}" if sums[tag, whole] else "none given"
                for part, whole in (("right", "given"), ("found", "true"))
            )
            rows.append([f"`{tag}`", str(sums[tag, "true"]), *shares])
    return table(["Tag", "Cases", "Precision", "Recall"], rows)


if __name__ == "__main__":
    print(tags())
