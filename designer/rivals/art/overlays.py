"""What a screen draws over the board: where moves end, and where the pawns stand."""

from collections.abc import Sequence

from designer.printing.art_context import classic_inks
from designer.printing.drawing import Drawing, circle, line
from designer.printing.options import WHITE
from designer.rivals.art.cards import PAWNS
from designer.rivals.art.story import Scene
from designer.rivals.model.board import Point


def dot_radius(landings: float) -> float:
    return round(min(14.0, 5 * float(landings**0.5)), 1)


def landing_dots(sheet: Drawing, places: Sequence[Point], landings: Sequence[float]) -> None:
    for place, count in zip(places, landings, strict=True):
        if radius := dot_radius(count):
            sheet.path(circle(*place, radius), classic_inks().pen, opacity=0.6)


def pawns(sheet: Drawing, places: Sequence[Point], scene: Scene) -> None:
    sheet.path(
        line(*(places[space] for space in scene.walked)).strip(), stroke=classic_inks().pen, width=3
    )
    for seat, space in enumerate(scene.pawns):
        x, y = places[space]
        x += 11 * (scene.pawns[:seat].count(space) - (scene.pawns.count(space) - 1) / 2)
        sheet.path(circle(x, y, 9.5), PAWNS[seat], classic_inks().ink, 1.4)
        sheet.path(circle(x, y, 5.6), WHITE)
        sheet.text(str(seat + 1), x, y, 28, "bold", classic_inks().ink, "centre")
