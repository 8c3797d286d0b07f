"""What the readers of laid-out documents share."""

from sumfw.kit import Piece

COLOUR_CODE = r"\x1b\[[\d;]{0,40}[mK]"  # As text saved from a terminal has them.
# A table with a longer cell lays out the page, and holds no data.
LONGEST_CELL = 400
MONOSPACE = (
    r"(?i)courier|consol|menlo|monaco|mono(?!type)|nimbusmon|cmtt|sftt|(?:source|fira) ?code"
)


def first_heading(pieces: list[Piece]) -> str | None:
    return pieces[0].text if pieces and pieces[0].kind == "heading" else None
