"""What the tuner aims for and what it finds, as data."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from designer.documents.model import OMIT_EMPTY, OMIT_NONE, Document, Model, Seed, omit
from designer.documents.problems import Problem
from designer.playtesting.evidence import Repeatable
from designer.playtesting.report import Figure, Unit, Verdict


class Goal(Model):
    """A value to reach."""

    value: float | Literal["unchanged"] = "unchanged"
    """The value wanted, or "unchanged" for the one that the rules give now."""
    times: Annotated[float, Field(gt=0, le=100), omit(1)] = 1
    """A factor on that value. Alone, 0.5 asks for half of what the rules give now."""
    within: Annotated[Annotated[float, Field(gt=0)] | None, OMIT_NONE] = None
    """How near is near enough, in the metric's own unit. Each metric has a default."""


class Goals(Document):
    """What `designer tune` aims for, and what it may change."""

    goals: Annotated[dict[str, float | Literal["unchanged"] | Goal], Field(min_length=1)]
    """A goal for each metric, such as "minutes"."""
    settings: Annotated[dict[str, tuple[int, int]], OMIT_EMPTY] = Field(default={})
    """[least, most] for each number or track that may change, such as "villages.points". With
    none, the tuner chooses what to try."""

    def goal(self, metric: str) -> Goal:
        goal = self.goals[metric]
        return goal if isinstance(goal, Goal) else Goal(value=goal)

    def problems(self) -> Iterator[Problem]:
        for path, (least, most) in self.settings.items():
            if least > most:
                yield Problem("The least is above the most. Swap them.", ("settings", path))


class Attainment(Model):
    """How one goal fared on fresh deals."""

    metric: str
    """The metric's name for scripts."""
    title: str
    """The metric's name for people."""
    unit: Unit
    """The unit of its figures."""
    wanted: float
    """The goal."""
    within: float
    """How near was near enough."""
    before: Figure
    """Its value under the rules as they were."""
    after: Figure
    """Its value under the tuned rules."""
    verdict: Verdict
    """Whether the goal is met."""


class Solution(Model):
    """One set of rules that the tuner offers."""

    verdict: Verdict
    """The worst verdict of all goals."""
    goals: tuple[Attainment, ...]
    """Each goal."""
    changes: dict[str, tuple[Any, Any]]
    """[before, after] for each setting that changed."""
    side_effects: Annotated[tuple[str, ...], OMIT_EMPTY] = ()
    """What else players would feel, the largest first."""
    rules: dict[str, Any]
    """The tuned rules, as their file holds them."""


class Tuning(Solution, Repeatable):
    """The best rules that `designer tune` found, and how they fared with bots on fresh deals."""

    kind = "playtest/tuning"

    seed: Seed
    """The seed that repeats this search."""
    games: int
    """Fresh games played to confirm."""
    alternatives: Annotated[tuple[Solution, ...], OMIT_EMPTY] = ()
    """Other ways to the same goals, which change other settings."""

    @property
    def solutions(self) -> tuple[Solution, ...]:
        return self, *self.alternatives
