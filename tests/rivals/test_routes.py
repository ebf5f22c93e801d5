"""Bots weigh every place where a roll can end."""

from itertools import product
from random import Random

import numpy as np
import pytest

import designer
from designer.rivals.bots.simulator import Simulator
from designer.rivals.engine.referee import course
from designer.rivals.engine.routes import Routes, find_routes
from designer.rivals.model import editing
from designer.rivals.model.replay import Replay
from tests.support import FAULTS, with_warnings


def grid(name):
    return with_warnings(designer.load, FAULTS / f"{name}.json")[0]


def every_walk(board, path, roll):
    kind = board.spaces[path[-1]].kind if path[1:] else None
    if len(path) > roll or kind in ("village", "prison"):
        yield path
    if len(path) <= roll and kind != "prison":
        for onto in set(board.onward[path[-1]]) - set(path[-2:-1]):
            yield from every_walk(board, [*path, onto], roll)


def ending(board, path):
    """Where the pawn rests, and whether it banks. None if it stays where it began."""
    kinds = [board.spaces[at].kind for at in path[1:]]
    whites = [at for at, kind in zip(path[1:], kinds, strict=True) if kind == "white"]
    rests = whites if kinds[-1] == "skull" else path
    return (rests[-1], "village" in kinds) if rests else None


@pytest.mark.parametrize("skulls", [0, 15, 60])
@pytest.mark.slow
def test_each_ending_of_a_roll_is_found_once(skulls):
    pack, random = grid("rivals-grid"), Random(skulls)
    board = pack.board
    for space in random.sample([own for own in board.spaces if own.kind != "village"], skulls):
        board = editing.with_kind(board, space.id, "skull", None)
    pack, finds = pack.model_copy(update={"board": board}), range(len(pack.finds))
    [game] = course(Replay.model_construct(pack=pack, characters=(0, 1), finds=finds, moves=()))
    routes = Routes.new()
    for start, roll in product(random.sample(range(len(board.spaces)), 12), (2, 5, 8)):
        find_routes(game, start, roll, routes)
        found = [own.spaces[: own.steps + 1].tolist() for own in routes.found[: routes.count]]
        walks = list(every_walk(board, [start], roll))
        endings = [ending(board, path) for path in found]
        assert all(path in walks for path in found) and len(set(endings)) == len(endings)
        assert set(endings) == {ending(board, path) for path in walks}


def test_the_order_of_a_boards_trails_does_not_change_its_games():
    one, other = (
        np.mean(Simulator(grid(name), seed=1).play(range(500))[0].rounds)
        for name in ("rivals-grid", "rivals-grid-shuffled")
    )
    assert one == pytest.approx(other, abs=0.3)
