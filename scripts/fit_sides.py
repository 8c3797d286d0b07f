"""Fits the weights that tell praise from complaint: python scripts/fit_sides.py huliu.jsonl

Needs sumfw[embeddings]. The data set is described in docs/quality.md.
"""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

import sumfw
from sumfw.vectors import Array
from sumfw_plugins.representers.minilm import MiniLm
from sumfw_plugins.sections._sides import SHIPPED
from sumfw_plugins.sections._sides.clauses import Clauses
from sumfw_plugins.sections._sides.features import Features

CREDIT = (
    "Fitted by scripts/fit_sides.py on the customer reviews that Minqing Hu, Bing Liu and their "
    "colleagues labelled (Mining and Summarizing Customer Reviews, KDD 2004), CC BY 4.0."
)
SPACE = "all-MiniLM-L6-v2"
# A word that few products' reviews use tells of those products, and not of sides.
FEWEST_PRODUCTS = 4
SIGNS = {"positive": 1, "negative": -1}


class Example(NamedTuple):
    product: str
    side: int  # 1, -1, or 0 without an opinion
    cues: Array
    terms: dict[str, float]
    vector: Array


def examples_of(record: dict[str, Any]) -> list[Example]:
    """A product's clauses, but for those whose side the labels leave in doubt."""
    documents = [sumfw.Document(id=d["id"], text=d["text"]) for d in record["documents"]]
    corpus = sumfw.Corpus(sumfw.Topic(record["id"], documents))
    vectors = MiniLm().represent(corpus, sumfw.Context(corpus, sumfw.Budget("words", 250))).vectors
    clauses = Clauses(corpus)
    features, found = Features(clauses), []
    matrix, names = features.terms
    for index, document in enumerate(clauses.document):
        side = side_of(clauses, index, record["documents"][document]["labels"])
        if side is not None:
            cells = slice(*matrix.indptr[index : index + 2])
            terms: dict[str, float] = Counter()
            for column, value in zip(matrix.indices[cells], matrix.data[cells], strict=True):
                terms[names[column]] += float(value)
            vector = vectors[clauses.sentence[index]]
            found.append(Example(record["id"], side, features.cues[index], terms, vector))
    return found


def side_of(clauses: Clauses, index: int, labels: list[dict[str, Any]]) -> int | None:
    start, text = clauses.start[index], clauses.text(index).lower()
    opinions = [o for a in labels if a["start"] <= start < a["end"] for o in a["opinions"]]
    if not opinions:
        return 0
    own = [o for o in opinions if clauses.whole[index] or o["aspect"].lower() in text]
    sides = {SIGNS.get(opinion["polarity"]) for opinion in own}
    return sides.pop() if len(sides) == 1 else None


def linear(examples: list[Example], truth: list[bool], vectors: bool) -> dict[str, Any]:
    """A logistic regression in which both classes weigh the same."""
    spread = Counter(term for _, term in {(e.product, t) for e in examples for t in e.terms})
    kept = [{t: v for t, v in e.terms.items() if spread[t] >= FEWEST_PRODUCTS} for e in examples]
    columns = DictVectorizer().fit(kept)
    blocks = {"cues": np.array([e.cues for e in examples]), "terms": columns.transform(kept)}
    if vectors:
        blocks["vector"] = np.array([e.vector for e in examples])
    fitted = LogisticRegression(class_weight="balanced", max_iter=1000)
    fitted.fit(sparse.hstack(list(map(sparse.csr_array, blocks.values()))), truth)
    edges = np.cumsum([block.shape[1] for block in blocks.values()])[:-1]
    parts = np.split(fitted.coef_[0].round(2), edges)
    model: dict[str, Any] = {k: part.tolist() for k, part in zip(blocks, parts, strict=True)}
    terms = zip(columns.feature_names_, model["terms"], strict=True)
    model["terms"] = {term: weight for term, weight in terms if abs(weight) >= 0.05}
    return {"bias": round(float(fitted.intercept_[0]), 2), **model}


def write(examples: list[Example], path: Path) -> None:
    """Fit both models, with and without vectors, and save them."""
    opinions = [example for example in examples if example.side]
    models = {
        space: {
            "opinion": linear(examples, [e.side != 0 for e in examples], space == SPACE),
            "praise": linear(opinions, [e.side > 0 for e in opinions], space == SPACE),
        }
        for space in ("words", SPACE)
    }
    path.write_text(json.dumps({"credit": CREDIT, "models": models}) + "\n", encoding="utf-8")


if __name__ == "__main__":
    records = map(json.loads, Path(sys.argv[1]).read_text(encoding="utf-8").splitlines())
    write([example for record in records for example in examples_of(record)], Path(SHIPPED))
