"""A parser of CommonMark, with rules for what forums and site generators add to it."""

import re
from functools import cache
from html import escape
from typing import Any

_DEEPEST = 60  # The parser recurses, and drops what lies below its own limit.
_LONGEST_ENCLOSURE = 500  # In lines.
_NESTING = re.compile(r"(?:>\s*|[-*+]\s+|\d{1,9}[.)]\s+)*+")
# MkDocs: an admonition or a tab, whose body is indented.
_ADMONITION = re.compile(
    r'(?:(?:!!!|\?\?\?\+?) ?[\w-]+(?: inline(?: end)?)?|===\+?(?= "))(?: ".*")?'
)
_MARKER = re.compile(
    r"""
      :::+ (?: \s* [\w{] .* )?                                  # Docusaurus, MyST, Pandoc
    | \{%.*%\} | \{\{[<%].*[>%]\}\} | \{:.*\}                   # Liquid, Hugo, kramdown
    | \[\[?_?(?i:toc)_?\]?\]
    | import\ .+\ from\ ['"][^'"]+['"];?                        # MDX
    """,
    re.VERBOSE,
)
# How a stretch of lines opens, how it closes, and the element that it becomes.
_ENCLOSURES = [
    (re.compile(opening), re.compile(closing), tag)
    for opening, closing, tag in (
        (r"\$\$", r"\$\$", "aside"),
        (r"\\begin\{[a-z]+\*?\}", r"\\end\{[a-z]+\*?\}", "aside"),
        (r"\{%-? *comment *-?%\}", r"\{%-? *endcomment *-?%\}", "template"),
        (r"\{%-? *highlight [^%]*%\}", r"\{%-? *endhighlight *-?%\}", "pre"),
        (r"\{\{< *highlight [^>]*>\}\}", r"\{\{< */ *highlight *>\}\}", "pre"),
    )
]
# A bracket that closes, with at most three levels of others in it.
_LABEL = re.compile("!?" + r"\[(?:[^\[\]\\]|\\.|" * 3 + r"\[[^\[\]]*+\]" + r")*+\]" * 3, re.DOTALL)
# Whole words only, so that "1~2", "~5 to ~9" and "~/a:~/b" stay.
_STRUCK_ONCE = re.compile(r"(?<![\w~])~(?![\s~/])(?:`[^`]*+`|\\.|[^~`\\])++(?<!\s)~(?![\w~/])")


@cache
def parser(breaks: bool, tags: frozenset[str]) -> Any:
    """With `breaks` it is GitHub's: line breaks are kept, and ~ strikes. Only `tags` are HTML."""
    from markdown_it import MarkdownIt

    def raw_html(_renderer: object, tokens: Any, index: int, *_: object) -> str:
        return _raw_html(tokens[index], tags)

    made = MarkdownIt("commonmark", {"maxNesting": 100, "breaks": breaks})
    made.enable(["table", "strikethrough"])
    made.add_render_rule("html_inline", raw_html)
    made.add_render_rule("html_block", raw_html)
    made.block.ruler.before("table", "too_deep", _too_deep)
    for rule in (_enclosure, _admonition, _marker):
        ends = ["paragraph", "reference", "blockquote"]
        made.block.ruler.before("fence", rule.__name__, rule, {"alt": ends})
    made.inline.ruler.before("link", "stray_bracket", _stray_bracket)
    if breaks:
        made.inline.ruler.before("strikethrough", "struck_once", _struck_once)
    return made


def _raw_html(token: Any, tags: frozenset[str]) -> str:
    """Markdown's own HTML. What only looks like a tag, as in List<String>, stays text."""
    if token.block and re.match(r"\s*<(?:script|style)\b", token.content, re.IGNORECASE):
        return ""
    return re.sub(
        r"<(/?([A-Za-z][\w-]*))",
        lambda tag: tag[0] if tag[2].lower() in tags else f"&lt;{tag[1]}",
        token.content,
    )


def _line(state: Any, number: int) -> str:
    return str(state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]])


def _too_deep(state: Any, line: int, _end: int, _silent: bool) -> bool:
    """Below the deepest list or quote, each line is a paragraph."""
    if state.level < _DEEPEST:
        return False
    state.push("line_open", "p", 1)
    words = state.push("inline", "", 0)
    words.content, words.children = _NESTING.sub("", _line(state, line), count=1), []
    state.push("line_close", "p", -1)
    state.line = line + 1
    return True


def _marker(state: Any, line: int, _end: int, silent: bool) -> bool:
    text = _line(state, line).rstrip()
    # Words between two tags of a template are the author's.
    if not _MARKER.fullmatch(text) or re.search(r"[%>}]\}[^{}]*?\w[^{}]*+\{", text[:500]):
        return False
    if not silent:
        state.line = line + 1
    return True


def _admonition(state: Any, line: int, end: int, silent: bool) -> bool:
    if not _ADMONITION.fullmatch(_line(state, line).rstrip()):
        return False
    if not silent:
        indent, state.line = state.blkIndent, line + 1
        state.blkIndent = state.sCount[line] + 4
        state.level += 1
        state.md.block.tokenize(state, line + 1, end)
        state.level -= 1
        state.blkIndent = indent
    return True


def _enclosure(state: Any, line: int, end: int, silent: bool) -> bool:
    """A formula, or a template's listing or comment."""
    first = _line(state, line)
    for opening, closing, tag in _ENCLOSURES:
        if not (opened := opening.match(first)):
            continue
        for last in range(line, min(end, line + _LONGEST_ENCLOSURE)):
            text = _line(state, last).rstrip()
            if closed := closing.search(text, opened.end() if last == line else 0):
                if any(map(str.isalpha, text[closed.end() :])):
                    return False
                if not silent:
                    whole = state.getLines(line, last + 1, state.sCount[line], False)
                    inside = closing.split(whole.lstrip()[opened.end() :])[0]
                    state.push("html_block", "", 0).content = f"<{tag}>{escape(inside)}</{tag}>"
                    state.line = last + 1
                return True
            if last > line and opening.match(text):
                return False
    return False


def _stray_bracket(state: Any, silent: bool) -> bool:
    """Brackets that open no link, for each of which the parser would search a hundred levels."""
    start = state.pos
    while state.src.startswith(("[", "!["), state.pos, state.posMax) and not _LABEL.match(
        state.src, state.pos, state.posMax
    ):
        state.pos += 1
    if not silent and state.pos > start:
        state.pending += state.src[start : state.pos]
    return bool(state.pos > start)


def _struck_once(state: Any, _silent: bool) -> bool:
    if struck := _STRUCK_ONCE.match(state.src, state.pos, state.posMax):
        state.pos = struck.end()
    return bool(struck)
