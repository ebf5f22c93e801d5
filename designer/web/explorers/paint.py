"""Paint: the pack's tiles, or a map of one's own."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, get_args

import numpy as np
import streamlit as st

import designer
from designer.documents.checking import unfinished_parts
from designer.documents.problems import counted
from designer.explorers.art.heat import heat_of_map, veil
from designer.explorers.art.terrain import FRAME
from designer.explorers.game import usual_players
from designer.explorers.generate.packs import brief_for
from designer.explorers.measures.flaws import Flaw
from designer.explorers.model import painting
from designer.explorers.model.brief import Brief
from designer.explorers.model.grid import find, positions
from designer.explorers.model.kit import Wish
from designer.explorers.model.map import Map, lay
from designer.explorers.model.pack import Pack
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import UNDRAWN, Position
from designer.playtesting.workers import Progress
from designer.web.controls import canvas, heat, inputs, text
from designer.web.controls.canvas import Edit
from designer.web.explorers import grid_editor
from designer.web.explorers.elements import element_rules
from designer.web.explorers.generate import tile_pictures
from designer.web.projects import ORIGINAL, PACK
from designer.web.session import TabSession
from designer.web.tasks import Done

MAP = "map.json"

_SOLVING, _LAYING = "Asking the solver", "Laying a map"
_MOST_FLAWS_LISTED = 6


def paint(session: TabSession) -> None:
    pack, (left, right) = session.pack, inputs.columns(7, 4)
    with right:
        names = {"tiles": "The pack's tiles", "map": "My map"}
        what = inputs.buttons(
            session, "Paint", "painting", list(names), None, names.__getitem__, False
        )
        file, drawing = (
            (PACK, _tiles(session, pack).holding(pack.elements))
            if what == "tiles"
            else (MAP, _map(session, pack))
        )
    brief = _brief(session, pack, drawing)
    flaws, locks = (
        list(grid_editor.flaws(drawing, brief)),
        grid_editor.locked(session, file, drawing),
    )
    with right:
        if not (isinstance(drawing, Map) and drawing.is_whole):
            _solver(session, file, drawing, brief, locks)
        over = heat.switch(session, lambda: _heat(pack, drawing))
        _say_what_is_wrong(pack, drawing, flaws)
        element_rules(drawing.elements)
    marks = [grid_editor.mark(at, "lock", "Locked") for at in locks]
    marks += {at: grid_editor.mark(at, "flaw", f.said) for f in flaws for at in f.spaces}.values()
    subject = "" if isinstance(drawing, Map) else drawing.id
    data = grid_editor.grid_data(drawing) | {"marks": marks, "over": over, "subject": subject}
    with left:
        tools = grid_editor.tools(
            drawing.elements,
            "tile" if isinstance(drawing, Tile) else "whole" if drawing.is_whole else "tiles",
        )
        canvas.canvas(
            session, "grid", f"easel-{what}", data, lambda e: _take(session, file, e), tools
        )


def my_map(session: TabSession) -> Map | None:
    """The pack is the one home of a project's elements, so the map has them as they are now."""
    laid = session.read(MAP, Map)
    return laid and session.pack.equipping(laid)


def _take(session: TabSession, file: str, edit: Edit) -> None:
    whole = session.last(file)
    drawing = (
        whole.following(session.last()) if file == MAP else whole.parts.get(f"tile:{edit.subject}")
    )
    if drawing and edit.tool in ("lock", "unlock"):
        grid_editor.lock(
            session, file, drawing, grid_editor.cells_of(drawing, edit), edit.tool == "lock"
        )
    elif drawing:
        session.save(file, _put_back(whole, grid_editor.edited(drawing, edit)))


