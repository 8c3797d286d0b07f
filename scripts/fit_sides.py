"""Fits the weights that tell praise from complaint: python scripts/fit_sides.py huliu.jsonl

Needs sumfw[embeddings]. The data set is described in docs/quality.md.
"""

import json
import sys
from collections import Counter, defaultdict
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

import sumfw
from sumfw.vectors import Array
from sumfw_plugins.representers.minilm import MiniLm
from sumfw_plugins.sections._sides import SHIPPED, Sides
from sumfw_plugins.sections._sides.clauses import Clauses
from sumfw_plugins.sections._sides.features import Features
from sumfw_plugins.sections._sides.weights import log_odds
from sumfw_plugins.sections.themes.mentions import Surroundings, with_firmness
from sumfw_plugins.sections.themes.naming import Names
from sumfw_plugins.sections.themes.things import find_things

CREDIT = (
    "Fitted by scripts/fit_sides.py on the customer reviews that Minqing Hu, Bing Liu and their "
    "colleagues labelled (Mining and Summarizing Customer Reviews, KDD 2004), CC BY 4.0."
)
SPACE = "all-MiniLM-L6-v2"
# A word that few products' reviews use tells of those products, and not of sides.
FEWEST_PRODUCTS = 4
FEWEST_MENTIONS = 8  # Of a thing that could be among the main themes
FEWEST_JUDGEMENTS = 4
FOLDS = 3
SIGNS = {"positive": 1, "negative": -1}


class Example(NamedTuple):
    product: str
    side: int  # 1, -1, or 0 without an opinion
    cues: Array
    terms: dict[str, float]
    vector: Array


class Product:
    """One product's reviews, analysed as the section `themes` would, with their labels."""

    def __init__(self, record: dict[str, Any]) -> None:
        self.id, self._labels = record["id"], [d["labels"] for d in record["documents"]]
        documents = [sumfw.Document(id=d["id"], text=d["text"]) for d in record["documents"]]
        corpus = sumfw.Corpus(sumfw.Topic(self.id, documents))
        self._clauses = Clauses(corpus)
        self._features = Features(self._clauses)
        context = sumfw.Context(corpus, sumfw.Budget("words", 250))
        self._vectors = MiniLm().represent(corpus, context).vectors

    @cached_property
    def examples(self) -> list[Example]:
        """Its clauses, but for those whose side the labels leave in doubt."""
        clauses, (matrix, names), found = self._clauses, self._features.terms, []
        for index in range(len(clauses)):
            opinions, text = self._opinions(index), clauses.text(index).lower()
            own = [o for o in opinions if clauses.whole[index] or o["aspect"].lower() in text]
            if (side := side_of(own)) or not opinions:
                cells = slice(*matrix.indptr[index : index + 2])
                terms: dict[str, float] = defaultdict(float)
                for column, value in zip(matrix.indices[cells], matrix.data[cells], strict=True):
                    terms[names[column]] += float(value)
                vector = self._vectors[clauses.sentence[index]]
                found.append(Example(self.id, side, self._features.cues[index], terms, vector))
        return found

    def mentions(self, models: dict[str, Any]) -> tuple[Array, Array, Array]:
        """Both kinds of signs around each mention, by these models of clauses; and its side."""
        clauses, names = self._clauses, Names(self._clauses)
        things = [t for t in find_things(clauses, names) if len(t.places) >= FEWEST_MENTIONS]
        sides = Sides(*(log_odds(models[name], self._features) for name in Sides._fields))
        around = Surroundings(clauses, names, things, sides, self._features.valence)
        truth, stems = [], cache(clauses.corpus.stems)
        for thing, place, index in zip(around.thing, around.places, around.clause, strict=True):
            own = {clauses.stems[clauses.word[place]], stems(things[thing].label)[-1]}
            truth.append(side_of([o for o in self._opinions(index) if own & {*stems(o["aspect"])}]))
        # Where the labels pass over a thing altogether, they do not show which mentions judge it.
        kept = np.bincount(around.thing, np.abs(truth))[around.thing] >= FEWEST_JUDGEMENTS
        praised = np.column_stack([around.praised, around.mood])
        return around.judged[kept], praised[kept], np.array(truth)[kept]

    def _opinions(self, clause: int) -> list[dict[str, Any]]:
        start, labels = self._clauses.start[clause], self._labels[self._clauses.document[clause]]
        return [o for a in labels if a["start"] <= start < a["end"] for o in a["opinions"]]


def side_of(opinions: list[dict[str, Any]]) -> int:
    sides = {SIGNS.get(opinion["polarity"], 0) for opinion in opinions}
    return sides.pop() if len(sides) == 1 else 0


def clause_model(examples: list[Example], truth: list[bool], vectors: bool) -> dict[str, Any]:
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


def mention_model(signs: Array, truth: Array) -> dict[str, Any]:
    fitted = LogisticRegression(max_iter=1000).fit(signs, truth)
    return {"bias": round(fitted.intercept_.item(), 2), "cues": fitted.coef_[0].round(2).tolist()}


def clause_models(products: list[Product], vectors: bool = False) -> dict[str, Any]:
    examples = [example for product in products for example in product.examples]
    opinions = [example for example in examples if example.side]
    models = {"praise": clause_model(opinions, [e.side > 0 for e in opinions], vectors)}
    if not vectors:  # They do not help to tell whether a mention is judged.
        models["opinion"] = clause_model(examples, [e.side != 0 for e in examples], vectors)
    return models


def write(products: list[Product], path: Path) -> None:
    """Fit all the models, and save them."""
    # The models of mentions must learn how far to trust those of clauses on a new product.
    rows = []
    for fold in range(FOLDS):
        models = clause_models([p for n, p in enumerate(products) if n % FOLDS != fold])
        rows += [product.mentions(models) for product in products[fold::FOLDS]]
    judged, praised, side = map(np.concatenate, zip(*rows, strict=True))
    sides = mention_model(praised[side != 0], side[side != 0] > 0)
    judged = with_firmness(judged, praised @ sides["cues"] + sides["bias"])
    weights = {
        "credit": CREDIT,
        "clauses": {"words": clause_models(products), SPACE: clause_models(products, True)},
        "mentions": {"judged": mention_model(judged, side != 0), "praised": sides},
    }
    path.write_text(json.dumps(weights) + "\n", encoding="utf-8")


if __name__ == "__main__":
    lines = Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()
    write([Product(json.loads(line)) for line in lines], Path(SHIPPED))
