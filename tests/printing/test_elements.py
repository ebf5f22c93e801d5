"""Printouts and pictures with elements, and of whole maps."""

import re
from io import BytesIO
from itertools import product
from math import dist
from random import Random

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageColor

import designer
from designer.explorers.model.vocabulary import BOX_TERRAINS
from designer.printing.art_context import ArtContext
from designer.printing.emoji import CREDIT
from designer.printing.pdf import png_bytes
from designer.printing.skins import ready_skin
from tests.explorers.strategies import sprinkled
from tests.printing import paper
from tests.support import EXAMPLES, example

ELEMENTS = example("elements.json")
ONE_SHEET = designer.Kit(contents="sheets", players=1)


def printed(content, folder, kit=ONE_SHEET, **printer):
    designer.print_pdf(
        content, path := folder / "a.pdf", kit=kit, printer=designer.Printer(**printer)
    )
    return path


@pytest.mark.filterwarnings("ignore:.*Nobody can reach")
@pytest.mark.parametrize("style", ["colour", "ink-saver", "black-and-white"])
@pytest.mark.slow
def test_every_element_has_its_rule_and_its_track_on_the_sheet(pack, tmp_path, style):
    path = printed(sprinkled(pack, ELEMENTS, Random(1)), tmp_path, style=style)
    pages = paper.pages_of(path, "Sheets")
    sheet = " ".join(paper.texts(path)[number] for number in pages)
    for said in (
        "Each space uses up 2 of your crosses",
        "whenever you may cross prairie or water",
        "Your very next 2 crosses are extra ones",
        "place 3 more on desert",
        "You must spend one Pick to cross it. Take 2 gems",
        "Keep it to cross one Mine",
        "Lose 3 points for each Snake that you cross.",
        "7, 5, 3 or 1 points",
        "Score this at the end of every round. Round 1",
        "1st: 6 2nd: 4 3rd: 2 4th: 1",
        CREDIT,
    ):
        assert said in sheet
    assert sheet.count("strike if 2 play") == 2
    cards = paper.texts(path)[paper.pages_of(path, "Cards")[0]]
    assert "Ice" in cards and "also Marsh and Jungle" in cards
    with pypdfium2.PdfDocument(path) as document:
        assert document.get_metadata_value("Subject") == CREDIT
    assert b"/Subtype /Image" not in path.read_bytes()


def test_a_name_stays_text_in_every_sentence(tmp_path):
    name = "#{0} (a|b) <i>&"
    pack = example("volcano-pack.json")
    pack["elements"]["objects"][0] |= {"name": name, "plural": "Oxen"}
    pack["achievements"] = [
        own for own in pack["achievements"] if own["id"] in ("on-foot", "orchard")
    ]
    for card in pack["achievements"]:
        card["measure"]["objects"] = ["cave"]
    text = " ".join(paper.texts(printed(designer.Pack.model_validate(pack), tmp_path)))
    assert f"cross even one {name}." in text
    assert "cross at least 2, 3 or 4 Oxen." in text


def test_a_whole_map_is_drawn_in_its_outline_with_its_labels(tmp_path):
    heart = designer.load(EXAMPLES / "heart.json")
    designer.convert(heart, tmp_path / "a.png", dpi=25.4 * 4)
    picture = np.asarray(Image.open(tmp_path / "a.png").convert("RGB"))
    grounds = {BOX_TERRAINS[id]: own.colour for id, own in ready_skin("classic").terrains.items()}
    for row, letters in enumerate(heart.terrain):
        for column, letter in enumerate(letters):
            cell = picture[20 + 40 * row :, 20 + 40 * column :][:40, :40].reshape(-1, 3)
            shares = {
                own: (cell == ImageColor.getrgb(grounds[own])).all(1).mean() for own in grounds
            }
            shown = [own for own in grounds if shares[own] > 0.05]
            if heart.objects[row][column] in ".-":
                assert shown == [letter] * (letter != "-")
    path = printed(heart, tmp_path)
    [sheet] = paper.pages_of(path, "Sheets")
    assert all(said in paper.texts(path)[sheet] for said in ("Start at Home, N11", "At T9"))
    assert not re.search("OpenMoji|1 by 1", " ".join(paper.texts(path)))


@pytest.mark.parametrize(("rows", "columns"), [(21, 27), (13, 30), (28, 20), (30, 30)])
def test_a_whole_maps_spaces_are_at_least_7_mm(tmp_path, rows, columns):
    terrain = ["-" + ("PPWWDDMM" * 5)[row % 8 :][: columns - 1] for row in range(rows)]
    objects = ["-" + ("V" if row == 6 else ".") + "." * (columns - 2) for row in range(rows)]
    path = printed(designer.Map(terrain=terrain, objects=objects), tmp_path, paper="letter")
    number = (paper.pages_of(path, "Sheets") or paper.pages_of(path, "Maps"))[0]
    letters = [
        [
            ((box.left + box.right) / 2, box.top)
            for letter, box in paper.letters(path, number)
            if letter == own
        ]
        for own in "HN"
    ]
    six_columns = min(dist(one, other) for one, other in product(*letters))
    assert six_columns >= 6 * 7 - 0.05


def test_a_picture_that_shows_an_emoji_credits_it(tmp_path):
    for suffix in ("png", "svg"):
        for name, owed in (("volcano-pack", True), ("pack", False)):
            [path] = designer.convert(
                EXAMPLES / f"{name}.json", tmp_path / f"{name}.{suffix}", dpi=20
            )
            assert (CREDIT.encode() in path.read_bytes()) == owed


@pytest.mark.parametrize("emoji", ["🌋", "⛏", "⛏️", "🏴‍☠️", "👩🏽‍🚀", "🇩🇪", "1️⃣", " ❤️ "])
def test_an_emoji_fills_its_square(emoji):
    ink = (
        np.asarray(Image.open(BytesIO(png_bytes(ArtContext().emoji(emoji), 25.4))).convert("L"))
        < 250
    )
    spans = [np.ptp(np.flatnonzero(ink.any(axis))) for axis in (0, 1)]
    assert 80 < max(spans) < 99


@pytest.mark.parametrize("text", ["", "1", "A", "🌋🌋", "../x", "é"])
def test_other_text_is_no_emoji(text):
    assert ArtContext().emoji(text) is None
