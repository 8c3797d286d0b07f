"""A writer: the lines as a numbered list."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from sumfw import Brief, Quote, Sentence, Style, Summary, option
from sumfw.kit import name_of, one_line


@dataclass(frozen=True)
class Numbered:
    """A numbered list, with the source of each line."""

    start: int = option(1, "The first line's number.", low=0)

    extensions: ClassVar = (".list",)

    def write(self, result: Summary | Brief, style: Style) -> str:
        documents = {document.id: document for document in result.topic.documents}
        lines = []
        for number, quote in enumerate(_quotes(result), self.start):
            source = name_of(documents[quote.spans[0].document])
            cited = "" if style.cite is False else f" ({source})"
            lines.append(f"{number}. {one_line(quote.text)}{cited}\n")
        return "".join(lines) or "Nothing was found.\n"


def _quotes(result: Summary | Brief) -> Sequence[Sentence | Quote]:
    if isinstance(result, Summary):
        return result.sentences
    return [point.quotes[0] for section in result.sections for point in section.points]
