"""What a screen draws over the board: where moves end."""

from collections.abc import Sequence

from designer.printing.art_context import classic_inks
from designer.printing.drawing import Drawing, circle
from designer.rivals.model.board import Point


def dot_radius(landings: float) -> float:
    return round(min(14.0, 5 * float(landings**0.5)), 1)


def landing_dots(sheet: Drawing, places: Sequence[Point], landings: Sequence[float]) -> None:
    for place, count in zip(places, landings, strict=True):
        if radius := dot_radius(count):
            sheet.path(circle(*place, radius), classic_inks().pen, opacity=0.6)
