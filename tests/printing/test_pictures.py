"""A user's own pictures and words, from their files to the paper."""

import json
from zipfile import ZipFile

import numpy as np
import pytest
from PIL import Image

import designer
from designer import Kit, Printer
from designer.documents.archives import zipped
from designer.documents.embedding import embedded, unpacked
from tests.printing.paper import cut_out, letters_in, pages_of, picture, texts
from tests.printing.photos import BLUE, GREEN, RED, flag, ring, saved, sideways_photo
from tests.support import ROOT, example, problems, run, with_warnings, written

LOOSE = Kit(contents="expansion", players=1)
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"'
    + ' viewBox="0 0 20 10">{}</svg>'
)


def where(page, colour):
    return np.argwhere(abs(page - colour).max(axis=2) < 25)


def with_card(folder, **looks):
    value = example("pack.json")
    value["achievements"] = [value["achievements"][0] | looks]
    return written(folder, value, "pack.json")


FLAGS = {
    "phone.JPG": sideways_photo(),
    "cmyk.jpg": saved(flag(mode="CMYK"), "JPEG"),
    "palette.png": saved(flag().quantize(), "PNG"),
    "a.webp": saved(flag(), "WEBP"),
    "misnamed.png": saved(flag(), "JPEG"),
    "a.svg": SVG.format(
        '<path d="M0 0h20v5H0z" fill="#fa0000"/><path d="M0 5h20v5H0z" fill="#0000fa"/>'
    ).encode(),
}


@pytest.mark.parametrize("name", FLAGS)
@pytest.mark.slow
def test_a_picture_prints_upright_on_its_card_with_its_flavour(name, tmp_path):
    written(tmp_path, FLAGS[name], name)
    file, path = with_card(tmp_path, picture=name, text="Oma's <b>best</b>"), tmp_path / "a.pdf"
    assert with_warnings(designer.print_pdf, file, path, kit=LOOSE)[1] == ""
    [number] = pages_of(path, "Cards")
    red, blue = (where(picture(path, number), own) for own in (RED, BLUE))
    left, top, right, bottom = box = cut_out(path, number)[8]
    assert min(len(red), len(blue)) > 2000 and red[:, 0].mean() + 20 < blue[:, 0].mean()
    assert left < np.median(red[:, 1]) / 4 < right and top < np.median(red[:, 0]) / 4 < bottom
    assert "Oma's<b>best</b>" in letters_in(path, number, box)


def test_an_icon_keeps_its_transparency_and_a_cover_and_backs_print(pack, tmp_path):
    written(tmp_path, saved(ring(), "PNG"), "ring.png")
    written(tmp_path, sideways_photo(), "us.jpg")
    looks = {"objects": {"gem": {"icon": "ring.png"}}, "cover": "us.jpg", "back": "us.jpg"}
    skin = written(tmp_path, {"kind": "skin", "version": 1, "text": "For Mia"} | looks)
    printer = Printer(skin=skin, backs="long-edge")
    designer.print_pdf(pack, path := tmp_path / "a.pdf", kit=LOOSE, printer=printer)
    assert "For Mia" in texts(path)[0]
    for number in (0, pages_of(path, "Cards")[0] + 1):
        assert len(where(picture(path, number), RED)) > 50_000
    plain = pack.tiles[0].model_copy(update={"terrain": ("W" * 8,) * 8, "objects": ("G" * 8,) * 8})
    designer.convert(plain, tmp_path / "t.png", printer=printer, dpi=254)
    tile = Image.open(tmp_path / "t.png").convert("RGB")
    assert tile.getpixel((150, 120)) == GREEN and tile.getpixel((150, 150)) == tile.getpixel(
        (150, 104)
    )


def test_a_tall_photo_keeps_its_top_on_a_wide_card(tmp_path):
    (photo := Image.new("RGB", (600, 900), BLUE)).paste(RED, (0, 90, 600, 180))
    written(tmp_path, saved(photo, "PNG"), "a.png")
    file = with_card(tmp_path, picture="a.png", text="A long story. " * 6)
    designer.print_pdf(file, path := tmp_path / "a.pdf", kit=LOOSE)
    page = picture(path, pages_of(path, "Cards")[0])
    assert 0.09 < len(where(page, RED)) / len(where(page, BLUE)) < 0.16


