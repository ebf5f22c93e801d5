"""Whole maps: drawn, filled and mended with the real solver, then judged in other games."""

from collections import Counter

import numpy as np
import pytest
from PIL import Image, ImageDraw

import designer
from designer import Brief, ContentError, Map, Rules
from designer.documents.pictures import picture_in
from designer.explorers.bots.simulator import Simulator
from designer.explorers.generate.budget import BUDGETS
from designer.explorers.generate.maps import building, drafts
from designer.explorers.generate.maps.silhouettes import SHAPES
from designer.explorers.measures import map_findings
from designer.explorers.measures.map_play import played
from designer.explorers.model import painting
from designer.explorers.model.grid import areas, beside, find, lettering, spaces_of, walks
from designer.jobs.files import opened
from designer.playtesting.workers import Workers
from tests.support import EXAMPLES, FAULTS, run, with_warnings, written

QUICK = {"seed": 1, "effort": "quick"}
NO_FITTING = Brief(rules=Rules(head_start=1), achievements=0)  # Which spares the slow part.


def faults(laid):
    return map_findings.faults(played(laid, 1500, 77, Workers()))


def mended(laid, locked=(), only=None):
    return building.mended(laid, Brief(), locked, only, 1, BUDGETS["quick"], Workers())


@pytest.fixture(scope="module")
def mia():
    return designer.draw(text="Mia", brief=Brief(achievements=3), **QUICK)


@pytest.mark.slow
def test_a_word_meets_every_target_in_games_that_are_counted_here(mia):
    table = Simulator((), mia.rules_in_play, seed=5).on(mia)
    games = [table.record(number) for number in range(200)]
    crossed = Counter(
        at
        for game in games
        for moves in (game.opening, *(turn.moves for turns in game.rounds for turn in turns))
        for move in moves
        for at in move.placed
    )
    share = {at: crossed[at] / 400 for at in spaces_of(mia.terrain) if at != mia.start}
    scores = [score.total for game in games for score in game.result.scores]
    assert np.mean(scores) == pytest.approx(141, rel=0.04)
    assert min(share[at] for at in find(mia.objects, "T")) >= 0.5
    assert sum(share.get(at, 1) < 0.05 for at in find(mia.objects, "VTKSHGACF")) <= 3
    assert sum(own > 0.9 for own in share.values()) <= 55
    for letter in "PWDM":
        assert sum(crossed[at] for at in find(mia.terrain, letter)) >= 0.15 * crossed.total()


def test_a_drawn_map_has_its_own_title_names_cards_and_head_starts(mia, tmp_path):
    assert (mia.name, len(mia.achievements)) == ("The Land of Mia", 3)
    assert {own.at for own in mia.labels} == set(find(mia.objects, "V"))
    assert [len(row) for row in mia.rules.head_starts] == [2, 3, 4]
    assert designer.check(designer.save(mia, tmp_path / "mia.xlsx")[0]) == []
    report = designer.playtest(mia, players=2, games=3000, seed=9)
    for id in ("reach", "map_score", "temple_visits", "lonely_objects", "beaten_track"):
        assert report.finding(id).verdict == "pass"
    assert report.finding("seat_fairness").worst.miss < 1
    land = tuple("".join("-" if own in "W-" else "L" for own in row) for row in mia.terrain)
    assert sum(land[r][c] == "L" for (r, c), *_ in areas(land)) == 3  # One for each letter.


@pytest.mark.slow
def test_the_command_gives_the_same_map_with_one_worker(tmp_path):
    designer.save(NO_FITTING, brief := tmp_path / "brief.json")
    flags = ["--brief", brief, "--seed", 1, "--effort", "quick", "--workers", 1]
    done = run("draw", "--shape", "🦕", "--out", tmp_path / "map.json", *flags)
    assert done.returncode == 0 and "Warning" not in done.stderr
    laid = designer.load(tmp_path / "map.json")
    assert laid == designer.draw(shape="🦕", brief=brief, workers=2, **QUICK)
    assert laid.name == "Sauropod Island"


