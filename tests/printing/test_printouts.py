import re
from importlib.resources import files
from itertools import count, product
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageColor

import designer
from designer import Kit, Pack, Printer, Rules
from designer.explorers.model.variants import VARIANTS
from designer.printing.art_context import ArtContext, classic_inks
from designer.printing.fonts import PICTURE
from tests.explorers.strategies import Random, random_pack, random_tile
from tests.printing.paper import (
    MM,
    assert_margins_are_clear,
    cut_out,
    leaflet,
    letters_in,
    pages_of,
    picture,
    strokes,
    texts,
)
from tests.support import ROOT, with_warnings

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420), "legal": (215.9, 355.6)}


@pytest.fixture
def printed(tmp_path, pack):
    numbers = count()

    def print_(content=pack, kit=None, rules=None, **printer):
        path = tmp_path / f"{next(numbers)}.pdf"
        designer.print_pdf(
            content, path, kit=Kit(**kit or {}), printer=Printer(**printer), rules=rules
        )
        return path

    return print_


def sizes(boxes):
    return np.array([sorted((right - left, bottom - top)) for left, top, right, bottom in boxes])


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.slow
def test_pages_and_pieces_have_their_true_size(printed, paper):
    path = printed(kit={"tile_mm": 72.5}, paper=paper)
    with pypdfium2.PdfDocument(path) as document:
        assert np.allclose(np.array([p.get_size() for p in document]) / MM, PAPERS[paper], atol=0.2)
    foot = [box for box, _, _ in strokes(path, 2) if box.top > PAPERS[paper][1] - 7]
    assert max(box.width for box in foot) == pytest.approx(50, abs=0.2)
    pages = range(pages_of(path, "Cards")[0], pages_of(path, "Tiles")[-1] + 1)
    pieces = sizes([box for number in pages for box in cut_out(path, number)])
    cards, tiles = (np.isclose(pieces, own, atol=0.2).all(axis=1) for own in ((63.5, 88.9), 72.5))
    assert cards.sum() >= 22 and tiles.sum() >= 32 and (cards | tiles)[:54].all()


@pytest.mark.parametrize(
    ("paper", "style", "backs"),
    [
        ("a4", "colour", "none"),
        ("letter", "ink-saver", "fold"),
        ("letter", "black-and-white", "long-edge"),
    ],
)
@pytest.mark.slow
def test_no_ink_is_in_the_margin_and_the_last_page_is_not_blank(printed, paper, style, backs):
    duplex = {"offset": (5, -5), "test_page": True} if backs == "long-edge" else {}
    path = printed(paper=paper, style=style, backs=backs, **duplex)
    assert_margins_are_clear(path)
    assert texts(path)[-1]


@pytest.mark.parametrize(
    ("paper", "edge"), list(product(["a4", "letter"], ["long-edge", "short-edge"]))
)
@pytest.mark.slow
def test_each_back_is_behind_its_own_front(printed, pack, paper, edge):
    path = printed(
        kit={"contents": "expansion", "players": 1}, paper=paper, backs=edge, offset=(1.5, -1)
    )
    width, height = PAPERS[paper]

    def behind(number, box):
        left, top, right, bottom = box
        if edge == "long-edge":
            left, right = width - right, width - left
        else:
            top, bottom = height - bottom, height - top
        return letters_in(path, number + 1, (left + 1.5, top - 1, right + 1.5, bottom - 1)), (
            left + 1.5,
            top - 1,
        )

    found = []
    for number in range(pages_of(path, "Cards")[0], pages_of(path, "Tiles")[-1] + 1, 2):
        assert number % 2 == 0
        for box in cut_out(path, number):
            front, (back, _) = letters_in(path, number, box), behind(number, box)
            found += [(front, back.removesuffix("Firstdraft"))] * bool(front or back)
    cards, tiles = found[:22], found[22:30]
    assert tiles == [(f"{n}ABCDFD", f"{n}.t{n}") for n in range(1, 9)]
    assert [back for _, back in cards] == ["Exploration"] * 8 + ["Achievement"] * 14
    # The ink itself: the first card's back starts where its front does, less the bleed.
    number = pages_of(path, "Cards")[0]
    corners = np.array([behind(number, box)[1] for box in cut_out(path, number)]).min(axis=0)
    rows, columns = np.nonzero(picture(path, number + 1, 10).min(axis=2) < 128)
    assert np.allclose(
        (columns.min() / 10, rows.min() / 10), np.maximum(corners - 2, 6.5), atol=0.2
    )


