"""Card lists as people keep them: nothing is misread, and nothing is left out in silence."""

import pytest
from openpyxl import Workbook, load_workbook

import designer
from tests.support import EXAMPLES, FAULTS, SAVED, problems, with_warnings, written


def read(folder, text):
    return with_warnings(designer.load, written(folder, text, "cards.csv"))


def workbook(folder, *rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(folder / "cards.xlsx")
    return folder / "cards.xlsx"


def test_an_amount_is_the_effects_and_otherwise_the_copies(tmp_path):
    actions = designer.load(FAULTS / "amount-and-copies.csv").actions
    assert [(card.amount, card.copies) for card in actions] == [(3, 2), (2, 4)]
    cards, _ = read(tmp_path, "name,value,effect,amount\nIdol,50,,4\nHeist,,steal,3\n")
    assert (cards.artifacts[0].copies, cards.actions[0].amount, cards.actions[0].copies) == (
        4,
        3,
        1,
    )
    [card] = read(tmp_path, "name,effect,how many,amount\nHeist,steal,2,5\n")[0].actions
    assert (card.amount, card.copies) == (2, 5)


def test_an_amount_that_no_effect_can_have_still_opens(tmp_path):
    cards, said = read(tmp_path, "name,effect,amount\nHeist,steal,12\n")
    assert cards.actions[0].copies == 12 and '"12" is read as the number of copies' in said
    [problem] = problems(tmp_path, "name,effect,amount,qty\nHeist,steal,n/a,2\n", "cards.csv")
    assert '"n/a" is left out' in problem


def test_a_misspelt_column_is_read_and_named():
    cards, said = with_warnings(designer.load, FAULTS / "misspelt-header.csv")
    assert [card.copies for card in cards.species] == [4, 4]
    assert 'cell D1: "copys" is read as "copies"' in said


def test_all_that_is_left_out_is_named(tmp_path):
    _, said = read(tmp_path, "name,value,Notes,,hazard\nIdol,50,shiny,old,snake\n")
    assert 'The column "Notes" is left out' in said and 'left out, from "old" on' in said
    assert 'cell E2: This kind of card has no "hazard"' in said


@pytest.mark.parametrize("suffix", ["ods", "xlsx"])
def test_a_list_that_libreoffice_saved(suffix):
    cards, said = with_warnings(designer.load, SAVED / f"by-libreoffice-cards.{suffix}")
    assert [(card.name, card.value, card.copies) for card in cards.species] == [
        ("Fox  and  cub", 1200, 2),
        ("True", 600, 2),
        ("Owl", 40, 2),
    ]
    assert '"Draft" is hidden' in said and "Row 6 is taken for totals" in said
    assert "Hidden rows are read like the others: 5." in said


@pytest.mark.parametrize(
    ("between", "inside"), [(",", " | "), (",", ";"), (";", ", "), ("\t", ",")]
)
def test_lists_inside_cells_are_not_taken_for_columns(tmp_path, between, inside):
    numbers = inside.join("12345678")
    rows = [["name", "measure", "scoring", "goal", "points"]]
    rows += [[f"Card {n}", "rim", "tiers", numbers, numbers] for n in range(9)]
    cards, _ = read(tmp_path, "Far, far, away\n" + "\n".join(map(between.join, rows)))
    assert [len(card.scoring.tiers) for card in cards.cards] == [8] * 9


def test_a_markdown_table_from_a_chat(tmp_path):
    cards, _ = read(
        tmp_path,
        "Here are some cards:\n\n| **Name** | What counts | Type | Goal | Victory points | Qty |\n"
        "|:---|---|---|---:|---|---|\n| **Rim** | `rim` | each | – | 2 | 1 |\n"
        "| *Far* | edges | race | 4 | 10, 6 | 1 |\n",
    )
    assert [(card.name, card.scoring.points) for card in cards.cards] == [
        ("Rim", 2),
        ("Far", (10, 6)),
    ]


def test_euros():
    cards, _ = with_warnings(designer.load, FAULTS / "euros.csv")
    assert [(card.value, card.copies) for card in cards.species] == [(1200, 2), (40, 2)]


@pytest.mark.parametrize(
    "typed",
    [
        *("1200", "1200.0", "1200,00", "+1200", "1200.", "1.2E+3", "$1,200", "$ 1,200.00"),
        *(
            "1.200",
            "1.200,00 €",
            "1.200,-",
            "1 200",
            "1\u202f200,00 €",
            "1'200",
            "¥1200",
            "1200 EUR",
        ),
    ],
)
def test_an_amount_as_people_type_it(tmp_path, typed):
    assert read(tmp_path, f"name;value\nIdol;{typed}\n")[0].artifacts[0].value == 1200


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("2.000", "could be 2 or 2000"),
        *((typed, "is not a whole number") for typed in ("2,5", "12.50", "1 2", "NaN", "1e999999")),
    ],
)
def test_a_doubtful_amount_is_refused(tmp_path, typed, said):
    [problem] = problems(tmp_path, f"name;value\nIdol;{typed}\n", "cards.csv")
    assert f'cell B2: "{typed}" {said}' in problem


