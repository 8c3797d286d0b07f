"""What the readers of mail, chats and captions share."""

import re
from collections import Counter

_LONGEST_NAME, _MOST_WORDS = 60, 4
# What stands before the colon in "Name: text". Zoom adds pronouns or a company in brackets.
LABEL = r"(?P<name>[^\W\d_][\w.'’ -]{0,40}?(?:, [^\W\d_][\w.'’ -]{0,20}?)?(?: \([^()\n]{1,30}\))?)"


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


def is_name(label: str) -> bool:
    """Whether a label is written as a name is: in few words, with capitals at both ends."""
    words = label.partition(" (")[0].split()
    return 0 < len(words) <= _MOST_WORDS and not (words[0].islower() or words[-1].islower())


def clock(seconds: float) -> str:
    """A time into a recording, as players show it: 4:05 or 1:04:05."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
