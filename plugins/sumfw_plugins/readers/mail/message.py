"""A mail's text, from its MIME parts (RFC 2046)."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from sumfw import Block, Document, InputError, Source
from sumfw.kit import document, fold_spaces, from_html
from sumfw_plugins.readers._typography import COLOUR_CODE
from sumfw_plugins.readers.mail.headers import Envelope, unencoded
from sumfw_plugins.readers.text import scan

if TYPE_CHECKING:
    from email.message import Message

# What a list adds under each mail, and what its archive leaves of an attachment.
_LIST_FOOTER = (
    r"(?m)^(?:[-_]{20,} *\n(?:.{0,200}\n)?.{0,200}(?i:mailing list|unsubscribe).*(?:\n.+){0,5}"
    r"|-{14} next part -{14}(?:\n.+){0,8})"
)
# What Outlook and Gmail put in the plain part for a link's target and for a picture.
_TARGET = (
    r"(?<=\S)<(?:https?|file):[^<>\s]+>| ?<(?:mailto|tel):[^<>\s]+>"
    r"|\[(?:cid:[^\[\]\s]+|image: [^\[\]\n]+|https?://[^\[\]\s]+\.(?:png|jpe?g|gif))\]"
)
_AWAY = (
    r"(?i)(?:auto(?:matic)?[- ]?(?:reply|response)|out of office (?:auto)?reply"
    r"|réponse automatique|respuesta automática|resposta automática|risposta automatica"
    r"|automatisch antwoord|automatische antwort|autosvar|自动答复|自动回复)\s?[:：]"
)
_LONGEST_STUB = 100  # In words.
_HEAD = r"(?is)\A.{0,100000}?<body\b[^<>]*>"
_TABLE_TAG = r"(?i)<(/?)(?:table|tbody|tr|td)\b"
_SIGNATURE_TAG = r"""(?i)<div(?=[^<>]{0,200}(?:class|id)=["']?(?:gmail_|moz-)?signature\b)"""


def read_message(data: bytes, envelope: Envelope, source: Source) -> Document | None:
    """The mail as a document, or None if a program sent it in reply. Damage is an `InputError`."""
    from email import message_from_bytes

    try:
        mail = message_from_bytes(data)
        if _is_automatic(mail, envelope):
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


def _is_automatic(mail: "Message", envelope: Envelope) -> bool:
    """An absence note, a bounce or a receipt. "auto-generated" alone marks a tracker's mail too."""
    submitted = str(mail.get("auto-submitted", "")).lower()
    by_rule = submitted.startswith("auto-generated") and "x-ms-exchange-inbox-rules-loop" in mail
    subject = unencoded(fold_spaces(str(mail.get("subject", ""))))
    return (
        submitted.startswith("auto-replied")
        or "x-autoreply" in mail
        or "x-autorespond" in mail
        or str(mail.get("precedence", "")).lower() == "auto_reply"
        or mail.get_content_type() == "multipart/report"
        or bool(re.match(_AWAY, subject))
        # A rule also passes on people's mail, but then adds no prefix other than "FW:".
        or (by_rule and bool(envelope.above) and subject == envelope.subject and ": " in subject)
    )


def _texts(part: "Message", source: Source) -> Iterator[Document]:
    """The parts that a mail program shows as the body.

    `EmailMessage.get_body` gives one part, chosen by its type alone. It loses the text under an
    inline picture, and takes "Your program does not support HTML" for the mail.
    """
    kind = part.get_content_type()
    if part.get_content_disposition() == "attachment":
        return
    if part.is_multipart():
        children = [child for child in part.get_payload() if not isinstance(child, str)]
        if kind == "multipart/alternative":
            yield from _faithful(list(_texts(child, source)) for child in children)
        else:
            for child in children[:1] if kind == "multipart/related" else children:
                yield from _texts(child, source)
    elif kind in ("text/plain", "text/html"):
        text = _content(part, source)
        body = _plain(text, part) if kind == "text/plain" else _html(text)
        if body.text.strip():
            yield body


def _faithful(forms: Iterator[list[Document]]) -> list[Document]:
    """The plainest form with text, unless it is a stub that stands in for a richer one."""
    filled = filter(None, forms)
    plain = next(filled, [])
    said = _words(plain)
    if len(said) > _LONGEST_STUB:
        return plain
    rich = next(filled, [])
    shown = _words(rich)
    differs = 2 * len(shown - said) > len(shown)
    return rich if differs and (len(shown) > len(said) or said & {"html", "browser"}) else plain


def _words(parts: list[Document]) -> set[str]:
    text = re.sub(r"https?://\S+", "", " ".join(part.text for part in parts))
    return set(re.findall(r"\w+", text.lower()))


def _content(part: "Message", source: Source) -> str:
    data = part.get_payload(decode=True)
    text = source.decode(data if isinstance(data, bytes) else b"", part.get_content_charset())
    # Base64 of a length that cannot be decoded comes back as it is.
    if any(type(f).__name__ == "InvalidBase64LengthDefect" for f in part.defects):
        raise InputError("its text is damaged")
    return re.sub(f"{COLOUR_CODE}|\0", "", text).replace("\r\n", "\n").replace("\r", "\n")


def _plain(text: str, part: "Message") -> Document:
    if str(part.get_param("format")).lower() == "flowed":
        text = _unflowed(text, str(part.get_param("delsp")).lower() == "yes")
    text, blocks = scan(re.sub(_TARGET, "", text).strip("\n"))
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
