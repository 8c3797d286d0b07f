"""What the readers of mail, chats and captions share."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from sumfw import Document, Part, Source, Topic
from sumfw_plugins.readers._typography import COLOUR_CODE

_LONGEST_NAME, _MOST_WORDS = 60, 4
# With the marks that "\w" lacks: loose accents, and the vowels of Indic scripts and Thai.
_WORDS = r"[^\W\d_][\w\u0300-\u036f\u0900-\u0e7f.'’ -]{0,40}?"
# What stands before the colon in "Name: text". People add pronouns or a company.
_ADDITION = r" \([^()\n]{1,30}\)| \[[^\[\]\n]{1,30}\]|(?: ?\| ?| / )[^\s|/:][^|/:\n]{0,40}?"
LABEL = rf"(?P<name>{_WORDS}(?:, {_WORDS})?(?:{_ADDITION}){{0,3}})"
_LOG_LEVEL = r"(?i)(?:.*[. ])?(?:trace|debug|info|notice|warn|warning|error|critical|fatal)"


class Names:
    """Ids for topics that are easy to type: "office-move", and then "office-move-2"."""

    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()

    def new(self, title: str) -> str:
        name = stem = "-".join(re.findall(r"\w+", title.lower()))[:_LONGEST_NAME] or "untitled"
        while self._uses[name]:
            name = f"{stem}-{self._uses[stem] + 1}"
            self._uses[stem] += 1
        self._uses[name] += 1
        return name


def lines_of(text: str) -> list[str]:
    """Its lines, with plain spaces and without the colours of a terminal."""
    plain = re.sub("[\xa0\u2000-\u200a\u202f\u205f]", " ", re.sub(COLOUR_CODE, "", text))
    return re.split(r"\r\n?|\n", plain)


def is_name(label: str) -> bool:
    """Whether a label is written as a name is: in few words, with capitals at both ends."""
    words = re.split(r" [(\[/]|\|", label)[0].split()
    return 0 < len(words) <= _MOST_WORDS and not (words[0].islower() or words[-1].islower())


def forwarded(writer: str, sender: str) -> str:
    """The author of words that someone else passed on."""
    if writer == sender:
        return sender
    return f"{writer or 'someone'} (forwarded{sender and f' by {sender}'})"


def clock(seconds: float) -> str:
    """A time into a recording, as players show it: 4:05 or 1:04:05."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def are_people(labels: Iterable[str]) -> bool:
    """Whether there are several, and they are not the levels of a program's log."""
    distinct = set(labels)
    return len(distinct) > 1 and not any(re.fullmatch(_LOG_LEVEL, label) for label in distinct)


def log_topic(source: Source, messages: Sequence[Document]) -> Topic:
    """A chat in a text file. As with any text, a folder of them is one topic."""
    return Topic(source.id, messages, kind="conversation", part=Part(source.id, loose=True))