def test_achievements_may_go_on_the_backs_of_the_tiles(printed, pack):
    path = printed(
        kit={"contents": "expansion", "players": 1, "achievements": "backs"}, backs="long-edge"
    )
    pages = texts(path)
    assert pack.achievements[0].name in pages[pages_of(path, "Tiles")[0] + 1]
    fronts = " ".join(pages[number] for number in pages_of(path, "Cards"))
    assert [card.name in fronts for card in pack.achievements] == [False] * 8 + [True] * 6


def test_fold_and_glue_puts_each_back_beside_its_front(printed):
    path = printed(kit={"contents": "sheets"}, backs="fold")
    number = pages_of(path, "Cards")[0]
    assert texts(path)[number].count("Exploration") == 4


def test_black_and_white_has_no_colour(printed):
    path = printed(kit={"players": 1}, style="black-and-white", backs="fold")
    assert all(np.ptp(picture(path, n, 1), axis=2).max() == 0 for n in range(len(texts(path))))


def test_in_black_and_white_a_space_with_an_object_still_says_its_terrain(printed, pack):
    tile = pack.tiles[0]
    path = printed(tile, {"players": 1}, style="black-and-white")
    spaces = zip("".join(tile.terrain), "".join(tile.objects), strict=True)
    marks = "".join(t + "1" * (thing == "V") for t, thing in spaces if thing != ".")
    assert letters_in(path, 0, cut_out(path, 0)[0]) == f"{marks}ABCD"


def test_every_font_is_embedded(printed):
    data = printed().read_bytes()
    assert len(re.findall(rb"/BaseFont ", data)) == len(re.findall(rb"/FontFile2 ", data)) >= 3


@pytest.mark.parametrize("name", ["R&D <3", "<b>Ελλάδα</b> Жук (50%) \\", "Łódź & Việt"])
@pytest.mark.slow
def test_text_prints_as_typed(printed, pack, name):
    card = pack.achievements[0].model_copy(update={"name": name})
    path = printed(pack.model_copy(update={"name": name, "achievements": (card,)}), {"players": 1})
    assert all(name in text for text in texts(path))
    assert name.replace(" ", "") in letters_in(
        path, pages_of(path, "Cards")[0], cut_out(path, pages_of(path, "Cards")[0])[8]
    )


@pytest.mark.parametrize("name", ["W" * 200, "long name " * 20])
@pytest.mark.slow
def test_a_long_name_stays_whole_and_inside_its_card(printed, pack, name):
    card = pack.achievements[0].model_copy(update={"name": name})
    path = printed(pack.model_copy(update={"name": name, "achievements": (card,)}), {"players": 1})
    [number] = pages_of(path, "Cards")
    assert name.replace(" ", "") in letters_in(path, number, cut_out(path, number)[8])
    assert_margins_are_clear(path)


@pytest.mark.parametrize(
    ("size", "sides"),
    [("Bridge", (57.2, 88.9)), ("mini", (44, 68)), ("120 × 70,5 mm", (70.5, 120))],
)
@pytest.mark.parametrize("game", ["explorers", "rivals"])
@pytest.mark.slow
def test_cards_come_in_any_size_with_type_that_can_be_read(game, size, sides, tmp_path):
    kit, path = (
        Kit(contents="expansion", players=1) if game == "explorers" else None,
        tmp_path / "a.pdf",
    )
    file, printer = (
        ROOT / "generated" / game / "pack.json",
        Printer(card_size=size, backs="long-edge"),
    )
    assert with_warnings(designer.print_pdf, file, path, kit=kit, printer=printer)[1] == ""
    assert np.allclose(sizes(cut_out(path, pages_of(path, "Cards")[0])), sides, atol=0.2)


@pytest.mark.parametrize(("size", "said"), [("tarot", "not a size"), ("5x9", "from 30 to 200")])
def test_a_bad_card_size_is_refused(size, said):
    with pytest.raises(designer.ContentError, match=said):
        Printer(card_size=size)


def test_an_emoji_in_a_name_prints_as_one_picture(printed, pack):
    tile = pack.tiles[0].model_copy(update={"name": "Tea 🐻‍❄️ ❤️🇩🇪 1️⃣ © 2"})
    path, said = with_warnings(printed, tile)
    assert said == "" and "Tea © 2" in texts(path)[0] and "OpenMoji" in texts(path)[0]
    runs = ArtContext().fonts.runs(tile.name, "text")
    assert [own for font, own in runs if font == PICTURE] == ["🐻‍❄️", "❤️", "🇩🇪", "1️⃣"]


