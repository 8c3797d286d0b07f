"""What every writer says of how far a section's counts can be trusted."""

from sumfw import Findings
from sumfw.kit import FEWEST_DRAWN, counted
from sumfw_plugins.writers._headings import is_code


def on_checks(section: Findings) -> str | None:
    """Which counts are estimates from checked rows, and which are unchecked."""
    checked = section.details.get("checked")
    if any(point.estimate for point in section.points):
        return (
            f"Counts with a 95% interval are estimates from {counted(checked['drawn'], 'row')} "
            "drawn at random and checked; all other counts are unchecked."
            if checked
            else "Counts with a 95% interval are estimates; all other counts are unchecked."
        )
    if checked:
        return (
            f"Counts are unchecked but for {counted(checked['rows'], 'row')}. Estimates need the "
            f"first {FEWEST_DRAWN} rows of the check order, of which {checked['drawn']} are "
            "checked without a gap."
        )
    if section.points and (section.rest or any(map(is_code, section.points))):
        return "Counts are unchecked."
    return None


def on_segments(section: Findings) -> str:
    """What a table of segments holds. A writer says how it marks a difference."""
    marked = any(segment.differs for point in section.points for segment in point.segments)
    found = "a marked share differs" if marked else "no share differs"
    moves = any("trend" in point.details for point in section.points)
    if moves and not marked and section.details["by"]["is_period"]:
        return "Unchecked counts; no single period stands out, though all the dates show a trend."
    return f"Unchecked counts; {found} from the other rows' by more than chance."
