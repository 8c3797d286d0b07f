"""What a page is called: the question that was asked, or else what was read."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from sumfw import Document, Topic
from sumfw.kit import counted, headline_of, one_line
from sumfw_plugins.writers.html.sources import Stretch, Text

_FILES_NAMED = 3


class Heading(NamedTuple):
    """`subtitle` tells this topic from others, and `question` is what was asked, in full."""

    title: str
    subtitle: str = ""
    question: Sequence[Stretch] = ()

    @property
    def line(self) -> str:
        """For the browser's tab, and the name that it suggests for a PDF."""
        return " · ".join(filter(None, [self.title, self.subtitle]))


def heading_of(topic: Topic, what: str, noun: str, language: str, cite: bool) -> Heading:
    """`what` is "Summary" or "Brief", and `noun` is what a document is called."""
    if topic.query is None:
        return Heading(f"{what} of {read_in(topic, noun)}", _subtitle(topic, cite))
    title, rest = headline_of(topic)
    asked = [Document("question", rest)]
    if cite and (opening := _opening(topic)):
        # A title that was cut short is given again.
        asked = [Document("title", opening.title or ""), opening][rest != topic.query :]
    question = [stretch for post in asked for stretch in Text(post, (), language).stretches(())]
    return Heading(title, _column(topic), question)


def read_in(topic: Topic, noun: str) -> str:
    """The names of its tables or of its only file, or else how many documents it has."""
    files, (first, *others) = _files(topic), topic.documents
    if not files and not others and PurePath(first.id).stem == topic.id != "stdin":
        files = [PurePath(first.id).name]
    if 0 < len(files) <= _FILES_NAMED:
        return one_line(", ".join(files))
    return counted(len(topic.documents), noun)


def _files(topic: Topic) -> list[str]:
    """Without their folders, which a page that is sent on should not give away."""
    paths = dict.fromkeys(d.origin.file for d in topic.documents if d.origin and d.origin.file)
    return [PurePath(path).name for path in paths if path != "stdin"]


def _subtitle(topic: Topic, cite: bool) -> str:
    """An id that was only taken from the first file gives way to the first document's title."""
    first, *others = topic.documents
    taken = {"topic", "stdin", *(PurePath(name).stem for name in _files(topic))}
    taken |= {first.id, PurePath(first.id).stem}
    name = topic.id.removesuffix(f": {topic.column}")
    if name in taken:
        name = f"“{first.title}”" if cite and first.title and not first.origin else ""
        name += f" and {len(others):,} more" if name and others else ""
    return one_line(" · ".join(filter(None, [name, _column(topic)])))


def _column(topic: Topic) -> str:
    return one_line(f"Column “{topic.column}”") if topic.column else ""


def _opening(topic: Topic) -> Document | None:
    """The post that the query was made of, unless the user has asked something else."""
    posts = [topic.opening, *(d for d in topic.documents if d.role == "asker")]
    query = f"{topic.query}\n\n"
    return next(
        (p for p in posts if p and p.title and query.startswith(f"{p.title.strip()}\n\n")), None
    )
