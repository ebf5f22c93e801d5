"""A new board: land first, then trails that reach far enough for journeys to pay, then spaces."""

from collections.abc import Collection
from random import Random

from designer.rivals.generate.land import new_island
from designer.rivals.generate.sizes import SIZES
from designer.rivals.generate.spaces import furnished
from designer.rivals.generate.trails import Network, networks
from designer.rivals.generate.winding import wound
from designer.rivals.model.board import Board
from designer.rivals.model.brief import Brief
from designer.rivals.model.vocabulary import SYMBOLS, Symbol

_NETWORKS, _TRIED = 30, 3  # For each island.
_UNEVEN = 0.3  # How much it counts against a network that one region is far nearer than another.


def new_board(brief: Brief, seed: int, symbols: Collection[Symbol] = SYMBOLS) -> Board:
    random, size = Random(seed), SIZES[brief.size]

    def misfit(network: Network) -> float:
        nearest, *_, farthest = network.walks
        return abs(farthest - size.walk) + _UNEVEN * (farthest - nearest)

    while True:
        island = new_island(size, random)
        found = networks(island, size, _NETWORKS, random)
        for network in sorted(found, key=misfit)[:_TRIED]:
            sketch = wound(island, network, random)
            if board := sketch and furnished(sketch, brief, symbols, random):
                return board
