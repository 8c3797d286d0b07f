"""Keeps users' text from acting as anything but text."""

import json
import re
from collections.abc import Iterator

# Control characters, and the marks that override the direction of what follows.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202d\u202e\ud800-\udfff]")
_RAW_IN_JSON = re.compile("[\x7f-\x9f\u2028\u2029\u202d\u202e\ud800-\udfff]")
_ACTIVE = re.compile(
    r"""
      [\\`*\[\]<>&|~#$@^{}]
    | (?<![^\W_])_ | _(?![^\W_])    # Inside a word, an underscore starts no emphasis.
    | :(?=[^\s\d]) | /(?=/)         # Bare addresses, which many renderers turn into links,
    | (?<=\S)\.(?=[^\s.]*[^\W\d])   # and bare host names.
    | (?<=www)\.
    """,
    re.VERBOSE | re.IGNORECASE,
)
_OPENS_A_BLOCK = re.compile(r"^(?:(?=[-+=:])|\d+(?=[.)](?: |$)))")
# Between a letter and a short ending, a backtick is an apostrophe: "don`t", "we`ll".
_CODE_SPAN = re.compile(
    r"(?!(?<=[^\W_])`[^\W_]{1,2}\b(?!`))(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)", re.DOTALL
)


def printable(text: str) -> str:
    """The text with each control character, but tab and line feed, as one visible character."""
    return _CONTROL.sub(lambda m: chr(0x2400 + ord(m[0])) if m[0] < " " else "\ufffd", text)


def one_line(text: str) -> str:
    """The text as `printable`, with each run of white space as one space."""
    return printable(" ".join(text.split()))


def to_json(value: object, indent: int | None = None) -> str:
    """JSON in readable UTF-8 with a final line break, safe to print on a terminal."""
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    return (
        text if text.isascii() and "\x7f" not in text else _RAW_IN_JSON.sub(_escape, text)
    ) + "\n"


def _escape(match: re.Match[str]) -> str:
    return f"\\u{ord(match[0]):04x}"


def escape_cell(text: str) -> str:
    """Any text as one line that a spreadsheet does not run as a formula."""
    return re.sub(r"^(?=[=+\-@])", "'", one_line(text))


def escape_markdown(text: str, code: bool = False) -> str:
    """Any text as one line that renders as itself, in a paragraph, heading, link or table cell.

    With `code`, what stands in backticks stays inline code.
    """
    pieces = split_code(one_line(text)) if code else [(one_line(text), "")]
    line = "".join(f"{t}{p}{t}" if t else _ACTIVE.sub(r"\\\g<0>", p) for p, t in pieces)
    line = _OPENS_A_BLOCK.sub(r"\g<0>\\", line)
    # A final backslash, even an escaped one, would swallow the bar that ends a cell.
    return line[:-2] + "&#92;" if line.endswith("\\") else line


def split_code(text: str) -> Iterator[tuple[str, str]]:
    """The text in pieces, each with the backticks around it: none, unless it is inline code."""
    place = 0
    for match in _CODE_SPAN.finditer(text):
        yield text[place : match.start()], ""
        yield match[2], match[1]
        place = match.end()
    yield text[place:], ""
