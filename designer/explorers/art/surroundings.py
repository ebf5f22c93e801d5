"""What lies around a map with an outline: the open sea, a title, an emblem and a ship or planet."""

from itertools import product
from random import Random

from designer.explorers.art.context import ArtContext
from designer.explorers.art.ground import SPACE, outline
from designer.explorers.art.palette import open_sea
from designer.explorers.model.grid import beside, positions, spaces_of
from designer.explorers.model.map import Map
from designer.explorers.model.vocabulary import Position
from designer.printing.drawing import Box, Drawing, line, rectangle
from designer.printing.frames.choice import frame_of
from designer.printing.options import WHITE
from designer.printing.scenery.coasts import coast, rhumb_lines
from designer.printing.scenery.heavens import planet
from designer.printing.scenery.motifs import VARIANTS, Landscape, Plant, paint, plant_all
from designer.printing.scenery.shapes import nudge
from designer.printing.scenery.tones import is_lavish, tones_for

_TITLE_POINTS = 30
_SHALLOWS = 5.0
_HULL = "M 1 13 L 19 13 C 18 16 16 17.5 14 17.5 L 6 17.5 C 4 17.5 2 16 1 13 Z "
_SAILS = "M 10.6 2 C 15 4 17 8 16.5 11.6 L 10.6 11.6 Z M 9.4 4 C 6 6 4 9 3.5 11.6 L 9.4 11.6 Z "


def surroundings(art: ArtContext, laid: Map) -> Drawing:
    """As large as the map, to lie under it."""
    rows, columns = len(laid.terrain), len(laid.terrain[0])
    water, frame = art.landscapes["water"].tones, art.skin.frame
    tones = (
        tones_for(open_sea(art.skin), "colour") if is_lavish(water) else {**water, "ground": WHITE}
    )
    sea = art.drawing(columns * SPACE, rows * SPACE)
    sea.path(rectangle(0, 0, sea.width, sea.height), tones["ground"])
    taken = {
        *spaces_of(laid.terrain),
        *((r, c + n) for (r, c) in (own.at for own in laid.labels) for n in (-1, 0, 1)),
    }
    free, ornaments = set(positions(laid.terrain)) - taken, art.drawing(sea.width, sea.height)
    _title(art, ornaments, laid, free)
    if box := _claimed(free, 3, 3) or _claimed(free, 2, 2):
        x, y = box[0] + box[2] / 2, box[1] + box[3] / 2
        frame_of(art).emblem(ornaments, x, y, 0.37 * box[2])
        if frame == "chart":
            rhumb_lines(sea, complex(x, y), tones)
    if box := _claimed(free, 2, 2):
        inner = (box[0] + 2, box[1] + 2, 16, 16)
        ornaments.fit(_planet(art) if frame == "console" else _ship(art), inner)
    coast(sea, outline(art, set(spaces_of(laid.terrain))), tones, frame, _SHALLOWS)
    landscape = Landscape(art.fonts, art.palette.scenery["water"], tones)
    plants = []
    for row, column in sorted(free):
        random = Random(f"{row} {column}")
        if not beside((row, column), taken) and random.random() < 0.6:
            at = SPACE * complex(column + 0.5, row + 0.5) + nudge(random, 2.5)
            plants.append(
                Plant(landscape, at, 1, random.randrange(VARIANTS), random.random() < 0.5)
            )
    plant_all(sea, plants)
    sea.items += ornaments.items
    return sea


def _title(art: ArtContext, sea: Drawing, laid: Map, free: set[Position]) -> None:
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


def _ship(art: ArtContext) -> Drawing:
    ship, inks = art.drawing(20, 20), art.inks
    ship.path(line((10, 1), (10, 13)), stroke=inks.ink, width=0.4)
    ship.path(_SAILS, inks.paper, inks.ink, 0.35)
    ship.path(_HULL, inks.accent if inks.coloured else WHITE, inks.ink, 0.35)
    return ship


def _planet(art: ArtContext) -> Drawing:
    drawing = art.drawing(20, 20)
    paint(drawing, planet(10 + 10j, 5.5), art.palette.tones["prairie"])
    return drawing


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
