"""A cell's value, out of the way that shops and spreadsheets write it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime, timedelta

from sumfw import Block
from sumfw.kit import document, fold_spaces, from_html

_MISSING = {"", "-", "–", "—", "na", "n/a", "nan", "nat", "null", "none", "\\n"}
_MISSING |= {"#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!"}
_MAIL_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+\.\w+")
_WORDED_COUNT = re.compile(r"(?i)(one|\d[\d,.]*) (?:people|persons?|users?|votes?|likes?)\b.*")
_THOUSANDS = re.compile(r"(?i)(\d+(?:[.,]\d)?) ?k")
_NO_AUTHOR = {"anonymous", "anonym", "anonyme", "anónimo", "a google user", "unknown"}
_SPREADSHEET_DAY_0 = datetime(1899, 12, 30)
_ENTITY = re.compile(r"&(#\d{1,7}|#[xX][\da-fA-F]{1,6}|[A-Za-z]\w{1,30});")
_BREAK = re.compile(r"(?i)</?br ?/?>|<[hb]r\s[^<>]*>|<hr/?>")
_IMAGE = re.compile(r"(?i)<img\s[^<>=]*=[^<>]*>")
# "The <br> tag is lost", "Typing <img src=x> crashes it", "Pasting <b></b> does nothing".
_SPOKEN_OF = re.compile(
    r"(?<![^\s])(?:<\w+[^<>]*>(?:[^<>]*</\w+>)?(?= (?:tags?|elements?|markup)\b)"
    r"|(?<=\w )(?:<img\s[^<>]*>|<(\w+)></\1>)(?= [a-z]))"
)
_TAGS = "a|b|i|u|s|p|em|strong|span|div|font|ul|ol|li|h[1-6]|blockquote|pre|code|su[bp]|del|strike"
_TAGS += "|table|thead|tbody|t[rdh]|kbd|small"
_CLOSING = re.compile(rf"(?i)</({_TAGS})>")
_OPENING = re.compile(r"<(?:/?([A-Za-z]\w*)(?:\s[^<>=]*=[^<>]*|\s*)/?>)?")


def is_missing(cell: str) -> bool:
    return cell.lower() in _MISSING


def is_mail_address(cell: str) -> bool:
    return "@" in cell and len(cell) < 255 and bool(_MAIL_ADDRESS.fullmatch(cell))


def value(field: str, cell: str) -> str | None:
    """The cell as `Document` takes this field; None for the ways to write a gap."""
    if is_missing(cell):
        return None
    clean = _CLEANERS.get(field)
    return clean(cell) if clean else cell


def label(cell: str) -> str:
    """One spelling for values that look the same: accents and spaces can be stored in two ways."""
    return fold_spaces(unicodedata.normalize("NFC", cell))


def first_alike(labels: Iterable[str]) -> tuple[str, str] | None:
    """Two labels that differ only in letter case, width or a final stop, as slips of typing do."""
    seen: dict[str, str] = {}
    for name in labels:
        other = seen.setdefault(unicodedata.normalize("NFKC", name).casefold().rstrip("."), name)
        if other != name:
            return other, name
    return None


def prose(cell: str) -> tuple[str, Sequence[Block]]:
    """The text and its blocks. A tag is markup only if it is closed: List<String> is text."""
    if "<" not in cell:
        return _unescape(cell), ()
    cell = _IMAGE.sub("", _SPOKEN_OF.sub(lambda tag: tag[0].replace("<", "&lt;"), cell))
    closed = {tag.lower() for tag in _CLOSING.findall(cell)}
    if not closed:
        return _unescape(_BREAK.sub("\n", cell)).strip(), ()
    if closed.isdisjoint(("p", "pre", "li")):
        cell = cell.replace("\n", "<br>")

    def keep_as_text(match: re.Match[str]) -> str:
        markup = (match[1] or "").lower() in closed or _BREAK.fullmatch(match[0])
        return match[0] if markup else "&lt;" + match[0][1:]

    laid_out = document("", from_html(_OPENING.sub(keep_as_text, cell)))
    return laid_out.text, laid_out.blocks


def _unescape(text: str) -> str:
    """Only whole entities are read: `html.unescape` would also change "?a=1&copy=2"."""
    if "&" not in text:
        return text
    from html import entities, unescape

    def read(match: re.Match[str]) -> str:
        return (
            unescape(match[0]) if match[1][0] == "#" else entities.html5.get(match[0][1:], match[0])
        )

    return _ENTITY.sub(read, text)


def _count(cell: str) -> str:
    if thousands := _THOUSANDS.fullmatch(cell):
        return str(round(1000 * float(thousands[1].replace(",", "."))))
    if worded := _WORDED_COUNT.fullmatch(cell):  # "3 people found this helpful"
        return "1" if worded[1].isalpha() else worded[1]
    return cell


def _author(cell: str) -> str | None:
    """An address is no name to cite a person by."""
    return None if cell.lower() in _NO_AUTHOR or is_mail_address(cell) else _unescape(cell)


def _date(cell: str) -> str:
    if cell[:5].isdigit() and re.fullmatch(r"[3-5]\d{4}(?:[.,]\d+)?", cell):  # A count of days.
        seconds = round(float(cell.replace(",", ".")) * 86400)
        return (_SPREADSHEET_DAY_0 + timedelta(seconds=seconds)).isoformat()
    return cell.rpartition(" on ")[2] if cell[0].isalpha() else cell  # "Reviewed in Peru on ..."


def _id(cell: str) -> str:
    """pandas writes a column of whole numbers with gaps as 1.0, 2.0."""
    return cell[:-2] if cell.endswith(".0") and cell[:-2].isdigit() else cell


_CLEANERS: dict[str, Callable[[str], str | None]] = {
    "votes": _count,
    "date": _date,
    "id": _id,
    "parent": _id,
    "title": lambda cell: prose(cell)[0],
    "author": _author,
}
