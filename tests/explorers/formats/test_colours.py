"""Coloured grids as people make them, and what lies around a grid."""

import pytest
from openpyxl import Workbook
from openpyxl.formatting.rule import CellIsRule
from openpyxl.styles import GradientFill, PatternFill

import designer
from tests.explorers.formats.test_spreadsheets import PLAIN, ROWS, TILE, painted, text
from tests.support import FAULTS, SAVED, repacked, with_warnings, written

GREEN, BLUE, YELLOW, GREY = PLAIN
CELLS = [(r, c, cell[0]) for r, row in enumerate(ROWS, 1) for c, cell in enumerate(row, 1)]


def solid(colour):
    return PatternFill("solid", fgColor=colour)


@pytest.fixture
def page():
    return Workbook().active


@pytest.fixture
def read(page, tmp_path):
    def read():
        page.parent.save(tmp_path / "grid.xlsx")
        return with_warnings(designer.load, tmp_path / "grid.xlsx")

    return read


@pytest.mark.parametrize(
    "path",
    [
        *(FAULTS / f"{name}.xlsx" for name in ("brown-mountains", "grey-headers", "dotted-water")),
        FAULTS / "whole-columns-blue.xlsx",
        FAULTS / "libreoffice.ods",
        FAULTS / "object-layer.tmj",
        FAULTS / "infinite-empty-layer.tmx",
        *(SAVED / f"by-libreoffice-{name}" for name in ("key.ods", "columns.ods", "columns.xlsx")),
    ],
    ids=lambda path: path.name,
)
def test_it_is_the_tile(path):
    assert with_warnings(designer.load, path)[0] == TILE


@pytest.mark.parametrize("brown", ["833C0C", "8B4513", "A0522D", "996633", "663300", "795548"])
@pytest.mark.parametrize("sand", [YELLOW, "D2B48C"])
def test_brown_is_mountain(page, read, brown, sand):
    painted(page, [GREEN, BLUE, sand, brown])
    assert read() == (TILE, "")


def test_brown_beside_grey_with_no_yellow_is_desert(page, read):
    painted(page, [GREEN, BLUE, "7F6000", GREY])
    tile, said = read()
    assert tile == TILE and "Brown is read as desert" in said


def test_text_decides_what_brown_is(page, read):
    for r, c, terrain in CELLS:
        page.cell(r, c, ROWS[r - 1][c - 1]).fill = solid("8B4513" if terrain in "DM" else "FFFFFF")
    assert read() == (TILE, "")


def test_two_clearly_different_colours_for_one_terrain_are_named(page, read):
    painted(page, ["E2EFDA", BLUE, YELLOW, "375623"])
    assert "#375623 here and #E2EFDA in F1 are both read as prairie" in read()[1]


@pytest.mark.parametrize("label_at", [(0, 0), (0, 1), (0, -1), (1, 0)])
def test_a_key_is_obeyed_whatever_the_colours_look_like(page, read, label_at):
    colours, (down, right) = [BLUE, GREEN, "FF0000", "7030A0"], label_at
    painted(page, colours)
    for n, word in enumerate(["Prairie", "blue = water", "Desert (dry)", "M"]):
        row, column = (10, 2 + n) if down else (2 + n, 11)
        page.cell(row, column).fill = solid(colours[n])
        page.cell(row + down, column + right, word)
    assert read() == (TILE, "")


@pytest.mark.parametrize("where", ["apart", "touching", "own sheet"])
def test_a_key_in_other_words_with_a_heading(page, read, where):
    colours = [YELLOW, BLUE, "996633", GREEN]
    painted(page, colours)
    sheet = page.parent.create_sheet("Key") if where == "own sheet" else page
    column = 9 if where == "touching" else 11
    sheet.cell(1, column, "Key")
    for row, word in enumerate(["Fields", "Sea", "Sand", "Hills"], 2):
        sheet.cell(row, column).fill = solid(colours[row - 2])
        sheet.cell(row, column + 1, word)
    assert read() == (TILE, "")


def test_a_typed_grid_with_a_coloured_key_is_no_key_sheet(page, read):
    for row in ROWS:
        page.append(row)
    for row, word in enumerate(["prairie", "water"], 2):
        page.cell(row, 11, word).fill = solid(PLAIN[row - 2])
    assert read() == (TILE, "")


def test_a_key_that_cannot_be_understood_is_named(page, read):
    painted(page, PLAIN)
    for row, word in enumerate(["Wiese", "Meer"], 2):
        page.cell(row, 11).fill = solid(PLAIN[row - 2])
        page.cell(row, 12, word)
    tile, said = read()
    assert tile == TILE and '"Meer" is no terrain, so its colour is read as water' in said


