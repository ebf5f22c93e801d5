"""Minutes, and the tuner that starts from a wish."""

import pytest

import designer
from designer import Rules
from designer.playtesting.tuning.goals import Goal
from designer.playtesting.tuning.wishes import goals_in
from designer.rivals.model.brief import Brief as RivalsBrief
from tests.support import ROOT, problems, run, written

SAMPLE, RIVALS = (ROOT / "generated" / game / "pack.json" for game in ("explorers", "rivals"))


def minutes(content, **table):
    found = designer.playtest(content, games=200, seed=1, measures="table", **table)
    return found, found.finding("minutes").rows[0].figure.value


def goals(folder, wanted, game="explorers", **more):
    return written(folder, {"kind": f"{game}/goals", "version": 1, "goals": wanted, **more})


def test_the_estimate_follows_from_its_stated_assumptions(pack):
    report, estimate = minutes(pack, players=3)
    crosses = report.moves / report.games / 3
    assert estimate == pytest.approx((180 + 4 * 45 + 28 * 15 + crosses * 8 * 1.3) / 60, abs=0.01)
    [long] = (answer for answer in report.answers if answer.theme == "long")
    assert "estimate" in long.reasons[1] and "8 for a cross" in long.reasons[1]
    assert minutes(pack, players=3, pace=1.5)[1] == pytest.approx(1.5 * estimate, abs=0.01)
    report, estimate = minutes(RIVALS)
    assert estimate == pytest.approx(4 + report.moves / report.games / 3, abs=0.01)


@pytest.mark.parametrize("content", [SAMPLE, RIVALS], ids=["explorers", "rivals"])
def test_the_short_variant_is_about_a_third_shorter_at_any_pace(content):
    before, after = designer.compare(content, ["short"], games=200, seed=1, pace=2).variants
    share = after.change("minutes").figure.value / before.change("minutes").figure.value
    assert (0.6 < share < 0.76, after.title) == (True, "Short game")


@pytest.mark.slow
def test_a_brief_gets_the_minutes_that_it_asks_for():
    brief = designer.Brief(minutes=15, achievements=0, tiles=4)
    pack = designer.generate(brief, seed=1, effort="quick")
    report, estimate = minutes(pack)
    assert (estimate, report.finding("minutes").verdict) == (pytest.approx(15, rel=0.1), "pass")
    assert report.finding("part_shares").verdict != "fail"
    assert minutes(pack, rules="basic")[0].finding("minutes").verdict == "fail"
    box = designer.generate(RivalsBrief(minutes=24, size="small"), seed=1, effort="quick")
    assert minutes(box)[1] == pytest.approx(24, rel=0.15)


def test_minutes_that_no_rivals_box_has_are_refused(tmp_path):
    [said] = problems(tmp_path, {"kind": "rivals/brief", "version": 1, "minutes": 10})
    assert "minutes: At this pace, 4 players take 18 to 84 minutes" in said


def test_wishes_are_read_in_plain_words():
    assert goals_in("Shorter, and just as tense.") == {
        "minutes": Goal(times=0.75),
        "comebacks": Goal(),
    }
    assert goals_in("a 20-minute game with more comebacks")["minutes"] == Goal(value=20)
    for wish, said in (("funnier", "not a wish"), ("shorter, longer", "two things"), ("", "not a")):
        with pytest.raises(designer.ContentError, match=said):
            goals_in(wish)


@pytest.mark.slow
def test_a_wish_gets_different_answers_that_change_only_what_helps(tmp_path):
    (tmp_path / "mine-2.json").write_text("my own")
    flags = ("--games", 300, "--seed", 1, "--out", "mine.json", "--name", "Lunch")
    done = run("tune", SAMPLE, "20 minutes", *flags, cwd=tmp_path)
    assert "Every goal is met. There are" in done.stdout, done.stderr
    assert (tmp_path / "mine-2.json").read_text() == "my own"
    answers = [designer.load(file) for file in tmp_path.glob("*.json") if "2" not in file.stem]
    assert len({rules.fingerprint for rules in answers}) == len(answers) >= 2
    for rules in answers:
        assert (minutes(SAMPLE, rules=rules)[1], rules.name) == (
            pytest.approx(20, abs=1.6),
            "Lunch",
        )
        assert (rules.villages, rules.provisions) == (Rules().villages, Rules().provisions)


@pytest.mark.slow
def test_a_rivals_wish_finds_its_target():
    tuning = designer.tune(RIVALS, "half as long", games=1000, seed=1)
    [goal] = tuning.goals
    assert (tuning.verdict, goal.wanted) == ("pass", pytest.approx(goal.before.value / 2, abs=0.01))
    assert tuning.changes["target"][1] < 600


def test_a_goal_is_judged_on_its_own_scale(pack, tmp_path):
    file = goals(tmp_path, {"lead_changes": 1.3}, settings={"crosses.opening": [3, 4]})
    tuning = designer.tune(pack, file, games=600, trials=2, seed=1)
    [goal] = tuning.goals
    assert (abs(goal.after.value - 1.3) < 1, goal.within, tuning.verdict) == (True, 0.05, "fail")
    assert tuning.changes == {}


@pytest.mark.marathon
def test_two_thirds_of_the_minutes_with_the_same_comebacks_makes_a_whole_variant(tmp_path):
    wish = goals(tmp_path, {"minutes": {"times": 2 / 3}, "comebacks": "unchanged"})
    rules = tmp_path / "rules.json"
    assert designer.tune(SAMPLE, wish, seed=2, out=rules).verdict == "pass"
    before, after = designer.compare(SAMPLE, [rules], games=60_000, seed=99).variants
    share = after.change("minutes").figure.value / before.change("minutes").figure.value
    assert share == pytest.approx(2 / 3, rel=0.08)
    assert abs(after.change("comebacks").difference.value) <= 2
    report = designer.playtest(designer.adapt(SAMPLE, rules, seed=2), effort="normal", seed=99)
    assert {own.verdict for own in report.findings if own.id.startswith("card_")} == {"pass"}
