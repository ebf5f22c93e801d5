"""Each kind of advice, on content whose fault is known. Following it must mend that."""

import json
import re

import pytest

import designer
from designer import Rules
from designer.playtesting.findings import Topic, Trial, advised
from designer.playtesting.report import Figure, Target, row
from designer.rivals.model.rules import Rules as RivalsRules
from tests.support import FAULTS, ROOT, with_warnings


@pytest.fixture(scope="module")
def box():
    return designer.load(ROOT / "generated/rivals/pack.json")


def followed(content, rules, id, **table):
    """The failed finding, and the same on new deals after typing in what its advice says."""
    before = designer.playtest(content, rules=rules, seed=1, **table).finding(id)
    typed = json.loads("{" + re.search(r"in the rules \((.*?)\)\. Bots", before.advice[0])[1] + "}")
    assert (before.verdict, typed) == ("fail", before.mend)
    after = designer.playtest(content, rules=rules.changed(typed), seed=2, **table).finding(id)
    assert after.verdict != "fail"
    assert after.worst.miss < before.worst.miss / 2
    return before, after


def test_a_last_seat_that_wins_too_often_gets_no_head_start(pack):
    rules = Rules(crosses={"active": 1, "same_side": 4, "other_side": 4}, rounds=1, discarded=5)
    before, _ = followed(pack, rules, "seat_fairness", players=2, games=4000)
    assert before.rows[1].figure.value > 60
    [[first, last]] = before.mend["head_starts"]
    assert first > last == 0


def test_a_head_start_that_overshoots_is_replaced(pack):
    before, _ = followed(pack, Rules(head_start=6), "seat_fairness", players=3, games=4000)
    assert before.mend["head_start"] == 0


@pytest.mark.parametrize(
    ("rules", "part"),
    [
        (Rules(villages={"points": [0, 1, 1, 2]}), "villages"),
        (Rules(gems={"track": [5] * 16}), "gems"),
    ],
)
def test_a_part_that_pays_too_much_or_too_little_gets_new_points(pack, rules, part):
    before, after = followed(pack, rules, "part_shares", players=1, games=1000)
    assert part in before.mend
    assert after.verdict == "pass"


def test_rivals_seats_get_head_starts(box):
    before, _ = followed(box, RivalsRules(head_start=80), "seat_fairness", players=3, games=4000)
    assert before.advice[0].startswith("Player 3 of 3 wins")


def test_a_short_game_of_rivals_gets_a_higher_target(box):
    before, after = followed(box, RivalsRules(target=300), "length", players=4, games=1500)
    assert before.mend["target"] > 600
    assert after.verdict == "pass"


@pytest.mark.parametrize("tried", [Figure.of(60, 59, 61), Figure.of(75, 40, 99)])
def test_a_setting_that_did_not_help_is_not_advised(tried):
    target = Target(most=50)
    finding = Topic("x", "fair", "X", "%", "").finding(
        "", [row("x", Figure.of(70, 69, 71), target)]
    )
    trial = Trial({"rounds": 9}, [row("x", tried, target)], 100)
    found = advised(finding, "It is off.", trial, "Swap seats.")
    assert (found.advice, found.mend) == (("It is off. Swap seats.",), {})


@pytest.mark.marathon
def test_what_the_brief_left_out_is_named_and_not_judged(tmp_path):
    brief = FAULTS / "no-desert-no-keys.json"
    report = with_warnings(designer.make, brief, out=tmp_path, seed=1, effort="quick")[0].report
    assert "There is no key, so no temple can be opened." in report.notes
    assert "There is no desert, so only the other terrains are judged." in report.notes
    judged = [
        own.label.lower() for finding in report.findings for own in finding.rows if own.target
    ]
    assert [label for label in judged if re.search("desert|temples", label)] == []
    assert report.finding("terrain_use").verdict == report.finding("part_shares").verdict == "pass"


def test_a_map_is_not_judged_as_a_set_of_tiles(example_map):
    report = designer.playtest(example_map, games=400, seed=1)
    judged = {finding.id for finding in report.findings if finding.verdict}
    of_maps = {"reach", "map_score", "temple_visits", "lonely_objects", "beaten_track"}
    assert judged == {"seat_fairness", "terrain_use", "blocked_turns", "open_setups", *of_maps}
    assert report.finding("terrain_use").rows[0].target == Target(least=15)
    assert report.finding("seat_fairness").rows[0].target == Target(least=48, most=52)
    assert "head starts on this map's sheet" in report.notes[0]


def test_a_part_that_everyone_fills_has_stopped_being_a_choice(pack):
    def notes(rules):
        return designer.playtest(pack, players=2, games=200, seed=1, rules=rules).notes

    assert notes(Rules()) == ()
    [note] = [own for own in notes(Rules(gems={"track": [3]})) if own.startswith("Gems")]
    assert re.fullmatch(r"Gems have stopped .*: \d+% of players get the full 12 points .*", note)


def test_a_game_of_one_round_has_comebacks(pack):
    report = designer.playtest(pack, players=2, games=300, seed=1, rules=Rules(rounds=1))
    assert 10 < report.finding("drama").rows[1].figure.value < 50
    assert report.finding("lead_changes").rows[0].figure.value > 0.2


def test_two_rivals_are_not_held_to_the_card_use_of_four(box):
    report = designer.playtest(box, players=2, games=500, seed=1)
    assert min(own.figure.value for own in report.finding("card_use").rows) < 20
    assert report.advice == []
