"""`sumfw eval --labels`: sections against labelled rows or phrases, for one judge or several."""

from sumfw.cli.console import Bars, emit, warn
from sumfw.cli.given import Given
from sumfw.cli.inputs import the_topic
from sumfw.engine import briefing
from sumfw.engine.system import System, build
from sumfw.evaluation.briefs import Tally, against_rows, has_phrases, score_brief, sections_in
from sumfw.kit.escaping import one_line, to_json
from sumfw.model.errors import InputError
from sumfw.model.rows import Rows
from sumfw.plugin.context import DEFAULT_JUDGE
from sumfw.reading.coding import labels_given

FORMATS = ("text", "json")
_HEADER = ("right", "wrong", "missed", "precision", "recall", "F1")


def report(given: Given, inputs: list[str], file: str, judges: list[str], to: str) -> None:
    labels = labels_given(file)
    sections = given.sections or (sections_in(labels) if has_phrases(labels) else ["themes"])
    requests = {
        judge: given.request(brief=True, sections=sections, judge=judge)
        for judge in judges or [DEFAULT_JUDGE]
    }
    # An option may be for only one of the judges.
    systems = {judge: build(request, len(requests) == 1) for judge, request in requests.items()}
    found = {judge: _tallies(system, given, inputs, labels) for judge, system in systems.items()}
    if to == "json":
        records = [
            {"judge": judge, "signature": systems[judge].signature}
            | {"tallies": [tally._asdict() for tally in tallies]}
            for judge, tallies in found.items()
        ]
        emit(to_json({"format": 1, "systems": records}, 2), given.target)
    else:
        emit("\n".join(_table(judge, tallies) for judge, tallies in found.items()), given.target)


def _tallies(system: System, given: Given, inputs: list[str], labels: Rows) -> list[Tally]:
    with Bars() as bars:
        if not has_phrases(labels):
            with the_topic(inputs, given) as topic:
                brief = briefing.brief_topic(topic, system, bars)
            warn(brief.warnings)
            return against_rows(brief, topic, labels)
        briefs = []
        for item in given.loader().topics(inputs):
            if isinstance(item, InputError):
                raise item
            briefs.append(briefing.brief_topic(item, system, bars))
    named = {name.partition("(")[0] for name in system.request.sections}
    return [tally for tally in score_brief(briefs, labels) if tally.name in named]


def _table(judge: str, tallies: list[Tally]) -> str:
    rows = [[f"Judge: {one_line(judge)}", *_HEADER], *(_cells(t.name, [t]) for t in tallies)]
    rows += [_cells("All", tallies)] if len(tallies) > 1 else []
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "".join(
        "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) + "\n"
        for name, *cells in rows
    )


def _cells(name: str, tallies: list[Tally]) -> list[str]:
    right = sum(len(tally.right) for tally in tallies)
    wrong = sum(len(tally.wrong) for tally in tallies)
    missed = sum(len(tally.missed) for tally in tallies)
    bases = right + wrong, right + missed, right + (wrong + missed) / 2
    shares = [f"{right / base:.2f}" if base else "-" for base in bases]
    return [one_line(name), f"{right:,}", f"{wrong:,}", f"{missed:,}", *shares]
