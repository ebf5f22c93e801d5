"""The playtest report with its pictures, as one HTML file."""

from functools import partial
from itertools import islice

from markupsafe import Markup

from designer.playtesting.pages import page
from designer.printing.svg import Svg
from designer.rivals.art.board import board_face, places_of
from designer.rivals.art.context import ArtContext
from designer.rivals.art.overlays import dot_radius
from designer.rivals.art.story import scenes
from designer.rivals.art.wording import dollars
from designer.rivals.model.report import Report

_MOST_MOVES_SHOWN = 400


def report_html(report: Report) -> bytes:
    pack, svg = report.first_game.pack, Svg()
    art = ArtContext()
    board, places = board_face(art, pack), places_of(pack)[0]
    return page(
        "rivals.html",
        "designer.rivals.art",
        report=report,
        board=board,
        boards=[Markup(svg(board)) for _ in range(2)],
        heat=list(zip(places, report.landings, strict=True)),
        places=places,
        dollars=partial(dollars, art.say),
        dot_radius=dot_radius,
        frames=list(islice(scenes(report.first_game), 1 + _MOST_MOVES_SHOWN)),
    )
