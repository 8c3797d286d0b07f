"""Mail: a mailbox (RFC 4155), or a file for each message (RFC 5322). A topic is a thread."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from sumfw import Document, InputError, Part, Source, Topic
from sumfw_plugins.readers.mail import mailbox
from sumfw_plugins.readers.mail.headers import Envelope
from sumfw_plugins.readers.mail.message import read_message
from sumfw_plugins.readers.mail.threads import as_topic, threads

_FIELDS = r"(?:[!-9;-~]++:.*+\n(?:[ \t].*+\n)*+)++"
_BOM = b"\xef\xbb\xbf"


@dataclass(frozen=True)
class Mbox:
    """A mailbox or a mailing list's archive, streamed: a topic for each thread."""

    extensions: ClassVar = (".mbox", ".mbx", ".txt", ".text")

    def recognizes(self, source: Source) -> bool:
        return mailbox.opens(source)

    def read(self, source: Source) -> Iterator[Topic]:
        with source.open() as stream:
            places = mailbox.index(source, stream)
            for name, envelopes in threads(places):
                found = [(e, mailbox.message_at(source, stream, places[e], e)) for e in envelopes]
                if kept := [(envelope, message) for envelope, message in found if message]:
                    yield as_topic(name, kept)


@dataclass(frozen=True)
class Eml:
    """A mail in a file of its own. Those that are given together are joined by thread."""

    extensions: ClassVar = (".eml",)

    def recognizes(self, source: Source) -> bool:
        fields = re.match(_FIELDS, source.head())
        names = set(re.findall(r"(?m)^[\w-]+(?=:)", fields[0].lower())) if fields else set()
        # People type "From:" and "Subject:" too, but only programs write these.
        return "from" in names and not names.isdisjoint({"message-id", "received"})

    def read(self, source: Source) -> Iterator[Topic]:
        data = source.data().removeprefix(_BOM).lstrip()
        try:
            envelope = Envelope.of(data, source)
            message = read_message(data, envelope, source)
        except InputError as error:
            source.warn(f"it was left out: {error}")
            return
        if message:
            single = replace(message, warnings=(), extra=envelope._asdict())
            notes = list(map(source.note, message.warnings))
            yield Topic(source.id, [single], warnings=notes, part=Part(source.id, join=_by_thread))


def _by_thread(singles: Sequence[Topic]) -> Iterator[Topic]:
    """The threads of single mails, each of which carries its envelope in `extra`."""
    messages: dict[Envelope, Document] = {}
    for single in singles:
        (message,) = single.documents
        envelope = Envelope(**{**message.extra, "above": tuple(message.extra["above"])})
        messages[envelope] = replace(message, warnings=single.warnings, extra={})
    for name, envelopes in threads(messages):
        yield as_topic(name, [(envelope, messages[envelope]) for envelope in envelopes])
