"""Heat maps: the darker a space, the fewer players cross it."""

import numpy as np

from designer.explorers.art.terrain import SPACE
from designer.explorers.measures.map_play import BEATEN, LONELY
from designer.explorers.model.map import Map
from designer.explorers.model.report import Report
from designer.explorers.model.vocabulary import NO_SPACE
from designer.playtesting.records import Array
from designer.printing.drawing import Drawing, rectangle
from designer.printing.options import WHITE

_VEIL = "#14202e"
_COLD, _HOT = ("#1f4f9c", WHITE), ("#c2300f", WHITE)  # A tag's colour, and its ink.
NO_SHARE = -1


def heat_of_map(laid: Map, report: Report) -> Array:
    if laid.is_whole:
        gaps = np.array([list(row) for row in laid.terrain]) == NO_SPACE
        return np.where(gaps, NO_SHARE, report.map_heat)
    by_id = {heat.tile.id: heat.percent for heat in report.heat}
    return np.block([[np.rot90(by_id[at.tile], -at.turns) for at in row] for row in laid.layout])


def veil(drawing: Drawing, percent: Array, origin: float = 0) -> None:
    for (row, column), share in np.ndenumerate(percent):
        if share == NO_SHARE:
            continue
        x, y = origin + column * SPACE, origin + row * SPACE
        tag, ink = _COLD if share < LONELY else _HOT if share > BEATEN else (WHITE, _VEIL)
        opacity = round(0.55 * (1 - share / 100), 2)
        drawing.path(rectangle(x, y, SPACE, SPACE), _VEIL, opacity=opacity)
        drawing.path(rectangle(x + 3, y + 5.2, 6.8, 4.6, 1), tag, opacity=0.92)
        drawing.text(str(share), x + 6.4, y + 7.5, 13.5, "bold", ink, "centre", 6.2)
