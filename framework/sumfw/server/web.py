"""`sumfw serve`: the three functions over HTTP, and a page that briefs uploaded files."""

import re
import socket
from collections.abc import Callable, Iterable
from importlib.resources import files
from itertools import count
from typing import Annotated, Any, Literal

import uvicorn
from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from pydantic import Base64Bytes, BaseModel, Field

from sumfw.model.errors import SumfwError, UsageError
from sumfw.server import docs
from sumfw.server.arguments import Brief, Keywords, Short, Summarize, about, complaint
from sumfw.server.gate import Access, Gate, failure
from sumfw.server.jobs import Job
from sumfw.server.policy import Policy
from sumfw.server.workers import Workers
from sumfw.version import __version__

_PAGE = {
    "/": ("index.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
}
_PAGE_HEADERS = {
    # The brief's frame inherits this. Its style and script are inline, under a policy of its own.
    "Content-Security-Policy": "default-src 'none'; script-src 'self' 'unsafe-inline'; "
    "style-src 'self' 'unsafe-inline'; img-src data:; connect-src 'self'; frame-src blob:; "
    "base-uri 'none'; form-action 'none'",
    "X-Frame-Options": "DENY",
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


class _Brief(Brief):
    to: Literal["json", "rows", "xlsx", "codes"] = about(
        "`rows` (CSV) and `xlsx` have a row for each text; `codes` is the file of codes.", "json"
    )


class _File(BaseModel):
    name: Short
    content: Base64Bytes


class _Upload(Brief):
    """In JSON, not as a form, whose parser would spool large files to the disk."""

    files: Annotated[list[_File], Field(min_length=1, max_length=1000)]


def _labelled(uploads: Iterable[_File]) -> dict[str, bytes]:
    """By the last part of each name, which picks the reader and is cited. Twins get a number."""
    found: dict[str, bytes] = {}
    for upload in uploads:
        name = re.split(r"[/\\]", upload.name)[-1].strip(". ") or "upload"
        labels = (f"({n}) {name}" if n > 1 else name for n in count(1))
        found[next(label for label in labels if label not in found)] = upload.content
    return found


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

    async def reply(job: Job) -> Response:
        media = _MEDIA[job.to]
        return Response(await workers.run(job), headers=_REPLY_HEADERS, media_type=media)

    @app.post("/v1/summarize")
    async def summarize(arguments: Summarize) -> Response:
        """The sentences that matter most, within a budget, each with its source."""
        return await reply(Job("summarize", dict(arguments)))

    @app.post("/v1/brief")
    async def brief(arguments: _Brief) -> Response:
        """What people praise and complain about, how a thread ended, or what happened when."""
        values = dict(arguments)
        return await reply(Job("brief", values, values.pop("to")))

    @app.post("/v1/keywords")
    async def keywords(arguments: Keywords) -> Response:
        """The terms that stand for the texts."""
        return await reply(Job("keywords", dict(arguments)))

    @app.post("/upload", include_in_schema=False)
    async def upload(arguments: _Upload) -> Response:
        values = dict(arguments)
        uploads = _labelled(values.pop("files"))
        return await reply(Job("brief", values, "html", uploads=uploads))

    @app.get("/docs", include_in_schema=False)
    async def reference() -> Response:
        return Response(docs.page(app.openapi()), headers=_PAGE_HEADERS, media_type="text/html")

    for path, (name, media) in _PAGE.items():
        app.get(path, include_in_schema=False)(_asset(name, media))
    return Gate(app, access, policy, workers)


def _asset(name: str, media: str) -> Callable[[], Response]:
    content = (files(__package__) / "page" / name).read_bytes()
    return lambda: Response(content, headers=_PAGE_HEADERS, media_type=media)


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
