"""Fills the templates of this folder, in which every value is text."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from sumfw import kit
from sumfw_plugins.writers._headings import Entry, share
from sumfw_plugins.writers.html import ratings, sources

_LINE_BREAK = re.compile("\r\n?|[\v\f\x1c-\x1e\x85]")
_BREAK_AT_A_TAG = re.compile(r"(?<![^>])\n\s*|\n\s*(?![^<])")


class _Unindented(Extension):
    """Drops a template's line breaks before and after tags, which 10,000 sources would repeat.

    So a space that is meant must stand within a line. The shell keeps its lines, by which
    sumfw tells its own pages from input.
    """

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == "data" and stream.name != "shell.html":
                yield token._replace(value=_BREAK_AT_A_TAG.sub("", token.value))
            else:
                yield token


def _visible(value: object) -> object:
    """Control characters are shown. Markup, a subclass of `str`, has been through here."""
    if type(value) is not str or value.isprintable():
        return value
    return kit.printable(_LINE_BREAK.sub("\n", value))


def _digest(content: str) -> str:
    """What lets this one style sheet or script, and no other, through the page's policy."""
    return b64encode(sha256(content.encode()).digest()).decode()


def _counted(number: int, noun: str) -> str:
    return kit.counted(number, noun).replace(str(number), f"{number:,}", 1)


def _label(entry: Entry) -> str:
    """A point without a label goes by its quote."""
    return entry.label or next((quote.text for quote in entry.quotes or entry.point.quotes), "")


def _percent(share: float) -> str:
    return f"{100 * share:.4g}%"


_TEMPLATES = Environment(
    loader=PackageLoader(__package__, "."),
    autoescape=True,
    auto_reload=False,
    extensions=[_Unindented],
    finalize=_visible,
    keep_trailing_newline=True,
    undefined=StrictUndefined,
)
_TEMPLATES.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
_TEMPLATES.filters |= {
    "counted": _counted,
    "digest": _digest,
    "direction": sources.direction,
    "facts": kit.facts_of,
    "label": _label,
    "link": kit.link_of,
    "name": kit.name_of,
    "number": "{:,}".format,
    "percent": _percent,
    "place": kit.place_in,
    "share": share,
    "split_code": kit.split_code,
    "spread": ratings.spread,
}


def page(template: str, assets: Sequence[str], **values: object) -> str:
    """A whole page. `assets` names the .css and .js files under this folder that it holds."""
    css, script = _contents(["base.css", *assets], ".css"), _contents(assets, ".js")
    return _TEMPLATES.get_template(template).render(values, css=css, script=script)


def _contents(names: Sequence[str], suffix: str) -> str:
    folder = files(__package__)
    return "\n".join((folder / n).read_text(encoding="utf-8") for n in names if n.endswith(suffix))
