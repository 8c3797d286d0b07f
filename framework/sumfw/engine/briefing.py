"""One topic through a system's sections."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sumfw.analysis.corpus import Corpus
from sumfw.analysis.ordering import kind_of
from sumfw.engine import pipeline
from sumfw.engine.checks import checks_of
from sumfw.engine.differences import with_segments
from sumfw.engine.duplicates import distinct
from sumfw.engine.request import Request
from sumfw.engine.segments import segments_of
from sumfw.engine.system import System
from sumfw.kit.citations import counted
from sumfw.model.brief import Brief, Findings
from sumfw.model.codes import Coding
from sumfw.model.errors import InputError, UsageError
from sumfw.model.rows import Rows
from sumfw.model.state import State
from sumfw.model.summary import Summary
from sumfw.model.topic import Topic
from sumfw.plugin import contracts
from sumfw.plugin.context import Progress, SectionContext, parts_used

_NOUNS = {"reviews": "review", "thread": "post", "news": "article", "conversation": "message"}


Analyse = Callable[[Topic, Request], Corpus]
"""Gives a topic's corpus. One that is kept spares a later brief most of its work."""


def brief_each(
    questions: Sequence[Topic],
    system: System,
    progress: Progress | None = None,
    analyse: Analyse = pipeline.corpus_of,
) -> list[Brief]:
    """A brief for each question. One with nothing to brief, as after a filter, spares the rest."""
    request, briefs, failures = system.request, [], []
    by_id = request.checked and not isinstance(request.checked, Rows)
    if len(questions) > 1 and (request.save_codes or by_id):
        raise InputError(
            "several columns hold text, and each has codes and checks of its own",
            option="table.text_column",
            choices=[topic.column for topic in questions if topic.column],
        )
    for topic in questions:
        try:
            briefs.append(brief_topic(topic, system, progress, analyse))
        except InputError as error:
            if request.checked:
                raise
            failures.append((topic, error))
    if not briefs:
        raise failures[0][1]
    notes = (f'the column "{topic.column}" has no brief: {error}' for topic, error in failures)
    return [replace(briefs[0], warnings=(*briefs[0].warnings, *notes)), *briefs[1:]]


def brief_topic(
    topic: Topic,
    system: System,
    progress: Progress | None = None,
    analyse: Analyse = pipeline.corpus_of,
) -> Brief:
    request, whole = system.request, topic
    topic, duplicates = counted_in(topic, request)
    segments = segments_of(topic, request.by) if request.by else None
    checks, notes = checks_of(request.checked, request.codes, whole, topic, request.seed)
    coding = Coding(request.codes, checks, request.save_codes)
    corpus = analyse(topic, request)
    # With a query, the estimator must run: it warns if the texts do not answer.
    stages = pipeline.estimate(corpus, system, progress, on_demand=not topic.query)
    representation, saliency, run = stages
    for note in notes:
        run.warn(note)

    def summarize() -> Summary:
        return pipeline.select(corpus, system, pipeline.check_fit(corpus, run.budget), *stages)

    asked = system.representer if request.representer or request.method else None
    wanted = [s for s in system.sections if request.sections or contracts.suits(s, corpus)]
    context = SectionContext(
        run,
        points=request.points,
        since=request.since,
        until=request.until,
        summarize=summarize,
        representer=asked,
        coding=coding,
        segments=segments.members if segments and not segments.is_period else None,
        reads=[section.reads for section in wanted if hasattr(section, "reads")],
    )
    sections = tuple(contracts.find(s, corpus, representation, saliency, context) for s in wanted)
    _check_coded(sections, coding)
    if segments:
        sections = tuple(with_segments(s, segments, len(topic.documents)) for s in sections)
    return Brief(
        topic=corpus.topic,
        kind=corpus.kind,
        language=corpus.language,
        about=_about(corpus, duplicates),
        duplicates=duplicates,
        sections=sections,
        warnings=run.warnings,
        signature=system.signature_of([*parts_used(run), *(("section", s) for s in wanted)]),
        named=bool(request.sections),
        seed=request.seed,
        checks=checks,
        segments=segments.members if segments else {},
    )


def _check_coded(sections: Sequence[Findings], coding: Coding) -> None:
    has_codes = any(point.details.get("code") for s in sections for point in s.points)
    is_saved = any("codes" in section.details for section in sections)
    if ((coding.codes or any(coding.checks.values())) and not has_codes) or coding.saves > is_saved:
        raise UsageError("none of these sections takes codes or checks: add the section themes")


def without_names(brief: Brief) -> Brief:
    """The brief, less who wrote its documents, where they stand, and who closed its thread."""
    documents = [replace(d, author=None, url=None) for d in brief.topic.documents]
    state, about = brief.topic.state, brief.about
    if state:
        unsigned = replace(state, by=None)
        state, about = unsigned, about.replace(_standing(state), _standing(unsigned), 1)
    return replace(brief, topic=replace(brief.topic, documents=documents, state=state), about=about)


def counted_in(topic: Topic, request: Request) -> tuple[Topic, int]:
    """The documents that count, and the number of duplicates that were left out."""
    kind = request.kind or topic.kind or kind_of(topic.documents)
    whole, topic = topic, pipeline.chosen(replace(topic, kind=kind), request)
    if kind == "thread" and whole.documents:
        # What is new in a thread makes no sense without the problem.
        opening = whole.documents[0]
        if opening.role == "asker" and opening not in topic.documents[:1]:
            topic = replace(topic, documents=[opening, *topic.documents])
    kept = topic.documents if request.keep_duplicates else distinct(topic)
    if not (duplicates := len(topic.documents) - len(kept)):
        return topic, 0
    return replace(topic, documents=kept, warnings=(*topic.warnings, _once(duplicates))), duplicates


def _once(duplicates: int) -> str:
    return f"{counted(duplicates, 'duplicate')} counted once"


def _about(corpus: Corpus, duplicates: int) -> str:
    topic = corpus.topic
    parts = [counted(len(topic.documents), _NOUNS.get(corpus.kind, "text"))]
    if topic.column:
        parts[0] += f' from the column "{topic.column}"'
    if topic.sheet:
        parts[0] += f' of the sheet "{topic.sheet}"'
    if days := sorted(d.date[:10] for d in topic.documents if d.date):
        parts.append(" to ".join(dict.fromkeys((days[0], days[-1]))))
    line = ", ".join(parts) + f" ({_once(duplicates)})" * bool(duplicates)
    return f"{_standing(topic.state)}; {line}" if topic.state else line


def _standing(state: State) -> str:
    words = {"as": state.reason, "on": state.date and state.date[:10], "by": state.by}
    known = (f"{word} {value}" for word, value in words.items() if value and state.name != "open")
    return " ".join([state.name.capitalize(), *known])
