"""GitHub issues, from `gh issue view --json` and from the REST API."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from sumfw import Part, Source, Topic
from sumfw.kit import Post, from_markdown, is_bot, thread
from sumfw_plugins.readers._fields import Fields, first_object, listed
from sumfw_plugins.readers._forums import role, stem

_ISSUE_URL = r"/([^/]+/[^/]+)/(?:issues|pulls?)/(\d+)"
_MAINTAINERS = ("OWNER", "MEMBER", "COLLABORATOR")
# What an issue form leaves in a report: its checklist, and its mark for an empty field.
_TEMPLATE = r"(?m)^(?:[-*] \[[ xX]\] .*|_No response_)"
_PAGE_SIZES = (30, 100)  # The REST API's default and largest.


@dataclass(frozen=True)
class GitHub:
    """GitHub issues and their comments, from `gh issue view --json` or the REST API."""

    extensions: ClassVar = (".json",)

    def recognizes(self, source: Source) -> bool:
        first = first_object(source)
        if "text" in first or "sentences" in first:
            return False
        from_gh = isinstance(first.get("comments"), list) and ("body" in first or "title" in first)
        return from_gh or "issue_url" in first or "repository_url" in first

    def read(self, source: Source) -> Iterator[Topic]:
        content = source.json()
        if isinstance(content, list) and all(isinstance(page, list) for page in content):
            content = [item for page in content for item in page]  # gh api --paginate --slurp
        items = listed(content)
        comments: dict[str, list[Fields]] = {}
        for number, item in enumerate(items, 1):
            if "issue_url" in item:
                comments.setdefault(_issue_name([item]) or stem(source), []).append(item)
            else:
                yield _issue(source, item, stem(source) + f":{number}" * (len(items) > 1))
        for name, page in comments.items():
            replies = _replies(page, "")
            doubt = f"{len(page)} comments are a full page; use `gh api --paginate` for all"
            held = frozenset(post.id for post in replies)
            part = Part(source.name, held, doubt=doubt * (len(page) in _PAGE_SIZES))
            yield replace(thread(name, "", None, replies), part=part)


def _issue(source: Source, issue: Fields, default_name: str) -> Topic:
    issue.need("title", "body", "comments")
    comments, part = [], None
    if "repository_url" not in issue or isinstance(issue.get("comments"), list):
        comments = issue.each("comments")
    elif total := issue.number("comments"):
        part = Part(source.name, total=total, posts="comments; give the files of them all")
    report = from_markdown(re.sub(_TEMPLATE, "", issue.text("body")), breaks=True)
    opening = _post(issue, "issue", "")._replace(body=report, gone=False)
    name = _issue_name([issue, *comments]) or default_name
    replies = _replies(comments, opening.fields["author"])
    # A report states the problem that the replies take as known, so it can be cited.
    topic = thread(name, issue.text("title"), opening, replies, cite_opening=True)
    return replace(topic, part=part)


def _issue_name(items: list[Fields]) -> str | None:
    urls = (item.text(key) for item in items for key in ("issue_url", "html_url", "url"))
    found = next(filter(None, (re.search(_ISSUE_URL, url) for url in urls)), None)
    return f"{found[1]}#{found[2]}" if found else None


def _replies(comments: list[Fields], asker: str) -> list[Post]:
    posts = []
    for number, comment in enumerate(comments, 1):
        comment.need("body")
        anchor = re.search(r"#issuecomment-(\d+)", _url(comment))
        name = anchor[1] if anchor else comment.name("id") if "id" in comment else f"c{number}"
        posts.append(_post(comment, name, asker))
    return posts


def _post(item: Fields, name: str, asker: str) -> Post:
    user = item.child("user" if "user" in item else "author")
    login = user.text("login")
    standing = item.text("author_association") or item.text("authorAssociation")
    fields = {
        "author": login,
        "date": item.get("created_at") or item.get("createdAt"),
        "url": _url(item),
        "votes": _votes(item),
        "role": role(login and login == asker, standing in _MAINTAINERS),
    }
    bot = user.text("type") == "Bot" or user.flag("is_bot") or is_bot(login)
    body = from_markdown(item.text("body"), breaks=True)
    return Post(name, body, fields, gone=bot or item.flag("isMinimized"))


def _url(item: Fields) -> str:
    return item.text("html_url") or item.text("url")


def _votes(item: Fields) -> int | None:
    """Thumbs up, less thumbs down."""
    if "reactions" in item:
        return item.child("reactions").number("+1") - item.child("reactions").number("-1")
    if "reactionGroups" not in item:
        return None
    groups = item.each("reactionGroups")
    counts = {group.text("content"): group.child("users").number("totalCount") for group in groups}
    return counts.get("THUMBS_UP", 0) - counts.get("THUMBS_DOWN", 0)