@pytest.mark.slow
def test_a_map_keeps_its_briefs_rules_elements_and_difficulty():
    elements = designer.load(EXAMPLES / "volcano-pack.json").elements
    rules = Rules(rounds=3, head_start=1)
    brief = Brief(name="Etna", elements=elements, rules=rules, difficulty="hard", achievements=0)
    laid = designer.draw(shape="Twin isles", brief=brief, **QUICK)
    assert (laid.name, laid.rules.rounds, laid.difficulty) == ("Etna", 3, "hard")
    assert all(find(laid.terrain, own.letter) for own in elements.terrains)
    assert all(find(laid.objects, own.letter) for own in elements.objects)
    assert faults(laid) == []


@pytest.mark.parametrize(("file", "letter"), [("island.csv", "W"), ("letter-m.csv", "M")])
def test_what_is_drawn_stays_plain_to_see(file, letter):
    draft = opened(FAULTS / file, [Map], draft=True)
    filled, warned = with_warnings(designer.fill, FAULTS / file, brief=NO_FITTING, **QUICK)
    laid = filled.content
    assert (len(laid.tiles), laid.name, filled.changes, warned) == (4, draft.name, (), "")
    assert find(laid.terrain, letter) == find(draft.terrain, letter)
    assert faults(laid) == []


def test_any_land_gets_no_water_and_parts_are_joined(tmp_path):
    rows = [["land"] * 7 + ["-"] * 3 + ["?"] * 10] * 14
    rows[3] = ["* T", "Any land", *rows[3][2:]]
    file = written(tmp_path, "\n".join(map(",".join, rows)), "two.csv")
    draft = opened(file, [Map], draft=True)
    for suffix in (".xlsx", ".tmx", ".txt"):
        assert opened(designer.save(draft, file.with_suffix(suffix))[0], [Map], draft=True) == draft
    filled = with_warnings(designer.fill, file, brief=NO_FITTING, **QUICK)[0]
    laid, spaces = filled.content, set(spaces_of(filled.content.terrain))
    assert "W" not in "".join(row[:7] for row in laid.terrain) and laid.objects[3][0] == "T"
    assert walks([laid.start], spaces).keys() == spaces
    assert filled.changes and all("no space becomes water" in own for own in filled.changes)


def test_on_tiles_the_drawn_village_stays_the_start():
    draft = painting.painted(
        opened(FAULTS / "letter-m.csv", [Map], draft=True), "objects", "V", [(4, 7)]
    )
    laid = with_warnings(designer.fill, draft, brief=NO_FITTING, **QUICK)[0].content
    assert laid.start == (4, 7) and len(find(laid.objects, "V")) > 1


def test_a_tile_gets_no_water_on_any_land():
    tile = designer.Tile(id="t", terrain=["***?????"] * 4 + ["?" * 8] * 4, objects=["?" * 8] * 8)
    assert "W" not in "".join(row[:3] for row in designer.fill(tile, seed=1).content.terrain[:4])


def test_rivers_run_from_inland_to_the_coast():
    laid = designer.draw(shape="island", brief=NO_FITTING, **QUICK)
    letters = lettering(laid.terrain)
    waters = [area for area in areas(laid.terrain) if letters.get(area[0]) == "W"]
    on_coast = [sum(len(beside(at, letters)) < 4 for at in area) / len(area) for area in waters]
    assert sum(0 < share <= 0.3 for share in on_coast) >= 2


def test_a_sound_map_is_not_mended(mia):
    assert designer.fill(mia, brief=NO_FITTING, **QUICK).changes == ()


def test_temples_with_no_keys_are_named_and_mended_with_keys_alone(mia):
    keyless = painting.painted(mia, "objects", ".", locked := find(mia.objects, "K"))
    worst = faults(keyless)[0]
    assert "no key can be had" in worst.said and worst.spaces == find(mia.objects, "T")
    laid = mended(keyless, locked, only=worst.id)
    changed = painting.redrawn_spaces(keyless, laid)
    assert sorted(changed) == find(laid.objects, "K") and not changed.keys() & locked
    assert (laid.terrain, laid.start) == (mia.terrain, mia.start)


