"""An evaluation as a table."""

import csv
import io
import re
from collections.abc import Callable
from itertools import product

from sumfw.evaluation.report import Report
from sumfw.kit.escaping import escape_cell, escape_markdown, one_line, to_json
from sumfw.model.errors import UsageError

_MARKS = {(True, 0.01): "▲", (True, 0.05): "△", (False, 0.01): "▼", (False, 0.05): "▽"}
_LATEX = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",
    "*": "{*}",
} | {mark: "\\" + mark for mark in "&%$#_{}"}
_LATEX_MARKS = {
    "▲": r"$^{\blacktriangle}$",
    "△": r"$^{\vartriangle}$",
    "▼": r"$^{\blacktriangledown}$",
    "▽": r"$^{\triangledown}$",
}


def _mark(result: Report, name: str, measure: str) -> str:
    ours, theirs = (result.systems[n][measure] for n in (name, result.baseline))
    levels = [a for a in (0.01, 0.05) if ours["p_value"] is not None and ours["p_value"] < a]
    return _MARKS[ours["f"] > theirs["f"], levels[0]] if levels else ""


def _cell(result: Report, name: str, measure: str) -> str:
    f, (low, high) = (result.systems[name][measure][key] for key in ("f", "interval"))
    return _short(f"{f:.3f}{_mark(result, name, measure) or ' '} ({low:.3f}, {high:.3f})")


def _short(figures: str) -> str:
    return re.sub(r"\b0\.", ".", figures)


def _cells(result: Report, escape: Callable[[str], str]) -> list[list[str]]:
    if result.sets:
        return _cells_by_set(result, escape)
    rows = [["System", *(escape(measure.upper()) for measure in result.measures), "Words", "ms"]]
    for name, system in result.systems.items():
        scores = (_cell(result, name, measure) for measure in result.measures)
        time = "" if system["seconds"] is None else f"{1000 * system['seconds']:.0f}"
        rows.append([escape(name), *scores, f"{system['words']:.0f}", time])
    return rows


def _cells_by_set(result: Report, escape: Callable[[str], str]) -> list[list[str]]:
    rows, sets = [["Measure", "System", *map(escape, result.sets), "Mean"]], result.sets.values()
    for measure, name in product(result.measures, result.systems):
        mean = _short(f"{sum(s.systems[name][measure]['f'] for s in sets) / len(sets):.3f}")
        rows.append(
            [escape(measure.upper()), escape(name), *(_cell(s, name, measure) for s in sets), mean]
        )
    return rows


def _footer(result: Report) -> list[str]:
    means = (
        "each set counts once in the mean"
        if result.sets
        else "words and milliseconds are means per topic"
    )
    legend = f"F with its 95% bootstrap interval; {means}."
    if len(result.systems) > 1:
        legend += f" Against {result.baseline} by a paired t-test: ▲▼ p < 0.01, △▽ p < 0.05."
    signed = [f"{name}: {s['signature']}" for name, s in result.systems.items() if s["signature"]]
    return [legend, result.signature, *signed]


def _text(result: Report) -> str:
    rows = _cells(result, one_line)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    lines.insert(1, "  ".join("-" * width for width in widths))
    return "\n".join([*lines, "", *map(one_line, _footer(result))]) + "\n"


def _markdown(result: Report) -> str:
    rows = _cells(result, escape_markdown)
    rows.insert(1, ["---"] * len(rows[0]))
    legend, *signatures = map(escape_markdown, _footer(result))
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([*lines, "", legend, "", *(f"- {line}" for line in signatures)]) + "\n"


def _latex(result: Report) -> str:
    header, *body = _cells(result, lambda text: one_line(text).translate(str.maketrans(_LATEX)))
    lines = [r"% Needs \usepackage{amssymb}.", *(f"% {one_line(line)}" for line in _footer(result))]
    lines += [
        r"\begin{tabular}{" + ("l" * (len(header) - 2) + ("lr}" if result.sets else "rr}")),
        r"\hline",
    ]
    lines += [" & ".join(header) + r" \\", r"\hline"]
    lines += [" & ".join(row).translate(str.maketrans(_LATEX_MARKS)) + r" \\" for row in body]
    return "\n".join([*lines, r"\hline", r"\end{tabular}"]) + "\n"


def _csv(result: Report) -> str:
    parts = ("p", "r", "f", "low", "high", "p_value")
    totals = ("topics", "words", "seconds")
    stream = io.StringIO()
    writer = csv.writer(stream, lineterminator="\n")
    columns = [escape_cell(f"{measure}_{part}") for measure in result.measures for part in parts]
    writer.writerow(
        ["system", *columns, *totals, "signature", "evaluation", *["set"] * bool(result.sets)]
    )
    for (data_set, part), name in product((result.sets or {"": result}).items(), result.systems):
        system, where = part.systems[name], [escape_cell(data_set)] * bool(result.sets)
        scores = [system[measure] for measure in result.measures]
        values = [v for s in scores for v in (s["p"], s["r"], s["f"], *s["interval"], s["p_value"])]
        numbers = ["" if v is None else f"{v:.6g}" for v in (*values, *map(system.get, totals))]
        writer.writerow(
            [
                escape_cell(name),
                *numbers,
                escape_cell(system["signature"] or ""),
                result.signature,
                *where,
            ]
        )
    return stream.getvalue()


FORMATS: dict[str, Callable[[Report], str]] = {
    "text": _text,
    "json": lambda result: to_json(result.to_dict(), indent=2),
    "csv": _csv,
    "markdown": _markdown,
    "latex": _latex,
}


def render(result: Report, to: str) -> str:
    if to not in FORMATS:
        raise UsageError(f"unknown format {to!r}. Known: {', '.join(FORMATS)}")
    return FORMATS[to](result)
