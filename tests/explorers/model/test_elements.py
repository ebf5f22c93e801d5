"""What `check` says of elements and whole maps, and how other files reach them."""

import csv
import json

import pytest
from jsonschema import Draft202012Validator

import designer
from designer.explorers.model.report import Goals
from tests.support import EXAMPLES, ROOT, example, problems, written

VOLCANO, HEART = EXAMPLES / "volcano-pack.json", EXAMPLES / "heart.json"
ICE = {"id": "ice", "name": "Ice", "letter": "I"}


@pytest.mark.parametrize(
    "name", ["elements.json", "volcano-pack.json", "heart.json", "replays/elements-legal-08.json"]
)
def test_an_example_passes_check_and_its_shipped_schema(name):
    value = example(name)
    assert designer.check(EXAMPLES / name) == []
    Draft202012Validator(
        json.loads((ROOT / "schemas" / f"{value['kind']}.schema.json").read_text("utf-8"))
    ).validate(value)


def test_content_with_no_elements_is_stored_as_before(pack, example_map):
    assert not {"elements", "worths"} & {*pack.to_json(), *pack.rules.spelled_out()}
    assert set(example_map.to_json()) <= {"kind", "version", "name", "tiles", "layout", "start"}


def cell(grid, row, column, letters):
    grid[row] = grid[row][:column] + letters + grid[row][column + len(letters) :]


def first(key):
    return lambda pack: pack["elements"][key][0]


terrain, thing, scoring = map(first, ("terrains", "objects", "scorings"))


def walled_corner(pack):
    cell(pack["tiles"][7]["terrain"], 6, 0, "L")
    cell(pack["tiles"][7]["terrain"], 7, 1, "L")


def with_ice(pack):
    pack["elements"]["terrains"].append(ICE)
    cell(pack["tiles"][0]["terrain"], 3, 0, "III")


def need(pack, **more):
    pack["elements"]["objects"].append({"id": "pick", "name": "Pick", "letter": "P"} | more)
    thing(pack)["needs"] = "pick"


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (
            lambda p: p["elements"]["terrains"].append(ICE | {"letter": "w"}),
            ('terrains[1].letter: The letter W stands for "water" already'),
        ),
        (
            lambda p: p["elements"]["terrains"].append(ICE | {"letter": "L"}),
            ('The letter L stands for "lava" already. These are free: E, I'),
        ),
        (
            lambda p: p["elements"]["terrains"].append(ICE | {"id": "Gem"}),
            'The id "Gem" is the box\'s already',
        ),
        (lambda p: scoring(p).update(id="boat"), 'The id "boat" is another element\'s already'),
        (need, "Every Cave needs one Pick, and there is none"),
        (lambda p: thing(p).update(needs="rope"), 'needs: "rope" is not allowed here'),
        (lambda p: thing(p).update(name="Gem"), "Two things are called Gem"),
        (lambda p: thing(p).update(needs="cave"), "It needs itself"),
        (lambda p: p.update(worths={"bote": 2}), 'worths.bote: "bote" is not an element'),
        (with_ice, "No exploration card offers Ice"),
        (walled_corner, "Nobody can reach 1 space of tile 8 on some set-ups: A8"),
        (lambda p: cell(p["tiles"][0]["objects"], 0, 2, "G"), "The gem in cell C1 lies on Lava"),
        (lambda p: cell(p["tiles"][0]["objects"], 3, 0, "Q"), "F (fish), O (cave), B (boat)"),
        (lambda p: cell(p["tiles"][0]["terrain"], 3, 0, "-"), '"-" in cell A4 is not a terrain'),
        (
            lambda p: p["rules"].update(deck=[[["lava"], ["water"]]] * 2),
            '"lava" is not allowed here',
        ),
        (lambda p: scoring(p)["measure"].update(terrain="lave"), 'Did you mean "lava"?'),
        (lambda p: terrain(p).update(colour="red"), 'Write it like "#d9502e"'),
        (
            lambda p: terrain(p).update(pasable=terrain(p).pop("passable")),
            'Did you mean "passable"?',
        ),
        (lambda p: terrain(p).update(cost=2), 'It is never crossed, so "cost" would mean nothing'),
        (lambda p: thing(p).update(icon="cave.png"), '"cave.png" is not there'),
        (lambda p: thing(p)["effects"].append({"kind": "link"}), 'a "link" effect already'),
        (lambda p: thing(p).update(effects=[{"kind": "lnk"}]), 'Did you mean "link"?'),
        (lambda p: thing(p).update(effects=[{"kind": "ride", "crosses": 0}]), "0 is too small"),
        (
            lambda p: scoring(p).update(
                scoring={"kind": "race", "at_least": 2, "points": [3]}, when="round"
            ),
            'Remove "when"',
        ),
        (
            lambda p: p["tiles"][0].update(elements={"terrains": [ICE]}),
            'Move them to its "elements"',
        ),
        (
            lambda p: p["elements"]["scorings"].extend(scoring(p) | {"id": n} for n in "abcd"),
            "at most 4",
        ),
    ],
)
def test_check_names_a_fault_of_a_pack_once(tmp_path, change, said):
    change(pack := example("volcano-pack.json"))
    found = problems(tmp_path, pack)
    assert said in found[0]
    assert len(found) == 1 or "deck" in found[1]
    assert "file.json, line" in found[0]


