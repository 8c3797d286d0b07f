"""The files of Stack Exchange's API as whole threads: questions, answers and comments."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sumfw import Document, Topic
from sumfw.kit import counted

COMMENTS = "comments"


def by_question(pages: Sequence[Topic]) -> Iterator[Topic]:
    """A comment names only its post, so its thread shows when all the files are read."""
    remarks = [page for page in pages if page.part and page.part.posts == COMMENTS]
    threads: dict[str, list[Topic]] = defaultdict(list)
    for page in pages:
        if page.part and page.part.posts != COMMENTS:
            threads[page.id].append(page)
    homes = {d.id: name for name, own in threads.items() for page in own for d in page.documents}
    homes |= {name: name for name in threads}
    comments: dict[str | None, list[Document]] = defaultdict(list)
    for comment in (d for page in remarks for d in page.documents):
        comments[homes.get(comment.parent or "")].append(comment)
    notes = [note for page in remarks for note in page.warnings]
    if not threads:
        yield replace(remarks[0], documents=_unique(comments[None]), warnings=notes, part=None)
    elif strays := comments[None]:
        notes.append(f"left out {counted(len(strays), 'comment')} on posts that were not given")
    for name, own in threads.items():
        yield _whole(own, comments[name], notes)
        notes = []


def _whole(pages: list[Topic], comments: list[Document], notes: list[str]) -> Topic:
    first, *others = sorted(pages, key=lambda page: -len(page.query or ""))
    posts = _unique([*(d for page in (first, *others) for d in page.documents), *comments])
    askers = {d.author for d in posts if d.role == "asker" and d.author}
    return replace(
        first,
        documents=[replace(d, role="asker") if d.author in askers else d for d in posts],
        state=next((page.state for page in pages if page.state), None),
        warnings=[*(note for page in pages for note in page.warnings), *_gaps(pages), *notes],
        part=None,
    )


def _unique(posts: list[Document]) -> list[Document]:
    return list({post.id: post for post in posts}.values())


def _gaps(pages: list[Topic]) -> list[str]:
    parts = [page.part for page in pages if page.part]
    if not (total := max(part.total for part in parts)):
        return [f"{part.file}: {part.doubt}" for part in parts if part.doubt]
    held = len({post for part in parts for post in part.held})
    files = ", ".join(dict.fromkeys(part.file for part in parts))
    gap = f"{files}: the input holds only {held} of the thread's {total} answers"
    return [gap] if held < total else []
