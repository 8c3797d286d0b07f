"""`sumfw serve`: the three functions over HTTP, and the workbench."""

import re
import socket
from collections.abc import Awaitable, Callable, Iterable
from itertools import count
from typing import Annotated, Any, Literal

import uvicorn
from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from pydantic import Base64Bytes, BaseModel, Field

from sumfw.model.errors import SumfwError, UsageError
from sumfw.server import pages
from sumfw.server.arguments import Brief as AnyBrief
from sumfw.server.arguments import Keywords, Options, Shallow, Short, Summarize, about, complaint
from sumfw.server.gate import Access, Gate, failure
from sumfw.server.jobs import Job
from sumfw.server.overview import Overview
from sumfw.server.policy import MOST_UPLOADS, Policy
from sumfw.server.streaming import Progressing
from sumfw.server.uploads import Uploads
from sumfw.server.worker import Work
from sumfw.server.workers import Workers
from sumfw.version import __version__

_PAGE_HEADERS = {
    # The brief's frame inherits this. Its style and script are inline, under a policy of its own.
    "Content-Security-Policy": "default-src 'none'; script-src 'self' 'unsafe-inline'; "
    "style-src 'self' 'unsafe-inline'; img-src data:; connect-src 'self'; frame-src blob:; "
    "base-uri 'none'; form-action 'none'",
    "X-Frame-Options": "DENY",
    "Cache-Control": "no-cache",
}
_REPLY_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_MEDIA = {
    "json": "application/json",
    "html": "text/html",
    "rows": "text/csv",
    "codes": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_SHUTDOWN_SECONDS = 3


_OF_UPLOADS = "Files in any format that sumfw reads, as `name` and `content` in base64."
_OF_PROGRESS = (
    "Reply in lines of JSON: `task`, `done` and `total` as the work goes on, then `results`, "
    "`file` in base64, or `detail` and `status`. Such work may take longer."
)


class File(BaseModel):
    """In JSON, not as a form, whose parser would spool large files to the disk."""

    name: Short
    content: Base64Bytes


class Brief(AnyBrief):
    uploads: Annotated[list[File], Field(max_length=MOST_UPLOADS)] = about(_OF_UPLOADS, [])
    column: str | None = about("The one to brief among a survey's questions. Default: each.")
    members: bool = about("With `by`, also list the ids in each segment.", False)
    to: Literal["json", "html", "rows", "xlsx", "codes"] = about(
        "`rows` (CSV) and `xlsx` have a row for each text; `codes` is the file of codes.", "json"
    )
    progress: bool = about(_OF_PROGRESS, False)


class Read(Shallow):
    uploads: list[File] = Field(min_length=1, max_length=MOST_UPLOADS, description=_OF_UPLOADS)
    options: Options | None = about('Options of readers, such as {"table.sheet": "Answers"}.')
    kind: Short | None = about("As for a brief.")
    column: str | None = about("The question of any file of codes or rows that names none.")
    progress: bool = about(_OF_PROGRESS, False)


def _labelled(uploads: Iterable[File]) -> Uploads:
    """By the last part of each name, which picks the reader and is cited. Twins get a number."""
    found: dict[str, bytes] = {}
    for upload in uploads:
        name = re.split(r"[/\\]", upload.name)[-1].strip(". ") or "upload"
        labels = (f"({n}) {name}" if n > 1 else name for n in count(1))
        found[next(label for label in labels if label not in found)] = upload.content
    return Uploads(found)


def application(access: Access, policy: Policy) -> Gate:
    workers = Workers(policy)
    app = FastAPI(
        title="sumfw",
        version=__version__,
        # FastAPI's own pages load their scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        # The gate checks the token. This only puts it into the schema.
        dependencies=[Depends(HTTPBearer(auto_error=False))] if access.token else [],
        exception_handlers={SumfwError: _failed, RequestValidationError: _malformed},
    )

    async def reply(work: Work, to: str = "json", progress: bool = False) -> Response:
        if progress:
            return Progressing(workers, work, to == "json", _REPLY_HEADERS)
        return Response(await workers.run(work), headers=_REPLY_HEADERS, media_type=_MEDIA[to])

    @app.post("/v1/summarize")
    async def summarize(arguments: Summarize) -> Response:
        """The sentences that matter most, within a budget, each with its source."""
        return await reply(Job("summarize", dict(arguments)))

    @app.post("/v1/brief")
    async def brief(arguments: Brief) -> Response:
        """What people praise and complain about, how a thread ended, or what happened when."""
        values = dict(arguments)
        to, progress, uploads = map(values.pop, ("to", "progress", "uploads"))
        return await reply(Job("brief", values, to, uploads=_labelled(uploads)), to, progress)

    @app.post("/v1/keywords")
    async def keywords(arguments: Keywords) -> Response:
        """The terms that stand for the texts."""
        return await reply(Job("keywords", dict(arguments)))

    @app.post("/v1/read")
    async def read(arguments: Read) -> Response:
        """How files are read: a table's first rows and columns, and each question's texts."""
        values = dict(arguments)
        progress, uploads = map(values.pop, ("progress", "uploads"))
        return await reply(Overview(values, _labelled(uploads)), progress=progress)

    reference = pages.Asset(pages.reference(app.openapi()), "text/html")
    for path, asset in (pages.assets(policy) | {"/docs": reference}).items():
        app.get(path, include_in_schema=False)(_serving(asset))
    return Gate(app, access, policy, workers)


def _serving(asset: pages.Asset) -> Callable[[], Awaitable[Response]]:
    async def route() -> Response:
        return Response(asset.content, headers=_PAGE_HEADERS, media_type=asset.media)

    return route


async def _failed(request: Request, error: Any) -> Response:
    return failure(error)


async def _malformed(request: Request, error: Any) -> Response:
    if isinstance(error.body, bytes):
        return failure(UsageError("send JSON, with `Content-Type: application/json`"))
    return failure(UsageError(complaint(error.errors())))


def serve(access: Access, port: int, policy: Policy, ready: Callable[[str], None]) -> None:
    """Until it is interrupted. `ready` is told the address once the port is open."""
    config = uvicorn.Config(
        application(access, policy),
        lifespan="off",
        ws="none",
        log_level="warning",
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    six = ":" in access.host
    family = socket.AF_INET6 if six else socket.AF_INET
    with socket.create_server((access.host, port), family=family) as listener:
        # asyncio does this only for its own sockets. A reply's body would wait for 40 ms.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        ready(f"http://{f'[{access.host}]' if six else access.host}:{listener.getsockname()[1]}")
        uvicorn.Server(config).run([listener])
