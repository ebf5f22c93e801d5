from datetime import date

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook
from openpyxl.styles import PatternFill
from openpyxl.styles.colors import Color

import designer
from designer.explorers.model.card_list import Achievements
from designer.explorers.model.map import lay
from tests.explorers.naive import GROUNDS, THINGS
from tests.explorers.strategies import random_pack, randoms
from tests.support import EXAMPLES, SAVED, problems

TILE = designer.load(EXAMPLES / "tile.json").model_copy(update={"name": None})
ROWS = [
    [t + o.strip(".") for t, o in zip(*row, strict=True)]
    for row in zip(TILE.terrain, TILE.objects, strict=True)
]
WORDS = GROUNDS | THINGS

names = st.one_of(
    st.sampled_from(["=1+1", "+a", "-a", "@a", "'=a", 'a, "b"; c', "Water", "007", "id"]),
    st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=12),
)


def text(rows, between=",", end="\n"):
    return "".join(between.join(row) + end for row in rows)


def spelled(joiner):
    return [
        [joiner.join(WORDS[letter] for letter in cell).capitalize() for cell in row] for row in ROWS
    ]


def labelled(top, side):
    return [["", *top], *([label, *row] for label, row in zip(side, ROWS, strict=True))]


def read(folder, data, name="grid.csv"):
    (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return designer.load(folder / name)


@pytest.mark.parametrize(
    "saved",
    [
        text(ROWS),
        text(ROWS, ";", "\r\n"),
        text(ROWS, "\t", "\r"),
        text(ROWS, " , ").lower(),
        text(ROWS, "  "),
        "sep=;\n" + text(ROWS, ";"),
        *(
            ("Île, première\n" + text(ROWS, "\t")).encode(e)
            for e in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252")
        ),
        text(spelled(" ")),
        text(spelled(" "), " "),
        text(spelled("/"), ";").upper(),
        text([[f'"{cell}"' for cell in row] for row in ROWS]),
        "Water\n\n" + text(ROWS, end="\n\n") + "Drawn by me, on Monday\n",
        ",,,\n,,My tile\n" + text([["", "", *row, "", ""] for row in ROWS]) + ",,,,\n",
        "```\n" + text(ROWS, " ") + "```\n",
        "Here it is:\n\n```csv\n" + text(ROWS) + "```\n",
        "~~~text\n" + text(ROWS, "\t") + "~~~",
        "||A|B|C|D|E|F|G|H|\n|"
        + "---|" * 9
        + "\n"
        + text([["", str(n), *row, ""] for n, row in enumerate(ROWS, 1)], " | "),
        text(labelled("ABCDEFGH", "12345678")),
        text(labelled("01234567", "ABCDEFGH"), ";"),
        text(labelled("ABCDEFGH", "12345678"), " "),
        text(
            [
                [*row, "", *key]
                for row, key in zip(
                    ROWS, [["W", "water"], ["P", "prairie"], *[[]] * 6], strict=True
                )
            ]
        ),
    ],
)
def test_a_grid_as_people_save_it_reads_like_a_clean_one(tmp_path, saved):
    assert read(tmp_path, saved) == TILE


def test_a_tiles_name_is_never_taken_for_a_header(tmp_path):
    assert read(tmp_path, text(ROWS) + "\nname,Strength\n").name == "Strength"


def test_commas_in_the_notes_of_a_text_grid_are_just_text(tmp_path):
    tile = read(tmp_path, text(ROWS, " ") + "id: a,b,c\nname: Far, far, away\n", "grid.txt")
    assert (tile.id, tile.name, tile.terrain) == ("a,b,c", "Far, far, away", TILE.terrain)


def test_rows_of_bare_letters_are_terrain(tmp_path):
    assert read(tmp_path, "My tile\n" + "\n".join(TILE.terrain), "grid.txt").terrain == TILE.terrain


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("watr", 'cell C5: "watr" is not a terrain. Did you mean "water"?'),
        ("water jem", 'cell C5: "jem" is not an object. Did you mean "gem"?'),
        ("water gem key", 'cell C5: "water gem key" is more than a terrain and one object'),
        ("", "cell C5: This space has no terrain"),
        ("gem", "cell C5: This space has no terrain"),
        ("W,W", "cell I5: This space lies outside the grid"),
    ],
)
def test_a_bad_cell_is_named(tmp_path, cell, said):
    rows = [row.copy() for row in ROWS]
    rows[4][2] = cell
    [problem] = problems(tmp_path, text(rows), "isles.csv")
    assert f"isles.csv, {said}" in problem


