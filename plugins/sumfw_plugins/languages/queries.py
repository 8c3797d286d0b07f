"""The words by which a query shows what it wants."""

# "question": how one opens. "fact-question": how one opens that a name, a day or a number answers.
# "instruction": anywhere in a query, a wish for the gist, which a text need have no word of.
# "query-frame": words that only make a query a request, and name no subject.
ENGLISH = {
    "question": [
        r"(?:wh(?:o|om|ose|at|ich|en|ere|y)|how|is|are|was|were|do|does|did|can|could|should|will"
        r"|would|has|have)\b"
    ],
    "fact-question": [
        r"(?:who|whom|when|where (?:is|are|was|were|did)|how (?:many|much|long|old|far|big|often)"
        r"|(?:(?:in|on|at) )?(?:what|which) (?:year|day|date|time|country|city))\b"
    ],
    "instruction": [
        r"\b(?:summar\w+|overview|gist|tl;?dr|takeaways?|highlights|recap|bullets?)\b",
        r"\bpros and cons\b",
        r"\b(?:main|key|top|major|biggest|common|frequent|important|recurring|open|next) (?:\w+ )?"
        r"(?:points?|ideas?|themes|topics?|issues|problems|findings?|facts|things|messages?"
        r"|arguments?|events|concerns|questions|steps|contributions?|claims?|insights)\b",
        r"\b(?:complain\w*|prais\w+|dislike\w*|feedback|opinions|sentiment|action items)\b",
        r"\b(?:people|customers|users|buyers|guests|owners|reviewers|respondents|participants)"
        r"(?: \w+)? (?:say|think|feel|like|love|hate|want|wish|find|mention|suggest|ask|agree)",
        r"^what(?:['’]s| is| are) (?:this|these|it|the \w+)(?: \w+)? about\b",
        r"^what (?:was|were|has been) (?:decided|agreed|discussed|said)\b|^what happened\W*$",
    ],
    "query-frame": (
        "please give tell show list describe explain discuss provide write find know need want "
        "information info details briefly say mention according paper article document text author"
    ).split(),
}
GERMAN = {
    "question": [r"(?:we[rmn]|was|wann|wo\w*|warum|wieso|weshalb|wie|welche[mnrs]?)\b"],
    "instruction": [
        r"zusammenfass|\bfass\w* .*\bzusammen\b|überblick|\bworum geht|\bbeschwer|\bkritisier"
        r"|\b(?:wichtigsten |haupt|kern)(?:punkt|aussage|them)|\b(?:sagen|denken) (?:die )?"
        r"(?:leute|kunden|nutzer|gäste)"
    ],
}
FRENCH = {
    "question": [r"(?:qu['’]|(?:qui|que|quoi|quand|où|pourquoi|comment|combien|quel\w*)\b)"],
    "instruction": [
        r"\br[ée]sum[eé][rz]?\b|\bsynth[èé]|\bplaign|\bplaintes\b|\bde quoi parle"
        r"|\bpoints (?:clés|principaux|essentiels)|\bprincipa\w+ (?:points|idées|thèmes)"
        r"|\b(?:disent|pensent) les\b"
    ],
}
SPANISH = {
    "question": [r"¿|(?:qué|quién\w*|cuándo|dónde|por qué|cómo|cuánt\w+|cuál\w*)\b"],
    "instruction": [
        r"\bres[uú]m(?:e|a|en|ir|eme)\b|\bquejan?s?\b|\bde qué trata"
        r"|\b(?:puntos|ideas|temas) (?:clave|principales)"
        r"|\b(?:dicen?|opinan?|piensan?) (?:la|los)\b"
    ],
}
PORTUGUESE = {
    "question": [r"(?:o que|quem|quando|onde|por que|como|quant[oa]s?|qual|quais)\b"],
    "instruction": [
        r"\bresum(?:a|e|o|ir)\b|\breclama|\bqueixa|\bdo que (?:se )?trata"
        r"|\bprincipais (?:pontos|ideias|temas)|\bpontos principais|\b(?:dizem|acham|pensam)\b"
    ],
}
CHINESE = {
    "instruction": ["[总總][结結]|概括|概述|摘要|要[点點]|主要(?:[内內]容|[观觀][点點])|抱怨"]
}
JAPANESE = {"instruction": ["要約|まとめ|概要|要点|不満"]}
