"""Running CP-SAT so that it repeats itself: one worker, and a limit on work rather than time."""

from typing import Any

from ortools.sat.python.cp_model import FEASIBLE, INFEASIBLE, OPTIMAL, CpModel, CpSolver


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
