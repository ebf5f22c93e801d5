"""Paint: the pack's tiles, or a map of one's own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

import numpy as np
import streamlit as st
from numpy.typing import ArrayLike
from streamlit.delta_generator import DeltaGenerator

from designer.documents.checking import unfinished_parts
from designer.explorers.art.heat import NO_SHARE, veil
from designer.explorers.art.terrain import FRAME
from designer.explorers.game import usual_players
from designer.explorers.measures.flaws import Flaw, landscape_flaws, object_flaws
from designer.explorers.measures.map_findings import ROUTES
from designer.explorers.measures.map_play import BEATEN, LONELY
from designer.explorers.model import painting
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import Position
from designer.web import wording
from designer.web.controls import canvas, heat, inputs, text
from designer.web.explorers import (
    edits,
    grid_editor,
    map_details,
    map_verdict,
    own_map,
    solver,
    tracing,
)
from designer.web.explorers.elements import element_rules
from designer.web.explorers.pictures import tile_pictures
from designer.web.session import TabSession
from designer.web.store.work import Work

_SUBJECTS = {"tiles": "The pack's tiles", "map": "My map"}
_MOST_FLAWS_LISTED = 6


def paint(session: TabSession) -> None:
    left, right = inputs.columns(7, 4)
    with right:
        names = _SUBJECTS.__getitem__
        what = inputs.buttons(session, "Paint", "painting", list(_SUBJECTS), None, names, False)
    if what == "tiles":
        _tile(session, left, right)
    elif tracing.is_under_way(session):
        with left:
            tracing.frame(session)
        with right:
            tracing.controls(session)
    elif laid := edits.my_map(session.work):
        _map(session, laid, left, right)
    else:
        with left, st.container(border=True):
            st.subheader("Start a map of your own")
            st.caption("Painting it leaves the pack's tiles alone.")
            own_map.ways_to_start(session)


def _tile(session: TabSession, left: DeltaGenerator, right: DeltaGenerator) -> None:
    with right:
        tile = cast(Tile, edits.drawing_in(session.work, _chosen_tile(session)))
        brief = solver.brief_in(session.work, tile)
        flaws = [*landscape_flaws(tile, brief), *object_flaws(tile, brief)]
        solver.buttons(session, tile.id, tile)
        over = heat.switch(session, lambda: _tile_heat(session.pack, tile))
        _say_what_is_wrong(session.pack, flaws)
        element_rules(tile.elements)
    with left:
        _easel(session, tile, {at: own.said for own in flaws for at in own.spaces}, over)


def _map(session: TabSession, laid: Map, left: DeltaGenerator, right: DeltaGenerator) -> None:
    verdict = map_verdict.known(session, laid)
    with right:
        own_map.controls(session)
        map_details.show(session, laid)
        over = tracing.underlay(session, grid_editor.grid_data(laid))
        over = heat.switch(session, lambda: _map_heat(verdict)) or over
        place = st.container(gap="xsmall")
        element_rules(laid.elements)
    # A fault that covers much of the map is better seen in the heat map.
    faults = [own for own in verdict.faults if own.id != ROUTES.id] if verdict else []
    with left:
        _easel(session, laid, {at: own.said for own in faults for at in own.spaces}, over)
    with place, text.or_why_not():
        map_verdict.show(session, verdict) if verdict else map_verdict.find_out(session, laid)


def _easel(
    session: TabSession, drawing: Tile | Map, flawed: Mapping[Position, str], over: str
) -> None:
    subject = drawing.id if isinstance(drawing, Tile) else edits.MAP
    marks = [grid_editor.mark(at, "lock", "Locked") for at in edits.locked(session.work, drawing)]
    marks += [grid_editor.mark(at, "flaw", said) for at, said in flawed.items()]
    label = f"The spaces of {edits.title_of(session.work, subject)}"
    data = grid_editor.grid_data(drawing) | {
        "marks": marks,
        "over": over,
        "subject": subject,
        "label": label,
    }
    tools = grid_editor.tools(
        drawing.elements,
        "tile" if isinstance(drawing, Tile) else "whole" if drawing.is_whole else "tiles",
    )
    canvas.canvas(session, "grid", f"easel-{'tiles' if subject else 'map'}", data, tools)


def _say_what_is_wrong(pack: Pack, flaws: Sequence[Flaw]) -> None:
    said = [wording.sentence(flaw.said) for flaw in flaws]
    if (more := len(said) - _MOST_FLAWS_LISTED) > 0:
        said[_MOST_FLAWS_LISTED:] = [f"And {more} more"]
    if said:
        text.note("Not as this pack's tiles should be:", "warning", said)
    # Doubts wait until the drawing is finished, since the rest may mend them.
    doubts = [] if unfinished_parts(pack) else [own.message for own in pack.doubts()]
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


def _tile_heat(pack: Pack, tile: Tile) -> str:
    rules = pack.rules.changed({"achievements": {"count": 0}})
    report = heat.playtest(pack, usual_players(pack), rules)
    said = f"Mean score {report.mean_score.shown()}."
    for finding in report.findings:
        if finding.id == "tile_effects":
            effect = finding.rows[pack.tiles.index(tile.bare())].figure
            said = f"This tile is worth {effect.shown(signed=True)} points against the others"
            said += f" ({effect.interval})."
    text.plain(said, "soft")
    return _veiled(
        tile, next((own.percent for own in report.heat if own.tile == tile.bare()), [[]])
    )


def _map_heat(verdict: map_verdict.Verdict | None) -> str:
    if not verdict or not verdict.visits:
        return ""
    percent = np.full((len(verdict.map.terrain), len(verdict.map.terrain[0])), NO_SHARE)
    for at, share in verdict.visits.items():
        percent[at] = round(share)
    return _veiled(verdict.map, percent)


def _veiled(drawing: Tile | Map, percent: ArrayLike) -> str:
    legend = f"Red is over {BEATEN}, and blue under {LONELY}."
    text.plain(f"Each number is the percentage of bots that cross that space. {legend}", "soft")
    art = grid_editor.grid_data(drawing)
    return canvas.overlay(art, lambda sheet: veil(sheet, np.array(percent), FRAME))
