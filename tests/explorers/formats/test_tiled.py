import base64
import gzip
import json
import struct
import zlib
from xml.etree.ElementTree import Element, SubElement, tostring

import pytest
import zstandard
from PIL import Image

import designer
from designer.documents.reading import confined
from tests.support import EXAMPLES, problems, with_warnings, written

TILE = designer.load(EXAMPLES / "tile.json")
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


@pytest.fixture
def exported(tmp_path):
    designer.save(TILE, tmp_path / "ours.tmj")
    return json.loads((tmp_path / "ours.tmj").read_text())


def as_xml(value, tag="map"):
    """Tiled's JSON in Tiled's XML."""
    plain = {
        k: str(int(v) if isinstance(v, bool) else v)
        for k, v in value.items()
        if not isinstance(v, list) and k != "data"
    }
    element = Element(tag, plain)
    for each in value.get("properties", []):
        SubElement(SubElement(element, "properties"), "property", each)
    element.extend(as_xml(each, "tileset") for each in value.get("tilesets", []))
    element.extend(
        as_xml(each, "group" if "layers" in each else "layer") for each in value.get("layers", [])
    )
    if "data" in value or "chunks" in value:
        holder = (
            element
            if tag == "chunk"
            else SubElement(
                element, "data", {k: plain[k] for k in ("encoding", "compression") if k in plain}
            )
        )
        holder.extend(as_xml(chunk, "chunk") for chunk in value.get("chunks", []))
        if isinstance(data := value.get("data", []), str):
            holder.text = f"\n  {data}\n"
        else:
            holder.extend(Element("tile", {"gid": str(gid)} if gid else {}) for gid in data)
    return element


def assert_reads_the_same(folder, value):
    assert designer.load(written(folder, value, "edited.tmj")) == TILE
    assert designer.load(written(folder, value, "edited.json")) == TILE
    assert designer.load(written(folder, tostring(as_xml(value), "unicode"), "edited.tmx")) == TILE


def test_the_tilesets_image_lies_beside_the_map(exported, tmp_path):
    [tileset] = exported["tilesets"]
    image = Image.open(tmp_path / tileset["image"])
    assert image.size == (tileset["imagewidth"], tileset["imageheight"])
    assert (image.getpixel((9, 9))[3], image.getpixel((4 * 96 + 2, 2))[3]) == (255, 0)


@pytest.mark.parametrize("compression", PACKERS)
def test_packed_layers(exported, tmp_path, compression):
    for layer in exported["layers"]:
        data = PACKERS[compression](struct.pack("<64I", *layer["data"]))
        layer.update(
            encoding="base64", compression=compression, data=base64.b64encode(data).decode()
        )
    assert_reads_the_same(tmp_path, exported)


def test_flipped_tiles_in_groups_from_a_separate_tileset_with_another_first_id(exported, tmp_path):
    (tmp_path / "sets").mkdir()
    written(
        tmp_path / "sets",
        tostring(as_xml(exported["tilesets"][0], "tileset"), "unicode"),
        "ours.tsx",
    )
    exported["tilesets"] = [
        {"firstgid": 1, "name": "unused"},
        {"firstgid": 101, "source": "sets/ours.tsx"},
    ]
    for layer in exported["layers"]:
        layer["data"] = [gid and gid + 100 | 0xA0000000 for gid in layer["data"]]
    exported["layers"] = [
        {"name": "all", "layers": [{"name": "inner", "layers": exported["layers"]}]}
    ]
    assert_reads_the_same(tmp_path, exported)


def test_an_upload_reads_only_the_tileset_that_came_with_it(exported, tmp_path):
    (upload := tmp_path / "upload").mkdir()
    tileset = written(tmp_path, exported["tilesets"][0], "ours.tsj")
    exported["tilesets"] = [{"firstgid": 1, "source": "../ours.tsj"}]
    file = written(upload, exported, "map.tmj")
    meant = designer.load(file)
    with confined():
        assert "ours.tsj" in str(*designer.check(file))
        tileset.rename(upload / tileset.name)
        assert designer.load(file) == meant


def test_an_infinite_map_in_chunks(exported, tmp_path):
    for layer in exported["layers"]:
        data = layer.pop("data")
        layer["chunks"] = [
            {"x": -16, "y": y - 4, "width": 8, "height": 4, "data": data[8 * y : 8 * y + 32]}
            for y in (0, 4)
        ]
    assert_reads_the_same(tmp_path, exported)


def test_our_layers_count_while_hidden_and_a_hidden_draft_does_not(exported, tmp_path):
    exported["layers"][1]["visible"] = False
    exported["layers"].append(
        exported["layers"][0] | {"name": "draft", "visible": False, "data": [1] * 64}
    )
    with pytest.warns(designer.ContentWarning, match='"draft" is hidden'):
        assert_reads_the_same(tmp_path, exported)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (
            lambda m: m["tilesets"][0].update(name="dungeon", properties=[]),
            'paint with the tileset "designer-explorers"',
        ),
        (
            lambda m: m.update(tilesets=[{"firstgid": 1, "source": "gone.tsx"}]),
            '"gone.tsx" is missing',
        ),
        (
            lambda m: m["layers"][0]["data"].__setitem__(34, 0),
            "cell C5 (x 2, y 4): This space has no terrain",
        ),
        (lambda m: m["layers"][0]["data"].pop(), "does not hold 64 cells"),
        (
            lambda m: m["layers"].append({"objects": [{"template": "gone.tx", "x": 0, "y": 0}]}),
            'The template "gone.tx" is missing',
        ),
        (lambda m: m.update(orientation="hexagonal"), "not a square grid"),
    ],
)
def test_a_map_that_cannot_be_trusted_is_refused_with_its_mend(exported, tmp_path, change, said):
    change(exported)
    [problem] = problems(tmp_path, exported, "edited.tmj")
    assert said in problem


@pytest.mark.parametrize(
    ("anchor", "placed"),
    [
        ("unspecified", {"x": 0, "y": 96}),
        ("unspecified", {"x": -40, "y": 130}),
        ("unspecified", {"x": 96, "y": 0, "rotation": 180}),
        ("unspecified", {"x": -48, "y": 144, "width": 192, "height": 192}),
        ("topleft", {"x": 0, "y": 0}),
        ("center", {"x": 90, "y": 5}),
    ],
)
def test_an_object_lies_on_the_space_under_its_centre(exported, tmp_path, anchor, placed):
    exported["tilesets"][0]["objectalignment"] = anchor
    exported["layers"].append({"name": "things", "objects": [{"gid": 10} | placed]})
    tile = designer.load(written(tmp_path, exported, "edited.tmj"))
    assert tile.objects == ("G" + TILE.objects[0][1:], *TILE.objects[1:])


def test_objects_that_are_left_out_are_named(exported, tmp_path):
    things = [{"x": 0, "y": 0, "width": 9}, {"gid": 10, "x": 0, "y": 96, "visible": False}]
    things += [{"gid": gid, "x": 96, "y": 96} for gid in (10, 11)]
    exported["layers"].append({"name": "things", "objects": things})
    tile, said = with_warnings(designer.load, written(tmp_path, exported, "edited.tmj"))
    assert tile.objects[0][:2] == ".A"
    assert '"things" loses 2 objects' in said and "cell B1: This space holds several" in said