def test_the_cover_names_the_pages_for_a_first_game_and_the_leaflet_the_tiles(printed):
    pack = designer.load(ROOT / "generated" / "explorers" / "pack.json")
    path = printed(pack)
    cover, sheet = texts(path)[0], texts(path)[pages_of(path, "Sheets")[0]]
    first_game = f"print just pages 2–{pages_of(path, 'Cards')[0] + 1}."
    assert pack.name in cover and first_game in cover and first_game in leaflet(path)
    assert f"8 {pack.tiles[7].name}." in leaflet(path)
    laid = re.findall(r"(\d)[A-D]", re.search(r"Set-up (\S+)", sheet)[1])
    assert sorted(re.findall(r"No\. (\d)", sheet)) == sorted(laid)
    assert pages_of(printed(pack, cover=False), "Rules")[0] == 0


def test_pieces_share_pages_so_that_none_is_mostly_blank(printed):
    path = printed(designer.load(ROOT / "generated" / "explorers" / "pack.json"))
    pages = range(pages_of(path, "Cards")[0], len(texts(path)))
    boxes = [cut_out(path, number) for number in pages]
    assert len(pages) == 9 and sum(map(len, boxes)) == 20 + 32 + 4
    assert min(max(bottom for *_, bottom in own) for own in boxes) > 0.75 * PAPERS["a4"][1]


def test_a_missing_glyph_is_named_and_a_font_supplies_it(printed, pack):
    tile = pack.tiles[0].model_copy(update={"name": "Map \u017f ∃"})
    with pytest.warns(designer.ContentWarning, match=".U.017F LATIN SMALL LETTER LONG S"):
        assert "Map ? ?" in texts(printed(tile))[0]
    serif = files("font_source_serif_pro") / "files" / "SourceSerifPro-Regular.ttf"
    with pytest.warns(designer.ContentWarning, match="No font has ∃"):
        assert "Map \u017f ?" in texts(printed(tile, font=serif))[0]
    with pytest.warns(designer.ContentWarning, match="THERE EXISTS"):  # Listed, but as a box.
        printed(tile, font=files("reportlab") / "fonts" / "Vera.ttf")


@pytest.mark.parametrize(
    ("start", "said"), [(b"\0\1\0\0", "is damaged"), (b"OTTO", "PostScript"), (b"wOF2", "web font")]
)
def test_a_bad_font_is_refused_with_its_cause(printed, tmp_path, start, said):
    (tmp_path / "bad.ttf").write_bytes(start + b" not a font")
    with pytest.raises(designer.ContentError, match=rf"bad\.ttf: This font cannot be .*{said}"):
        printed(font=str(tmp_path / "bad.ttf"))


def test_a_font_that_would_fail_only_when_embedded_is_refused(printed, tmp_path):
    data = (files("reportlab") / "fonts" / "Vera.ttf").read_bytes()
    (tmp_path / "bad.ttf").write_bytes(data.replace(b"glyf", b"CBDT", 1))  # As in an emoji font.
    with pytest.raises(designer.ContentError, match="has no outlines"):
        printed(font=tmp_path / "bad.ttf")


def test_a_changed_number_shows_on_the_sheet_and_in_the_leaflet(printed):
    rules = Rules(
        temples={"points": [37, 10, 8, 6]},
        villages={"points": [3, 5, 7, 41]},
        crosses={"scroll": 13},
    )
    path = printed(kit={"contents": "sheets", "players": 1}, rules=rules)
    sheet = texts(path)[pages_of(path, "Sheets")[0]]
    assert sheet.count("37") == 4 and "3 / 5 / 7 / 41" in sheet
    assert all(
        said in leaflet(path)
        for said in (
            "37, 10, 8 or 6",
            "3, 5, 7 or 41",
            "place 13 crosses",
            "A scroll gives 13 crosses, not 4",
        )
    )
    assert "12, 10" not in leaflet(path)


@pytest.mark.parametrize("variant", ["children", "long", "expert"])
@pytest.mark.slow
def test_the_ready_variants_print(printed, pack, variant):
    brief = VARIANTS[variant]
    tiles = [random_tile(Random(n), brief.tile_size, f"t{n}") for n in range(brief.tiles)]
    path = printed(
        Pack(name=brief.name, tiles=tiles, rules=brief.rules, achievements=pack.achievements),
        {"players": 1},
        paper="letter",
    )
    sheets = [texts(path)[page] for page in pages_of(path, "Sheets")]
    assert any(f"Round {brief.rules.rounds}" in page and "Total" in page for page in sheets)
    assert_margins_are_clear(path)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_any_rules_print_within_the_page(printed, seed):
    assert_margins_are_clear(printed(random_pack(Random(seed)), {"players": 1}, paper="letter"))


