"""One input file, as a reader sees it."""

import io
import json
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import IO, Any

from sumfw.model import limits
from sumfw.model.errors import InputError, UsageError
from sumfw.model.topic import Part

_SAMPLE, _HEAD = 2**20, 2**13
_BINARY = re.compile("[\x00-\x06]")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
# Characters of UTF-8 that text in Windows-1252 hardly forms by chance, as "ß…" does.
_UTF8_SIGN = re.compile(
    rb"[\xc2\xc3][\x80-\xbf]|[\xe0-\xf4][\x80-\xbf]{2}|(?:[\xc4-\xdf][\x80-\xbf]){2}"
)
_NOT_TEXT = (
    "it is binary, or not in UTF-8, UTF-16 or Windows-1252 (name another encoding with --encoding)"
)


class Source:
    """A file or standard input. sumfw makes it and adds `name` to the errors of its reader.

    Reading it whole is refused past the size limit of a topic; `open` and `lines` stream, and
    have none.

    Attributes:
        name (str): The path as the user gave it.
        id (str): A short name, for notes and for a document made from it.
        suffix (str): Its extension in lower case, with the dot.
        encoding (str | None): The encoding that the user named.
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
        self.warnings: list[str] = []
        self.part: Part | None = None
        self._content = content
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
        return map(_checked_line, count(1), self._lines(self._codec(self._sample())))

    def json(self) -> Any:
        """Its content as JSON, parsed once for all readers."""
        if isinstance(self._json, InputError):
            raise self._json
        return self._json

    @cached_property
    def _text(self) -> str:
        data = self.data()
        try:
            text = io.TextIOWrapper(io.BytesIO(data), self._codec(data), newline="").read()
        except UnicodeError as error:
            raise InputError(f"it is not in {self.encoding}: {error}") from None
        if _BINARY.search(text):
            raise InputError(_NOT_TEXT)
        return text.removeprefix("\ufeff")

    @cached_property
    def _head(self) -> str:
        sample = self._sample()
        try:
            return sample[:_HEAD].decode(self._codec(sample), "ignore").removeprefix("\ufeff")
        except InputError:
            return ""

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
                raise InputError(f"from some line on, {_NOT_TEXT}") from None

    def _sample(self) -> bytes:
        """The file's start, cut so that it ends on a whole character."""
        with self.open() as stream:
            sample = stream.read(_SAMPLE) + stream.readline(limits.MAX_BYTES)
            return sample + stream.read(len(sample) % 2 * (b"\x00" in sample))

    def _codec(self, data: bytes) -> str:
        if self.encoding:
            return self.encoding
        from charset_normalizer import from_bytes

        matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"])
        # Nearly any bytes are valid Windows-1252, and `best()` can rank it above true UTF-8.
        match = min(matches, key=lambda found: found.encoding == "cp1252", default=None)
        if match is None or match.encoding == "cp1252":
            _check_unmixed(data)
        if match is None:
            raise InputError(_NOT_TEXT)
        return match.encoding


def _check_unmixed(data: bytes) -> None:
    """Refuse text with lines in UTF-8 and lines that are not: either reading garbles some."""
    if b"\x00" in data or not _UTF8_SIGN.search(data):
        return
    first: dict[bool, int] = {}
    for number, line in enumerate(data.splitlines(), 1):
        valid = not _STRAY_BYTE.search(line.decode(errors="surrogateescape"))
        if not valid or _UTF8_SIGN.search(line):
            first.setdefault(valid, number)
        if len(first) == 2:
            raise InputError(
                f"it mixes encodings: line {first[True]} is in UTF-8 and line {first[False]} is "
                "not; save it in one, or name the one to use with --encoding"
            )


def _checked_line(number: int, line: str) -> str:
    limits.check_bytes(len(line), f"line {number}")
    if not line.isascii() and _STRAY_BYTE.search(line):
        raise InputError(f"line {number}: {_NOT_TEXT}")
    return line.removeprefix("\ufeff")


def _unpacked_size(data: bytes) -> int:
    import zipfile

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(member.file_size for member in archive.infolist())
    except zipfile.BadZipFile:
        raise InputError("the file is damaged: it is not a whole zip archive") from None
