"""Which languages some sentences are in.

py3langid names the language, but its answer alone does worse on our tests. It is 98% sure that a
list of German names is German, and only 57% that "Det er ikke godt" is Norwegian, so no threshold
serves. Its model also takes half a second and 100 MiB to load. So it is asked only where the packs'
own words speak against English, and is believed only where they speak for its answer.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from sumfw.model.errors import UsageError
from sumfw.text.language import Language, catalogue
from sumfw.text.tokens import tokens

_SAMPLE, _LONGEST = 40, 300
# A language with less of the text than this is a quotation or a mistake.
_LEAST_SHARE = 0.15
_FEWEST_SIGNS, _LEAST_SIGN_SHARE = 2, 0.12
_MOSTLY_NAMES = 0.65
_CODE = re.compile(r"`[^`]*`|(?<!\S)[!-~]*?[A-Za-z\d][._/=(<\[{:@\\][A-Za-z\d/][!-~]*")


def languages_of(sentences: Sequence[str]) -> dict[str, float]:
    """The languages' codes with their shares of the text, largest first. In doubt it is English."""
    step = len(sentences) / _SAMPLE
    picked = sentences if step <= 1 else [sentences[int(n * step)] for n in range(_SAMPLE)]
    sample = [sentence[:_LONGEST] for sentence in picked]
    english = catalogue.find("en")[1]
    if not _raises_doubt(sample, english):
        return {"en": 1.0}
    groups = _by_language(sample, english)
    sizes = {code: sum(map(_size, group)) for code, group in groups.items()}
    main, *others = sorted(sizes, key=sizes.__getitem__, reverse=True)
    shares, pack = {}, catalogue.find(main)[1]
    for code in others:
        share = sizes[code] / sum(sizes.values())
        # Sentence by sentence, the model mixes up languages as close as Czech and Slovak.
        if share >= _LEAST_SHARE and _favour(_words(groups[code]), catalogue.find(code)[1], pack):
            shares[code] = share
    return {main: 1 - sum(shares.values()), **shares}


def _size(sentence: str) -> int:
    """Its length, in which a character of Chinese, Japanese or Korean weighs as three letters."""
    return len(sentence) + 2 * sum(character >= "\u3000" for character in sentence)


def _raises_doubt(sample: list[str], english: Language) -> bool:
    """Whether enough prose lacks English function words, and has another language's."""
    lacks, enough = _telling_words(english).isdisjoint, _LEAST_SHARE * sum(map(len, sample))
    odd = [sentence for sentence in sample if lacks(sentence.split())]
    if _bytes_in(odd) < enough:
        return False
    # Names, addresses and code lack them too, and are no reason to load the model.
    prose = [sentence for sentence in odd if _words([sentence])]
    if _bytes_in(_CODE.sub("", sentence) for sentence in prose) < enough:
        return False
    words = _words(prose)
    return any(_favour(words, pack, english) for pack in catalogue.source().values())


def _bytes_in(sentences: Iterable[str]) -> int:
    return len("".join(sentences).encode(errors="replace"))


@lru_cache(maxsize=1)
def _telling_words(english: Language) -> frozenset[str]:
    """The shortest function words, such as "a" and "no", are those of many languages."""
    words = [word for word in english.stop_words if len(word) > 2]
    return frozenset([*words, *map(str.capitalize, words)])


def _by_language(sample: list[str], english: Language) -> dict[str, list[str]]:
    model = _model(tuple(catalogue.source()))
    named: dict[str, list[str]] = defaultdict(list)
    groups: dict[str, list[str]] = defaultdict(list)
    for sentence in sample:
        named[model.classify(_CODE.sub(" ", sentence))[0]].append(sentence)
    for label, group in named.items():
        code, pack = catalogue.find(label)
        groups[code if _favour(_words(group), pack, english) else "en"] += group
    return groups


@lru_cache(maxsize=1)
def _model(_installed: tuple[str, ...]) -> Any:
    """A model that chooses among the languages with a pack."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    model = LanguageIdentifier.from_model_file(MODEL_FILE)
    model.set_languages(list(filter(_has_pack, model.labels)))
    return model


def _has_pack(label: str) -> bool:
    try:
        return bool(catalogue.find(label))
    except UsageError:
        return False


def _words(sentences: Iterable[str]) -> list[str]:
    """Their words, without code and single letters. Names keep their capitals, and match none."""
    words = []
    for sentence in sentences:
        text = _CODE.sub(" ", sentence.lower() if sentence.isupper() else sentence)
        found = [word for chunk in text.split() for word in tokens(chunk)]
        if sum(word[0].isupper() for word in found) < _MOSTLY_NAMES * len(found):
            words += [found[0].lower(), *found[1:]]
    return [word for word in words if not (word.isdigit() or (len(word) == 1 and word.isascii()))]


class _Signs(NamedTuple):
    stop_words: frozenset[str]
    letters: frozenset[str]


@lru_cache(maxsize=256)
def _signs(pack: Language) -> _Signs:
    stop_words = frozenset(pack.stop_words)
    letters = (c for c in set("".join(stop_words)) if c.isalpha() and not c.isascii())
    return _Signs(stop_words, frozenset(letters))


def _favour(words: list[str], pack: Language, rival: Language) -> bool:
    """Whether enough words are function words of `pack`, or have its letters, and not `rival`'s."""
    own, other = _signs(pack), _signs(rival)
    letters, distinct = own.letters - other.letters, set(words)
    signs = (distinct & own.stop_words) - other.stop_words
    if letters:
        signs |= {w for w in distinct if not letters.isdisjoint(w) and not w[0].isupper()}
    if len(signs) < _FEWEST_SIGNS:
        return False
    against = (distinct & other.stop_words) - own.stop_words
    pro, contra = (sum(word in found for word in words) for found in (signs, against))
    # English borrows more words than it lends function words.
    return pro > 2 * contra and pro >= _LEAST_SIGN_SHARE * len(words)
