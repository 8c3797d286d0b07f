"""HTML fragments and Markdown as paragraphs of plain text."""

import re
from collections.abc import Mapping

from sumfw.analysis.sentences import fold_spaces
from sumfw.kit import markdown
from sumfw.kit.layout import ATTRIBUTION, PROSE, Piece, reads_as_heading, shifted

_KINDS = {
    "pre": "code",
    "blockquote": "quote",
    "table": "table",
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6", "summary"), "heading"),
    **dict.fromkeys(("aside", "figcaption"), "other"),
}
_BREAKING = {*_KINDS, "p", "div", "li", "ul", "ol", "dl", "dt", "dd", "hr", "tr", "details"}
_BREAKING |= {"section", "article", "figure", "center"}
_UNSEEN = {"script", "style", "template", "svg", "del", "s", "strike"}
_STYLING = {"a", "b", "i", "em", "strong", "u", "ins", "sub", "sup", "span", "small", "kbd", "mark"}
_OTHER = {"code", "tt", "br", "img", "picture", "source", "video", "td", "th", "thead", "tbody"}
_KNOWN = frozenset(_BREAKING | _STYLING | _OTHER | {"del", "s", "strike", "template"})
_UNSEEN_STYLE = r"(?i)line-through|display *: *none"
# Discourse's link previews and image captions.
_UNSEEN_CLASSES = {"onebox", "lightbox-wrapper"}
_BOLD_LINE = r"<p><(strong|b)>([^<]{1,100})</\1>:? *(?:(?=</p>)|(?:<br ?/?>|\n)\s*(?![a-z\s]))"
# GitHub's alerts and Obsidian's callouts, which may have a title.
_ALERT = r"<blockquote>\s*<p>\[![A-Za-z]+\][+-]?(?: [^\n<.!]{1,60}(?:<br />)?\n)?"
_LONGEST_ATTRIBUTION = 300


class _Collector:
    """A target for lxml's parser, which closes what the markup leaves open."""

    def __init__(self) -> None:
        self._pieces: list[Piece] = []
        self._text: list[str] = []
        self._kind = PROSE
        self._depth = 0
        self._opened = 0  # The depth of the element that set the kind.
        self._unseen = 0  # The depth of the element whose content is left out.
        self._code = 0  # The depth of the inline code element.
        self._script = (0, 0)  # The depth of a <sup> or <sub>, and where in `_text` it starts.
        self._links = 0  # How many links are open.
        self._worded = False  # Whether the paragraph has words outside its links.

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._depth += 1
        self._links += tag == "a"
        classes = attributes.get("class", "").split()
        hidden = "style" in attributes and re.search(_UNSEEN_STYLE, attributes["style"])
        if self._unseen or hidden or tag in _UNSEEN or not _UNSEEN_CLASSES.isdisjoint(classes):
            self._unseen = self._unseen or self._depth
        elif tag in _BREAKING:
            self._break()
            if tag in _KINDS and self._kind == PROSE and "alert" not in classes:
                self._kind = "quote" if "quote" in classes else _KINDS[tag]
                self._opened = self._depth
        elif tag == "br":
            self._text.append("\n")
        elif tag in ("td", "th"):
            self._text.append(" | ")
        elif tag in ("sup", "sub") and not self._script[0]:
            self._script = self._depth, len(self._text)
        elif tag == "input" and attributes.get("type") == "checkbox":
            self._text.append("[x] " if "checked" in attributes else "[ ] ")
        elif tag in ("code", "tt") and self._kind != "code" and not self._code:
            self._code = self._depth
            self._text.append("`")

    def end(self, tag: str) -> None:
        if self._unseen:
            self._unseen *= self._unseen != self._depth
        elif self._depth == self._opened:
            self._flush()
            self._kind, self._opened = PROSE, 0
        elif self._depth == self._script[0]:
            start, self._script = self._script[1], (0, 0)
            self._text[start:] = [shifted("".join(self._text[start:]), up=tag == "sup")]
        elif self._depth == self._code:
            self._code = 0
            self._text.append("`")
        elif tag in _BREAKING:
            self._break()
        self._depth -= 1
        self._links -= tag == "a"

    def data(self, text: str) -> None:
        if not self._unseen:
            self._worded = self._worded or (not self._links and any(map(str.isalpha, text)))
            self._text.append(text if self._kind == "code" else text.replace("\n", " "))

    def close(self) -> list[Piece]:
        self._flush()
        return self._pieces

    def _break(self) -> None:
        if self._kind == PROSE:
            self._flush()
        elif self._text and not self._text[-1].endswith("\n"):
            self._text.append("\n")

    def _flush(self) -> None:
        text, self._text, self._script = "".join(self._text), [], (0, 0)
        if self._kind != "code":
            lines = (fold_spaces(line).removeprefix("| ") for line in text.split("\n"))
            text = "\n".join(filter(None, lines))
        if text.strip():
            self._add(text)
        self._worded = False

    def _add(self, text: str) -> None:
        if self._kind == "quote" and self._pieces:
            above = self._pieces[-1].text
            if len(above) < _LONGEST_ATTRIBUTION and re.match(ATTRIBUTION, above):
                self._pieces[-1] = Piece("quote", above)
        # Links alone make a menu or a table of contents.
        menu = self._kind == PROSE and not self._worded and text[-1] not in ".!。"
        self._pieces.append(Piece("other" if menu else self._kind, text))


def from_html(markup: str) -> list[Piece]:
    """The paragraphs of an HTML fragment, such as a post's body."""
    from lxml import etree

    parser = etree.HTMLParser(target=_Collector(), encoding="utf-8", huge_tree=True)
    parser.feed(b"<body>" + re.sub(_BOLD_LINE, _as_heading, markup).encode(errors="replace"))
    pieces: list[Piece] = parser.close()
    return pieces


def _as_heading(line: re.Match[str]) -> str:
    return f"<h6>{line[2]}</h6><p>" if reads_as_heading(line[2]) else line[0]


def from_markdown(text: str, breaks: bool = False) -> list[Piece]:
    """The paragraphs of Markdown. With `breaks`, as on GitHub, line breaks stay and ~ strikes."""
    text = re.sub("(?m)^(#{1,6})\\xa0", r"\1 ", text)  # As Mac keyboards type it after Alt+3.
    markup = markdown.parser(breaks, _KNOWN).render(text)
    # Alerts and footnotes are extensions that the parser would leave in the text.
    pieces = from_html(re.sub(_ALERT, '<blockquote class="alert"><p>', markup))
    notes = set(re.findall(r"(?m)^(\[\^[\w-]+\]):", text))
    return [_without_footnotes(piece, notes) for piece in pieces] if notes else pieces


def _without_footnotes(piece: Piece, notes: set[str]) -> Piece:
    if piece.kind != PROSE:
        return piece
    if piece.text.partition(":")[0] in notes:
        return Piece("other", piece.text)
    return Piece(PROSE, re.sub(r"\[\^[\w-]+\]", lambda m: m[0] * (m[0] not in notes), piece.text))
