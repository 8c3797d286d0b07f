"""Japanese."""

from sumfw_plugins.languages import queries
from sumfw_plugins.languages.basic import extended
from sumfw_plugins.languages.calendar_names import calendar_cues
from sumfw_plugins.languages.segmenters import japanese_words

# The verb comes last, so thanks are told by how a short sentence ends.
_PLEASANTRIES = (
    r".{0,20}(?:ありがとう|有難う|有り難う)(?:ございま(?:す|した))?\W*$",
    r".{0,15}(?:よろしく|宜しく)(?:お(?:願|ねが)い(?:いた|致)?(?:します|申し上げます))?\W*$",
    r".{0,10}(?:お世話になって(?:おり|い)ます|お世話になります|お疲れ(?:様|さま)です|こんにちは|こんばんは"
    r"|おはよう(?:ございます)?|はじめまして|初めまして|失礼(?:いた)?します|どういたしまして)\W*$",
    r".{0,10}(?:参考にな|お役に立て)れば.{0,10}$|(?:拝啓|敬具|以上です)\W*$",
)
_DANGLING = (
    r"[「（]?(?:彼女?ら?[はがのもにを]|[こそあ]れ|[こそ]の|そこ|そう(?:した|いう|すると)|こうした|そして"
    r"|しかし|だが|でも|ところが|けれど|ただし|(?:また|ただ|なお|一方で?)[、，]|さらに|だから|ですから"
    r"|したがって|従って|つまり|すなわち|例えば|たとえば|なぜなら|同(?:社|氏|市|省|日))"
)
# "Few", "dangerous", "must" and "perhaps" end like a denial, and are none.
_NEGATIONS = (
    r"(?<![少危])(?<!もったい)(?<!かもしれ)(?<!ばなら)(?<!違い)な(?:い|かった|く(?:て|な))",
    r"(?<!すみ)(?<!かもしれ)(?<!ばなり)ません",
    r"(?<=[かさたられせきえ])ず(?=[に、])",
    r"不(?:可|要)(?!欠)",
)

JAPANESE = extended(
    "ja",
    pleasantries=_PLEASANTRIES,
    dangling=[_DANGLING],
    negations=_NEGATIONS,
    segmenter=japanese_words,
    cues={
        **queries.JAPANESE,
        "self-contained": ["この(?:商品|製品|たび|度)|これから"],
        "reply": [
            r"(?:はい|いいえ|ええ|うん|いや|そう|もちろん|なるほど|了解|確かに|その通り|違います"
            r"|わかりました|分かりました)(?:です|しました)?[ねよ]?(?!\w)"
        ],
        "me-too": [r"\W*(?:私|僕|自分|こちら)で?も同じ(?:問題|症状|現象|エラー)"],
        **calendar_cues("ja", "[今本昨明]日|今[朝夜]|昨夜"),
        "today": ["今", "本日"],
        "yesterday": ["昨"],
        "tomorrow": ["明日"],
        "no-day-before": ["[一日基資説発証]$"],
        "no-day-after": [r"で[はも]|まで|に至|的|香|程|[（(]?\d+[月日]"],
    },
)
