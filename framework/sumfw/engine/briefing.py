"""One topic through a system's sections."""

from dataclasses import replace

from sumfw.analysis.corpus import Corpus
from sumfw.analysis.ordering import kind_of
from sumfw.engine import pipeline
from sumfw.engine.request import Request
from sumfw.engine.system import System
from sumfw.kit.citations import counted
from sumfw.model.brief import Brief
from sumfw.model.state import State
from sumfw.model.summary import Summary
from sumfw.model.topic import Document, Topic
from sumfw.plugin import contracts
from sumfw.plugin.context import Progress, SectionContext

_NOUNS = {"reviews": "review", "thread": "post", "news": "article", "conversation": "message"}
# Two people who each say "That fixed it." are two witnesses.
_TALK = ("thread", "conversation")


def brief_topic(topic: Topic, system: System, progress: Progress | None = None) -> Brief:
    request = system.request
    topic, duplicates = _counted(topic, request)
    corpus = pipeline.corpus_of(topic, request)
    stages = representation, saliency, run = pipeline.estimate(corpus, system, progress)

    def summarize() -> Summary:
        return pipeline.select(corpus, system, pipeline.check_fit(corpus, run.budget), *stages)

    context = SectionContext(run, request.points, request.since, request.until, summarize)
    sections = tuple(
        contracts.find(section, corpus, representation, saliency, context)
        for section in system.sections
        if request.sections or contracts.suits(section, corpus)
    )
    about = _about(corpus, duplicates)
    known = corpus.topic, corpus.kind, corpus.language, about, duplicates
    return Brief(*known, sections, run.warnings, system.signature)


def _counted(topic: Topic, request: Request) -> tuple[Topic, int]:
    """The documents that count, and the number of duplicates that were left out."""
    kind = request.kind or topic.kind or kind_of(topic.documents)
    whole, topic = topic, pipeline.chosen(replace(topic, kind=kind), request)
    if kind == "thread" and whole.documents:
        # What is new in a thread makes no sense without the problem.
        opening = whole.documents[0]
        if opening.role == "asker" and opening not in topic.documents[:1]:
            topic = replace(topic, documents=[opening, *topic.documents])
    if kind in _TALK or request.keep_duplicates:
        return topic, 0
    first: dict[object, Document] = {}
    for document in topic.documents:
        first.setdefault(" ".join(document.text.casefold().split()) or id(document), document)
    if not (duplicates := len(topic.documents) - len(first)):
        return topic, 0
    note = f"{_once(duplicates)} (--keep-duplicates counts each)"
    return replace(
        topic, documents=list(first.values()), warnings=(*topic.warnings, note)
    ), duplicates


def _once(duplicates: int) -> str:
    return f"{counted(duplicates, 'duplicate')} counted once"


def _about(corpus: Corpus, duplicates: int) -> str:
    topic = corpus.topic
    parts = [counted(len(topic.documents), _NOUNS.get(corpus.kind, "text"))]
    if days := sorted(d.date[:10] for d in topic.documents if d.date):
        parts.append(" to ".join(dict.fromkeys((days[0], days[-1]))))
    line = ", ".join(parts) + f" ({_once(duplicates)})" * bool(duplicates)
    return f"{_standing(topic.state)}; {line}" if topic.state else line


def _standing(state: State) -> str:
    words = {"as": state.reason, "on": state.date and state.date[:10], "by": state.by}
    known = (f"{word} {value}" for word, value in words.items() if value and state.name != "open")
    return " ".join([state.name.capitalize(), *known])
