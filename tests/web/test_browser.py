"""What a visitor does, in real Chromium against the real server."""

import json
import re
import zipfile

import pytest
from playwright.sync_api import expect

import designer
from designer.explorers.model.grid import turned
from designer.rivals.model.rules import Rules as RivalsRules
from designer.web import wording
from designer.web.controls import forms
from tests.support import EXAMPLES, ROOT, SAVED, example, run, written
from tests.web.browsing import until, words_in

SAMPLE = designer.load(ROOT / "generated" / "explorers" / "pack.json")


def test_it_opens_on_a_finished_sample(visit):
    visitor = visit("")
    visitor.sees("in bot playtests")
    expect(visitor.page.locator("button.frame")).to_have_count(8)
    shipped = ROOT / "generated" / "explorers" / "print.pdf"
    assert visitor.download("Download the printout").read_bytes() == shipped.read_bytes()


def test_generate_keep_some_tiles_and_download_a_pdf(visit):
    visitor = visit("")
    visitor.press("Children").type("Name", "Tiny Isles").press("Quick").press("Generate")
    visitor.sees("Tiny Isles is ready")
    assert "Tiny Isles" in words_in(visitor.download("Download the printout"))
    assert visitor.saved() == SAMPLE
    [visitor.folder] = visitor.folder.parent.glob("tiny-isles-*/")
    before = designer.load(visitor.folder / "pack.json")
    assert before.tiles[0].size == 6

    for index in (0, 2, 3, 4, 5, 7):
        visitor.page.locator("button.frame").nth(index).click()
    visitor.settle().press("Quick").press("Roll the other 2 again")
    visitor.sees(re.compile("has 2 new tiles|waits for your choice"))
    if visitor.settle().button("Use this change").count():  # A quick roll may miss a target.
        visitor.press("Use this change")
    same = [old == new for old, new in zip(before.tiles, visitor.saved().tiles, strict=True)]
    assert same == [True, False, True, True, True, True, False, True]
    visitor.sees("bot playtests")
    assert visitor.undo().saved() == before
    visitor.sees("bot playtests")


def test_cancelling_and_an_impossible_wish_leave_nothing(visit):
    visitor = visit("")
    projects = set(visitor.folder.parent.iterdir())
    visitor.press("Thorough").press("Generate")
    visitor.page.reload()
    visitor.press("Cancel").sees("Cancelled. Your work is as it was.")
    brief = designer.Brief(tile_size=6, objects={"gem": 30})
    designer.save(brief, visitor.folder / "brief.json", force=True)
    visitor.open("").press("Generate").sees("No tile fits this brief")
    assert set(visitor.folder.parent.iterdir()) == projects


def test_a_stroke_shows_at_once_and_survives_a_refresh(visit):
    visitor, sent = visit("paint"), []
    visitor.page.on("websocket", lambda socket: socket.on("framesent", lambda f: sent.append(f)))
    visitor.open("paint").tool("Water")
    before = len(sent)
    visitor.drag(visitor.cell(0, 0), visitor.cell(0, 7), lift=False)
    assert visitor.page.locator(".glass .wet").count() >= 8
    assert len(sent) == before > 0
    visitor.page.mouse.up()
    visitor.settle().tool("Fish")
    visitor.drag(visitor.cell(7, 3))
    art = visitor.page.locator(".easel .art").inner_html()

    visitor.page.reload()
    visitor.sees("The fish at D8 is not on water")
    expect(visitor.page.locator('.flaw[data-at="7,3"]')).to_have_count(1)
    assert visitor.page.locator(".easel .art").inner_html() == art
    tile = visitor.saved().tiles[0]
    assert (tile.terrain[0], tile.objects[7][3]) == ("W" * 8, "F")
    visitor.sees("Undo: Put one fish on tile 1")
    visitor.undo().undo()
    assert visitor.saved() == SAMPLE
    visitor.press("Redo")
    assert visitor.saved().tiles[0].terrain[0] == "W" * 8


