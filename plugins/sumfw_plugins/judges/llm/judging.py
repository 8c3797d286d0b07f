"""From a corpus to questions, and from their answers to labels, codes and choices."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from sumfw import Choice, Code, Context, Corpus, Label, SectionContext
from sumfw.kit import counted
from sumfw_plugins.judges.llm.asking import Outcome, ask
from sumfw_plugins.judges.llm.chat import Fault
from sumfw_plugins.judges.llm.coding import Coding, Naming
from sumfw_plugins.judges.llm.feedback import Feedback
from sumfw_plugins.judges.llm.questions import Question
from sumfw_plugins.judges.llm.rows import Placed, latest_of, sample_of
from sumfw_plugins.judges.llm.server import Server
from sumfw_plugins.judges.llm.turns import Turns
from sumfw_plugins.judges.small import Small

_NAMED = 20  # Unjudged documents in a warning
_OF_WORDS = ("thing", "gist")

Answered = list[tuple[Placed, Outcome]]


def labels_of(server: Server, corpus: Corpus, context: Context) -> list[Label]:
    """The model's labels for the documents that it reads, and those of `small` for the others."""
    questions, size = _questions(corpus, context), len(corpus.topic.documents)
    is_talk = any(isinstance(question, Turns) for question in questions)
    read = (latest_of if is_talk else sample_of)(corpus, server.rows)
    wanted: dict[Question, list[Placed]] = {q: list(q.passages(corpus, read)) for q in questions}
    if isinstance(context, SectionContext) and context.coding.codes:
        # These will be wanted next. Asking now makes one count of requests, and one wait.
        coding = Coding.of(corpus, context.coding.codes)
        wanted[coding] = list(coding.passages(corpus, sample_of(corpus, server.rows)))
    answered = _asked(server, wanted, corpus, context)
    labels = [label for q in questions for label in _labels(q, answered[q], corpus)]
    if len(read) < size:
        _warn_of_limit(len(read), is_talk, corpus, context)
    needs_words = any(isinstance(question, Feedback) for question in questions)
    if needs_words or len(read) < size:
        labels += _beside(labels, Small().judge(corpus, context))
    return labels


def codes_of(
    server: Server, corpus: Corpus, codes: Sequence[Code], context: Context
) -> dict[str, set[str] | None]:
    question, read = Coding.of(corpus, codes), sample_of(corpus, server.rows)
    documents, names = corpus.topic.documents, question.names
    passages = list(question.passages(corpus, read))
    found: dict[str, set[str]] = {documents[n].id: set() for n in read}
    failed = []
    for placed, outcome in _asked(server, {question: passages}, corpus, context)[question]:
        if isinstance(outcome, Fault):
            failed.append(documents[placed.document].id)
        else:
            found[documents[placed.document].id].update(names[number] for number in outcome[0])
    return found | dict.fromkeys(failed)


def choices_of(server: Server, choices: Sequence[Choice], context: Context) -> list[int]:
    """Where the model gives no answer, the first candidate stays."""
    question = Naming()
    passages = {n: question.passage(c) for n, c in enumerate(choices) if len(c.candidates) > 1}
    outcomes, chosen = ask(server, {question: list(passages.values())}, context), [0] * len(choices)
    for number, passage in passages.items():
        if isinstance(outcome := outcomes[question][passage], Fault):
            context.warn(f"llm did not choose every theme's label: {outcome.cause}")
        else:
            chosen[number] = outcome[0]
    return chosen


def _questions(corpus: Corpus, context: Context) -> list[Feedback | Turns]:
    """Those that the sections ask for, or else that which suits the kind of topic."""
    usual = "turns" if corpus.kind in ("thread", "conversation") else "feedback"
    reads = (context.reads if isinstance(context, SectionContext) else None) or {usual}
    topic, questions = corpus.topic, list[Feedback | Turns]()
    if "feedback" in reads:
        # In English `small` finds the words for free, which spares most of the answers' tokens.
        questions.append(Feedback(topic.column, marks_words=corpus.language != "en"))
    if "turns" in reads:
        subject = topic.documents[0].title or topic.query or ""
        questions.append(Turns(subject, with_moods=not questions))
    return questions


def _asked(
    server: Server, wanted: dict[Question, list[Placed]], corpus: Corpus, context: Context
) -> dict[Question, Answered]:
    """Each passage with what became of it. A warning names the documents of those that failed."""
    outcomes = ask(server, {q: [p.passage for p in own] for q, own in wanted.items()}, context)
    answered = {q: [(p, outcomes[q][p.passage]) for p in own] for q, own in wanted.items()}
    for question, own in answered.items():
        failed = defaultdict(set)
        for placed, outcome in own:
            if isinstance(outcome, Fault):
                failed[outcome.cause].add(placed.document)
        for cause, numbers in failed.items():
            names = [corpus.topic.documents[number].id for number in sorted(numbers)]
            more = f" and {len(names) - _NAMED:,} more" if names[_NAMED:] else ""
            context.warn(
                f"llm failed to {question.task}, so {counted(len(names), 'text')} went unjudged "
                f"({', '.join(names[:_NAMED])}{more}): {cause}"
            )
    return answered


def _labels(question: Feedback | Turns, answered: Answered, corpus: Corpus) -> Iterator[Label]:
    for placed, outcome in answered:
        if isinstance(outcome, Fault):
            yield from (Label(*place, "unjudged") for place in placed.places)
        else:
            for place, answer in zip(placed.places, outcome, strict=True):
                yield from question.labels(corpus, place, answer)


def _beside(labels: Sequence[Label], others: Iterable[Label]) -> list[Label]:
    """Of the `others`, those of sentences that the model did not get, and words in the rest."""
    sent = {label.sentence for label in labels}
    failed = {label.sentence for label in labels if label.tag == "unjudged"}
    return [
        label
        for label in others
        if label.sentence not in sent or (label.tag in _OF_WORDS and label.sentence not in failed)
    ]


def _warn_of_limit(read: int, is_talk: bool, corpus: Corpus, context: Context) -> None:
    size = len(corpus.topic.documents)
    part = f"the first and the latest turns, {read:,}" if is_talk else f"a sample, {read:,} texts"
    others = "the small model tagged" if corpus.language == "en" else "no judge read"
    context.warn(f"llm read {part} of {size:,} (the limit is llm.rows); {others} the others")
