"""Head starts, printed maps, and the deals that confirm them."""

import numpy as np
import pytest

import designer
from designer import Kit, Rules
from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures import surveys
from designer.explorers.measures.head_starts import evenest
from designer.explorers.measures.printed_maps import chosen_maps
from designer.explorers.model.brief import Brief
from designer.jobs.making import confirmed
from designer.playtesting.head_starts import row_in_words
from designer.playtesting.statistics import Tally
from designer.playtesting.workers import Workers
from designer.rivals.bots.simulator import Simulator as RivalsSimulator
from tests.printing.paper import pages_of, texts
from tests.support import problems

SMALL = {"tiles": 5, "tile_size": 6, "achievements": 3}


def heard(monkeypatch, simulator):
    """Every line-up that goes on to play."""
    lineups, play = [], simulator.play

    def noting(self, *arguments, **named):
        lineups.append(self)
        return play(self, *arguments, **named)

    monkeypatch.setattr(simulator, "play", noting)
    return lineups


def test_known_handicaps_are_given_back():
    luck = np.random.default_rng(1).normal(100, 6, (40_000, 4))
    assert evenest(luck - [0, 3, 0.5, 7]).tolist() == [0, 3, 0.5, 7]
    assert evenest(np.zeros((50, 3))).tolist() == [0, 0, 0]


def test_a_made_pack_is_judged_with_its_head_starts_and_without(made):
    assert [len(row) for row in made.pack.rules.head_starts] == [2, 3, 4]
    seats, written = map(made.report.finding, ("seat_fairness", "seats_as_written"))
    plain = designer.playtest(
        made.pack,
        players=2,
        games=made.report.games,
        seed=made.report.seed,
        rules=Rules(head_starts=[]),
    )
    assert written.verdict is None
    assert written.rows[0].figure == plain.finding("seat_fairness").rows[0].figure
    assert seats.rows[0].figure.value < written.rows[0].figure.value


@pytest.mark.slow
def test_head_starts_that_a_brief_gives_are_kept():
    def rules(**own):
        brief = Brief(tiles=4, tile_size=6, achievements=0, rules=own)
        return designer.generate(brief, seed=1, effort="quick").rules

    assert rules(head_start=2).head_starts == ()
    assert rules(head_starts=[[7, 0, 0]]).head_starts[1:2] == ((7, 0, 0),)


@pytest.mark.parametrize(
    ("rows", "said"),
    [([[0, 0.3]], "0.5"), ([[0, 1], [1, 0]], "second row for 2 players"), ([[1]], "2")],
)
def test_bad_head_starts_are_named(tmp_path, rows, said):
    [problem] = problems(tmp_path, {"kind": "explorers/rules", "version": 1, "head_starts": rows})
    assert said in problem.rpartition("head_starts")[2]


@pytest.mark.parametrize(
    ("game", "simulator"), [("explorers", Simulator), ("rivals", RivalsSimulator)]
)
@pytest.mark.marathon
def test_confirming_deals_are_fresh(monkeypatch, game, simulator):
    lineups = heard(monkeypatch, simulator)
    pack = designer.generate(
        Brief(**SMALL) if game == "explorers" else None, game=game, seed=3, effort="quick"
    )
    making = list(lineups)
    lineups.clear()
    confirmed(pack, 3, "quick", Workers())
    assert len({own.seed for own in making}) > 3
    assert {own.seed for own in making}.isdisjoint(own.seed for own in lineups)
    if game == "explorers":
        assert {"walker", "grabber"} & {bot for own in making for bot in own.bots} == {"grabber"}
        assert ("walker",) in {own.bots for own in lineups if not own.map}


@pytest.mark.marathon
def test_tiles_are_selected_and_judged_with_the_cards_that_are_dealt(monkeypatch):
    lineups, brief = (
        heard(monkeypatch, Simulator),
        Brief(**SMALL, rules={"achievements": {"count": 2}}),
    )
    pack = designer.generate(brief, seed=1, effort="quick")
    judges = [own for own in lineups if own.bots == ("grabber",)]
    assert {own.rules.achievements.count for own in judges} == {2}
    assert {tuple(c.id for c in own.cards) for own in judges} == {
        tuple(c.id for c in pack.achievements)
    }
    one, every = (
        designer.playtest(pack, players=2, games=600, seed=1, measures=own)
        for own in ("table", "all")
    )
    assert one.finding("tile_spread").rows[0] == every.finding("tile_spread").rows[0]
    _, easiest, hardest = (own.mean_score for own in every.setups)
    assert hardest.low < every.mean_score.value < easiest.high  # Each had only 30 games.


def test_the_set_up_spread_allows_for_luck(pack):
    random = np.random.default_rng(1)

    def spread(true_means):
        means = [Tally.of({"score": random.normal(mean, 10, 30)}) for mean in true_means]
        survey = surveys.Survey(Simulator(pack.tiles, pack.rules), [], means)
        return surveys.spread_finding(survey).rows[0].figure

    even, uneven = spread(np.full(400, 100)), spread(random.normal(100, 2, 400))
    assert even.low == 0
    assert uneven.low < 2 * 2 * 1.645 < uneven.high < 8


@pytest.mark.usefixtures("usual_head_starts")
@pytest.mark.slow
def test_the_printed_map_is_typical_and_fair_with_its_own_head_starts(pack, tmp_path):
    [sheet] = chosen_maps(Simulator(pack.tiles, pack.rules, pack.achievements), 1, 2, Workers())
    rules = Rules(head_starts=sheet.head_starts)
    usual = designer.playtest(pack, players=2, games=2000, seed=8).mean_score.value
    for players in (4, 3, 2):
        report = designer.playtest(sheet.map, players=players, games=12_000, seed=8, rules=rules)
        assert report.finding("seat_fairness").worst.miss < 0
    assert report.mean_score.value == pytest.approx(usual, rel=0.015)
    designer.print_pdf(pack, path := tmp_path / "p.pdf")
    page = texts(path)[pages_of(path, "Sheets")[0]]
    assert sheet.map.code in page
    assert all(row_in_words(row) in page for row in sheet.head_starts)
    assert all(f"{rank.title} {rank.at_least}+" in page for rank in sheet.ranks)


@pytest.mark.marathon
def test_an_easy_map_asks_more_for_a_rank_than_a_hard_one(made, tmp_path):
    def legend(setup):
        path = tmp_path / f"{setup.label}.pdf"
        designer.print_pdf(made.pack, path, kit=Kit(contents="sheets", code=setup.map.code))
        return int(texts(path)[pages_of(path, "Sheets")[0]].split("Legend ")[1].split("+")[0])

    printed, easiest, hardest = made.report.setups
    assert legend(easiest) > legend(hardest)
    assert printed.map.code in " ".join(texts(made.folder / "print.pdf"))
    assert "An even start (optional)" in " ".join(texts(made.folder / "print.pdf"))