def test_a_far_temple_is_mended_by_moving_few_objects_and_no_locked_one(mia):
    visits = played(mia, 300, 1, Workers()).visits
    far = min(find(mia.objects, "."), key=visits.get)
    temple, *locked = find(mia.objects, "T")
    flawed = painting.with_spaces(mia, {}, {temple: ".", far: "T"})
    assert [far] in [own.spaces for own in faults(flawed)]
    laid = mended(flawed, locked)
    changed = painting.redrawn_spaces(flawed, laid)
    assert far in changed and len(changed) <= 8 and not changed.keys() & locked
    assert laid.terrain == mia.terrain and faults(laid) == []


def test_a_map_of_one_terrain_is_told_what_it_lacks(mia):
    plain = painting.painted(mia, "terrain", "P", spaces_of(mia.terrain))
    assert "The cards show water, and there is none" in " ".join(own.said for own in faults(plain))


def test_a_tile_that_lies_twice_is_redrawn_as_two(pack):
    laid = Map(tiles=pack.tiles[:1], layout=[[{"tile": "t1"}, {"tile": "t1", "turns": 1}]])
    changed = painting.with_spaces(laid, {(0, 9): "?"}, {})
    assert len(changed.tiles) == 2
    assert changed.terrain == (laid.terrain[0][:9] + "?" + laid.terrain[0][10:], *laid.terrain[1:])


@pytest.mark.parametrize("shape", [*SHAPES, "🦖", "❤️", "🐈"])
def test_every_shape_is_about_the_usual_size_and_fits_a_sheet(shape):
    draft = drafts.of_shape(shape, Brief(), 3)
    assert 230 <= len(spaces_of(draft.terrain)) <= 290
    assert len(draft.terrain) <= 21 and len(draft.terrain[0]) <= 27


def test_the_help_names_every_ready_shape():
    assert ",".join(SHAPES) in "".join(run("draw", "--help").stdout.split())


def picture(folder, draw, paper="#e8e4d8", name="shape.jpg"):
    draw(ImageDraw.Draw(image := Image.new("RGB", (600, 400), paper)))
    image.save(folder / name)
    return folder / name


@pytest.mark.parametrize("ink", [{"fill": "navy"}, {"outline": "black", "width": 5}])
def test_a_pictures_shape_is_found_filled_or_in_outline(tmp_path, ink):
    file = picture(tmp_path, lambda pen: pen.polygon([(100, 350), (500, 350), (100, 50)], **ink))
    terrain = drafts.of_picture(picture_in(file.read_bytes()), Brief()).terrain
    widths = [len(row.replace("-", "")) for row in terrain]
    assert widths[0] <= 3 and widths[-1] >= 23 and widths == sorted(widths)


def test_what_makes_no_map_is_refused_by_its_cause(tmp_path):
    Image.new("1", (9000, 7000)).save(tmp_path / "huge.png")
    thin = picture(tmp_path, lambda pen: pen.line([(20, 20), (580, 380)], "black", 6))
    for wish, said in (
        ({"text": " "}, "blank"),
        ({"text": "Wolfeschlegelstein"}, "too large"),
        ({"text": "-"}, "blank"),
        ({"text": "中"}, "cannot be drawn"),
        ({"shape": "iland"}, 'Did you mean "island"'),
        ({"picture": thin}, "too thin"),
        (
            {"picture": picture(tmp_path, repr, name="blank.png")},
            "blank.png: This picture is blank",
        ),
        ({"picture": tmp_path / "huge.png"}, "60 million pixels"),
        ({"picture": written(tmp_path, thin.read_bytes()[:900], "cut.jpg")}, "cut.jpg: .* damaged"),
        ({"shape": "ring", "text": "A"}, "just one"),
    ):
        with pytest.raises(ContentError, match=said):
            designer.draw(**wish)
