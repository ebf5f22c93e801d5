"""The syntax of Tiled's files: XML or JSON, and layers in every encoding."""

import base64
import gzip
import struct
import zlib
from collections.abc import Sequence
from io import BytesIO, StringIO
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from designer.documents import json_text, limits
from designer.documents.problems import ContentError, Problem, quoted
from designer.documents.spreadsheets import too_many_cells

Json = dict[str, Any]

DAMAGED = "This is not a Tiled map that can be read. Open it in Tiled, and save it again."


def gids_in(data: Any, layer: Json, size: int) -> Sequence[int]:
    if layer.get("encoding") == "base64":
        packed = _unpacked(base64.b64decode(data), layer.get("compression") or "")
        gids: Sequence[int] = struct.unpack(f"<{size}I", packed) if len(packed) == 4 * size else ()
    elif isinstance(data, str):
        gids = [int(part) for part in data.replace(",", " ").split(maxsplit=size)]
    else:
        gids = data
    if len(gids) != size:
        raise ContentError(
            f"The layer {quoted(layer.get('name'))} does not hold {size} cells. {DAMAGED}"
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
        raise ContentError(DAMAGED) from error
    if len(data) > limits.FILE_BYTES:
        raise limits.too_large("Unpacked, a layer")
    return data


def parsed(text: str) -> Json:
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
        raise ContentError(Problem(DAMAGED, spot=f"line {line}, column {column + 1}")) from error
    except DefusedXmlException as error:
        raise ContentError(
            f"The file defines XML entities, which Tiled never does. {DAMAGED}"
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
    if element.tag == "template":
        return {"tileset": next(iter(value["tilesets"]), {}), "object": value["objects"][0]}
    value["layers"] = [_from_xml(e) for e in element if e.tag in ("layer", "group", "objectgroup")]
    if (data := element.find("data")) is not None:
        chunks = [chunk.attrib | _cells(chunk) for chunk in data.findall("chunk")]
        value |= data.attrib | ({"chunks": chunks} if chunks else _cells(data))
    return value


def _cells(data: Element) -> Json:
    listed = [int(tile.get("gid", 0)) for tile in data.findall("tile")]
    return {"data": listed or data.text} if listed or (data.text or "").strip() else {"chunks": []}
