"""Telegram Desktop's export as JSON (core.telegram.org/import-export)."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ClassVar

from sumfw import InputError, Source, Topic
from sumfw.kit import Post, thread
from sumfw_plugins.readers._conversations import Names, forwarded
from sumfw_plugins.readers._fields import Fields, first_object
from sumfw_plugins.readers.chats.telegram_text import body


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
    with suppress(InputError):
        message.need("forwarded_from")  # It is null where the writer's account is gone.
        fields["forwarded_from"] = writer = message.text("forwarded_from")
        fields["author"] = forwarded(writer, message.text("from"))
    is_reply = "reply_to_message_id" in message and "reply_to_peer_id" not in message
    parent = message.name("reply_to_message_id") if is_reply else None
    return Post(
        message.name("id"), body(message), fields, parent, message.text("type") == "service"
    )
