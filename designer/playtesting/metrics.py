"""The numbers that comparing and tuning work with, and how much players feel each."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from designer.playtesting.findings import even_share
from designer.playtesting.report import Figure, Target, Unit
from designer.playtesting.statistics import Estimate


@dataclass(frozen=True)
class Aspect:
    """Something about a game that players would talk about."""

    name: str
    noticed: float  # The relative change at which they would.
    higher: str = ""  # What a rise means to them, if the metric's title does not say.
    lower: str = ""
    most_named: int = 1  # Of its metrics, in a comparison's highlights.
    mend: str = ""  # What to do if it gets worse.
    guarded: bool = False  # Whether a tuner that picks its own settings must keep it on target.


@dataclass(frozen=True)
class Tolerance:
    """How near to a goal is near enough: the larger of these two."""

    units: float = 1
    share: float = 0  # Of the goal.

    def around(self, goal: float) -> float:
        return float(f"{max(self.units, self.share * abs(goal)):.2g}")


SEATS = Aspect("Fair seats", 0.03, mend="A playtest of the variant finds head starts that fit it.")
CLOSENESS = Aspect("Closeness", 0.1, "Games are less close", "Games are closer")
COMEBACKS = Aspect("Comebacks", 0.1, "More comebacks", "Fewer comebacks")
LENGTH = Aspect("Length", 0.05, "A longer game", "A shorter game")
SCORE = Aspect("Scores", 1, "Higher scores", "Lower scores")


@dataclass(frozen=True)
class Metric:
    """A number that sums up many games, as a formula of the observations' means."""

    title: str
    unit: Unit
    formula: Callable[[Callable[[str], Estimate]], Estimate]
    aspect: Aspect | None = None
    target: Target | None = None
    tolerance: Tolerance = field(default_factory=Tolerance)

    def within(self, units: float, share: float = 0) -> "Metric":
        return replace(self, tolerance=Tolerance(units, share))

    def figure(self, estimate: Estimate) -> Figure:
        return (estimate * 0.01).percent() if self.unit == "%" else estimate.figure()


def mean_of(
    title: str, unit: Unit, column: str, aspect: Aspect | None = None, target: Target | None = None
) -> Metric:
    scale = 100 if unit == "%" else 1
    return Metric(title, unit, lambda mean: mean(column) * scale, aspect, target)


def share_of(
    title: str, part: str, whole: str, aspect: Aspect | None = None, target: Target | None = None
) -> Metric:
    return Metric(title, "%", lambda mean: mean(part) / mean(whole) * 100, aspect, target)


MINUTES = mean_of("Estimated minutes", "", "minutes", LENGTH).within(0.5, 0.08)


def contest_metrics(players: int, leeway: float | None) -> dict[str, Metric]:
    """For any game with several players. Unequal bots have no `leeway`, and so no target."""
    fair = None if leeway is None else even_share(players, leeway)
    wins = {
        f"wins.{seat + 1}": mean_of(f"Wins of player {seat + 1}", "%", f"win {seat}", SEATS, fair)
        for seat in range(players)
    }
    lead = share_of("Winner's lead, as a share of a score", "margin", "score", CLOSENESS)
    return wins | {
        "closeness": lead.within(0.1, 0.05),
        "comebacks": mean_of("Wins from behind at half time", "%", "comeback", COMEBACKS).within(2),
    }
