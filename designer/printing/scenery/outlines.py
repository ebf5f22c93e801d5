"""Natural outlines for patches of square cells."""

from collections.abc import Iterator, Set
from functools import cache
from random import Random

from designer.printing.scenery.shapes import blob, nudge

Cell = tuple[int, int]
"""A row and a column."""

_WOBBLE, _SLIDE = 0.075, 0.13  # Of a cell's side: across an edge, and along it.


def loops(cells: Set[Cell]) -> Iterator[list[complex]]:
    """The cells' corners, clockwise round each part and the other way round its holes."""
    edges = {
        ((column + x, row + y), (dx, dy))
        for row, column in cells
        for x, y, dx, dy in ((0, 0, 1, 0), (1, 0, 0, 1), (1, 1, -1, 0), (0, 1, 0, -1))
        if (row - dx, column + dy) not in cells
    }
    walked = set()
    for edge in sorted(edges):
        corners = []
        while edge not in walked:
            walked.add(edge)
            (x, y), (dx, dy) = edge
            corners.append(complex(x, y))
            end = (x + dx, y + dy)
            edge = next(
                (end, way) for way in ((-dy, dx), (dx, dy), (dy, -dx)) if (end, way) in edges
            )
        if corners:
            yield corners


def outline_of(cells: Set[Cell], side: float, inset: float = 0) -> str:
    """It wanders by its position alone, so two patches agree on an edge that they share."""
    path = ""
    for corners in loops(cells):
        points = []
        for index, corner in enumerate(corners):
            arriving, leaving = (
                corner - corners[index - 1],
                corners[index + 1 - len(corners)] - corner,
            )
            inward = 1j * (leaving if arriving == leaving else arriving + leaving)
            points.append(side * _wandered(corner) + inset * inward)
            points.append(side * _wandered(corner + leaving / 2) + inset * 1j * leaving)
        path += blob(points)
    return path


@cache
def _wandered(at: complex) -> complex:
    across, down = (_SLIDE if own % 1 else _WOBBLE for own in (at.real, at.imag))
    return at + nudge(Random(f"{round(2 * at.real)} {round(2 * at.imag)}"), across, down)
