"""Changing a board, a space or a trail at a time. Each function gives the changed copy."""

from itertools import count
from math import dist

from designer.rivals.model.board import Board, Point, Space
from designer.rivals.model.vocabulary import Kind, Symbol

_ON_A_TRAIL = 1.1  # How many times as long a trail may get by leading through a new space.
_ROOM = 0.78  # In usual steps, between the middles of two spaces. One is 0.7 across.


def with_kind(board: Board, id: str, kind: Kind, species: Symbol | None) -> Board:
    """There is one village, so a new one leaves a white space where the old one was."""

    def changed(space: Space) -> Space:
        if space.id == id:
            return space.model_copy(update={"kind": kind, "species": species})
        moved_away = space.kind == kind == "village"
        return space.model_copy(update={"kind": "white"}) if moved_away else space

    return board.model_copy(update={"spaces": tuple(map(changed, board.spaces))})


def with_space_moved(board: Board, id: str, to: Point) -> Board:
    spaces = (s.model_copy(update={"at": to}) if s.id == id else s for s in board.spaces)
    return board.model_copy(update={"spaces": tuple(spaces)})


def with_name(board: Board, id: str, name: str) -> Board:
    """An empty name takes the old one away."""
    named = {"name": name.strip() or None}
    spaces = (s.model_copy(update=named) if s.id == id else s for s in board.spaces)
    return board.model_copy(update={"spaces": tuple(spaces)})


def with_new_space(board: Board, at: Point) -> Board:
    """A white space. It joins a trail that it lies on, or else gets one to the nearest space."""
    places = {space.id: space.at for space in board.spaces}
    if at in places.values():  # A second click.
        return board

    def detour(trail: tuple[str, str]) -> float:
        one, other = (places[end] for end in trail)
        return dist(one, at) + dist(at, other) - _ON_A_TRAIL * dist(one, other)

    id = next(f"s{number}" for number in count(len(places)) if f"s{number}" not in places)
    ends: tuple[str, ...] = (min(places, key=lambda own: dist(places[own], at)),)
    if (under := min(board.trails, key=detour, default=None)) and detour(under) < 0:
        board, ends = without_trail(board, *under), under
    spaces = (*board.spaces, Space(id=id, kind="white", at=at))
    trails = (*board.trails, *((end, id) for end in ends))
    return Board(spaces=spaces, trails=trails, land=board.land)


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
                board = with_space_moved(board, other, (x, y))
                pushing.append((x, y))
                del places[other]
    return board


def without_space(board: Board, id: str) -> Board:
    """A trail that only led through it closes up."""
    trails = [trail for trail in board.trails if id not in trail]
    ends = [end for trail in board.trails if id in trail for end in trail if end != id]
    if len(ends) == 2 and set(ends) not in map(set, trails):
        trails.append((ends[0], ends[1]))
    spaces = tuple(space for space in board.spaces if space.id != id)
    return board.model_copy(update={"spaces": spaces, "trails": tuple(trails)})


def with_trail(board: Board, one: str, other: str) -> Board:
    trails = (*without_trail(board, one, other).trails, (one, other))
    return board.model_copy(update={"trails": trails})


def without_trail(board: Board, one: str, other: str) -> Board:
    trails = tuple(trail for trail in board.trails if set(trail) != {one, other})
    return board.model_copy(update={"trails": trails})
