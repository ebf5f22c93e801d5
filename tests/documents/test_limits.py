import base64
import zlib

import pytest

import designer
from tests.support import EXAMPLES, FAULTS, example, problems, repacked

RULES = {"kind": "explorers/rules", "version": 1}
CARD = "a,corners,each,1\n"


def tmx(layer):
    tileset = '<tileset firstgid="1" name="designer-explorers"/>'
    return f'<?xml version="1.0"?><map tilewidth="1" tileheight="1">{tileset}{layer}</map>'


def ods(more):
    """A tile, with this after its last row."""
    end = b"</table:table>"
    return repacked(FAULTS / "libreoffice.ods", lambda xml: xml.replace(end, more + end))


def ods_row(cell, rows=1):
    return b'<table:table-row table:number-rows-repeated="%d">%s</table:table-row>' % (rows, cell)


TEXT = b'<table:table-cell office:value-type="string" %s><text:p>%s</text:p></table:table-cell>'
BOMB = base64.b64encode(zlib.compress(bytes(21_000_000))).decode()
PAST_A_LIMIT = {
    "large.json": (lambda: " " * 20_000_001, "20 MB"),
    "deep.json": (lambda: "[" * 51 + "]" * 51, "50 levels"),
    "deeper.json": (lambda: "[" * 200_000, "50 levels"),
    "tiles.json": (lambda: example("pack.json") | {"tiles": [{}] * 501}, "limit of 500"),
    "cards.json": (lambda: example("pack.json") | {"achievements": [{}] * 2001}, "limit of 2,000"),
    "rounds.json": (lambda: RULES | {"rounds": 21}, "20 or less"),
    "deck.json": (lambda: RULES | {"deck": [[["water"], ["desert"]]] * 41}, "limit of 40"),
    "name.json": (lambda: example("tile.json") | {"name": "x" * 201}, "limit of 200"),
    "cards.csv": (lambda: "name,measure,scoring,points\n" + CARD * 2001, "limit of 2,000"),
    "copies.csv": (
        lambda: "name,measure,scoring,points,qty\na,corners,each,1,999999999",
        "limit of 2,000",
    ),
    "name.csv": (lambda: "name,measure,scoring,points\n" + "x" * 200 + CARD, "limit of 200"),
    "cells.csv": (lambda: "W,W,W\n" * 40_000, "100,000 cells"),
    "wide.txt": (lambda: ("W " * 31 + "\n") * 5, "limit of 30"),
    "deep.tmx": (lambda: tmx("<group>" * 60 + "</group>" * 60), "50 levels"),
    "huge.tmx": (
        lambda: tmx('<layer width="99999" height="99999"><data encoding="csv">1</data></layer>'),
        "100,000 cells",
    ),
    "bomb.tmx": (
        lambda: tmx(
            '<layer width="8" height="8"><data encoding="base64"'
            f' compression="zlib">{BOMB}</data></layer>'
        ),
        "20 MB",
    ),
    "padded.ods": (lambda: ods(b" " * 20_000_000), "20 MB"),
    "spaces.ods": (lambda: ods(ods_row(TEXT % (b"", b'<text:s text:c="9999999999"/>'))), "20 MB"),
    "repeated.ods": (lambda: ods(ods_row(TEXT % (b"", b"W"), 1_000_000)), "100,000 cells"),
    "cells.ods": (lambda: ods(ods_row(b"<table:table-cell/>" * 100_001)), "100,000 cells"),
    "merged.ods": (
        lambda: ods(ods_row(TEXT % (b'table:number-rows-spanned="999999"', b"W"))),
        "100,000 cells",
    ),
    "sheets.ods": (lambda: ods(b'<table:table table:name="a"/>' * 600), "limit of 500 tiles"),
    "deep.ods": (lambda: ods(b"<a>" * 5000 + b"</a>" * 5000), "not a workbook"),
    "laughs.tmx": (
        lambda: '<?xml version="1.0"?><!DOCTYPE map [<!ENTITY a "aa">]><map>&a;</map>',
        "entities",
    ),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_by_name(tmp_path, name):
    content, said = PAST_A_LIMIT[name]
    [problem] = problems(tmp_path, content(), name)
    assert said in problem


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (b"</sheetData>", b"</sheetData>" + b" " * 20_000_000, "20 MB"),
        (
            b"</sheetData>",
            b'</sheetData><mergeCells><mergeCell ref="A20:XFD99999"/></mergeCells>',
            "100,000 cells",
        ),
        (
            b"</sheetData>",
            b'<row r="999999999"><c r="A999999999"/></row></sheetData>',
            "100,000 cells",
        ),
        (b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "aa">]><worksheet', "not a workbook"),
    ],
    ids=["padding", "merge", "far row", "entities"],
)
def test_a_workbook_that_expands_is_refused(tmp_path, old, new, said):
    designer.convert(EXAMPLES / "tile.json", tmp_path / "plain.xlsx")
    (tmp_path / "bad.xlsx").write_bytes(
        repacked(tmp_path / "plain.xlsx", lambda x: x.replace(old, new))
    )
    [problem] = designer.check(tmp_path / "bad.xlsx")
    assert said in str(problem)


def test_a_missing_file_and_a_folder_are_problems(tmp_path):
    assert "no such file" in str(designer.check(tmp_path / "none.json")[0])
    assert "cannot be read" in str(designer.check(tmp_path)[0])
