"""Faults in files that still open: `check` names them, and other jobs warn."""

import json
from copy import deepcopy

import pytest
from jsonschema import Draft202012Validator
from pydantic import ValidationError

import designer
from tests.printing.paper import leaflet
from tests.support import EXAMPLES, FAULTS, ROOT, example, problems, run, with_warnings, written

RIVALS = json.loads((ROOT / "generated" / "rivals" / "pack.json").read_text("utf-8"))


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("hidden-space.json", '("s1" and "s2") are printed on top of each other'),
        ("no-prison.json", "special.effect: The board has no prison to go to"),
        ("rivals-twin-brief.json", 'The name "Al" is repeated'),
    ],
)
def test_check_fails_it_and_it_still_opens(name, said, tmp_path):
    assert said in str(*designer.check(FAULTS / name))
    assert said in with_warnings(designer.load, FAULTS / name)[1]
    assert said in with_warnings(designer.convert, FAULTS / name, tmp_path / name)[1]


def test_a_far_off_space_is_named(tmp_path):
    pack = deepcopy(RIVALS)
    far = pack["board"]["spaces"][9]
    far["at"] = [far["at"][0] + 900, far["at"][1]]
    found = problems(tmp_path, pack)
    assert found and all(f'("{far["id"]}") lies' in problem for problem in found)


def test_twins_are_refused_in_a_brief_and_kept_apart_in_a_report(tmp_path):
    with pytest.raises(designer.ContentError, match='"Al" is repeated'):
        with_warnings(designer.generate, FAULTS / "rivals-twin-brief.json")
    pack = json.loads((FAULTS / "hidden-space.json").read_text())
    pack["characters"][-1]["name"] = pack["characters"][-2]["name"]
    report, _ = with_warnings(designer.playtest, written(tmp_path, pack), players=2, games=20)
    assert len(report.finding("character_fairness").rows) == 6


@pytest.mark.parametrize("blank", ["   ", "\u00a0", "\u200b"])
def test_a_name_of_only_spaces_is_named(tmp_path, blank):
    [problem] = problems(tmp_path, example("tile.json") | {"name": blank})
    assert "name: This is only spaces" in problem


def test_a_goal_that_no_map_allows_is_a_warning(tmp_path):
    [checked] = json.loads(run("check", FAULTS / "impossible-cards.csv", "--json").stdout)
    assert checked["ok"] and [each["spot"] for each in checked["warnings"]] == [
        "cell E2",
        "cell E3",
    ]
    pack = example("pack.json")
    assert with_warnings(designer.load, EXAMPLES / "pack.json")[1] == ""
    for measure, most in [
        ({"kind": "longest_line"}, 16),
        ({"kind": "sets", "objects": ["key"]}, 4),
    ]:
        for goal in (most, most + 1):
            scoring = {"kind": "tiers", "tiers": [[1, 1], [goal, 5]]}
            pack["achievements"][0] |= {"measure": measure, "scoring": scoring}
            _, said = with_warnings(designer.load, written(tmp_path, pack))
            assert (f"is at most {most}." in said) == (goal > most)


def test_cards_are_judged_by_the_pack_that_they_are_played_with(tmp_path):
    cards = written(
        tmp_path, "name,measure,of,scoring,goal,points\nA,objects,gem,race,99,5", "a.csv"
    )
    _, said = with_warnings(
        designer.playtest, EXAMPLES / "pack.json", cards=cards, players=1, games=2
    )
    assert 'The goal of 99 on "A" can never be reached' in said


def test_too_few_cards_say_how_many_can_play(tmp_path):
    _, said = with_warnings(designer.check, FAULTS / "too-few-cards.json")
    assert "Only 1 to 2 players can play" in said
    with_warnings(designer.print_pdf, FAULTS / "too-few-cards.json", tmp_path / "a.pdf")
    assert "1 to 2 explorers" in leaflet(tmp_path / "a.pdf")
    solo = designer.Rules(achievements={"count": 3, "deal": "personal"})
    asked = {"rules": solo, "games": 5, "measures": "table"}
    report, _ = with_warnings(designer.playtest, FAULTS / "too-few-cards.json", **asked)
    assert report.bots == ("greedy",)


def test_a_box_for_two_prints_and_playtests(tmp_path):
    actions = [{k: v for k, v in card.items() if k != "special"} for card in RIVALS["actions"]]
    file = written(tmp_path, RIVALS | {"characters": RIVALS["characters"][:2], "actions": actions})
    assert designer.playtest(file, games=20).bots == ("greedy", "greedy")
    designer.print_pdf(file, tmp_path / "a.pdf")
    assert "The aim. 2 players set out" in leaflet(tmp_path / "a.pdf")


def damaged(value):
    """With each key in turn missing, unknown or of another type. In a list, the first item."""
    if isinstance(value, dict):
        yield value | {"unknown": 1}
        for key, inner in value.items():
            yield {other: own for other, own in value.items() if other != key}
            yield from (value | {key: own} for own in (None, -1, "x", [], {}, *damaged(inner)))
    elif isinstance(value, list) and value:
        yield from ([own, *value[1:]] for own in damaged(value[0]))


@pytest.mark.parametrize(
    "name",
    [
        *(f"explorers-{kind}" for kind in ("achievements", "elements", "rules", "brief", "map")),
        *(f"rivals-{kind}" for kind in ("cards", "board", "brief", "rules", "goals")),
    ],
)
def test_what_a_shipped_schema_allows_its_model_takes(name):
    path = ROOT / "tests" / "released" / "version-1" / f"{name}.json"
    value, model = json.loads(path.read_text("utf-8")), type(designer.load(path))
    schema = json.loads((ROOT / "schemas" / f"{model.kind}.schema.json").read_text("utf-8"))
    validator, disagreements = Draft202012Validator(schema), []
    cases = list(damaged(value))
    allowed = list(filter(validator.is_valid, cases))
    for case in allowed:
        try:
            model.model_validate(case)
        except ValidationError as error:
            disagreements.append(error.errors()[0])
    assert disagreements == [] and len(allowed) < len(cases) and validator.is_valid(value)


def test_a_scoring_with_no_kind_is_named(tmp_path):
    cards = example("achievements.json")
    cards["cards"][0]["scoring"] = {"points": 3}
    [problem] = problems(tmp_path, cards)
    assert 'cards[0].scoring: The key "kind" is missing. Use "avoid"' in problem
