import pytest

import designer
from designer import Rules
from designer.explorers.model.achievements import Each
from designer.explorers.model.card_list import Achievements
from designer.explorers.model.report import Goals
from designer.jobs.preparing import prepared
from designer.playtesting.summaries import scores_table
from designer.rivals.model.cards import Action
from tests.support import ROOT


def changes(variant):
    return {change.metric: change for change in variant.changes}


def test_a_variant_compared_with_itself_shows_no_difference(pack):
    same = designer.compare(pack, [Rules()], games=300, seed=1).variants[1]
    assert same.summary == "No real difference."
    assert {(c.difference.low, c.difference.high, c.real) for c in same.changes} == {(0, 0, False)}
    assert same.differences == same.highlights == ()


def test_a_comparison_spells_out_what_changed_and_leads_with_what_is_felt(pack, tmp_path):
    card = pack.achievements[0].model_copy(update={"scoring": Each(points=7)})
    rules = Rules(rounds=2, head_start=9, crosses={"scroll": 5})
    variant = pack.model_copy(
        update={"rules": rules, "achievements": (card, *pack.achievements[1:])}
    )
    page = tmp_path / "r.html"
    found = designer.compare(pack, {"<b>": variant}, games=600, seed=1, report=page).variants[1]
    said = {own.what: (own.before, own.after) for own in found.differences}
    assert said.pop(f'Card "{card.name}"')[1].startswith("Score 7 points for each")
    assert said == {"Rounds": ("4", "2"), "Crosses, scroll": ("4", "5"), "Head start": ("0", "9")}
    seats, length, *_ = found.highlights
    assert (seats.aspect, seats.judgement) == ("Fair seats", "worse")
    assert length.says.startswith("A shorter game. Estimated minutes: 15")
    assert found.summary.startswith("Worse for fair seats")
    html = page.read_text("utf-8")
    assert html.index("&lt;b&gt;") < html.index("A shorter game") < html.index("<details")


def test_a_part_that_takes_over_is_named_before_those_that_it_crowds_out(pack):
    rules = Rules(rounds=2, villages={"points": [6, 10, 14, 20]})
    found = designer.compare(pack, [rules], games=300, seed=1).variants[1]
    parts = [(own.metric, own.judgement) for own in found.highlights if "share." in own.metric]
    assert parts[0] == ("share.villages", "worse")
    assert {judgement for _, judgement in parts} == {"worse"}


def test_a_spreadsheet_of_cards_is_a_variant(pack, tmp_path):
    designer.save(Achievements(cards=pack.achievements[1:]), path := tmp_path / "mine.csv")
    rules = Rules(achievements={"count": 2})
    found = designer.compare(pack, [path], rules=rules, games=50, seed=1).variants[1]
    [gone] = found.differences
    assert (gone.what, gone.after) == (f'Card "{pack.achievements[0].name}"', "none")


def test_mending_a_miss_is_better(pack):
    found = designer.compare(pack, [Rules(head_start=1)], games=3000, seed=1).variants[1]
    assert found.summary.startswith("Better for fair seats, and worse for nothing")


def test_a_rivals_comparison_shows_a_character_who_lost_their_chance():
    pack = designer.load(ROOT / "generated/rivals/pack.json")
    victim = pack.characters[0]
    curse = Action(name="Curse", effect="lose_turn", hazard="curse", copies=12, amount=2)
    cursed = victim.model_copy(update={"weakness": "curse"})
    changed = {"characters": (cursed, *pack.characters[1:]), "actions": (*pack.actions, curse)}
    found = designer.compare(pack, [pack.model_copy(update=changed)], games=3000, seed=1).variants[
        1
    ]
    wins = found.change(f"character.{victim.name}")
    assert (wins.judgement, wins.difference.high < -2) == ("worse", True)
    assert any(own.says.startswith(f"Wins of {victim.name}") for own in found.highlights)
    assert [own.what for own in found.differences] == [
        'Card "Curse"',
        f'Character "{victim.name}", weakness',
    ]


def test_ten_games_without_a_blocked_turn_prove_nothing(pack):
    rules = Rules(rounds=1, crosses={"active": 1, "same_side": 1, "other_side": 1, "opening": 9})
    never = {"bots": "greedy", "games": 10, "seed": 1, "rules": rules}
    blocked = designer.compare(pack, [Rules(rounds=2)], **never).variants[0].change("blocked")
    assert (blocked.figure.value, blocked.figure.high > 25) == (0, True)
    goals = Goals(goals={"blocked": 0}, settings={"villages.points": (1, 15)})
    assert designer.tune(pack, goals, trials=2, **never).verdict == "too few games to tell"


