"""The SGML documents, topic statements and model summaries of DUC and TAC."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

from sumfw import Document, InputError, Part, Source, Topic
from sumfw.kit import PROSE, Piece, document, fold_spaces

# A set's letter names its assessor, and is not in the names of its model summaries.
_SET = r"(?i)D(\d{3,5})[A-Z]?(-[A-C])?"
# As in D0601.M.250.A.B. A person wrote it if the last part is a letter, a system if a number.
_MODEL = _SET + r"\.M\.\d+\.[A-Z]\.[A-Z]"
_DOCUMENT = r"(?i)\s*(?:<[?!][^>]*>\s*|<DOCSTREAM>\s*)*+<DOC(?:\s+id\s*=|>\s*<)"
_STATEMENT = r"(?i)<topic>\s*<num>|<topic\s+id\s*=\s*\"?D\d"


@dataclass(frozen=True)
class Duc:
    """DUC and TAC documents, topic statements and model summaries, joined by their set's name."""

    extensions: ClassVar = (".sgml", ".sgm")

    def recognizes(self, source: Source) -> bool:
        head = source.head()
        statement = head.lstrip().startswith("<") and re.search(_STATEMENT, head)
        return bool(_model_of(source) or re.match(_DOCUMENT, head) or statement)

    def read(self, source: Source) -> Iterator[Document | Topic]:
        for item in _contents(source):
            yield replace(item, part=Part(source.id)) if isinstance(item, Topic) else item


def _contents(source: Source) -> Iterator[Document | Topic]:
    text = source.text()
    if name := _model_of(source):
        yield Topic(name, [], references=[text.strip()])
    elif documents := [_document(*found, source.id) for found in _elements("DOC", text)]:
        folder = re.fullmatch(_SET, Path(source.name).absolute().parent.name)
        yield from [Topic(_set_name(folder), documents)] if folder else documents
    elif statements := _elements("topic", text):
        for attributes, content in statements:
            yield from _statement(attributes, content)
    else:
        raise InputError("it holds no <DOC> or <topic> element")


def _set_name(match: re.Match[str]) -> str:
    return f"D{match[1]}{match[2] or ''}".upper()


def _model_of(source: Source) -> str | None:
    match = re.fullmatch(_MODEL, Path(source.name).name)
    return match and _set_name(match)


def _elements(tag: str, text: str) -> list[tuple[str, str]]:
    """The attributes and content of each element with this name, in either case."""
    found = []
    pieces = re.split(rf"(?i)<{tag}(\s[^<>]*)?(?<!/)>", text)
    for attributes, rest in zip(pieces[1::2], pieces[2::2], strict=True):
        content, *closed = re.split(rf"(?i)</{tag}\s*>", rest, maxsplit=1)
        if not closed:
            raise InputError(f"a <{tag}> is not closed; the file may be cut short")
        found.append((attributes or "", content))
    return found


def _plain(markup: str) -> str:
    """The text without tags. Of entities, only the standard characters are read."""
    from html import unescape

    text = re.sub(r"<[A-Za-z/!][^<>]*>", " ", markup)
    # The newswires mark typesetting with entities of their own, such as &UR; and &QL;.
    return fold_spaces(re.sub(r"&[A-Z]{2,3};", " ", unescape(text.replace("&MD;", "—"))))


def _field(content: str, *tags: str) -> str:
    return next((_plain(text) for tag in tags for _, text in _elements(tag, content)), "")


def _id(attributes: str) -> str:
    match = re.search(r"(?i)\bid\s*=\s*\"?([^\s\"]+)", attributes)
    return match[1] if match else ""


def _document(attributes: str, content: str, default_name: str) -> Document:
    name = _field(content, "DOCNO") or _id(attributes) or default_name
    bodies = [body for tag in ("LEADPARA", "LP", "TEXT") for _, body in _elements(tag, content)]
    pieces = [Piece(PROSE, _plain(part)) for body in bodies for part in _paragraphs(body)]
    story = document(name, pieces, title=_field(content, "HEADLINE", "HEAD", "HL"))
    try:
        return replace(story, date=_date(name, content))
    except InputError:  # Digits in a name need not be a date.
        return story


def _paragraphs(body: str) -> list[str]:
    """Paragraphs are tagged, or else indented. Tables and notes to editors are left out."""
    body = re.sub(r"(?is)<(TABLE|ANNOTATION)\b.*?(?:</\1>|\Z)", "", body)
    tagged = re.split(r"(?i)</?P>", body)
    return tagged if len(tagged) > 1 else re.split(r"\n(?=\t| {2}|\n)", body)


def _date(name: str, content: str) -> str | None:
    """Most sources put the day in the document's name; the Financial Times has it in <DATE>."""
    if match := re.match(r"[A-Z_]+(\d{4})(\d\d)(\d\d)\.", name):
        return "-".join(match.groups())
    if match := re.match(r"LA(\d\d)(\d\d)(\d\d)-", name):
        return f"19{match[3]}-{match[1]}-{match[2]}"
    match = re.match(r"(?:AP|WSJ)(\d\d)(\d\d)(\d\d)-", name)
    match = match or re.fullmatch(r"(\d\d)(\d\d)(\d\d)", _field(content, "DATE"))
    return match and "19" + "-".join(match.groups())


def _statement(attributes: str, content: str) -> Iterator[Topic]:
    """The query, for the topic's own set and for each of an update task's sets."""
    number = _field(content, "num") or _id(attributes)
    match = re.fullmatch(_SET, number)
    if not match:
        raise InputError(f"a topic's number must be like D0601A, not {number!r:.40}")
    query = f"{_field(content, 'title')}\n\n{_field(content, 'narr', 'narrative')}"
    for subset in [""] if match[2] else ["", "-A", "-B", "-C"]:
        yield Topic(_set_name(match) + subset, [], query=query)