def test_quick_strokes_of_a_finger_all_arrive(visit):
    visitor = visit("paint", has_touch=True)
    visitor.tool("Mountain")
    touch = visitor.page.context.new_cdp_session(visitor.page)
    for points in [[visitor.cell(row, 0), visitor.cell(row, 7)] for row in range(8)]:
        for kind, at in (("touchStart", points[:1]), ("touchMove", points[1:]), ("touchEnd", [])):
            fingers = [{"x": x, "y": y} for x, y in at]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert visitor.settle().saved().tiles[0].terrain == ("M" * 8,) * 8


def test_the_solver_fills_in_around_locked_spaces(visit):
    visitor = visit("paint")
    visitor.tool("Lock")
    visitor.drag(visitor.cell(0, 0), visitor.cell(0, 7))
    visitor.press("Rotate").press("Fill in the rest").sees("The solver changed")
    old, new = turned(SAMPLE.tiles[0].terrain, 1), visitor.saved().tiles[0].terrain
    assert [row[7] for row in new] == [row[7] for row in old] and new != old
    visitor.sees("No problems so far")


def test_a_map_is_painted_turned_swapped_and_playtested(visit):
    visitor = visit("paint").press("My map").press("At random")
    before = visitor.saved("map.json")
    visitor.tool("Rotate")
    visitor.drag(visitor.cell(1, 1))
    visitor.tool("Swap")
    visitor.drag(visitor.cell(1, 1), visitor.cell(12, 12))
    visitor.tool("Desert")
    visitor.drag(visitor.cell(7, 0), visitor.cell(7, 15))
    after = visitor.saved("map.json")
    corner = turned(tuple(row[:8] for row in before.terrain[:8]), 1)
    assert tuple(row[8:] for row in after.terrain[8:]) == corner
    assert after.terrain[7] == "D" * 16 and visitor.saved() == SAMPLE
    visitor.page.get_by_text("Quick playtest").click()
    expect(visitor.page.locator(".easel .over text")).to_have_count(256)


def test_a_changed_rule_changes_the_comparison(visit):
    visitor = visit("tweak")
    visitor.sees("Nothing is changed yet")
    visitor.type("Villages: points", "6 10 14 20").sees("Higher scores. Mean score")
    assert visitor.saved().rules.villages.points == (6, 10, 14, 20)
    visitor.type("Villages: points", "1 2 three 4").sees('"three" does not fit here')
    expect(visitor.page.get_by_label("Villages: points", exact=True)).to_have_value("1 2 three 4")
    visitor.sees("3, 5, 7, 10 becomes 6, 10, 14, 20")
    visitor.press("Put back")
    visitor.sees("Nothing is changed yet")


@pytest.mark.parametrize(
    ("game", "rules"), [("explorers", designer.Rules), ("rivals", RivalsRules)]
)
def test_every_rule_has_a_control(visit, game, rules):
    page = visit("tweak", game).page
    for setting in forms.every_setting(rules):
        tables = {
            "deck": page.get_by_role("radio", name="Cards"),
            "head_starts": page.get_by_label("3 players"),
        }
        control = tables.get(setting.path, page.get_by_label(wording.words(setting.path)))
        expect(control.first).to_be_attached()


@pytest.mark.marathon
def test_a_change_that_bots_tried_is_taken_up_with_one_click(visit):
    visitor = visit("tweak", "rivals").type("Target", "300")
    until(lambda: visitor.saved().rules.target == 300)
    visitor.open("").press("Playtest it").sees("Bots tried that in")
    visitor.press("Make the changes that bots tried, and playtest again")
    until(lambda: visitor.saved().rules.target > 600)
    visitor.sees(re.compile(r"About (2[5-9]|3\d) minutes"))


