"""In real Chromium: people click twice, switch pages during a job, and work in several tabs."""

import re

import pypdfium2
from playwright.sync_api import expect

import designer
from tests.support import EXAMPLES, ROOT, example, written
from tests.web.browsing import Visitor, free_port, serving, until, words_in

SAMPLE = designer.load(ROOT / "generated" / "explorers" / "pack.json")


def projects_beside(visitor):
    return set(visitor.folder.parent.iterdir())


def test_a_renamed_project_is_copied_whole_and_removed_recoverably(visit):
    visitor = visit("paint").press("My map").press("At random").turn_to("Print").press("Letter")
    visitor.turn_to("Generate").type("Name", "The Next One")
    visitor.turn_to("Files").type("Name", "Gift").choose("What", "My map")
    laid, before = visitor.saved("map.json"), projects_beside(visitor)
    visitor.press("Work on a copy").follow()
    assert projects_beside(visitor) - before == {visitor.folder}
    assert (visitor.saved().name, visitor.saved("map.json")) == ("Gift (copy)", laid)
    visitor.turn_to("Generate").sees("Balanced in bot playtests")
    expect(visitor.field("Name")).to_have_value("The Next One")
    with pypdfium2.PdfDocument(visitor.download("Download the printout")) as pdf:
        assert round(pdf[0].get_width()) == 612  # Letter, in points.

    card = visitor.turn_to("Projects").page.locator(f".st-key-project-{visitor.folder.name}")
    expect(card.locator("img")).to_be_visible()
    expect(card).to_contain_text(re.compile(r"Changed .* at \d\d:\d\d"))
    card.get_by_role("button", name="Remove").dblclick()
    visitor.sees("Gift (copy), removed")
    expect(card).to_have_count(0)
    visitor.settle().press("Bring it back")
    expect(card.get_by_label("Name")).to_have_value("Gift (copy)")


def test_a_job_and_its_form_stay_with_their_project(visit, tmp_path):
    visitor = visit("").type("Name", "Slow One").press("Thorough").press("Generate")
    first, before = visitor.folder, projects_beside(visitor)
    visitor.turn_to("Files").upload(written(tmp_path, example("pack.json") | {"name": "Other"}))
    visitor.sees("is a new project")
    visitor.turn_to("Generate").follow().sees("Generating.")
    expect(visitor.field("Name")).to_have_value("")
    visitor.press("Cancel").sees("Cancelled")
    assert projects_beside(visitor) - before == {visitor.folder}
    assert not (visitor.folder / "brief.json").exists()
    assert designer.load(first / "brief.json").name == "Slow One"


def test_strokes_and_undo_survive_a_restart_of_the_server(chromium, tmp_path):
    folder, port = tmp_path / "work", free_port()
    visitor = Visitor(chromium.new_context(), port, folder / "explorers-sample")
    with serving(folder, port):
        visitor.open("").press("Generate").turn_to("Paint")
        visitor.type("The tile's name", "Last Light").tool("Mountain")
        first, second = ([visitor.cell(row, 0), visitor.cell(row, 7)] for row in (0, 1))
    visitor.drag(*first, lift=False)
    visitor.page.mouse.up()
    with serving(folder, port):
        visitor.sees("Generating did not finish, because designer was stopped")
        visitor.sees_no("Connection error")
        visitor.drag(*second)
        until(lambda: visitor.saved().tiles[0].terrain[:2] == ("M" * 8,) * 2)
        visitor.settle().undo().undo().sees("Undo: Name tile 1 Last Light")
        assert visitor.undo().saved() == SAMPLE
    visitor.page.context.close()


