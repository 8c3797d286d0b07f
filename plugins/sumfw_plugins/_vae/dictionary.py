"""The VAE's dictionary V."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import regex
from scipy import sparse

from sumfw import Corpus, Representation, load_parser
from sumfw.vectors import Matrix, unit_rows

_FEWEST_TERMS, _LONGEST_SENTENCE = 10, 2000
_GRAMMAR = ("tagger", "morphologizer", "parser", "attribute_ruler")
# "Ann Lee", "Bank of England", "Boeing 787"; and any text in a script without capitals.
_TWO_CAPITALS = regex.compile(r"\b\p{Lu}\S*+ (?:\p{Ll}{1,3} ){0,2}[\p{Lu}\d]|\p{Lo}")
_NOT_NAMES = frozenset(("CARDINAL", "DATE", "MONEY", "ORDINAL", "PERCENT", "QUANTITY", "TIME"))


def with_entities(terms: Representation, corpus: Corpus) -> Representation:
    """A further column for each name of several words. Single words have theirs already."""
    known = {name.lower() for name in terms.terms or () if " " in name}
    names: dict[str, str] = {}
    mentions = []
    for row, parse in _recognized(corpus):
        for entity in parse.ents:
            name = entity[entity[0].lower_ == "the" :].text.removesuffix("'s")
            if " " in name and entity.label_ not in _NOT_NAMES and name.lower() not in known:
                mentions.append((row, names.setdefault(name.lower(), name)))
    column = {name: index for index, name in enumerate(names.values())}
    rows = sparse.csr_array(terms.vectors)
    extra = sparse.lil_array((len(corpus), len(column)))
    for row, name in mentions:
        # The rows may be scaled already. A mention weighs as much as the row's lightest term.
        extra[row, column[name]] += min(
            rows.data[rows.indptr[row] : rows.indptr[row + 1]], default=1
        )

    def widened(matrix: Matrix) -> Matrix:
        return sparse.hstack(
            [sparse.csr_array(matrix), sparse.csr_array((matrix.shape[0], len(column)))],
            format="csr",
        )

    return Representation(
        sparse.hstack([rows, extra], format="csr"),
        None if terms.query is None else np.pad(terms.query, (0, len(column))),
        None if terms.comments is None else widened(terms.comments),
        [*(terms.terms or ()), *column],
    )


def _recognized(corpus: Corpus) -> Iterator[tuple[int, Any]]:
    """The sentences that could hold such a name, with their entities but with no slower parse."""
    nlp = load_parser()
    listeners = (getattr(pipe, "listening_components", ()) for _, pipe in nlp.pipeline)
    shared = any("ner" in names for names in listeners)
    unused = [
        name for name in nlp.pipe_names if name in _GRAMMAR or (name == "tok2vec" and not shared)
    ]
    rows = [row for row, text in enumerate(corpus.sentences) if _TWO_CAPITALS.search(text)]
    texts = (corpus.sentences[row][:_LONGEST_SENTENCE] for row in rows)
    return zip(rows, nlp.pipe(texts, batch_size=64, disable=unused), strict=True)


def prune(terms: Representation, min_sentences: int, max_terms: int) -> Representation:
    """The widespread terms, in rows of unit length. A small topic keeps its rare ones too."""
    rows = abs(sparse.csr_array(terms.vectors))
    spread = np.bincount(rows.indices, minlength=rows.shape[1])
    common = int((spread >= min_sentences).sum())
    size = common if common >= _FEWEST_TERMS else len(spread)
    kept = np.sort(np.argsort(-spread, kind="stable")[: min(size, max_terms or size)])
    names = terms.terms or ()
    pruned = Representation(rows, terms.query, terms.comments, [names[index] for index in kept])
    return pruned.map(lambda matrix: unit_rows(matrix[:, kept]))
