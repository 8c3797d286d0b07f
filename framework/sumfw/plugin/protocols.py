"""The method that makes a class a component of each kind."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from sumfw.analysis.corpus import Corpus
from sumfw.model.brief import Brief, Findings
from sumfw.model.errors import InputError
from sumfw.model.labels import Label
from sumfw.model.stages import Representation, Saliency, Score, Selection
from sumfw.model.summary import Style, Summary
from sumfw.model.topic import Document, Topic
from sumfw.plugin.context import Context, SectionContext
from sumfw.plugin.source import Source


class Representer(Protocol):
    """The first stage."""

    def represent(self, corpus: Corpus, context: Context, /) -> Representation:
        """A vector for each sentence."""


class Estimator(Protocol):
    """The second stage. One that sets `judges_query` gives its own warning of a query in vain."""

    def estimate(
        self, corpus: Corpus, representation: Representation, context: Context, /
    ) -> Saliency:
        """A score for each sentence."""


class Selector(Protocol):
    """The third stage of a summary.

    It may set `waives` to the reading rules that it turns off, and `every_line` to get a corpus
    with table rows and lines of code. With `looks_in_tables`, it gets table rows for a
    `Saliency.lookup`.
    """

    def select(
        self,
        corpus: Corpus,
        representation: Representation,
        saliency: Saliency,
        context: Context,
        /,
    ) -> Selection:
        """The sentences that fill the budget."""


class Judge(Protocol):
    """Says what each piece of text is, when a section asks `context.labels()`.

    It may set `digest`, such as a checksum of fitted weights, for the signature. It may define
    `assign(corpus, codes, context)` and `choose(choices, context)`, which answer the `Context`'s
    methods of those names.
    """

    def judge(self, corpus: Corpus, context: Context, /) -> Iterable[Label]:
        """Labels for what it can read, in any order, and none for the rest."""


class Section(Protocol):
    """A part of a brief. It is there by default if it defines `suits(corpus)` and that is true.

    It may set `digest`, such as a checksum of fitted weights, for the signature. One that uses
    labels sets `reads` to "feedback" or "turns", so that a costly judge gives those alone.
    """

    def find(
        self,
        corpus: Corpus,
        representation: Representation,
        saliency: Saliency,
        context: SectionContext,
        /,
    ) -> Findings:
        """Its points: quotes, and the documents that were counted."""


class Reader(Protocol):
    """May set `extensions`, and define `recognizes(source) -> bool` to be chosen by shape."""

    def read(self, source: Source, /) -> Iterable[Document | Topic | InputError]:
        """Yield loose documents or whole topics; yield an error for a bad topic among others."""


class Writer(Protocol):
    """May set `extensions`, to be chosen by the name of the output file.

    It sets `editable` if it writes only briefs, as a table that people then edit.
    """

    def write(self, result: Summary | Brief, style: Style, /) -> str | bytes:
        """The whole output. A style that the format cannot show is a `UsageError`."""


class Metric(Protocol):
    """A way to score summaries."""

    def score(self, summary: str, references: Sequence[str], /) -> Mapping[str, Score]:
        """The same measures for every topic, by name. The summary has one sentence a line."""
