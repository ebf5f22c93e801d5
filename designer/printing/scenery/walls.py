"""Ground that nobody crosses. It is paved from edge to edge, so that it reads as closed."""

from collections.abc import Set
from itertools import product
from random import Random
from typing import Literal

from designer.printing.colours import blended
from designer.printing.scenery.outlines import Cell
from designer.printing.scenery.shapes import blob, nudge, polygon
from designer.printing.scenery.tones import Mark, Marks, Role, Tones, is_lavish

Wall = Literal["crust", "shards", "masonry", "boulders"]

_SLABS: dict[Wall, tuple[int, int, float]] = {  # A cell's rows and columns, and their unevenness.
    "crust": (3, 3, 0.36),
    "shards": (2, 2, 0.25),
    "masonry": (4, 2, 0),
    "boulders": (3, 3, 0.15),
}
WALLS = tuple(_SLABS)
_ROLES: tuple[Role, ...] = ("ground", "ground", "shade", "deep")
_EMBERS = "#ffe27a"
_MARGIN, _JOINT = 0.05, 0.13  # Of a cell, and of a slab.


def joints(tones: Tones, wall: Wall) -> str:
    """What shows between the slabs. A crust glows through its cracks."""
    glows = wall == "crust" and is_lavish(tones)
    return blended(tones["ground"], _EMBERS, 0.65) if glows else tones["line"]


def paving(cells: Set[Cell], side: float, wall: Wall) -> Marks:
    rows, columns, unevenness = _SLABS[wall]
    slabs = {
        (row * rows + r, column * columns + c)
        for row, column in cells
        for r, c in product(range(rows), range(columns))
    }

    def corner(r: int, c: int) -> complex:
        around = ((r - y, c - x, complex(1 - 2 * x, 1 - 2 * y)) for y in (0, 1) for x in (0, 1))
        inward = sum(way for y, x, way in around if (y, x) in slabs)
        at = complex(c / columns, r / rows)
        if inward:
            return side * (at + _MARGIN * inward / abs(inward) * (1 if abs(inward) == 2 else 2))
        return side * (at + nudge(Random(f"{r} {c}"), unevenness / columns, unevenness / rows))

    paths = dict.fromkeys(_ROLES, "")
    for r, c in sorted(slabs):
        random = Random(f"slab {r} {c}")
        corners = [corner(r, c), corner(r, c + 1), corner(r + 1, c + 1), corner(r + 1, c)]
        if random.random() < 0.5:
            corners.append(corners.pop(0))
        is_split = wall == "shards" or (wall == "crust" and random.random() < 0.25)
        for piece in (corners[:3], [*corners[2:], corners[0]]) if is_split else (corners,):
            middle = sum(piece) / len(piece)
            shrunk = [own + (middle - own) * _JOINT for own in piece]
            paths[random.choice(_ROLES)] += blob(shrunk) if wall == "boulders" else polygon(*shrunk)
    for role, path in paths.items():
        yield Mark(path, role)
