"""A map of one's own, in real Chromium."""

import pytest

import designer
from designer.explorers.model.grid import find
from tests.support import EXAMPLES, ROOT


@pytest.mark.marathon
def test_a_word_is_drawn_spoiled_and_mended(visit):
    visitor = visit("paint").press("My map")
    visitor.type("A name, an initial or an emoji", "Maximiliane").press("Draw that").sees(
        "too large"
    )
    visitor.field("A name, an initial or an emoji").fill("Opa")
    visitor.press("Draw that").sees("It plays well")
    laid = visitor.saved("map.json")
    assert (laid.name, laid.rules) == ("The Land of Opa", None)

    visitor.tool("Remove")
    for at in find(laid.objects, "K"):
        visitor.drag(visitor.cell(*at))
    visitor.sees("No temple can be opened")
    visitor.settle().page.get_by_role("button", name="Mend", exact=True).first.click()
    visitor.sees("The solver changed 4 spaces")
    assert len(find(visitor.saved("map.json").objects, "K")) == 4


def test_a_blank_map_is_shaped_named_and_filled(visit):
    visitor = visit("paint").press("My map").press("A blank map").turn_to("Print")
    visitor.sees("Your map has 256 spaces left to the solver")
    visitor.turn_to("Paint")
    for tool, *cells in (
        ("Lock", (8, 8)),
        ("Erase", (0, 0), (0, 2)),
        ("Mountain", (3, 0), (3, 15)),
        ("Desert", (9, 9)),
        ("Start", (9, 9)),
        ("Label", (9, 9)),
    ):
        visitor.tool(tool)
        visitor.drag(*(visitor.cell(*at) for at in cells))
    visitor.type("The label at J10", "Grandpa's").type("The map's title", "Home")
    for tool in ("Fill a whole area", "Water"):
        visitor.tool(tool)
    visitor.drag(visitor.cell(1, 1))
    visitor.page.get_by_text("Size, difficulty and labels").click()
    laid = visitor.press("Top and left").type("Rows", 17).saved("map.json")
    assert laid.terrain[:5] == ("-" * 16, "---" + "W" * 13, "W" * 16, "W" * 16, "M" * 16)
    assert (laid.name, laid.start, laid.labels[0].at) == ("Home", (10, 9), (10, 9))
    assert visitor.page.locator(".glass .lock").get_attribute("data-at") == "9,8"

    visitor.press("Fill in the rest").sees("It plays well")
    filled = visitor.saved("map.json")
    assert (filled.terrain[:5], filled.start) == (laid.terrain[:5], laid.start)
    assert not filled.undrawn


def test_a_picture_is_squared_up_and_traced(visit, tmp_path):
    laid = designer.lay_map(ROOT / "generated/explorers/pack.json", seed=1)
    visitor = visit("paint").press("My map")
    upload = visitor.page.locator("input[type=file]").last
    upload.set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": (EXAMPLES / "map.json").read_bytes()}
    )
    visitor.sees("a.png: This picture is damaged")
    visitor.settle()
    upload.set_input_files(designer.convert(laid, tmp_path / "map.png", dpi=100))
    visitor.sees("Trace your picture")
    visitor.settle()
    for x, y in ((0, 0), (1, 0), (1, 1), (0, 1)):
        ends = ([edge + own * (200 - 2 * edge) for own in (x, y)] for edge in (10, 200 * 5 / 170))
        visitor.drag(*(visitor.point(*end) for end in ends))
    visitor.press("Trace it").sees("The terrain is a guess")
    pairs = zip("".join(visitor.saved("map.json").terrain), "".join(laid.terrain), strict=True)
    assert sum(one == other for one, other in pairs) >= 0.95 * 256
    assert visitor.page.locator(".easel .over image").count() == 1