def test_a_coloured_banner_or_remark_is_only_text(page, read):
    painted(page, PLAIN, top=2)
    for column in range(1, 9):
        page.cell(1, column).fill = solid("4472C4")
    page["A1"], page["K4"], page["K4"].fill = "Smugglers' Cove", "Add more gems", solid(YELLOW)
    tile, said = read()
    assert tile == TILE and "Smugglers' Cove" in said and "Add more gems" in said


def test_a_pattern_is_named_and_an_unknown_colour_is_named_once(page, read, tmp_path):
    assert "A pattern is not read" in with_warnings(designer.load, FAULTS / "dotted-water.xlsx")[1]
    painted(page, [GREEN, BLUE, "FF0000", GREY])
    with pytest.raises(designer.ContentError, match=r"#FF0000 .* So too in E1, A2") as refusal:
        read()
    assert len(refusal.value.problems) == 1


def test_a_coloured_title_is_no_key(page, read):
    painted(page, PLAIN, top=3)
    page["A1"], page["A1"].fill = "Desert", solid(GREEN)
    assert read()[0] == TILE


def test_whole_rows_may_be_coloured_and_a_whole_sheet_too(page, read):
    for r, c, terrain in CELLS:
        page.row_dimensions[r].fill = solid(BLUE)
        if terrain != "W" or len(ROWS[r - 1][c - 1]) > 1:
            cell = page.cell(r, c, ROWS[r - 1][c - 1][1:] or None)
            cell.fill = solid(PLAIN["PWDM".index(terrain)])
    assert read()[0] == TILE
    painted(page, PLAIN)
    page.column_dimensions["A"].fill = solid(GREY)
    page.column_dimensions["A"].min, page.column_dimensions["A"].max = 1, 16384
    page["K12"] = "W"
    assert read()[0] == TILE


def test_a_coloured_column_at_the_edge_belongs_to_the_grid(page, read):
    painted(page, PLAIN)
    page.delete_cols(8)
    page.column_dimensions["H"].fill = solid(BLUE)
    assert read()[0].terrain == tuple(row[:7] + "W" for row in TILE.terrain)


def test_grey_headers_are_dropped_but_a_range_of_mountains_is_not(page, read):
    painted(page, PLAIN, top=2, left=2)
    for grey, side in (("BDC0BF", 8), (GREY, 9)):
        for n in range(1, 10):
            page.cell(1, n).fill = page.cell(n, 1).fill = solid(grey)
        tile, said = read()
        assert (tile.size, "taken for headers" in said) == (side, side == 8)


def test_a_gradient_of_one_hue_is_its_colour_and_what_is_not_read_is_named(page, read):
    painted(page, PLAIN)
    page["A1"].fill = GradientFill(stop=("FFFFFF", BLUE))
    page["B1"], page["B1"].fill = "W", GradientFill(stop=(YELLOW, BLUE))
    page.conditional_formatting.add("A1:H8", CellIsRule("equal", ["1"], fill=solid(BLUE)))
    page.row_dimensions[3].hidden = True
    tile, said = read()
    assert tile == TILE
    assert "cell B1: This gradient" in said and "cells A1:H8: Conditional formatting" in said
    assert "Though hidden, this is read as part of the grid: row 3" in said


def test_a_strict_workbook_reads_like_any_other(tmp_path):
    def strict(xml):
        for part in (b"spreadsheetml", b"drawingml", b"officeDocument"):
            usual = b"http://schemas.openxmlformats.org/%s/2006/" % part
            xml = xml.replace(usual, b"http://purl.oclc.org/ooxml/%s/" % part)
        return xml.replace(b"<workbook ", b'<workbook conformance="strict" ')

    saved = SAVED / "by-libreoffice-pack.xlsx"
    assert designer.load(written(tmp_path, repacked(saved, strict), "a.xlsx")) == designer.load(
        saved
    )


def test_a_name_is_found_wherever_its_note_lies(tmp_path):
    assert designer.load(FAULTS / "name-note-moved.csv").name == "Heron Flats"
    beside = [[*ROWS[0], "", "Name:", "Heron Flats"], *ROWS[1:]]
    assert designer.load(written(tmp_path, text(beside), "a.csv")).name == "Heron Flats"


@pytest.mark.parametrize(
    ("below", "said"),
    [
        ("nmae,Heron Flats", 'A10 ("nmae") and B10 ("Heron Flats")'),
        ("name,Heron,Flats", 'C10 ("Flats")'),
        ("start,D5", 'no "start", so that note is left out'),
    ],
)
def test_text_that_is_left_out_is_named(tmp_path, below, said):
    file = written(tmp_path, f"{text(ROWS)}\n{below}", "a.csv")
    assert said in with_warnings(designer.load, file)[1]
