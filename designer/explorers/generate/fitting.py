"""Fitting by self-play how much bots should make of each element."""

from dataclasses import replace

import numpy as np

from designer.explorers.bots.simulator import Simulator
from designer.playtesting.records import Array
from designer.playtesting.statistics import batches
from designer.playtesting.workers import Workers

_MOST_STEPS = 4  # Of halving or doubling.
_CLEAR = 1.5  # Standard errors by which a step must pay.


def fitted_worths(
    simulator: Simulator, games: int, workers: Workers, only: str | None = None
) -> dict[str, float]:
    """Halves or doubles each worth while that raises the bots' scores, then settles on the peak.

    With `only`, the others keep the simulator's.
    """
    elements = simulator.rules.elements
    ids = [own.id for own in elements.terrains if own.cost > 1]
    ids += [own.id for own in (*elements.objects, *elements.scorings)]
    worths = {id: simulator.worths.get(id, 1.0) if only else 1.0 for id in ids}
    unsettled = [id for id in ids if only in (None, id)]
    for step in range(_MOST_STEPS):
        if not unsettled:
            break
        fresh = replace(simulator.with_cards(), worths=dict(worths)).reseeded("fitting", step)
        gains = _gains(fresh, unsettled, games, workers)
        octaves = {id: _octaves(*pair) for id, pair in zip(unsettled, gains, strict=True)}
        worths |= {id: worths[id] * 2**change for id, change in octaves.items()}
        unsettled = [id for id, change in octaves.items() if abs(change) == 1]
    return {id: round(worth, 2) for id, worth in worths.items()}


def _gains(simulator: Simulator, ids: list[str], games: int, workers: Workers) -> Array:
    """For each element and each deal, what halving its worth gains, and what doubling it does."""
    worths = simulator.worths
    trials = [
        replace(simulator, worths={**worths, id: worths[id] * by}) for id in ids for by in (0.5, 2)
    ]
    jobs = [
        (trial, part) for trial in (simulator, *trials) for part in batches(games, simulator.batch)
    ]
    played = workers.map(
        "Teaching bots the elements", lambda job: job[0].play(job[1]).points().mean(axis=1), jobs
    )
    scores = np.concatenate(list(played)).reshape(-1, games)
    return (scores[1:] - scores[0]).reshape(len(ids), 2, games)


def _octaves(halved: Array, doubled: Array) -> float:
    """A whole step where one clearly pays, or else the way to the top of a parabola."""
    down, up = float(halved.mean()), float(doubled.mean())
    way, best = (1, doubled) if up > down else (-1, halved)
    noise = float(best.std()) / len(best) ** 0.5
    if max(down, up) > _CLEAR * noise:
        return way
    bend = -(down + up)
    return float(np.clip((up - down) / (2 * bend), -0.5, 0.5)) if bend > noise else 0
