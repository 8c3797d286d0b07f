"""An evaluation as a picture: the systems' intervals, and Figure 2 of Ren 2016."""

from pathlib import Path
from typing import Any

import numpy as np

from sumfw.engine.files import replacing
from sumfw.evaluation.report import Report
from sumfw.kit.escaping import one_line
from sumfw.model.errors import UsageError, require

_SUFFIXES = (".png", ".svg", ".pdf")
_BINS = 5


def check(path: Path) -> None:
    require("matplotlib", install="sumfw[plot]")
    if path.suffix.lower() not in _SUFFIXES:
        raise UsageError(f"{path}: a plot's name must end in {', '.join(_SUFFIXES)}")


def draw(result: Report, path: Path) -> None:
    check(path)
    from matplotlib import colormaps
    from matplotlib.figure import Figure

    names, measures = list(result.systems), result.measures
    palette = colormaps["tab10" if len(names) <= 10 else "tab20"]
    colours = [palette(index % palette.N) for index in range(len(names))]
    heights = [1 + 0.3 * len(names), 3.5]
    figure = Figure((11, sum(heights)), layout="constrained")
    grid = figure.add_gridspec(2, height_ratios=heights)
    above, below = figure.add_subfigure(grid[0]), figure.add_subfigure(grid[1])
    panels = above.subplots(1, len(measures), sharey=True, squeeze=False)[0]
    for axes, measure in zip(panels, measures, strict=True):
        for row, (system, colour) in enumerate(zip(result.systems.values(), colours, strict=True)):
            axes.hlines(row, *system[measure]["interval"], color=colour)
            axes.plot(system[measure]["f"], row, "o", color=colour)
        axes.set_title(_label(f"{measure.upper()} F, 95% interval"), fontsize="medium")
        axes.grid(axis="x", alpha=0.3)
    panels[0].set_yticks(range(len(names)), map(_label, names))
    panels[0].set_ylim(len(names) - 0.5, -0.5)
    _against_length(below.subplots(), result, colours)
    with replacing(path) as stream:
        figure.savefig(stream, format=path.suffix[1:].lower(), dpi=130)


def _against_length(axes: Any, result: Report, colours: list[Any]) -> None:
    """A dot per topic, and a line through the means of equal-sized groups of topics."""
    topics, measure = result.to_dict()["topics"], result.measures[0]
    lengths = np.array([topic["document_words"] for topic in topics])
    groups = np.array_split(np.argsort(lengths), min(_BINS, len(topics)))
    lines = []
    for name, colour in zip(result.systems, colours, strict=True):
        scores = np.array([topic["f"][name][measure] for topic in topics])
        axes.scatter(lengths, scores, s=10, color=colour, alpha=0.3, linewidths=0)
        means = np.array([(lengths[group].mean(), scores[group].mean()) for group in groups])
        lines += axes.plot(*means.T, "o-", color=colour)
    axes.set(xlabel="Mean words per document", ylabel=_label(f"{measure.upper()} F"))
    axes.grid(alpha=0.3)
    labels = list(map(_label, result.systems))
    axes.legend(lines, labels, loc="center left", bbox_to_anchor=(1, 0.5), fontsize="small")


def _label(text: str) -> str:
    return one_line(text).replace("$", r"\$")
