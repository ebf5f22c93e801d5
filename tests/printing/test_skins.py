"""A skin's words and colours reach the paper, and a poor choice gets a warning."""

import re
from itertools import combinations, product

import numpy as np
import pytest
from coloraide import Color
from PIL import Image

import designer
from designer import Kit, Printer, Skin
from designer.printing.skins import READY, in_full, skin_of
from tests.printing.paper import assert_margins_are_clear, leaflet, picture, texts
from tests.support import ROOT, problems, run, with_warnings, written

EXPLORERS, RIVALS = (ROOT / "generated" / game / "pack.json" for game in ("explorers", "rivals"))
LOOSE = Kit(contents="expansion", players=1)


@pytest.mark.parametrize("skin", READY)
def test_any_eye_and_any_grey_printer_tells_a_ready_skins_terrains_apart(skin):
    colours = [own.colour for own in in_full(skin_of(skin)).terrains.values()]
    greys = [Image.new("RGB", (1, 1), own).convert("L").getpixel((0, 0)) for own in colours]
    assert min(abs(a - b) for a, b in combinations(greys, 2)) >= 20
    assert min(greys) >= 140  # A pencil shows.
    for eye, (one, other) in product(("protan", "deutan", "tritan"), combinations(colours, 2)):
        assert Color(one).filter(eye).delta_e(Color(other).filter(eye), method="2000") >= 10


@pytest.mark.parametrize(("skin", "file"), list(product(READY, (EXPLORERS, RIVALS))))
@pytest.mark.slow
def test_a_ready_skin_prints_small_and_alike_with_none_of_the_old_words(skin, file, tmp_path):
    paths, printer = [tmp_path / "a.pdf", tmp_path / "b.pdf"], Printer(skin=skin, backs="long-edge")
    for path in paths:
        assert with_warnings(designer.print_pdf, file, path, printer=printer)[1] == ""
    assert paths[0].read_bytes() == paths[1].read_bytes() and path.stat().st_size < 3_000_000
    assert_margins_are_clear(path)
    full, words = in_full(skin_of(skin)), " ".join(texts(path)).lower()
    renamed = full.spaces if file == RIVALS else full.terrains | full.objects
    for id, own in renamed.items():
        assert not own.name or (own.name[:-1] in words and not re.search(rf"\b{id}s?\b", words)), id


@pytest.mark.parametrize(("skin", "file"), list(product(READY[1:], (EXPLORERS, RIVALS))))
@pytest.mark.slow
def test_black_and_white_has_no_colour_in_any_skin(skin, file, tmp_path):
    printer = Printer(skin=skin, style="black-and-white", backs="fold", card_size="mini")
    kit = Kit(players=1) if file == EXPLORERS else None
    designer.print_pdf(file, path := tmp_path / "a.pdf", kit=kit, printer=printer)
    assert all(np.ptp(picture(path, n, 1), axis=2).max() == 0 for n in range(len(texts(path))))


def test_a_users_words_and_colours_go_on_top_of_a_ready_skins(pack, tmp_path):
    skin = Skin(
        based_on="space",
        colours={"band": "#123456"},
        terrains={"prairie": {"name": "<b>moor</b>"}},
        objects={"key": {"name": "ox", "plural": "oxen", "icon": "🐂"}},
        cards={pack.achievements[0].name: {"name": "Mia's {own}", "text": "Moo."}},
    )
    designer.print_pdf(pack, path := tmp_path / "a.pdf", kit=LOOSE, printer=Printer(skin=skin))
    words = " ".join(texts(path))
    assert "spend an ox to cross it" in leaflet(path) and "Unspent oxen and star charts" in words
    assert all(own in words for own in ("<b>moor</b>", "Mia's {own}", "Moo.", "Monolith"))
    assert (picture(path, 1) == (0x12, 0x34, 0x56)).all(axis=2).sum() > 20_000


@pytest.mark.parametrize(
    ("looks", "said"),
    [
        (
            {"terrains": {"desert": {"colour": "#e0b0a0"}}},
            "Prairie and desert would look alike in grey",
        ),
        ({"terrains": {"desert": {"colour": "#e8d888"}}}, "to the red-green colour-blind"),
        ({"terrains": {"water": {"colour": "#102060"}}}, "A pencil would hardly show on water"),
        ({"regions": {"A": {"colour": "#f0d98b"}}}, "Region A and region B would look alike"),
        ({"colours": {"band": "#ffffee"}}, '"on_band" would be hard to read on "band"'),
    ],
)
def test_colours_that_are_hard_to_play_with_get_a_warning(looks, said, tmp_path):
    found, warnings = with_warnings(problems, tmp_path, {"kind": "skin", "version": 1} | looks)
    assert found == [] and said in warnings


def test_a_misspelt_id_or_icon_is_named(pack, tmp_path):
    printer = Printer(skin=Skin(objects={"hores": {"name": "yak"}, "gem": {"icon": "ruby"}}))
    said = with_warnings(designer.print_pdf, pack, tmp_path / "a.pdf", kit=LOOSE, printer=printer)[
        1
    ]
    assert 'Did you mean "horse"?' in said and '"ruby" is no emoji' in said


def test_an_unknown_skin_is_refused_before_the_long_work(tmp_path):
    with pytest.raises(designer.ContentError, match='Did you mean "space"'):
        designer.make(out=tmp_path, printer=Printer(skin="spaec"))
    with pytest.raises(designer.ContentError, match=r"mine\.json, line 4, frame"):
        skin = written(tmp_path, {"kind": "skin", "version": 1, "frame": "round"}, "mine.json")
        designer.make(out=tmp_path, printer=Printer(skin=skin))


def test_a_skin_that_is_written_to_edit_prints_like_the_ready_one(pack, tmp_path):
    assert run("skin", "Sea chart", cwd=tmp_path).returncode == 0
    for name, skin in (("a.pdf", "sea-chart"), ("b.pdf", tmp_path / "skin.json")):
        printer = Printer(skin=skin, language="de")
        said = with_warnings(designer.print_pdf, pack, tmp_path / name, kit=LOOSE, printer=printer)
        assert said[1] == ""
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()
