"""Spanish."""

from sumfw_plugins.languages import outlines, queries
from sumfw_plugins.languages.basic import extended
from sumfw_plugins.languages.calendar_names import calendar_cues

_PLEASANTRIES = (
    r"\W*(?:(?:much(?:ísim)?as |mil )?gracias\b(?! al?\b(?! (?:tod[oa]s|ti|usted)))"
    r"|(?:te|les?|os) (?:lo )?agradezco)(?!.*\b(?:pero|sin embargo)\b)",
    r"\W*(?:hola|buen[oa]s (?:días|tardes|noches))\b(?: \S+){0,4}$"
    r"|\W*(?:estimad|querid)[oa]s? (?:\S+ ){0,2}\S+[,:]$",
    r"\W*(?:saludos|un (?:cordial |fuerte )?(?:saludo|abrazo)|atentamente|cordialmente"
    r"|(?:mucha|buena) suerte|hasta (?:luego|pronto))\b.{0,30}$",
    r"\W*(?:espero (?:que (?:\w+ ){0,2}(?:ayude|sirva)|haber\w* ayudado)|(?:muy )?buena pregunta"
    r"|de nada\W*$|no dudes? en (?:contactar|preguntar|escribir)|quedo a (?:su|tu) disposición"
    r"|enviado desde mi\b)",
)
_DANGLING = (
    r"[\"“«(¿¡]?(?:él|ellas?|ellos?|sus?|est[aeo]|est[ao]s|és[at][aes]*|es[aeo]|es[ao]s"
    r"|aquel(?:l[ao]s?)?|dich[ao]s?|amb[ao]s|pero|y|o|sin embargo|no obstante|además|también"
    r"|tampoco|asimismo|así|entonces|luego(?! de)|allí|en (?:cambio|consecuencia|ese caso)"
    r"|por (?:eso|ello|(?:lo )?tanto|ejemplo|otr[oa] (?:lado|parte)|su parte|el contrario)"
    r"|es decir|de (?:hecho|est[ae] (?:modo|manera|forma))|aun así)\b"
)
_REPLIES = (
    "sí|no|claro|vale|ok|exacto|exactamente|correcto|cierto|por supuesto|desde luego|de acuerdo"
    "|efectivamente|para nada|en absoluto|depende|así es"
)

SPANISH = extended(
    "es",
    abbreviations="Sr. Sra. Srta. Sres. Dra. Dña. Lic. Ing. Avda. Av. Sta. Sto. Excmo. p.ej.",
    pleasantries=_PLEASANTRIES,
    dangling=[_DANGLING],
    negations=[
        r"\b(?:no(?! obstante| s[oó]lo)|nunca|jamás|nada|nadie|ning[uú]n\w*|tampoco"
        r"|sin(?! embargo| duda))\b"
    ],
    cues={
        **queries.SPANISH,
        "article": "el la los las del".split(),
        "self-contained": [r"est[ae] (?:año|mes|semana|mañana|tarde|noche|\w+es|sábado|domingo)\b"],
        "reply": _REPLIES.split("|"),
        "me-too": [r"\W*(?:(?:yo )?tengo el mismo (?:problema|error)|(?:a mí )?me pasa lo mismo)"],
        "short-form": "aprox pág págs núm art cap vol tel máx mín ej dpto Ud Uds UU".split(),
        **outlines.SPANISH,
        **calendar_cues(
            "es",
            r"\b(?:hoy|ayer|anoche|esta (?:mañana|tarde)|mañana)\b",
            r"\b(?:el|este) (?:pasado )?WEEKDAY(?: pasado)?\b",
        ),
        "today": ["hoy", "esta"],
        "yesterday": ["ayer", "anoche"],
        "tomorrow": ["mañana"],
        "last": ["pasado"],
        "no-day-before": [r"\b(?:la|una|cada|media|pasado|del?|es[ae]|aquella|misma|aún|hasta) $"],
        "no-day-after": [
            r",? \(?\d| (?:en día|día|próximo|siguiente|anterior|santo|que viene|de la semana)\b"
        ],
        "aside-before": [r"\b(?:desde|tras|hasta|(?:antes|después) del?)(?: el)? $"],
        "ordinal": ["º"],
        "in-date": ["de", "del"],
        "ahead": [r"\b(?:\w+r(?:á|án)|van? a|previst[oa]s?)\b"],
        "past": [r"\b(?:\w{2,}(?:ó|aron|eron)|fue|dijo|hizo|tuvo|hubo|dio|estuvo|habían?)\b"],
        "saying": [r"\b(?:dijo|anunció|informó|declaró|confirmó) $"],
    },
)
