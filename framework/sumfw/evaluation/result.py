"""The result of a comparison."""

import os
from pathlib import Path

from sumfw.evaluation import plot, tables
from sumfw.evaluation.report import Report


class Evaluation(Report):
    """Systems compared on the same topics."""

    def __str__(self) -> str:
        return self.render()

    def render(self, to: str = "text") -> str:
        """The table as "text", "json", "csv", "markdown" or "latex"."""
        return tables.render(self, to)

    def plot(self, path: str | os.PathLike[str]) -> None:
        """Draw the systems with their intervals, and the first measure against document length."""
        plot.draw(self, Path(path))
