"""A page's markup, made ready for trafilatura."""

import re
from typing import Any

from sumfw import InputError, Source
from sumfw.kit import shifted
from sumfw_plugins.readers._declared import markup_text

# Struck text, and the linked marks of footnotes.
_UNREAD = (
    "self::del or self::s or self::strike or contains(@style, 'line-through') or self::sup"
    "[.//a[contains(@href, '#')] or parent::a[contains(@href, '#') and not(text())]]"
    "[string-length(normalize-space()) < 20]"
)
# lxml reads these characters, and then refuses to move the text that holds them.
_CONTROL = (
    r"(?i)[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"
    r"|&#(?:0*(?:[1-8]|1[124-9]|2\d|3[01]|6553[45])(?!\d)"
    r"|x0*(?:[1-8bcef]|1[\da-f]|fff[ef])(?![\da-f]));?"
)
# trafilatura's parser drops whatever lies over 256 elements deep.
_FLATTENED, _DEEPEST = 100, 250
_BOXES = ("div", "section", "article", "center")
_STYLING = ("span", "font", "b", "i", "u", "em", "strong", "small", "big")
_INLINE = {*_STYLING, *"a br code tt kbd sup sub s del ins mark abbr cite q time img".split()}


def markup_of(source: Source) -> str:
    """The page without struck text and the marks of footnotes, and with its powers as text."""
    from lxml import etree, html

    markup = markup_text(source)
    if "<body" not in markup.lower():
        markup = f"<html><body>{markup}</body></html>"
    # Pages go on after a stray end tag, and browsers show the rest.
    markup = re.sub(r"(?i)</(?:body|html)\s*>", "", markup)
    markup = re.sub(_CONTROL, " ", markup)
    parser = html.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True)
    root = etree.fromstring(markup.encode(errors="replace"), parser)
    if root is None:
        return markup
    _flatten(root)
    if root.xpath("/*" * _DEEPEST) or any("depth" in error.message for error in parser.error_log):
        raise InputError("its elements are nested too deeply to read; save the page as text")
    for element in root.xpath(f"//body/descendant::*[{_UNREAD}]"):
        element.clear(keep_tail=True)
        element.tag = "unwrapped"
    for element in root.xpath("//*[self::sup or self::sub][not(*/* or br or p or img)]"):
        text, up = element.text_content(), element.tag == "sup"
        element.clear(keep_tail=True)
        element.tag, element.text = "unwrapped", shifted(text, up)
    etree.strip_tags(root, "unwrapped")
    return str(etree.tostring(root, encoding="unicode", method="html"))


def _flatten(root: Any) -> None:
    """Unwrap the deep elements that tags left open have made."""
    from lxml import etree

    # trafilatura would run the text of such a box into that of the one inside it.
    for box in root.xpath("//div[div and text()[normalize-space()]]"):
        _wrap_loose_text(box)
    for top in root.xpath("/*" * _FLATTENED):
        for box in list(top.iterdescendants(*_BOXES)):
            _wrap_loose_text(box)
        etree.strip_tags(top, *_BOXES, *_STYLING)


def _wrap_loose_text(box: Any) -> None:
    """Make a paragraph of each stretch of text between the blocks in an element."""
    paragraph = box.makeelement("p")
    paragraph.text, box.text = box.text, None
    for child in list(box):
        if child.tag in _INLINE and next(child.iterdescendants("p", *_BOXES), None) is None:
            paragraph.append(child)
        else:
            if len(paragraph) or (paragraph.text or "").strip():
                child.addprevious(paragraph)
            paragraph = box.makeelement("p")
            paragraph.text, child.tail = child.tail, None
    if len(paragraph) or (paragraph.text or "").strip():
        box.append(paragraph)