@pytest.mark.slow
def test_a_booklet_has_different_maps_whose_codes_lay_them_again(printed, pack):
    path = printed(kit={"maps": 12, "players": 1})
    sheets = [
        re.search(r"Start at (\w+) · Set-up (\S+)", texts(path)[n])
        for n in pages_of(path, "Sheets")
    ]
    assert len({sheet[2] for sheet in sheets}) == 12
    row, column = designer.lay_map(pack, code=sheets[5][2]).start
    assert sheets[5][1] == f"{chr(65 + column)}{row + 1}"


def test_a_print_shop_gets_trim_and_bleed_boxes(printed):
    path = printed(kit={"contents": "sheets", "players": 1}, bleed=3, cover=False)
    with pypdfium2.PdfDocument(path) as document:
        trim, bleed = (
            np.array(box) / MM for box in (document[3].get_trimbox(), document[3].get_bleedbox())
        )
    assert np.allclose(trim, (3, 3, 66.5, 91.9), atol=0.01) and np.allclose(
        bleed, (0, 0, 69.5, 94.9), atol=0.01
    )
    assert picture(path, 4)[1, 1].tolist() == list(ImageColor.getrgb(classic_inks().band))


def test_a_large_map_is_split_over_pages_that_overlap(printed, example_map):
    path = printed(example_map, {"players": 1, "tile_mm": 160})
    pages = pages_of(path, "Maps")
    [(left, top, right, bottom)] = cut_out(path, pages[0])
    assert len(pages) == 4
    assert 2 * (right - left) - 10 == pytest.approx(2 * 160 + 20, abs=0.2)
    first, second = (
        picture(path, number, 10)[round(top * 10) + 5 : round(bottom * 10) - 5]
        for number in pages[:2]
    )
    shared = (
        first[:, round(right * 10) - 95 : round(right * 10) - 5]
        - second[:, round(left * 10) + 5 : round(left * 10) + 95]
    )
    assert abs(shared).mean() < 3
    assert_margins_are_clear(path)


def test_any_piece_comes_as_png_and_svg(pack, tmp_path):
    named = pack.model_copy(
        update={"achievements": (pack.achievements[0].model_copy(update={"name": "</text>&\x01"}),)}
    )
    designer.convert(named, tmp_path / "t.png", piece="tile:t2", dpi=254)
    designer.convert(named, tmp_path / "c.svg", piece="achievement:on-foot")
    assert np.allclose(Image.open(tmp_path / "t.png").size, 800, atol=1)
    card = ElementTree.parse(tmp_path / "c.svg").getroot()
    assert (card.get("width"), card.get("height")) == ("63.5mm", "88.9mm")
    assert "</text>&" in [text.text for text in card.findall(".//{*}text")]
    with pytest.raises(designer.ContentError, match='Did you mean "tiles"'):
        designer.convert(pack, tmp_path / "x.png", piece="tils")


def test_tabletop_sheets_keep_to_their_limits(pack, tmp_path):
    many = tuple(pack.achievements[0].model_copy(update={"id": f"c{n}"}) for n in range(73))
    paths = designer.convert(
        pack.model_copy(update={"achievements": many}),
        tmp_path / "d.png",
        piece="tabletop-achievement",
    )
    assert [path.name for path in paths] == ["d-back.png", "d-1-10x7.png", "d-2-3x2.png"]
    assert all(max(Image.open(path).size) <= 4096 for path in paths)
    back = Image.open(paths[0]).convert("RGB").getpixel((9, 9))
    for path in paths[1:]:
        sheet = Image.open(path).convert("RGB")
        assert sheet.getpixel((sheet.width - 9, sheet.height - 9)) == back != sheet.getpixel((9, 9))


@pytest.mark.parametrize(("cards", "shape"), [(1, "2x2"), (3, "3x2"), (6, "4x2")])
def test_a_small_tabletop_sheet_keeps_a_slot_for_the_back(pack, tmp_path, cards, shape):
    few = pack.model_copy(update={"achievements": pack.achievements[:cards]})
    paths = designer.convert(few, tmp_path / "d.png", piece="tabletop-achievement", dpi=30)
    assert paths[1].name == f"d-1-{shape}.png"
