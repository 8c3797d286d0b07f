"""A choice of items as an integer program, and the one call of the solver."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Program:
    """Choose the items of highest total value.

    An item earns its entry in `gains`. Each of `penalties` is paid if both of its items are chosen,
    and each of `bonuses` is earned if any of its items is. A rule (coefficients by item, bound)
    holds if the chosen items' coefficients add up to at most the bound.
    """

    gains: Sequence[float]
    rules: Sequence[tuple[dict[int, int], int]]
    penalties: dict[tuple[int, int], float] = field(default_factory=dict)
    bonuses: dict[tuple[int, ...], float] = field(default_factory=dict)

    def value(self, items: Collection[int]) -> float:
        chosen = set(items)
        return (
            sum(self.gains[item] for item in items)
            - sum(loss for pair, loss in self.penalties.items() if chosen.issuperset(pair))
            + sum(gain for some, gain in self.bonuses.items() if not chosen.isdisjoint(some))
        )


def solve(program: Program, gap: float, nodes: int, seconds: float) -> tuple[list[int], bool]:
    """The best items found, and whether they are proven to be within `gap` of the optimum."""
    largest = max([*program.gains, *program.bonuses.values()], default=0)
    if largest <= 0:
        return [], True

    import highspy
    import pulp

    # Raw coefficients can be as small as the solver's tolerances.
    problem, picks = _problem(program, 1 / largest)
    solver = pulp.HiGHS(
        msg=False, threads=1, gapRel=gap, gapAbs=0, timeLimit=seconds, mip_max_nodes=nodes
    )
    # PuLP 3 stores the answer and then finds no name for a stop at the node limit. It also calls
    # a stop at the time limit optimal, so the outcome is read from HiGHS itself.
    with suppress(KeyError):
        problem.solve(solver)
    highs = problem.solverModel
    found = highs.getInfo().primal_solution_status == highspy.kSolutionStatusFeasible
    items = [item for item, pick in enumerate(picks) if found and pick.varValue > 0.5]
    return items, highs.getModelStatus() == highspy.HighsModelStatus.kOptimal


def _problem(program: Program, scale: float) -> tuple[Any, list[Any]]:
    """Only the items are integers: the objective drives the other variables to 0 or 1."""
    import pulp

    problem = pulp.LpProblem("summary", pulp.LpMaximize)
    picks = [problem.add_variable(f"x{n}", 0, 1, "Integer") for n in range(len(program.gains))]
    objective = list(zip(picks, program.gains, strict=True))
    for coefficients, bound in program.rules:
        problem += pulp.lpSum(picks[item] * c for item, c in coefficients.items()) <= bound
    for (i, j), loss in program.penalties.items():
        both = problem.add_variable(f"both{i}_{j}", 0, 1)
        # Li et al. 2017, Eq. 26 and 29. Under a penalty, Eq. 24, 25, 27 and 28 never bind.
        problem += picks[i] + picks[j] - both <= 1
        objective.append((both, -loss))
    for number, (items, gain) in enumerate(program.bonuses.items()):
        earned = problem.add_variable(f"any{number}", 0, 1)
        problem += earned - pulp.lpSum(picks[item] for item in items) <= 0
        objective.append((earned, gain))
    problem += pulp.lpSum(variable * (scale * gain) for variable, gain in objective)
    return problem, picks
