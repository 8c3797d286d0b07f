"""An export that comes as a zip. Only its text is unpacked, a file at a time."""

from collections.abc import Iterable, Iterator

from sumfw import InputError, Source

LARGEST = 64 * 2**20


def names_in(source: Source) -> list[str]:
    """The files of a zip, less the hidden ones; none for anything else."""
    if source.suffix not in ("", ".zip"):
        return []
    with source.open() as stream:
        if stream.read(4) != b"PK\x03\x04":
            return []
        import zipfile

        try:
            names = zipfile.ZipFile(stream).namelist()
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            raise InputError("the file is damaged: it is not a whole zip archive") from None
    return sorted({name for name in names if not name.rpartition("/")[2].startswith(".")})


def members(source: Source, names: Iterable[str]) -> Iterator[Source]:
    """Each is cut just past the limit of a file, for which a `Source` then refuses it."""
    import zipfile

    with source.open() as stream, zipfile.ZipFile(stream) as archive:
        for name in names:
            try:
                with archive.open(name) as member:
                    data = member.read(LARGEST + 1)
            except Exception as error:  # Each method of packing has errors of its own.
                raise InputError(f"{name} cannot be unpacked ({error!s:.100})") from None
            yield Source(name, data, name, source.encoding)
