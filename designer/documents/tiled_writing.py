"""Writing maps for the Tiled editor, as .tmx or .tmj."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from designer.documents.tiled_parsing import Json


@dataclass(frozen=True)
class Tileset:
    """One row of square pictures, in an image beside the map."""

    name: str
    image: str
    pixels: int
    tiles: Sequence[str]


def map_bytes(
    layers: Mapping[str, Sequence[Sequence[int | None]]],
    tileset: Tileset,
    properties: Mapping[str, str],
    as_xml: bool,
) -> bytes:
    """Layers are grids of the tileset's numbers, with None for nothing."""
    grid, side, count = next(iter(layers.values())), tileset.pixels, len(tileset.tiles)
    size = {"width": len(grid[0]), "height": len(grid)}
    squares = {"tilewidth": side, "tileheight": side}
    head = {
        "version": "1.8",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        **size,
        **squares,
    }
    head |= {"nextlayerid": len(layers) + 1, "nextobjectid": 1}
    pictures = {
        "firstgid": 1,
        "name": tileset.name,
        **squares,
        "tilecount": count,
        "columns": count,
    }
    gids = {
        name: [[0 if n is None else n + 1 for n in row] for row in rows]
        for name, rows in layers.items()
    }
    if as_xml:
        return _xml_bytes(head, pictures, tileset, properties, size, gids)
    pictures |= {
        "image": tileset.image,
        "imagewidth": count * side,
        "imageheight": side,
        "margin": 0,
        "spacing": 0,
    }
    pictures |= {"tiles": [{"id": n, "type": name} for n, name in enumerate(tileset.tiles)]}
    plain = {"type": "tilelayer", "x": 0, "y": 0, "opacity": 1, "visible": True, **size}
    document = head | {
        "type": "map",
        "infinite": False,
        "properties": _json_properties(properties),
        "tilesets": [pictures | {"properties": _json_properties({"designer": tileset.name})}],
        "layers": [
            {"id": number, "name": name, **plain, "data": [gid for row in rows for gid in row]}
            for number, (name, rows) in enumerate(gids.items(), 1)
        ],
    }
    return json.dumps(document).encode() + b"\n"


def _json_properties(properties: Mapping[str, str]) -> list[Json]:
    return [{"name": name, "type": "string", "value": value} for name, value in properties.items()]


def _xml_bytes(
    head: Json,
    pictures: Json,
    tileset: Tileset,
    properties: Mapping[str, str],
    size: Json,
    gids: Mapping[str, list[list[int]]],
) -> bytes:
    def add(parent: Element, tag: str, attributes: Json) -> Element:
        legal = {
            key: re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]", " ", str(v))
            for key, v in attributes.items()
        }
        return SubElement(parent, tag, legal)

    root = add(Element("document"), "map", head | {"infinite": 0})
    own = add(root, "tileset", pictures)
    for owner, values in ((root, properties), (own, {"designer": tileset.name})):
        holder = Element("properties")
        owner.insert(0, holder)
        for name, value in values.items():
            add(holder, "property", {"name": name, "value": value})
    add(
        own,
        "image",
        {
            "source": tileset.image,
            "width": len(tileset.tiles) * tileset.pixels,
            "height": tileset.pixels,
        },
    )
    for number, name in enumerate(tileset.tiles):
        add(own, "tile", {"id": number, "type": name})
    for number, (name, rows) in enumerate(gids.items(), 1):
        data = add(
            add(root, "layer", {"id": number, "name": name, **size}), "data", {"encoding": "csv"}
        )
        data.text = "\n" + ",\n".join(",".join(map(str, row)) for row in rows) + "\n"
    indent(root)
    return bytes(tostring(root, "UTF-8", xml_declaration=True)) + b"\n"
