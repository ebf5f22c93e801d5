"""Features that a person knows at a glance. Each is a choice among stencils."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product
from random import Random
from string import ascii_uppercase

from designer.explorers.model.grid import areas, neighbours, on_rim
from designer.explorers.model.vocabulary import BOX_TERRAINS, Position, Terrain, Theme

Stencil = dict[Position, tuple[Terrain, ...]]
"""The terrains that some spaces may have."""

LAND: tuple[Terrain, ...] = tuple(terrain for terrain in BOX_TERRAINS if terrain != "water")
DESCRIPTIONS = {
    "islands": "land with water all around it",
    "river": "a winding line of water from edge to edge",
    "pass": "a gap between two mountain ranges",
    "oasis": "a pool with desert all around it",
}
_POOLS = ("##/##", "##/#.", "##/.#", "#./##", ".#/##")
_ISLES = ("##/##", "###/##.", "###/.##", "##/##/#.", ".#/##/##", ".##/##.", "##./.##", "#./##/.#")
_LONE_ISLES = (".##/###/##.", "##./###/.##", ".#./###/.##")


def features(theme: Theme, size: int) -> int:
    """How many of the theme's stencils lie on one tile."""
    return 0 if theme == "mixed" else 2 if theme == "islands" and size >= 8 else 1


@cache
def stencils(theme: Theme, size: int) -> list[Stencil]:
    match theme:
        case "islands":
            shapes = _ISLES + _LONE_ISLES if size != 8 else _ISLES
            return list(_ringed(shapes, size, inside=LAND, outside=("water",)))
        case "oasis":
            return list(_ringed(_POOLS, size, inside=("water",), outside=("desert",)))
        case "river":
            return _both_ways(_rivers(size))
        case "pass":
            return _both_ways(_passes(size))
    return []


def some_stencil(theme: Theme, size: int, random: Random) -> Stencil:
    """The theme's features, placed at random."""
    while True:
        chosen = random.sample(stencils(theme, size), features(theme, size))
        if all(
            a[at] == b[at] == ("water",) for a, b in combinations(chosen, 2) for at in a if at in b
        ):
            return {at: terrains for stencil in chosen for at, terrains in stencil.items()}


def stencil_areas(stencil: Stencil, size: int) -> list[list[Position]]:
    """Its areas of one terrain, and its islands: land that it encloses, whatever the terrain."""

    letters: dict[tuple[Terrain, ...], str] = dict(
        zip(
            (t for t in dict.fromkeys(stencil.values()) if len(t) == 1),
            ascii_uppercase,
            strict=False,
        )
    )

    def mark(at: Position) -> str:
        return letters.get(stencil.get(at, ()), ".")

    grid = tuple("".join(mark((row, column)) for column in range(size)) for row in range(size))
    return [
        area
        for area in areas(grid)
        if mark(area[0]) != "."
        or all(stencil.get(at) == LAND and not on_rim(at, size) for at in area)
    ]


def _ringed(
    shapes: Iterable[str], size: int, inside: tuple[Terrain, ...], outside: tuple[Terrain, ...]
) -> Iterator[Stencil]:
    for rows in (shape.split("/") for shape in shapes):
        marked = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#"]
        for top, left in product(range(1, size - len(rows)), range(1, size - len(rows[0]))):
            middle = [(top + r, left + c) for r, c in marked]
            ring = [(r + i, c + j) for r, c in middle for i, j in product((-1, 0, 1), repeat=2)]
            yield dict.fromkeys(ring, outside) | dict.fromkeys(middle, inside)


def _rivers(size: int) -> Iterator[Stencil]:
    """Down the tile with two bends. Both ends are near an edge's middle, so rivers often join."""
    mouths = range((size - 1) // 2, size // 2 + 1)
    bends = [(a, b) for a, b in combinations(range(1, size - 1), 2) if b - a > 1]
    for (upper, lower), source, swing, mouth in product(bends, mouths, range(1, size - 1), mouths):
        if swing in (source, mouth) or max(abs(swing - source), abs(swing - mouth)) > 2:
            continue
        water = []
        for row in range(size):
            entered = source if row <= upper else swing if row <= lower else mouth
            left = source if row < upper else swing if row < lower else mouth
            water += [(row, c) for c in range(min(entered, left), max(entered, left) + 1)]
        banks = [bank for at in water for bank in neighbours(at, size, size)]
        yield dict.fromkeys(banks, LAND) | dict.fromkeys(water, ("water",))


def _passes(size: int) -> Iterator[Stencil]:
    """Two ranges reach in from opposite edges, and taper to a gap of one space."""
    road: tuple[Terrain, ...] = ("prairie", "desert")
    for row, gap, lean in product(
        range(2, size - 2), range((size - 1) // 2, size // 2 + 1), (-1, 1)
    ):
        ridge = [(row, c) for c in range(size) if c != gap]
        flanks = [(row + (lean if c < gap else -lean), c) for c in range(size) if abs(c - gap) > 1]
        through = [(r, gap) for r in range(row - 1, row + 2)]
        yield dict.fromkeys(ridge + flanks, ("mountain",)) | dict.fromkeys(through, road)


def _both_ways(found: Iterable[Stencil]) -> list[Stencil]:
    return [s for one in found for s in (one, {(c, r): kinds for (r, c), kinds in one.items()})]
