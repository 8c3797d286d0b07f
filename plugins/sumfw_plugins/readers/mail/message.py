"""A mail's text, from its MIME parts (RFC 2046)."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from sumfw import Block, Document, InputError, Source
from sumfw.kit import document, from_html
from sumfw_plugins.readers._typography import COLOUR_CODE
from sumfw_plugins.readers.mail.headers import Envelope
from sumfw_plugins.readers.text import scan

if TYPE_CHECKING:
    from email.message import Message

# What a list adds under each mail, and what its archive leaves of an attachment.
_LIST_FOOTER = (
    r"(?m)^(?:[-_]{20,} *\n(?:.{0,200}\n)?.{0,200}(?i:mailing list|unsubscribe).*(?:\n.+){0,5}"
    r"|-{14} next part -{14}(?:\n.+){0,8})"
)
_HEAD = r"(?is)\A.{0,100000}?<body\b[^<>]*>"
_TABLE_TAG = r"(?i)<(/?)(?:table|tbody|tr|td)\b"
_SIGNATURE_TAG = r"""(?i)<div(?=[^<>]{0,200}(?:class|id)=["']?(?:gmail_|moz-)?signature\b)"""


def read_message(data: bytes, envelope: Envelope, source: Source) -> Document | None:
    """The mail as a document, or None if a program sent it in reply. Damage is an `InputError`."""
    from email import message_from_bytes

    try:
        mail = message_from_bytes(data)
        if str(mail.get("auto-submitted", "")).lower().startswith("auto-replied"):
            return None
        parts = list(_texts(mail, source))
        flaws = {type(flaw).__name__ for part in mail.walk() for flaw in part.defects}
    except InputError:
        raise
    except (RecursionError, ValueError, LookupError, TypeError):
        raise InputError("its MIME structure is damaged") from None
    if not parts and (flaws or mail.get_content_type() == "multipart/encrypted"):
        raise InputError("its MIME structure is damaged" if flaws else "it is encrypted")
    notes = ["it is damaged or cut short, and was read as far as it goes"] * bool(flaws)
    notes += ["it has no date that can be read"] * (envelope.date is None)
    text, blocks = _joined(parts)
    return Document(
        envelope.id, text, date=envelope.date, author=envelope.author, blocks=blocks, warnings=notes
    )


def _texts(part: "Message", source: Source) -> Iterator[Document]:
    """The parts that a mail program shows as the body; of alternatives, the plainest with text."""
    kind = part.get_content_type()
    if part.get_content_disposition() == "attachment":
        return
    if part.is_multipart():
        for number, child in enumerate(part.get_payload()):
            if isinstance(child, str) or (number and kind == "multipart/related"):
                return
            found = list(_texts(child, source))
            yield from found
            if found and kind == "multipart/alternative":
                return
    elif kind in ("text/plain", "text/html"):
        text = _content(part, source)
        body = _plain(text, part) if kind == "text/plain" else _html(text)
        if body.text.strip():
            yield body


def _content(part: "Message", source: Source) -> str:
    data = part.get_payload(decode=True)
    text = source.decode(data if isinstance(data, bytes) else b"", part.get_content_charset())
    # Base64 of a length that cannot be decoded comes back as it is.
    if "\0" in text or any(type(f).__name__ == "InvalidBase64LengthDefect" for f in part.defects):
        raise InputError("its text is damaged")
    return re.sub(COLOUR_CODE, "", text).replace("\r\n", "\n").replace("\r", "\n")


def _plain(text: str, part: "Message") -> Document:
    if str(part.get_param("format")).lower() == "flowed":
        text = _unflowed(text, str(part.get_param("delsp")).lower() == "yes")
    text, blocks = scan(text.strip("\n"))
    blocks += [Block("other", *footer.span()) for footer in re.finditer(_LIST_FOOTER, text)]
    return Document("part", text, blocks=blocks)


def _unflowed(text: str, drop_space: bool) -> str:
    """RFC 3676: a line that ends in a space goes on in the next, if that is quoted as deeply."""
    pieces: list[str] = []
    open_at = None
    for line in text.split("\n"):
        depth = len(line) - len(line.lstrip(">"))
        content = line[depth:].removeprefix(" ")
        if depth != open_at or content == "-- ":
            pieces.append("\n" + ">" * depth + " " * bool(depth))
        open_at = depth if content.endswith(" ") and content != "-- " else None
        pieces.append(content[:-1] if drop_space and open_at is not None else content)
    return "".join(pieces)


def _html(markup: str) -> Document:
    markup = re.sub(_SIGNATURE_TAG, '<div style="display:none"', re.sub(_HEAD, "", markup))
    if not re.search(r"(?i)<th\b", markup):  # Mail is laid out in tables; one of data has heads.
        markup = re.sub(_TABLE_TAG, r"<\1div", markup)
    return document("part", from_html(markup))


def _joined(parts: list[Document]) -> tuple[str, list[Block]]:
    blocks, offset = [], 0
    for part in parts:
        blocks += [Block(kind, start + offset, end + offset) for kind, start, end in part.blocks]
        offset += len(part.text) + 2
    return "\n\n".join(part.text for part in parts), blocks