def island(laid):
    for grid, letter in ((laid["terrain"], "P"), (laid["objects"], ".")):
        cell(grid, 17, 0, letter * 2)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (island, "Nobody can reach 2 spaces from the start at N11: A18 and B18"),
        (
            lambda m: m.update(objects=[row.replace("K", ".") for row in m["objects"]]),
            ("Every temple needs one key, and there is none"),
        ),
        (lambda m: cell(m["objects"], 0, 0, "."), 'Cell A1 has "-" in only one grid'),
        (lambda m: m.update(start=[0, 4]), "E1 is not a village"),
        (lambda m: m["labels"][0].update(at=[3, 25]), "Z4 is off the map"),
        (lambda m: m["terrain"].append("-" * 20), "18 rows of objects and 19 of terrain"),
        (lambda m: m.update(terrain=["P" * 31] * 18, objects=["V" * 31] * 18), "5 to 30 each way"),
        (lambda m: m.pop("objects"), 'or else "terrain" and "objects"'),
    ],
)
def test_check_names_a_fault_of_a_whole_map(tmp_path, change, said):
    change(laid := example("heart.json"))
    [problem] = problems(tmp_path, laid)
    assert said in problem


def test_a_link_reaches_an_island_and_a_need_can_wall_off_its_own_supply(tmp_path):
    island(laid := example("heart.json") | {"elements": example("elements.json")})
    cell(laid["objects"], 17, 0, "OP")
    cell(laid["objects"], 0, 4, "O")
    assert problems(tmp_path, laid) == []
    cell(laid["terrain"], 17, 2, "P")
    cell(laid["objects"], 17, 0, "ONP")
    [problem] = problems(tmp_path, laid)
    assert "B18 and C18" in problem


def test_what_only_spoils_play_is_a_warning_outside_check(tmp_path):
    walled_corner(pack := example("volcano-pack.json"))
    with pytest.warns(designer.ContentWarning, match="Nobody can reach"):
        report = designer.playtest(written(tmp_path, pack), players=1, games=20, seed=1)
    assert report.finding("reach").verdict == "fail"
    assert (
        designer.playtest(VOLCANO, players=1, games=20, seed=1).finding("reach").verdict == "pass"
    )


def test_ids_are_read_in_any_letter_case(tmp_path):
    pack = example("volcano-pack.json")
    scoring(pack)["measure"]["terrain"], terrain(pack)["letter"] = " LAVA", "l"
    pack["Elements"] = pack.pop("elements")
    assert designer.load(written(tmp_path, pack)) == designer.load(VOLCANO)