def test_two_tabs_keep_their_strokes_and_only_a_true_conflict_asks(visit):
    first = visit("paint")
    second = visit("paint", beside=first)
    for visitor, tool, row in ((first, "Water", 2), (second, "Mountain", 4), (first, "Water", 6)):
        visitor.tool(tool)
        visitor.drag(visitor.cell(row, 0), visitor.cell(row, 7))
        visitor.sees_no("Your choice")
    second.drag(second.cell(6, 2), second.cell(7, 2))
    for side in ("As it is now", "With this change", "C7: water becomes mountain"):
        second.sees(side)
    terrain = second.press("Use this change").saved().tiles[0].terrain
    assert (terrain[2], terrain[4], terrain[6], terrain[7][2]) == (
        "W" * 8,
        "M" * 8,
        "WWMWWWWW",
        "M",
    )

    second.page.locator("button.frame").nth(2).click()
    expect(second.field("The tile's name")).to_have_value(SAMPLE.tiles[2].name)
    assert first.press("Rotate").saved().tiles[2] == SAMPLE.tiles[2]
    expect(first.field("The tile's name")).to_have_value(SAMPLE.tiles[0].name)


def test_play_has_one_deal_and_undoes_only_what_it_shows(visit):
    visitor = visit("tweak").type("Rounds", 3)
    others = [visit("files", beside=visitor) for _ in range(2)]
    for tab in (visitor, *others):
        tab.page.get_by_role("link", name="Play", exact=True).click()
    for tab in (visitor, *others):
        tab.sees("The opening")
        tab.settle().sees_no("Your choice")
    assert len({tab.page.locator(".easel .art").inner_html() for tab in (visitor, *others)}) == 1
    visitor.sees_no("Undo:")
    visitor.page.locator(".lit").first.click()
    assert visitor.settle().saved("sitting.json").draft
    for _ in range(2):
        visitor.page.keyboard.press("Control+z")
    until(lambda: not visitor.saved("sitting.json").draft)
    assert visitor.settle().saved().rules.rounds == 3

    visitor.turn_to("Files").upload(ROOT / "tests/released/project-folder-1/sitting.json")
    visitor.sees("is waiting for you under Play")
    visitor.sees("Undo: Set rounds to 3")


def test_a_game_in_progress_is_kept_and_says_which_rules_it_has(visit):
    visitor = visit("play").press("New game").press("2").press("Deal")
    visitor.button("End my turn").dblclick(delay=100)
    visitor.sees("You are the active player")
    visitor.settle().sees("Round 1 of 4, turn 1")
    expect(visitor.page.locator(".st-key-tracks td").nth(1)).to_have_text("12, 8")
    visitor.press("End my turn").sees("Bot 1 is active")
    begun = visitor.saved("sitting.json")

    visitor.turn_to("Tweak").type("Rounds", 1).type("Discarded", 7).type("2 players", "99 0")
    visitor.turn_to("Play").sees("This game keeps the rules, head starts and map that it began")
    visitor.press("New game").sees("A game is in progress")
    visitor.press("Put it aside, and deal").press("End my turn").press("End my turn")
    visitor.sees("You win, by a head start of 99")
    visitor.press("New game").page.get_by_role("button", name="Take up the game").click()
    visitor.sees("Round 1 of 4, turn 2")
    assert visitor.saved("sitting.json") == begun


def test_my_map_is_what_is_played_and_printed_with_the_projects_rules(visit):
    visitor = visit("tweak").type("Rounds", 3).turn_to("Paint").press("My map").press("At random")
    visitor.tool("Desert")
    visitor.drag(visitor.cell(7, 0), visitor.cell(7, 15))
    visitor.button("Add its tiles to the pack").dblclick(delay=100)
    visitor.sees("The pack has 2 new tiles")
    assert len(visitor.settle().saved().tiles) == 10
    visitor.turn_to("Play").sees("You play solo, on your map")
    assert visitor.press("End my turn").saved("sitting.json").map.terrain[7] == "D" * 16

    visitor.turn_to("Print")
    expect(visitor.page.get_by_role("combobox", name="What")).to_have_value("My map")
    words = words_in(visitor.download("Download the PDF"))
    assert SAMPLE.name in words and "3 rounds" in words and "4 rounds" not in words
    page = visitor.press("Close up").page.locator(".st-key-sheets-close img").first
    until(lambda: page.evaluate("page => page.naturalWidth") > 1200)
    assert page.get_attribute("src").endswith(".png")