def test_the_tuner_finds_the_numbers(visit):
    visitor = visit("tweak", "rivals").press("Find the numbers for me").press("Quick")
    visitor.type("Wanted", 20).type("Give or take", 2.5).press("Add a rule").type("To", 1200)
    visitor.page.get_by_role("button", name="delete").nth(1).click()
    visitor.settle().press("Find the numbers").sees("Target: 800 becomes")
    visitor.sees("20.0 ± 2.5")
    visitor.sees("A shorter game")
    assert visitor.saved().rules.target < 800


def test_a_solo_game_scores_the_same_in_the_referee(visit):
    visitor = visit("tweak").type("Rounds", 2).type("Discarded", 5).turn_to("Play")
    lit, over = visitor.page.locator(".lit"), visitor.page.get_by_text("The game is over")
    visitor.drag(visitor.cell(0, 0))
    visitor.sees("not adjacent")
    visitor.press("Hint").press("Play that").sees("Round 1 of 2, turn 1 of 3")
    visitor.press("Take back").sees("The opening")
    visitor.open("play")
    while not over.count():
        if lit.count():
            lit.last.click()
        else:
            visitor.button("End my turn").click()
        visitor.settle()
    shown = visitor.page.locator(".st-key-score td").all_inner_texts()
    done = run("replay", visitor.download("Download the replay"), "--json")
    [score] = json.loads(done.stdout)["scores"]
    assert shown[1:7] == [str(points) for points in score.values()] and score["total"] > 0
    assert "differs" not in done.stderr


@pytest.mark.parametrize(
    ("game", "second"), [("explorers", "Round 1, turn 1"), ("rivals", "Player 1 rolls")]
)
def test_a_recorded_game_is_stepped_through(visit, game, second):
    visitor = visit("play", game).press("Watch a game")
    visitor.press("Next").sees(second)
    visitor.press("Have bots play a new game")
    expect(visitor.page.get_by_role("combobox", name="Recorded game")).to_have_value("Game 2")


def test_an_uploads_warning_names_the_file_as_its_owner_does(visit):
    visitor = visit("files")
    visitor.upload(SAVED / "by-libreoffice-key.ods")
    warning = visitor.page.locator(".st-key-notes .warning")
    expect(warning).to_have_text(re.compile(r"^\W*by-libreoffice-key\.ods, .* Conditional"))


def test_a_broken_upload_gets_the_command_lines_message(visit, tmp_path):
    visitor = visit("files")
    grid = designer.convert(EXAMPLES / "tile.json", tmp_path / "isles.csv")[0]
    grid.write_text(re.sub(r"^\W*\w+", "watr", grid.read_text("utf-8"), count=1), "utf-8")
    visitor.upload(grid)
    said = run("check", "isles.csv", cwd=tmp_path).stdout.strip()
    assert "watr" in said
    expect(visitor.page.get_by_role("alert")).to_have_text(said)
    assert visitor.saved() == SAMPLE


def test_files_go_in_and_come_out_in_other_formats(visit, tmp_path):
    visitor = visit("files")
    visitor.upload(*designer.convert(EXAMPLES / "map.json", tmp_path / "mine.tmx"))
    visitor.sees("mine.tmx is now your map")
    visitor.choose("What", "My map")
    named = designer.load(EXAMPLES / "map.json").model_copy(update={"name": SAMPLE.name})
    assert designer.load(visitor.download("Download")) == named
    visitor.choose("Format", "Tiled map (.tmj)")
    names = zipfile.ZipFile(visitor.download("Download")).namelist()
    assert {name.rpartition(".")[2] for name in names} == {"tmj", "png"}
    assert visitor.download("Download the picture").read_bytes().startswith(b"\x89PNG")


