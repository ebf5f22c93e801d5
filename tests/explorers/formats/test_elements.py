"""Elements and whole maps in spreadsheets, text and Tiled."""

import json
import shutil
import warnings

import pytest
from hypothesis import given, settings
from openpyxl import Workbook
from openpyxl.styles import PatternFill

import designer
from designer.explorers.model.card_list import Achievements
from designer.jobs.files import opened
from tests.explorers.strategies import random_expansion, randoms
from tests.support import EXAMPLES, example, problems, written

GRIDS = [".xlsx", ".csv", ".tsv", ".txt", ".tmx", ".tmj"]
HEART = designer.load(EXAMPLES / "heart.json")


def through(content, path):
    designer.save(content, path, force=True)
    with warnings.catch_warnings(action="ignore", category=designer.ContentWarning):
        return designer.load(path)


@pytest.mark.parametrize("suffix", GRIDS)
def test_a_whole_map_and_a_map_with_elements_come_back_the_same(tmp_path, suffix):
    laid = designer.lay_map(EXAMPLES / "volcano-pack.json", seed=1)
    square = HEART.model_validate({"terrain": ["PPPPP"] * 5, "objects": ["V....", *["....."] * 4]})
    for content in (HEART, laid, laid.parts[f"tile:{laid.tiles[0].id}"], square):
        assert through(content, tmp_path / f"a{suffix}") == content


@settings(max_examples=25)
@given(randoms)
@pytest.mark.slow
def test_random_elements_come_back_the_same(tmp_path_factory, random):
    content, folder = random_expansion(random), tmp_path_factory.mktemp("trip")
    suffixes = [".xlsx"] if isinstance(content, designer.Pack) else random.sample(GRIDS, 3)
    for suffix in suffixes:
        assert through(content, folder / f"a{suffix}") == content
    cards = Achievements(elements=content.elements, cards=content.achievements)
    assert through(cards, folder / f"b{random.choice(GRIDS[:3])}") == cards


def workbook(path, rows, notes=()):
    """A cell is its text, or its text and its fill."""
    sheet = Workbook().active
    for r, row in enumerate([*rows, [], *notes], 1):
        for c, cell in enumerate(row, 1):
            text, fill = cell if isinstance(cell, tuple) else (cell, None)
            sheet.cell(r, c, text or None).fill = PatternFill(
                fill and "solid", fgColor=fill or "000000"
            )
    sheet.parent.save(path)
    return path


def test_a_cell_may_name_an_element_by_id_name_letter_or_colour(tmp_path):
    shutil.copy(EXAMPLES / "elements.json", tmp_path)
    first = ["lava", "Jungle camel", "sb", ("", "FF0000"), ("🕳", "3F8A4D")]
    rows = [first, [("M", "999999"), ("W", "74BAE4"), "ice/dragon", "P", "PV"], *[["P"] * 5] * 3]
    tile = designer.load(workbook(tmp_path / "a.xlsx", rows, [["elements", "elements.json"]]))
    assert (tile.terrain[:2], tile.objects[:2]) == (("LJSLJ", "MWIPP"), (".MB.O", "M.D.V"))


def test_a_lone_letter_that_could_be_another_terrain_is_the_object_with_a_warning(tmp_path):
    rows = [[("L", "BDDB8B"), *["P"] * 4], *[["P"] * 5] * 4]
    path = workbook(tmp_path / "a.xlsx", rows, [["elements", json.dumps(example("elements.json"))]])
    with pytest.warns(designer.ContentWarning, match="cell A1.*Lookout on prairie.*also mean Lava"):
        tile = designer.load(path)
    assert (tile.terrain[0][0], tile.objects[0][0]) == ("P", "L")


def heart_rows(gap):
    pairs = zip(HEART.terrain[:-1], HEART.objects, strict=False)
    return [
        [gap if t == "-" else t + o.strip(".") for t, o in zip(*rows, strict=True)]
        for rows in pairs
    ]


def as_csv(rows):
    return "\n".join(",".join(row) for row in rows)


@pytest.mark.parametrize("gap", ["", "-"])
def test_a_map_drawn_by_hand_keeps_its_narrow_parts(tmp_path, gap):
    rows = heart_rows(gap)
    rows += [[gap] * 9 + ["W"] + [gap] * 10]
    laid = designer.load(written(tmp_path, "My island\n" + as_csv(rows), "a.csv"))
    assert laid.terrain == (*HEART.terrain[:-1], "-" * 9 + "W" + "-" * 10)


def test_an_empty_cell_inside_the_outline_is_named(tmp_path):
    rows = heart_rows("")
    rows[6][9] = ""
    [problem] = problems(tmp_path, as_csv(rows), "a.csv")
    assert "cell J7: This space has no terrain" in problem


def test_a_tile_stays_a_tile_unless_it_says_otherwise(tmp_path):
    rows = [["P"] * 8 for _ in range(8)]
    rows[3][3] = "PV"
    plain = designer.load(written(tmp_path, as_csv(rows) + "\n\nRules,as in the box", "a.csv"))
    assert isinstance(plain, designer.Tile)
    assert designer.load(written(tmp_path, as_csv(rows) + "\n\nWhole map", "a.csv")).is_whole
    rows[0][0] = ""
    assert "cell A1: This space has no terrain" in problems(tmp_path, as_csv(rows), "a.csv")[0]
    rows[0][0] = "-"
    assert designer.load(written(tmp_path, as_csv(rows), "a.csv")).terrain[0] == "-PPPPPPP"


def test_rows_of_letters_may_hold_gaps(tmp_path):
    laid = opened(written(tmp_path, "\n".join(HEART.terrain), "a.txt"), [designer.Map], draft=True)
    assert laid.terrain == HEART.terrain


@pytest.mark.parametrize("cell", ["P14", "N11"], ids=["as seen", "as exported"])
def test_a_title_names_the_map_and_notes_find_their_village(tmp_path, cell):
    rows = [["", "Skull Island"], [], [], *(["", "", *row] for row in heart_rows(""))]
    path = workbook(tmp_path / "a.xlsx", rows, [["start", cell], [f"Label {cell}", "Tortuga"]])
    laid = designer.load(path)
    assert (laid.name, laid.start, laid.labels[0].at) == ("Skull Island", (10, 13), (10, 13))


def test_a_colour_key_beside_a_whole_map_is_no_island(tmp_path):
    rows = heart_rows("")
    plain = designer.load(workbook(tmp_path / "a.xlsx", rows))
    rows[1] += ["", ("", "74BAE4"), "water"]
    with pytest.warns(designer.ContentWarning, match="cell V2: .* lie apart"):
        designer.load(workbook(tmp_path / "b.xlsx", rows))
    rows[2] += ["", ("", "92D050"), "prairie"]
    assert designer.load(workbook(tmp_path / "c.xlsx", rows)) == plain


def test_a_map_follows_the_letters_of_the_pack_that_it_joins():
    pack = designer.load(EXAMPLES / "volcano-pack.json")
    laid = designer.lay_map(pack, seed=1)
    cave, boat = pack.elements.objects
    swapped = [cave.model_copy(update={"letter": "B"}), boat.model_copy(update={"letter": "O"})]
    theirs = laid.relettered({}, {"O": "B", "B": "O"}).holding(
        pack.elements.model_copy(update={"objects": tuple(swapped)})
    )
    assert theirs.objects != laid.objects
    assert theirs.following(pack) == laid
    assert pack.joined_by(theirs) == pack
