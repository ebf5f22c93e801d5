"""A tile or a map being edited: its tools, its art, its marks, and what an edit does to it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, Literal, cast, get_args

import streamlit as st

from designer.documents.problems import ContentError
from designer.explorers.art.context import ArtContext
from designer.explorers.art.maps import charted, map_face
from designer.explorers.art.pictures import stamp_face
from designer.explorers.art.terrain import FRAME, SPACE, spaces
from designer.explorers.measures.flaws import Flaw, landscape_flaws, object_flaws
from designer.explorers.model import painting
from designer.explorers.model.brief import Brief
from designer.explorers.model.elements import Elements
from designer.explorers.model.grid import Layer, positions, spaces_of
from designer.explorers.model.map import Map
from designer.explorers.model.painting import spot_at
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import LONGEST_SIDE, NO_OBJECT, UNDRAWN, Position
from designer.printing.svg import Svg
from designer.web.controls.canvas import Edit, Tool, stamp
from designer.web.session import TabSession


@lru_cache(16)
def tools(elements: Elements, kind: Literal["tile", "tiles", "whole"]) -> list[Tool]:
    art = ArtContext(catalogue := elements.catalogue())

    def brush(layer: Layer, letter: str, label: str, group: str) -> Tool:
        return Tool(f"{layer}:{letter}", label, group, stamp(stamp_face(art, layer, letter)))

    found = [
        *(brush("terrain", key, own.title, "Terrain") for key, own in catalogue.terrain_of.items()),
        *(brush("objects", key, own.title, "Objects") for key, own in catalogue.object_of.items()),
        Tool(f"objects:{NO_OBJECT}", "Remove", "Objects"),
    ]
    if kind != "whole":
        found.append(brush("terrain", UNDRAWN, "Leave to the solver", "For the solver"))
        found += [
            Tool("lock", "Lock", "For the solver"),
            Tool("unlock", "Unlock", "For the solver"),
        ]
    if kind == "tiles":
        found += [Tool("turn", "Rotate", "Tiles"), Tool("swap", "Swap", "Tiles")]
    return found


@st.cache_resource(max_entries=32, show_spinner=False)
def grid_data(drawing: Tile | Map) -> dict[str, Any]:
    """What a grid canvas needs to show it. It must hold its elements."""
    art = ArtContext(drawing.catalogue)
    if isinstance(drawing, Map):
        size, face = (
            drawing.tiles[0].size if drawing.tiles else LONGEST_SIDE,
            map_face(art, drawing, {}),
        )
    else:
        size = drawing.size
        face = charted(art, spaces(art, drawing.terrain, drawing.objects), size)
    return {
        "svg": Svg()(face),
        "width": face.width,
        "height": face.height,
        "frame": FRAME,
        "space": SPACE,
        "tile": size,
        "terrain": drawing.terrain,
        "objects": drawing.objects,
    }


def mark(at: Position, kind: str, text: str = "") -> dict[str, Any]:
    return {"at": at, "kind": kind, "text": text}


def flaws(drawing: Tile | Map, brief: Brief) -> Iterator[Flaw]:
    """Those of a map's tiles are named and marked as they lie on the map."""
    if isinstance(drawing, Tile):
        yield from (*landscape_flaws(drawing, brief), *object_flaws(drawing, brief))
        return
    if drawing.is_whole:
        return
    by_id, size = {tile.id: tile for tile in drawing.tiles}, drawing.tiles[0].size
    for down, row in enumerate(drawing.layout):
        for across, at in enumerate(row):
            tile, top, left = painting.rotated(by_id[at.tile], at.turns), down * size, across * size
            for flaw in flaws(tile, brief):
                yield flaw.on_map(top, left)


def edited(drawing: Tile | Map, edit: Edit) -> Tile | Map:
    cells = cells_of(drawing, edit)
    layer, _, letter = edit.tool.partition(":")
    if letter and layer in get_args(Layer):
        return _painted(drawing, cast(Layer, layer), letter, cells)
    if isinstance(drawing, Map) and drawing.tiles and cells:
        size = drawing.tiles[0].size
        first, last = ((row // size, column // size) for row, column in (cells[0], cells[-1]))
        if edit.tool == "turn":
            return painting.with_tile_turned(drawing, last)
        if first == last:
            raise ContentError("To swap two tiles, drag from one to the other.")
        return painting.with_tiles_swapped(drawing, first, last)
    return drawing


def _painted(drawing: Tile | Map, layer: Layer, letter: str, cells: list[Position]) -> Tile | Map:
    """What is never crossed holds no object."""
    catalogue = drawing.catalogue
    if letter not in (*catalogue.lettered(layer), NO_OBJECT, UNDRAWN):
        raise ContentError("That brush is no longer in this project. Choose another.")
    walls = {own.letter: own for own in catalogue.new_terrains if not own.passable}
    if layer == "terrain" and letter in walls:
        drawing = painting.painted(drawing, "objects", NO_OBJECT, cells)
    elif layer == "objects" and letter != NO_OBJECT:
        under = [walls.get(drawing.terrain[row][column]) for row, column in cells]
        if cells and all(under) and under[0]:
            raise ContentError(f"{under[0].title} is never crossed, so it holds no object.")
        cells = [at for at, wall in zip(cells, under, strict=True) if not wall]
    return painting.painted(drawing, layer, letter, cells)


def locked(session: TabSession, file: str, drawing: Tile | Map) -> list[Position]:
    locks = _locks(session, file)
    return [at for at in positions(drawing.terrain) if repr(spot_at(drawing, at)) in locks]


def lock(
    session: TabSession, file: str, drawing: Tile | Map, cells: Sequence[Position], on: bool
) -> None:
    """A lock belongs to a space of a tile, so it turns and moves with the tile."""
    spots, locks = {repr(spot_at(drawing, at)) for at in cells}, _locks(session, file)
    session.project.choose(**{f"locks in {file}": sorted(locks | spots if on else locks - spots)})


def _locks(session: TabSession, file: str) -> set[str]:
    stored = session.project.choices.get(f"locks in {file}")
    return set(map(str, stored)) if isinstance(stored, list) else set()


def cells_of(drawing: Tile | Map, edit: Edit) -> list[Position]:
    spaces = set(spaces_of(drawing.terrain))
    return [at for at in edit.cells if at in spaces]
