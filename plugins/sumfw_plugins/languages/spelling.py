"""Basic packs with a rule or two of their own for sentences and words."""

from sumfw_plugins.languages.basic import extended
from sumfw_plugins.languages.segmenters import thai_words

# Hangul lists each open syllable before the 27 that add a final consonant to it.
_OPEN = "".join(map(chr, range(ord("가"), ord("힣"), 28)))
# Most particles have one form after a vowel and one after a consonant, which tells them from the
# last syllable of a noun.
_KOREAN_PARTICLE = (
    rf"(?:(?<=[{_OPEN}])[는를]|(?<=[^{_OPEN}])(?:[은을]|으로[는도]?)|(?<=.[{_OPEN}])[가와로]"
    rf"|(?<=.[^{_OPEN}])[이과]|(?<=.)에(?:서|게)?[는도]?|(?<=..)(?:(?<!주)의|까지|부터|보다|처럼))$"
)
_KOREAN = extended("ko", cues={"clitic": [_KOREAN_PARTICLE]})

# Thai has no stop. A space ends a sentence, unless a word beside it carries the sentence on.
_THAI_BREAK = (
    r"(?<=[ก-ฮะ-ๅ็-์])(?<!ว่า)(?<!คือ)(?<!เช่น)(?<!ได้แก่)(?<!และ)(?<!หรือ) +"
    r"(?=[ก-ฮเ-ไ])(?!และ|หรือ|ซึ่ง|ที่|โดย|เพื่อ(?!น)|เพราะ|เช่น|ได้แก่|คือ|ของ|กับ|ว่า|จึง|ก็)"
)
_THAI = extended("th", segmenter=thai_words, cues={"sentence-break": [_THAI_BREAK]})

_RUSSIAN = extended(
    "ru",
    abbreviations="ул. просп. пер. наб. пл. св. проф. акад. тов. напр. т.е. т.к. т.н.",
    cues={
        "short-form": "г гг в вв д стр рис табл см руб коп тыс млн млрд ок кв обл др им".split(),
        # "им." is also "to them", and "г." is "the town of" unless it follows a year.
        "inner-stop": [
            r"(?-i:\b(?:им|(?<!\d )(?<!\d)г|пос|оз)\.(?=\s+[А-ЯЁ])"
            r"(?!\s+(?:Он[аио]?|Это|Мы|Вы|Я|Но|А|И|В|На|Потом|Затем|Теперь|Тогда|Вс[её]) ))"
        ],
    },
)


def _turkish_lower(text: str) -> str:
    return text.replace("I", "ı").replace("İ", "i").lower()


# A name's case ending follows an apostrophe: "Ankara'da".
_TURKISH = extended("tr", lower=_turkish_lower, cues={"clitic": [r"['’]\w+$"]})
_ITALIAN = extended(
    "it", cues={"clitic": [r"^(?:[cdlmnstv]|un|(?:d[ae]|a|ne|su|que)ll|quest|anch|dov|com)['’]"]}
)
_CATALAN = extended("ca", cues={"clitic": [r"^[dlmnst]['’]"]})

SPELLING = {
    "ca": _CATALAN,
    "it": _ITALIAN,
    "ko": _KOREAN,
    "ru": _RUSSIAN,
    "th": _THAI,
    "tr": _TURKISH,
}
