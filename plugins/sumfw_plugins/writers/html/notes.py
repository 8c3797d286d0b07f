"""What stands under a quoted line: its code, its caveats, and the days that it means."""

from collections.abc import Sequence

from sumfw import Quote, Sentence
from sumfw_plugins.writers.html.markup import Markup, joined, tag


def code_and_notes(line: Sentence | Quote, flags: Sequence[str] = ()) -> Markup:
    cut_short = (line.code or "").rstrip().endswith("\n…")
    notes = [tag("span", "flag", label) for label in [*flags, *["code cut short"] * cut_short]]
    for words, day in line.dates:
        notes.append(tag("span", "date", "“", tag("bdi", "", words), "” = ", tag("time", "", day)))
    return joined(
        line.code and tag("pre", "", line.code.strip("\r\n"), dir="ltr"),
        tag("p", "notes", Markup(" ".join(notes))) if notes else None,
    )
