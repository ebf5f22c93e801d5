"""Fitting the head starts that give every seat an even chance.

Bots do not play differently for a head start, so one set of games serves to try them all.
"""

from dataclasses import dataclass
from itertools import product

import numpy as np

from designer.documents.problems import counted
from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures.observing import wins_by
from designer.explorers.model.rules import MOST_HEAD_START
from designer.playtesting.records import Array
from designer.playtesting.report import Row
from designer.playtesting.sampling import Sampler
from designer.playtesting.seats import seat_rows
from designer.playtesting.statistics import Tally, batches

_AIM = 0.85  # Of the leeway. The rest is room for the confirming interval.


@dataclass(frozen=True)
class Fit:
    row: tuple[float, ...]
    is_fair: bool  # In the games that it was fitted on.
    unevenness: float  # How far the worst seat lay from an even share there, in percent.


@dataclass(frozen=True)
class _Standings:
    """A row for each game and a column for each seat."""

    table: Array

    @property
    def games(self) -> int:
        return len(self.table)

    def __add__(self, other: "_Standings") -> "_Standings":
        return _Standings(np.concatenate([self.table, other.table]))

    def with_looks(self, looks: int) -> "_Standings":
        return self  # A fit gives no verdict, so it has no risk to share.


def fitted(simulator: Simulator, games: int, leeway: float, sampler: Sampler) -> Fit:
    """For this table, on deals of its own. Where it is a close thing, on more than `games`."""
    fresh = simulator.reseeded("head starts", simulator.players)

    def play(numbers: range) -> _Standings:
        step = f"Fitting head starts for {counted(fresh.players, 'player')}"
        jobs = batches(len(numbers), fresh.batch, numbers.start)
        parts = sampler.workers.map(step, lambda job: fresh.play(job).standings.copy(), jobs)
        return _Standings(np.concatenate(list(parts)))

    def rows(standings: _Standings) -> list[Row]:
        wins = wins_by(standings.table + evenest(standings.table))
        means = Tally.of({str(seat): own for seat, own in enumerate(wins.T)})
        return seat_rows([means[seat] for seat in means.names], _AIM * leeway)

    standings = sampler.settled(play(range(games)), play, lambda own: [rows(own)])
    row = tuple(evenest(standings.table).tolist())
    miss = max(own.miss for own in rows(standings))
    return Fit(row, miss <= 0, miss + _AIM * leeway)


def evenest(standings: Array) -> Array:
    """Starts from the seats' mean handicaps, and gives half points while that evens the wins."""
    players, table = standings.shape[1], np.asfortranarray(standings)
    steps = np.array(list(product((0, 0.5), repeat=players)))[:-1]

    def lowered(row: Array) -> Array:
        return np.minimum(row - row.min(), MOST_HEAD_START)

    def unevenness(row: Array) -> tuple[float, ...]:
        misses = abs(wins_by(table + row).mean(axis=0) - 1 / players)
        return (*np.sort(misses.round(9))[::-1], row.sum())

    row = lowered(np.round(-2 * table.mean(axis=0)) / 2)
    while ((best := min((lowered(row + step) for step in steps), key=unevenness)) != row).any():
        row = best
    return row
