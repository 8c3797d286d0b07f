"""One input file, as a reader sees it."""

import io
import json
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import count, repeat
from pathlib import Path
from typing import IO, Any

from sumfw.model import limits
from sumfw.model.errors import InputError, UsageError
from sumfw.model.topic import Part
from sumfw.plugin.decoding import encoding_of, is_utf8

_SAMPLE, _HEAD = 2**20, 2**13
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


class Source:
    """A file or standard input. sumfw makes it and adds `name` to the errors of its reader.

    Reading it whole is refused past the size limit of a topic; `open` and `lines` stream, and
    have none.

    Attributes:
        name (str): The path as the user gave it.
        id (str): A short name, for notes and for a document made from it.
        suffix (str): Its extension in lower case, with the dot.
        encoding (str | None): The encoding that the user named.
        single (bool): Whether the command takes one topic and none was named. A reader of a list
            of threads may then give the list as one topic, where several would be refused.
        warnings (list[str]): What `warn` was told since the last topic.
        part (Part | None): What `mark_part` was told since the last topic.
    """

    def __init__(
        self, name: str, content: Path | bytes, id: str | None = None, encoding: str | None = None
    ) -> None:
        self.name = name
        self.id = id or Path(name).name
        self.suffix = Path(name).suffix.lower()
        self.encoding = encoding
        self.single = False
        self.warnings: list[str] = []
        self.part: Part | None = None
        self._content = content
        self._taken: set[str] = set()
        try:
            "a".encode(encoding or "utf-8")
        except LookupError:
            raise UsageError(f"unknown encoding {encoding!r}; try utf-8, cp1251 or gbk") from None

    def note(self, message: str) -> str:
        """A message with this file's `id`, for the `warnings` of a `Topic` or a `Document`."""
        return f"{self.id}: {message}"

    def warn(self, message: str) -> None:
        """Add a note to the `warnings` of the next topic that is read from this file."""
        self.warnings.append(self.note(message))

    def mark_part(
        self, held: Iterable[str] = (), total: int = 0, posts: str = "posts", doubt: str = ""
    ) -> None:
        """Give the next topic that is read from this file a `Part` with these values."""
        self.part = Part(self.id, frozenset(held), total, posts, doubt)

    def open(self) -> IO[bytes]:
        """A new binary stream from the start."""
        return (
            self._content.open("rb")
            if isinstance(self._content, Path)
            else io.BytesIO(self._content)
        )

    def data(self) -> bytes:
        """All its bytes. A zip archive, such as docx or xlsx, counts at its unpacked size."""
        with self.open() as stream:
            limits.check_bytes(stream.seek(0, io.SEEK_END), "the file")
            stream.seek(0)
            data = stream.read()
        if data.startswith(b"PK\x03\x04"):
            limits.check_bytes(_unpacked_size(data), "the unpacked file")
        return data

    def text(self) -> str:
        """All its text, with "\\n" for every kind of line break."""
        return self._text.replace("\r\n", "\n").replace("\r", "\n")

    def verbatim(self) -> str:
        """All its text with its own line breaks, so that offsets into it are the file's."""
        return self._text

    def head(self) -> str:
        """Its first few thousand characters, for telling its shape; empty if it is binary."""
        return self._head

    def lines(self) -> Iterator[str]:
        """Its lines, one at a time. After an `InputError` for one, the next can still be read."""
        codec = self.encoding or self._take(encoding_of(self._sample()))
        return map(_checked_line, count(1), self._lines(codec), repeat(codec))

    def decode(self, data: bytes, declared: str | None = None) -> str:
        """Some of its bytes as text, such as one mail's. `declared` is their label, if any."""
        if self.encoding and not is_utf8(data):
            return _decoded(data, self.encoding)
        return _decoded(data, self._take(encoding_of(data, declared)))

    def json(self) -> Any:
        """Its content as JSON, parsed once for all readers."""
        if isinstance(self._json, InputError):
            raise self._json
        return self._json

    @cached_property
    def _text(self) -> str:
        data = self.data()
        return _decoded(data, self.encoding) if self.encoding else self.decode(data)

    @cached_property
    def _head(self) -> str:
        sample = self._sample()
        try:
            codec = self.encoding or encoding_of(sample)
        except InputError:
            return ""
        return sample[:_HEAD].decode(codec, "ignore").removeprefix("\ufeff")

    @cached_property
    def _json(self) -> Any:
        try:
            return json.loads(self.text())
        except json.JSONDecodeError as error:
            return InputError(
                f"line {error.lineno}, column {error.colno}: not valid JSON ({error.msg})"
            )
        except RecursionError:
            return InputError("the JSON is nested too deeply")
        except InputError as error:
            return error
        except ValueError:
            return InputError("the JSON holds a number with too many digits")

    def _lines(self, codec: str) -> Iterator[str]:
        """A line over the limit is cut just past it, and a stray byte becomes a surrogate."""
        with io.TextIOWrapper(self.open(), codec, "surrogateescape") as stream:
            try:
                while line := stream.readline(limits.MAX_BYTES + 1):
                    yield line
                    while line and not line.endswith("\n"):
                        line = stream.readline(_SAMPLE)
            except UnicodeError:
                raise InputError(f"from some line on, {_not_in(codec)}") from None

    def _sample(self) -> bytes:
        """The file's start, cut so that it ends on a whole character."""
        with self.open() as stream:
            return stream.read(_SAMPLE) + stream.readline(limits.MAX_BYTES)

    def _take(self, codec: str) -> str:
        """Only Unicode shows for certain in the bytes, so any other is told to the user, once."""
        if not codec.startswith(("utf", "ascii")) and codec not in self._taken:
            self._taken.add(codec)
            name = codec.replace("cp125", "Windows-125").replace("iso8859", "ISO-8859")
            self.warn(
                f"read as {name}; if letters look wrong, save it as UTF-8 or name its encoding"
            )
        return codec


def _decoded(data: bytes, codec: str) -> str:
    try:
        return data.decode(codec).removeprefix("\ufeff")
    except UnicodeError as error:
        raise InputError(f"it is not in {codec}, or is cut short: {error}") from None


def _not_in(codec: str) -> str:
    return f"it is not in {codec}; save the file as UTF-8, or name its encoding"


def _checked_line(number: int, line: str, codec: str) -> str:
    limits.check_bytes(len(line), f"line {number}")
    if not line.isascii() and _STRAY_BYTE.search(line):
        raise InputError(f"line {number}: {_not_in(codec)}")
    return line.removeprefix("\ufeff")


def _unpacked_size(data: bytes) -> int:
    import zipfile

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(member.file_size for member in archive.infolist())
    except zipfile.BadZipFile:
        raise InputError("the file is damaged: it is not a whole zip archive") from None
