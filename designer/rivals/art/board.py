"""The board as an island, with its legend."""

import numpy as np

from designer.printing.drawing import Drawing, circle, line, rectangle
from designer.printing.icons import SIDE
from designer.printing.options import WHITE
from designer.printing.scenery.borders import bordered
from designer.printing.scenery.motifs import Plant, plant_all
from designer.rivals.art import wording
from designer.rivals.art.context import ArtContext
from designer.rivals.art.icons import SIGNS
from designer.rivals.art.island import Trails, island, region_landscapes
from designer.rivals.model.board import Board, Point, distances
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import REGIONS, Kind

_STEP = 18.2  # The usual length of a trail, which leaves room for a pawn on each space.
RADIUS, _BORDER, _LEGEND = 6.6, 25.0, 62.0
_VILLAGE_GREEN = 16.0
_NARROWEST, _LARGEST = 270.0, 1500.0
_FRAME, _GRADUATION = 4.0, 12.0
_DISCS = {"red": "#d8402f", "yellow": "#ffd83d", "skull": "#3a3430"}


def grounds(art: ArtContext) -> list[str]:
    """The colours of regions A to D."""
    return [own.tones["ground"] for own in region_landscapes(art)]


def space_face(art: ArtContext, kind: Kind, symbol: str | None = None) -> Drawing:
    """A red space has a double ring, so that it needs no colour to be known."""
    face, inks = art.drawing(SIDE, SIDE), art.inks
    plain = inks.ink if kind == "skull" else WHITE
    face.path(
        circle(50, 50, 48), _DISCS.get(kind, WHITE) if inks.coloured else plain, inks.ink, 3.5
    )
    if kind == "red":
        face.path(circle(50, 50, 37), stroke=WHITE if inks.coloured else inks.ink, width=3)
    if kind in SIGNS:
        face.fit(art.sign(kind, rim=0, weight=4), (11, 11, 78, 78))
    elif symbol or kind == "red":
        colour = WHITE if kind == "red" and inks.coloured else inks.ink
        face.text(symbol or "!", 50, 50, 135, "bold", colour, "centre")
    return face


def scale_of(board: Board) -> float:
    """Millimetres for each of the board's own units."""
    points = np.array([space.at for space in board.spaces])
    widest = float(np.ptp(points, axis=0).max())
    return min(_STEP / max(board.usual_step, 1e-9), _LARGEST / max(widest, 1e-9))


def places_of(pack: Pack) -> tuple[list[Point], float, float]:
    """Where each space is drawn, and the width and height of the map."""
    points = np.array([space.at for space in pack.board.spaces])
    points = (points - points.min(axis=0)) * scale_of(pack.board)
    width, height = points.max(axis=0) + 2 * _BORDER
    points += (_BORDER + max(0, _NARROWEST - width) / 2, _BORDER)
    return [(x, y) for x, y in points.tolist()], float(max(width, _NARROWEST)), float(height)


def board_face(art: ArtContext, pack: Pack) -> Drawing:
    places, width, height = places_of(pack)
    inks, village = art.inks, places[pack.board.of_kind("village")[0]]
    trails = [(a, b) for a, ways in enumerate(pack.board.onward) for b in ways if a < b]
    face = _bordered(art, island(art, Trails(places, trails, _regions(pack)), width, height))
    face.path(circle(*village, _VILLAGE_GREEN), inks.paper, inks.soft_ink, 0.3)
    paths = "".join(line(places[a], places[b]) for a, b in trails)
    face.path(paths, stroke=inks.ink, width=3.4)
    face.path(paths, stroke=inks.paper, width=2.4)
    faces = {
        key: space_face(art, *key)
        for key in dict.fromkeys((s.kind, s.species) for s in pack.board.spaces)
    }
    for space, (x, y) in zip(pack.board.spaces, places, strict=True):
        radius = RADIUS * {"village": 1.9, "white": 0.85}.get(space.kind, 1)
        face.fit(faces[space.kind, space.species], (x - radius, y - radius, 2 * radius, 2 * radius))
    face.place(_legend(art, pack, width - 12), 6, height - 2)
    return face


def _regions(pack: Pack) -> list[int]:
    """A space belongs to the region of the nearest symbol."""
    board, onward = pack.board, pack.board.onward
    reach = [
        distances(
            onward,
            [n for n, space in enumerate(board.spaces) if (space.species or " ")[0] == region],
        )
        for region in REGIONS
    ]
    return [
        min(range(len(REGIONS)), key=lambda r: reach[r].get(n, len(onward)))
        for n in range(len(onward))
    ]


def _bordered(art: ArtContext, land: Drawing) -> Drawing:
    """With room for the legend. The border covers the sea's edge, so the board is no larger."""
    size = (land.width, land.height + _LEGEND)
    window = (_FRAME, _FRAME, size[0] - 2 * _FRAME, size[1] - 2 * _FRAME)
    face = art.blank(size, art.inks.band if art.skin.frame == "console" else art.inks.paper)
    face.items += bordered(art, *window[2:], _FRAME, _GRADUATION).items
    face.place(land, 0, 0, clip=window)
    face.path(rectangle(*window), stroke=art.inks.ink, width=0.4)
    return face


def _legend(art: ArtContext, pack: Pack, width: float) -> Drawing:
    legend, inks = art.drawing(width, _LEGEND - 4), art.inks
    legend.path(rectangle(0, 0, width, legend.height, 3), inks.paper, inks.ink, 0.4)
    legend.label(art.say.name(pack.name), (4, 2, 84, 16), 24, "title", inks.ink, "left")
    lands = region_landscapes(art)
    for index, (region, name) in enumerate(zip(REGIONS, art.region_names(pack), strict=True)):
        y = 19 + 9.3 * index
        legend.path(rectangle(4, y, 12, 8.4, 2), lands[index].tones["ground"], inks.ink)
        plant_all(legend, [Plant(lands[index], complex(10, y + 4.2), 0.95, 0)])
        legend.label(f"{region}  {name}", (19, y, 68, 8.4), 12, "bold", inks.ink, "left")
    meanings = wording.legend(art.say)
    kinds = [kind for kind in meanings if pack.board.of_kind(kind)]
    step = (width - 94) / 3
    for index, kind in enumerate(kinds):
        x, y = 92 + index // 5 * step, 2.5 + index % 5 * 10.8
        legend.fit(space_face(art, kind, "A1" if kind == "yellow" else None), (x, y, 9.6, 9.6))
        legend.label(meanings[kind], (x + 11.5, y, step - 13, 9.6), 10, "text", inks.ink, "left")
    return legend
