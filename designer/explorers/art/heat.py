"""Heat maps: the darker a space, the fewer players cross it."""

import numpy as np

from designer.explorers.art.terrain import SPACE
from designer.explorers.model.map import Map
from designer.explorers.model.report import Report
from designer.explorers.model.vocabulary import NO_SPACE
from designer.playtesting.records import Array
from designer.printing.drawing import Drawing, rectangle
from designer.printing.options import WHITE

_VEIL = "#14202e"
_NO_SHARE = -1


def heat_of_map(laid: Map, report: Report) -> Array:
    if laid.is_whole:
        gaps = np.array([list(row) for row in laid.terrain]) == NO_SPACE
        return np.where(gaps, _NO_SHARE, report.map_heat)
    by_id = {heat.tile.id: heat.percent for heat in report.heat}
    return np.block([[np.rot90(by_id[at.tile], -at.turns) for at in row] for row in laid.layout])


def veil(drawing: Drawing, percent: Array, origin: float = 0) -> None:
    for (row, column), share in np.ndenumerate(percent):
        if share == _NO_SHARE:
            continue
        x, y = origin + column * SPACE, origin + row * SPACE
        drawing.path(
            rectangle(x, y, SPACE, SPACE), _VEIL, opacity=round(0.7 * (1 - share / 100), 2)
        )
        drawing.path(rectangle(x + 5, y + 6.6, 5, 3.4), _VEIL, opacity=0.7)
        drawing.text(str(share), x + 7.5, y + 8.3, 9.5, "bold", WHITE, "centre", 4.6)
