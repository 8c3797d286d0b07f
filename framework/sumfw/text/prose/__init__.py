"""What is not prose in a text that does not mark it: traces, old mail, footers, bibliographies.

Each rule asks for positive evidence, and most texts are cleared by one match for each line.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sumfw.model.topic import Block, Document
from sumfw.text.language import Language
from sumfw.text.prose import bibliographies, footers, mail, traces
from sumfw.text.prose.page import Page


class Layout(NamedTuple):
    """A document's blocks, marked or found, and the code that a lead-in can bring along."""

    blocks: Sequence[Block]
    code: Sequence[Block]


def layouts(documents: Sequence[Document], language: Language) -> list[Layout]:
    """They are found together, since a footer can give itself away by being repeated."""
    found, doubtful = [], []
    for number, document in enumerate(documents):
        blocks = list(document.blocks)
        code = [block for block in blocks if block.kind == "code"]
        if not document.presplit:
            page = Page(document, language)
            notices = list(footers.disclaimers(page))
            blocks += [n.block for n in notices if n.is_plain]
            doubtful += [(number, n.wording, n.block) for n in notices if not n.is_plain]
            blocks += _mail(page, [n.line for n in notices])
            blocks += [page.block("other", lines) for lines in bibliographies.find(page)]
            for lines in traces.find(page):
                code.append(page.block("code", lines))
                blocks += traces.less_messages(page, lines)
        found.append((blocks, code))
    uses = Counter(wording for _, wording in {entry[:2] for entry in doubtful})
    for number, wording, block in doubtful:
        if uses[wording] > 1:
            found[number][0].append(block)
    return [Layout(sorted(blocks, key=lambda b: b.start), code) for blocks, code in found]


def _mail(page: Page, notices: list[int]) -> list[Block]:
    quoted = list(mail.quoted(page))
    ends = {len(page.lines), *notices, *(lines.start for lines in quoted)}
    return [
        *(page.block("quote", lines) for lines in quoted),
        *(page.block("other", lines) for lines in footers.signatures(page, ends)),
    ]
