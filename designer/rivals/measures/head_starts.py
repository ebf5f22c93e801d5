"""Fitting the head starts that give every seat an even chance.

Money in the bank changes how bots play, so each guess needs games of its own.
"""

from math import gcd

import numpy as np

from designer.playtesting.head_starts import as_changes
from designer.playtesting.records import Array
from designer.playtesting.workers import Workers
from designer.rivals.bots.simulator import Simulator
from designer.rivals.measures.observing import study
from designer.rivals.model.pack import Pack

_PROBE = 0.08  # Of the target, for the last seat: about twice what it usually needs.
_MOST = 0.5  # Of the target.


def fitted(simulator: Simulator, games: int, workers: Workers) -> tuple[float, ...]:
    """Plays with no head starts and with large ones, and goes as far as would even the wins."""
    pack, players = simulator.pack, simulator.players
    fresh, ramp = simulator.reseeded("head starts", players), np.linspace(0, 1, players)

    def rounded(last: float) -> Array:
        return in_whole_steps(ramp * np.clip(last, 0, _MOST * pack.rules.target), pack)

    def tilt(row: Array) -> float:
        """How much more the later seats win."""
        table = fresh.under(as_changes([row.tolist()], pack.rules.head_start))
        wins = [share.value for share in study(table, range(games), workers).wins]
        return float((ramp - 0.5) @ wins)

    probe = rounded(max(_step(pack), _PROBE * pack.rules.target))
    before, after = tilt(rounded(0)), tilt(probe)
    return tuple(rounded(probe[-1] * before / (before - after) if after > before else 0).tolist())


def in_whole_steps(dollars: Array, pack: Pack) -> Array:
    """From 0 up. Only their differences matter, so they are shifted to where they round best."""
    steps = dollars / _step(pack)
    rows = (np.floor(steps + shift).astype(int) for shift in np.arange(20) / 20)
    best = min(rows, key=lambda row: round(float(np.var(row - steps)), 9))
    return np.asarray((best - best.min()) * _step(pack))


def _step(pack: Pack) -> int:
    """Money in the bank counts only in the steps that finds add up in."""
    return gcd(pack.rules.target, *(card.value for card in pack.finds))
