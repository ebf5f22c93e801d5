"""A tile or a map on a canvas: its tools, its art and its marks."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Literal, get_args

import streamlit as st

from designer.documents.problems import column_name
from designer.explorers.art.context import ArtContext
from designer.explorers.art.maps import charted, map_face
from designer.explorers.art.pictures import stamp_face
from designer.explorers.art.terrain import FRAME, SPACE, spaces
from designer.explorers.measures.flaws import Flaw, landscape_flaws, object_flaws
from designer.explorers.model import painting
from designer.explorers.model.brief import Brief
from designer.explorers.model.elements import Elements
from designer.explorers.model.grid import Layer
from designer.explorers.model.map import Map
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import LONGEST_SIDE, NO_OBJECT, UNDRAWN, Position
from designer.printing.svg import Svg
from designer.web.controls.canvas import Tool, stamp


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
        "columns": [column_name(column) for column in range(len(drawing.terrain[0]))],
        "names": {
            layer: {letter: own.name for letter, own in drawing.catalogue.lettered(layer).items()}
            for layer in get_args(Layer)
        },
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
