"""GitHub issues and pull requests, from `gh --json` and from the REST API."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from sumfw import Part, Source, State, Topic
from sumfw.kit import Post, from_markdown, thread
from sumfw_plugins.readers._bots import is_automated
from sumfw_plugins.readers._checklists import without_form
from sumfw_plugins.readers._fields import Fields, first_object, listed
from sumfw_plugins.readers._forums import role, stem

_ISSUE_URL = r"/([^/]+/[^/]+)/(?:issues|pulls?)/(\d+)"
_MAINTAINERS = ("OWNER", "MEMBER", "COLLABORATOR")
_REVIEWS = ("reviews", "latestReviews")
_REVIEW = "review-"
# The REST API's names, and those of `gh`.
_REACTIONS = {"+1": "THUMBS_UP", "-1": "THUMBS_DOWN"} | {
    name: name.upper() for name in ("laugh", "hooray", "confused", "heart", "rocket", "eyes")
}
_PAGE_SIZES = (30, 100)  # The REST API's default and largest.


@dataclass(frozen=True)
class GitHub:
    """GitHub issues and pull requests, with comments and reviews, from `gh` or the REST API."""

    extensions: ClassVar = (".json",)

    def recognizes(self, source: Source) -> bool:
        first = first_object(source)
        if "text" in first or "sentences" in first:
            return False
        replies = any(isinstance(first.get(key), list) for key in ("comments", *_REVIEWS))
        from_gh = replies and ("body" in first or "title" in first)
        return from_gh or not {"issue_url", "repository_url", "pull_request_url"}.isdisjoint(first)

    def read(self, source: Source) -> Iterator[Topic]:
        content = source.json()
        if isinstance(content, list) and all(isinstance(page, list) for page in content):
            content = [item for page in content for item in page]  # gh api --paginate --slurp
        items = listed(content)
        comments: dict[str, list[Fields]] = {}
        for number, item in enumerate(items, 1):
            if ("issue_url" in item or "pull_request_url" in item) and "title" not in item:
                comments.setdefault(_issue_name([item]) or stem(source), []).append(item)
            else:
                yield _issue(source, item, stem(source) + f":{number}" * (len(items) > 1))
        for name, page in comments.items():
            replies = _replies(page, "")
            doubt = f"{len(page)} comments are a full page; use `gh api --paginate` for all"
            held = frozenset(post.id for post in replies if not post.id.startswith(_REVIEW))
            part = Part(source.id, held, doubt=doubt * (len(page) in _PAGE_SIZES))
            yield replace(thread(name, "", None, replies), part=part)


def _issue(source: Source, issue: Fields, default_name: str) -> Topic:
    issue.need("title", "body", "comments")
    from_rest = "repository_url" in issue or "issue_url" in issue
    comments, part = [], None
    if not from_rest or isinstance(issue.get("comments"), list):
        comments = _with_reviews(issue)
    elif (total := issue.number("comments") + issue.number("review_comments")) or "head" in issue:
        # A pull request does not count its reviews, so more may follow even with no comments.
        part = Part(source.id, total=total, posts="comments; give the files of them all")
    report = from_markdown(without_form(issue.text("body")), breaks=True)
    opening = _post(issue, "issue", "")._replace(body=report, gone=False)
    name = _issue_name([issue, *comments]) or default_name
    replies = _replies(comments, opening.fields["author"])
    # A report states the problem that the replies take as known, so it can be cited.
    topic = thread(name, issue.text("title"), opening, replies, cite_opening=True)
    return replace(topic, part=part, state=_state(issue))


def _state(issue: Fields) -> State | None:
    """REST calls a merged pull request closed, and `gh` does not say who closed an issue."""
    name = issue.text("state").lower()
    fixes = [url for fix in issue.each("closedByPullRequestsReferences") if (url := _url(fix))]
    if name == "open":  # One that was reopened still names who closed it.
        return State(name, fixes=fixes)
    merged = _either(issue, "merged_at", "mergedAt") or issue.child("pull_request").text(
        "merged_at"
    )
    if merged or name == "merged":
        by = issue.child("merged_by" if "merged_by" in issue else "mergedBy").text("login")
        return State("merged", None, merged or _either(issue, "closed_at", "closedAt"), by)
    if name != "closed":
        return None
    reason = _either(issue, "state_reason", "stateReason").lower().replace("_", " ")
    date, by = _either(issue, "closed_at", "closedAt"), issue.child("closed_by").text("login")
    return State(name, reason, date, by, fixes)


def _either(item: Fields, rest: str, gh: str) -> str:
    return item.text(rest) or item.text(gh)


def _with_reviews(issue: Fields) -> list[Fields]:
    """The comments and a pull request's reviews, in order of time where all give one."""
    reviews = next(filter(None, map(issue.each, _REVIEWS)), [])
    items = [*issue.each("comments"), *reviews]
    return (
        sorted(items, key=lambda i: str(_date(i))) if reviews and all(map(_date, items)) else items
    )


def _issue_name(items: list[Fields]) -> str | None:
    keys = ("issue_url", "pull_request_url", "html_url", "url")
    urls = (item.text(key) for item in items for key in keys)
    found = next(filter(None, (re.search(_ISSUE_URL, url) for url in urls)), None)
    return f"{found[1]}#{found[2]}" if found else None


def _replies(comments: list[Fields], asker: str) -> list[Post]:
    posts = []
    for number, comment in enumerate(comments, 1):
        comment.need("body")
        parent = comment.name("in_reply_to_id") if "in_reply_to_id" in comment else None
        posts.append(_post(comment, _name(comment, number), asker)._replace(parent=parent))
    return posts


def _name(comment: Fields, number: int) -> str:
    if anchor := re.search(r"#issuecomment-(\d+)", _url(comment)):
        return anchor[1]
    name = comment.name("id") if comment.get("id") else f"c{number}"
    return _REVIEW + name if "state" in comment else name


def _post(item: Fields, name: str, asker: str) -> Post:
    user = item.child("user" if "user" in item else "author")
    login = user.text("login")
    standing = _either(item, "author_association", "authorAssociation")
    reactions = _reactions(item)
    fields = {
        "author": login,
        "date": _date(item),
        "url": _url(item),
        "votes": None if reactions is None else reactions.get("+1", 0) - reactions.get("-1", 0),
        "role": role(login and login == asker, standing in _MAINTAINERS),
    }
    if reactions:
        fields["reactions"] = reactions
    body = from_markdown(item.text("body"), breaks=True)
    marked = user.text("type") == "Bot" or user.flag("is_bot")
    hidden = item.flag("isMinimized") or item.text("state") == "PENDING"
    automated = is_automated(login, item.text("body"), _issue_name([item]) or "")
    return Post(name, body, fields, gone=marked or hidden or automated)


def _date(item: Fields) -> object:
    keys = ("created_at", "createdAt", "submitted_at", "submittedAt")
    return next(filter(None, map(item.get, keys)), None)


def _url(item: Fields) -> str:
    return item.text("html_url") or item.text("url")


def _reactions(item: Fields) -> dict[str, int] | None:
    """The counts that are not zero; None if the file does not have reactions."""
    if "reactions" in item:
        counts = {name: item.child("reactions").number(name) for name in _REACTIONS}
    elif "reactionGroups" in item:
        groups = item.each("reactionGroups")
        given = {g.text("content"): g.child("users").number("totalCount") for g in groups}
        counts = {name: given.get(content, 0) for name, content in _REACTIONS.items()}
    else:
        return None
    return {name: count for name, count in counts.items() if count}
