"""Output for a language model: numbered passages that it can cite."""

import re
from dataclasses import dataclass, replace

from sumfw import Brief, Passage, Style, Summary
from sumfw.kit import one_line, printable
from sumfw_plugins.writers.text import Text

# The start of a line that opens as a passage's head does, whatever marks stand before the number.
_LIKE_A_HEAD = re.compile(
    r"(?<![^\n\u2028\u2029])(?=[^\w\n\[［【]*+[\[［【][^\w\n]*+\d+[^\w\n]*?[\]］】])"
)


@dataclass(frozen=True)
class Prompt:
    """Numbered passages with their titles. Under --tokens, the whole output keeps the budget."""

    def write(self, result: Summary | Brief, style: Style) -> str:
        if isinstance(result, Brief):
            return Text().write(result, style._replace(colour=False))
        passages, budget = result.passages(), result.budget
        text = _numbered(passages, style.cite is not False)
        while budget.unit == "tokens" and not budget.holds(text):
            if len(passages) == len(passages[0].sentences) == 1:
                return printable(passages[0].text)
            passages = _shorter(passages)
            text = _numbered(passages, style.cite is not False)
        return text


def _numbered(passages: list[Passage], cite: bool) -> str:
    heads = (
        f"[{n}] {one_line(p.document.title or '')}".rstrip() for n, p in enumerate(passages, 1)
    )
    return "\n".join(
        f"{head}\n{_quoted(p.text)}\n" if cite else f"{printable(p.text)}\n"
        for head, p in zip(heads, passages, strict=True)
    )


def _quoted(text: str) -> str:
    """The text, in which no line can pass for the head of another passage."""
    return _LIKE_A_HEAD.sub("> ", printable(text))


def _shorter(passages: list[Passage]) -> list[Passage]:
    """Without the weakest of their last lines. No other line needs one of those as its header."""
    weakest = min(reversed(passages), key=lambda passage: passage.sentences[-1].score)
    cut = (replace(p, sentences=p.sentences[:-1]) if p is weakest else p for p in passages)
    return [passage for passage in cut if passage.sentences]
