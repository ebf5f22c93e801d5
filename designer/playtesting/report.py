"""What a playtest of any game finds, as data."""

from collections.abc import Iterable
from math import inf
from typing import Annotated, Any, Literal

from pydantic import Field

from designer.documents.model import OMIT_EMPTY, OMIT_NONE, Model, Seed
from designer.playtesting.evidence import Repeatable

Verdict = Literal["pass", "fail", "too few games to tell"]
Unit = Literal["%", "points", ""]
Theme = Literal["fair", "tense", "varied", "long", "hard"]
UNDECIDED: Verdict = "too few games to tell"


class Figure(Model):
    """A measured value with its 95% interval."""

    value: float
    """The best estimate."""
    low: float | None
    """The interval's lower end, or null if there were too few games for one."""
    high: float | None
    """The interval's upper end, or null if there were too few games for one."""
    counted: Annotated[bool, OMIT_EMPTY] = False
    """Whether it was counted in full, so that chance has no part in it."""

    @classmethod
    def of(cls, value: float, low: float, high: float) -> "Figure":
        """Rounded, so that a report does not hang on the last bits of a sum."""
        value, low, high = (round(float(number), 3) + 0.0 for number in (value, low, high))
        bounded = abs(low) + abs(high) < inf
        return cls(value=value, low=low if bounded else None, high=high if bounded else None)

    @classmethod
    def exact(cls, value: float) -> "Figure":
        return cls.of(value, value, value).model_copy(update={"counted": True})

    def shown(self, unit: Unit = "", signed: bool = False) -> str:
        small = max(abs(self.value), abs(self.high or 0)) < 3
        sign, suffix = "+" if signed else "", "%" if unit == "%" else ""
        digits = 0 if self.counted and self.value.is_integer() else 2 if small else 1
        return f"{self.value:{sign}z.{digits}f}{suffix}"

    @property
    def interval(self) -> str:
        if self.low is None or self.high is None:
            return "unknown"
        digits = 2 if max(abs(self.low), abs(self.high)) < 3 else 1
        return "exact" if self.counted else f"{self.low:z.{digits}f} to {self.high:z.{digits}f}"


class Target(Model):
    """The range that a figure should lie in."""

    least: Annotated[float | None, OMIT_NONE] = None
    """The lowest value that passes."""
    most: Annotated[float | None, OMIT_NONE] = None
    """The highest value that passes."""

    def judge(self, figure: Figure) -> Verdict:
        """A figure passes or fails only if its whole interval does."""
        if figure.low is None or figure.high is None:
            return UNDECIDED
        least = figure.low if self.least is None else self.least
        most = figure.high if self.most is None else self.most
        if figure.high < least or figure.low > most:
            return "fail"
        return "pass" if least <= figure.low and figure.high <= most else UNDECIDED

    def miss(self, value: float) -> float:
        """How far the value lies outside the range. Inside, it is negative: the room to spare."""
        under = -inf if self.least is None else self.least - value
        return max(under, -inf if self.most is None else value - self.most)

    def shown(self, unit: Unit) -> str:
        least, most = (
            f"{round(end or 0, 1):g}{('%' if unit == '%' else '')}"
            for end in (self.least, self.most)
        )
        if self.least is None:
            return f"at most {most}"
        return f"at least {least}" if self.most is None else f"{least} to {most}"


class Row(Model):
    """One figure of a finding."""

    label: str
    """What the figure is of."""
    figure: Figure
    """The value and its interval."""
    target: Annotated[Target | None, OMIT_NONE] = None
    """The range that it should lie in, if any."""
    verdict: Annotated[Verdict | None, OMIT_NONE] = None
    """How it fares against its target."""

    @property
    def miss(self) -> float:
        return (self.target or Target()).miss(self.figure.value)

    @property
    def is_low(self) -> bool:
        return self.target is not None and self.figure.value < (self.target.least or 0)


class Finding(Model):
    """One measure."""

    id: str
    """The measure's name for scripts, such as "tile_spread"."""
    title: str
    """The measure's name for people."""
    about: str
    """What it measures, in one sentence."""
    unit: Unit
    """The unit of its figures."""
    basis: str
    """The games that it rests on."""
    rows: tuple[Row, ...]
    """Its figures."""
    verdict: Annotated[Verdict | None, OMIT_NONE] = None
    """The worst verdict of its rows, if they have targets."""
    advice: tuple[str, ...] = ()
    """What is off, and what to try."""
    mend: Annotated[dict[str, Any], OMIT_EMPTY] = Field(default={})
    """The change to the rules that the advice gives. Bots have tried it, and it helped."""
    theme: Annotated[Theme | None, OMIT_NONE] = None
    """The family's question that it helps to answer."""

    @property
    def worst(self) -> Row:
        """The row that is furthest past its target or, if all pass, nearest to it."""
        return max(self.rows, key=lambda row: (row.verdict == self.verdict, row.miss))

    def unjudged(self) -> "Finding":
        """The same figures, for content that their targets are not meant for."""
        rows = tuple(Row(label=row.label, figure=row.figure) for row in self.rows)
        return self.model_copy(update={"rows": rows, "verdict": None, "advice": (), "mend": {}})


class Answer(Model):
    """What the findings say to one of a family's questions, in plain words."""

    theme: Theme
    """Which question it is."""
    question: str
    """The question."""
    headline: str
    """The answer in a few words."""
    reasons: tuple[str, ...]
    """The figures behind it, a sentence each."""
    verdict: Annotated[Verdict | None, OMIT_NONE] = None
    """The worst verdict of its findings."""


class Report(Repeatable):
    """The results of a playtest by bots."""

    name: str
    """What was playtested."""
    seed: Seed
    """The seed that repeats this playtest."""
    bots: tuple[str, ...]
    """The bot in each seat of the main table."""
    games: int
    """Games played at the main table. Each finding names its own, which may be more."""
    moves: int
    """All crosses placed, or all turns taken, at the main table."""
    mean_score: Figure
    """The mean score at the main table."""
    verdict: Annotated[Verdict | None, OMIT_NONE] = None
    """The worst verdict of all findings."""
    summary: str
    """The verdict, and what to do next."""
    answers: Annotated[tuple[Answer, ...], OMIT_EMPTY] = ()
    """How fair, tense, varied, long and hard the game is."""
    notes: Annotated[tuple[str, ...], OMIT_EMPTY] = ()
    """What is good to know, and fails no target."""
    findings: tuple[Finding, ...]
    """Every measure taken."""
    left_out: tuple[str, ...] = ()
    """The measures not taken, and how to get them."""

    @property
    def advice(self) -> list[str]:
        return [advice for finding in self.findings for advice in finding.advice]

    def finding(self, id: str) -> Finding:
        return {finding.id: finding for finding in self.findings}[id]


def row(label: str, figure: Figure, target: Target | None = None) -> Row:
    return Row(
        label=label, figure=figure, target=target, verdict=target.judge(figure) if target else None
    )


def worst_verdict(verdicts: Iterable[Verdict | None]) -> Verdict | None:
    given = set(verdicts)
    order: tuple[Verdict, ...] = ("fail", UNDECIDED, "pass")
    return next((verdict for verdict in order if verdict in given), None)
