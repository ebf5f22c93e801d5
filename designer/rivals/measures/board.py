"""Faults of a board and its cards that need no play to see."""

import numpy as np

from designer.playtesting.findings import Topic
from designer.playtesting.records import Array
from designer.playtesting.report import Figure, Finding, Target, row
from designer.rivals.model.board import Board
from designer.rivals.model.pack import Pack

BOARD = Topic("board", "varied", "The board", "", "Faults that need no play to see.")


def board_finding(pack: Pack) -> Finding:
    board, rested = pack.board, pack.board.landings(pack.rules.rolls)[0]
    symbols, players = {space.species for space in board.spaces}, pack.full_table
    faults = {
        "Trails that cross": len(crossings(board)),
        "Spaces that cannot be landed on": sum(
            n not in rested for n, s in enumerate(board.spaces) if s.kind not in ("white", "skull")
        ),
        "Species with no space": sum(card.symbol not in symbols for card in pack.species),
        "Dollars missing for a full table": max(0, players * pack.rules.target - pack.value),
    }
    rows = [row(label, Figure.exact(count), Target(most=0)) for label, count in faults.items()]
    return BOARD.finding(
        "the board and the cards", rows, lambda r: f"{r.label}: {r.figure.value:g}. Make that 0."
    )


def crossings(board: Board) -> list[list[int]]:
    """Pairs of trails that each have the other's ends on opposite sides."""
    places = {space.id: space.at for space in board.spaces}
    starts, ends = (np.array([places[trail[end]] for trail in board.trails]) for end in (0, 1))

    def side(of: int, points: Array) -> Array:
        (dx, dy), away = ends[of] - starts[of], points - starts[of]
        return np.sign(dx * away[:, 1] - dy * away[:, 0])

    apart = np.array([side(trail, starts) * side(trail, ends) < 0 for trail in range(len(starts))])
    pairs: list[list[int]] = np.argwhere(np.triu(apart & apart.T)).tolist()
    return pairs
