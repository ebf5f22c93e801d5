"""What a playtest of any game finds, as data."""

from collections.abc import Iterable
from typing import Annotated, Literal

from designer.documents.model import OMIT_NONE, Document, Model, Seed

Verdict = Literal["pass", "fail", "too few games to tell"]
Unit = Literal["%", "points", ""]
UNDECIDED: Verdict = "too few games to tell"


class Figure(Model):
    """A measured value with its 95% interval."""

    value: float
    """The best estimate."""
    low: float | None
    """The interval's lower end, or null if there were too few games for one."""
    high: float | None
    """The interval's upper end, or null if there were too few games for one."""

    @classmethod
    def of(cls, value: float, low: float, high: float) -> "Figure":
        """Rounded, so that a report does not hang on the last bits of a sum."""
        value, low, high = (round(float(number), 3) + 0.0 for number in (value, low, high))
        bounded = abs(low) + abs(high) < float("inf")
        return cls(value=value, low=low if bounded else None, high=high if bounded else None)

    @classmethod
    def exact(cls, value: float) -> "Figure":
        return cls.of(value, value, value)

    def shown(self, unit: Unit = "", signed: bool = False) -> str:
        small = max(abs(self.value), abs(self.high or 0)) < 3
        sign, suffix = "+" if signed else "", "%" if unit == "%" else ""
        return f"{self.value:{sign}.{2 if small else 1}f}{suffix}"

    @property
    def interval(self) -> str:
        if self.low is None or self.high is None:
            return "unknown"
        digits = 2 if max(abs(self.low), abs(self.high)) < 3 else 1
        return (
            "exact" if self.low == self.high else f"{self.low:.{digits}f} to {self.high:.{digits}f}"
        )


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

    @property
    def worst(self) -> Row:
        """The row that is furthest past its target or, if all pass, nearest to it."""

        def slack(row: Row) -> tuple[bool, float]:
            target, value = row.target or Target(), row.figure.value
            above = float("inf") if target.least is None else value - target.least
            below = float("inf") if target.most is None else target.most - value
            return row.verdict != self.verdict, min(above, below)

        return min(self.rows, key=slack)


class Report(Document):
    """The results of a playtest by bots."""

    name: str
    """What was playtested."""
    seed: Seed
    """The seed that repeats this playtest."""
    bots: tuple[str, ...]
    """The bot in each seat of the main table."""
    games: int
    """Games played at the main table. Each finding names the games that it rests on."""
    moves: int
    """All crosses placed, or all turns taken, at the main table."""
    mean_score: Figure
    """The mean score at the main table."""
    verdict: Annotated[Verdict | None, OMIT_NONE] = None
    """The worst verdict of all findings."""
    summary: str
    """The verdict in a sentence."""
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
