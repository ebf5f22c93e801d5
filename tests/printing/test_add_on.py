"""Tiles that mix with the box."""

import re

import pytest

import designer
from designer.explorers.model.library import ready_elements
from tests.printing import paper
from tests.support import EXAMPLES, run


def pages(tmp_path, pack, **kit):
    designer.print_pdf(pack, tmp_path / "kit.pdf", kit=designer.Kit(contents="add-on", **kit))
    return [" ".join(page.split()) for page in paper.texts(tmp_path / "kit.pdf")]


def village_numbers(folder):
    """Those on the pieces that are as large as a tile."""
    path = folder / "kit.pdf"
    boxes = ((n, box) for n in paper.pages_of(path, "Tiles") for box in paper.cut_out(path, n))
    tiles = (paper.letters_in(path, n, box) for n, box in boxes if round(box[2] - box[0]) == 80)
    return sorted(map(int, re.findall(r"\d+", " ".join(tiles))))


def test_an_add_on_holds_only_what_the_box_lacks(tmp_path):
    pack = designer.load(EXAMPLES / "volcano-pack.json")
    pack = pack.model_copy(update={"name": "The Fire Peaks"})
    printed = pages(tmp_path, pack, players=2)
    assert "Mixing with the box" in printed[0] and "numbered from 9 on" in printed[0]
    assert village_numbers(tmp_path) == sorted([*range(9, 17)] * 2)
    assert sum(page.count("FP") for page in printed if "· Tiles ·" in page) == 16
    slips = " ".join(page for page in printed if "· Slips ·" in page)
    assert slips.count("Daredevil") == 2 and "Provisions" not in slips
    assert slips.count("and race places") == 2 and "80 mm wide" in printed[0]


def test_a_terrain_that_stands_alone_adds_just_its_own_cards(tmp_path, pack):
    brief = designer.Brief(elements=ready_elements(["jungle"]))
    tile = pack.tiles[0].relettered({"P": "J"}, {})
    changes = {"tiles": (tile, *pack.tiles[1:]), "achievements": ()}
    printed = pages(tmp_path, pack.model_copy(update=changes).with_rules(brief.rules_in_play))
    [cards] = (page for page in printed if "· Cards ·" in page)
    assert (
        cards.count("Jungle") + cards.count("elgnuJ"),
        cards.count("Water") + cards.count("retaW"),
    ) == (4, 1)
    assert "Set 5 aside" in printed[0]


def test_later_tiles_print_alone_under_their_own_numbers(tmp_path, pack):
    pages(tmp_path, pack, players=1, from_tile=6)
    assert village_numbers(tmp_path) == [6, 7, 8]


def test_sheets_cannot_be_renumbered_and_a_tile_must_be_there(tmp_path, pack):
    done = run("print", EXAMPLES / "pack.json", "--out", tmp_path / "a.pdf", "--first-number", 9)
    assert done.returncode == 2 and "--kit add-on" in done.stderr
    with pytest.raises(designer.ContentError, match="only 8 tiles"):
        pages(tmp_path, pack, from_tile=9)
