"""Mails as threads: by References and In-Reply-To, then by subject."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from sumfw import Document, Topic
from sumfw_plugins.readers._conversations import Names
from sumfw_plugins.readers.mail.forwards import by_writer
from sumfw_plugins.readers.mail.headers import Envelope


def threads(envelopes: Iterable[Envelope]) -> Iterator[tuple[str, list[Envelope]]]:
    """Each thread's name and its mails, the oldest first. A mail saved twice counts once."""
    unique: dict[str, Envelope] = {}
    for envelope in sorted(envelopes, key=Envelope.moment):
        unique.setdefault(envelope.id, envelope)
    found: list[list[Envelope]] = []
    latest: dict[str, list[Envelope]] = {}
    for group in _linked(list(unique.values())):
        subject = group[0].subject.casefold()
        # Only replies join by subject: two mails that are called "Minutes" start two threads.
        if subject and subject in latest and all(envelope.is_reply for envelope in group):
            latest[subject] += group
        else:
            found.append(group)
            latest[subject] = group
    names = Names()
    for group in found:
        yield names.new(group[0].subject or "no subject"), sorted(group, key=Envelope.moment)


def _linked(envelopes: Sequence[Envelope]) -> Iterable[list[Envelope]]:
    """The groups that ids connect, even through a mail that is not there."""
    leaders: dict[str, str] = {}

    def leader(name: str) -> str:
        while (above := leaders.get(name, name)) != name:
            leaders[name] = leaders.get(above, above)  # Halves the path for the next search.
            name = leaders[name]
        return name

    for envelope in envelopes:
        for name in envelope.above:
            leaders[leader(envelope.id)] = leader(name)
    groups = defaultdict(list)
    for envelope in envelopes:
        groups[leader(envelope.id)].append(envelope)
    return groups.values()


def as_topic(name: str, mails: Sequence[tuple[Envelope, Document]]) -> Topic:
    """The subject is the query. A reply hangs from the nearest earlier mail that is there."""
    documents: dict[str, Document] = {}
    for envelope, message in mails:
        parent = next((above for above in reversed(envelope.above) if above in documents), None)
        documents |= {d.id: d for d in by_writer(replace(message, parent=parent, warnings=()))}
    notes = [note for _, message in mails for note in message.warnings]
    subject = mails[0][0].subject
    return Topic(name, list(documents.values()), subject, warnings=notes, kind="conversation")
