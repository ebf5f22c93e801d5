"""Drawing spaces: terrain with soft borders, the grid, objects and crosses."""

import re
from collections.abc import Iterable, Mapping
from itertools import pairwise, product

import numpy as np
from scipy import ndimage

from designer.explorers.art.context import ArtContext
from designer.explorers.measures.setups import EDGES
from designer.explorers.model.grid import (
    Grid,
    areas,
    beside,
    count,
    lettering,
    positions,
    spaces_of,
)
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import (
    BOX_TERRAINS,
    NO_OBJECT,
    NO_SPACE,
    UNDRAWN,
    UNSETTLED,
    Position,
    Terrain,
)
from designer.printing.drawing import Drawing, circle, line, rectangle, rounded
from designer.printing.icons import SIDE
from designer.printing.options import WHITE

SPACE = 10.0  # Spaces are drawn this large, then scaled.
FRAME = 5.0  # Room around a map for its row numbers and column letters.
_LAYERS: tuple[Terrain, ...] = ("water", "prairie", "desert", "mountain")
_ICON = 0.84
_MAINLAND = 0.75  # The least share of the land that makes one part the main one.
_ANY_LAND = "#dccbb0"


def spaces(
    art: ArtContext, terrain: Grid, objects: Grid, numbers: Mapping[Position, str] | None = None
) -> Drawing:
    """The ground runs on for a space past each edge, as bleed. `numbers` go on the villages."""
    drawing = art.drawing(len(terrain[0]) * SPACE, len(terrain) * SPACE)
    _ground(art, drawing, terrain)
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
            if thing.id == "village" and numbers and (row, column) in numbers:
                drawing.text(
                    numbers[row, column],
                    x + 5,
                    y + 6.5,
                    10,
                    "bold",
                    art.inks.ink,
                    "centre",
                    4.4,
                )
        elif UNDRAWN in (terrain[row][column], objects[row][column]):
            drawing.text(UNDRAWN, x + 5, y + 5, 14, "bold", art.inks.soft_ink, "centre")
        elif ground:
            drawing.place(
                art.textures[ground.id][(row * row + column + row * column) // 2 % 2],
                x,
                y,
                SPACE / SIDE,
            )
        if ground and ground.cost > 1:
            drawing.path(circle(x + 8.4, y + 1.6, 1.35), art.inks.ink, WHITE, 0.2)
            drawing.text(str(ground.cost), x + 8.4, y + 1.6, 6.5, "bold", WHITE, "centre", 2.2)
    return drawing


def _ground(art: ArtContext, drawing: Drawing, terrain: Grid) -> None:
    """Each terrain lies on a larger patch of the one below, so that all corners can be round."""
    palette, padded = art.palette, _padded(terrain)
    layers = [art.catalogue.terrains[id] for id in _LAYERS]
    layers += sorted(art.catalogue.new_terrains, key=lambda own: not own.passable)
    for level, own in enumerate(layers):
        above = [each.letter for each in layers[level:]]
        outline = outline_of({at for at, mark in padded.items() if mark in above})
        if level == 1 and palette.shallows and not count(terrain, NO_SPACE):
            drawing.path(outline, stroke=palette.shallows, width=2.2)
        width = (0.36 if art.inks.coloured else 0.6) * (1 if own.passable else 2)
        drawing.path(outline, palette.ground[own.id], palette.border[own.id], width)
    if count(terrain, NO_SPACE):  # A firm coast is what makes the shape plain from afar.
        coast = outline_of(_within_the_coast(terrain))
        drawing.path(coast, stroke=art.inks.ink, width=1 if art.inks.coloured else 1.3)


def _within_the_coast(terrain: Grid) -> set[Position]:
    """The land, with its rivers and lakes. Between several large parts, all water is sea."""
    letters = lettering(terrain)
    land = {at for at, own in letters.items() if own != BOX_TERRAINS["water"]}
    parts, _ = ndimage.label(
        [[(r, c) in land for c in range(len(row))] for r, row in enumerate(terrain)],
        np.ones((3, 3), bool),
    )
    if not land or np.bincount(parts[parts > 0]).max() < _MAINLAND * len(land):
        return land
    waters = (own for own in areas(terrain) if own[0] in letters and own[0] not in land)
    inland = (
        own for own in waters if 3 * sum(len(beside(at, letters)) < 4 for at in own) <= len(own)
    )
    return land.union(*inland)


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


def _padded(terrain: Grid) -> dict[Position, str]:
    """Each space's letter and, unless the map has an outline, a ring around it as bleed."""
    if count(terrain, NO_SPACE):
        return lettering(terrain)
    height, width = len(terrain), len(terrain[0])
    return {
        (row, column): terrain[min(max(row, 0), height - 1)][min(max(column, 0), width - 1)]
        for row, column in product(range(-1, height + 1), range(-1, width + 1))
    }


def outline_of(patch: set[Position]) -> str:
    """Walks clockwise round each part of the patch, and the other way round its holes."""
    edges = {
        ((column + x, row + y), (dx, dy))
        for row, column in patch
        for x, y, dx, dy in ((0, 0, 1, 0), (1, 0, 0, 1), (1, 1, -1, 0), (0, 1, 0, -1))
        if (row - dx, column + dy) not in patch
    }
    path, walked = "", set()
    for edge in sorted(edges):
        corners = []
        while edge not in walked:
            walked.add(edge)
            (x, y), (dx, dy) = edge
            end = (x + dx, y + dy)
            edge = next(
                (end, way) for way in ((-dy, dx), (dx, dy), (dy, -dx)) if (end, way) in edges
            )
            if edge[1] != (dx, dy):
                corners.append((end[0] * SPACE, end[1] * SPACE))
        if corners:
            path += rounded(corners, 0.3 * SPACE)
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


def framed(art: ArtContext, inner: Drawing, margin: float = 0.3, outlined: bool = False) -> Drawing:
    """The spaces cut to their edges, with a line round them unless they are `outlined` already."""
    outer, slack = (
        art.drawing(inner.width + 2 * margin, inner.height + 2 * margin),
        1.5 if outlined else 0,
    )
    outer.place(
        inner,
        margin,
        margin,
        clip=(-slack, -slack, inner.width + 2 * slack, inner.height + 2 * slack),
    )
    if not outlined:
        frame = rectangle(margin, margin, inner.width, inner.height)
        outer.path(frame, stroke=art.inks.ink, width=0.5)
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
