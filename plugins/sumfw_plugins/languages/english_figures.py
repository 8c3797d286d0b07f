"""How English hedges a figure, and what makes a number no figure."""

_AT_LEAST = (
    "at least|no (?:fewer|less) than|more than|over|above|upwards of|in excess of|a minimum of"
    "|(?:exceed|surpass|pass|topp?)(?:s|ed|es|ing)?"
)
_AT_MOST = (
    "up to|at most|(?<!no )(?:less|fewer) than|under|below|as (?:many|much|high) as|no more than"
)
_ABOUT = (
    "about|around|roughly|approximately|some|nearly|almost|close to|an estimated|near|perhaps"
    "|just (?:over|under)"
)

CUES = {
    # These three end just before the figure.
    "at-least": [rf"\b(?:{_AT_LEAST}) $"],
    "at-most": [rf"\b(?:{_AT_MOST}) $"],
    "about": [rf"\b(?:{_ABOUT}) $|~$"],
    # A part, an addition, or an end of a range: "two of the dead", "another 12", "from 5 to 9".
    "no-figure-before": [
        r"\b(?:another|other|further|additional|extra|includ\w+|first|last|past|next|top|between"
        r"|from|every|each|aged?|of(?: the)?|the|these|those|all) (?:(?:at least|about) )?$",
        r"(?:\d|illion|percent|%) (?:to|or|and) $|\b(?:rose|risen|up) by $",
    ],
    "no-figure-after": [
        r" (?:more|others?|new|additional|of|out of|[ap]\.?m|o'clock)\b| (?:in|to|or) \W?\d",
        r" (?:seconds?|minutes?|hours?|days?|weeks?|months?|years?|decades?|times)\b",
    ],
    "percent": [r" ?%| per ?cent\b"],
    "large-numbers": ["thousand", "million|mln|m", "billion|bln|bn", "trillion|trn|tn"],
    # Each entry is one thing that reports count under many words.
    "tolls": [
        "kill kills killed killing dead die dies died death deaths fatalities perished",
        "injures injured injuring injuries wounds wounded wounding hurt",
    ],
    "anyone": "people persons others victims".split(),  # Says nothing of who is counted.
    # Words between a figure and what it measures: "the death toll has risen to 31".
    "rising": (
        "toll number total rise rises risen rose climbed climbs reached reaches stands stood grew "
        "grown raised put puts reported confirmed left leaving"
    ).split(),
    "running-total": [r"\b(?:toll|total|so far|now|since|(?:ris(?:es|en)|rose|climbed) to)\b"],
    # What makes a figure one of another kind than the same figure without it.
    "scope": [
        *"worldwide globally nationwide overall alone suspected possible probable feared".split(),
        r"\b(?:annual(?:ly)?|daily|average|(?:an?|per|each|every) (?:day|week|month|year))\b",
    ],
    "clause-end": [r"[,;:()“”\"—–]| - |\b(?:and|but|while|or|as|after|when|including|said|says)\b"],
    # Who gives the figure is no part of what it is about.
    "attribution": [
        r"\baccording to [^,;]{1,80}|, [^,;]{1,60} (?:said|says?|reported)\b[^,;]{0,40}$"
        r"|^[^,;\d]{1,60}? (?:said|says?|reported)\b"
    ],
}
