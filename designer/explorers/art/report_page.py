"""The playtest report with its pictures, as one HTML file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from markupsafe import Markup

from designer.documents.problems import listed
from designer.explorers.art.rules_text import crosses
from designer.explorers.art.studio import Studio
from designer.explorers.art.terrain import FRAME, SPACE, crosses_path, framed, map_face, spaces
from designer.explorers.model.grid import Grid
from designer.explorers.model.replay import Move, Replay
from designer.explorers.model.report import Report
from designer.explorers.model.rules import ExplorationCard
from designer.playtesting.pages import page
from designer.playtesting.records import Array
from designer.printing.drawing import Drawing, rectangle
from designer.printing.options import WHITE
from designer.printing.svg import Svg

_MOST_HEAT_MAPS = 40
_VEIL = "#14202e"


@dataclass(frozen=True)
class _Turn:
    title: str
    choices: list[str]
    crosses: list[str]


def report_html(report: Report) -> bytes:
    studio, svg = Studio(), Svg()
    board = map_face(studio, report.first_game.map, numbers={})
    return page(
        "explorers.html",
        "designer.explorers.art",
        report=report,
        heat=[(title, Markup(svg(drawing))) for title, drawing in _heat_maps(studio, report)],
        setups=[(s, Markup(svg(map_face(studio, s.map, numbers={})))) for s in report.setups],
        board=board,
        boards=[Markup(svg(board)) for _ in report.bots],
        turns=list(_turns(report.first_game)),
    )


def _heat_maps(studio: Studio, report: Report) -> Iterator[tuple[str, Drawing]]:
    if laid := report.map:
        by_id = {heat.tile.id: heat.percent for heat in report.heat}
        percent = np.block(
            [[np.rot90(by_id[at.tile], -at.turns) for at in row] for row in laid.layout]
        )
        yield report.name, _veiled(studio, laid.terrain, laid.objects, percent)
        return
    for heat in report.heat[:_MOST_HEAT_MAPS]:
        yield (
            heat.tile.title,
            _veiled(studio, heat.tile.terrain, heat.tile.objects, np.array(heat.percent)),
        )


def _veiled(studio: Studio, terrain: Grid, objects: Grid, percent: Array) -> Drawing:
    drawing = spaces(studio, terrain, objects)
    for (row, column), share in np.ndenumerate(percent):
        x, y = column * SPACE, row * SPACE
        drawing.path(
            rectangle(x, y, SPACE, SPACE), _VEIL, opacity=round(0.7 * (1 - share / 100), 2)
        )
        drawing.path(rectangle(x + 5, y + 6.6, 5, 3.4), _VEIL, opacity=0.7)
        drawing.text(str(share), x + 7.5, y + 8.3, 9.5, "bold", WHITE, "centre", 4.6)
    return framed(studio, drawing)


def _turns(game: Replay) -> Iterator[_Turn]:
    yield _turn("The opening", game.opening, ())
    for round_, turns in enumerate(game.rounds, 1):
        for number, turn in enumerate(turns, 1):
            card = game.rules.deck[turn.card]
            shown = " or ".join(listed(side) for side in card)
            yield _turn(f"Round {round_}, turn {number}: {shown}", turn.moves, card)


def _turn(title: str, moves: Sequence[Move], card: ExplorationCard) -> _Turn:
    choices = []
    for move in moves:
        ground = move.terrain or move.scroll or listed(card[move.side or 0])
        choices.append(
            f"{'Spends a scroll on' if move.scroll else 'Takes'} {ground}:"
            f" {crosses(len(move.placed))}."
        )
    return _Turn(title, choices, [crosses_path(move.placed, FRAME) for move in moves])
