"""What lies around a map with an outline: a rippled sea, its title, a compass and a ship."""

from itertools import product

from designer.explorers.art.context import ArtContext
from designer.explorers.art.terrain import FRAME, SPACE, outline_of
from designer.explorers.model.grid import positions, spaces_of
from designer.explorers.model.map import Map
from designer.explorers.model.vocabulary import Position
from designer.printing.drawing import Box, Drawing, line, rectangle
from designer.printing.frames import emblem
from designer.printing.options import WHITE

_TITLE_POINTS = 30
_RIPPLES = ((15, 0.5), (8, 0.8))  # How wide each ring around the map is, and its line.
_WAVE = "M 0 1 C 1 1 1.5 0.6 2 0 C 2.5 0.6 3 1 4 1 C 5 1 5.5 0.6 6 0 C 6.5 0.6 7 1 8 1 "
_HULL = "M 1 13 L 19 13 C 18 16 16 17.5 14 17.5 L 6 17.5 C 4 17.5 2 16 1 13 Z "
_SAILS = "M 10.6 2 C 15 4 17 8 16.5 11.6 L 10.6 11.6 Z M 9.4 4 C 6 6 4 9 3.5 11.6 L 9.4 11.6 Z "


def surroundings(art: ArtContext, laid: Map) -> Drawing:
    """As large as the framed map, to lie under it."""
    rows, columns = len(laid.terrain), len(laid.terrain[0])
    sea, ripple = art.palette.sea or (WHITE, WHITE)
    waves = art.palette.ground["water"] if art.palette.sea else art.palette.texture["water"]
    inner = art.drawing(columns * SPACE, rows * SPACE)
    outline = outline_of(set(spaces_of(laid.terrain)))
    for (width, weight), fill in zip(_RIPPLES, (sea, ripple), strict=True):
        inner.path(
            outline,
            stroke=ripple if art.palette.sea else waves,
            width=width + weight * (2 if art.palette.sea else 0.4),
        )
        inner.path(outline, stroke=fill, width=width)
    taken = {
        *spaces_of(laid.terrain),
        *((r, c + n) for (r, c) in (own.at for own in laid.labels) for n in (-1, 0, 1)),
    }
    _ornaments(art, inner, laid, set(positions(laid.terrain)) - taken, waves)
    face = art.drawing(inner.width + 2 * FRAME, inner.height + 2 * FRAME)
    edge = rectangle(0.25, 0.25, face.width - 0.5, face.height - 0.5)
    face.path(edge, sea)
    face.place(
        inner, FRAME, FRAME, clip=(0.3 - FRAME, 0.3 - FRAME, face.width - 0.6, face.height - 0.6)
    )
    face.path(edge, stroke=art.inks.ink, width=0.5)
    return face


def _ornaments(art: ArtContext, sea: Drawing, laid: Map, free: set[Position], waves: str) -> None:
    """Each where there is room for it."""
    if title := art.say.name(laid.name or ""):
        width = art.fonts.width(title, "title", _TITLE_POINTS) / SPACE + 1.2
        sizes = (
            (2, round(width)),
            (3, round(width / 2 + 1)),
            (2, round(0.7 * width)),
            (3, round(0.4 * width + 1)),
        )
        if box := next(filter(None, (_claimed(free, *size) for size in sizes)), None):
            _cartouche(art, sea, title, box)
    if box := _claimed(free, 3, 3) or _claimed(free, 2, 2):
        emblem(art, sea, box[0] + box[2] / 2, box[1] + box[3] / 2, 0.37 * box[2])
    if box := _claimed(free, 2, 2):
        ship = art.drawing(20, 20)
        ship.path(line((10, 1), (10, 13)), stroke=art.inks.ink, width=0.4)
        ship.path(_SAILS, WHITE, art.inks.ink, 0.35)
        ship.path(_HULL, art.inks.accent if art.inks.coloured else WHITE, art.inks.ink, 0.35)
        sea.fit(ship, (box[0] + 2, box[1] + 2, 16, 16))
    wave = art.drawing(8, 1)
    wave.path(_WAVE, stroke=waves, width=0.35)
    while box := _claimed(free, 2, 3):
        sea.place(wave, box[0] + 8, box[1] + 8)
        sea.place(wave, box[0] + 13, box[1] + 11)


def _claimed(free: set[Position], rows: int, columns: int) -> Box | None:
    """Takes a block of free cells, with as few others as can be hard by, and gives its box."""

    def block(at: Position, margin: int = 0) -> set[Position]:
        down, across = (range(-margin, size + margin) for size in (rows, columns))
        return {(at[0] + row, at[1] + column) for row, column in product(down, across)}

    if not (corners := [at for at in sorted(free) if block(at) <= free]):
        return None
    row, column = corner = max(corners, key=lambda at: len(block(at, 1) & free))
    free -= block(corner, 1)
    return column * SPACE, row * SPACE, columns * SPACE, rows * SPACE


def _cartouche(art: ArtContext, sea: Drawing, title: str, box: Box) -> None:
    (x, y, width, height), inks = box, art.inks
    sea.path(rectangle(x + 1.5, y + 2, width - 3, height - 4, 2.5), inks.paper, inks.ink, 0.5)
    sea.path(rectangle(x + 2.8, y + 3.3, width - 5.6, height - 6.6, 1.5), None, inks.accent, 0.25)
    sea.label(title, (x + 4.5, y + 3.4, width - 9, height - 6.8), _TITLE_POINTS, "title", inks.ink)