def test_our_own_zips_are_taken_back(visit):
    visitor = visit("files")
    visitor.upload(EXAMPLES / "map.json")
    visitor.sees("is now your map")
    laid = visitor.saved("map.json")
    visitor.choose("What", "My map").choose("Format", "Tiled map (.tmx)")
    tiled, folder = visitor.download("Download"), visitor.download("Download the folder")
    visitor.undo().upload(tiled)
    visitor.sees(".tmx is now your map")
    assert visitor.saved("map.json").terrain == laid.terrain
    visitor.upload(folder)
    visitor.sees(".zip is a new project")
    assert visitor.settle().follow().saved("map.json") == laid
    visitor.sees("Undo: Upload map.json")


def test_a_bad_entry_in_a_card_loses_no_other_edit(visit):
    visitor = visit("tweak").press("Cards")
    face, old = visitor.page.locator(".st-key-card-form .art"), SAMPLE.achievements
    visitor.type("Name", " ").sees("This is not saved")
    visitor.choose("How it scores", "Points for each").type("Points", -3)
    expect(visitor.field("Points")).to_be_focused()
    expect(face).to_contain_text("−3")
    visitor.turn_to("Paint").turn_to("Tweak").press("New").type("Name", old[1].name)
    visitor.choose("What counts", "Areas that you fill").choose("How it scores", "A race to a goal")
    expect(face).to_contain_text(old[1].name)
    first, *others, new = visitor.saved().achievements
    assert (first.name, first.scoring.points, first.difficulty) == (old[0].name, -3, None)
    assert tuple(others) == old[1:]
    assert (new.name, new.measure.kind, new.scoring.kind) == (old[1].name, "whole_areas", "race")
    visitor.press("Exploration deck").press("Copy").sees("8 cards becomes 9 cards")


def test_rivals_cards_are_edited_with_no_hazard_in_the_pack(visit):
    visitor = visit("files", "rivals")
    pack = visitor.saved()
    actions = tuple(card for card in pack.actions if not card.hazard)
    designer.save(
        pack.model_copy(update={"actions": actions}), visitor.folder / "pack.json", force=True
    )
    visitor.turn_to("Tweak").press("Cards").press("Actions").type("Name", "Moon walk")
    visitor.choose("It is different for", pack.characters[0].name)
    visitor.press("Characters").type("Name", "Aunt Ada")
    visitor.choose("Talent", "You never miss a turn.").choose("Flaw", "You may never steal.")
    visitor.choose("Flaw", "None").type("Purse, in dollars", 35)
    card, ada = visitor.saved().actions[0], visitor.saved().characters[0]
    assert (card.name, card.special.character) == ("Moon walk", "Aunt Ada")
    assert (ada.talent, ada.flaw, ada.purse) == ("never_rests", None, 35)
    visitor.press("Find the numbers for me").type("Give or take", 0.5)
    assert visitor.saved("goals.json").goal("minutes").within == 0.5


def test_typing_is_kept_when_the_next_thing_is_a_click(visit):
    visitor = visit("paint")
    visitor.field("The tile's name").fill("Typed")
    tile = visitor.press("Rotate").saved().tiles[0]
    assert tile.name == "Typed" and tile.terrain != SAMPLE.tiles[0].terrain
    visitor.button("Delete").dblclick(delay=100)
    assert visitor.settle().saved().tiles == SAMPLE.tiles[1:]

    visitor.turn_to("Generate").field("Name").fill("For Mia")
    brief = visitor.press("Children").saved("brief.json")
    assert (brief.name, brief.tile_size) == ("For Mia", 6)

    visitor, names = visit("", "rivals"), ("Ada", "Ben", "Cy", "Di", "Ed")
    visitor.page.get_by_text("More wishes").click()
    for number, name in enumerate(names, 1):
        visitor.field(f"Character {number}").fill(name)
    assert visitor.press("Quick").saved("brief.json").characters[:5] == names


