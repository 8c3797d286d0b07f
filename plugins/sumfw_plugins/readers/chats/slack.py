"""Slack: a workspace's export, and the replies of conversations.history and .replies."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import PurePath
from typing import ClassVar

from sumfw import Document, InputError, Part, Source, Topic
from sumfw.kit import counted, document
from sumfw_plugins.readers._conversations import forwarded
from sumfw_plugins.readers._fields import Fields, first_object, listed
from sumfw_plugins.readers.chats import mrkdwn, zipped

_DAY = r"\d{4}-\d\d-\d\d\.json"
_TIME = r"\d{9,10}(?:\.\d{1,6})?"
# Every other subtype is a notice: a join, a new topic, a deleted message, a bot's.
_SPOKEN = ("", "thread_broadcast", "reply_broadcast", "me_message", "file_share")
_USERS = ("users.json", "org_users.json")
_RECORDS = frozenset(
    """channels groups dms mpims integration_logs canvases file_conversations huddle_transcripts
    lists content_flags""".split()
)


@dataclass(frozen=True)
class Slack:
    """A Slack export (a day's file, a folder or the zip) or API reply: a topic for each channel."""

    extensions: ClassVar = (".json",)

    def recognizes(self, source: Source) -> bool:
        if names := zipped.names_in(source):
            return bool(_days(names))
        first, name = first_object(source), PurePath(source.id)
        if "ok" in first:
            return not {"messages", "members", "error"}.isdisjoint(first)
        if "ts" in first:
            return "type" in first and not {"user", "bot_id", "subtype"}.isdisjoint(first)
        exported = name.name in _USERS or name.stem in _RECORDS or re.fullmatch(_DAY, name.name)
        no_text = first and {"text", "sentences"}.isdisjoint(map(str.lower, first))
        return bool(exported and (no_text or re.fullmatch(r"\s*\[\s*\]\s*", source.head())))

    def read(self, source: Source) -> Iterator[Topic | InputError]:
        if names := zipped.names_in(source):
            yield from _unzipped(source, names)
        elif PurePath(source.id).stem not in _RECORDS or "ts" in first_object(source):
            yield _part(source)


def _days(names: Iterable[str]) -> list[str]:
    return [name for name in names if re.search(f"/{_DAY}$", name)]


def _unzipped(source: Source, names: list[str]) -> Iterator[Topic | InputError]:
    users = _parts(zipped.members(source, (n for n in names if PurePath(n).name in _USERS)))
    known = _names(users)
    for name, days in groupby(zipped.members(source, _days(names)), _channel_of):
        try:
            parts = _parts(days)
        except InputError as error:
            yield InputError(str(error), name)
        else:
            if (channel := _channel(name, parts, _names(parts) | known)).documents:
                yield channel


def _parts(files: Iterable[Source]) -> list[Topic]:
    parts, size = [], 0
    for file in files:
        try:
            parts.append(_part(file))
        except InputError as error:
            raise InputError(f"{file.id}: {error}") from None
        size += sum(len(message.text) for message in parts[-1].documents)
        if size > zipped.LARGEST:
            raise InputError(f"{file.id}: the channel is over the limit of 64 MiB for one topic")
    return parts


def _channel_of(source: Source) -> str:
    """An export has a folder for each channel. A reply of the API does not name its channel."""
    path = PurePath(source.name)
    if re.fullmatch(_DAY, path.name):
        return path.parent.name.strip(".") or "slack"
    return PurePath(source.id).parent.name or PurePath(source.id).stem


def _part(source: Source) -> Topic:
    """A file's messages as they are written, and its users as documents with no text.

    Names can be put in only when all files are read: users.json may come last.
    """
    content, notes = source.json(), []
    if isinstance(content, dict) and "ts" not in content:
        reply = Fields(content)
        if "error" in reply:
            raise InputError(f"it holds an error from the API: {reply.text('error')}")
        reply.need("messages", "members")
        items = reply.each("messages") or reply.each("members")
        notes += ["it holds only one page of the messages"] * reply.flag("has_more")
    else:
        items = listed(content)
    found = {entry.id: entry for item in items for entry in _entries(item)}
    part = Part(source.id, join=_by_channel)
    warnings = list(map(source.note, notes))
    return Topic(_channel_of(source), list(found.values()), warnings=warnings, part=part)


def _entries(item: Fields) -> Iterator[Document]:
    if "id" in item and "ts" not in item:
        yield Document(item.name("id"), "", author=_name(item.child("profile")) or _name(item))
        return
    item.need("ts")
    time, user = _time(item, "ts"), item.text("user")
    if user and (name := _name(item.child("user_profile"))):
        yield Document(user, "", author=name)
    by_bot = user == "USLACKBOT" or ("bot_id" in item and "client_msg_id" not in item)
    if item.text("subtype") not in _SPOKEN or by_bot:
        return
    root = _time(item, "thread_ts") if "thread_ts" in item else time
    message = Document(
        time, item.text("text"), date=time, author=user, parent=root if root != time else None
    )
    if message.text:
        yield message
    shares = [a for a in item.each("attachments") if a.flag("is_share") or a.flag("is_msg_unfurl")]
    for number, share in enumerate(shares, 1 if message.text else 0):
        if text := share.text("text"):
            writer = share.text("author_name") or share.text("author_id")
            extra = {"forwarded_from": writer, "original": str(share.get("ts"))}
            yield replace(
                message, id=f"{time}+{number}" if number else time, text=text, extra=extra
            )


def _time(item: Fields, key: str) -> str:
    """A message's time, which is its id too. pandas saves it as a number."""
    value = item.get(key)
    time = f"{value:.6f}" if isinstance(value, float) else str(value)
    if not re.fullmatch(_TIME, time, re.ASCII):
        raise InputError(f"{key} must be a time such as 1709546400.000100, not {value!r:.40}")
    return time


def _name(profile: Fields) -> str:
    return profile.text("real_name") or profile.text("display_name") or profile.text("name")


def _names(parts: Iterable[Topic]) -> dict[str, str]:
    return {d.id: d.author for part in parts for d in part.documents if d.author and not d.text}


def _by_channel(parts: Sequence[Topic]) -> list[Topic]:
    names, channels = _names(parts), defaultdict(list)
    for part in parts:
        channels[part.id].append(part)
    found = [_channel(name, own, names) for name, own in channels.items()]
    empty = replace(found[0], warnings=[f"{found[0].id}: it holds no messages by people"])
    return [channel for channel in found if channel.documents] or [empty]


def _channel(name: str, parts: Sequence[Topic], names: Mapping[str, str]) -> Topic:
    written = {d.id: d for part in parts for d in part.documents if d.text}
    # A message that is shared in its own channel is there already.
    fresh = (d for d in written.values() if d.extra.get("original") not in written)
    in_order = sorted(fresh, key=lambda message: float(message.id.partition("+")[0]))
    messages = [message for raw in in_order if (message := _readable(raw, names)).text]
    notes = [note for part in parts for note in part.warnings]
    if unnamed := {d.author for d in in_order if d.author and d.author not in names}:
        users = counted(len(unnamed), "user")
        notes.append(f"{name}: only an id is known of {users}; give users.json too, for names")
    return Topic(name, messages, warnings=notes, kind="conversation")


def _readable(raw: Document, names: Mapping[str, str]) -> Document:
    author = names.get(raw.author or "", raw.author)
    if (writer := raw.extra.get("forwarded_from")) is not None:
        author = forwarded(names.get(writer, writer), author or "")
    body = mrkdwn.pieces(raw.text, names)
    return document(raw.id, body, date=raw.date, author=author, parent=raw.parent)
