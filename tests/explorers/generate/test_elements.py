"""Generating with elements."""

from itertools import product

import pytest

import designer
from designer.explorers.generate.tiles import new_tile
from designer.explorers.measures.setups import random_maps
from designer.explorers.model.achievements import subjects_of
from tests.explorers import naive
from tests.printing import paper
from tests.support import example

VOLCANO = example("volcano-pack.json")["elements"]


def is_one_piece(laid):
    land = naive.Land(laid.to_json(), VOLCANO)
    return len(naive.patches(set(land.ground) - land.on("lava"))) == 1


@pytest.fixture(scope="module")
def volcano(tmp_path_factory):
    """A card on a new thing is kept only if it is on target, and few on these things are."""
    brief = designer.Brief(name="Volcano", elements=VOLCANO, tiles=5, achievements=5)
    return designer.make(brief, out=tmp_path_factory.mktemp("volcano"), seed=1, effort="quick")


@pytest.mark.slow
def test_make_writes_a_sound_pack_with_the_elements_on_its_tiles_and_cards(volcano):
    pack = volcano.pack
    assert [designer.check(volcano.folder / f"{name}.json") for name in ("pack", "report")] == [
        [],
        [],
    ]
    assert pack.to_json()["elements"] == VOLCANO
    assert set(pack.worths) == {"cave", "boat", "daredevil"}
    for tile in pack.tiles:
        assert 3 <= "".join(tile.terrain).count("L") <= 6
        assert ["".join(tile.objects).count(letter) for letter in "OB"] == [1, 1]
    subjects = {own for card in pack.achievements for own in subjects_of(card.measure)}
    assert subjects & {"cave", "boat", "lava"}
    assert volcano.report.finding("reach").verdict == "pass"
    assert all(map(is_one_piece, random_maps(pack.tiles, pack.rules.layout, 200, 1)))


def test_its_printout_and_its_report_explain_each_element(volcano):
    leaflet = paper.leaflet(volcano.folder / "print.pdf")
    report = (volcano.folder / "report.html").read_text("utf-8")
    for text, said in product(
        (leaflet, report),
        (
            "Nobody can cross it",
            "every other Cave counts as next to it",
            "you get 1 cross more",
            "OpenMoji",
        ),
    ):
        assert said in text
    assert "Several Boats add up" in leaflet and "Bots that heed it cross" in report
    assert "There are new objects: Cave and Boat." in leaflet


@pytest.mark.parametrize("seed", [2, 3])
@pytest.mark.slow
def test_even_much_lava_walls_nothing_off(seed):
    brief = designer.Brief(elements=VOLCANO, terrain={"lava": 24}, tile_size=7)
    tiles = [
        new_tile(brief, "mixed", 4 * seed + n).model_copy(update={"id": str(n)}) for n in range(4)
    ]
    assert all(map(is_one_piece, random_maps(tiles, brief.rules.layout, 100, seed)))


def test_a_tile_may_hold_every_kind_of_element():
    brief = designer.Brief(elements=example("elements.json"))
    tile = new_tile(brief, "mixed", 1)
    assert set("".join(tile.terrain)) == set("PWDMLSJI")
    assert set("".join(tile.objects)) == set(".VTKSHGACFOLBEMPNDZ")


def test_fill_keeps_drawn_lava_and_leaves_no_pocket(volcano):
    pack = volcano.pack
    tile = pack.parts["tile:t4"]
    half = {
        layer: (*getattr(tile, layer)[:6], "?" * 8, "?" * 8) for layer in ("terrain", "objects")
    }
    filled = designer.fill(tile.model_copy(update=half), seed=1).content
    assert (filled.terrain[:6], filled.elements) == (tile.terrain[:6], pack.elements)
    assert not filled.undrawn
    sketch = designer.Tile(
        id="a",
        elements=VOLCANO,
        terrain=["?L??????", "LL??????", *["?" * 8] * 6],
        objects=["?" * 8] * 8,
    )
    assert designer.fill(sketch, seed=1).content.terrain[0][0] == "L"


def test_price_fits_the_worths(volcano):
    bare = volcano.pack.model_copy(
        update={"worths": {}, "achievements": volcano.pack.achievements[:1]}
    )
    assert set(designer.price(bare, seed=1, effort="quick").worths) == {"cave", "boat", "daredevil"}
