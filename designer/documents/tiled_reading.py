"""Reading maps of the Tiled editor, .tmx and .tmj, in every form that it saves."""

import base64
import gzip
import struct
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from designer.documents import json_text, limits
from designer.documents.problems import ContentError, Problem, quoted, warn
from designer.documents.reading import beside, decoded, read_bytes
from designer.documents.spreadsheets import too_many_cells

Json = dict[str, Any]

_WITHOUT_FLIPS = 0x0FFFFFFF
_DAMAGED = "This is not a Tiled map that can be read. Open it in Tiled, and save it again."


@dataclass(frozen=True)
class Stamps:
    """For each painted [row, column], the numbers of our tiles on it, from the bottom up."""

    cells: dict[tuple[int, int], list[int]]
    properties: dict[str, str]


def read_map(path: Path, text: str, tileset: str, own_layers: Sequence[str]) -> Stamps:
    """Our own layers count even while hidden, as people hide one to paint the other."""
    try:
        document = _document(text)
        if document.get("orientation", "orthogonal") != "orthogonal":
            raise ContentError("The map is not a square grid. Set its orientation to orthogonal.")
        sets = sorted(document["tilesets"], key=lambda each: -int(each["firstgid"]))
        cells: dict[tuple[int, int], list[int]] = {}
        checked: set[int] = set()
        for at, gid in _stamps(document, own_layers):
            first, used = next((int(s["firstgid"]), s) for s in sets if int(s["firstgid"]) <= gid)
            if first not in checked:
                _ensure_ours(path, used, tileset)
                checked.add(first)
            cells.setdefault(at, []).append(gid - first)
        return Stamps(
            cells, {str(p["name"]): str(p["value"]) for p in document.get("properties", [])}
        )
    except ContentError:
        raise
    except (
        LookupError,
        TypeError,
        ValueError,
        AttributeError,
        ArithmeticError,
        StopIteration,
    ) as error:
        raise ContentError(_DAMAGED) from error


def _ensure_ours(path: Path, used: Json, ours: str) -> None:
    if source := used.get("source"):
        if not (file := beside(path, source)).is_file():
            raise ContentError(
                f"Its tileset {quoted(source)} is missing. Put it back, or embed it in the map."
            )
        used = _document(decoded(read_bytes(file)))
    marks = [used.get("name"), *(each.get("value") for each in used.get("properties", []))]
    if ours not in marks:
        raise ContentError(
            f"The map uses the tileset {quoted(used.get('name'))}, whose pictures designer cannot"
            " know. "
            f'Convert any tile or map to .tmx, and paint with the tileset "{ours}" that comes'
            " with it."
        )


def _stamps(document: Json, own_layers: Sequence[str]) -> Iterator[tuple[tuple[int, int], int]]:
    budget = limits.CELLS
    for layer, visible, right, down in _layers(document, True, 0, 0):
        if any("gid" in thing for thing in layer.get("objects", [])):
            raise ContentError(
                f"The object layer {quoted(layer.get('name'))} holds tiles. Paint them on a tile"
                " layer."
            )
        if "data" not in layer and "chunks" not in layer:
            continue
        if not visible and str(layer.get("name")).casefold() not in own_layers:
            warn(f"The layer {quoted(layer.get('name'))} is hidden, so it is left out.")
            continue
        top = round(down / float(document["tileheight"]))
        left = round(right / float(document["tilewidth"]))
        for chunk in layer.get("chunks") or [layer | {"x": 0, "y": 0}]:
            width, size = int(chunk["width"]), int(chunk["width"]) * int(chunk["height"])
            if size < 0 or (budget := budget - size) < 0:
                raise too_many_cells()
            for index, gid in enumerate(_gids(chunk.get("data", [0] * size), layer, size)):
                if gid := gid & _WITHOUT_FLIPS:
                    yield (
                        (
                            top + int(chunk["y"]) + index // width,
                            left + int(chunk["x"]) + index % width,
                        ),
                        gid,
                    )


def _layers(
    group: Json, visible: bool, right: float, down: float
) -> Iterator[tuple[Json, bool, float, float]]:
    for layer in group.get("layers", []):
        shown = visible and layer.get("visible", True) not in (False, "0")
        shift = right + float(layer.get("offsetx", 0)), down + float(layer.get("offsety", 0))
        yield layer, shown, *shift
        yield from _layers(layer, shown, *shift)


def _gids(data: Any, layer: Json, size: int) -> Sequence[int]:
    if layer.get("encoding") == "base64":
        packed = _unpacked(base64.b64decode(data), layer.get("compression") or "")
        gids: Sequence[int] = struct.unpack(f"<{size}I", packed) if len(packed) == 4 * size else ()
    elif isinstance(data, str):
        gids = [int(part) for part in data.replace(",", " ").split(maxsplit=size)]
    else:
        gids = data
    if len(gids) != size:
        raise ContentError(
            f"The layer {quoted(layer.get('name'))} does not hold {size} cells. {_DAMAGED}"
        )
    return gids


def _unpacked(data: bytes, compression: str) -> bytes:
    """Stops at the limit, however far the data would expand."""
    import zstandard

    try:
        if compression == "zstd":
            data = zstandard.ZstdDecompressor().stream_reader(data).read(limits.FILE_BYTES + 1)
        elif compression == "gzip":
            data = gzip.GzipFile(fileobj=BytesIO(data)).read(limits.FILE_BYTES + 1)
        elif compression:
            data = zlib.decompressobj().decompress(data, limits.FILE_BYTES + 1)
    except (zstandard.ZstdError, zlib.error, OSError, EOFError) as error:
        raise ContentError(_DAMAGED) from error
    if len(data) > limits.FILE_BYTES:
        raise limits.too_large("Unpacked, a layer")
    return data


def _document(text: str) -> Json:
    """A map or a tileset as Tiled's JSON holds it."""
    if not text.lstrip().startswith("<"):
        return dict(json_text.parse(text))
    depth = 0
    try:
        events = iterparse(StringIO(text.lstrip()), ("start", "end"))
        for count, (event, element) in enumerate(events):
            depth += 1 if event == "start" else -1
            if depth > limits.NESTING:
                raise limits.too_deep()
            if count > 2 * limits.CELLS:
                raise too_many_cells()
            root = element
    except ParseError as error:
        line, column = error.position
        raise ContentError(Problem(_DAMAGED, spot=f"line {line}, column {column + 1}")) from error
    except DefusedXmlException as error:
        raise ContentError(
            f"The file defines XML entities, which Tiled never does. {_DAMAGED}"
        ) from error
    return _from_xml(root)


def _from_xml(element: Element) -> Json:
    value: Json = dict(element.attrib)
    value["properties"] = [
        {"name": each.get("name"), "value": each.get("value", each.text)}
        for each in element.findall("properties/property")
    ]
    value["tilesets"] = [_from_xml(each) for each in element.findall("tileset")]
    value["objects"] = [each.attrib for each in element.findall("object")]
    value["layers"] = [_from_xml(e) for e in element if e.tag in ("layer", "group", "objectgroup")]
    if (data := element.find("data")) is not None:
        chunks = [chunk.attrib | _cells(chunk) for chunk in data.findall("chunk")]
        value |= data.attrib | ({"chunks": chunks} if chunks else _cells(data))
    return value


def _cells(data: Element) -> Json:
    listed = [int(tile.get("gid", 0)) for tile in data.findall("tile")]
    return (
        {"data": listed or data.text}
        if listed or (data.text or "").strip()
        else {"chunks": [], "width": 0}
    )
