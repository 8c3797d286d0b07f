"""What makes a point checkable: its quotes stand in the sources, and its counts have evidence."""

from collections.abc import Mapping

from sumfw.model.brief import Findings, Point, Quote
from sumfw.model.topic import Document
from sumfw.plugin import shapes
from sumfw.plugin.blame import Breach


def check_point(point: Point, documents: Mapping[str, Document]) -> None:
    shapes.expect(point, Point)
    shapes.check_details(point.details)
    if not point.quotes and (point.documents or not point.label):
        raise Breach("gave a point without a quote")
    counted = set(point.documents)
    if len(counted) < len(point.documents) or not counted <= documents.keys():
        raise Breach("counted a document twice, or one that the topic does not have")
    for part in (point.positive or (), point.negative or (), *(q.documents for q in point.quotes)):
        if len(set(part)) < len(part) or not counted.issuperset(part):
            raise Breach(
                "listed a document twice in a part of a point, or one that the point lacks"
            )
    if {name for name, *_ in point.evidence} != counted:
        raise Breach("gave evidence for other documents than those that it counted")
    for name, start, end, _, headline in point.evidence:
        source = documents[name]
        if not 0 <= start < end <= len((source.title or "") if headline else source.text):
            raise Breach(f"gave evidence that lies outside the text of {name}")
    for quote in point.quotes:
        _check_quote(quote, documents)


def check_rest(findings: Findings, documents: Mapping[str, Document]) -> None:
    left = documents.keys() - {name for point in findings.points for name in point.documents}
    listed = [name for names in findings.rest.values() for name in names]
    if findings.rest and (len(listed) != len(left) or set(listed) != left):
        raise Breach("gave a rest that does not have each uncounted document once, and no other")


def _check_quote(quote: Quote, documents: Mapping[str, Document]) -> None:
    shapes.expect(quote, Quote)
    words = []
    for name, start, end in quote.spans:
        if name not in documents:
            raise Breach(f"quoted {name!r}, which the topic does not have")
        source = documents[name]
        words += ((source.title or "") if quote.headline else source.text)[start:end].split()
    if not words or " ".join(words) != quote.text:
        raise Breach(f"gave a quote that is not what its spans hold: {quote.text!r:.60}")
    pieces = (quote.code or "").removesuffix("\n…").split("\n…\n")
    if not any(all(piece in documents[s.document].text for piece in pieces) for s in quote.spans):
        raise Breach("gave code that is not in the quote's source")
