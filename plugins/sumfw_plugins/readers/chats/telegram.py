"""Telegram Desktop's export as JSON (core.telegram.org/import-export)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from sumfw import InputError, Source, Topic
from sumfw.kit import PROSE, Piece, Post, thread
from sumfw_plugins.readers._conversations import Names
from sumfw_plugins.readers._fields import Fields, first_object

_BLOCKS = {"pre": "code", "blockquote": "quote"}


@dataclass(frozen=True)
class Telegram:
    """Telegram's result.json, of one chat or of an account: a topic for each chat."""

    extensions: ClassVar = (".json",)

    def recognizes(self, source: Source) -> bool:
        export = first_object(source)
        chats = export.get("chats")
        is_account = isinstance(chats, dict) and "list" in chats
        return is_account or export.keys() >= {"type", "id", "messages"}

    def read(self, source: Source) -> Iterator[Topic | InputError]:
        export, names = Fields(source.json()), Names()
        export.need("messages", "chats")
        chats = [*export.child("chats").each("list"), *export.child("left_chats").each("list")]
        for chat in chats or [export]:
            name = names.new(chat.text("name") or chat.text("type"))
            try:
                topic = thread(name, "", None, list(map(_post, chat.each("messages"))))
            except InputError as error:
                yield InputError(str(error), name)
                continue
            if topic.documents or not chats:
                yield replace(topic, kind="conversation")


def _post(message: Fields) -> Post:
    fields = {
        "author": message.text("from"),
        # "date" is in the zone of the computer that made the export, which it does not name.
        "date": message.get("date_unixtime") or message.get("date"),
    }
    if "forwarded_from" in message:
        fields["forwarded_from"] = message.text("forwarded_from")
    is_reply = "reply_to_message_id" in message and "reply_to_peer_id" not in message
    parent = message.name("reply_to_message_id") if is_reply else None
    body = [piece for piece in _pieces(message.get("text")) if piece.text.strip()]
    return Post(message.name("id"), body, fields, parent, message.text("type") == "service")


def _pieces(text: object) -> Iterator[Piece]:
    """The text is a string, or a list of strings and of styled stretches."""
    prose: list[str] = []
    for item in text if isinstance(text, list) else [text]:
        stretch = Fields(item if isinstance(item, dict) else {"text": item})
        style, words = stretch.text("type"), stretch.text("text")
        if style in _BLOCKS:
            yield from _lines(prose)
            yield Piece(_BLOCKS[style], words)
            prose = []
        elif style != "strikethrough":
            prose.append(f"`{words}`" if style == "code" else words)
    yield from _lines(prose)


def _lines(prose: list[str]) -> list[Piece]:
    return [Piece(PROSE, line) for line in "".join(prose).split("\n")]
