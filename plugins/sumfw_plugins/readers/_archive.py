"""What Word and Excel files share."""

from collections.abc import Iterator
from contextlib import contextmanager

from sumfw import InputError, Source

_ZIP = b"PK\x03\x04"
# Office wraps a file with a password in its older container.
_COMPOUND = b"\xd0\xcf\x11\xe0"


def holds(source: Source, member: str) -> bool:
    """Whether a file with no extension, such as standard input, is a zip with this member."""
    if source.suffix:
        return False
    with source.open() as stream:
        return stream.read(4) == _ZIP and member.encode() in source.data()


@contextmanager
def unpacking(source: Source, kind: str) -> Iterator[bytes]:
    """The file's bytes. The libraries raise errors of many types for a damaged file."""
    data = source.data()
    if data.startswith(_COMPOUND):
        raise InputError(f"it has a password or an old format; save it as {kind} with no password")
    if not data.startswith(_ZIP):
        raise InputError(f"it is not a {kind} file, though it is named like one", option="reader")
    try:
        yield data
    except (InputError, MemoryError):
        raise
    except Exception as error:
        raise InputError(f"it is damaged, or not a {kind} file ({error!s:.100})") from None
