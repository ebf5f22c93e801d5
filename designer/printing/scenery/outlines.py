"""Natural outlines for patches of square cells."""

from collections.abc import Iterator, Set
from functools import cache
from random import Random

from designer.printing.scenery.shapes import blob, nudge

Cell = tuple[int, int]
"""A row and a column."""

Edge = tuple[tuple[int, int], tuple[int, int]]
"""Where it starts and which way it runs, each across and down. Its patch lies to the right."""

SIDES = ((0, 0, 1, 0), (1, 0, 0, 1), (1, 1, -1, 0), (0, 1, 0, -1))
"""The edges of the cell at the origin."""
_WOBBLE, _SLIDE = 0.075, 0.13  # Of a cell's side: across an edge, and along it.


def loops(edges: Set[Edge]) -> Iterator[list[complex]]:
    """The corners along a patch's edges, clockwise round each part and back round its holes."""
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


def outline_of(cells: Set[Cell], side: float, inset: float = 0, wanders: bool = True) -> str:
    """It wanders by its position alone, so two patches agree on an edge that they share."""
    edges = {
        ((column + x, row + y), (dx, dy))
        for row, column in cells
        for x, y, dx, dy in SIDES
        if (row - dx, column + dy) not in cells
    }
    path = ""
    for corners in loops(edges):
        points = []
        for before, corner, after in zip(
            corners[-1:] + corners, corners, corners[1:] + corners, strict=False
        ):
            arriving, leaving = corner - before, after - corner
            mitre = leaving if arriving == leaving else arriving + leaving
            for at, way in ((corner, mitre), (corner + leaving / 2, leaving)):
                points.append(side * (_wandered(at) if wanders else at) + inset * 1j * way)
        path += blob(points)
    return path


@cache
def _wandered(at: complex) -> complex:
    across, down = (_SLIDE if own % 1 else _WOBBLE for own in (at.real, at.imag))
    return at + nudge(Random(f"{round(2 * at.real)} {round(2 * at.imag)}"), across, down)
