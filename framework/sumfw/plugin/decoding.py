"""Which encoding some bytes are in, or what kind of file they are if they are no text."""

from contextlib import suppress

from sumfw.model.errors import InputError

# Programs write these labels on any text. Another was chosen, and holds if the bytes fit it.
_DEFAULT_LABELS = ("ascii", "iso8859-1", "cp1252", "utf")
# A few accents fit many encodings. Windows-1252 is the commonest, the more so under such a label.
_WESTERN_ODDS, _LABELLED_WESTERN_ODDS = 1.5, 3.0
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_UNPACK = "unpack it, and give the file or folder that it holds"
# By a part of the media type; the first that fits is taken.
_NO_TEXT = {
    "image/": "it is an image ({}); turn it into text with an OCR program first",
    "audio/": "it is a recording ({}); give its transcript or captions",
    "video/": "it is a recording ({}); give its transcript or captions",
    "pdf": "it is a PDF; end its name in .pdf",
    "wordprocessingml": "it is a Word document; end its name in .docx",
    "spreadsheetml": "it is an Excel workbook; end its name in .xlsx",
    "opendocument.text": "it is an OpenDocument text; save it as .docx",
    "opendocument.spreadsheet": "it is an OpenDocument spreadsheet; save it as .xlsx or CSV",
    "presentation": "it is a presentation; save it as a PDF",
    "epub": "it is an EPUB book; save it as text",
    "gzip": f"it is compressed with gzip; {_UNPACK}",
    "/zip": f"it is a zip archive; {_UNPACK}",
    "7z": f"it is a 7z archive; {_UNPACK}",
    **dict.fromkeys(("bzip2", "xz", "zstd", "rar", "tar"), f"it is an archive ({{}}); {_UNPACK}"),
}


def is_utf8(data: bytes) -> bool:
    """UTF-16, a tar file and Japanese mail can be valid too, but hold many zeros or a shift."""
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    few_zeros = data.count(0) <= 1 + len(data) // 20 and bytes(64) not in data
    return few_zeros and b"\x1b$" not in data


def encoding_of(data: bytes, declared: str | None = None) -> str:
    """The likeliest encoding. `declared` is a label that came with the bytes, and may be wrong."""
    if is_utf8(data):
        return "utf-8"
    from chardet import EncodingEra, detect_all
    from chardet.registry import lookup_encoding

    label = lookup_encoding(declared or "")
    if label and not label.startswith(_DEFAULT_LABELS):
        with suppress(UnicodeError):
            data.decode(label)
            return label
    guesses = detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data),
        encoding_era=EncodingEra.MODERN_WEB | EncodingEra.LEGACY_ISO,
        exclude_encodings=("utf-16-be", "utf-16-le", "utf-7"),
        prefer_superset=True,
        compat_names=False,
    )
    odds = _LABELLED_WESTERN_ODDS if label in ("iso8859-1", "cp1252") else _WESTERN_ODDS
    best = max(guesses, key=lambda g: g["confidence"] * (odds if g["encoding"] == "cp1252" else 1))
    if best["encoding"] is None:
        raise InputError(_what_it_is(data, best["mime_type"] or ""))
    return best["encoding"]


def _what_it_is(data: bytes, media_type: str) -> str:
    if data.startswith(_OLD_OFFICE):
        return (
            "it is an old Office file (.xls, .doc or .msg), or has a password; "
            "save it as .xlsx, .docx or .eml with no password"
        )
    for sign, message in _NO_TEXT.items():
        if sign in media_type:
            return message.format(media_type.partition("/")[2].removeprefix("x-").upper())
    return "it is binary, and of no type that can be read; save it as text in UTF-8"
