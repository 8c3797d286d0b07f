"""Checks on the types, shapes and values of what a stage returns."""

import json
from collections.abc import Iterable, Mapping, Sequence
from operator import index, itemgetter
from typing import Any

import numpy as np
from scipy import sparse

from sumfw.analysis.corpus import Corpus
from sumfw.model.codes import Code
from sumfw.model.labels import SIDES, TAGS, Choice, Label
from sumfw.model.stages import Representation
from sumfw.plugin.blame import Breach
from sumfw.vectors import Array, Matrix, dense


def representation(result: Any, corpus: Corpus) -> Representation:
    expect(result, Representation)
    vectors = rows_of(result.vectors, "vectors", len(corpus))
    width, query, comments = vectors.shape[1], result.query, result.comments
    if query is not None:
        query = finite(dense(query).ravel(), "a query vector", (width,))
    if comments is not None:
        comments = rows_of(comments, "comment vectors", len(corpus.topic.comments), width)
    if result.terms is not None and len(result.terms) != width:
        raise Breach(f"returned {len(result.terms)} term names for {width} columns")
    if (clauses := result.clauses) is not None:  # They are many, so they keep their precision.
        clauses = finite(clauses, "clause vectors", (len(corpus.clauses), width), dtype=None)
    return Representation(vectors, query, comments, result.terms, result.space, clauses)


def labels(result: Any, corpus: Corpus) -> tuple[Label, ...]:
    """In the order of the text."""
    if not isinstance(result, Iterable):
        raise Breach(f"returned {type(result).__name__}, not a list of sumfw.Label")
    found = list(result)
    for label in found:
        expect(label, Label)
        sentence, start, end, tag, side, score = label
        if tag not in TAGS:
            raise Breach(f"gave the tag {tag!r:.40}; the tags are {', '.join(sorted(TAGS))}")
        if side not in (None, *SIDES):
            raise Breach(f"gave the side {side!r:.40}, which is neither {' nor '.join(SIDES)}")
        if not 0 <= score <= 1:
            raise Breach(f"gave the score {score}, which is not from 0 to 1")
        within = 0 <= index(sentence) < len(corpus)
        if not (within and 0 <= index(start) < index(end) <= len(corpus.sentences[sentence])):
            raise Breach(f"gave {label!r:.100}, which lies outside the corpus")
    return tuple(sorted(found, key=itemgetter(0, 1)))


def assigned(
    result: Any, corpus: Corpus, codes: Sequence[Code]
) -> dict[str, frozenset[str] | None]:
    if not isinstance(result, Mapping):
        raise Breach(f"returned {type(result).__name__}, not the codes by document")
    found = {name: None if own is None else frozenset(own) for name, own in result.items()}
    if not found.keys() <= {document.id for document in corpus.topic.documents}:
        raise Breach("gave codes to a document that the topic does not have")
    if not all(map({code.name for code in codes}.issuperset, filter(None, found.values()))):
        raise Breach("gave a code that was not asked for")
    return found


def chosen(result: Any, choices: Sequence[Choice]) -> list[int]:
    found = list(map(index, result))
    if len(found) != len(choices):
        raise Breach(f"made {len(found)} choices, of {len(choices)}")
    if not all(0 <= n < len(choice.candidates) for n, choice in zip(found, choices, strict=True)):
        raise Breach("chose something that was not among the candidates")
    return found


def expect(result: object, kind: type) -> None:
    if not isinstance(result, kind):
        raise Breach(f"returned {type(result).__name__}, not a sumfw.{kind.__name__}")


def finite(values: Any, what: str, shape: tuple[int, ...], dtype: Any = np.float64) -> Array:
    array = np.asarray(values, dtype=dtype)
    if array.shape != shape:
        raise Breach(f"returned {what} of shape {array.shape}, not {shape}")
    if not np.isfinite(array).all():
        raise Breach(f"returned {what} with NaN or infinity")
    return array


def non_negative(values: Any, what: str, shape: tuple[int, ...]) -> Array:
    array = finite(values, what, shape)
    if (array < 0).any():
        raise Breach(f"returned negative {what}")
    return array


def rows_of(matrix: Matrix, what: str, rows: int, columns: int | None = None) -> Matrix:
    if not sparse.issparse(matrix):
        matrix = np.asarray(matrix, dtype=np.float64)
    elif not isinstance(matrix, sparse.csr_array) or matrix.dtype != np.float64:
        matrix = sparse.csr_array(matrix, dtype=np.float64)
    if matrix.ndim != 2 or matrix.shape[0] != rows or columns not in (None, matrix.shape[1]):
        raise Breach(f"returned {what} of shape {matrix.shape}, not ({rows}, {columns or 'any'})")
    values = matrix.data if sparse.issparse(matrix) else matrix
    finite(values, what, values.shape)
    return matrix


def check_details(details: Mapping[str, Any]) -> None:
    try:
        json.dumps(dict(details), allow_nan=False)
    except (TypeError, ValueError) as error:
        raise Breach(f"returned details that are not JSON: {error}") from None