def test_a_villages_number_shows_on_a_dark_photo(pack, tmp_path):
    dark = embedded(saved(Image.new("RGB", (400, 400)), "PNG"), "icon")
    printer, tile = Printer(skin=designer.Skin(objects={"village": {"icon": dark}})), pack.tiles[0]
    designer.convert(pack, tmp_path / "t.png", piece="tile:t1", printer=printer, dpi=254)
    row, column = divmod("".join(tile.objects).index("V"), 8)
    space = np.asarray(Image.open(tmp_path / "t.png").convert("L"))[100 * row :, 100 * column :]
    number = space[53:77, 38:62]
    assert space[30, 50] == 0 and number.min() < 60 and (number > 240).mean() > 0.5


def test_in_black_and_white_a_picture_is_grey(tmp_path):
    written(tmp_path, sideways_photo(), "a.jpg")
    file, path = with_card(tmp_path, picture="a.jpg"), tmp_path / "a.pdf"
    designer.print_pdf(file, path, kit=LOOSE, printer=Printer(style="black-and-white"))
    assert np.ptp(picture(path, pages_of(path, "Cards")[0], 1), axis=2).max() == 0


def test_sixteen_bits_of_grey_stay_grey():
    data = saved(Image.fromarray(np.full((9, 9), 2**15, np.uint16)), "PNG")
    assert unpacked(embedded(data, "icon")).getpixel((4, 4))[0] == pytest.approx(128, abs=2)


def test_a_picture_that_is_too_small_for_its_place_gets_a_warning(tmp_path):
    written(tmp_path, saved(flag((60, 40)), "PNG"), "a.png")
    file = with_card(tmp_path, picture="a.png", name="Mia")
    said = with_warnings(designer.print_pdf, file, tmp_path / "a.pdf", kit=LOOSE)[1]
    assert 'The picture for "Mia" is 60 pixels wide' in said


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (sideways_photo()[:900], "damaged"),
        (b"not a picture", "damaged"),
        (saved(Image.new("1", (8000, 8000)), "PNG"), "60 million pixels"),
        (b"<svg><path", "cannot be read"),
        (SVG.format('<image x:href="other.png"/>').encode(), 'needs "other.png", from outside'),
        (SVG.format('<filter id="f"><feImage href="other.png"/></filter>').encode(), "outside"),
        (SVG.format('<image href="data:image/svg+xml;base64,AA"/>').encode(), "outside"),
        (b'<!DOCTYPE s [<!ENTITY e SYSTEM "other.png">]><svg>&e;</svg>', "cannot be read"),
    ],
    ids=lambda own: own if isinstance(own, str) else "",
)
def test_a_bad_picture_is_refused_with_its_place(data, said, tmp_path):
    written(tmp_path, data, "a.png"), written(tmp_path, saved(flag(), "PNG"), "other.png")
    with pytest.raises(designer.ContentError, match=rf'pack\.json, line \d+, .*"a\.png": .*{said}'):
        designer.load(with_card(tmp_path, picture="a.png"))


def test_a_missing_picture_is_named_by_its_cell_and_the_list_still_opens(tmp_path):
    rows = "name,value,picture\nIdol,50,idol.png\n"
    [problem] = problems(tmp_path, rows, "cards.csv")
    assert 'cell C2: The picture "idol.png" is not there' in problem
    assert with_warnings(designer.load, tmp_path / "cards.csv")[0].artifacts[0].value == 50


def test_a_card_list_brings_its_pictures_and_takes_them_along(tmp_path):
    (tmp_path / "art").mkdir()
    written(tmp_path / "art", sideways_photo(), "rex.jpg")
    rows = "Name;Wert;Bild;Text\nRex;900;art\\rex.jpg;Good dog\nTiger;900;🐯;\n"
    cards = designer.load(file := written(tmp_path, rows, "cards.csv"))
    rex, tiger = cards.artifacts
    assert (rex.text, tiger.picture, unpacked(rex.picture).size) == ("Good dog", "🐯", (900, 600))
    files = designer.save(cards, tmp_path / "out" / "list.xlsx")
    assert [own.name for own in files] == ["list.xlsx", "list-picture-1.png"]
    assert unpacked(designer.load(files[0]).artifacts[0].picture).size == (900, 600)
    box, path = ROOT / "generated" / "rivals" / "pack.json", tmp_path / "a.pdf"
    with_warnings(designer.print_pdf, box, path, cards=file)
    [number] = (n for n, text in enumerate(texts(path)) if "Good dog" in text)
    assert len(where(picture(path, number), RED)) > 5000 and "OpenMoji" in texts(path)[number]


