"""What a tile is known by: one bold shape of the box's terrains, and the forms of any new ones."""

from collections.abc import Iterator
from random import Random
from typing import get_args

from designer.explorers.generate import themes
from designer.explorers.generate.themes import Stencil
from designer.explorers.generate.wishes import share_in_spaces
from designer.explorers.model.brief import Brief
from designer.explorers.model.entries import TerrainEntry
from designer.explorers.model.grid import lettering, neighbours, on_rim, symmetries, written
from designer.explorers.model.vocabulary import BOX_TERRAINS, Feature, Position, Theme

# A dot is any terrain. A picture with a | lies against the top left.
_PICTURES: dict[Feature, str] = {
    "lake": "WWW WWW WWW",
    "lagoon": "WWWW WPPW WPPW WWWW",
    "coast": "|WWWWWWWW ..WWWW..",
    "massif": "MMM MMM MMM",
    "crater": "MMMM MWWM MWWM MMMM",
    "ridge": "MM.... .MM... ..MM.. ...MM. ....MM",
    "valley": "MMMMM PPPPP PPPPP MMMMM",
    "peak": "PPPP PMMP PMMP PPPP",
    "oasis": "DDDD DWWD DWWD DDDD",
    "dunes": "|DDDD DDDD DDD. D...",
}
_TERRAIN_OF = {letter: id for id, letter in BOX_TERRAINS.items()}
_TRIES = 30


def some_feature(brief: Brief, random: Random) -> Feature | None:
    """One that the brief's shares and areas have room for."""
    features: list[Feature] = random.sample(get_args(Feature), len(get_args(Feature)))
    return next((f for f in features if _fits(stencil_of(f, brief.tile_size, random), brief)), None)


def stencil_of(feature: Feature, size: int, random: Random) -> Stencil:
    """Turned and placed at random. It is empty if the tile is too small for it."""
    if feature in ("river", "pass"):
        return themes.some_stencil("river" if feature == "river" else "pass", size, random)
    rows, is_pinned = _PICTURES[feature].lstrip("|").split(), _PICTURES[feature][0] == "|"
    if max(len(rows), len(rows[0])) > size:
        return {}
    top, left = (0 if is_pinned else _offset(size - n, random) for n in (len(rows), len(rows[0])))
    placed = {(top + r, left + c): mark for (r, c), mark in lettering(tuple(rows)).items()}
    face = random.choice(list(symmetries(written(("." * size,) * size, placed))))
    return {at: (_TERRAIN_OF[mark],) for at, mark in lettering(face).items() if mark != "."}


def _offset(room: int, random: Random) -> int:
    """It leaves no strip of one space along the rim, where no plump area could lie."""
    return random.choice([own for own in range(room + 1) if 1 not in (own, room - own)] or [0])


def _fits(stencil: Stencil, brief: Brief) -> bool:
    found = themes.stencil_areas(stencil, brief.tile_size)
    for terrain in BOX_TERRAINS:
        sizes = [len(area) for area in found if stencil[area[0]] == (terrain,)]
        missing = max(0, brief.fewest_areas(terrain, "mixed") - len(sizes))
        needed = sum(max(n, brief.areas.smallest) for n in (*sizes, *[0] * missing))
        if needed > share_in_spaces(brief, "mixed", terrain)[1]:
            return False
    return bool(found) and max(map(len, found)) <= brief.areas.largest


def with_landforms(stencil: Stencil, brief: Brief, theme: Theme, random: Random) -> Stencil:
    """Each new terrain takes its form, in spaces that the stencil leaves free, if it can."""
    for own in brief.catalogue.new_terrains:
        least, most = share_in_spaces(brief, theme, own.id)
        if own.landform != "patch" and most:
            wanted = most if own.landform == "flow" else (least + most) // 2
            spaces = min(wanted, brief.areas.largest)
            forms = (_form(own, spaces, stencil, brief.tile_size, random) for _ in range(_TRIES))
            stencil = stencil | next(filter(None, forms), {})
    return stencil


def _form(own: TerrainEntry, spaces: int, taken: Stencil, size: int, random: Random) -> Stencil:
    free = [(r, c) for r in range(size) for c in range(size) if (r, c) not in taken]
    if own.landform == "mass":
        found = list(_mass(free, spaces, size, random))
        return dict.fromkeys(found, (own.id,)) if len(found) == spaces else {}
    peaks = [at for at, terrains in taken.items() if terrains == ("mountain",)]
    source = random.choice(peaks if peaks and random.random() < 0.8 else free)
    found = list(_flow(source, free, spaces, size, random))
    return {source: ("mountain",)} | dict.fromkeys(found, (own.id,)) if len(found) == spaces else {}


def _mass(free: list[Position], spaces: int, size: int, random: Random) -> Iterator[Position]:
    """Grows from a point of the rim, always into the nearest free space."""
    frontier = random.sample([at for at in free if on_rim(at, size)], 1)
    (row, column), seen = frontier[0], {*frontier}
    for _ in range(spaces):
        if not frontier:
            return
        frontier.sort(key=lambda at: (at[0] - row) ** 2 + (at[1] - column) ** 2)
        yield (at := frontier.pop(0))
        frontier += [to for to in neighbours(at, size, size) if to in free and to not in seen]
        seen.update(frontier)


def _flow(
    source: Position, free: list[Position], spaces: int, size: int, random: Random
) -> Iterator[Position]:
    """Runs on in two directions by turns, so that it winds and never meets itself."""
    ways, (row, column) = [(random.choice((-1, 1)), 0), (0, random.choice((-1, 1)))], source
    random.shuffle(ways)
    for _ in range(spaces):
        row, column = row + ways[0][0], column + ways[0][1]
        if (row, column) not in free:
            return
        yield row, column
        if random.random() < 0.6:
            ways.reverse()
