"""A list of issues as one topic of feedback, with a document for each."""

import re

from sumfw import Document, Part, Source, Topic
from sumfw.kit import counted
from sumfw_plugins.readers._fields import Fields, first_object
from sumfw_plugins.readers._forums import stem
from sumfw_plugins.readers.github.fields import (
    ISSUE_URL,
    date_of,
    issue_name,
    reactions_of,
    report_of,
    state_of,
    url_of,
)
from sumfw_plugins.readers.github.reports import Report, statements

# What `gh issue list --json` can give, less the comments
_GH_FIELDS = frozenset(
    """assignees author blockedBy blocking body closed closedAt closedByPullRequestsReferences
    createdAt id isPinned issueType labels milestone number parent projectCards projectItems
    reactionGroups state stateReason subIssues subIssuesSummary title updatedAt url""".split()
)
_MARKDOWN = re.compile(r"(?m)^(?:```|#{2,3} )")


def is_listed(source: Source) -> bool:
    """Whether rows with the names of `gh`'s fields are issues, and not reviews or articles."""
    first = first_object(source)
    rows = source.json() if "title" in first and first.keys() <= _GH_FIELDS else None
    if not isinstance(rows, list) or len(rows) < 2:
        return False
    return any(isinstance(row, dict) and _is_issue(row) for row in rows)


def _is_issue(row: dict[str, object]) -> bool:
    author, body = row.get("author"), row.get("body")
    return bool(
        (isinstance(row.get("number"), int) and "body" in row)
        or row.get("state") in ("OPEN", "CLOSED")
        or (isinstance(author, dict) and "login" in author)
        or re.search(ISSUE_URL, str(row.get("url")))
        or (isinstance(body, str) and _MARKDOWN.search(body))
    )


def listing(source: Source, items: list[Fields]) -> Topic:
    """A list of issues as feedback. The REST API lists pull requests among them."""
    issues = [item for item in items if "pull_request" not in item] or items
    if pulls := len(items) - len(issues):
        source.warn(f"{counted(pulls, 'pull request')} left out")
    texts = statements([Report(item.text("title"), report_of(item)) for item in issues])
    # An issue that moves while the pages are fetched comes twice.
    rows = dict(zip(_row_names(issues), map(_row, issues, texts), strict=True))
    documents = [Document.from_dict(row, name) for name, row in rows.items()]
    return Topic(stem(source), documents, kind="texts", part=Part(source.id, loose=True))


def _row_names(issues: list[Fields]) -> list[str]:
    """Their numbers, with their repositories if there are several."""
    numbers = (f"#{i.name('number')}" if "number" in i else "" for i in issues)
    names = [issue_name([issue]) or number for issue, number in zip(issues, numbers, strict=True)]
    if len({name.partition("#")[0] for name in names}) == 1:
        names = ["".join(name.partition("#")[1:]) for name in names]
    return [name or f"row {place}" for place, name in enumerate(names, 1)]


def _row(issue: Fields, text: str) -> dict[str, object]:
    state, reactions = state_of(issue), reactions_of(issue) or {}
    fields = {
        "title": issue.text("title"),
        "author": issue.child("user" if "user" in issue else "author").text("login"),
        "date": date_of(issue),
        "url": url_of(issue),
        "votes": reactions.get("+1", 0) - reactions.get("-1", 0),
        "state": state and state.name,
        "reason": state and state.reason,
        "labels": [label.text("name") for label in issue.each("labels")],
        "milestone": issue.child("milestone").text("title"),
    }
    return {"text": text} | {name: value for name, value in fields.items() if value}
