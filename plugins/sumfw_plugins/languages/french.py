"""French."""

from sumfw_plugins.languages import outlines, queries
from sumfw_plugins.languages.basic import extended
from sumfw_plugins.languages.calendar_names import calendar_cues

_PLEASANTRIES = (
    r"\W*(?:(?:un grand|encore|super|ok|et|d['’]avance)\W+)?(?:merci\b(?! d(?:e|['’](?!av)))"
    r"|merci de (?:votre|ta|ton|vos|tes)\b|je (?:vous|te) remercie)"
    r"(?!.*\b(?:mais|cependant|pourtant)\b)",
    r"\W*(?:bonjour|bonsoir|salut|coucou)\b(?: \S+){0,4}$|\W*ch(?:er|ère)s? (?:\S+ ){0,2}\S+,$",
    r"\W*(?:(?:bien |très )?(?:cordialement|amicalement)|bien à (?:vous|toi)|à bientôt"
    r"|bonne (?:journée|soirée|chance|continuation)|bon courage)\b.{0,30}$",
    r"\W*(?:j['’]espère (?:que (?:cela|ça)(?: \S+){0,2} \S*aide|(?:vous |t['’])?avoir aidé)"
    r"|n['’]hésite[sz]? pas à (?:me|nous)\b|(?:très )?bonne question|de rien\W*$"
    r"|veuillez agréer|envoyé de mon\b)",
)
_DANGLING = (
    r"(?:[\"“«(]\s?)?(?:ils?|elles?|lui|eux|son|sa|ses|leurs?|ce|cet|cette|ces|cela|ça|ceci"
    r"|c['’](?:est|était)|ce(?:lui|lle|ux|lles)-(?:ci|là)|mais|et|ou|or|car|donc|puis|ensuite|alors"
    r"|ainsi|aussi|cependant|pourtant|toutefois|néanmoins|sinon|de (?:plus|même)|d['’]ailleurs"
    r"|en (?:effet|outre|revanche)|par (?:ailleurs|conséquent|contre|exemple)|dans ce cas)\b"
)
_SELF_CONTAINED = (
    r"il (?:n['’]|ne )?(?:y a|faut|faudra|existe|suffit|semble que|vaut mieux"
    r"|est (?:pas )?(?:important|possible|impossible|nécessaire|conseillé|préférable) (?:d|qu))"
    r"|ce(?:tte)? (?:année|semaine|nuit|matin|soir|mois|week-end|\w+di|dimanche)\b|alors qu"
)
_REPLIES = (
    "oui|ouais|non|ok|d'accord|bien sûr|exactement|absolument|tout à fait|pas du tout|en effet"
    "|effectivement|c'est vrai|c'est ça|ça dépend|peut-être"
)

FRENCH = extended(
    "fr",
    abbreviations="M. MM. Mme. Mlle. Pr. St. Ste. cf. c.-à-d. p.ex.",
    pleasantries=_PLEASANTRIES,
    dangling=[_DANGLING],
    negations=[
        r"\b(?:(?<!\bun )(?<!\ble )pas(?! seulement)|jamais|rien|aucune?|sans(?! doute)|guère)\b",
        r"\bn(?:e |['’])\w+ (?:plus|personne|ni)\b",
    ],
    cues={
        **queries.FRENCH,
        "article": ["le", "la", "les", "du", r"\bl['’]"],
        "self-contained": [_SELF_CONTAINED],
        "reply": _REPLIES.split("|"),
        "me-too": [
            r"\W*(?:(?:j['’]ai (?:exactement )?le )?même (?:problème|souci)|pareil pour moi)"
        ],
        "clitic": [r"^(?:[cdjlmnst]|(?:jus|lors|puis|quoi)?qu)['’]"],
        "short-form": "env av apr bd boul art chap vol éd réf tél fig max min".split(),
        **outlines.FRENCH,
        **calendar_cues(
            "fr",
            r"\b(?:aujourd['’]hui|hier|demain|ce (?:matin|soir)|cet après-midi)\b",
            r"\bWEEKDAY(?: dernier)?\b",
        ),
        "today": [r"aujourd|\bce (?:matin|soir)|après-midi"],
        "yesterday": ["hier"],
        "tomorrow": ["demain"],
        "last": ["dernier"],
        "no-day-before": [
            r"\b(?:le|un|du|au|chaque|premier|dernier|encore|de) $|\b(?:avant-|après-|d['’])$"
        ],
        "no-day-after": [r",? \(?\d| (?:prochain|suivant|précédent|saint|noir|gras|en huit)\b|-là"],
        "aside-before": [r"\b(?:depuis|après|avant|jusqu['’](?:à|au))(?: le)? $"],
        "ordinal": ["er"],
        "ahead": [
            r"\b(?:\w{2,}(?:er|ir|dr|rr)(?:a|ont)|[sf]er(?:a|ont)|aur(?:a|ont)|va|vont|doit|doivent"
            r"|devrai(?:t|ent)|prévue?s?)\b"
        ],
        "past": [
            r"\b(?:a|ont) (?:\w+ )?(?:\w+é|dit|fait|pris|mis|eu|ouvert)\b|\b(?:ét|av)ai(?:t|ent)\b"
            r"|\b(?:s['’]est|se sont)\b"
        ],
        "saying": [r"\b(?:annoncé|déclaré|indiqué|dit|précisé|confirmé) $"],
    },
)
