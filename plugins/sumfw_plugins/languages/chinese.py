"""Chinese, in simplified and traditional characters."""

from sumfw_plugins.languages import queries
from sumfw_plugins.languages.basic import extended
from sumfw_plugins.languages.calendar_names import calendar_cues
from sumfw_plugins.languages.segmenters import chinese_words

_PLEASANTRIES = (
    r"\W*(?:非常|十分|再次|先)?(?:谢谢|謝謝|多谢|多謝|感谢|感謝)(?!.*(?:但|不过|不過|可是)).{0,20}$",
    r"\W*(?:(?:大家|各位|你|您|你们|你們|早上|下午|晚上)好|不客[气氣]|好[问問][题題]|此致|敬[礼禮])\W*$",
    r"\W*(?:希望.{0,8}(?:[帮幫]助|[帮幫]到|有用)|祝(?:你|您|好|大家)|如有.{0,4}[问問].{0,8}[联聯][系繫絡])"
    r".{0,10}$",
)
_DANGLING = (
    r"[“「（]?(?:[他她它]|[这這]|那|[该該]|其(?:中|次|余|餘)|此(?:外|后|後|时|時|前|举|舉)|但|可是|不[过過]"
    r"|然而|而且?|[并並]且|因此|因而|所以|[于於]是|另外|另一方面|同[时時样樣]|[随隨然][后後]|否[则則]"
    r"|例如|比如|也就是[说說]|[尽儘]管如此|[对對为為]此|[前后後]者)"
)
# Each of these characters also opens words that deny nothing: "not bad", "future", "wireless".
_NEGATIONS = (
    r"(?<!差)(?<![对對])不(?![仅僅但过過错錯断斷少久同管论論如])",
    r"(?<![淹沉埋出吞])[没沒](?!收)",
    r"未(?![来來])",
    r"[无無](?![论論线線数數比锡錫])",
    r"[并並绝絕]非",
)

CHINESE = extended(
    "zh",
    pleasantries=_PLEASANTRIES,
    dangling=[_DANGLING],
    negations=_NEGATIONS,
    segmenter=chinese_words,
    cues={
        **queries.CHINESE,
        # In a review, "this phone" is the thing that is reviewed.
        "self-contained": [r"[这這](?:款|家|[个個]月|周|週)"],
        "reply": [
            r"(?:是的?|不是|[对對]的?|不[对對]|好的?|嗯+|[没沒][错錯]|[当當]然|可以|不行|同意|[确確][实實])"
            r"[啊呀吧了]?(?!\w)"
        ],
        "me-too": [
            r"\W*(?:同[问問]\W*$|我也(?:遇到|有)了?(?:同[样樣]|一[样樣]|相同|[这這][个個])的?[问問])"
        ],
        **calendar_cues("zh", "[今昨明]天|[今昨明]晚|[今昨]日"),
        "today": ["今"],
        "yesterday": ["昨"],
        "tomorrow": ["明"],
        "no-day-before": ["[如至当當说說表证證发發文聪聰]$|(?:直到|[时時]至)$"],
        "no-day-after": [r"[头頭][条條]|[（(]?\d+[月日]"],
    },
)
