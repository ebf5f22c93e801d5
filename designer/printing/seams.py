"""Where a piece that is larger than the paper is divided."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise, product
from math import ceil

from designer.printing.drawing import Box
from designer.printing.marks import OVERLAP

Span = tuple[float, float]
_Way = tuple[float, tuple[float, ...]]  # A cost, and the start and end of each part so far.

_LEEWAY = 40  # How far a page's edge may stray from where equal parts would put it.
_WIDEST_OVERLAP = 25.0
_SLIP = 1.0  # How far scissors may miss the line.
_STRAYING = 0.02  # What each millimetre of that costs, against a square millimetre that is cut off.


def division(
    width: float, height: float, room: tuple[float, float], spared: Sequence[Box] = ()
) -> tuple[int, list[Span], list[Span]]:
    """Quarter turns, columns and rows. The parts lie on their side if that takes fewer pages."""
    rooms = (room, room[::-1])
    turns = min((0, 1), key=lambda n: _count(width, rooms[n][0]) * _count(height, rooms[n][1]))
    across, down = rooms[turns]
    return turns, _parts(width, across, spared, 0), _parts(height, down, spared, 1)


def _count(length: float, room: float) -> int:
    return max(1, ceil((length - OVERLAP) / (room - OVERLAP) - 1e-9))


def _parts(length: float, room: float, spared: Sequence[Box], axis: int) -> list[Span]:
    """Along one axis, the fewest parts that fit the room, with edges that cut the least.

    Either page may be laid on top, so both edges of an overlap keep out of the `spared` boxes.
    """
    count = _count(length, room)
    step = (length - OVERLAP) / count

    @cache
    def harm(at: float) -> float:
        depths = ((min(at - box[axis], box[axis] + box[axis + 2] - at), box) for box in spared)
        return sum(max(depth + _SLIP, 0) * box[3 - axis] for depth, box in depths)

    def extended(ways: list[_Way], usual: float, least: float, most: float) -> list[_Way]:
        """The best way to each place for the next edge, from `least` to `most` past the last."""
        found = []
        for at in (usual + stray for stray in range(-_LEEWAY, _LEEWAY + 1)):
            if near := [way for way in ways if least - 1e-6 < at - way[1][-1] < most + 1e-6]:
                cost, edges = min(near)
                found.append((cost + harm(at) + _STRAYING * abs(at - usual), (*edges, at)))
        return found

    ways: list[_Way] = [(0, (0,))]
    for seam in range(1, count):
        ways = extended(ways, seam * step + OVERLAP, 2 * _WIDEST_OVERLAP, room)
        ways = extended(ways, seam * step, -_WIDEST_OVERLAP, -OVERLAP)
    _, edges = min(way for way in ways if length - way[1][-1] < room + 1e-6)
    return list(zip(edges[::2], (*edges[1::2], length), strict=True))


def overlaps(spans: Sequence[Span]) -> list[Span]:
    return [(later[0], earlier[1]) for earlier, later in pairwise(spans)]


def joints(columns: Sequence[Span], rows: Sequence[Span]) -> list[Box]:
    """What each two neighbouring pages both show."""
    shared = [*product(overlaps(columns), rows), *product(columns, overlaps(rows))]
    return [(left, top, right - left, foot - top) for (left, right), (top, foot) in shared]
