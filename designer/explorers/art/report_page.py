"""The playtest report with its pictures, as one HTML file."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from markupsafe import Markup

from designer.explorers.art.context import ArtContext
from designer.explorers.art.element_text import element_rule
from designer.explorers.art.element_tracks import element_icon
from designer.explorers.art.heat import heat_of_map, veil
from designer.explorers.art.maps import map_face
from designer.explorers.art.story import scenes
from designer.explorers.art.terrain import FRAME, crosses_path, framed, spaces
from designer.explorers.model.grid import Grid
from designer.explorers.model.report import Report
from designer.playtesting.pages import page
from designer.playtesting.records import Array
from designer.printing.drawing import Drawing, credits_in
from designer.printing.svg import Svg

_MOST_HEAT_MAPS = 40


def report_html(report: Report) -> bytes:
    art, svg = ArtContext(report.catalogue), Svg()
    board = map_face(art, report.first_game.map, numbers={})
    return page(
        "explorers.html",
        "designer.explorers.art",
        report=report,
        heat=[(title, Markup(svg(drawing))) for title, drawing in _heat_maps(art, report)],
        setups=[(s, Markup(svg(map_face(art, s.map, numbers={})))) for s in report.setups],
        board=board,
        boards=[Markup(svg(board)) for _ in report.bots],
        elements=[
            (own, Markup(svg(element_icon(art, own))), element_rule(art.say, own))
            for own in report.elements.entries
        ],
        credit=credits_in(*art.icons.values()),
        turns=list(scenes(report.first_game)),
        crosses_path=partial(crosses_path, origin=FRAME),
    )


def _heat_maps(art: ArtContext, report: Report) -> Iterator[tuple[str, Drawing]]:
    if laid := report.map:
        percent = heat_of_map(laid, report)
        yield report.name, _veiled(art, laid.terrain, laid.objects, percent)
        return
    for heat in report.heat[:_MOST_HEAT_MAPS]:
        yield (
            heat.tile.title,
            _veiled(art, heat.tile.terrain, heat.tile.objects, np.array(heat.percent)),
        )


def _veiled(art: ArtContext, terrain: Grid, objects: Grid, percent: Array) -> Drawing:
    drawing = spaces(art, terrain, objects)
    veil(drawing, percent)
    return framed(art, drawing)
