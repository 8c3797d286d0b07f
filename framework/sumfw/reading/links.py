"""What a link leads to, as a file for a reader."""

import codecs
import mimetypes
from email.message import Message
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import urlsplit

from sumfw.model.errors import InputError
from sumfw.plugin import registry
from sumfw.reading import github, web


class Download(NamedTuple):
    """`suffix` is empty where the reader is to be chosen by shape."""

    content: bytes
    suffix: str
    encoding: str | None = None


def download(link: str) -> Download:
    if thread := github.Thread.at(link):
        return Download(thread.fetch(), ".json")
    reply = web.get(link)
    if reply.status != 200:
        raise InputError(f"the server answered {reply.status} {reply.reason}")
    header = Message()
    header["Content-Type"] = reply.headers.get("Content-Type", "")
    return Download(reply.body, _suffix(header.get_content_type(), reply.url), _codec(header))


def _suffix(media_type: str, url: str) -> str:
    """Servers call many things plain text, and then the address says more."""
    by_type = "" if media_type == "text/plain" else mimetypes.guess_extension(media_type) or ""
    known = (by_type, PurePosixPath(urlsplit(url).path).suffix.lower())
    return next((s for s in known if registry.installed().claiming("reader", s)), "")


def _codec(header: Message) -> str | None:
    try:
        name = codecs.lookup(header.get_content_charset() or "").name
    except (LookupError, ValueError):
        return None
    # Browsers read these two as Windows-1252, and sumfw tells that from UTF-8 by itself.
    return None if name in ("iso8859-1", "ascii") else name
