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

_PROBE = 0.08  # Of the target, for the last seat: about twice what it usually needs.
_MOST = 0.5  # Of the target.


def fitted(simulator: Simulator, games: int, workers: Workers) -> tuple[float, ...]:
    """Plays with no head starts and with large ones, and goes as far as would even the wins."""
    pack, players = simulator.pack, simulator.players
    fresh, ramp = simulator.reseeded("head starts", players), np.linspace(0, 1, players)
    step = gcd(pack.rules.target, *(card.value for card in pack.finds))

    def rounded(last: float) -> Array:
        """A head start counts only in the steps that finds add up in."""
        return np.round(ramp * np.clip(last, 0, _MOST * pack.rules.target) / step) * step

    def tilt(row: Array) -> float:
        """How much more the later seats win."""
        table = fresh.under(as_changes([row.tolist()], pack.rules.head_start))
        wins = [share.value for share in study(table, range(games), workers).wins]
        return float((ramp - 0.5) @ wins)

    probe = rounded(max(step, _PROBE * pack.rules.target))
    before, after = tilt(rounded(0)), tilt(probe)
    return tuple(rounded(probe[-1] * before / (before - after) if after > before else 0).tolist())
