"""Fitting the head starts that give every seat an even chance.

A later seat lags by a part of a round, so it is owed that part of what a round earns. One factor
on that serves every number of players, and all their games go into finding it.
"""

from collections.abc import Sequence
from math import gcd

import numpy as np

from designer.playtesting.head_starts import Rows, as_changes
from designer.playtesting.records import Array
from designer.playtesting.workers import Workers
from designer.rivals.bots.simulator import Simulator
from designer.rivals.measures.observing import Study, study
from designer.rivals.model.pack import Pack

_PROBE = 2.5  # About twice the usual factor.
_MOST = 0.5  # Of the target.


def fitted(contests: Sequence[Simulator], games: int, workers: Workers) -> Rows:
    """Plays with no head starts and with large ones, and goes as far as would even the wins.

    Money in the bank changes how bots play, so each of the two needs `games` of its own.
    """

    def played(contest: Simulator, row: Array) -> Study:
        changes = as_changes([row.tolist()], contest.pack.rules.head_start)
        table = contest.reseeded("head starts", contest.players).under(changes)
        return study(table, range(games // len(contests) + 2), workers)

    plain = [played(own, np.zeros(own.players)) for own in contests]
    probes = [_owed(own, _PROBE) for own in plain]
    before, after = sum(map(_tilt, plain)), sum(map(_tilt, map(played, contests, probes)))
    probe = sum(row.sum() for row in probes) / sum(_lags(own).sum() for own in plain)  # As rounded.
    factor = max(0, probe * before / (before - after)) if after > before else 0
    return [tuple(_owed(own, factor).tolist()) for own in plain]


def _lags(table: Study) -> Array:
    """How far each seat is behind the first, in dollars."""
    players, target = table.simulator.players, table.simulator.pack.rules.target
    return np.arange(players) / players * target / table.means["rounds"].value


def _tilt(table: Study) -> float:
    """How much more the later seats win."""
    wins = [share.value for share in table.wins]
    return float(np.linspace(-1, 1, len(wins)) @ wins)


def _owed(table: Study, factor: float) -> Array:
    pack = table.simulator.pack
    return in_whole_steps(np.minimum(factor * _lags(table), _MOST * pack.rules.target), pack)


def in_whole_steps(dollars: Array, pack: Pack) -> Array:
    """From 0 up. Only their differences matter, so they are shifted to where they round best."""
    steps = dollars / _step(pack)
    rows = (np.floor(steps + shift).astype(int) for shift in np.arange(20) / 20)
    best = min(rows, key=lambda row: round(float(np.var(row - steps)), 9))
    return np.asarray((best - best.min()) * _step(pack))


def _step(pack: Pack) -> int:
    """Money in the bank counts only in the steps that finds add up in."""
    return gcd(pack.rules.target, *(card.value for card in pack.finds))
