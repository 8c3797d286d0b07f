"""A choice of items as an integer program, and the one call of the solver."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from sumfw import PluginError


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

    # Raw coefficients can be as small as the solver's tolerances.
    problem, picks = _problem(program, 1 / largest)
    limits = {"mip_rel_gap": float(gap), "mip_max_nodes": nodes, "time_limit": float(seconds)}
    highs = _run(problem, {"threads": 1, "mip_abs_gap": 0.0, **limits})
    status, known = highs.getModelStatus(), highspy.HighsModelStatus
    if status not in (known.kOptimal, known.kSolutionLimit, known.kTimeLimit):
        raise PluginError(f"the solver HiGHS failed: {highs.modelStatusToString(status)}")
    found = highs.getInfo().primal_solution_status == highspy.kSolutionStatusFeasible
    items = [item for item, pick in enumerate(picks) if found and pick.varValue > 0.5]
    return items, status == known.kOptimal


def _run(problem: Any, options: dict[str, float]) -> Any:
    """HiGHS, after its run. The outcome is read there, as PuLP calls a time limit optimal."""
    from concurrent.futures import ThreadPoolExecutor

    import highspy
    import pulp

    trial = highspy.Highs()  # PuLP does not look at whether an option was taken.
    for name, value in {"output_flag": False, **options}.items():
        if trial.setOptionValue(name, value) == highspy.HighsStatus.kError:
            raise PluginError(f"the solver HiGHS refuses the option {name}={value}")
    # HiGHS holds a thread to the count of threads that it first ran with. In a new one, the host
    # program's count cannot clash with ours, before or after.
    # PuLP 3 stores the answer and then finds no name for a stop at the node limit.
    with ThreadPoolExecutor(1) as thread, suppress(KeyError):
        thread.submit(problem.solve, pulp.HiGHS(msg=False, **options)).result()
    return problem.solverModel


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
