"""A mail that is passed on speaks for its writer, and not for who passed it on."""

import re
from dataclasses import replace

from sumfw import Block, Document
from sumfw.kit import fold_spaces
from sumfw_plugins.languages.mail_programs import FORWARD, FROM
from sumfw_plugins.readers._conversations import forwarded

_FORWARDED = rf"(?im)^(?:{FORWARD}).*\n+(?:.{{1,200}}:.*\n){{0,4}}?{FROM}\**(?P<sender>.+)"
_SHORT_NOTE = 25  # In words. Under a longer one the mail is background, and yields no sentences.


def by_writer(message: Document) -> list[Document]:
    """The sender's note and the mail under it, or else the message as it is."""
    found = re.search(_FORWARDED, message.text)
    if not found or len(message.text[: found.start()].split()) > _SHORT_NOTE:
        return [message]
    name, _, address = fold_spaces(found["sender"]).partition("<")
    writer = forwarded(name.strip(' "') or address.partition(">")[0], message.author or "")
    note = _stretch(message, 0, len(message.text[: found.start()].rstrip()))
    passed_on = replace(_stretch(message, found.start(), len(message.text)), author=writer)
    if not note.text:
        return [passed_on]
    return [note, replace(passed_on, id=f"{message.id}+1", parent=message.id)]


def _stretch(message: Document, start: int, end: int) -> Document:
    blocks = [
        Block(block.kind, max(block.start, start) - start, min(block.end, end) - start)
        for block in message.blocks
        if block.start < end and block.end > start
    ]
    return replace(message, text=message.text[start:end], blocks=blocks)
