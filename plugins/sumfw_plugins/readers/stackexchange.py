"""Stack Exchange: the API's JSON, and the data dump's Posts.xml."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from sumfw import InputError, Part, Source, State, Topic, option
from sumfw.kit import Post, from_html, from_markdown, thread
from sumfw_plugins.readers import _dump, _stack_pages
from sumfw_plugins.readers._fields import Fields, first_object
from sumfw_plugins.readers._forums import question, role, stem

_WITH_BODY = "ask the API for it with filter=withbody"


@dataclass(frozen=True)
class StackExchange:
    """Stack Exchange API JSON, or a dump's Posts.xml, streamed: a topic for each question."""

    site: str = option("", "The site's address, for links to posts where the file has none.")

    extensions: ClassVar = (".json",)

    def recognizes(self, source: Source) -> bool:
        if _is_xml(source):
            return bool(re.search(r"<posts>|<!DOCTYPE posts|<row [^>]*PostTypeId=", source.head()))
        wrapper = first_object(source)
        items = wrapper.get("items")
        first = items[0] if isinstance(items, list) and items else None
        marked = not {"quota_remaining", "error_id"}.isdisjoint(wrapper)
        return marked or (
            isinstance(first, dict) and ("question_id" in first or _is_comment(first))
        )

    def read(self, source: Source) -> Iterator[Topic | InputError]:
        return self._read_dump(source) if _is_xml(source) else self._read_api(source)

    def _read_dump(self, source: Source) -> Iterator[Topic | InputError]:
        for name, asked, rows in _dump.threads(source):
            opening = self._row(asked, asked, "q") if asked else None
            answers = [self._row(row, asked or {}, "a") for row in rows]
            try:
                total = Fields(asked or {}).number("AnswerCount")
                gap = f"it holds only {len(answers)} of the thread's {total} answers"
                title = (asked or {}).get("Title", "")
                topic = question(
                    source, name, title, opening, answers, gap * (len(answers) < total)
                )
                yield _closed(topic, (asked or {}).get("ClosedDate"))
            except InputError as error:
                yield InputError(f"question {name}: {error}", name)

    def _row(self, row: _dump.Row, asked: _dump.Row, kind: str) -> Post:
        owner = row.get("OwnerUserId")
        fields = {
            "author": row.get("OwnerDisplayName") or (owner and f"user{owner}"),
            "date": row.get("CreationDate"),
            "url": _link(self.site, kind, row["Id"]),
            "votes": row.get("Score"),
            "accepted": row["Id"] == asked.get("AcceptedAnswerId"),
            "role": role(owner and owner == asked.get("OwnerUserId")),
        }
        return Post(row["Id"], from_html(row["Body"]), fields)

    def _read_api(self, source: Source) -> Iterator[Topic]:
        wrapper = Fields(source.json())
        if "error_id" in wrapper:
            raise InputError(f"it holds an error from the API: {wrapper.text('error_message')}")
        wrapper.need("items")
        questions: dict[str, Fields] = {}
        answers: dict[str, list[Fields]] = {}
        listed = wrapper.each("items")
        if listed and all(map(_is_comment, listed)):
            yield self._comments(source, listed, wrapper.flag("has_more"))
            return
        for item in listed:
            name = item.name("question_id")
            if "answer_id" not in item:
                questions[name] = item
            answers.setdefault(name, []).extend(
                item.each("answers") if item is questions.get(name) else [item]
            )
        for name, items in answers.items():
            total = questions[name].number("answer_count") if name in questions else 0
            topic = self._thread(source, name, questions.get(name), items)
            if asked := questions.get(name):
                topic = _closed(topic, asked.number("closed_date"), asked.text("closed_reason"))
            doubt = "it holds only one page of the answers" * (
                name not in questions and wrapper.flag("has_more")
            )
            held = frozenset(item.name("answer_id") for item in items)
            part = Part(source.id, held, total, "answers", doubt, join=_stack_pages.by_question)
            yield replace(topic, part=part)

    def _comments(self, source: Source, items: list[Fields], has_more: bool) -> Topic:
        for item in items:
            item.need("body", "body_markdown", remedy=_WITH_BODY)
        posts = [_comment(item, item.name("post_id"), Fields({}), self.site) for item in items]
        notes = [source.note("it holds only one page of the comments")] if has_more else []
        part = Part(source.id, posts=_stack_pages.COMMENTS, join=_stack_pages.by_question)
        return replace(thread(stem(source), "", None, posts), warnings=notes, part=part)

    def _thread(
        self, source: Source, name: str, asked: Fields | None, items: list[Fields]
    ) -> Topic:
        from html import unescape

        about = asked or Fields({})
        site = self.site or "/".join(about.text("link").split("/")[:3])
        replies = [post for item in items for post in _answer(item, about, site)]
        opening = _post(asked, name, about, _link(site, "q", name)) if asked else None
        title = unescape((asked or items[0]).text("title"))
        if about.number("answer_count") and not items:  # They may come in a file of their own.
            return thread(name, title, opening, replies)
        return question(source, name, title, opening, replies)


def _closed(topic: Topic, date: str | int | None, reason: str = "") -> Topic:
    return replace(topic, state=State("closed", reason.lower(), str(date))) if date else topic


def _is_xml(source: Source) -> bool:
    return source.head().lstrip().startswith("<")


def _link(site: str, kind: str, name: str) -> str:
    return site and f"{site.rstrip('/')}/{kind}/{name}"


def _answer(item: Fields, asked: Fields, site: str) -> Iterator[Post]:
    """An answer, and the comments on it."""
    item.need("body", "body_markdown", remedy=_WITH_BODY)
    name = item.name("answer_id")
    yield _post(item, name, asked, _link(site, "a", name))
    for comment in item.each("comments"):
        yield _comment(comment, name, asked, site)


def _is_comment(item: Fields | dict[str, object]) -> bool:
    return "comment_id" in item and "post_id" in item


def _comment(item: Fields, parent: str, asked: Fields, site: str) -> Post:
    number = item.name("comment_id")
    post = _post(item, f"c{number}", asked, _link(site, "posts/comments", number))
    return post._replace(parent=parent)


def _post(item: Fields, name: str, asked: Fields, link: str) -> Post:
    from html import unescape

    owner = item.child("owner")
    user = owner.number("user_id")
    fields = {
        "author": unescape(owner.text("display_name")),
        "reputation": owner.get("reputation"),
        "date": item.get("creation_date"),
        "url": item.text("link") or link,
        "votes": item.get("score"),
        "accepted": item.get("is_accepted"),
        "role": role(user and user == asked.child("owner").number("user_id")),
    }
    body = from_html(item.text("body")) or from_markdown(unescape(item.text("body_markdown")))
    return Post(name, body, fields)
