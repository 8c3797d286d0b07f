"""The words by which papers, reports and manuals name their parts, and point to them."""

# "2.1", "IV.", "Chapter 3:"
_NUMBER = r"\W*(?:(?:\w+ )?(?:\d+(?:\.\d+)*|(?-i:[IVX]+|[A-Z](?=\.)))[.:)、]?\s*)?"
# One of three digits, or one that is followed by "of the", is a law's or another work's.
_LABEL = r" ?\(?(?:S?\d\d?(?!\d)(?:\.\d+)*+|(?-i:[A-Z]|[IVX]+)\b)"


def _heading(names: str) -> list[str]:
    """Matches a heading that opens with one of the names, after any number."""
    return [rf"{_NUMBER}(?:{names})\b"]


def _whole_heading(names: str) -> list[str]:
    return [rf"{_NUMBER}(?:{names})\W*$"]


def _labelled(nouns: str) -> str:
    return rf"(?:\b(?:{nouns})|§){_LABEL}"


_PART = "section|chapter|figure|table|appendix|diagram|listing|screenshot"
_WORK = "paper|study|work|article|report|review|document|proposal|guide|manual|thesis|analysis"
_FINDS = (
    r"show|found|find|propos|present|demonstrat|suggest|indicat|report|introduc|conclud|describ"
    r"|recommend|argue|reveal"
)

# "summary-heading": the author's own summary. "opening-heading": why the document was written.
# "closing-heading": what it comes to. "detail-heading": how the work was done, and what others did.
# "back-heading": what is no part of the matter. "claim": a sentence in which the document says
# what it does or finds. "this-document": an opening "This" that means the document itself.
# "cross-reference": a sentence that needs another part of the document. "imprint": one that
# the publisher adds.
ENGLISH = {
    "summary-heading": _whole_heading(
        r"abstract|(?:(?:executive|management|authors?['’]?s?) )?summary|synopsis|tl;?dr"
        r"|(?:key|main|summary of(?: key)?) (?:findings|points|messages|takeaways)|at a glance"
    ),
    "opening-heading": _whole_heading(
        r"(?:introduction|overview|motivation|rationale|purpose|aims?|objectives?)"
        r"(?: (?:and|&) .+)?|(?:our |main )?contributions"
    ),
    "closing-heading": _heading(
        r"(?:\w+(?: and |/| & )|general |final )?"
        r"(?:conclusions?|concluding|discussion|recommendations)"
        r"|(?:the )?(?:proposal|proposed \w+|solution|specification|decision)$"
    ),
    "detail-heading": _heading(
        r"(?:materials? (?:and|&) )?method(?:s|ology)"
        r"|experimental (?:set-?up|procedures?|settings?)"
        r"|(?:related|previous|prior|future) works?|literature review|limitations|rejected"
        r"|alternatives"
    ),
    "back-heading": _heading(
        r"acknowledge?ments?|appendi(?:x|ces)|annex(?:es)?|(?:supporting|supplementary) \w+$"
        r"|(?:author contributions|funding|copyright|licen[cs]e|disclaimer|glossary|index"
        r"|(?:table of )?contents|(?:revision|change) ?(?:history|log)|references|bibliography)$"
        r"|(?:competing|conflicts? of) interests?|data availability|about the authors?"
    ),
    "claim": [
        rf"\b(?:this|the (?:present|current)|our) (?:{_WORK})\b|\bhere,? we\b|\bwe here\b",
        rf"\b(?:we|(?:our|these|the) (?:results|findings|experiments)) (?:\w+ )?(?:{_FINDS})",
        r"^(?:in (?:conclusion|summary)|overall|taken together),",
        r"\bpropos(?:e[sd]?|al)\b|\bthis (?-i:[A-Z]{3})\b",  # "this RFC"
    ],
    "imprint": [
        r"^(?:key ?words|index terms|ccs concepts|citation|editor|received|funding|copyright"
        r"|competing interests|data availability(?: statement)?) ?[:—•]",
        r"^permission (?:to make|is granted)|\bcreative commons\b.*\blicen[cs]e\b",
    ],
    "this-document": [rf"^(?:in )?this (?:{_WORK}|(?-i:[A-Z]{{3}}) \w{{3,}}s)\b"],
    "cross-reference": [
        _labelled(
            r"(?:(?:sub)?section|chapter|figure|table|equation|algorithm|listing|theorem|lemma"
            r"|exhibit|chart)s?|(?:fig|tab|sec|eqn?)s?\b\.?|appendix|annex"
        )
        + r"(?!\w{2}|\)? of (?:the )?(?-i:[A-Z]))",
        rf"\b(?:this|next|previous|following|preceding|last|above) (?:sub)?(?:{_PART})s?\b",
        rf"\b(?:{_PART}|example|shown|described|discussed|mentioned|listed|see) (?:above|below)\b"
        r"(?! \d)|\bthe (?:above|preceding) \w+",
        r"\b(?:S\d+|supplementary) (?:fig|table|text|file|appendix)|\b(?:see|on) page \d",
        r"\b(?:organi[sz]ed|structured) as follows|\b(?:rest|remainder) of (?:this \w+|the paper)",
    ],
}
GERMAN = {
    "summary-heading": _whole_heading(
        "abstract|zusammenfassung|kurzfassung|das wichtigste in kürze"
    ),
    "opening-heading": _heading("einleitung|einführung|überblick|motivation|zielsetzung"),
    "closing-heading": _heading("fazit|schlussfolgerungen|diskussion|empfehlungen"),
    "this-document": [r"^diese[rs]? (?:arbeit|studie|beitrag|bericht|dokument|handbuch)\b"],
    "back-heading": _heading("danksagung|anhang|impressum|glossar|inhaltsverzeichnis"),
    "cross-reference": [_labelled(r"abschnitt|kapitel|abbildung|abb\.|tabelle|tab\.|anhang")],
}
FRENCH = {
    "summary-heading": _whole_heading("abstract|résumé|synthèse"),
    "opening-heading": _heading("introduction|objectifs?"),
    "closing-heading": _heading("conclusions?|discussion|recommandations"),
    "this-document": [r"^ce(?:t|tte)? (?:article|étude|rapport|document|guide)\b"],
    "back-heading": _heading("remerciements|annexes?|glossaire|table des matières"),
    "cross-reference": [_labelled(r"section|chapitre|figure|fig\.|tableau|annexe")],
}
SPANISH = {
    "summary-heading": _whole_heading("abstract|resumen(?: ejecutivo)?"),
    "opening-heading": _heading("introducción|objetivos?"),
    "closing-heading": _heading("conclusi(?:ón|ones)|discusión|recomendaciones"),
    "this-document": [r"^este (?:artículo|estudio|trabajo|informe|documento|manual)\b"],
    "back-heading": _heading("agradecimientos|anexos?|apéndices?|glosario"),
    "cross-reference": [_labelled(r"sección|apartado|capítulo|figura|fig\.|tabla|cuadro|anexo")],
}
PORTUGUESE = {
    "summary-heading": _whole_heading("abstract|resumo|sumário executivo"),
    "opening-heading": _heading("introdução|objetivos?"),
    "closing-heading": _heading("conclus(?:ão|ões)|discussão|recomendações|considerações finais"),
    "this-document": [r"^este (?:artigo|estudo|trabalho|relatório|documento|manual)\b"],
    "back-heading": _heading("agradecimentos|anexos?|apêndices?|glossário"),
    "cross-reference": [_labelled(r"sec?ção|capítulo|figura|fig\.|tabela|quadro|anexo")],
}