def test_a_stored_file_of_every_kind_is_taken(visit):
    stored = sorted((ROOT / "tests" / "released" / "version-1").iterdir())
    for game in ("explorers", "rivals"):
        visitor = visit("files", game)
        own = [file for file in stored if file.name.startswith((game, "comparison", "tuning"))]
        visitor.upload(*own)
        expect(visitor.page.locator(".st-key-notes .note")).to_have_count(len(own))
        assert visitor.settle().page.locator(".st-key-notes .fail").all_inner_texts() == []


def test_a_rivals_board_is_edited_and_printed(visit):
    visitor = visit("paint", "rivals")
    before = visitor.saved().board
    white, other = (before.spaces[number].id for number in before.of_kind("white")[:2])
    visitor.tool("Take a species with this symbol")
    visitor.choose("Symbol for species spaces", "C3").drag(visitor.space(white))
    assert {own.id: own.species for own in visitor.saved().board.spaces}[white] == "C3"
    visitor.tool("Draw an artifact")
    visitor.drag(visitor.space(white))
    visitor.tool("Add a space")
    visitor.drag(visitor.point(12, 12))
    added = visitor.saved().board.spaces[-1]
    visitor.tool("Move")
    visitor.drag(visitor.space(added.id), visitor.point(60, 14))
    visitor.tool("Add a trail")
    visitor.drag(visitor.space(added.id), visitor.space(white))
    visitor.sees("Two trails cross")
    visitor.tool("Remove")
    visitor.drag(visitor.space(other))
    spaces = {space.id: space for space in visitor.saved().board.spaces}
    assert spaces[white].kind == "diamond" and other not in spaces
    assert spaces[added.id].at[0] > added.at[0]
    assert (added.id, white) in visitor.saved().board.trails

    visitor.turn_to("Print").press("Letter")
    expect(visitor.page.locator(".st-key-sheets-all img").first).to_be_visible()
    expected = visitor.folder.parent / "expected.pdf"
    designer.print_pdf(visitor.saved(), expected, printer=designer.Printer(paper="letter"))
    assert visitor.download("Download the PDF").read_bytes() == expected.read_bytes()


def test_choices_show_on_every_page_that_has_them(visit):
    visitor = visit("tweak", "rivals").press("3").turn_to("Play").press("Watch a game")
    for choice in ("Rivals", "3"):
        expect(visitor.button(choice)).to_be_checked()


@pytest.mark.marathon
def test_two_visitors_playtest_at_the_same_time(visit):
    slow, quick = visit(""), visit("")
    for visitor, effort in ((slow, "Thorough"), (quick, "Quick")):
        visitor.open("tweak").type("Rounds", 3).open("").press(effort)
    slow.press("Playtest it").sees("Playtesting. Playing")
    quick.press("Playtest it").sees("bot playtests")
    slow.press("Cancel").sees("Cancelled")


def test_names_stay_text(visit, tmp_path):
    name = "<img src=x> **b** [a](/b) :red[c] ../../d"
    pack = example("pack.json") | {"name": name}
    for thing in (pack["tiles"][0], pack["achievements"][0]):
        thing["name"] = name
    visitor = visit("files")
    visitor.upload(written(tmp_path, pack))
    visitor.sees("is a new project")
    for page in ("Paint", "Tweak", "Print", "History", "Projects", "Generate"):
        visitor.turn_to(page)
        assert visitor.page.locator('img[src="x"], a[href="/b"], strong:text-is("b")').count() == 0
    expect(visitor.page.locator(".title")).to_have_text(name)
    visitor.sees(f"1. {name}")
    assert (visitor.folder.parent / "img-src-x-b-a-b-red-c-d-uploaded" / "pack.json").exists()


def test_a_file_that_was_broken_by_hand_is_named_and_kept(visit):
    visitor = visit("paint")
    (visitor.folder / "pack.json").write_text('{"kind": ')
    visitor.open("paint").sees("pack.json, line 1")
    visitor.press("Set that file aside").sees("No problems so far")
    assert (visitor.folder / "set-aside" / "pack-1.json").read_text() == '{"kind": '