def test_a_grid_of_no_allowed_shape_is_named(tmp_path):
    [problem] = problems(tmp_path, text(ROWS[:4]), "grid.csv")
    assert "cell A1 to H4: The grid has 4 rows of 8" in problem


def test_a_grid_that_makes_no_tiles_is_a_whole_map_with_a_warning(tmp_path):
    with pytest.warns(designer.ContentWarning, match="7 rows of 8 .* read as a whole map"):
        assert read(tmp_path, text(ROWS[:7])).terrain == TILE.terrain[:7]


def test_a_grid_that_could_be_two_sizes_of_tile_goes_by_its_villages_or_asks(tmp_path):
    rows = [["PV" if (r % 9, c % 9) == (4, 4) else "P" for c in range(18)] for r in range(18)]
    assert read(tmp_path, text(rows)).tiles[0].size == 9
    rows[0][0] = "PV"
    assert "a side of 6 or 9" in problems(tmp_path, text(rows), "grid.csv")[0]
    assert read(tmp_path, text(rows) + "Tile size,6").tiles[0].size == 6


def test_question_marks_are_left_for_fill(tmp_path):
    (tmp_path / "half.csv").write_text(
        text([["?"] * 7 + ["W?"], *[["?"] * 8] * 6, ["?g"] + ["?"] * 7])
    )
    tile = designer.fill(tmp_path / "half.csv", seed=1).content
    assert (tile.terrain[0][7], tile.objects[7][0], tile.undrawn) == ("W", "G", False)


def painted(page, colours, top=1, left=1):
    for r, row in enumerate(ROWS):
        for c, cell in enumerate(row):
            target = page.cell(top + r, left + c, WORDS.get(cell[1:]))
            target.fill = PatternFill("solid", fgColor=colours["PWDM".index(cell[0])])


PLAIN = ["92D050", "00B0F0", "FFFF00", "808080"]


@pytest.mark.parametrize(
    "colours",
    [
        PLAIN,
        ["E2EFDA", "DDEBF7", "FFF2CC", "D9D9D9"],
        [Color(theme=6, tint=0.6), Color(theme=4), "FFC000", Color(theme=0, tint=-0.35)],
        [Color(indexed=n) for n in (11, 12, 13, 22)],
    ],
)
def test_fills_are_terrain_under_a_coloured_title(tmp_path, colours):
    book = Workbook()
    painted(book.active, colours, top=4, left=3)
    book.active.merge_cells("C1:J1")
    book.active["C1"], book.active["C1"].fill = "My tile", PatternFill("solid", fgColor="00B050")
    book.active.merge_cells("E10:H10")
    book.save(tmp_path / "grid.xlsx")
    assert designer.load(tmp_path / "grid.xlsx") == TILE


@pytest.mark.parametrize(
    ("value", "fill", "said"),
    [
        (None, "FF0000", "#FF0000 is not green"),
        ("water", "FFFF00", "text says water, but the colour says desert"),
    ],
)
def test_a_doubtful_fill_is_named(tmp_path, value, fill, said):
    book = Workbook()
    painted(book.active, PLAIN)
    book.active["C5"], book.active["C5"].fill = value, PatternFill("solid", fgColor=fill)
    book.save(tmp_path / "grid.xlsx")
    [problem] = map(str, designer.check(tmp_path / "grid.xlsx"))
    assert 'sheet "Sheet", cell C5' in problem and said in problem


def test_a_workbook_with_a_tile_on_each_sheet_is_a_pack(tmp_path):
    book = Workbook()
    for title in ("Sheet1", "Lakes", "Hills", "Feuil4"):
        painted(book.create_sheet(title), PLAIN)
    book.save(tmp_path / "Mine.xlsx")
    pack = designer.load(tmp_path / "Mine.xlsx")
    assert (pack.name, [tile.title for tile in pack.tiles]) == (
        "Mine",
        ["t1", "Lakes", "Hills", "t4"],
    )
    assert {tile.objects for tile in pack.tiles} == {TILE.objects}


