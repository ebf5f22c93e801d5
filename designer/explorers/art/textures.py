"""The marks that tell terrains apart without colour: two versions each, on a square of side 100."""

from collections.abc import Callable

from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.vocabulary import Terrain
from designer.printing.drawing import circle, line, rectangle

_BOX: dict[Terrain, list[str]] = {
    "prairie": [
        (
            "M 30 46 L 22 31 M 33 46 L 33 25 M 36 46 L 44 31 M 64 78 L 57 65 M 67 78 L 67 60 M 70"
            " 78 L 77 65"
        ),
        (
            "M 64 44 L 56 29 M 67 44 L 67 23 M 70 44 L 78 29 M 31 77 L 24 64 M 34 77 L 34 59 M 37"
            " 77 L 44 64"
        ),
    ],
    "water": [
        (
            "M 18 38 C 26 28 32 28 39 36 C 46 44 52 44 60 34 M 40 68 C 48 58 54 58 61 66 C 68 74 74"
            " 74 82 64"
        ),
        (
            "M 40 38 C 48 28 54 28 61 36 C 68 44 74 44 82 34 M 18 68 C 26 58 32 58 39 66 C 46 74 52"
            " 74 60 64"
        ),
    ],
    "desert": [
        "".join(circle(x, y, 1.1) for x, y in dots)
        for dots in (
            ((26, 28), (52, 22), (76, 36), (40, 50), (64, 60), (24, 72), (48, 78), (78, 78)),
            ((24, 36), (46, 26), (74, 24), (58, 46), (32, 60), (78, 62), (28, 80), (58, 76)),
        )
    ],
    "mountain": [
        "M 15 72 L 41 27 L 67 72 M 57 54 L 68 39 L 86 72 M 33 42 L 41 49 L 48 40",
        "M 33 72 L 59 27 L 85 72 M 43 54 L 32 39 L 14 72 M 67 42 L 59 49 L 52 40",
    ],
}

# For new terrains. Those that are never crossed are covered from edge to edge, to read as closed.
_WALLS: list[list[str]] = [
    [
        "M 0 50 L 22 38 L 44 52 L 70 36 L 100 50 M 50 0 L 38 18 L 22 38 M 38 18 L 70 36"
        " M 44 52 L 36"
        " 78 L 50 100 M 36 78 L 12 84 M 70 36 L 84 14 M 44 52 L 72 70 L 100 50 M 72 70 L 80 88",
        "M 0 50 L 26 64 L 54 48 L 80 62 L 100 50 M 50 0 L 62 22 L 54 48 M 62 22 L 86 18"
        " M 62 22 L 28"
        " 28 L 0 50 M 28 28 L 16 12 M 26 64 L 50 100 M 80 62 L 74 84 M 26 64 L 14 84",
    ],
    ["".join(f"M 0 {n} L {n} 0 M {n} 100 L 100 {n} " for n in (20, 40, 60, 80)) + "M 0 100 L 100 0"]
    * 2,
    ["".join(f"M 0 {n} L 100 {n} " for n in (10, 30, 50, 70, 90))] * 2,
    ["".join(f"M {n} 0 L {n} 100 " for n in (10, 30, 50, 70, 90))] * 2,
]


def _twice(motif: Callable[[float, float], str]) -> list[str]:
    return [motif(34, 36) + motif(66, 68), motif(66, 36) + motif(34, 68)]


def _reeds(x: float, y: float) -> str:
    stems = (line((x + dx, y + 9), (x + dx, y - tall)) for dx, tall in ((-8, 5), (0, 14), (8, 8)))
    return "".join(stems) + line((x - 17, y + 9), (x + 17, y + 9))


def _tree(x: float, y: float) -> str:
    return circle(x, y - 4, 11) + line((x, y), (x, y + 16))


def _crystal(x: float, y: float) -> str:
    return "".join(
        line((x - dx, y - dy), (x + dx, y + dy)) for dx, dy in ((0, 13), (11, 6.5), (11, -6.5))
    )


def _pebbles(x: float, y: float) -> str:
    return rectangle(x - 15, y - 5, 18, 12, 6) + circle(x + 12, y + 3, 4)


_OPEN = {
    "reeds": _twice(_reeds),
    "trees": _twice(_tree),
    "crystals": _twice(_crystal),
    "pebbles": _twice(_pebbles),
}


def textures_for(catalogue: Catalogue) -> dict[Terrain, list[str]]:
    """No two terrains get the same. A new one gets what suits it, if that is still free."""
    found, walls, free = dict(_BOX), iter(_WALLS), dict(_OPEN)
    for own in catalogue.new_terrains:
        liked = "reeds" if "water" in own.counts_as else "trees" if own.counts_as else "crystals"
        name = liked if liked in free else next(reversed(free))
        found[own.id] = free.pop(name) if own.passable else next(walls)
    return found
