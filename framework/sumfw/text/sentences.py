"""Sentence boundaries, as offsets into the untouched text.

sentencex knows each language's abbreviations, but one stray quote or bracket makes it swallow the
rest of a paragraph, and it is quadratic in a paragraph's length. So it sees bounded windows with
those marks masked, and a short quotation that it cut up is joined again afterwards.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

import regex
import sentencex

from sumfw.model.topic import Block, Document
from sumfw.text import lines
from sumfw.text.language import Language
from sumfw.text.marks import CLOSERS, STOPS, is_balanced, paired_marks

_WINDOW, _OVERLAP = 3000, 100
_LONGEST_QUOTATION, _MOST_QUOTED = 320, 3
_SHORTEST_UNMARKED, _AROUND_STOP = 30, 30

# A paragraph that plainly is one sentence: a line of ASCII with no note and no inner stop.
_LONE_SENTENCE = re.compile(r"\"?[A-Z][ \"-\-/->@-Z_a-z]*+(?:[.!?][\")]?|(?<! ))")
_PLAIN_STOP = re.compile(r"(?<=[a-z]{2}\.) [A-Z]")  # The usual kind, for which most rules are idle
_INNER_STOP = re.compile(rf"[{STOPS}][\W_]*+\w")
_CODE = re.compile(r"`[^`\r\n]{1,200}`")
_MASKED = re.compile(r"[\"“”„«»‘()\[\]{}（）「」『』《》*\r\n'’](?!(?<=\w['’])\w)")
_SPACED_STOP = re.compile(r" ([.!?])(?<=\w .)(?= )")
_STOP_AND_SPACE = re.compile(r"\.\s")
_ASCII_MASKED = bytes.maketrans(b'"()[]{}*\r\n', b" " * 10)
_LONE_APOSTROPHE = re.compile(r"'(?!(?<=\w')\w)")
# Before a word in lower case, "[1, 2]" is a list and the subject of its sentence.
_BRACKETED = r"\[\d{1,3}(?:\]|(?:[,;–-] ?\d{1,3})++\](?! [a-z]))"
_RAISED = re.compile("[⁰¹²³⁴-⁹](?<=[.!?].)[⁰¹²³⁴-⁹,⁻]*+")  # Elsewhere it is a power.
_FOOTNOTE = f"(?:{_BRACKETED}|{_RAISED.pattern})"
_TAIL = re.compile(
    rf"(?:[ \xa0\u202f]?[{STOPS}]+(?!\w))?"
    rf"(?:[”’)\]}}）」』》]|[{re.escape(CLOSERS)}]+(?!\w)|[ \xa0\u202f]»(?!\w))*"
)
_FOOTNOTES = rf"{_FOOTNOTE}(?:,? ?{_FOOTNOTE})*+"
_FIRST_NOTES, _LAST_NOTES = rf"\s*+{_FOOTNOTES}", rf"(?<=[.!?]){_FOOTNOTES}$"
_PICTURE = "[\u2600-\u2604\u2607-\u27bf\u2b50\U0001f1e6-\U0001f1ff\U0001f300-\U0001faff]"
# `\X` is a grapheme: a picture with its tone, its tags and whatever is joined to it.
_EMOJI = rf"(?={_PICTURE})\X(?: ?(?={_PICTURE})\X)*+"
_MOOD = rf" ?(?:{_EMOJI}|[:;]-?[()DP](?!\S))"
_FACE = "[\U0001f600-\U0001f64f\U0001f910-\U0001f92f\U0001f970-\U0001f97a]"
# The patterns of notes and emoji are slow to compile, and plain prose needs none of them.
_compiled = cache(regex.compile)
_NEXT_WORD = re.compile(r" ([^\W\d_]+)")
_DIGIT_AFTER_STOP = re.compile(r"(?<=[。！？｡])\d")
# Particles and commas that tie a Japanese quotation to the rest of its sentence.
_AFTER_QUOTATION = ("と", "って", "など", "を", "が", "の", "、", "，")
_DATELINE = re.compile(
    r"\s*(?:[A-Z][A-Z.' -]{2,30}(?:, [\w. ]{2,25}){0,2} ?\([A-Z][\w ]{1,20}\)\s*(?:--?|[–—_])"
    r"|[A-Z][A-Z.' -]{2,30}(?:, [A-Z][\w. ]{1,25}){1,2} (?:--|[–—])"
    r"|\((?:CNN|Reuters|AP|AFP)\) ?(?:--?|[–—]))\s*"
)
_GLUED_LEFT = re.compile(r"(\S+) (?:([a-z]{2,})|[A-Z][A-Za-z]+|\d+)[.!?]+$")
_GLUED_RIGHT = re.compile(r"(I|[A-Z][a-z']+)[ ,]")
_GOES_ON = re.compile(r"\s*+[,;a-zà-öø-ÿа-я]")
_LETTER = re.compile(r"[^\W_]")


def split(
    document: Document, blocks: Sequence[Block], code: str, language: Language
) -> Iterator[tuple[int, int, int]]:
    """The start, end and paragraph number of each sentence outside the blocks."""
    text = document.text
    if document.presplit:
        for line in re.finditer(r"\S(?:[^\n]*\S)?", text):
            if _LETTER.search(line[0]):
                yield line.start(), line.end(), 0
        return
    number, has_stops = 0, "sentence-break" not in language.cues
    for opening, close in lines.paragraphs(text, blocks):
        if number == 0 and (dateline := _DATELINE.match(text, opening, close)):
            opening = dateline.end()
        if has_stops and _LONE_SENTENCE.fullmatch(text, opening, close):
            yield opening, close, number
            number += 1
            continue
        found = False
        for offset, stop in lines.passages(text, opening, close, language.stop_words):
            for start, end in _spans(text[offset:stop].rstrip(), code, language):
                found = True
                yield offset + start, offset + end, number
        number += found


def _spans(text: str, code: str, language: Language) -> Iterator[tuple[int, int]]:
    has_notes = _has_notes(text)
    if has_notes and (notes := _compiled(_LAST_NOTES).search(text, max(0, len(text) - 100))):
        text = text[: notes.start()]
    cuts = [0, len(text)]
    if _has_inner_stop(text):
        cuts = [0, *_cuts(text, code, language), len(text)]
        cuts = _rejoin(text, cuts) if len(cuts) > 2 and paired_marks(text) else cuts
    if not text.isascii() and _compiled(_PICTURE).search(text):
        cuts = sorted({*cuts, *_emoji_cuts(text, language)})
    if "sentence-break" in language.cues:
        cuts = sorted({*cuts, *_breaks(text, language)})
    if not text.isascii():
        cuts = _between_graphemes(text, cuts)
    for start, end in pairwise(cuts):
        if has_notes and start and (footnotes := _compiled(_FIRST_NOTES).match(text, start, end)):
            start = footnotes.end()
        piece = text[start:end]
        if _LETTER.search(piece):
            yield end - len(piece.lstrip()), start + len(piece.rstrip())


def _between_graphemes(text: str, cuts: list[int]) -> list[int]:
    """The cuts, each moved past the rest of any grapheme that it would split."""
    moved = [0]
    for cut in cuts[1:]:
        if cut > moved[-1]:
            last = _compiled(r"\X").match(text, cut - 1) if text[cut : cut + 1] > "\x7f" else None
            moved.append(last.end() if last else cut)
    return moved


def _has_notes(text: str) -> bool:
    return "[" in text or (not text.isascii() and bool(_RAISED.search(text)))


def _has_inner_stop(text: str) -> bool:
    if text.isascii() and "!" not in text and "?" not in text:
        first = text.find(".")  # Far sooner than a search for any of the stops.
        return first >= 0 and bool(_INNER_STOP.search(text, first))
    return bool(_INNER_STOP.search(text))


def _emoji_cuts(text: str, language: Language) -> Iterator[int]:
    """Where an emoji stands for a stop, and not for a word as in "I ❤ Oslo"."""
    for emoji in _compiled(_EMOJI).finditer(text):
        before = text[max(0, emoji.start() - 40) : emoji.start()].split()
        after = _NEXT_WORD.match(text, emoji.end())
        if after and after[1].istitle() and len(before) > 1 and before[-1][-1].isalnum():
            named = after[1].lower() not in language.stop_words
            if not named or (
                _compiled(_FACE).match(emoji[0]) and before[-1] not in language.stop_words
            ):
                yield emoji.end()


def _breaks(text: str, language: Language) -> Iterator[int]:
    """Where a language without stops ends its sentences. A short piece is a name or an item."""
    last = 0
    for found in language.pattern("sentence-break").finditer(text):
        if min(found.start() - last, len(text) - found.end()) >= _SHORTEST_UNMARKED:
            last = found.end()
            yield found.start()


def _mask(text: str, language: Language) -> str:
    """The text at its own length, without the marks that mislead the splitter."""
    if "`" in text:
        text = _CODE.sub(lambda code: "X" * len(code[0]), text)
    plain = language.pattern("no-abbreviation")
    # Trying the word before each stop is far sooner done than trying every word.
    stops = (stop.start() for stop in _STOP_AND_SPACE.finditer(text))
    if any(plain.match(text, text.rfind(" ", max(0, stop - 20), stop)) for stop in stops):
        text = plain.sub(lambda word: f" {'z' * (len(word[0]) - 2)}.", text)
    if _has_notes(text):
        text = _compiled(_FOOTNOTES).sub(lambda note: " " * len(note[0]), text)
    if "。" in text or "！" in text or "？" in text:
        text = _DIGIT_AFTER_STOP.sub("X", text)
    if text.isascii():  # The same as below, but sooner.
        text = _LONE_APOSTROPHE.sub(" ", text.encode().translate(_ASCII_MASKED).decode())
    else:
        text = _MASKED.sub(" ", text)
    if " . " in text or ("!" in text and " ! " in text) or ("?" in text and " ? " in text):
        text = _SPACED_STOP.sub(lambda stop: stop[1] + " ", text)
    return text


def _cuts(text: str, code: str, language: Language) -> Iterator[int]:
    masked = _mask(text, language)
    window = done = 0
    has_bullets = not text.isascii() and _compiled(_EMOJI).match(text)
    while True:
        end = window
        for piece in sentencex.segment(code, masked[window : window + _WINDOW])[:-1]:
            stop = end + len(piece.rstrip())
            end += len(piece)
            tail = _TAIL.match(text, stop)
            cut = tail.end() if tail else stop
            if done < cut < len(text) and _is_boundary(text, stop, cut, language):
                mood = (
                    not has_bullets
                    and _may_show_mood(text, cut)
                    and _compiled(_MOOD).match(text, cut)
                )
                done = mood.end() if mood else cut
                yield done
        if window + _WINDOW >= len(text):
            return
        window = end if end > window else window + _WINDOW - _OVERLAP


def _may_show_mood(text: str, cut: int) -> bool:
    """Most sentences are followed by a space and a letter, and so by no smiley."""
    return not (text[cut] == " " and "A" <= text[cut + 1 : cut + 2] <= "z")


def _is_boundary(text: str, stop: int, cut: int, language: Language) -> bool:
    """Whether a stop that ends at `stop`, with its closing marks up to `cut`, ends a sentence."""
    if "inner-stop" in language.cues and _is_inner_stop(text, stop, language):
        return False
    if _PLAIN_STOP.match(text, stop):
        return not _abbreviates(text, stop, language)
    if text[cut - 1] == "»" and _GOES_ON.match(text, cut):
        return False  # « Qui paiera ? » demande-t-elle.
    if text[stop - 1] not in ".!?":
        return cut == stop or not text.startswith(_AFTER_QUOTATION, cut)
    if text[cut].isspace() or text[cut] == "[" or _RAISED.match(text, cut):
        following = text[cut : cut + 8].lstrip()[:1]
        if text[cut - 1] in CLOSERS and following.islower():
            return False  # "Really?" she asked.
        if (following.islower() or following.isdigit()) and _is_short_form(text, stop, language):
            return False
        timed = text.endswith(("a.m.", "p.m."), 0, stop) and language.pattern("after-time").match(
            text, cut
        )
        return following not in (",", ";") and not timed and not _abbreviates(text, stop, language)
    if text[cut] >= "\u0e00":
        return True
    # With no space after it, a stop is a typing slip between two plain words, or part of code.
    left = _GLUED_LEFT.search(text, max(0, stop - 60), stop)
    right = _GLUED_RIGHT.match(text, cut)
    if not (left and right):
        return False
    if not left[2]:
        return bool(language.pattern("opener").fullmatch(right[1].partition("'")[0]))
    if text[stop - 1] != "." or right[1].lower() in language.stop_words:
        return True
    before = left[1].lower()
    return before not in language.stop_words and not language.pattern("before-code").fullmatch(
        before
    )


def _is_inner_stop(text: str, stop: int, language: Language) -> bool:
    """Whether the words around a stop show it to be part of an ordinal or the like."""
    around = max(0, stop - _AROUND_STOP), stop + _AROUND_STOP
    found = language.pattern("inner-stop").finditer(text, *around)
    return any(match.start() < stop <= match.end() for match in found)


def _is_short_form(text: str, stop: int, language: Language) -> bool:
    word = text[max(0, stop - 12) : stop].split()[-1].lstrip("([")
    return word[-1] == "." and bool(language.pattern("short-form").fullmatch(word[:-1]))


def _abbreviates(text: str, stop: int, language: Language) -> bool:
    """Whether a whole word that ends at `stop` is one of the language's abbreviations."""
    return text.endswith(tuple(language.abbreviations), 0, stop) and any(
        text.endswith(short, 0, stop) and not text[: stop - len(short)][-1:].isalnum()
        for short in language.abbreviations
    )


def _rejoin(text: str, cuts: list[int]) -> list[int]:
    """Drop the cuts inside a quotation or a bracket that closes soon."""
    kept, index = [0], 1
    while index < len(cuts):
        start = kept[-1]
        if not is_balanced(text[start : cuts[index]]):
            for ahead in range(index + 1, min(index + _MOST_QUOTED, len(cuts))):
                if cuts[ahead] - start <= _LONGEST_QUOTATION and is_balanced(
                    text[start : cuts[ahead]]
                ):
                    index = ahead
                    break
        kept.append(cuts[index])
        index += 1
    return kept
