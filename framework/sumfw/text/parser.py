"""The spaCy pipeline behind dependency parses and named entities."""

import os
from functools import cache
from typing import Any

from sumfw.model.errors import UsageError

DEFAULT_MODEL = "en_core_web_sm"


def load_parser() -> Any:
    """The spaCy pipeline that `SUMFW_SPACY_MODEL` names, or else `en_core_web_sm`.

    A missing model is a `UsageError` that gives the command to install it.
    """
    return _load(os.environ.get("SUMFW_SPACY_MODEL") or DEFAULT_MODEL)


@cache
def _load(model: str) -> Any:
    import spacy

    try:
        return spacy.load(model, exclude=["lemmatizer"])
    except OSError:
        raise UsageError(
            f"the spaCy model {model} is needed and is not installed: "
            f"python -m spacy download {DEFAULT_MODEL} (or set SUMFW_SPACY_MODEL to a model's "
            "name or folder)"
        ) from None
