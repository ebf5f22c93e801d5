"""Tunes the greedy bot's weights with an evolution strategy, and prints them for weights.py.

    python benchmarks/tune_bot.py PACK [GENERATIONS]

Fitness is the mean score under basic and expert rules, solo and at two players. Weights that only
matter against a rival cannot show in a mean score, so they keep their values.
"""

import sys
from functools import partial

import numpy as np

import designer
from designer.explorers.bots.simulator import Simulator
from designer.explorers.bots.weights import TUNED
from designer.explorers.model.pack import Pack
from designer.explorers.model.variants import VARIANTS
from designer.playtesting.workers import Workers

NAMES = [name for name in TUNED if name not in ("spite", "temple_hurry", "card_hurry")]
POPULATION, PARENTS = 48, 12
BASIC, EXPERT = VARIANTS["basic"].rules, VARIANTS["expert"].rules
WITH_CARDS = BASIC.changed({"achievements": {"count": 2}})
TRIALS = [(BASIC, 1, 300), (BASIC, 2, 60), (WITH_CARDS, 1, 80), (EXPERT, 1, 120)]


def weights_of(genes: np.ndarray) -> dict[str, float]:
    return TUNED | dict(zip(NAMES, np.exp(genes).round(3).tolist(), strict=True))


def fitness(pack: Pack, seed: int, genes: np.ndarray) -> float:
    scores = []
    for rules, players, games in TRIALS:
        bots = ("greedy",) * players
        simulator = Simulator(
            pack.tiles, rules, pack.achievements, bots, seed, weights=weights_of(genes)
        )
        scores.append(simulator.play(range(games)).points().mean(axis=1))
    return float(np.concatenate(scores).mean())


def main(pack: Pack, generations: int) -> None:
    random = np.random.default_rng(0)
    centre = np.log([TUNED[name] for name in NAMES])
    reach = np.array([0.06 if "decay" in name else 0.25 for name in NAMES])
    for generation in range(generations):
        half = random.normal(size=(POPULATION // 2, len(NAMES))) * reach
        children = centre + np.concatenate([half, -half]) * (1 - 0.6 * generation / generations)
        scores = list(Workers().map("", partial(fitness, pack, generation), list(children)))
        centre = children[np.argsort(scores)[-PARENTS:]].mean(axis=0)
        print(f"generation {generation}: {np.mean(scores):.2f}", file=sys.stderr)
    print("TUNED =", weights_of(centre))


if __name__ == "__main__":
    main(designer.load(sys.argv[1], Pack), int(sys.argv[2]) if sys.argv[2:] else 60)
