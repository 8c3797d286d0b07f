"""What counts as a word in a budget."""

import regex

# Thai, Lao, Myanmar, Khmer, kana and Han: the scripts that put no spaces between words.
_UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3041-\u30fa\u30fc-\u30ff\u3400-\u4dbf"
    "\u4e00-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003134f"
)
UNSPACED_RUN = regex.compile(f"([{_UNSPACED}]+)")
_WORD = regex.compile(rf"[{_UNSPACED}]|[^\s{_UNSPACED}]+")


def is_unspaced(text: str) -> bool:
    """Whether any of the text is in a script without spaces."""
    return not text.isascii() and UNSPACED_RUN.search(text) is not None


def count_words(text: str) -> int:
    """Pieces between white space; in a script without spaces, each character is a word."""
    return len(_WORD.findall(text) if is_unspaced(text) else text.split())
