"""Making room on a board, whose spaces lie too close together for another to fit between."""

from math import dist

from designer.rivals.model import editing
from designer.rivals.model.board import Board

_ROOM = 0.78  # In usual steps, between the middles of two spaces. One is 0.7 across.


def with_room_around(board: Board, id: str) -> Board:
    """This space stays. Those too near it step straight back, and so push the next in turn."""
    room, places = _ROOM * board.usual_step, {space.id: space.at for space in board.spaces}
    pushing = [places.pop(id)]
    for here in pushing:
        for other, there in list(places.items()):
            if 0 < (apart := dist(here, there)) < room:
                x, y = (
                    round(a + (b - a) * room / apart, 2) for a, b in zip(here, there, strict=True)
                )
                board = editing.with_space_moved(board, other, (x, y))
                pushing.append((x, y))
                del places[other]
    return board