def test_a_fraction_in_a_workbook_is_never_thousands(tmp_path):
    [problem] = designer.check(workbook(tmp_path, ["name", "value"], ["Idol", 1.125]))
    assert "is not a whole number" in problem.message


def test_a_formula_that_was_never_worked_out_is_named(tmp_path):
    [problem] = designer.check(FAULTS / "formula-with-no-value.xlsx")
    assert "cell C4: This holds a formula that was never worked out" in str(problem)
    optional = workbook(tmp_path, ["name", "value", "copies"], ["Idol", 5, "=1+1"])
    assert "cell C2: This holds a formula" in str(*designer.check(optional))
    assert "cell C2: This holds a formula" in with_warnings(designer.load, optional)[1]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("id,name,measure,scoring,points\na,A,corners,each,1\ntotal,All,rim,each,1\n", 2),
        ("name,measure,scoring,points\nA,corners,each,1\nSum,rim,each,1\n", 2),
        ("name,measure,scoring,points\nA,corners,each,1\nTotal,,,1\n", 1),
        ("points,measure,scoring,name\n1,rim,each,A\n1,,,Sum\n1,rim,each,B\n2,,,Total:\n", 2),
    ],
)
def test_a_card_may_be_called_total(tmp_path, text, count):
    assert len(read(tmp_path, text)[0].cards) == count


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("name,symbol,copies\nFox,A1,2", 'no "value" column. Add one.'),
        ("name,symbol,valeu\nFox,A1,2", 'cell C1: The card list has no "value" column. Is "valeu"'),
        ("symbol,value,copies\nA1,20,2", 'no "name" column'),
        ("name,hazard,copies\nBite,snake,2", 'no "effect" column'),
        ("name,strength\nAl,snake", 'no "weakness" column'),
        ("name,measure,scoring,pionts\nA,rim,each,1", 'Is "pionts" meant to be it?'),
    ],
)
def test_a_missing_column_is_named(tmp_path, text, said):
    [problem] = problems(tmp_path, text, "cards.csv")
    assert said in problem


def test_a_setting_that_excel_made_a_boolean(tmp_path, pack):
    designer.save(pack, tmp_path / "pack.xlsx")
    book = load_workbook(tmp_path / "pack.xlsx")
    book["Pack"].append(["brief.village_on_rim", True])
    book.save(tmp_path / "pack.xlsx")
    assert designer.load(tmp_path / "pack.xlsx").brief.village_on_rim is True


@pytest.mark.parametrize("name", ["🌋" * 40, "a\uffffb", "x" * 25 + "🌋🌋", "[a]:*?/\\'"])
def test_any_name_makes_a_sheet_title_that_excel_takes(tmp_path, pack, name):
    tiles = [tile.model_copy(update={"name": name}) for tile in pack.tiles]
    designer.save(pack.model_copy(update={"tiles": tuple(tiles)}), tmp_path / "pack.xlsx")
    titles = load_workbook(tmp_path / "pack.xlsx").sheetnames
    assert max(len(title.encode("utf-16-le")) for title in titles) <= 2 * 31
    assert designer.load(tmp_path / "pack.xlsx").tiles[0].name == name.replace("\uffff", " ")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("name", ["Café €5", "Ωmega 🌋 Vulkan", "Сад", "日本語の島", "£5 × 2"])
def test_unicode_is_never_garbled(tmp_path, encoding, name):
    cards, said = read(tmp_path, f"name,value\n{name},20\n".encode(encoding))
    assert (cards.artifacts[0].name, said) == (name, "")


def test_any_other_encoding_gets_one_warning(tmp_path):
    _, said = with_warnings(designer.load, FAULTS / "windows-1251.csv")
    assert said.count("Windows-1252") == 1 and "windows-1251.csv" in said and "as UTF-8" in said
    cards, said = read(tmp_path, "name,value\nCafé €5,20\n".encode("cp1252"))
    assert cards.artifacts[0].name == "Café €5" and "Windows-1252" in said
    for padding in ("", " "):
        [problem] = problems(tmp_path, f"name,value\nChuť{padding},2\n".encode("cp1250"), "a.csv")
        assert "Save it as UTF-8" in problem


def test_json_in_markdown_fences(tmp_path):
    fenced = f"```json\n{(EXAMPLES / 'tile.json').read_text()}\n```\n"
    assert designer.load(written(tmp_path, fenced)) == designer.load(EXAMPLES / "tile.json")
