"""Drawing spaces: terrain with soft borders, the grid, objects and crosses."""

from collections.abc import Iterable, Mapping
from itertools import product

from designer.documents.problems import column_name
from designer.explorers.art.context import ArtContext
from designer.explorers.measures.setups import EDGES
from designer.explorers.model.grid import Grid, positions
from designer.explorers.model.map import Map
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import (
    OBJECT_OF,
    TERRAIN_OF,
    UNDRAWN,
    Position,
    Terrain,
    letter,
)
from designer.printing.art_context import SIDE
from designer.printing.drawing import Drawing, circle, line, rectangle, rounded
from designer.printing.options import WHITE

SPACE = 10.0  # Spaces are drawn this large, then scaled.
FRAME = 5.0  # Room around a map for its row numbers and column letters.
_LAYERS: tuple[Terrain, ...] = ("water", "prairie", "desert", "mountain")
_ICON = 0.84


def spaces(
    art: ArtContext, terrain: Grid, objects: Grid, numbers: Mapping[Position, str] | None = None
) -> Drawing:
    """The ground runs on for a space past each edge, as bleed. `numbers` go on the villages."""
    drawing = art.drawing(len(terrain[0]) * SPACE, len(terrain) * SPACE)
    _ground(art, drawing, terrain)
    lines = [line((0, r * SPACE), (drawing.width, r * SPACE)) for r in range(1, len(terrain))]
    lines += [line((c * SPACE, 0), (c * SPACE, drawing.height)) for c in range(1, len(terrain[0]))]
    drawing.path("".join(lines), stroke=art.palette.grid, width=0.12)
    for row, column in positions(terrain):
        x, y = column * SPACE, row * SPACE
        if terrain[row][column] == UNDRAWN:
            drawing.path(rectangle(x, y, SPACE, SPACE), WHITE, art.palette.grid, 0.12)
        if thing := OBJECT_OF.get(objects[row][column]):
            inset = SPACE * (1 - _ICON) / 2
            drawing.place(art.icons[thing], x + inset, y + inset, _ICON * SPACE / SIDE)
            if art.palette.lettered:
                drawing.path(circle(x + 8.6, y + 8.6, 1.25), WHITE)
                drawing.text(
                    terrain[row][column], x + 8.6, y + 8.6, 6.5, "bold", art.inks.ink, "centre"
                )
            if thing == "village" and numbers and (row, column) in numbers:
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
        elif kind := TERRAIN_OF.get(terrain[row][column]):
            drawing.place(
                art.textures[kind][(row * row + column + row * column) // 2 % 2],
                x,
                y,
                SPACE / SIDE,
            )
    return drawing


def _ground(art: ArtContext, drawing: Drawing, terrain: Grid) -> None:
    """Each terrain lies on a larger patch of the one below, so that all corners can be round."""
    palette, height, width = art.palette, len(terrain), len(terrain[0])
    padded = {
        (row, column): terrain[min(max(row, 0), height - 1)][min(max(column, 0), width - 1)]
        for row, column in product(range(-1, height + 1), range(-1, width + 1))
    }
    for level, kind in enumerate(_LAYERS):
        above = "".join(map(letter, _LAYERS[level:]))
        outline = _outline({at for at, mark in padded.items() if mark in above})
        if level == 1 and palette.shallows:
            drawing.path(outline, stroke=palette.shallows, width=2.2)
        drawing.path(
            outline,
            palette.ground[kind],
            palette.border[kind],
            0.36 if art.inks.coloured else 0.6,
        )


def _outline(patch: set[Position]) -> str:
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


def framed(art: ArtContext, inner: Drawing, margin: float = 0.3) -> Drawing:
    """The spaces cut to their edges, with a line round them."""
    outer = art.drawing(inner.width + 2 * margin, inner.height + 2 * margin)
    outer.place(inner, margin, margin, clip=(0, 0, inner.width, inner.height))
    outer.path(rectangle(margin, margin, inner.width, inner.height), stroke=art.inks.ink, width=0.5)
    return outer


def tile_face(art: ArtContext, tile: Tile, number: int | None, side: float) -> Drawing:
    """A tile to cut out. The letter in each corner reads upright when its edge is at the top."""
    numbers = dict.fromkeys(positions(tile.terrain), str(number or ""))
    face, scale = art.drawing(side, side), side / (tile.size * SPACE)
    face.place(spaces(art, tile.terrain, tile.objects, numbers), 0, 0, scale)
    for turns, edge in enumerate(EDGES if number else ""):
        tag = art.drawing(side, side)
        tag.path(circle(1.9 * scale, 1.9 * scale, 1.25 * scale), WHITE, art.inks.ink, 0.12)
        tag.text(edge, 1.9 * scale, 1.9 * scale, 5.5 * scale, "bold", art.inks.ink, "centre")
        face.place(tag, 0, 0, turns=-turns)
    return face


def map_face(art: ArtContext, laid: Map, numbers: Mapping[str, int]) -> Drawing:
    """A whole map with its coordinates, its start ringed and crossed, and its tiles' numbers."""
    size = laid.tiles[0].size
    on_villages = {
        (r, c): str(numbers.get(laid.layout[r // size][c // size].tile, ""))
        for r, c in positions(laid.terrain)
    }
    face = charted(art, spaces(art, laid.terrain, laid.objects, on_villages), size)
    for row, column in [laid.start] if laid.start else laid.starts[:1]:
        ring = rectangle(FRAME + column * SPACE, FRAME + row * SPACE, SPACE, SPACE, 1.6)
        face.path(ring, stroke=WHITE, width=1.7)
        face.path(ring, stroke=art.inks.pen, width=0.9)
        cross_out(face, [(row, column)], art.inks.pen, FRAME, 0.4)
    return face


def charted(art: ArtContext, inner: Drawing, size: int) -> Drawing:
    """The spaces in a frame with their coordinates, and seams between tiles of this size."""
    rows, columns = round(inner.height / SPACE), round(inner.width / SPACE)
    seams = [line((0, y * SPACE), (inner.width, y * SPACE)) for y in range(size, rows, size)]
    seams += [line((x * SPACE, 0), (x * SPACE, inner.height)) for x in range(size, columns, size)]
    inner.path("".join(seams), stroke=art.inks.ink, width=0.35, dash=1)
    face = framed(art, inner, FRAME)
    for row in range(rows):
        for x in (FRAME / 2, face.width - FRAME / 2):
            face.text(
                str(row + 1),
                x,
                FRAME + (row + 0.5) * SPACE,
                7,
                "text",
                art.inks.soft_ink,
                "centre",
            )
    for column in range(columns):
        for y in (FRAME / 2, face.height - FRAME / 2):
            face.text(
                column_name(column),
                FRAME + (column + 0.5) * SPACE,
                y,
                7,
                "text",
                art.inks.soft_ink,
                "centre",
            )
    return face
