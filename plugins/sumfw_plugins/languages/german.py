"""German."""

from sumfw_plugins.languages import outlines, queries
from sumfw_plugins.languages.basic import extended
from sumfw_plugins.languages.calendar_names import calendar_cues

_PLEASANTRIES = (
    r"\W*(?:(?:erst ?mal|zunächst|nochmals?|super|ok|okay|und)\W+)?(?:"
    r"(?:(?:vielen|herzlichen|besten|lieben|tausend) )+dank\b|danke(?:schön)?\b"
    r"|ich (?:danke|bedanke mich)\b)(?!.*\b(?:aber|jedoch|allerdings|leider)\b)",
    r"\W*(?:hallo|hi|moin|servus|guten (?:morgen|tag|abend)|sehr geehrte[rs]?)\b(?: \S+){0,4}$",
    r"\W*liebe[rs]? (?:\S+ ){0,2}\S+[,!]$",
    r"\W*(?:(?:mit )?(?:freundliche|viele|liebe|beste|schöne|herzliche)n? )?"
    r"(?:gr(?:ü|ue)(?:ß|ss)en?|gru(?:ß|ss)|mfg|lg|vg|viel (?:erfolg|glück))\b.{0,30}$",
    r"\W*(?:(?:ich )?hoffe,? (?:das|dies|es|ich konnte)(?: \w+){0,3} (?:hilft|helfen)"
    r"|(?:gute|interessante) frage|gern geschehen|(?:bei|für) (?:weitere\w* )?(?:rück)?fragen steh"
    r"|von meinem \w+ gesendet)",
)
_DANGLING = (
    r"[\"„»(]?(?:er|sie|ihm|ihn|ihnen|seine?[mnrs]?|ihre?[mnrs]?|dies(?:e[mnrs]?)?|jene[mnrs]?"
    r"|solche[mnrs]?|letztere[mnrs]?|dessen|deren|das (?:ist|war|sind|heißt|bedeutet|liegt|gilt)"
    r"|aber|und|oder|denn|doch|jedoch|allerdings|außerdem|zudem|ferner|ebenso|auch|also|dann|dort"
    r"|da(?:bei|durch|für|gegen|her|mals|nach|von|zu|raus|rin|rum|rauf(?:hin)?|rüber hinaus)"
    r"|des(?:halb|wegen)|dennoch|trotzdem|somit|folglich|stattdessen|andererseits|hingegen"
    r"|zum beispiel|beispielsweise|in diesem fall|aus diesem grund)\b"
)
_REPLIES = (
    "ja|jein|nein|nö|doch|klar|genau|stimmt|richtig|natürlich|sicher|ok|okay|auf jeden fall"
    "|auf keinen fall|leider nicht|einverstanden|sehe ich auch so|kommt dr?a?r?auf an"
)
# A noun has a capital, so only the word before the number shows it to be an ordinal.
_ORDINAL = (
    r"\b(?:de[mnrs]|die|das|am|im|vom|zum|zur|beim|ins|ans|(?:[msd]?ein|ihr|unser|jed|dies)"
    r"(?:e[mnrs]?)?) (?:\d{1,3}\. ?(?:und|bis|oder|[-–/]) ?)?\d{1,3}\."
    r"(?!\s+(?-i:D(?:e[mnrs]|ie|as|ann|anach|ort)|E(?:r|s|ine?)|Sie|Wir|Ich|Aber|Und|I[mn]|Am)\b)"
)

GERMAN = extended(
    "de",
    abbreviations=(
        "Hr. Fr. Nr. St. bzw. ca. vgl. ggf. evtl. inkl. exkl. zzgl. bzgl. bspw. sog. insb. gem. "
        "z.B. d.h. u.a. z.T. Dipl.-Ing. Abs. Abb."
    ),
    pleasantries=_PLEASANTRIES,
    dangling=[_DANGLING],
    negations=[
        r"\b(?:nicht(?! nur)|nichts|nie|niemals|niemand\w*|nirgend\w+|kein\w*|ohne|weder)\b"
    ],
    cues={
        **queries.GERMAN,
        "article": "der die das den dem des".split(),
        "self-contained": [r"diese[nrs]? (?:jahr|monat|woche|morgen|abend)\b|auch wenn\b"],
        "reply": _REPLIES.split("|"),
        "me-too": [
            r"\W*(?:(?:ich )?habe? (?:hier |genau )*(?:das ?selbe|das gleiche) problem"
            r"|(?:bei mir|geht mir) (?:auch so|genauso)\b)"
        ],
        "inner-stop": [_ORDINAL],
        "short-form": "Mio Mrd Tsd Std Min max mind usw Tel Str Art Bd Kap".split(),
        **outlines.GERMAN,
        **calendar_cues(
            "de",
            r"\b(?:heute|gestern)\b|(?-i:\bmorgen|^Morgen)\b",
            r"\b(?:am (?:vergangenen |letzten )?|vergangenen |letzten )WEEKDAY"
            r"(?:morgen|vormittag|mittag|nachmittag|abend)?\b",
        ),
        "today": ["heute"],
        "yesterday": ["gestern"],
        "tomorrow": [r"\bmorgen\b"],
        "last": ["letzten", "vergangenen"],
        "no-day-before": [r"\b(?:bis|noch|von|heute|gestern|guten|immer|jeweils|am|jeden) $"],
        "no-day-after": [
            r",? \(?(?:de[mn] )?\d\d?\.",
            r" (?:noch|vor|nach|(?:der )?\w+ Woche|i[mn] \w+ (?:Wochen?|Tagen))\b",
        ],
        "aside-before": [r"\b(?:seit|nach|vor|bis|ab|vom)(?: de[mr]| zum)? $"],
        "ahead": "wird werden soll sollen will wollen voraussichtlich geplant".split(),
        "past": (
            "war waren wurde wurden worden hatte hatten sagte sagten teilte erklärte berichtete "
            "kam kamen gab gaben ging gingen fand fanden begann begannen starb starben blieb "
            "blieben musste mussten konnte konnten beschlossen angekündigt mitgeteilt entschieden"
        ).split(),
        "saying": [r"\b(?:sagte|teilte|erklärte|berichtete)n?(?: \w+){0,3} $"],
    },
)
