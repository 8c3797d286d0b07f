"""One topic through one system: analyse, represent, estimate, select."""

from dataclasses import replace
from functools import partial

import numpy as np

from sumfw.analysis.corpus import Corpus
from sumfw.analysis.ordering import kind_of
from sumfw.analysis.rules import RULES
from sumfw.analysis.top_terms import top_terms
from sumfw.engine.assembly import assemble, within_tokens
from sumfw.engine.deferred import deferred
from sumfw.engine.filters import narrowed
from sumfw.engine.mending import mend
from sumfw.engine.request import Request
from sumfw.engine.system import System, build
from sumfw.model.budget import Budget
from sumfw.model.errors import InputError, UsageError
from sumfw.model.keywords import Keywords
from sumfw.model.scales import scale_of
from sumfw.model.stages import Representation, Saliency
from sumfw.model.summary import Summary
from sumfw.model.topic import Topic
from sumfw.plugin import contracts
from sumfw.plugin.context import Context, Progress, parts_used
from sumfw.plugin.options import checked_count
from sumfw.text.language import catalogue
from sumfw.vectors import Array

_TWINS = 0.9


def summarize_topic(topic: Topic, system: System, progress: Progress | None = None) -> Summary:
    return run(analyse(topic, system.request, system.every_line), system, progress)


def analyse(topic: Topic, request: Request, every_line: bool = False) -> Corpus:
    """The corpus, which every system with the same language and filters can share."""
    return corpus_of(chosen(topic, request), request, every_line)


def chosen(topic: Topic, request: Request) -> Topic:
    """The topic as the request has it: in its language, of its kind, and filtered."""
    if request.kind or request.language:
        topic = replace(
            topic, kind=request.kind or topic.kind, language=request.language or topic.language
        )
    if request.since or request.until or request.where:
        # What is left of a thread is still a thread, and 4 out of 10 stays a poor rating.
        scale = topic.scale or scale_of(document.rating for document in topic.documents)
        topic = replace(topic, kind=topic.kind or kind_of(topic.documents), scale=scale)
        topic = narrowed(topic, request.since, request.until, request.where)
    return topic


def corpus_of(
    topic: Topic, request: Request, every_line: bool = False, tables: bool = False
) -> Corpus:
    try:
        return Corpus(
            topic,
            every_line=every_line,
            tables=tables,
            stop_words=request.stop_words,
            abbreviations=request.abbreviations,
        )
    except UsageError as error:  # An unknown language is here the topic's fault.
        raise InputError(str(error), topic.id) from None


def estimate(
    corpus: Corpus,
    system: System,
    progress: Progress | None = None,
    budget: Budget | None = None,
    *,
    on_demand: bool = False,
) -> tuple[Representation, Saliency, Context]:
    """The vectors are computed when they are first read, and with `on_demand` the scores too."""
    request = system.request
    rules = RULES.difference(getattr(system.selector, "waives", ())) if request.rules else ()
    budget = budget or request.budget(corpus)
    context = Context(
        corpus, budget, request.seed, system.settings, progress, rules=rules, judge=system.judge
    )
    _note_doubts(corpus, system, context)
    representation = deferred(Representation, partial(context.represent, system.representer))

    def scores() -> Saliency:
        parts_used(context).append(("estimator", system.estimator))
        return contracts.estimate(system.estimator, corpus, representation, context)

    return representation, deferred(Saliency, scores) if on_demand else scores(), context


def check_fit(corpus: Corpus, budget: Budget) -> Array:
    """The mask of the sentences that fit the budget. It is an error if none does."""
    fits = budget.costs(corpus) <= budget.capacity
    if not fits.any():
        shortest = min(map(budget.cost, corpus.sentences)) - (budget.capacity - budget.limit)
        raise InputError(
            f"no sentence fits in {budget.limit} {budget.unit}: the shortest has {shortest}",
            corpus.topic.id,
        )
    return fits


def run(corpus: Corpus, system: System, progress: Progress | None = None) -> Summary:
    budget = system.request.budget(corpus)
    fits = check_fit(corpus, budget)
    representation, saliency, context = estimate(corpus, system, progress, budget)
    if saliency.lookup and system.looks_in_tables and _has_table(corpus):
        corpus = corpus_of(corpus.topic, system.request, tables=True)
        fits = check_fit(corpus, budget)
        representation, saliency, context = estimate(corpus, system, progress, budget)
    return select(corpus, system, fits, representation, saliency, context)


def _has_table(corpus: Corpus) -> bool:
    return any(block.kind == "table" for d in corpus.topic.documents for block in d.blocks)


def select(
    corpus: Corpus,
    system: System,
    fits: Array,
    representation: Representation,
    saliency: Saliency,
    context: Context,
) -> Summary:
    if saliency.eligible is not None and not (saliency.eligible & fits).any():
        context.warn("none of the sentences that the estimator allows fits, so others were used")
        saliency = replace(saliency, eligible=None)
    parts_used(context).append(("selector", system.selector))
    selection = contracts.select(system.selector, corpus, representation, saliency, context)
    selection = within_tokens(mend(selection, corpus, saliency, context), corpus, context)
    return assemble(corpus, saliency, selection, context, system.signature)


def keywords(topic: Topic, request: Request, top: int, progress: Progress | None) -> Keywords:
    top = checked_count("top", top)
    # No selector runs, so a preset's own must not ask for its parser.
    system = build(replace(request, selector="greedy"))
    corpus = analyse(topic, request)
    _, saliency, context = estimate(corpus, system, progress)
    found = top_terms(corpus, saliency, top, context.warnings, system.signature)
    advice = getattr(system.estimator, "if_twins", "")
    if advice and (found.aspect_similarity or 0) > _TWINS:
        return replace(
            found, warnings=(*found.warnings, f"the aspects are near-identical; {advice}")
        )
    return found


def _note_doubts(corpus: Corpus, system: System, context: Context) -> None:
    topic = corpus.topic
    for warning in topic.warnings:
        context.warn(warning)
    empty = np.flatnonzero(np.bincount(corpus.document, minlength=len(topic.documents)) == 0)
    silent = [n for n in empty.tolist() if not _only_signs(topic.documents[n].text)]
    if silent:
        names = ", ".join(topic.documents[index].id for index in silent[:5])
        more = f" and {len(silent) - 5} more" if len(silent) > 5 else ""
        context.warn(f"no text to summarize in {names}{more}")
    judged = getattr(system.estimator, "judges_query", False)
    if topic.query and not judged and not np.any(corpus.counts().query):
        context.warn("the query shares no word with the documents, so the summary may be generic")
    if not system.request.language and (note := _language_note(corpus)):
        context.warn(note)


def _only_signs(text: str) -> bool:
    """An answer such as "👍" is a blank one, and no text that was lost."""
    return bool(text.strip()) and not any(map(str.isalnum, text))


def _language_note(corpus: Corpus) -> str | None:
    name = corpus.pack.name.title()
    if corpus.topic.language:
        own = f"the topic's own language, {corpus.pack.name}, was used"
        return own if corpus.language != "en" else None
    if len(corpus.languages) > 1:
        shares = ", ".join(
            f"{catalogue.find(code)[1].name.title()} {round(share, 1):.0%}"
            for code, share in corpus.languages.items()
        )
        return f"the text is in several languages (about {shares}), and all was read as {name}"
    if corpus.language != "en":
        return f"the text was detected as {name} ({corpus.language})"
    if corpus.foreign:
        return "the text does not look like English; name its language for a better summary"
    return None
