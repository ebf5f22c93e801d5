"""How a pack's set-ups differ from each other, and which are easiest, hardest and typical."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from designer.documents.problems import counted
from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures.setups import random_maps
from designer.explorers.model.kit import Wish
from designer.explorers.model.map import Map
from designer.explorers.model.report import RatedSetup
from designer.playtesting.findings import Topic, basis
from designer.playtesting.records import Array
from designer.playtesting.report import Figure, Finding, row
from designer.playtesting.statistics import RISK, Tally
from designer.playtesting.workers import Workers

SPREAD = Topic(
    "setup_spread",
    "fair",
    "Easy and hard set-ups",
    "%",
    "The set-up spread: how far the mean scores of nine set-ups in ten lie apart, as a share of a"
    " score. Everyone plays the same set-up, so it is no fault.",
)
_MOST_SETUPS = 400
_FEWEST_SETUPS = 20  # For an interval.
_CLOSE_CALLS = 6
_RESAMPLES = 1000


@dataclass(frozen=True)
class Survey:
    """Some set-ups, each played on deals of its own."""

    simulator: Simulator
    maps: Sequence[Map]
    means: Sequence[Tally]

    def of(self, column: str) -> Array:
        return np.array([own[column].value for own in self.means])

    def best(self, misses: Array, count: int) -> list[Map]:
        return [self.maps[index] for index in np.argsort(misses, kind="stable")[:count]]


def surveyed(
    simulator: Simulator, maps: Sequence[Map], each: int, step: str, workers: Workers
) -> Survey:
    def play(index: int) -> Tally:
        played = simulator.reseeded(step, index).on(maps[index]).play(range(max(2, each)))
        points = played.points()
        # The first seat's lead says what its wins would, from fewer games.
        return Tally.of({"score": points.mean(axis=1), "lead": points[:, 0] - points.mean(axis=1)})

    return Survey(simulator, maps, list(workers.map(step, play, range(len(maps)))))


def screened(simulator: Simulator, games: int, workers: Workers) -> Survey:
    """Many set-ups at random, which share about this many games."""
    count = max(4, min(games // 30, _MOST_SETUPS))
    maps = random_maps(simulator.tiles, simulator.rules.layout, count, simulator.seed)
    return surveyed(simulator, maps, games // len(maps), "Screening set-ups", workers)


def wished(survey: Survey, wish: Wish, games: int, workers: Workers) -> Map:
    """The most promising are played again, on this many games each."""
    typical = np.median(survey.of("score"))

    def misses(scores: Array) -> Array:
        return {"easiest": -scores, "hardest": scores, "typical": abs(scores - typical)}[wish]

    close = survey.best(misses(survey.of("score")), _CLOSE_CALLS)
    again = surveyed(survey.simulator, close, games, "Replaying the close calls", workers)
    return again.best(misses(again.of("score")), 1)[0]


def rated(
    simulator: Simulator, maps: dict[str, Map], games: int, workers: Workers
) -> list[RatedSetup]:
    fresh = surveyed(simulator, list(maps.values()), games, "Confirming set-ups", workers)
    return [
        RatedSetup(label=label, map=laid, mean_score=means["score"].figure())
        for (label, laid), means in zip(maps.items(), fresh.means, strict=True)
    ]


def spread_finding(survey: Survey) -> Finding:
    scores = survey.of("score")
    noise = np.array([own.variance(own["score"].slope) for own in survey.means])
    picks = np.random.default_rng(0).integers(len(scores), size=(_RESAMPLES, len(scores)))
    low, high = np.quantile(_spread(scores[picks], noise[picks]), [RISK / 2, 1 - RISK / 2])
    figure = Figure.of(
        _spread(scores, noise), low, high if len(scores) >= _FEWEST_SETUPS else np.inf
    )
    each = basis(survey.simulator.names, survey.means[0].games)
    said = f"{counted(len(scores), 'set-up')}, each with {each}"
    return SPREAD.finding(said, [row("Set-up spread", figure)])


def _spread(scores: Array, noise: Array) -> Array:
    """In percent. The luck of a few games widens the range, so that much is taken off."""
    width = np.subtract(*np.percentile(scores, [95, 5], axis=-1))
    real = 1 - noise.mean(axis=-1) / np.maximum(scores.var(axis=-1), 1e-9)
    return 100 * width * np.sqrt(real.clip(0)) / np.maximum(abs(scores.mean(axis=-1)), 1)
