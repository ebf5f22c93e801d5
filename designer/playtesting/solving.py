"""Running CP-SAT so that it repeats itself: one worker, and a limit on work rather than time."""

from typing import Any

from ortools.sat.python.cp_model import (
    FEASIBLE,
    FIXED_SEARCH,
    INFEASIBLE,
    OPTIMAL,
    CpModel,
    CpSolver,
)

# For a model that brings its own order of guesses, where any preparation only costs time.
GUIDED = {
    "search_branching": FIXED_SEARCH,
    "cp_model_presolve": False,
    "cp_model_probing_level": 0,
    "symmetry_level": 0,
    "linearization_level": 0,
}


class Answer:
    """What the solver made of a model within `work` units, which are roughly seconds."""

    def __init__(self, model: CpModel, work: float, **parameters: Any) -> None:
        self.solver = CpSolver()
        fixed = {"num_workers": 1, "max_deterministic_time": work, "catch_sigint_signal": False}
        for name, value in (fixed | parameters).items():
            setattr(self.solver.parameters, name, value)
        status = self.solver.solve(model)
        self.found = status in (OPTIMAL, FEASIBLE)
        self.best = status == OPTIMAL
        self.impossible = status == INFEASIBLE

    def __getitem__(self, variable: Any) -> int:
        return self.solver.value(variable)
