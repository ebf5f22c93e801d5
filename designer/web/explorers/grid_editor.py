"""A tile or a map on a canvas: its tools, its art and its marks."""

from functools import lru_cache
from typing import Any, Literal, get_args

import streamlit as st

from designer.documents.problems import column_name
from designer.explorers.art.context import ArtContext
from designer.explorers.art.maps import charted, map_face
from designer.explorers.art.pictures import stamp_face
from designer.explorers.art.terrain import FRAME, SPACE, spaces
from designer.explorers.model.elements import Elements
from designer.explorers.model.grid import Layer
from designer.explorers.model.map import Map
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import (
    ANY_LAND,
    LONGEST_SIDE,
    NO_OBJECT,
    NO_SPACE,
    UNDRAWN,
    Position,
)
from designer.printing.svg import Svg
from designer.web.controls.canvas import Tool, stamp


@lru_cache(16)
def tools(elements: Elements, kind: Literal["tile", "tiles", "whole"]) -> list[Tool]:
    art = ArtContext(catalogue := elements.catalogue())

    def brush(layer: Layer, letter: str, label: str, group: str) -> Tool:
        return Tool(f"{layer}:{letter}", label, group, stamp(stamp_face(art, layer, letter)))

    found = [
        *(brush("terrain", key, own.title, "Terrain") for key, own in catalogue.terrain_of.items()),
        Tool("bucket", "Fill a whole area", "Terrain"),
        *(brush("objects", key, own.title, "Objects") for key, own in catalogue.object_of.items()),
        Tool(f"objects:{NO_OBJECT}", "Remove", "Objects"),
        brush("terrain", UNDRAWN, "Leave to the solver", "For the solver"),
        Tool(f"terrain:{ANY_LAND}", "Any land", "For the solver"),
        Tool("lock", "Lock", "For the solver"),
        Tool("unlock", "Unlock", "For the solver"),
    ]
    if kind != "tile":
        marks = {f"terrain:{NO_SPACE}": "Erase", "start": "Start", "label": "Label"}
        found += [Tool(id, label, "The map") for id, label in marks.items()]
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
