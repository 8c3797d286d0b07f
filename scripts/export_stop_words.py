"""Writes the built-in stop words from spaCy's lists: python scripts/export_stop_words.py

They ship as data because importing spaCy takes seconds, and so that a result does not depend on
which spaCy is installed.
"""

import json
from importlib.metadata import distribution
from pathlib import Path

import spacy

from sumfw_plugins.languages import basic


def words_of(code: str) -> str:
    words = spacy.util.get_lang_class(code).Defaults.stop_words
    return "|".join(sorted({word.lower() for word in words}))


if __name__ == "__main__":
    content = {
        "credit": f"The stop words of spaCy {spacy.__version__}, by Explosion and its contributors",
        "licence": distribution("spacy").read_text("licenses/LICENSE"),
        "stop_words": {code: words_of(code) for code in basic.BASIC},
    }
    text = json.dumps(content, ensure_ascii=False, indent=0) + "\n"
    Path(basic.__file__).with_name("stop_words.json").write_text(text, encoding="utf-8")
