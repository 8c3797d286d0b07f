"""GitHub issues and pull requests, from `gh --json` and from the REST API."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from sumfw import Part, Source, Topic, option
from sumfw.kit import thread
from sumfw_plugins.readers._fields import Fields, first_object, listed
from sumfw_plugins.readers._forums import stem
from sumfw_plugins.readers.github.fields import issue_name
from sumfw_plugins.readers.github.lists import is_listed, listing
from sumfw_plugins.readers.github.threads import REVIEW, REVIEWS, issue_thread, replies_of

_OF_THREADS = ("comments", *REVIEWS, "issue_url", "repository_url", "pull_request_url")
_PAGE_SIZES = (30, 100)  # The REST API's default and largest.


@dataclass(frozen=True)
class GitHub:
    """GitHub issues and pull requests, with comments and reviews, from `gh` or the REST API."""

    as_list: bool = option(
        False, "Read a list of issues as one topic, in a batch or in Python too."
    )

    extensions: ClassVar = (".json",)

    def recognizes(self, source: Source) -> bool:
        first = first_object(source)
        if "text" in first or "sentences" in first:
            return False
        if "total_count" in first and isinstance(first.get("items"), list):
            return "incomplete_results" in first and all("number" in i for i in _items(source))
        replies = any(isinstance(first.get(key), list) for key in ("comments", *REVIEWS))
        from_gh = replies and ("body" in first or "title" in first)
        from_rest = not {"issue_url", "repository_url", "pull_request_url"}.isdisjoint(first)
        return from_gh or from_rest or is_listed(source)

    def read(self, source: Source) -> Iterator[Topic]:
        items = _items(source)
        issues = [item for item in items if not _is_comment(item)]
        threadless = not any(key in item for item in items for key in _OF_THREADS)
        if len(issues) > 1 and (source.single or self.as_list or threadless):
            yield listing(source, issues)
            return
        comments: dict[str, list[Fields]] = {}
        for item in filter(_is_comment, items):
            comments.setdefault(issue_name([item]) or stem(source), []).append(item)
        for number, item in enumerate(issues, 1):
            yield issue_thread(source, item, stem(source) + f":{number}" * (len(issues) > 1))
        for name, page in comments.items():
            replies = replies_of(page, "")
            doubt = f"{len(page)} comments are a full page; use `gh api --paginate` for all"
            held = frozenset(post.id for post in replies if not post.id.startswith(REVIEW))
            part = Part(source.id, held, doubt=doubt * (len(page) in _PAGE_SIZES))
            yield replace(thread(name, "", None, replies), part=part)


def _items(source: Source) -> list[Fields]:
    """The file's objects: also those of `gh api --paginate --slurp`, and of a search."""
    content = source.json()
    pages = content if isinstance(content, list) else [content]
    pages = [p.get("items") if isinstance(p, dict) and "total_count" in p else p for p in pages]
    if all(isinstance(page, list) for page in pages):
        content = [item for page in pages for item in page]
    return listed(content)


def _is_comment(item: Fields) -> bool:
    return ("issue_url" in item or "pull_request_url" in item) and "title" not in item
