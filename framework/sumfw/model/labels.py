"""What a judge says of the text: offsets and tags, and never words."""

from collections.abc import Sequence
from typing import NamedTuple

TAGS = frozenset(
    {
        *("complaint", "praise", "request", "mention", "general", "blank", "other"),
        *("thing", "gist", "more", "less", "unjudged"),
        *("problem", "workaround", "outcome", "confirms", "refutes"),
        *("proposal", "decision", "task", "question", "agrees", "reverses", "defers", "chatter"),
    }
)
SIDES = ("positive", "negative")


class Label(NamedTuple):
    """What the part `corpus.sentences[sentence][start:end]` of a sentence is.

    Attributes:
        sentence: The sentence's index.
        start: The part's offset in it.
        end: The offset just past the part.
        tag: For a clause of feedback: "complaint", "praise", "request", "mention" (of a matter,
            with no side), "general", "blank" or "other"; beside those, "more" or "less" for what
            it wants. For words: "thing" (what is judged) or "gist" (what names the matter). For a
            sentence of an issue: "problem", "workaround", "outcome", "confirms" or "refutes"; of a
            conversation: "proposal", "decision", "task", "question", "agrees", "reverses",
            "defers" (leaves a matter undecided) or "chatter" (small talk, or steering the talk).
            "unjudged" is for text that the judge tried and failed to read.
        side: "positive" or "negative", for a thing or a general verdict.
        score: The chance that it is right, from 0 to 1.
    """

    sentence: int
    start: int
    end: int
    tag: str
    side: str | None = None
    score: float = 1.0


class Choice(NamedTuple):
    """Words of which one is to head a group of texts.

    Attributes:
        candidates: Words out of the texts, the likeliest first.
        quotes: Some of the texts.
    """

    candidates: Sequence[str]
    quotes: Sequence[str]
