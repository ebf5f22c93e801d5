"""Rivals, played by people in a real browser."""

import json

import pytest
from playwright.sync_api import expect

import designer
from designer.rivals.art.story import scenes
from designer.rivals.person import GameInProgress
from designer.web.rivals.screens import screen_of
from tests.rivals.small_box import ACTIONS, dealt, small_box
from tests.support import run

# What the test's players go for, the best first.
WISHES = (
    ".panel .offer:has-text('Win')",
    ".panel .play",
    ".spot [data-kind=travel]",
    ".panel .offer:has-text('raw a card')",
    ".panel .offer:has-text('Find')",
    ".panel [data-tool]",
)


@pytest.fixture
def folder(tmp_path):
    designer.save(small_box(target=60), tmp_path / "small" / "pack.json")
    return tmp_path / "small"


def click(visitor, wanted):
    visitor.page.locator(wanted).first.click()
    return visitor.settle()


def test_two_friends_play_to_the_end_and_the_referee_scores_it_the_same(visit, folder):
    designer.save(dealt("Ann", "<i>Bo", seed=13), folder / "sitting.json")
    visitor = visit("play", like=folder, size=(1366, 768))
    page, panels = visitor.page, []
    visitor.press("Watch a game").press("Play yourself")
    visitor.sees("Pass the screen to Ann")
    visitor.press("I am Ann: show my hand").press("Roll the die")
    click(visitor, ".panel .offer:not(:has-text('card'))").sees("Pass the screen to <i>Bo")
    visitor.press("Take back").sees("Pass the screen to Ann")
    while not page.get_by_text("The game is over").count():
        if page.locator("[data-tool=show]").count():
            assert page.locator(".hand, .spot").count() == 0
        panels.append(page.locator(".panel").inner_text())
        click(visitor, next(wish for wish in WISHES if page.locator(wish).count()))
    lingering = [own for own in panels if "Hide my hand" in own]
    assert lingering and not any("to move" in own for own in lingering)
    assert any("You have no train ticket" in own for own in panels)
    assert not any("The whole story" in own for own in panels)
    expect(page.locator(".whole")).to_contain_text("steals")
    replay = visitor.download("Download the replay")
    game, result = designer.load(replay), json.loads(run("replay", replay, "--json").stdout)
    assert any(move.travel for move in game.moves)
    assert any("steals" in " ".join(scene.events) for scene in scenes(game))
    for part in ("total", "banked"):
        shown = page.locator(f".player .{part}").all_inner_texts()
        assert shown == [f"${score[part]}" for score in result["scores"]]
    visitor.sees(f"{game.names[result['winners'][0]]} wins!")
    visitor.press("Watch a game").press("Next").press("Next").sees("<i>Bo rolls")


def test_a_theft_that_would_get_nothing_says_so():
    pack = small_box("village red red red red red red diamond", ACTIONS[:1], target=50)
    game = GameInProgress(dealt("Ann", "Bo", pack=pack))
    for _ in range(4):  # Each rolls, and draws a card.
        game.choose(max(game.match.view(game.match.mover).choices, key=lambda own: own.draws))
    assert screen_of(game, 0).offers[-1].gives == "Play on Bo, who carries nothing"


def test_a_game_outlasts_double_clicks_reloads_tabs_edits_and_a_new_deal(visit, folder):
    visitor = visit("play", like=folder, size=(1366, 768))
    other = visit("play", beside=visitor)
    visitor.button("Roll the die").dblclick()
    begun = visitor.settle().saved("sitting.json")
    assert begun.draft.roll and not begun.moves
    other.press("Roll the die").sees("the game had moved on")
    other.sees(f"You rolled {begun.draft.roll}")

    visitor.press("Hint").page.locator(".spot .hinted").first.press("Enter")
    assert {move.seat for move in visitor.settle().saved("sitting.json").moves} == {0, 1, 2}
    visitor.sees("Bot 3 rolls")
    visitor.press("Take back").sees(f"You rolled {begun.draft.roll}")
    other.turn_to("Tweak").type("Target", 70).open("play").sees("keeps the board, cards and rules")
    other.sees("Bring $60")
    assert visitor.saved("sitting.json") == begun

    visitor.page.get_by_role("button", name="New game").click()
    visitor.press("2").type("Name 1", "Cy").press("Put it aside, and deal").sees("Cy to move")
    visitor.sees("Bring $70")
    expect(visitor.page.locator(".player")).to_have_count(2)
    visitor.open("play").press("Roll the die").press("Take back").press("New game")
    assert visitor.field("Name 1").input_value() == "Cy"
    visitor.page.get_by_role("button", name="Take up the game").click()
    visitor.sees("Bring $60")
    assert visitor.saved("sitting.json") == begun
