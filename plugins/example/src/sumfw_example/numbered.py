"""A writer: the lines as a numbered list."""

from dataclasses import dataclass
from typing import ClassVar

from sumfw import Style, Summary, option
from sumfw.kit import name_of, one_line


@dataclass(frozen=True)
class Numbered:
    """A numbered list, with the source of each line."""

    start: int = option(1, "The first line's number.", low=0)

    extensions: ClassVar = (".list",)

    def write(self, result: Summary, style: Style) -> str:
        documents = {document.id: document for document in result.topic.documents}
        lines = []
        for number, sentence in enumerate(result.sentences, self.start):
            source = name_of(documents[sentence.spans[0].document])
            cited = "" if style.cite is False else f" ({source})"
            lines.append(f"{number}. {one_line(sentence.text)}{cited}\n")
        return "".join(lines)
