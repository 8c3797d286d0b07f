"""What a mail's headers say: who wrote it, when, and in answer to what."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple, Self

from sumfw import InputError, Source
from sumfw.kit import fold_spaces, iso_date

LONGEST_HEADERS = 2**17
_LONGEST_FIELD = 2000
_ID = r"<([^<>\s]+)>"
# Mail programs write "Re" and "Fwd" in their user's language, whatever the mail's.
_ANSWER = (
    r"(?i:re|aw|sv|vs|antw|odp|res|rif|fwd?|wg|tr|rv|enc|回复|回覆|答复|转发)(?:\[\d+\])? ?[:：]"
)
_PREFIXES = rf"(?:(?:{_ANSWER}|\[[^\]]{{1,40}}\]) ?)*+"
_ARCHIVED_SENDER = r"(\S+) at (\S+)(?: \((.*)\))?"  # How pipermail hides an address.


class Envelope(NamedTuple):
    """A mail less its body. `above` has the ids of the mails that it answers, the nearest last."""

    id: str
    above: tuple[str, ...]
    subject: str
    is_reply: bool
    author: str
    date: str | None

    @classmethod
    def of(cls, data: bytes, source: Source) -> Self:
        fields = _fields(data, source)
        if fields.keys().isdisjoint({"from", "subject", "date", "message-id"}):
            raise InputError("it has no mail headers")
        above = re.findall(_ID, fields.get("references", ""))
        above += re.findall(_ID, fields.get("in-reply-to", ""))[:1]
        subject = unencoded(fields.get("subject", ""))
        bare = re.sub(f"^{_PREFIXES}", "", subject)
        is_reply = bool(above or re.search(_ANSWER, subject.removesuffix(bare)))
        author, date = _author(fields.get("from", "")), _date(fields.get("date", ""))
        named = re.search(_ID, fields.get("message-id", ""))
        name = named[1] if named else fields.get("message-id") or _digest(data)
        return cls(name, tuple(above), bare or subject * (not is_reply), is_reply, author, date)

    def moment(self) -> float:
        """For ordering. Mails without a date come last."""
        if self.date is None:
            return float("inf")
        written = datetime.fromisoformat(self.date)
        return written.replace(tzinfo=written.tzinfo or UTC).timestamp()


def _fields(data: bytes, source: Source) -> dict[str, str]:
    from email.parser import HeaderParser

    block = re.split(rb"\n\r?\n", data[:LONGEST_HEADERS], maxsplit=1)[0]
    headers = HeaderParser().parsestr(source.decode(block))
    return {name.lower(): fold_spaces(value) for name, value in reversed(headers.items())}


def _digest(data: bytes) -> str:
    from hashlib import sha256

    return f"mail-{sha256(data).hexdigest()[:12]}"


def unencoded(field: str) -> str:
    """A field with its encoded words (RFC 2047) spelled out."""
    from email.policy import default

    field = field[:_LONGEST_FIELD]
    return fold_spaces(str(default.header_factory("subject", field))) if "=?" in field else field


def _author(field: str) -> str:
    from email.utils import parseaddr

    field = field[: _LONGEST_FIELD // 4]
    if archived := re.fullmatch(_ARCHIVED_SENDER, field):
        return unencoded(archived[3] or f"{archived[1]}@{archived[2]}")
    name, address = parseaddr(field)
    if not name and "@" not in address:  # Such as a name with a comma and no quotes.
        name = field.partition("<")[0].strip()
    return unencoded(name or address)


def _date(field: str) -> str | None:
    from email.utils import parsedate_to_datetime

    with suppress(ValueError, OverflowError, InputError):
        return iso_date(parsedate_to_datetime(field).isoformat())
    with suppress(InputError):
        return iso_date(field)
    return None
