"""The text of a Telegram message, as paragraphs."""

from collections.abc import Iterator

from sumfw import InputError
from sumfw.kit import PROSE, Piece, shifted
from sumfw_plugins.readers._fields import Fields

_BLOCKS = {"pre": "code", "blockquote": "quote"}
_RICH_BLOCKS = {"heading": "heading", "code": "code", "quote": "quote", "footer": "other"}
_RICH_BLOCKS |= {"thinking": "other", "embed_post": "quote"}
_TASKS = {"checked": "[x] ", "unchecked": "[ ] "}


def body(message: Fields) -> list[Piece]:
    try:
        rich = list(_blocks(message.child("rich_message"), PROSE))
    except RecursionError:
        raise InputError("a message's blocks are nested too deeply") from None
    return [piece for piece in rich or _pieces(message.get("text")) if piece.text.strip()]


def _pieces(text: object) -> Iterator[Piece]:
    """The text is a string, or a list of strings and of styled stretches."""
    prose: list[str] = []
    for item in text if isinstance(text, list) else [text]:
        stretch = Fields(item if isinstance(item, dict) else {"text": item})
        style = stretch.text("type")
        if style in _BLOCKS:
            yield from _lines(prose)
            yield Piece(_BLOCKS[style], stretch.text("text"))
            prose = []
        else:
            prose.append(_inline(item))
    yield from _lines(prose)


def _lines(prose: list[str]) -> list[Piece]:
    return [Piece(PROSE, line) for line in "".join(prose).split("\n")]


def _blocks(block: Fields, kind: str) -> Iterator[Piece]:
    """A block of a rich message, or an item of a list, and then those in it."""
    if kind == PROSE:
        kind = _RICH_BLOCKS.get(block.text("type"), PROSE)
    if title := _inline(block.get("title")):
        yield Piece("heading", title)
    if text := _inline(block.get("text")):
        yield Piece(kind, _TASKS.get(block.text("task_state"), "") + text)
    if rows := [row.each("cells") for row in block.each("rows")]:
        lines = (" | ".join(_inline(cell.get("text")) for cell in row) for row in rows)
        yield Piece("table", "\n".join(lines))
    cover = [block.child("block")] if "block" in block else []
    for inner in (*cover, *block.each("blocks"), *block.each("items")):
        yield from _blocks(inner, kind)
    if caption := _inline(block.get("caption")):
        yield Piece(kind, caption)


def _inline(text: object) -> str:
    """A string, a list, or a style whose "text" is any of the three."""
    if text is None or isinstance(text, str):
        return text or ""
    if isinstance(text, list):
        return "".join(map(_inline, text))
    stretch = Fields(text)
    style, words = stretch.text("type"), _inline(stretch.get("text")) or stretch.text("source")
    if style in ("code", "math"):
        return f"`{words}`"
    if style in ("superscript", "subscript"):
        return shifted(words, up=style == "superscript")
    return "" if style == "strikethrough" else words
