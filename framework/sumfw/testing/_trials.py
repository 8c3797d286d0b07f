"""The calls that each kind of plugin must get through. `sumfw.contracts` judges the results."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from sumfw.analysis.corpus import Corpus
from sumfw.engine import pipeline
from sumfw.engine.request import Request
from sumfw.engine.system import System, build
from sumfw.model.budget import Budget
from sumfw.model.errors import InputError
from sumfw.model.stages import Representation, Saliency
from sumfw.plugin import contracts
from sumfw.plugin.blame import Breach
from sumfw.plugin.context import Context, SectionContext
from sumfw.plugin.settings import Settings
from sumfw.plugin.source import Source
from sumfw.testing._inputs import COUNTED, FILES, PAIRS, PROSE, TOPICS
from sumfw.testing._languages import language_trials
from sumfw.testing._subjects import Subject, Trial
from sumfw.testing._writers import writer_trials

_USUAL_BUDGET = Budget("words", 40)
_OPPOSED = np.array([[1, 0], [-1, 0.1], [0, 1], [0, 0], [-3, -2]])


def _representer(subject: Subject) -> Iterator[Trial]:
    for given, corpus in _corpora():
        yield _stage(subject, given, _represent, _USUAL_BUDGET, corpus)


def _estimator(subject: Subject) -> Iterator[Trial]:
    for given, corpus in _corpora():
        for form, vectors in _representations(corpus).items():
            yield _stage(
                subject,
                f"{given}, as {form}",
                contracts.estimate,
                _USUAL_BUDGET,
                corpus,
                representation=vectors,
            )


def _selector(subject: Subject) -> Iterator[Trial]:
    for turn, (given, corpus) in enumerate(_corpora()):
        offers = list(product(_representations(corpus).items(), _saliencies(corpus).items()))
        # Each budget meets another offer on each topic: every combination would take too long.
        for step, budget in enumerate(_budgets(corpus)):
            (form, vectors), (scores, saliency) = offers[(turn + 3 * step) % len(offers)]
            yield _stage(
                subject,
                f"{given}, as {form}, with {scores} and --{budget.unit} {budget.limit}",
                contracts.select,
                budget,
                corpus,
                representation=vectors,
                saliency=saliency,
            )


def _judge(subject: Subject) -> Iterator[Trial]:
    def labels(corpus: Corpus, judge: object) -> object:
        context = Context(corpus, _USUAL_BUDGET, 0, Settings(subject.options), judge=judge)
        return context.labels(), context.warnings

    for given, topic in (TOPICS | COUNTED).items():
        corpus = Corpus(topic)
        yield Trial(given, partial(labels, corpus), {"corpus": corpus})


def _section(subject: Subject) -> Iterator[Trial]:
    system = build(Request(words=40))

    def find(
        corpus: Corpus, vectors: Representation, points: int | None, section: object
    ) -> object:
        run = Context(corpus, _USUAL_BUDGET, 0, Settings(subject.options))
        asked = replace(system, request=Request(brief=True, points=points))
        context = SectionContext(run, points, summarize=partial(pipeline.run, corpus, asked))
        found = contracts.find(section, corpus, vectors, Saliency(np.ones(len(corpus))), context)
        return contracts.suits(section, corpus), found, run.warnings

    for given, topic in (TOPICS | COUNTED).items():
        corpus = Corpus(topic)
        for (form, vectors), points in product(_representations(corpus).items(), (None, 1)):
            told = f"{given}, as {form}" + ", with --points 1" * bool(points)
            inputs = {"corpus": corpus, "representation": vectors}
            yield Trial(told, partial(find, corpus, vectors, points), inputs)


def _preset(subject: Subject) -> Iterator[Trial]:
    for given, corpus in _corpora():
        yield Trial(given, partial(_summarize, corpus), {"corpus": corpus})


def _reader(subject: Subject) -> Iterator[Trial]:
    yield Trial("plain prose on stdin", _leave_prose, {})
    suffixes = getattr(subject.entry.target, "extensions", ())
    for (given, data), name in product(FILES.items(), ["file" + s for s in ("", *suffixes)]):
        yield Trial(f"{given} in {name!r}", partial(_read_or_refuse, name, data), {})
    for path in subject.samples:
        yield Trial(str(path), partial(_read_sample, str(path), path.read_bytes()), {})


def _metric(subject: Subject) -> Iterator[Trial]:
    seen: set[frozenset[str]] = set()

    def score(summary: str, references: list[str], metric: Any) -> object:
        scores = contracts.score(metric, summary, references)
        seen.add(frozenset(scores))
        if len(seen) > 1:
            raise Breach("returned other measures than it did before")
        return scores

    for given, (summary, texts) in PAIRS.items():
        references = list(texts)
        yield Trial(given, partial(score, summary, references), {"references": references})


TRIALS: dict[str, Callable[[Subject], Iterator[Trial]]] = {
    "representer": _representer,
    "estimator": _estimator,
    "selector": _selector,
    "judge": _judge,
    "section": _section,
    "reader": _reader,
    "writer": writer_trials,
    "metric": _metric,
    "language": language_trials,
    "preset": _preset,
}


def _stage(
    subject: Subject,
    given: str,
    call: Callable[..., object],
    budget: Budget,
    corpus: Corpus,
    **earlier: object,
) -> Trial:
    def run(component: object) -> object:
        context = Context(corpus, budget, 0, Settings(subject.options))
        return call(component, corpus, *earlier.values(), context), context.warnings

    return Trial(given, run, {"corpus": corpus, **earlier})


def _represent(representer: object, corpus: Corpus, context: Context) -> Representation:
    return context.represent(representer)


def _corpora() -> Iterator[tuple[str, Corpus]]:
    return ((given, Corpus(topic)) for given, topic in TOPICS.items())


def _representations(corpus: Corpus) -> dict[str, Representation]:
    topic = corpus.topic
    # The vectors are a copy, so that a change to them is not reported as one to the corpus.
    terms = corpus.tfidf(2).map(lambda rows: rows.copy())
    opposed = Representation(
        np.resize(_OPPOSED, (len(corpus), 2)),
        np.array([-1.0, -1.0]) if topic.query else None,
        np.resize(-_OPPOSED, (len(topic.comments), 2)) if topic.comments else None,
    )
    return {"sparse term vectors": terms, "dense vectors with negative cosines": opposed}


def _saliencies(corpus: Corpus) -> dict[str, Saliency]:
    index = np.arange(len(corpus))
    # The pipeline makes sure that some eligible sentence fits.
    eligible = (index % 2 == 1) | (index == _shortest(corpus))
    return {
        "rising scores": Saliency(100.0 * (index + 1)),
        "scores that are all 0": Saliency(np.zeros(len(corpus))),
        "high scores that are not eligible": Saliency(np.where(eligible, 0.1, 1.0), eligible),
        "concepts": Saliency(np.ones(len(corpus)), concepts=corpus.concepts()),
    }


def _budgets(corpus: Corpus) -> list[Budget]:
    """Each unit, from room for only the shortest sentence to room for everything."""
    shortest = _shortest(corpus)
    return [
        Budget("words", int(corpus.lengths[shortest])),
        Budget("chars", len(corpus.sentences[shortest]) + 80),
        Budget("sentences", 2),
        Budget("words", 250),
    ]


def _shortest(corpus: Corpus) -> int:
    return int(corpus.lengths.argmin())


def _summarize(corpus: Corpus, system: System) -> object:
    return pipeline.run(corpus, system).to_dict(explain=True)


def _leave_prose(reader: Any) -> None:
    # An option may well tell a reader to take more, so this is asked of its defaults.
    if contracts.recognizes(type(reader)(), Source("stdin", PROSE)):
        raise Breach("recognized what is not its format")


def _read_or_refuse(name: str, data: bytes, reader: Any) -> object:
    recognized = contracts.recognizes(reader, Source(name, data))
    try:
        return recognized, list(contracts.read(reader, Source(name, data)))
    except InputError as error:
        return recognized, error


def _read_sample(name: str, data: bytes, reader: Any) -> object:
    source = Source(name, data)
    items = list(contracts.read(reader, source))
    for item in items:
        if isinstance(item, InputError):
            raise item
    if not items:
        raise Breach("yielded nothing")
    claimed = source.suffix in getattr(reader, "extensions", ())
    if not (claimed or contracts.recognizes(reader, source)):
        raise Breach("would not be chosen, by its extensions or by recognizes()")
    return items
