"""Taking the luck of the set-up out of scores, so that fewer games tell tiles apart."""

import numpy as np

from designer.playtesting.records import Array

_TURNS = 4
_CAUTION = 15  # Games that a tile must lie one way before half of what they show is believed.


def without_luck(scores: Array, tiles: Array, turns: Array) -> Array:
    """Each game's score, less what its tiles gained by where they lay and how they were turned.

    `tiles` and `turns` have a row for each game and a column for each place. Every way to lie is
    as likely as another, so what is taken off a tile is nothing on average.
    """
    places = tiles.shape[1]
    ways = (tiles.astype(int) * places + np.arange(places)) * _TURNS + turns
    size = (int(tiles.max()) + 1) * places * _TURNS
    games, sums = (
        np.bincount(ways.ravel(), weights, size).reshape(-1, places * _TURNS)
        for weights in (None, scores.repeat(places))
    )
    usual = sums.sum(axis=1, keepdims=True) / games.sum(axis=1, keepdims=True).clip(1)
    luck = (sums - games * usual) / (games + _CAUTION)
    luck -= luck.mean(axis=1, keepdims=True)
    return scores - luck.ravel()[ways].sum(axis=1)