def test_a_pack_and_its_pictures_travel_as_one_file(tmp_path):
    (here := tmp_path / "here").mkdir()
    written(here, sideways_photo(), "a.jpg")
    skin = written(here, {"kind": "skin", "version": 1, "based_on": "space", "cover": "a.jpg"})
    gift, pack = tmp_path / "gift.json", with_card(here, picture="a.jpg")
    assert run("skin", skin, "--into", pack, "--out", gift).returncode == 0
    designer.print_pdf(pack, here / "a.pdf", kit=LOOSE, printer=Printer(skin=skin))
    (here / "a.jpg").unlink()
    designer.print_pdf(gift, tmp_path / "b.pdf", kit=LOOSE)
    assert (tmp_path / "b.pdf").read_bytes() == (here / "a.pdf").read_bytes()
    designer.print_pdf(
        gift, path := tmp_path / "c.pdf", kit=LOOSE, printer=Printer(skin="sea-chart")
    )
    assert len(where(picture(path, 0), RED)) > 50_000 and "Doubloon" in " ".join(texts(path))
    designer.playtest(
        gift,
        games=2,
        measures="table",
        replays=tmp_path / "games",
        rules=designer.Rules(achievements={"count": 1}),
    )
    assert all("data:" not in own.read_text() for own in (tmp_path / "games").iterdir())


def test_an_element_may_have_a_picture_for_its_icon(tmp_path):
    written(tmp_path, saved(ring(), "PNG"), "ring.png")
    value = example("volcano-pack.json")
    value["elements"]["objects"][0]["icon"] = "ring.png"
    assert problems(tmp_path, value) == []
    designer.convert(tmp_path / "file.json", tmp_path / "a.svg", piece="score-board")
    assert (tmp_path / "a.svg").read_text().count("data:image/png") == 1


@pytest.mark.parametrize(
    ("file", "wanted"),
    [
        (
            "explorers",
            ["sheet", "cover", "score-board", "tile/t1", "exploration/8", "achievement-back"],
        ),
        ("rivals", ["board", "pawn/6", "species/1", "character/6", "decks/action-back"]),
    ],
)
@pytest.mark.slow
def test_every_piece_comes_in_one_archive(file, wanted, tmp_path):
    [path] = designer.convert(ROOT / "generated" / file / "pack.json", tmp_path / "a.zip", dpi=30)
    with ZipFile(path) as archive:
        read_me, names = archive.read("README.txt").decode(), archive.namelist()
        assert {f"{name}.png" for name in wanted} <= set(names)
        assert all(name in read_me for name in names[1:] if not name.startswith("decks/"))
        assert all(np.ptp(Image.open(archive.open(name)).convert("L")) > 50 for name in names[1:])


def test_an_id_makes_no_path_in_the_archive(tmp_path):
    cards = example("achievements.json")
    cards["cards"] = [cards["cards"][0] | {"id": id} for id in ("../../A", "/a")]
    [path] = designer.convert(written(tmp_path, json.dumps(cards)), tmp_path / "a.zip", dpi=10)
    assert [own for own in ZipFile(path).namelist() if own.startswith("achievement/")] == [
        "achievement/-a.png",
        "achievement/-a-1.png",
    ]


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [("a.zip", zipped({"pack.json": b"{}"}), "Unzip it"), ("a.pdf", b"%PDF-1.4\n\x93", "A PDF")],
)
def test_what_was_sent_along_with_a_pack_is_named_for_what_it_is(name, data, said, tmp_path):
    with pytest.raises(designer.ContentError, match=f"{name}.*{said}"):
        designer.load(written(tmp_path, data, name))
