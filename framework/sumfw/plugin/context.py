"""What a stage can know about, and ask of, the run that it is part of."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any

from sumfw.analysis.corpus import Corpus
from sumfw.analysis.rules import RULES, Rules
from sumfw.model.budget import Budget
from sumfw.model.codes import Code, Coding
from sumfw.model.errors import UsageError
from sumfw.model.labels import Choice, Label
from sumfw.model.stages import Representation
from sumfw.model.summary import Summary
from sumfw.plugin import shapes
from sumfw.plugin.blame import blame
from sumfw.plugin.settings import Settings

Progress = Callable[[str, int, int], None]
DEFAULT_JUDGE = "small"


class Context:
    """One run on one topic. sumfw makes it; a test can call `Context(corpus, budget, seed)`.

    Attributes:
        budget (Budget): The cap on the summary's length.
        seed (int): The only source of chance: `numpy.random.default_rng(context.seed)`.
    """

    def __init__(
        self,
        corpus: Corpus,
        budget: Budget,
        seed: int = 0,
        settings: Settings | None = None,
        progress: Progress | None = None,
        *,
        rules: Collection[str] | None = None,
        judge: Any = None,
    ) -> None:
        self.budget = budget
        self.seed = seed
        self._rules = Rules(corpus, RULES if rules is None else rules)
        self._corpus, self._settings, self._progress = corpus, settings or Settings(), progress
        self._warnings: dict[str, None] = {}
        self._representations: list[tuple[Corpus, object, Representation]] = []
        self._judge = judge or DEFAULT_JUDGE
        self._labels: dict[Corpus, tuple[Label, ...]] = {}
        self._used: list[tuple[str, Any]] = []

    @property
    def rules(self) -> frozenset[str]:
        """The reading rules that are on: "whole", "antecedents", "votes", "repeats" and "query"."""
        return self._rules.names

    @property
    def warnings(self) -> tuple[str, ...]:
        """What has been passed to `warn` so far."""
        return tuple(self._warnings)

    def warn(self, message: str) -> None:
        """Tell the user what this topic changed. It goes to the result's warnings, once."""
        self._warnings[message] = None

    def progress(self, task: str, done: int, total: int) -> None:
        """Report on long work. A terminal shows a bar once it has taken a second."""
        if self._progress:
            self._progress(task, done, total)

    def component(self, kind: str, name: str) -> Any:
        """Another installed component, with the options that the user set for it."""
        return self._settings.create(kind, name)

    def represent(self, representer: Any, corpus: Corpus | None = None) -> Representation:
        """This topic, or another corpus, under a representer's name or instance. Computed once."""
        corpus = corpus or self._corpus
        if isinstance(representer, str):
            representer = self.component("representer", representer)
        for subject, known, representation in self._representations:
            if subject is corpus and known == representer:
                return representation
        self._used.append(("representer", representer))
        with blame("representer", representer):
            representation = shapes.representation(representer.represent(corpus, self), corpus)
        self._representations.append((corpus, representer, representation))
        return representation

    def labels(self, corpus: Corpus | None = None) -> tuple[Label, ...]:
        """The judge's labels for this topic, or another corpus, in text order. Computed once."""
        corpus = corpus or self._corpus
        if corpus not in self._labels:
            judge = self._the_judge()
            with blame("judge", judge):
                self._labels[corpus] = shapes.labels(judge.judge(corpus, self), corpus)
        return self._labels[corpus]

    def assign(
        self, codes: Sequence[Code], corpus: Corpus | None = None
    ) -> dict[str, frozenset[str] | None]:
        """The names of the codes that the judge gives to each document that it read, by its id.

        A document that it failed on has None. A judge that assigns no codes reads none.
        """
        corpus, judge = corpus or self._corpus, self._the_judge()
        if not hasattr(judge, "assign"):
            return {}
        with blame("judge", judge):
            return shapes.assigned(judge.assign(corpus, codes, self), corpus, codes)

    def choose(self, choices: Iterable[Choice]) -> list[int] | None:
        """The index of the candidate that the judge prefers in each; None if it does not choose."""
        judge = self._the_judge()
        if not hasattr(judge, "choose"):
            return None
        listed = list(choices)
        with blame("judge", judge):
            return shapes.chosen(judge.choose(listed, self), listed)

    def _the_judge(self) -> Any:
        if (part := ("judge", self._settings.create("judge", self._judge))) not in self._used:
            self._used.append(part)
        return part[1]


def parts_used(context: Context) -> list[tuple[str, Any]]:
    """The run's own list of the components that have worked so far, each after its kind."""
    return context._used


def rules_of(context: Context) -> Rules:
    """The rules as the core applies them. Plugins meet them through a `Draft`."""
    return context._rules


class SectionContext(Context):
    """What a section of a brief is handed: a `Context` that also knows what was asked of the brief.

    Attributes:
        points (int | None): The most points that it may give; None leaves that to the section.
        since (str | None): The start of the period that was asked for, in ISO 8601.
        until (str | None): Its end, which is included.
        representer (Any): The representer that was asked for, by itself or by a method; None
            leaves that to the section.
        coding (Coding): The user's codes and checks.
        segments (Mapping[str, Sequence[str]]): The ids of each segment's documents, where the brief
            is split by anything but a period. A trend must hold within them.
        reads (frozenset[str]): What the brief's sections want of the judge, as far as they say:
            the tags of "feedback", or those of "turns" in a thread or a talk.
    """

    def __init__(
        self,
        run: Context,
        points: int | None = None,
        since: str | None = None,
        until: str | None = None,
        summarize: Callable[[], Summary] | None = None,
        representer: Any = None,
        *,
        coding: Coding | None = None,
        segments: Mapping[str, Sequence[str]] | None = None,
        reads: Iterable[str] = (),
    ) -> None:
        vars(self).update(vars(run))  # Its warnings and its representations are the run's own.
        self.points, self.since, self.until, self._summarize = points, since, until, summarize
        self.representer, self.coding = representer, coding or Coding()
        self.segments, self.reads = segments or {}, frozenset(reads)

    def summary(self) -> Summary:
        """The topic's summary, by the run's own selector."""
        if self._summarize is None:
            raise UsageError("this context has no selector to make a summary with")
        return self._summarize()
