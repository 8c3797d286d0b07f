"""What every page has: its head, its base styles, and a policy that lets nothing else load."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from importlib.resources import files

from sumfw_plugins.writers.html.markup import Markup, direction, joined, prose, tag
from sumfw_plugins.writers.html.sources import paragraphs

_PAGE = """\
<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
{title}
<style>{style}</style>
</head>
<body>
{body}
{script}
</body>
</html>
"""
_WARNINGS_IN_VIEW = 3


def page(title: str, language: str, body: Markup, assets: Sequence[str]) -> str:
    """A whole page. `assets` names the .css and .js files under this folder that it holds."""
    style, script = _contents(["base.css", *assets], ".css"), _contents(assets, ".js")
    return _PAGE.format(
        language=joined(language),
        policy=f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; "
        "base-uri 'none'; form-action 'none'",
        title=tag("title", "", title),
        style=style,
        body=body,
        script=f"<script>{script}</script>" if script else "",
    )


def folded(label: str, content: Markup, classes: str = "", *, is_open: bool = False) -> Markup:
    return tag("details", classes, tag("summary", "", label), content, open="" if is_open else None)


def heading(title: str, question: str, language: str) -> Markup:
    in_full = tag("div", "question", paragraphs(question, language))
    return joined(
        tag("h1", "", prose(title), dir=direction(title, language)),
        question and folded("The question in full", in_full),
    )


def footer(signature: str, is_open: bool) -> Markup:
    return tag("footer", "", folded("Signature", tag("code", "", signature), is_open=is_open))


def warnings(texts: Sequence[str]) -> Markup:
    """For the top of a page, where a long list must not push the result out of sight."""
    notes = [tag("p", "warning", text, dir="ltr") for text in texts]
    if len(notes) <= _WARNINGS_IN_VIEW + 1:
        return joined(*notes)
    first, rest = notes[:_WARNINGS_IN_VIEW], notes[_WARNINGS_IN_VIEW:]
    return joined(*first, folded(f"{len(rest)} more warnings", joined(*rest)))


def _contents(names: Sequence[str], suffix: str) -> str:
    folder = files(__package__)
    return "\n".join((folder / n).read_text(encoding="utf-8") for n in names if n.endswith(suffix))


def _digest(content: str) -> str:
    """What lets this one style sheet or script, and no other, through the page's policy."""
    return f"'sha256-{b64encode(sha256(content.encode()).digest()).decode()}'"