def test_a_card_list_as_people_keep_it(tmp_path):
    cards = read(
        tmp_path,
        "My cards\n\nNotes;POINTS;Qty;Title;Type;Measure;Objects;Goal\n"
        'x;$12;1.0;"Far, far\naway";Avoid;objects;Horses and keys;\n;;;;;;;\n'
        ";3, 7.0;2;Corner;tiers;Corners;;1/2\n;5;0;Dropped;each;full lines;;\n",
    ).cards
    assert [(card.id, card.name) for card in cards] == [
        ("far-far-away", "Far, far\naway"),
        ("corner", "Corner"),
        ("corner-2", "Corner"),
    ]
    assert (cards[0].measure.objects, cards[0].scoring.points) == (("horse", "key"), 12)
    assert cards[1].scoring.tiers == ((1, 3), (2, 7))


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("a,corner,each,1,", 'cell B2: "corner" is not a known measure. Did you mean "corners"?'),
        ("a,corners,each,2.5,", 'cell D2: "2.5" is not a whole number'),
        ('a,corners,each,"$1,200",', "cell D2: 1200 is past the limit"),
        ("a,corners,tiers,3 7,1", "cell D2: There are 1 goals and 2 rewards"),
        (",corners,each,1,", "cell A2: This is empty"),
    ],
)
def test_a_bad_card_is_named_by_its_cell(tmp_path, row, said):
    [problem] = problems(tmp_path, f"name,measure,scoring,points,goal\n{row}", "cards.csv")
    assert said in problem


def test_numbers_that_a_spreadsheet_turned_into_a_date_are_not_guessed(tmp_path):
    book = Workbook()
    book.active.append(["name", "measure", "scoring", "points", "goal"])
    book.active.append(["a", "corners", "tiers", date(2026, 3, 7), "1 2"])
    book.save(tmp_path / "cards.xlsx")
    assert "cell D2: The spreadsheet has turned this into a date" in str(
        designer.check(tmp_path / "cards.xlsx")[0]
    )


def test_a_name_never_becomes_a_formula(pack, tmp_path):
    cards = Achievements(cards=[pack.achievements[0].model_copy(update={"name": "=1+1"})])
    designer.save(cards, tmp_path / "c.xlsx")
    designer.save(cards, tmp_path / "c.csv")
    assert load_workbook(tmp_path / "c.xlsx").active["B2"].data_type == "s"
    assert ",'=1+1," in (tmp_path / "c.csv").read_text()


@pytest.mark.filterwarnings("ignore::designer.ContentWarning")
@settings(max_examples=20, phases=[Phase.generate])
@given(randoms, names)
@pytest.mark.slow
def test_everything_makes_the_round_trip_in_every_format(tmp_path_factory, random, name):
    pack, folder = random_pack(random), tmp_path_factory.mktemp("trip")
    tile = pack.tiles[0].model_copy(update={"name": name, "theme": random.choice([None, "river"])})
    laid = lay(
        [(t, random.randrange(4)) for t in (tile, *pack.tiles[1:])][: pack.rules.layout.tiles],
        pack.rules.layout,
    )
    laid = laid.model_copy(update={"name": name, "start": random.choice([None, *laid.starts])})
    cards = (pack.achievements[0].model_copy(update={"name": name}), *pack.achievements[1:])
    grids = ["json", "csv", "tsv", "txt", "xlsx", "tmx", "tmj"]
    for content, formats in [
        (tile, grids),
        (laid, grids),
        (Achievements(cards=cards), ["json", "csv", "tsv", "xlsx"]),
        (
            pack.model_copy(
                update={
                    "name": name,
                    "achievements": cards,
                    "brief": designer.Brief(),
                    "seed": 2**62 + 1,
                }
            ),
            ["json", "xlsx"],
        ),
    ]:
        for suffix in formats:
            designer.save(content, folder / f"file.{suffix}", force=True)
            assert designer.load(folder / f"file.{suffix}") == content, suffix


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("by-libreoffice-pack.xlsx", "pack.json"),
        ("by-libreoffice-pack.ods", "pack.json"),
        ("by-tiled-template.tmx", "tile.json"),
        ("by-libreoffice-map.csv", "map.json"),
        ("by-tiled.tmx", "map.json"),
        ("by-tiled.tmj", "map.json"),
    ],
)
def test_our_exports_read_the_same_after_real_programs_save_them(name, source):
    assert designer.load(SAVED / name) == designer.load(EXAMPLES / source)
