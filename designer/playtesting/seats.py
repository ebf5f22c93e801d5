"""Whether the order of play matters, in any game."""

from collections.abc import Mapping, Sequence

from designer.documents.problems import counted
from designer.playtesting.findings import Topic, Trial, advised, bases, fair_shares
from designer.playtesting.report import Finding, Row, row
from designer.playtesting.statistics import Estimate

Wins = Sequence[Estimate]
"""Each seat's share of the wins at one table."""

SEATS = Topic(
    "seat_fairness",
    "fair",
    "Seat fairness",
    "%",
    "How often each seat wins among equal players, with any head starts that the rules give.",
)
AS_WRITTEN = Topic(
    "seats_as_written",
    "fair",
    "Seats without head starts",
    "%",
    "How often each seat wins under the rules as written. It is a fact of the game, and no fault.",
)


def seat_rows(wins: Wins, leeway: float) -> list[Row]:
    return fair_shares(_labelled(wins), len(wins), leeway)


def seat_finding(tables: Sequence[Wins], leeway: float) -> Finding:
    return SEATS.finding(_basis(tables), (own for w in tables for own in seat_rows(w, leeway)))


def as_written_finding(tables: Sequence[Wins]) -> Finding:
    shares = (pair for wins in tables for pair in _labelled(wins).items())
    return AS_WRITTEN.finding(_basis(tables), (row(s, share.percent()) for s, share in shares))


def with_seat_advice(finding: Finding, trial: Trial | None) -> Finding:
    worst = finding.worst
    fault = f"{worst.label} wins {worst.figure.shown('%')} of the games."
    tried = "The head starts that bots tried did not mend that. " if trial else ""
    return advised(finding, fault, trial, f"{tried}Swap seats between games.")


def _labelled(wins: Wins) -> Mapping[str, Estimate]:
    return {f"Player {seat} of {len(wins)}": share for seat, share in enumerate(wins, 1)}


def _basis(tables: Sequence[Wins]) -> str:
    return bases({counted(len(wins), "player"): wins[0].tally.games for wins in tables})
