"""The playtest report with its pictures, as one HTML file."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from designer.playtesting.pages import page
from designer.printing.studio import Studio
from designer.printing.svg import Svg
from designer.rivals.art.board import board_face, places_of
from designer.rivals.art.wording import dollars
from designer.rivals.engine.encoding import result_of
from designer.rivals.engine.referee import course
from designer.rivals.model.replay import Move, Replay, Report

_MOST_MOVES_SHOWN = 400


@dataclass(frozen=True)
class _Frame:
    title: str
    pawns: list[tuple[float, float]]


def report_html(report: Report) -> bytes:
    pack, svg = report.first_game.pack, Svg()
    board, places = board_face(Studio(), pack), places_of(pack)[0]
    return page(
        "rivals.html",
        "designer.rivals.art",
        report=report,
        board=board,
        boards=[Markup(svg(board)) for _ in range(2)],
        heat=list(zip(places, report.landings, strict=True)),
        frames=list(_frames(report.first_game, places)),
    )


def _frames(replay: Replay, places: list[tuple[float, float]]) -> Iterator[_Frame]:
    for move, game in zip((None, *replay.moves[:_MOST_MOVES_SHOWN]), course(replay), strict=False):
        totals = ", ".join(dollars(score.total) for score in result_of(game).scores)
        pawns = [places[player.at] for player in game.seats[: game.players]]
        yield _Frame(f"{_told(replay, move) if move else 'The start'}. Totals: {totals}.", pawns)


def _told(replay: Replay, move: Move) -> str:
    cards = replay.pack.actions
    deeds = [
        move.play is not None and f"plays {cards[move.play].name}",
        move.roll and f"rolls {move.roll}",
        move.travel and "travels",
        move.draw is not None and f"draws {cards[move.draw].name}",
    ]
    return f"Player {move.seat + 1} {', '.join(deed for deed in deeds if deed)}"