def _say_what_is_wrong(pack: Pack, drawing: Tile | Map, flaws: Sequence[Flaw]) -> None:
    said = [flaw.said[0].upper() + flaw.said[1:] for flaw in flaws]
    if isinstance(drawing, Map) and not drawing.starts:
        said.append("There is no village to start from")
    if (more := len(said) - _MOST_FLAWS_LISTED) > 0:
        said[_MOST_FLAWS_LISTED:] = [f"And {more} more"]
    if said:
        text.note("Not as the brief asks:", "warning", said)
    played = pack.equipping(drawing) if isinstance(drawing, Map) else pack
    # Doubts wait until the drawing is finished, since the rest may mend them.
    doubts = [] if unfinished_parts(played) else [d.message for d in played.doubts()]
    if doubts:
        text.note("Not all of it can come into play:", "warning", doubts)
    elif not said:
        text.note("No problems so far.", "pass")


def _put_back(whole: Pack | Map, drawing: Tile | Map) -> Pack | Map:
    if isinstance(drawing, Map):
        return drawing
    tiles = tuple(drawing.bare() if tile.id == drawing.id else tile for tile in whole.tiles)
    return whole.model_copy(update={"tiles": tiles})


def _brief(session: TabSession, pack: Pack, drawing: Tile | Map) -> Brief:
    """A pack that no brief made is held to what its tiles were like at first."""
    first = session.project.read(ORIGINAL, [Pack]).document or pack
    tiles = (drawing.tiles or pack.tiles) if isinstance(drawing, Map) else (drawing,)
    brief = brief_for(pack if pack.brief else first).holding(drawing.elements)
    return brief.model_copy(update={"tile_size": tiles[0].size})


def _tiles(session: TabSession, pack: Pack) -> Tile:
    by_id = {tile.id: tile for tile in pack.tiles}
    tile = by_id[inputs.chosen(session, "tile", list(by_id))]
    pictures = [
        replace(p, caption=str(n))
        for n, p in enumerate(tile_pictures(pack.tiles, pack.elements), 1)
    ]
    canvas.pictures(
        session, "strip", pictures, 70, [tile.id], lambda id: session.project.choose(tile=id)
    )

    def redraw(**changes: object) -> None:
        session.save(PACK, _put_back(session.last(), tile.model_copy(update=changes)))

    def rotate() -> None:
        locks = grid_editor.locked(session, PACK, tile)
        grid_editor.lock(session, PACK, tile, locks, on=False)
        grid_editor.lock(session, PACK, tile, [(c, tile.size - 1 - r) for r, c in locks], on=True)
        redraw(**dict(painting.rotated(tile)))

    def add(new: Tile) -> None:
        session.change_pack(tiles=(*pack.tiles, new))
        session.project.choose(tile=new.id)

    copy = tile.model_copy(update={"id": painting.free_id(pack.tiles), "name": None})
    others = tuple(other for other in pack.tiles if other is not tile)
    name = inputs.bound(
        session, "tile-name", tile.name or "", lambda n: redraw(name=n.strip() or None)
    )
    st.text_input(
        "The tile's name", placeholder="The tile's name", label_visibility="collapsed", **name
    )
    with st.container(horizontal=True, gap="xsmall"):
        st.button("Rotate", icon=":material/rotate_right:", on_click=session.act(rotate))
        blank = session.act(add, painting.blank_tile(tile.size, pack.tiles))
        st.button("New", icon=":material/add:", on_click=blank)
        st.button("Copy", icon=":material/content_copy:", on_click=session.act(add, copy))
        remove = session.act(session.change_pack, tiles=others)
        st.button("Delete", icon=":material/delete:", disabled=not others, on_click=remove)
    return tile


