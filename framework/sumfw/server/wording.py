"""A brief's advice, for someone who has uploaded a file and has no terminal."""

import re
from dataclasses import replace

from sumfw.model.brief import Brief

_NOTES = {
    "the judge cannot read this language": "the model reads only English",
    "a side is that of the text's rating": "complaints and praise go by each text's rating",
    "sides are left out": "complaints and praise are not told apart",
    r"to find themes by meaning in this language, pip [^;]*": "themes go by shared words, and not "
    "by meaning, which needs the model for other languages",
}
_ADVICE = re.compile(r" \(the option [\w.]+ [^)]*\)| or name its encoding")


def plain(brief: Brief, is_page: bool) -> Brief:
    """A program can set the options that a warning names. The reader of a page cannot."""
    sections = tuple(replace(s, note=s.note and _reworded(s.note)) for s in brief.sections)
    warnings = tuple(_ADVICE.sub("", warning) if is_page else warning for warning in brief.warnings)
    return replace(brief, sections=sections, warnings=warnings)


def _reworded(note: str) -> str:
    for pattern, words in _NOTES.items():
        note = re.sub(pattern, words, note)
    return note
