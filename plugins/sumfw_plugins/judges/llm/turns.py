"""The tags of threads and conversations, a sentence at a time, with the talk around it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sumfw import Corpus, Label, Phrase
from sumfw_plugins.judges.llm.questions import CONTEXT_LETTERS, Passage, Question, Schema, some_of
from sumfw_plugins.judges.llm.rows import Placed, passages_of

_TAGS = {
    "problem": "states the fault or the missing feature that is reported; not steps or versions",
    "workaround": "tells what users can do now to get round the problem, or introduces such code; "
    "not debugging, a proposed patch or what failed",
    "outcome": "says how the matter ended: fixed, released, refused, a duplicate; not a promise",
    "confirms": 'says that a fix or advice worked; not "same here" or bare thanks',
    "refutes": "says that a fix or advice did not work, or that the fault is still there",
    "proposal": "suggests a course that is not yet settled",
    "decision": "settles a matter now; not a wish, a maybe or a memory",
    "task": "commits, assigns or asks someone to do something later",
    "question": "asks something of substance that needs an answer",
    "agrees": 'accepts a proposal or a request; not a listener\'s "mm-hmm"',
    "reverses": "takes back, cancels or objects to a plan or a decision",
    "defers": "puts a matter off, or leaves it undecided",
    "chatter": "is small talk or a joke, or only steers the talk",
}
# These tell a report of a fault from one of a wish. Where clauses are tagged too, they say it.
_MOODS = {"complaint": "complains that something goes wrong", "request": "asks for a feature"}
_EXAMPLES = {
    "Which hall do we take?": ["question"],
    "I saw both last week.": [],
    "We take the small one, and I will book it.": ["decision", "task"],
}


@dataclass(frozen=True)
class Turns(Question):
    """`subject` is the thread's title or question."""

    subject: str
    with_moods: bool
    task = "tag the turns"

    @property
    def _tags(self) -> dict[str, str]:
        return _TAGS | _MOODS if self.with_moods else _TAGS

    def guide(self) -> str:
        about = f' headed "{self.subject[:CONTEXT_LETTERS]}"' if self.subject else ""
        tags = "".join(f"\n{name}: it {meaning}" for name, meaning in self._tags.items())
        return (
            f"You tag a thread or a conversation{about}. The passages are its turns in order, and "
            "each line is a sentence. List the tags of each line. Most lines have none: give a "
            f"tag only if the line would be right when quoted alone under it.{tags}"
        )

    def examples(self) -> list[tuple[Passage, object]]:
        return [(Passage((text,)), tags) for text, tags in _EXAMPLES.items()]

    def form(self) -> Schema:
        tags = list(self._tags)
        return {"type": "array", "items": {"type": "string", "enum": tags}, "maxItems": 4}

    def checked(self, answer: object, passage: Passage) -> Any:
        return some_of(answer, list(self._tags))

    def passages(self, corpus: Corpus, documents: Sequence[int]) -> Iterator[Placed]:
        """Speakers go by number, so their names are not sent."""
        lines: dict[int, dict[Phrase, str]] = defaultdict(dict)
        for index, (text, number) in enumerate(zip(corpus.sentences, corpus.document, strict=True)):
            shown = f"{text} [code follows]" if index in corpus.code else text
            lines[int(number)][Phrase(index, 0, len(text))] = shown
        speakers: dict[str, int] = {}
        before = None
        for number in documents:
            document = corpus.topic.documents[number]
            speaker = document.author and speakers.setdefault(document.author, len(speakers) + 1)
            facts = {"speaker": speaker, "role": document.role}
            for placed in passages_of(number, lines[number], facts, before):
                before = placed.passage
                yield placed

    def labels(self, corpus: Corpus, place: Phrase, answer: Any) -> Iterator[Label]:
        return (Label(*place, tag) for tag in answer or ["other"])