# A busy Streamlit drops a message that the next one follows closely.
BUSY_SERVER = """() => {
  const send = WebSocket.prototype.send;
  let timer;
  WebSocket.prototype.send = function (message) {
    clearTimeout(timer);
    timer = setTimeout(send.bind(this, message.slice()), 600);
  };
}"""


def test_typing_is_kept_when_the_next_thing_is_another_page(visit):
    visitor = visit("skin").press("Cover and backs")
    visitor.page.evaluate(BUSY_SERVER)
    visitor.field("Words for the cover").fill("For Mia")
    visitor.page.get_by_role("link", name="History", exact=True).click(delay=200)
    visitor.sees_no("Words for the cover")
    assert visitor.settle().saved().skin.text == "For Mia"


def test_the_form_and_the_open_project_show_what_was_chosen(visit):
    visitor = visit("").press("Islands")
    assert visitor.saved("brief.json").themes == ("islands",)
    visitor.sees("49%")
    own = visitor.folder
    visitor.turn_to("Files").upload(ROOT / "generated" / "explorers" / "report.json")
    visitor.sees("From your upload")
    visitor.press("Rivals").sees_no("From your upload")
    assert visitor.press("Explorers").follow().folder == own


def test_an_earlier_version_is_seen_with_its_verdict_and_brought_back(visit):
    visitor = visit("paint").press("Rotate").press("Delete").turn_to("History")
    visitor.page.get_by_role("button", name="The first version").click()
    for shown in ("Balanced in bot playtests", "Brought back"):
        visitor.sees(shown)
    assert visitor.press("Bring this version back").saved() == SAMPLE
    assert len(visitor.undo().saved().tiles) == 7
    expect(visitor.page.locator(".st-key-versions button").first).to_contain_text("undone")


def test_keys_alone_paint_and_cross_with_a_visible_cursor(visit):
    visitor = visit("paint", size=(1024, 768))
    keys, glass = visitor.page.keyboard, visitor.page.locator(".glass")
    visitor.page.locator('.palette [aria-label="Desert"]').focus()
    keys.press("Enter")
    for _ in range(20):
        if not glass.evaluate("glass => glass.matches(':focus')"):
            keys.press("Tab")
    expect(visitor.page.locator(".cursor.line")).to_be_visible()
    for key in ("Enter", "ArrowDown", "Shift+ArrowRight"):
        keys.press(key)
    terrain = visitor.settle().saved().tiles[0].terrain
    assert (terrain[0][0], terrain[1][:2]) == ("D", "DD")
    visitor.sees("B2, desert")
    box = visitor.press("My map").press("At random").page.locator(".glass").bounding_box()
    assert box["y"] + box["height"] <= 768

    visitor.turn_to("Play").sees("The opening")
    (offer := visitor.button("3 on desert")).press("Enter")
    visitor.settle()
    expect(offer).to_be_focused()
    visitor.press("Take back")
    glass.focus()
    for key in ("ArrowUp", "Enter"):
        keys.press(key)
    assert len(visitor.settle().saved("sitting.json").draft.placed) == 1


def test_a_project_folder_of_the_first_release_opens_whole(visit):
    old = ROOT / "tests" / "released" / "project-folder-1"
    visitor = visit("", like=old)
    visitor.sees("bot playtests")
    expect(visitor.field("Name")).to_have_value("Next Pack")
    visitor.sees("has been waiting for your choice")
    visitor.turn_to("Paint")
    expect(visitor.page.locator('.lock[data-at="9,9"]')).to_have_count(1)
    visitor.press("The pack's tiles")
    expect(visitor.page.locator(".glass .lock")).to_have_count(3)
    visitor.turn_to("Play").sees("Round 1 of 4, turn 2")
    visitor.press("Watch a game").sees("The opening")
    expect(visitor.turn_to("Print").button("Letter")).to_be_checked()
    for name in ("pack.json", "original.json", "map.json", "brief.json", "sitting.json"):
        assert (visitor.folder / name).read_bytes() == (old / name).read_bytes()
    visitor.press("Use this change")
    assert visitor.saved() == designer.load(old / "clashes" / "pack-1.json")
    assert visitor.undo().saved().rules.rounds == 5
