"""Fetching a link, within limits of time and size."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from sumfw.model import limits
from sumfw.model.errors import InputError
from sumfw.version import __version__

SECONDS, _REDIRECTS, _CHUNK = 30, 10, 2**16


class Reply(NamedTuple):
    """`url` is the address after any redirects, and `next` that of the next page."""

    url: str
    status: int
    reason: str
    headers: Mapping[str, str]
    body: bytes
    next: str | None


def is_link(name: str) -> bool:
    return bool(re.match("https?://", name, re.IGNORECASE))


def shown(link: str) -> str:
    """The link without any user name and password."""
    return re.sub(r"^(\w+://)[^/?#]*@", r"\1", link)


def get(link: str, headers: Mapping[str, str] | None = None, token: str | None = None) -> Reply:
    """A reply of any status. `token` is not passed on in a redirect to another host."""
    import threading
    from concurrent.futures import Future

    outcome: Future[Reply] = Future()

    def work() -> None:
        try:
            outcome.set_result(_get(link, headers or {}, token))
        except Exception as error:
            outcome.set_exception(error)

    # A socket's own timeout starts again at every byte, so a slow server could hold it for ever.
    threading.Thread(target=work, daemon=True).start()
    try:
        return outcome.result(SECONDS)
    except TimeoutError:
        raise InputError(f"there was no whole reply within {SECONDS} seconds") from None


def _get(link: str, headers: Mapping[str, str], token: str | None) -> Reply:
    import requests

    def authorize(request: Any) -> Any:
        request.headers["Authorization"] = f"Bearer {token}"
        return request

    def skip_body(response: Any, **_: object) -> None:
        if response.is_redirect:  # Its body would be read whole, with no limit.
            response.close()

    try:
        with requests.Session() as session:
            session.max_redirects = _REDIRECTS
            response = session.get(
                link,
                headers={"User-Agent": f"sumfw/{__version__}", **headers},
                auth=authorize if token else None,
                hooks={"response": skip_body},
                timeout=SECONDS,
                stream=True,
            )
            following = response.links.get("next", {}).get("url")
            known = response.url, response.status_code, response.reason, response.headers
            return Reply(*known, _body(response), following)
    except InputError:
        raise
    except requests.Timeout:
        raise TimeoutError from None
    except requests.TooManyRedirects:
        raise InputError(f"it redirects more than {_REDIRECTS} times") from None
    except requests.exceptions.SSLError:
        raise InputError(
            "the connection is not secure: its certificate cannot be verified"
        ) from None
    except requests.ConnectionError:
        raise InputError(f"{urlsplit(link).hostname} cannot be reached, or hung up") from None
    except (requests.RequestException, ValueError) as error:
        raise InputError(f"it cannot be fetched ({type(error).__name__})") from None


def _body(response: Any) -> bytes:
    """Counted as it arrives and after it is unpacked, since a server may say any length."""
    if (length := response.headers.get("Content-Length", "")).isdecimal():
        limits.check_bytes(int(length[:20]), "the reply")
    body = bytearray()
    for chunk in response.iter_content(_CHUNK):
        body += chunk
        limits.check_bytes(len(body), "the reply")
    return bytes(body)
