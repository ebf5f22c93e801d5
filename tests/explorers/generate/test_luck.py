import numpy as np

from designer.explorers.bots.simulator import Simulator
from designer.explorers.generate.luck import without_luck


def effects(scores, tiles):
    laid = (tiles[:, :, None] == np.arange(8)).any(axis=1)
    return np.array([scores[own].mean() - scores[~own].mean() for own in laid.T])


def test_a_tiles_own_worth_stays_and_that_of_its_turn_goes():
    random = np.random.default_rng(1)
    tiles = random.random((20_000, 8)).argsort(axis=1)[:, :4]
    turns = random.integers(4, size=tiles.shape)
    worth = (tiles == 0).any(axis=1) * 3.0
    luck = ((tiles == 1) * (turns - 1.5)).sum(axis=1) * 10
    found = effects(without_luck(worth + luck, tiles, turns), tiles)
    assert abs(found - effects(worth, tiles)).max() < 0.03
    assert abs(effects(worth + luck, tiles) - effects(worth, tiles)).max() > 0.06


def test_real_scores_scatter_less_about_the_same_mean(pack):
    played = Simulator(pack.tiles, pack.rules_in_play, seed=1).play(range(4_000))
    scores, setups = played.points().mean(axis=1), played.outcomes.setup
    calmer = without_luck(scores, setups.tiles[:, :4], setups.turns[:, :4])
    assert calmer.var() < 0.85 * scores.var()
    assert abs(calmer.mean() - scores.mean()) < 0.2
