"""Paint: the pack's tiles, or a map of one's own."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import cast

import numpy as np
import streamlit as st

from designer.documents.checking import unfinished_parts
from designer.explorers.art.heat import heat_of_map, veil
from designer.explorers.art.terrain import FRAME
from designer.explorers.game import usual_players
from designer.explorers.measures.flaws import Flaw
from designer.explorers.model import painting
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.tile import Tile
from designer.web.controls import canvas, heat, inputs, text
from designer.web.explorers import edits, grid_editor, own_map, solver
from designer.web.explorers.elements import element_rules
from designer.web.explorers.pictures import tile_pictures
from designer.web.session import TabSession
from designer.web.store.work import Work

_SUBJECTS = {"tiles": "The pack's tiles", "map": "My map"}
_MOST_FLAWS_LISTED = 6


def paint(session: TabSession) -> None:
    work, (left, right) = session.work, inputs.columns(7, 4)
    with right:
        names = _SUBJECTS.__getitem__
        what = inputs.buttons(session, "Paint", "painting", list(_SUBJECTS), None, names, False)
        subject = _chosen_tile(session) if what == "tiles" else edits.MAP
    if not (drawing := edits.found_in(work, subject)):
        with left, st.container(border=True):
            st.subheader("Start a map of your own")
            st.caption("Painting it leaves the pack's tiles alone.")
            own_map.ways_to_start(session)
        return
    flaws = list(grid_editor.flaws(drawing, solver.brief_in(work, drawing)))
    is_whole = isinstance(drawing, Map) and drawing.is_whole
    with right:
        if subject == edits.MAP:
            own_map.controls(session)
        if not is_whole:
            solver.buttons(session, subject, drawing)
        over = heat.switch(session, lambda: _heat(work.pack, drawing))
        _say_what_is_wrong(work.pack, drawing, flaws)
        element_rules(drawing.elements)
    marks = [grid_editor.mark(at, "lock", "Locked") for at in edits.locked(work, drawing)]
    marks += {at: grid_editor.mark(at, "flaw", f.said) for f in flaws for at in f.spaces}.values()
    label = f"The spaces of {edits.title_of(work, subject)}"
    own = {"marks": marks, "over": over, "subject": subject, "label": label}
    tools = grid_editor.tools(
        drawing.elements, "tile" if subject else "whole" if is_whole else "tiles"
    )
    with left:
        canvas.canvas(session, "grid", f"easel-{what}", grid_editor.grid_data(drawing) | own, tools)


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


def _chosen_tile(session: TabSession) -> str:
    """With its name and its buttons, which stay bound to it whatever is chosen next."""
    pack: Pack = session.pack
    id = inputs.chosen(session, "tile", [tile.id for tile in pack.tiles])
    pictures = enumerate(tile_pictures(pack.tiles, pack.elements), 1)
    strip = [replace(own, caption=str(n), label=own.caption) for n, own in pictures]
    canvas.pictures(session, "tile", strip, 60, [id])
    title = edits.title_of(session.work, id)

    def tile_in(work: Work, **changes: object) -> Tile:
        return cast(Tile, edits.drawing_in(work, id)).model_copy(update=changes)

    def rename(typed: str) -> None:
        name = typed.strip() or None
        label = f"Name {title} {name}" if name else f"Remove the name of {title}"
        session.do(label, lambda work: edits.with_drawing(work, tile_in(work, name=name)))

    def blank(work: Work) -> Tile:
        return painting.blank_tile(work.pack.tiles[0].size, work.pack.tiles)

    def deleted(work: Work) -> Work:
        return edits.with_tiles(work, [tile for tile in work.pack.tiles if tile.id != id])

    looks = {"placeholder": "The tile's name", "label_visibility": "collapsed"}
    name = tile_in(session.work).name or ""
    inputs.field(session, "The tile's name", f"tile-name-{id}", name, rename, **looks)
    rotate = partial(session.do, f"Rotate {title}", partial(edits.rotated, subject=id), "builds on")
    copy = partial(edits.add_tile, session, f"Copy {title}", partial(tile_in, name=None))
    new = partial(edits.add_tile, session, "Add a blank tile", blank)
    delete = partial(session.do, f"Delete {title}", deleted)
    with st.container(horizontal=True, gap="xsmall"):
        inputs.button(session, "Rotate", rotate, icon="rotate_right", repeats=True)
        inputs.button(session, "New", new, icon="add")
        inputs.button(session, "Copy", copy, icon="content_copy")
        inputs.button(session, "Delete", delete, icon="delete", disabled=not pack.tiles[1:])
    return id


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
