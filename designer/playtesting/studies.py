"""The files of comparing and tuning, for any game."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from designer.documents.model import OMIT_EMPTY, OMIT_NONE, Document, Model, Seed
from designer.documents.problems import Problem
from designer.playtesting.report import Figure, Target, Unit, Verdict

Judgement = Literal["better", "worse", "on target", "a matter of taste"]


class Change(Model):
    """One metric of one variant."""

    metric: str
    """The metric's name for scripts."""
    title: str
    """The metric's name for people."""
    unit: Unit
    """The unit of its figures."""
    figure: Figure
    """Its value under this variant."""
    difference: Figure
    """That value less the baseline's, on the same deals."""
    real: bool
    """Whether the difference is beyond chance, allowing for how many were looked at."""
    target: Annotated[Target | None, OMIT_NONE] = None
    """The range that it should lie in, if any."""
    judgement: Annotated[Judgement | None, OMIT_NONE] = None
    """For a real difference, how it fares by the target. "on target" is before and after."""


class Highlight(Model):
    """A real difference that players would feel."""

    metric: str
    """The metric's name for scripts."""
    aspect: str
    """What players would call it."""
    says: str
    """The difference in a sentence."""
    judgement: Judgement
    """How it fares by the target."""


class Difference(Model):
    """One rule, card or drawing that a variant changes."""

    what: str
    """Its name."""
    before: str
    """What it was."""
    after: str
    """What it is in the variant."""
    about: Annotated[str, OMIT_EMPTY] = ""
    """What the rule means."""


class Variant(Model):
    """One set of rules among those compared."""

    name: str
    """Its file, its name, or its value in a sweep."""
    value: Annotated[str | None, OMIT_NONE] = None
    """In a sweep, the setting's value as JSON."""
    summary: str
    """Whether it is better or worse, and what to do next."""
    differences: Annotated[tuple[Difference, ...], OMIT_EMPTY] = ()
    """What it changes."""
    highlights: Annotated[tuple[Highlight, ...], OMIT_EMPTY] = ()
    """What players would feel of that, the largest first."""
    changes: tuple[Change, ...]
    """Every metric."""

    def change(self, metric: str) -> Change:
        return {change.metric: change for change in self.changes}[metric]


class Comparison(Document):
    """Variants played by bots on the same deals."""

    kind = "playtest/comparison"

    seed: Seed
    """The seed that repeats this comparison."""
    games: int
    """Games played under each variant."""
    players: Annotated[int | None, OMIT_NONE] = None
    """How many bots sat at the table."""
    sweep: Annotated[str | None, OMIT_NONE] = None
    """The setting swept, if any."""
    variants: tuple[Variant, ...]
    """The baseline, then each variant."""


class Goal(Model):
    """A value to reach."""

    value: float | Literal["unchanged"]
    """The value wanted, or "unchanged" for the one that the rules give now."""
    within: Annotated[float, Field(gt=0)] = 1
    """How near is near enough, in the metric's own unit."""


class Goals(Document):
    """What `designer tune` aims for, and what it may change."""

    goals: Annotated[dict[str, float | Literal["unchanged"] | Goal], Field(min_length=1)]
    """A goal for each metric, such as "mean_score". A plain value is to be met within 1."""
    settings: Annotated[dict[str, tuple[int, int]], Field(min_length=1)]
    """[least, most] for each number or track that may change, such as "villages.points"."""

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


class Tuning(Document):
    """The rules that `designer tune` found, and how they fared with bots on fresh deals."""

    kind = "playtest/tuning"

    seed: Seed
    """The seed that repeats this search."""
    games: int
    """Fresh games played to confirm."""
    verdict: Verdict
    """The worst verdict of all goals."""
    goals: tuple[Attainment, ...]
    """Each goal."""
    changes: dict[str, tuple[Any, Any]]
    """[before, after] for each setting that changed."""
    rules: dict[str, Any]
    """The tuned rules, as their file holds them."""
