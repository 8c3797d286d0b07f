"""Portuguese, of Brazil and of Portugal."""

from sumfw_plugins.languages import outlines, queries
from sumfw_plugins.languages.basic import extended
from sumfw_plugins.languages.calendar_names import calendar_cues

_PLEASANTRIES = (
    r"\W*(?:(?:muito )?obrigad[oa]\b(?! a \w+r\b)|valeu\b(?! a pena| cada)"
    r"|(?:desde já,? )?agradeço)"
    r"(?!.*\b(?:mas|porém|no entanto)\b)",
    r"\W*(?:olá|oi|bom dia|boa (?:tarde|noite))\b(?: \S+){0,4}$"
    r"|\W*(?:prezad|car)[oa]s? (?:\S+ ){0,2}\S+[,:]$",
    r"\W*(?:(?:um )?(?:grande |forte )?abraços?|atenciosamente|cordialmente|saudações|boa sorte"
    r"|(?:com os )?(?:melhores )?cumprimentos|até (?:logo|breve))\b.{0,30}$",
    r"\W*(?:espero (?:que (?:\w+ ){0,2}ajude|ter ajudado)|(?:boa|ótima) pergunta|de nada\W*$"
    r"|(?:fico|estou) à (?:sua )?disposição|enviado do meu\b)",
)
_DANGLING = (
    r"[\"“«(]?(?:el[ae]s?|seus?|suas?|[dn]?es[st][ae]s?|is[st]o|aquel[ae]s?|aquilo|amb[ao]s|tal"
    r"|mas|e|ou|porém|contudo|todavia|entretanto|no entanto|também|assim(?! que| como)|então|lá"
    r"|portanto|(?:além|apesar|depois) disso|por (?:isso|exemplo|outro lado|sua vez)|com isso"
    r"|ainda assim|mesmo assim)\b"
)
_REPLIES = (
    "sim|não|claro|ok|exato|exatamente|certo|correto|verdade|com certeza|de acordo|concordo"
    "|de jeito nenhum|depende|isso mesmo|pois é"
)

PORTUGUESE = extended(
    "pt",
    abbreviations="Sr. Sra. Srta. Srs. Dra. Profa. Eng. Av. Sta. Sto. Exmo. Exma. p.ex.",
    pleasantries=_PLEASANTRIES,
    dangling=[_DANGLING],
    negations=[
        r"\b(?:não(?! só| apenas| obstante)|nunca|jamais|nada|ninguém|nenhum\w*|sem(?! dúvida))\b"
    ],
    cues={
        **queries.PORTUGUESE,
        "article": "o a os as do da dos das".split(),
        "self-contained": [
            r"n?est[ae] (?:ano|mês|semana|manhã|tarde|noite|\w+-feira|sábado|domingo)\b"
        ],
        "reply": _REPLIES.split("|"),
        "me-too": [r"\W*(?:eu )?(?:também )?(?:estou com|tenho) o mesmo (?:problema|erro)"],
        "short-form": "aprox pág págs núm art cap vol tel máx mín ex séc Ltda".split(),
        **outlines.PORTUGUESE,
        **calendar_cues(
            "pt",
            r"\b(?:hoje|ontem|amanhã|n?esta (?:manhã|tarde))\b",
            r"\b(?:n[ao]|n?est[ae]) (?:últim[ao] |passad[ao] )?WEEKDAY(?: passad[ao])?\b",
        ),
        "today": ["hoje", r"esta (?:manhã|tarde)"],
        "yesterday": ["ontem"],
        "tomorrow": ["amanhã"],
        "last": [r"últim[ao]|passad[ao]"],
        "no-day-before": [r"\b(?:(?:antes|depois) de|até|ainda|dias de|o) $"],
        "no-day-after": [
            r",? \(?(?:dia )?\d| (?:em dia|seguinte|anterior|sant[ao]|que vem|d[aeo] \w+)\b"
        ],
        "aside-before": [r"\b(?:desde|após|até|(?:antes|depois) de) $"],
        "ordinal": ["º"],
        "in-date": ["de"],
        "ahead": [r"\b(?:\w{2,}[aei]r(?:á|ão)|[st]er(?:á|ão)|vai|vão|devem?|previst[oa]s?)\b"],
        "past": [
            r"\b(?:\w{4,}(?:ou|iu)|\w{2,}[aei]ram|\w+(?:c|rr|nd|v)eu|foi|foram|disse|fez|teve|houve)\b"
        ],
        "saying": [r"\b(?:disse|anunciou|informou|declarou|confirmou) $"],
    },
)
