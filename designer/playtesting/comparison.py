"""What a comparison finds, as data."""

from typing import Annotated, Literal

from designer.documents.model import OMIT_EMPTY, OMIT_NONE, Model, Seed
from designer.playtesting.evidence import Repeatable
from designer.playtesting.report import Figure, Target, Unit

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
    title: Annotated[str | None, OMIT_NONE] = None
    """The name that its rules give it."""
    notes: Annotated[str | None, OMIT_NONE] = None
    """The notes in its rules."""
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

    @property
    def heading(self) -> str:
        return self.name if (self.title or "") in self.name else f"{self.title} ({self.name})"

    def change(self, metric: str) -> Change:
        return {change.metric: change for change in self.changes}[metric]


class Comparison(Repeatable):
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
