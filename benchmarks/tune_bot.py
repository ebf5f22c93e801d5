"""Tunes the greedy bot's weights with an evolution strategy, and prints them for weights.py.

    python -m benchmarks.tune_bot box|elements PACK [GENERATIONS]

For the box, fitness is the mean score under basic and expert rules, solo and at two players. For
elements, it is the mean solo score with random elements strewn over the pack's tiles. Weights that
only matter against a rival, or at a bottleneck, cannot show here, so they keep their values.
"""

import sys
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np

import designer
from designer.explorers.bots.simulator import Simulator
from designer.explorers.bots.weights import FOR_ELEMENTS, FOR_THE_BOX, TUNED
from designer.explorers.model.pack import Pack
from designer.explorers.model.variants import VARIANTS
from designer.playtesting.workers import Workers
from tests.explorers.strategies import random_elements, sprinkled

Trials = list[tuple[Simulator, int]]

POPULATION, PARENTS = 48, 12
KEPT = ("spite", "race_hurry", "card_hurry", "harm_decay")
BASIC, EXPERT = VARIANTS["basic"].rules, VARIANTS["expert"].rules
WITH_CARDS = BASIC.changed({"achievements": {"count": 2}})


def box_trials(pack: Pack, seed: int) -> Trials:
    tables = [(BASIC, 1, 300), (BASIC, 2, 60), (WITH_CARDS, 1, 80), (EXPERT, 1, 120)]
    return [
        (Simulator(pack.tiles, rules, pack.achievements, ("greedy",) * players, seed), games)
        for rules, players, games in tables
    ]


def element_trials(pack: Pack, seed: int) -> Trials:
    random = Random(f"tuning {seed}")
    packs = [sprinkled(pack, random_elements(random, 2, 4, 1), random) for _ in range(12)]
    return [(Simulator(own.tiles, own.rules_in_play, (), ("greedy",), seed), 40) for own in packs]


def weights_of(names: list[str], genes: np.ndarray) -> dict[str, float]:
    return dict(zip(names, np.exp(genes).round(3).tolist(), strict=True))


def fitness(trials: Trials, names: list[str], genes: np.ndarray) -> float:
    weights = TUNED | weights_of(names, genes)
    played = (replace(own, weights=weights).play(range(games)) for own, games in trials)
    return float(np.concatenate([games.points().mean(axis=1) for games in played]).mean())


def main(part: str, pack: Pack, generations: int) -> None:
    own, trials = {"box": (FOR_THE_BOX, box_trials), "elements": (FOR_ELEMENTS, element_trials)}[
        part
    ]
    names, random = [name for name in own if name not in KEPT], np.random.default_rng(0)
    centre = np.log([own[name] for name in names])
    reach = np.array([0.06 if "decay" in name else 0.25 for name in names])
    for generation in range(generations):
        half = random.normal(size=(POPULATION // 2, len(names))) * reach
        children = centre + np.concatenate([half, -half]) * (1 - 0.6 * generation / generations)
        judge = partial(fitness, trials(pack, generation), names)
        scores = list(Workers().map("", judge, list(children)))
        centre = children[np.argsort(scores)[-PARENTS:]].mean(axis=0)
        print(f"generation {generation}: {np.mean(scores):.2f}", file=sys.stderr)
    print(own | weights_of(names, centre))


if __name__ == "__main__":
    main(sys.argv[1], designer.load(sys.argv[2], Pack), int(sys.argv[3]) if sys.argv[3:] else 60)
