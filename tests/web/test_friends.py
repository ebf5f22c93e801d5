"""Friends at one screen, in real Chromium."""

from playwright.sync_api import expect

import designer
from designer.explorers.model.saved_game import SavedGame
from tests.web.browsing import until


def test_two_friends_pass_the_screen_and_no_click_spills_into_the_others_move(visit):
    visitor = visit("files")
    pack = visitor.saved()
    short = pack.with_rules(pack.rules.changed({"rounds": 1, "discarded": 7}))
    designer.save(short, visitor.folder / "pack.json", force=True)
    designer.save(SavedGame(pack=short, seed=2), visitor.folder / "sitting.json")  # A fixed deal.
    visitor.open("play").press("New game").press("2").choose("Seat 2", "A person")
    visitor.type("Name 1", "Ada").type("Name 2", "*Ben*").press("New game").sees("Ada is next")
    page = visitor.page
    lit, sheets = page.locator(".lit"), page.locator(".frame", has_text="Ada").locator(".over")
    blank = sheets.inner_html()

    visitor.press("I am Ada: show my sheet").sees("Ada's sheet")
    lit.first.dblclick()
    expect(visitor.settle().page.locator(".note.fail")).to_have_count(0)
    visitor.button("End my turn").dblclick(delay=100)
    visitor.sees("*Ben* is next")
    expect(lit).to_have_count(0)
    visitor.settle().press("I am *Ben*: show my sheet").sees("*Ben*'s sheet")
    assert sheets.inner_html() == blank
    expect(visitor.button("Take back")).to_be_disabled()

    visitor.press("Back to Ada's move").sees("Ada is next")
    page.keyboard.press("Control+z")  # It does nothing while her sheet is covered.
    until(lambda: page.evaluate("designerOutbox.edits.length") == 0)
    visitor.press("I am Ada: show my sheet").sees("Ada's sheet")
    saved = visitor.saved("sitting.json")
    assert (saved.moves, len(saved.draft.placed)) == ((), 1)
    # Her next click comes after another tab has ended her turn.
    designer.save(ended := saved.after(saved.draft), visitor.folder / "sitting.json", force=True)
    lit.first.click()
    visitor.sees("That turn was over already")
    assert visitor.settle().saved("sitting.json") == ended

    visitor.press("I am *Ben*: show my sheet").press("End my turn").sees("Ada is the active")
    until(lambda: sheets.inner_html() != blank)
    visitor.press("I am Ada: show my sheet").press("End my turn").sees("Ada is active, and picked")
    visitor.press("I am *Ben*: show my sheet").press("End my turn").sees("The game is over")
    expect(page.locator(".st-key-score td:first-child")).to_have_text(["Ada", "*Ben*"])
