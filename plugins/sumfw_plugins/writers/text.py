"""Text output: one sentence a line."""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass

from sumfw import Document, Sentence, Style, Summary
from sumfw.kit import facts_of, name_of, one_line, printable
from sumfw_plugins.writers._lines import remarks

_DIM = "\x1b[2m{}\x1b[0m"


@dataclass(frozen=True)
class Text:
    """One sentence a line. Sources are named on a terminal, or when that is asked for."""

    def write(self, result: Summary, style: Style) -> str:
        return _summary(result, style)


def _summary(summary: Summary, style: Style) -> str:
    documents = {document.id: document for document in summary.topic.documents}
    lines = [_line(sentence, documents, style) for sentence in summary.sentences]
    return "\n".join(lines + (_explanation(summary) if style.explain else [])) + "\n"


def _line(sentence: Sentence, documents: Mapping[str, Document], style: Style) -> str:
    line = printable(sentence.text)
    if not style.cite:
        # A bare line is one line, and a lead-in says nothing without its code.
        code = [one_line(sentence.code)] if sentence.code and line.endswith(":") else []
        return " ".join([line, *code, *["[not a quote]"] * (not sentence.quoted)])
    sources = (documents[name] for name in dict.fromkeys(s.document for s in sentence.spans))
    cited = [", ".join([name_of(d), *facts_of(d)]) for d in sources]
    label = "[" + "; ".join([*cited, *map(one_line, remarks(sentence))]) + "]"
    line += " " + (_DIM.format(label) if style.colour else label)
    if sentence.code:
        line += "\n" + textwrap.indent(printable(sentence.code.rstrip()), "    ")
    return line


def _explanation(summary: Summary) -> list[str]:
    texts = {document.id: document.text for document in summary.topic.documents}
    chosen = [span for sentence in summary.sentences for span in sentence.spans]
    lines = ["", summary.signature, "", "   score  source  sentence (* is in the summary)"]
    for (name, start, end), score in sorted(summary.candidates, key=lambda pair: -pair[1]):
        mark = "*" if any(s.document == name and start <= s.start < end for s in chosen) else " "
        lines.append(f"{mark} {score:6.4g}  {one_line(name)}  {one_line(texts[name][start:end])}")
    return lines