def test_extras_are_a_column_exactly_where_there_are_elements(tmp_path):
    for content, has_extras in ((VOLCANO, True), (HEART, False)):
        designer.playtest(content, players=2, games=5, table=tmp_path / "t.csv", force=True)
        rows = list(csv.DictReader((tmp_path / "t.csv").read_text().splitlines()))
        parts = ["provisions", "gems", "temples", "villages", "achievement_points", "extras"]
        assert ("extras" in rows[0]) == has_extras
        assert all(int(row["total"]) == sum(int(row.get(p, 0)) for p in parts) for row in rows)


def test_a_card_that_a_whole_map_cannot_measure_is_not_dealt(tmp_path):
    rules = designer.Rules(achievements={"count": 3})
    with pytest.warns(designer.ContentWarning) as heard:
        designer.playtest(
            HEART,
            players=1,
            games=60,
            rules=rules,
            cards=EXAMPLES / "achievements.json",
            table=tmp_path / "t.csv",
        )
    assert [str(warning.message).split('"')[1] for warning in heard] == [
        "Coast to coast",
        "Ends of the earth",
        "Wanderer",
    ]
    table = (tmp_path / "t.csv").read_text()
    assert "long-road" in table
    assert not any(id in table for id in ("coast-to-coast", "ends-of-the-earth", "wanderer"))


def test_rules_and_cards_given_with_a_pack_may_name_its_elements(tmp_path):
    with_ice(pack := example("volcano-pack.json"))
    deck = [[["ice"], ["water"]], [["prairie"], ["desert"]], [["mountain"], ["ice"]]]
    rules = {"kind": "explorers/rules", "version": 1, "deck": deck, "achievements": {"count": 1}}
    cards = written(
        tmp_path, "name,measure,of,scoring,points\nSailor,objects,Boats,each,2\n", "c.csv"
    )
    with pytest.warns(designer.ContentWarning, match="No exploration card"):
        report = designer.playtest(
            written(tmp_path, pack),
            players=1,
            games=9,
            rules=written(tmp_path, rules, "r.json"),
            cards=cards,
        )
    assert report.first_game.rules.deck[0][0] == ("ice",)
    assert report.first_game.achievements[0].measure.objects == ("boat",)


def test_compare_reaches_an_elements_numbers(tmp_path):
    boat = example("elements.json")["objects"][2]
    boat["effects"][0]["crosses"] = 3
    faster = written(tmp_path, {"kind": "explorers/elements", "version": 1, "objects": [boat]})
    sweep = "elements.objects.boat.effects.pace.crosses", [1, 3]
    found = designer.compare(VOLCANO, [faster], sweep=sweep, games=200, seed=1)
    as_it_is, by_file, one, three = (variant.changes[0].figure.value for variant in found.variants)
    assert as_it_is == one < three == by_file


def test_tune_reaches_an_elements_numbers_and_its_result_can_be_played(tmp_path):
    path = "elements.scorings.daredevil.scoring.points"
    goals = Goals(goals={"share.extras": {"value": 35, "within": 5}}, settings={path: (1, 6)})
    found = designer.tune(VOLCANO, goals, games=400, trials=8, seed=1, out=tmp_path / "tuned.json")
    assert found.verdict == "pass"
    report = designer.playtest(VOLCANO, players=2, games=9, rules=tmp_path / "tuned.json")
    assert report.elements.scorings[0].scoring.points == found.changes[path][1] > 1


def test_a_new_terrain_that_stands_alone_brings_cards_and_no_more_turns():
    rules = designer.Brief(elements={"terrains": [ICE]}).rules_in_play
    assert sum(("ice",) in card for card in rules.deck) == 4
    assert rules.turns == designer.Rules().turns


def test_rules_given_as_a_model_keep_the_packs_other_rules_and_elements():
    own = designer.load(VOLCANO)
    own = own.model_copy(update={"rules": own.rules.changed({"rounds": 2})})
    *others, last = own.elements.objects
    boat = last.model_copy(update={"name": "Canoe"})
    changes = designer.Rules(head_start=3, elements={"objects": [boat]})
    report = designer.playtest(own, players=1, games=1, rules=changes)
    assert (report.first_game.rules.rounds, report.first_game.rules.head_start) == (2, 3)
    assert report.elements.objects == (*others, boat)
    assert report.elements.terrains == own.elements.terrains
