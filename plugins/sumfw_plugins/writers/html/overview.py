"""The page's view of the whole topic: its keywords and the spread of its ratings."""

from collections import Counter
from collections.abc import Sequence

from sumfw import Document, Keywords
from sumfw.kit import counted
from sumfw_plugins.writers.html.markup import Markup, joined, tag

_STARS = (1, 2, 3, 4, 5)
_MOST_BARS = 11


def keywords(found: Keywords) -> Markup | None:
    if not found.overall:
        return None
    aspects = (
        joined(tag("h3", "", f"Aspect {number}"), _terms(terms), tag("p", "", sentence, dir="auto"))
        for number, (terms, sentence) in enumerate(
            zip(found.aspects, found.aspect_sentences, strict=True), 1
        )
    )
    return tag("section", "keywords", tag("h2", "", "Keywords"), _terms(found.overall), *aspects)


def ratings(documents: Sequence[Document]) -> Markup | None:
    values = [document.rating for document in documents if document.rating is not None]
    if not values:
        return None
    rows = (
        tag(
            "tr",
            "",
            tag("th", "", label, scope="row"),
            tag("td", "", tag("progress", "", value=count, max=len(values), aria_hidden="true")),
            tag("td", "", str(count)),
        )
        for label, count in reversed(_spread(values))
    )
    mean = f"Mean {sum(values) / len(values):.1f} from {counted(len(values), 'rating')}"
    table = tag("table", "", tag("caption", "", mean), *rows)
    return tag("section", "ratings", tag("h2", "", "Ratings"), table)


def _terms(terms: Sequence[tuple[str, float]]) -> Markup:
    return tag("ul", "", *(tag("li", "", term, dir="auto") for term, _ in terms))


def _spread(values: Sequence[float]) -> list[tuple[str, int]]:
    """A count for each rating, lowest first; for each of five ranges, if the scale is fine."""
    counts = Counter(values)
    if len(counts) <= _MOST_BARS:
        steps = _STARS if counts.keys() <= set(_STARS) else sorted(counts)
        return [(f"{step:g}", counts[step]) for step in steps]
    low, width = min(values), (max(values) - min(values)) / 5
    bins = Counter(min(int((value - low) / width), 4) for value in values)
    return [(f"{low + n * width:.3g}–{low + (n + 1) * width:.3g}", bins[n]) for n in range(5)]
