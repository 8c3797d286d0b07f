"""What the writers say beside a quote."""

from collections.abc import Mapping

from sumfw import Document, Quote, Sentence
from sumfw.kit import facts_of, name_of, one_line, place_in


def remarks(line: Sentence | Quote) -> list[str]:
    """What its relative dates meant, and a mark if it is not all the sources' words."""
    days = [one_line(f"{words} = {date}") for words, date in line.dates]
    return days + ["not a quote"] * (isinstance(line, Sentence) and not line.quoted)


def sources_of(line: Sentence | Quote, documents: Mapping[str, Document]) -> list[Document]:
    return [documents[name] for name in dict.fromkeys(span.document for span in line.spans)]


def citation(line: Sentence | Quote, documents: Mapping[str, Document]) -> str:
    """Its sources and its remarks, in plain words."""
    cited = [
        ", ".join([name_of(d), *facts_of(d), *place_in(d, line.spans)])
        for d in sources_of(line, documents)
    ]
    return "; ".join([*cited, *remarks(line)])