def test_a_known_difference_is_found_exactly(pack):
    # The random bot ignores points, so the same deals give the same crosses.
    doubled = Rules(gems={"track": [2] * 16})
    before, after = map(
        changes, designer.compare(pack, [doubled], bots="random", games=500, seed=1).variants
    )
    gems = before["share.gems"].figure.value * before["mean_score"].figure.value / 100
    assert after["mean_score"].difference.value == pytest.approx(gems, abs=0.01)
    assert after["mean_score"].real
    assert not after["crosses"].real


def test_a_whole_pack_is_a_variant_too(pack):
    rules = Rules(rounds=3)
    shorter = pack.model_copy(update={"rules": rules})
    bare = [
        tile.model_copy(update={"objects": tuple(row.replace("G", ".") for row in tile.objects)})
        for tile in pack.tiles
    ]
    no_gems = pack.model_copy(update={"tiles": tuple(bare)})
    _, *found = designer.compare(pack, [rules, shorter, no_gems], games=100, seed=1).variants
    assert found[0].changes == found[1].changes
    assert changes(found[2])["share.gems"].figure.value == 0


def test_a_sweep_plays_each_value_and_plots_it(pack, tmp_path):
    found = designer.compare(
        pack, sweep=("crosses.active", [2, 3, 4]), games=200, seed=1, report=tmp_path / "r.html"
    )
    low, usual, high = (
        changes(variant)["mean_score"].difference.value for variant in found.variants[1:]
    )
    assert low < usual == 0 < high
    assert [variant.value for variant in found.variants] == [None, "2", "3", "4"]
    assert "<polyline" in (tmp_path / "r.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("sweep", "said"),
    [
        (("crosses.scrol", [1]), 'Did you mean "scroll"'),
        (("rounds", [99]), "rounds = 99.*Use 20 or less"),
    ],
)
def test_a_bad_sweep_is_named(pack, sweep, said):
    with pytest.raises(designer.ContentError, match=said):
        designer.compare(pack, sweep=sweep)


@pytest.mark.marathon
def test_tuning_makes_villages_a_fifth_of_the_points_at_the_same_mean(pack, tmp_path):
    out = tmp_path / "rules.json"
    tuning = designer.tune(
        pack, ROOT / "docs/examples/goals.json", games=4000, trials=60, seed=1, out=out
    )
    fresh = changes(designer.compare(pack, [out], games=3000, seed=99).variants[1])
    assert tuning.verdict == "pass"
    assert fresh["share.villages"].figure.value == pytest.approx(20, abs=1)
    assert fresh["mean_score"].difference.value == pytest.approx(0, abs=1)
    rules = designer.load(out)
    assert list(rules.villages.points) == sorted(set(rules.villages.points))
    assert list(rules.temples.points) == sorted(set(rules.temples.points), reverse=True)


def test_tuning_changes_nothing_when_the_goals_are_met(pack):
    goals = Goals(goals={"mean_score": "unchanged"}, settings={"villages.points": (1, 15)})
    assert designer.tune(pack, goals, games=400, trials=15, seed=1).changes == {}


def test_a_goal_out_of_reach_is_reported_as_missed(pack):
    goals = Goals(goals={"mean_score": 500}, settings={"crosses.opening": (2, 4)})
    tuning = designer.tune(pack, goals, games=1000, trials=8, seed=1)
    assert (tuning.verdict, tuning.changes) == ("fail", {"crosses.opening": (3, 4)})


def test_bad_goals_are_all_named(pack):
    goals = Goals(goals={"share.vilages": 20}, settings={"deck": (1, 2), "temple.points": (1, 2)})
    with pytest.raises(designer.ContentError) as caught:
        designer.tune(pack, goals)
    metric, deck, temple = map(str, caught.value.problems)
    assert 'Did you mean "share.villages"' in metric
    assert "Only a number or a list of numbers" in deck
    assert 'Did you mean "temples"' in temple


def test_a_score_table_adds_the_head_start_to_the_total(pack):
    scores = prepared(pack, 1, players=2).setup.record(0).result.scores
    header, _, last = scores_table(scores, (), head_starts=(0, 1.5))
    assert header[-3:-1] == ["Total", "With head start"]
    assert float(last[-2]) == int(last[-3]) + 1.5
