"""Elements and whole maps in real Chromium."""

import json

import pytest
from playwright.sync_api import expect

import designer
from tests.support import EXAMPLES, example, run, written


def test_uploaded_elements_are_painted_with_and_tweaked(visit, tmp_path):
    visitor = visit("files")
    visitor.upload(EXAMPLES / "elements.json")
    visitor.sees("adds Lava, Marsh")
    visitor.turn_to("Paint").tool("Lava")
    visitor.drag(visitor.cell(1, 0), visitor.cell(1, 7))
    visitor.tool("Dragon")
    visitor.drag(visitor.cell(1, 3))
    visitor.sees("Lava is never crossed, so it holds no object")
    visitor.drag(visitor.cell(7, 3))
    tile = visitor.saved().tiles[0]
    assert (tile.terrain[1], tile.objects[1], tile.objects[7][3]) == ("L" * 8, "." * 8, "D")
    assert not tile.elements

    visitor.turn_to("Tweak").press("Elements")
    visitor.page.locator("button.frame[aria-label=Dragon]").click()
    visitor.sees("Points for 1st to 4th")
    visitor.type("Points for 1st to 4th", "9 5 3 1")
    visitor.sees_drawn("9, 5, 3 or 1 points")
    pack = visitor.saved()
    assert pack.catalogue.objects["dragon"].effects[0].points == (9, 5, 3, 1)
    assert not pack.rules.elements
    for page in ("Generate", "Play", "Print", "Files"):
        visitor.turn_to(page)

    swapped = example("elements.json")
    swapped["objects"][-1]["letter"], swapped["objects"][-2]["letter"] = "D", "Z"
    visitor.upload(written(tmp_path, swapped, "again.json"))
    visitor.sees("again.json changes Dragon.")
    assert (
        visitor.saved().catalogue.object_of[visitor.saved().tiles[0].objects[7][3]].id == "dragon"
    )


def test_a_whole_map_with_elements_is_painted_and_played(visit, tmp_path):
    game = designer.load(EXAMPLES / "replays" / "elements-legal-08.json")
    rules = game.rules.changed(
        {"rounds": 1, "discarded": len(game.rules.deck) - 2, "achievements": {"count": 0}}
    )
    laid = game.map.model_copy(update={"elements": game.elements, "rules": rules})
    visitor = visit("files")
    visitor.upload(written(tmp_path, laid.to_json(), "mine.json"))
    visitor.sees("is now your map")
    visitor.turn_to("Paint").tool("Marsh")
    visitor.drag(visitor.cell(1, 0), visitor.cell(1, len(laid.terrain[1]) - 1))
    painted = visitor.saved("map.json").terrain
    assert painted == (laid.terrain[0], "S" * len(laid.terrain[1]), *laid.terrain[2:])
    visitor.page.get_by_text("Quick playtest").click()
    spaces = len("".join(painted).replace("-", "").replace("L", ""))
    expect(visitor.page.locator(".easel .over text")).to_have_count(spaces)

    visitor.turn_to("Play").sees("You must spend one Pick")
    visitor.sees("Your map came with rules or cards of its own")
    while not visitor.page.get_by_text("The game is over").count():
        visitor.press("Hint").press("Play that")
    shown = visitor.page.locator(".st-key-score td").all_inner_texts()
    done = run("replay", visitor.download("Download the replay"), "--json")
    [score] = json.loads(done.stdout)["scores"]
    assert "extras" in score
    assert shown[1:8] == [str(points) for points in score.values()]


def test_an_object_is_made_from_phrases_fitted_and_deleted(visit):
    visitor = visit("").press("Quick").turn_to("Tweak").press("Elements").press("New object")
    before = designer.load(EXAMPLES.parents[1] / "generated" / "explorers" / "pack.json")
    visitor.type("Name", "<b>hoard</b>").type("Points (below 0 to lose them)", 5)
    visitor.sees_drawn("Score 5 points for each <b>hoard</b>")
    visitor.sees("It lies on no tile yet")
    visitor.press("Fit its numbers").sees("Bots have fitted <b>hoard</b>")
    pack = visitor.settle().saved()
    [hoard] = pack.elements.objects
    assert hoard.effects[0].points < 5
    assert all(hoard.letter in "".join(tile.objects) for tile in pack.tiles)
    assert visitor.press("Delete").saved() == before

    visitor.choose("Ready elements", "Jungle")
    assert (len(visitor.saved().rules.deck), visitor.saved().rules.turns) == (12, 7)
    assert visitor.choose("It is crossed", "Never").saved().rules.deck == before.rules.deck

    visitor.turn_to("Generate").press("Caverns")
    brief = visitor.saved("brief.json")
    assert brief.name == "The Crystal Caverns" and "crystal" in brief.catalogue.objects


@pytest.mark.marathon
def test_a_chest_is_fitted_with_its_tool_and_both_are_put_back(visit):
    visitor = visit("").press("Quick").turn_to("Tweak").press("Elements")
    before = visitor.saved()
    visitor.choose("Ready elements", "Crystal: Rich").press("Fit its numbers")
    visitor.sees("They put pickaxes on the tiles too")
    if visitor.settle().saved().tiles == before.tiles:
        visitor.press("Use this change")
    assert all({"X", "Y"} <= {*"".join(tile.objects)} for tile in visitor.saved().tiles)
    visitor.turn_to("Generate").sees("also gets this project's pickaxe and crystal")
    rows = visitor.turn_to("Tweak").page.locator(".st-key-differences > div")
    rows.filter(has_text="Pickaxe and crystal").get_by_role("button").first.click()
    assert visitor.settle().saved() == before
