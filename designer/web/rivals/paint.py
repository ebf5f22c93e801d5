"""Paint: the board's spaces and trails."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any, cast

import streamlit as st

from designer.documents.checking import unfinished_parts
from designer.printing.art_context import ArtContext
from designer.printing.svg import Svg
from designer.rivals.art.board import RADIUS, board_face, places_of, scale_of, space_face
from designer.rivals.art.overlays import landing_dots
from designer.rivals.art.wording import LEGEND
from designer.rivals.game import usual_players
from designer.rivals.measures.board import crossings
from designer.rivals.model import editing
from designer.rivals.model.board import Board
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import SYMBOLS, Kind, Symbol
from designer.web.controls import canvas, heat, inputs, text
from designer.web.controls.canvas import Edit, Tool
from designer.web.session import TabSession

_SHAPING = {"move": "Move", "add": "Add a space", "join": "Add a trail", "remove": "Remove"}
_HOW = (
    "Pick a kind of space, then click a space to change it. Move drags a space. Add a trail joins"
    " two that you drag between. Remove takes a space or a trail."
)
_MOST_LISTED = 6


def paint(session: TabSession) -> None:
    pack, (left, right) = session.pack, inputs.columns(9, 3)
    problems = list(_problems(pack))
    with right:
        st.caption(_HOW)
        symbol = inputs.menu(session, "Symbol for species spaces", "symbol", SYMBOLS, name=str)
        over = heat.switch(session, lambda: _heat(pack))
        if problems:
            text.note("Still to mend:", "warning", [said for said, _ in problems[:_MOST_LISTED]])
        else:
            text.note("No problems so far.", "pass")
    flawed, data = {id: said for said, ids in problems for id in ids}, board_data(pack)
    spaces = [
        {
            "id": space.id,
            "at": at,
            "text": flawed.get(space.id, space.id),
            "flawed": space.id in flawed,
        }
        for space, at in zip(pack.board.spaces, data["places"], strict=True)
    ]

    def take(edit: Edit) -> None:
        session.change_pack(board=_edited(session.last().board, edit))

    with left:
        data = data | {"spaces": spaces, "trails": pack.board.trails, "over": over}
        canvas.canvas(session, "trails", "easel-board", data, take, _tools(symbol))


@st.cache_resource(max_entries=16, show_spinner=False)
def board_data(pack: Pack) -> dict[str, Any]:
    """The art, and how its millimetres stand to the board's own units."""
    face, places, scale = board_face(ArtContext(), pack), places_of(pack)[0], scale_of(pack.board)
    origin = [
        drawn - own * scale for drawn, own in zip(places[0], pack.board.spaces[0].at, strict=True)
    ]
    sizes = {"width": face.width, "height": face.height, "radius": RADIUS}
    return {"svg": Svg()(face), "places": places, "scale": scale, "origin": origin, **sizes}


@cache
def _tools(symbol: Symbol) -> list[Tool]:
    art = ArtContext()

    def brush(kind: Kind, species: Symbol | None, label: str) -> Tool:
        face = canvas.stamp(space_face(art, kind, species))
        return Tool(f"{kind}:{species or ''}", label, "Spaces", face)

    brushes = [
        brush(kind, symbol if kind == "yellow" else None, said) for kind, said in LEGEND.items()
    ]
    brushes.insert(3, brush("red", symbol, "Draw a card, and take a species"))
    return [*(Tool(id, label, "Shape") for id, label in _SHAPING.items()), *brushes]


def _edited(board: Board, edit: Edit) -> Board:
    at = (round(edit.at[0], 2), round(edit.at[1], 2))
    match edit.tool, edit.ids:
        case "add", ():
            return editing.with_new_space(board, at)
        case "move", (id,):
            return editing.with_space_moved(board, id, at)
        case "join", (one, other):
            return editing.with_trail(board, one, other)
        case "remove", (one, other):
            return editing.without_trail(board, one, other)
        case "remove", (id,):
            return editing.without_space(board, id)
    kind, _, species = edit.tool.partition(":")
    return editing.with_kind(board, edit.ids[0], cast(Kind, kind), cast(Symbol, species) or None)


def _problems(pack: Pack) -> Iterator[tuple[str, list[str]]]:
    """Each with the ids of the spaces that it is about."""
    board = pack.board
    for problem in (*unfinished_parts(pack), *islice(pack.doubts(), _MOST_LISTED)):
        about = problem.place[2:3] if problem.place[:2] == ("board", "spaces") else ()
        yield problem.message, [board.spaces[int(number)].id for number in about]
    for pair in crossings(board) if board.trails else ():
        yield (
            "Two trails cross. Move a space, or remove a trail.",
            [id for n in pair for id in board.trails[n]],
        )


def _heat(pack: Pack) -> str:
    report, art = heat.playtest(pack, usual_players(pack)), board_data(pack)
    rounds = report.finding("length").rows[0].figure.value
    text.plain(
        f"Games take about {rounds:g} rounds. The larger a dot, the more moves end there.", "soft"
    )
    return canvas.overlay(art, lambda sheet: landing_dots(sheet, art["places"], report.landings))
