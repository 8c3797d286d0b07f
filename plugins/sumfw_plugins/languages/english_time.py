"""How English names a day: by its date, or by the day of writing."""

_WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
_MONTHS = "January February March April May June July August September October November December"
_MONTH = r"(?-i:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:[a-z]*\b|\.)"
_PART_OF_DAY = "(?:morning|afternoon|evening)"
_TODAY = rf"(?-i:\b(?:today|tonight)|^To(?:day|night))\b|\bthis {_PART_OF_DAY}\b"
_YESTERDAY = r"\b(?:yesterday|last night)\b"
_IRREGULAR_PAST = (
    "was were had did said told took came went began made met left fell rose won lost held found "
    "gave got saw sent shot struck broke wrote spoke threw flew sank bought sold paid ran became"
)

CUES = {
    "weekdays": _WEEKDAYS,
    "months": _MONTHS.split(),
    "ordinal": ["st", "nd", "rd", "th"],
    "in-date": ["of"],  # May stand between a day, its month and its year.
    # What gives the year of the date before it.
    "last-year": [r",? (?:of )?last year\b"],
    "this-year": [r",? (?:of )?this year\b"],
    "next-year": [r",? (?:of )?next year\b"],
    # Every relative day holds one of these, which are far quicker to look for.
    "day-hints": ["day", "night", "morning", "afternoon", "evening", "tomorrow"],
    "relative-day": [
        rf"{_TODAY}|{_YESTERDAY}|\btomorrow\b",
        rf"\b(?:(?:on|last) )?(?-i:{'|'.join(_WEEKDAYS)})\b",
    ],
    "today": ["today", "tonight", f"this {_PART_OF_DAY}"],
    "yesterday": [_YESTERDAY],
    "tomorrow": ["tomorrow"],
    "last": ["last"],
    # What makes the word a habit, a name, a range or some other day: "every Friday", "Good Friday".
    "no-day-before": [
        r"\b(?:every|each|any|an?|one|that|the|next|following|previous|first|second|third|coming"
        r"|day (?:before|after)|(?:week|month|year)s?(?: ago| from)?|day (?:to|through|and|or)) $",
        r"(?-i:\b(?:Black|Good|Cyber|Super|Easter|Palm|Ash|Bloody|Holy|Shrove|Fat) $)|day[-–]$",
    ],
    # The same after it, or a date that is written out.
    "no-day-after": [
        rf",? \(?(?:the )?(?:{_MONTH} \d|\d\d?(?:st|nd|rd|th)\b|\d\d? {_MONTH}|\d\d?[/-]\d)",
        r" (?:(?:of )?(?:last|next) week|(?:to|through) \w+day)\b|[-–]\w+day",
        r" (?:before|after) (?:last|next|that|Christmas|Easter|Thanksgiving)\b(?! (?:week|night))",
        r"(?-i: (?:Times|Telegraph|Mirror|Herald|Express|Night|Morning|School|school)\b)",
    ],
    # What makes a day the background of a sentence, and not the time of its news.
    "aside-before": [
        r"\b(?:since|after|following|before|until|till|by|from|between|than|the|an?|his|her|its)"
        r" (?:\w+day,? )?$"
    ],
    "aside-after": [r"(?: night| morning| evening)?['’]s\b"],
    "ahead": [
        r"\b(?:will|would|shall|going to|due|until|ahead of|upcoming|(?:is|are) to|plans? to"
        r"|(?:expected|scheduled|set|planned|slated|postponed|likely) (?:to|for)|could|may|might)\b"
        r"|['’]ll\b"
    ],
    "past": [*_IRREGULAR_PAST.split(), r"\b[a-z]{3,}ed\b"],
    # News that ends a case.
    "story-end": (
        "acquitted cleared convicted guilty sentenced jailed pardoned freed released extradited "
        "executed died settled dropped dismissed overturned upheld quashed resigned ended"
    ).split(),
    # A verb of saying just before the day.
    "saying": [r"\b(?:said|announced|reported|confirmed|wrote|added|told \w+) (?:late |early )?$"],
}
