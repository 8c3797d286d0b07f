"""A saved web page."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any, ClassVar

from sumfw import Document, InputError, Source
from sumfw.kit import PROSE, Piece, document, from_html
from sumfw_plugins.readers._bibliography import without_bibliography
from sumfw_plugins.readers._typography import LONGEST_CELL
from sumfw_plugins.readers.html.page import markup_of

_OPENING = r"(?is)\s*(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)*+<(?:!doctype html|html|head|body)\b"
# The extensive search takes any year on the page, such as a copyright line's.
_DATE_SEARCH: dict[str, Any] = {"extensive_search": False, "original_date": True}
_COOKIE_NOTICE = (
    "//div[contains(concat(@id, @class), 'cookie') or contains(concat(@id, @class), 'consent')]"
    "[string-length(normalize-space()) < 600 and not(.//h1)]"
)
# Tables that lay out the page, or frame some of its text.
_LAYOUT = (
    f".//table[.//cell[string-length(normalize-space()) > {LONGEST_CELL}]"
    " or (not(row/cell[normalize-space()][2]) and contains(., '.') and count(row) < 3)]"
)
# trafilatura's names for the elements that it keeps.
_TAGS = {
    "head": "h2",
    "list": "ul",
    "item": "li",
    "quote": "blockquote",
    "row": "tr",
    "cell": "td",
    "lb": "br",
    "body": "div",
}


@dataclass(frozen=True)
class Html:
    """A saved web page: its article, without menus, footers and readers' comments."""

    extensions: ClassVar = (".html", ".htm", ".xhtml")

    def recognizes(self, source: Source) -> bool:
        return bool(re.match(_OPENING, source.head()))

    def read(self, source: Source) -> Iterator[Document]:
        markup = markup_of(source)
        page = _extract(markup)
        if page is not None and len(page.body) == 1:
            # Where it finds little, trafilatura runs all of a page's text into one paragraph.
            page = _extract(markup, least=1) or page
        if page is None:
            raise InputError("the page holds no article; if scripts build it, save it as complete")
        known = {name: getattr(page, name) for name in ("title", "author", "date", "url")}
        # trafilatura can drop the heading of a bibliography and keep its entries.
        whole = from_html(markup)
        listed = {a: b for a, b in zip(whole, without_bibliography(whole), strict=True) if a != b}
        pieces = [listed.get(piece, piece) for piece in from_html(_as_html(page.body))]
        yield document(source.id, without_bibliography(_with_headings(pieces, whole)), **known)


def _with_headings(article: list[Piece], page: list[Piece]) -> list[Piece]:
    """trafilatura drops the headings where it cannot tell which element holds the article."""
    if sum(piece.kind == "heading" for piece in article) > 1:
        return article
    above: dict[str, list[Piece]] = {}
    waiting: list[Piece] = []
    kept = {piece.text for piece in article}
    for before, piece in pairwise([Piece(PROSE, ""), *page]):
        if piece.kind == "heading":
            waiting = waiting if before.kind == "heading" else []
            waiting.append(piece)
        elif piece.text in kept:
            above.setdefault(piece.text, waiting)
            waiting = []
        elif piece.kind == "other":  # They stood above a menu.
            waiting = []
    headings = {heading.text for found in above.values() for heading in found}
    # A heading that was kept as a paragraph would stand twice.
    rest = (piece for piece in article if piece.text not in headings)
    return [part for piece in rest for part in (*above.pop(piece.text, ()), piece)]


@cache
def _hush_downloader() -> None:
    """trafilatura imports a downloader, unused here, that warns when it cannot use proxies.

    The filter stays: `catch_warnings` would swap the filters of every thread.
    """
    warnings.filterwarnings("ignore", "SOCKS support in urllib3")


def _extract(markup: str, least: int | None = None) -> Any:
    """The article. With `least`, one of that many characters counts as found."""
    _hush_downloader()
    from trafilatura import bare_extraction
    from trafilatura.settings import Extractor

    options = Extractor(
        output_format="python",
        with_metadata=True,
        comments=False,
        formatting=True,
        date_params=_DATE_SEARCH,
    )
    options.min_extracted_size = least or options.min_extracted_size
    return bare_extraction(markup, options=options, prune_xpath=_COOKIE_NOTICE)


def _as_html(article: Any) -> str:
    from lxml import etree

    for table in article.xpath(_LAYOUT):
        for element in table.xpath(". | row | row/cell"):
            element.tag = "div"
    for element in article.iter():
        parent = element.getparent()
        if element.tag == "code" and parent.tag == "quote" and len(parent) == 1:
            parent.tag = "div"
        if element.get("rend") == "pre" or _is_listing(element, article):
            element.tag = "pre"
        elif element.get("rend") == "#t":
            element.tag = "code"
        elif element.get("rend") == "#b":
            element.tag = "b"
            element.attrib.clear()
        element.tag = _TAGS.get(element.tag, element.tag)
    return str(etree.tostring(article, encoding="unicode", method="html"))


def _is_listing(element: Any, article: Any) -> bool:
    """trafilatura has one name for inline code and for blocks."""
    if element.tag != "code":
        return False
    goes_on = re.match(r"\s*[a-z,.;)]", element.tail or "")  # The page's source wraps inside it.
    return element.getparent() is article or ("\n" in "".join(element.itertext()) and not goes_on)
