"""Paint: the board's spaces and trails."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import islice
from typing import cast

import streamlit as st

from designer.documents.checking import unfinished_parts
from designer.documents.limits import NAME_LENGTH
from designer.documents.problems import first_few
from designer.rivals.art.board import space_face
from designer.rivals.art.context import ArtContext
from designer.rivals.art.overlays import landing_dots
from designer.rivals.art.wording import legend
from designer.rivals.game import usual_players
from designer.rivals.measures.board import crossings
from designer.rivals.model import editing
from designer.rivals.model.board import Board
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import SYMBOLS, Kind, Symbol
from designer.web import wording
from designer.web.controls import canvas, heat, inputs, text
from designer.web.controls.canvas import Tool
from designer.web.controls.outbox import Edit
from designer.web.rivals.pictures import board_data
from designer.web.session import TabSession
from designer.web.store.operations import GoneError
from designer.web.store.work import Work

EASEL = "easel-board"

_DEEDS = {
    ("add", 0): "Add a space",
    ("move", 1): "Move a space",
    ("join", 2): "Add a trail",
    ("remove", 1): "Remove a space",
    ("remove", 2): "Remove a trail",
}
_SHAPING = {
    "move": "Move",
    "add": "Add a space",
    "join": "Add a trail",
    "remove": "Remove",
    "name": "Name a place",
}
_HOW = (
    "Pick a kind of space, then click a space to change it. Move drags a space. Add a space puts"
    " one on a trail or beside it. Add a trail joins two that you drag between. Remove takes a"
    " space or a trail. Name a place asks what the space that you click is called."
)
_GONE = "That space is no longer on the board."
_MOST_LISTED = 6
_LEGEND = legend(ArtContext().say)


def paint(session: TabSession) -> None:
    pack, (left, right) = session.pack, inputs.columns(9, 3)
    problems = list(_problems(pack))
    with right, st.container(key="beside"):
        st.caption(_HOW)
        symbol = inputs.menu(session, "Symbol for species spaces", "symbol", SYMBOLS, name=str)
        named = _name_field(session)
        is_close = inputs.switch(session, "Look closer", "close_up")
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
            "text": ". ".join(
                filter(None, (space.name, space.species, _LEGEND[space.kind], flawed.get(space.id)))
            ),
            "flawed": space.id in flawed,
            "picked": space.id == named,
        }
        for space, at in zip(pack.board.spaces, data["places"], strict=True)
    ]

    own = {"spaces": spaces, "trails": pack.board.trails, "over": over, "label": "The board"}
    own |= {"symbol": symbol, "close": is_close}
    with left:
        canvas.canvas(session, "trails", EASEL, data | own, _tools(symbol))


def take_edit(session: TabSession, edit: Edit) -> None:
    def change(work: Work) -> Work:
        board = work.pack.board
        if set(edit.ids) <= {space.id for space in board.spaces}:
            return work.with_pack(board=_edited(board, edit))
        if edit.tool != "remove":
            raise GoneError(_GONE)
        return work

    if edit.canvas != EASEL:
        return
    session.choose(named=edit.ids[0] if edit.tool == "name" else None)
    if edit.tool != "name":
        label = _DEEDS.get((edit.tool, len(edit.ids)), "Change a space")
        session.do(label, change, "builds on" if edit.tool == "add" else "sets")


def _name_field(session: TabSession) -> str | None:
    """For the space that was picked to be named. Gives its id."""
    picked = session.choices.get("named")
    if not (space := next((own for own in session.pack.board.spaces if own.id == picked), None)):
        return None

    def renamed(name: str, work: Work) -> Work:
        if space.id not in (own.id for own in work.pack.board.spaces):
            raise GoneError(_GONE)
        return work.with_pack(board=editing.with_name(work.pack.board, space.id, name))

    def save(name: str) -> None:
        session.do("Name a place", partial(renamed, name))

    label, looks = "Name of the marked place", {"max_chars": NAME_LENGTH, "placeholder": "No name"}
    inputs.field(session, label, f"place-{space.id}", space.name or "", save, **looks)
    return str(space.id)


@cache
def _tools(symbol: Symbol) -> list[Tool]:
    art = ArtContext()

    def brush(kind: Kind, species: Symbol | None, label: str) -> Tool:
        face = canvas.stamp(space_face(art, kind, species))
        return Tool(f"{kind}:{species or ''}", label, "Spaces", face)

    brushes = [
        brush(kind, symbol if kind == "yellow" else None, said) for kind, said in _LEGEND.items()
    ]
    brushes.insert(3, brush("red", symbol, "Draw a card, and take a species"))
    return [*(Tool(id, label, "Shape") for id, label in _SHAPING.items()), *brushes]


def _edited(board: Board, edit: Edit) -> Board:
    at = (round(edit.at[0], 2), round(edit.at[1], 2))
    match edit.tool, edit.ids:
        case "add", ():
            longer = editing.with_new_space(board, at)
            new = longer.spaces[-1].id
            return board if longer == board else editing.with_room_around(longer, new)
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
        yield wording.plain(problem.message), [board.spaces[int(number)].id for number in about]
    yield from ((advice, []) for advice in board_data(pack)["advice"])
    for symbol in sorted({own.symbol for own in pack.species} - {s.species for s in board.spaces}):
        names = first_few([own.name for own in pack.species if own.symbol == symbol])
        yield f"No space has the symbol {symbol}, so {names} cannot be found. Paint one.", []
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
