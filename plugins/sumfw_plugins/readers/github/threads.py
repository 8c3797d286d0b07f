"""An issue or a pull request with its comments, as a thread."""

import re
from dataclasses import replace

from sumfw import Part, Source, Topic
from sumfw.kit import Post, from_markdown, thread
from sumfw_plugins.readers._bots import is_automated
from sumfw_plugins.readers._fields import Fields
from sumfw_plugins.readers._forums import role
from sumfw_plugins.readers.github.fields import (
    date_of,
    either,
    issue_name,
    reactions_of,
    report_of,
    state_of,
    url_of,
)

REVIEWS = ("reviews", "latestReviews")
REVIEW = "review-"
_MAINTAINERS = ("OWNER", "MEMBER", "COLLABORATOR")


def issue_thread(source: Source, issue: Fields, default_name: str) -> Topic:
    issue.need("title", "body", "comments")
    from_rest = "repository_url" in issue or "issue_url" in issue
    comments, part = [], None
    if not from_rest or isinstance(issue.get("comments"), list):
        comments = _with_reviews(issue)
    elif (total := issue.number("comments") + issue.number("review_comments")) or "head" in issue:
        # A pull request does not count its reviews, so more may follow even with no comments.
        part = Part(source.id, total=total, posts="comments; give the files of them all")
    opening = _post(issue, "issue", "")._replace(body=report_of(issue), gone=False)
    name = issue_name([issue, *comments]) or default_name
    replies = replies_of(comments, opening.fields["author"])
    # A report states the problem that the replies take as known, so it can be cited.
    topic = thread(name, issue.text("title"), opening, replies, cite_opening=True)
    return replace(topic, part=part, state=state_of(issue))


def _with_reviews(issue: Fields) -> list[Fields]:
    """The comments and a pull request's reviews, in order of time where all give one."""
    reviews = next(filter(None, map(issue.each, REVIEWS)), [])
    items = [*issue.each("comments"), *reviews]
    return (
        sorted(items, key=lambda i: str(date_of(i)))
        if reviews and all(map(date_of, items))
        else items
    )


def replies_of(comments: list[Fields], asker: str) -> list[Post]:
    posts = []
    for number, comment in enumerate(comments, 1):
        comment.need("body")
        parent = comment.name("in_reply_to_id") if "in_reply_to_id" in comment else None
        posts.append(_post(comment, _name(comment, number), asker)._replace(parent=parent))
    return posts


def _name(comment: Fields, number: int) -> str:
    if anchor := re.search(r"#issuecomment-(\d+)", url_of(comment)):
        return anchor[1]
    name = comment.name("id") if comment.get("id") else f"c{number}"
    return REVIEW + name if "state" in comment else name


def _post(item: Fields, name: str, asker: str) -> Post:
    user = item.child("user" if "user" in item else "author")
    login = user.text("login")
    standing = either(item, "author_association", "authorAssociation")
    reactions = reactions_of(item)
    fields = {
        "author": login,
        "date": date_of(item),
        "url": url_of(item),
        "votes": None if reactions is None else reactions.get("+1", 0) - reactions.get("-1", 0),
        "role": role(login and login == asker, standing in _MAINTAINERS),
    }
    if reactions:
        fields["reactions"] = reactions
    body = from_markdown(item.text("body"), breaks=True)
    marked = user.text("type") == "Bot" or user.flag("is_bot")
    hidden = item.flag("isMinimized") or item.text("state") == "PENDING"
    automated = is_automated(login, item.text("body"), issue_name([item]) or "")
    return Post(name, body, fields, gone=marked or hidden or automated)
