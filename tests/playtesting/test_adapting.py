"""A variant as a thing of its own: named, fitted, and printed on a slip."""

import pytest

import designer
from designer import Kit, Printer, Rules
from designer.explorers.measures.cards import card_findings
from designer.explorers.model.achievements import Race
from designer.explorers.model.targets import Targets
from designer.jobs.preparing import prepared
from designer.playtesting.sampling import Sampler
from designer.playtesting.workers import Workers
from designer.rivals.model.rules import Rules as RivalsRules
from tests.printing import paper
from tests.support import EXAMPLES, ROOT, run, with_warnings

SAMPLE, RIVALS = (ROOT / "generated" / game / "pack.json" for game in ("explorers", "rivals"))
TWO_ROUNDS = Rules(name="Lunch <b>", notes="Tea first.\nThen & now.", rounds=2)
SLIP, CARDS = Kit(contents="changes"), Kit(contents="expansion", players=1)


@pytest.fixture(scope="module")
def lunch():
    return with_warnings(designer.adapt, SAMPLE, TWO_ROUNDS, seed=1, effort="quick")[0]


def printed(folder, content, kit, **more):
    out = folder / f"{len(list(folder.iterdir()))}.pdf"
    warnings = with_warnings(designer.print_pdf, content, out, kit=kit, **more)[1]
    return paper.texts(out), warnings


@pytest.mark.slow
def test_an_adapted_pack_has_its_own_name_cards_and_head_starts(lunch):
    sample = designer.load(SAMPLE)
    assert (lunch.name, lunch.rules.rounds) == (f"{sample.name}: Lunch <b>", 2)
    assert lunch.tiles == sample.tiles and len(lunch.achievements) == 12
    assert list(map(len, lunch.rules.head_starts)) == [2, 3, 4]
    assert lunch.rules.head_starts != sample.rules.head_starts

    def spread(pack, **rules):
        table = prepared(pack, 2, **rules).setup.simulator
        found = card_findings(table, table.cards, 300, Targets(), Sampler(Workers()))
        return next(own for own in found if own.id == "card_spread").rows[0].figure.value

    assert spread(lunch) < 3.5 and spread(sample, rules=TWO_ROUNDS) > 8


def test_cards_print_under_other_rules_with_a_warning_until_they_are_fitted(lunch, tmp_path):
    pages, warning = printed(tmp_path, SAMPLE, CARDS, rules=TWO_ROUNDS)
    assert "priced for other rules" in warning and "designer adapt" in warning
    assert all(words in pages[1] for words in (": Lunch <b>", "Tea first.", "Then & now."))
    edited = designer.load(SAMPLE).with_rules(TWO_ROUNDS)
    assert "priced for other rules" in printed(tmp_path, edited, CARDS)[1]
    assert printed(tmp_path, lunch, CARDS)[1] == ""
    assert printed(tmp_path, SAMPLE, CARDS, rules=Rules(name="Just a name", table_pace=2))[1] == ""


def test_price_takes_rules(pack, tmp_path):
    designer.save(
        pack.model_copy(update={"achievements": pack.achievements[:1]}), tmp_path / "a.json"
    )
    flags = ("--rules", "short", "--effort", "quick", "--out", "b.json")
    assert run("price", "a.json", *flags, cwd=tmp_path).returncode == 0
    priced = designer.load(tmp_path / "b.json")
    assert (priced.rules.rounds, priced.cards_made_for) == (3, priced.rules.fingerprint)


def test_a_map_is_adapted_too():
    laid = with_warnings(designer.adapt, EXAMPLES / "map.json", "short", seed=1, effort="quick")[0]
    assert (laid.rules.rounds, len(laid.rules.head_starts), laid.rules.name) == (3, 3, "Short game")


def test_a_slip_is_one_page_with_just_what_differs(lunch, tmp_path):
    [page], _ = printed(tmp_path, lunch, SLIP)
    assert all(own in page for own in ("Lunch <b>", "Tea first.", "2 rounds, not 4", "even start"))
    assert "Temples" not in page and "Tracks that change" not in page
    assert "fitted afresh" in page
    rules = Rules(discarded=2, gems="B", temples={"bonus_crosses": [2, 1, 0, 0]})
    [page], _ = printed(tmp_path, EXAMPLES / "pack.json", SLIP, rules=rules)
    assert page.count("12 (2)") == 4 * 4 and "Provisions" not in page
    assert "gems by the expert side" in page and "every turn has an active player" in page
    [page], _ = printed(tmp_path, EXAMPLES / "pack.json", SLIP, rules=Rules(rounds=5))
    assert "Round 5" in page and "fitted afresh" not in page


def test_a_personal_race_prints_with_one_reward(tmp_path):
    assert any(isinstance(card.scoring, Race) for card in designer.load(SAMPLE).achievements)
    rules = Rules(achievements={"count": 1, "deal": "personal"})
    text = " ".join(printed(tmp_path, SAMPLE, CARDS, rules=rules)[0])
    assert not any(words in text for words in ("Race to", "2nd", "race places", "Races are"))


def test_achievements_on_backs_are_flipped(tmp_path):
    kit = Kit(contents="expansion", players=1, achievements="backs")
    leaflet = " ".join(printed(tmp_path, SAMPLE, kit, printer=Printer(backs="fold"))[0][1:3])
    assert "flip over the tiles that it does not use" in leaflet
    assert "flip over" not in " ".join(printed(tmp_path, SAMPLE, CARDS)[0])


def test_a_short_rivals_variant_keeps_its_cards_and_needs_only_a_slip(tmp_path):
    rules, box = RivalsRules(name="Dash", target=500), designer.load(RIVALS)
    assert "target of $500, bots take about" in printed(tmp_path, box, SLIP, rules=rules)[1]
    dash, said = with_warnings(designer.adapt, box, rules, seed=1, effort="quick")
    assert (dash.finds, said) == (box.finds, "") and dash.rules.head_starts != box.rules.head_starts
    [page], warning = printed(tmp_path, dash, SLIP)
    assert (": Dash" in page, "$500" in page, "Roll" in page, warning) == (True, True, False, "")
    richest = max(dash.characters, key=lambda own: own.purse)
    assert f"{richest.name}: Start with ${richest.purse} banked" in page


@pytest.mark.parametrize("target", [30, 1500, 20_000])
@pytest.mark.slow
def test_rivals_values_are_fitted_to_a_target_that_they_do_not_suit(target, tmp_path):
    rules = RivalsRules(target=target)
    fitted, said = with_warnings(designer.adapt, RIVALS, rules, seed=1, effort="quick")
    assert "other species and artifact cards" in said and fitted.value >= 6 * target
    assert printed(tmp_path, fitted, SLIP)[1] == ""
    shares = [own.purse / 800 for own in designer.load(RIVALS).characters]
    assert [own.purse / target for own in fitted.characters] == pytest.approx(shares, abs=0.02)


def test_price_gives_rivals_cards_the_length_of_their_box():
    priced = designer.price(RIVALS, rules=RivalsRules(target=400), seed=1, effort="quick")
    report = designer.playtest(priced, games=500, seed=2, players=4)
    assert report.finding("length").rows[0].figure.value == pytest.approx(25, abs=3)
