"""What an HTTP request must pass before it is parsed: who sent it, and how much."""

import ipaddress
import re
import secrets
from dataclasses import dataclass, field

import anyio
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sumfw.model.errors import SumfwError, UsageError
from sumfw.server.policy import MIN_TOKEN_LENGTH, Policy, Refusal, record_of, status_of
from sumfw.server.workers import Workers

STOPPING = Refusal("the server is stopping", 503)
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([^:/@]+))(?::\d{1,5})?")
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}


@dataclass(frozen=True)
class Access:
    """Where the server listens, the other `names` that it answers to, and what lets a client in."""

    host: str
    names: tuple[str, ...] = ()
    token: str | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        if self.token is None:
            if outside := [name for name in (self.host, *self.names) if not _is_loopback(name)]:
                raise UsageError(
                    f"serving as {outside[0]!r} lets other machines in, so it needs a token: "
                    "set SUMFW_TOKEN"
                )
        elif not re.fullmatch(rf"[!-~]{{{MIN_TOKEN_LENGTH},}}", self.token):
            raise UsageError(
                f"the token needs {MIN_TOKEN_LENGTH} or more characters of ASCII, and no spaces"
            )

    def check_sender(self, headers: Headers) -> None:
        """Another site's page can send a browser here, by this address or by a name of its own."""
        host = headers.get("host", "").lower()
        match = _HOST.fullmatch(host)
        known = {name.lower() for name in (*_LOOPBACK, self.host, *self.names)}
        if not match or (match[1] or match[2]) not in known:
            raise Refusal(f"this server does not answer to the name {host!r:.80} (--name)")
        origin = headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            raise Refusal("this server takes no requests from the pages of another origin")

    def check_token(self, headers: Headers) -> None:
        scheme, _, given = headers.get("authorization", "").partition(" ")
        if self.token and not (
            scheme.lower() == "bearer"
            and secrets.compare_digest(given.encode(), self.token.encode())
        ):
            raise Refusal("this server needs its token, as `Authorization: Bearer TOKEN`", 401)


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def failure(error: Exception) -> JSONResponse:
    status = status_of(error)
    return JSONResponse(record_of(error), status, _HEADERS.get(status))


@dataclass(frozen=True)
class Gate:
    """ASGI middleware. What GET gives holds nothing of any client's, so it needs no token."""

    app: ASGIApp
    access: Access
    policy: Policy
    workers: Workers

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            self.access.check_sender(request.headers)
            if request.method in ("GET", "HEAD"):
                return await self.app(scope, receive, send)
            self.access.check_token(request.headers)
            with self.workers.admitting():
                await self.app(scope, _replayed(await self._body(request), receive), send)
        except SumfwError as error:
            await failure(error)(scope, receive, send)
        except anyio.get_cancelled_exc_class():  # By uvicorn, which would log a traceback for it.
            await failure(STOPPING)(scope, receive, send)
        except ClientDisconnect:
            pass

    async def _body(self, request: Request) -> bytes:
        self.policy.check_size(int(request.headers.get("content-length", 0)))
        body = bytearray()
        with anyio.move_on_after(self.policy.seconds):
            async for chunk in request.stream():
                body += chunk
                self.policy.check_size(len(body))
            return bytes(body)
        raise Refusal(f"the request took over {self.policy.seconds:g} s to arrive", 408)


def _replayed(body: bytes, receive: Receive) -> Receive:
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