def _map(session: TabSession, pack: Pack) -> Map:
    """The map is a drawing of its own, so painting it leaves the pack's tiles alone."""
    if not session.read(MAP, Map):
        session.save(MAP, _blank_map(pack) if unfinished_parts(pack) else _laid_from(pack), False)
    laid: Map = session.last(MAP).following(pack)

    def lay_out(**wishes: Any) -> None:
        save = session.saver(MAP)

        def work(progress: Progress) -> Done:
            save(found := _laid_from(pack, **wishes, progress=progress))
            return Done(f"This is set-up {found.code}. Undo brings back the old map.")

        session.start(_LAYING, work)

    def into_pack() -> None:
        tiles = list(pack.tiles)
        for tile in laid.tiles:
            if tile not in pack.tiles:
                tiles.append(tile.model_copy(update={"id": painting.free_id(tiles), "name": None}))
        session.change_pack(tiles=tuple(tiles), elements=pack.elements.topped_up(laid.elements))
        session.say(f"The pack has {counted(len(tiles) - len(pack.tiles), 'new tile')}.", "pass")

    with st.container(horizontal=True, gap="xsmall"):
        with st.popover("New map", icon=":material/map:"):
            st.button("Blank", on_click=session.act(session.save, MAP, _blank_map(pack)))
            st.button("From the pack, at random", on_click=session.act(lay_out))
            for wish in get_args(Wish):
                st.button(f"From the pack, {wish}", on_click=session.act(lay_out, wish=wish))
            code = inputs.bound(session, "map-code", "", lambda code: lay_out(code=code))
            st.text_input("By its set-up code", placeholder="3A-5D-1D-8B", **code)
        painted = any(tile not in pack.tiles for tile in laid.tiles)
        st.button(
            "Add its tiles to the pack", disabled=not painted, on_click=session.act(into_pack)
        )
    return laid


def _laid_from(pack: Pack, **wishes: Any) -> Map:
    """With no copy of the pack's rules, which would go stale."""
    return designer.lay_map(pack, **wishes).model_copy(update={"rules": None})


def _blank_map(pack: Pack) -> Map:
    tiles: list[Tile] = []
    for _ in range(pack.rules.layout.tiles):
        tiles.append(painting.blank_tile(pack.tiles[0].size, tiles))
    return lay([(tile, 0) for tile in tiles], pack.rules.layout).holding(pack.elements)


def _solver(
    session: TabSession, file: str, drawing: Tile | Map, brief: Brief, locks: list[Position]
) -> None:
    undrawn = find(drawing.terrain, UNDRAWN) + find(drawing.objects, UNDRAWN)
    free = [at for at in positions(drawing.terrain) if at not in locks] if locks else []

    def solve(opened: list[Position]) -> None:
        whole, save = session.last(file), session.saver(file)
        sketch = painting.painted(drawing, "terrain", UNDRAWN, opened)

        def work(progress: Progress) -> Done:
            filled = designer.fill(sketch, brief=brief, progress=progress)
            save(_put_back(whole, filled.content))
            if filled.content == drawing:
                return Done("It meets the brief as it is.")
            return Done("\n".join(["The solver is done. Undo takes it back.", *filled.changes[:8]]))

        session.start(_SOLVING, work)

    busy = session.is_busy(_SOLVING)
    with st.container(horizontal=True, gap="xsmall"):
        st.button(
            "Fill in the rest",
            icon=":material/auto_fix_high:",
            type="primary",
            help="The solver draws all that is not locked or, with no locks, each ?.",
            disabled=busy or not (free or undrawn),
            on_click=session.act(solve, free),
        )
        st.button(
            "Mend it",
            help="The solver meets the brief with the fewest changes, locked spaces included.",
            disabled=busy or bool(undrawn),
            on_click=session.act(solve, []),
        )


def _heat(pack: Pack, drawing: Tile | Map) -> str:
    own_rules = drawing.rules if isinstance(drawing, Map) else None
    rules = (own_rules or pack.rules).changed({"achievements": {"count": 0}})
    report = heat.playtest(
        drawing if isinstance(drawing, Map) else pack, usual_players(pack), rules
    )
    said = f"Mean score {report.mean_score.shown()}."
    if isinstance(drawing, Map):
        percent = heat_of_map(drawing, report)
    else:
        percent = np.array(
            next((own.percent for own in report.heat if own.tile == drawing.bare()), [[]])
        )
        for finding in report.findings:
            if finding.id == "tile_effects":
                effect = finding.rows[pack.tiles.index(drawing.bare())].figure
                said = f"This tile is worth {effect.shown(signed=True)} points against the others"
                said += f" ({effect.interval})."
    text.plain(f"{said} Each number is the percentage of bots that cross that space.", "soft")
    return canvas.overlay(grid_editor.grid_data(drawing), lambda sheet: veil(sheet, percent, FRAME))
