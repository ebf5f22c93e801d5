"""Drawing spaces: the ground, the grid, objects and crosses."""

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise

from designer.explorers.art.context import ArtContext
from designer.explorers.art.ground import SPACE as SPACE
from designer.explorers.art.ground import lay_ground
from designer.explorers.art.planting import plant
from designer.explorers.measures.setups import EDGES
from designer.explorers.model.grid import Grid, positions, spaces_of
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import (
    NO_OBJECT,
    NO_SPACE,
    UNDRAWN,
    UNSETTLED,
    Position,
    Terrain,
)
from designer.printing.drawing import Drawing, circle, line, rectangle
from designer.printing.icons import SIDE
from designer.printing.options import WHITE
from designer.printing.skin import Thing
from designer.printing.skins import READY, ready_skin

FRAME = 5.0  # Room around a map for its row numbers and column letters.
_ICON = 0.84
_ANY_LAND = "#dccbb0"


def spaces(
    art: ArtContext, terrain: Grid, objects: Grid, numbers: Mapping[Position, str] | None = None
) -> Drawing:
    """The ground runs on for a space past each edge, as bleed. `numbers` go on the villages."""
    drawing = art.drawing(len(terrain[0]) * SPACE, len(terrain) * SPACE)
    lay_ground(art, drawing, terrain)
    plant(art, drawing, terrain, objects)
    drawing.path(_grid_lines(terrain), stroke=art.palette.grid, width=0.12)
    for row, column in spaces_of(terrain):
        ground = art.catalogue.terrain_of.get(terrain[row][column])
        x, y = column * SPACE, row * SPACE
        if terrain[row][column] in UNSETTLED:
            blank = WHITE if terrain[row][column] == UNDRAWN else _ANY_LAND
            drawing.path(rectangle(x, y, SPACE, SPACE), blank, art.palette.grid, 0.12)
        if thing := art.catalogue.object_of.get(objects[row][column]):
            inset = SPACE * (1 - _ICON) / 2
            drawing.place(art.icons[thing.id], x + inset, y + inset, _ICON * SPACE / SIDE)
            if art.palette.lettered:
                drawing.path(circle(x + 8.6, y + 8.6, 1.25), WHITE)
                letter = art.say.letters.get(ground.id, "") if ground else terrain[row][column]
                drawing.text(letter, x + 8.6, y + 8.6, 6.5, "bold", art.inks.ink, "centre")
            if thing.id == "village" and numbers and (number := numbers.get((row, column))):
                village_number(art, drawing, number, x, y)
        elif UNDRAWN in (terrain[row][column], objects[row][column]):
            drawing.text(UNDRAWN, x + 5, y + 5, 14, "bold", art.inks.soft_ink, "centre")
        if ground and ground.cost > 1:
            drawing.path(circle(x + 8.4, y + 1.6, 1.35), art.inks.ink, WHITE, 0.2)
            drawing.text(str(ground.cost), x + 8.4, y + 1.6, 6.5, "bold", WHITE, "centre", 2.2)
    return drawing


def village_number(
    art: ArtContext, drawing: Drawing, number: str, x: float, y: float, is_crossed: bool = False
) -> None:
    """On the space at (x, y). Only our own villages have a blank wall for it."""
    own, *ours = (
        skin.objects.get("village", Thing()).icon for skin in (art.skin, *map(ready_skin, READY))
    )
    if is_crossed or own not in ours:
        drawing.path(circle(x + 5, y + 6.5, 2), WHITE)
    drawing.text(number, x + 5, y + 6.5, 10, "bold", art.inks.ink, "centre", 3.8)


def _grid_lines(terrain: Grid) -> str:
    """One line for each run of edges between two spaces."""
    path = ""
    for is_turned, grid in enumerate((terrain, tuple(map("".join, zip(*terrain, strict=True))))):
        for at, pair in enumerate(pairwise(grid), 1):
            marks = "".join(" " if NO_SPACE in both else "x" for both in zip(*pair, strict=True))
            for run in re.finditer("x+", marks):
                ends = [(end * SPACE, at * SPACE) for end in run.span()]
                path += line(*((y, x) if is_turned else (x, y) for x, y in ends))
    return path


def cross_out(
    drawing: Drawing,
    crossed: Iterable[Position],
    colour: str,
    origin: float = 0,
    weight: float = 0.6,
) -> None:
    drawing.path(crosses_path(crossed, origin), stroke=colour, width=weight)


def crosses_path(crossed: Iterable[Position], origin: float) -> str:
    path = ""
    for row, column in crossed:
        x, y = origin + column * SPACE, origin + row * SPACE
        path += line((x + 1.8, y + 1.8), (x + 8.2, y + 8.2)) + line(
            (x + 8.2, y + 1.8), (x + 1.8, y + 8.2)
        )
    return path


def framed(art: ArtContext, inner: Drawing, margin: float = 0.3) -> Drawing:
    """The spaces cut to their edges, with a line round them."""
    outer = art.drawing(inner.width + 2 * margin, inner.height + 2 * margin)
    outer.place(inner, margin, margin, clip=(0, 0, inner.width, inner.height))
    outer.path(rectangle(margin, margin, inner.width, inner.height), stroke=art.inks.ink, width=0.5)
    return outer


def swatch(art: ArtContext, terrain: Terrain, width: int = 1) -> Drawing:
    """A row of spaces of one terrain."""
    letter = art.catalogue.terrains[terrain].letter
    return framed(art, spaces(art, (letter * width,), (NO_OBJECT * width,)))


def tile_face(art: ArtContext, tile: Tile, number: int | None, side: float) -> Drawing:
    """A tile to cut out. The letter in each corner reads upright when its edge is at the top."""
    numbers = dict.fromkeys(positions(tile.terrain), str(number or ""))
    face, scale = art.drawing(side, side), side / (tile.size * SPACE)
    face.place(spaces(art, tile.terrain, tile.objects, numbers), 0, 0, scale)
    for turns, edge in enumerate(EDGES if number else ""):
        tag = art.drawing(side, side)
        tag.path(circle(1.9 * scale, 1.9 * scale, 1.35 * scale), WHITE, art.inks.ink, 0.12)
        tag.text(edge, 1.9 * scale, 1.9 * scale, 6 * scale, "bold", art.inks.ink, "centre")
        face.place(tag, 0, 0, turns=-turns)
    return face
