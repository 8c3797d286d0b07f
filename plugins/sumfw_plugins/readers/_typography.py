"""What the readers of laid-out documents share."""

import re

from sumfw.kit import Piece

COLOUR_CODE = r"\x1b\[[\d;]{0,40}[mK]"  # As text saved from a terminal has them.
# A table with a longer cell lays out the page, and holds no data.
LONGEST_CELL = 400
MONOSPACE = (
    r"(?i)courier|consol|menlo|monaco|mono(?!type)|nimbusmon|cmtt|sftt|(?:source|fira) ?code"
)

# Accounts as systems and their makers name them.
_ACCOUNT = (
    r"(?i)\b(?:admin\w*|user|owner|customer|author|unknown|microsoft|windows|office|pc|computer"
    r"|benutzer|anwender|utilisateur|usuario|usuário|utente)\b|管理[员員者]"
)


def person(author: str | None) -> str | None:
    """The author in a file's properties, unless it is only the account that saved the file."""
    name = (author or "").strip()
    is_login = " " not in name and name < "\u2e80"  # Chinese, Japanese and Korean names have none.
    return None if is_login or re.search(_ACCOUNT, name) else name


def first_heading(pieces: list[Piece]) -> str | None:
    return pieces[0].text if pieces and pieces[0].kind == "heading" else None
