"""One space as one cell of a spreadsheet: its words, its letters or its colour."""

import colorsys
import re
from functools import lru_cache

from designer.documents.problems import quoted, suggestion
from designer.documents.spreadsheets import Cell
from designer.explorers.art.palette import PALETTES
from designer.explorers.model.vocabulary import (
    NO_OBJECT,
    OBJECT_OF,
    OBJECTS,
    TERRAIN_OF,
    TERRAINS,
    UNDRAWN,
    Terrain,
    letter,
    plural,
)

Space = tuple[str, str]
"""The letters of a terrain and an object."""

_TERRAINS = {name: letter(t) for t in TERRAINS for name in (t, f"{t}s", t[0])}
_OBJECTS = {name: letter(o) for o in OBJECTS for name in (o, plural(o), o[0])} | {
    ".": NO_OBJECT,
    "none": NO_OBJECT,
}
_HUES: dict[Terrain, tuple[int, int]] = {
    "desert": (36, 68),
    "prairie": (68, 172),
    "water": (172, 255),
}


def names_an_object(word: str) -> bool:
    return _OBJECTS.get(word.casefold(), NO_OBJECT) != NO_OBJECT


@lru_cache(4096)
def space_of(cell: Cell) -> Space | str:
    """The space in a cell, or else what is wrong with it."""
    words = re.findall(r"[^\s/,;:+&|()\-–_?.]+|[?.]", cell.text[:100].casefold())
    if len(words) == 1 and len(words[0]) == 2:
        words = list(words[0])
    filled = cell.fill and _terrain_of(cell.fill)
    if words[:1] == [UNDRAWN] and not (filled and len(words) == 1):
        terrain, words = UNDRAWN, words[1:] or [UNDRAWN]
    elif words and words[0] in _TERRAINS:
        terrain, words = _TERRAINS[words[0]], words[1:]
        if filled and letter(filled) != terrain:
            return f"The text says {TERRAIN_OF[terrain]}, but the colour says {filled}. Change one."
    elif filled:
        terrain = letter(filled)
    else:
        return _no_terrain(cell, words)
    if len(words) > 1:
        return f"{quoted(cell.text)} is more than a terrain and one object. Keep one of each."
    if words and words[0] not in {*_OBJECTS, UNDRAWN}:
        return f"{quoted(words[0])} is not an object. {suggestion(words[0], OBJECTS)}"
    return terrain, _OBJECTS.get(words[0], UNDRAWN) if words else NO_OBJECT


def lettered(terrain: str, thing: str) -> str:
    usual = UNDRAWN if terrain == UNDRAWN else NO_OBJECT
    return terrain + thing * (thing != usual)


def coloured(terrain: str, thing: str) -> Cell:
    """The terrain is the fill alone, so that painting a cell is all that it takes to change it."""
    if terrain == UNDRAWN:
        return Cell(lettered(terrain, thing))
    fill = PALETTES["colour"].ground[TERRAIN_OF[terrain]]
    return Cell(OBJECT_OF.get(thing, thing.strip(NO_OBJECT)), fill.lstrip("#").upper())


def _no_terrain(cell: Cell, words: list[str]) -> str:
    if cell.fill and (not words or words[0] in _OBJECTS):
        return f"The colour #{cell.fill} is not green, blue, yellow or grey. Use one of those."
    if not words or words[0] in _OBJECTS:
        return 'This space has no terrain. Write or colour one, or write "?" for designer fill.'
    return f"{quoted(cell.text)} is not a terrain. {suggestion(words[0], TERRAINS)}"


def _terrain_of(fill: str) -> Terrain | None:
    rgb = [part / 255 for part in bytes.fromhex(fill)]
    hue, light, _ = colorsys.rgb_to_hls(*rgb)
    if max(rgb) - min(rgb) < 0.06:
        return "mountain" if light > 0.12 else None
    return next(
        (terrain for terrain, (low, high) in _HUES.items() if low <= 360 * hue < high), None
    )
