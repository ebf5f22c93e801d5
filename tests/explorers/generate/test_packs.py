import json
import shlex
from collections import Counter

import numpy as np
import pytest

import designer
from designer import Brief
from designer.documents.writing import json_bytes
from designer.explorers.bots.simulator import Simulator
from designer.explorers.generate.tiles import new_tile
from designer.explorers.measures import cards
from designer.explorers.measures.looks import differences
from designer.explorers.model.targets import Targets
from designer.playtesting.sampling import Sampler
from designer.playtesting.workers import Workers
from tests.explorers.generate.checker import faults
from tests.support import EXAMPLES, example, run


def spread(pack):
    return (
        designer.playtest(pack, players=2, games=8000, seed=11)
        .finding("tile_spread")
        .rows[0]
        .figure
    )


def test_make_writes_four_files_that_pass_the_check(made):
    assert {path.name for path in made.folder.iterdir()} == {
        "pack.json",
        "report.html",
        "report.json",
        "print.pdf",
    }
    assert (
        designer.check(made.folder / "pack.json")
        == designer.check(made.folder / "report.json")
        == []
    )
    assert designer.load(made.folder / "pack.json") == made.pack
    assert not designer.load(made.folder / "pack.json").brief.is_named  # The next gets its own.
    assert any("planner" in missing for missing in made.report.left_out)


def test_one_worker_gives_the_same_pack_as_two_byte_for_byte(made):
    again = designer.generate(seed=7, effort="quick", workers=1)
    assert json_bytes(again) == (made.folder / "pack.json").read_bytes()


def test_the_tiles_meet_the_brief_and_have_their_own_names_and_looks(made):
    tiles = made.pack.tiles
    assert [faults(tile, {}) for tile in tiles] == [[]] * 8
    assert len({tile.name for tile in tiles}) == 8
    assert made.report.finding("variety").verdict == "pass"


@pytest.mark.marathon
def test_chosen_tiles_are_more_even_than_unselected_ones():
    chosen = designer.generate(Brief(achievements=0), seed=3)
    raw = tuple(new_tile(Brief(), "mixed", n).model_copy(update={"id": f"t{n}"}) for n in range(8))
    assert spread(chosen).value < 1 < spread(chosen.model_copy(update={"tiles": raw})).low


def test_the_cards_are_varied_and_worth_having(made):
    deck = made.pack.achievements
    assert len({card.measure for card in deck}) == len({card.name for card in deck}) == 12
    assert len(Counter(card.scoring.kind for card in deck)) >= 3
    assert all(card.difficulty for card in deck)
    assert all(3 < row.figure.value < 10 for row in made.report.finding("card_worth").rows)


@pytest.mark.slow
def test_a_brief_is_followed():
    wishes = example("brief.json") | {"achievements": 0, "themes": ["mixed", "river"]}
    pack = designer.generate(Brief(**wishes), seed=1, effort="quick")
    assert [tile.theme for tile in pack.tiles] == [None, "river"] * 4
    assert [faults(tile, wishes) for tile in pack.tiles] == [[]] * 8
    assert (pack.name, pack.rules.villages.score, pack.seed) == ("Drowned Isles", "worst", 1)


@pytest.mark.slow
def test_no_card_asks_for_what_the_tiles_lack():
    brief = Brief(
        tiles=4, tile_size=6, objects={"horse": 0, "scroll": 0, "fish": 0}, rules={"rounds": 2}
    )
    deck = designer.generate(brief, seed=1, effort="quick").achievements
    assert len(deck) == 12
    assert not {"horse", "scroll", "fish"} & {
        o for card in deck for o in getattr(card.measure, "objects", ())
    }


@pytest.mark.marathon
def test_new_tiles_match_a_set_in_strength_and_differ_in_looks(pack):
    larger = designer.extend(pack, 2, seed=1)
    effects = [
        r.figure.value
        for r in (
            designer.playtest(larger, players=2, games=8000, seed=2).finding("tile_effects").rows
        )
    ]
    assert larger.tiles[:8] == pack.tiles
    assert all(abs(effect - np.mean(effects[:8])) < 1.2 for effect in effects[8:]), effects
    assert differences(larger.tiles)[8:, :8].min() >= 40


@pytest.mark.filterwarnings("ignore::designer.ContentWarning")
def test_a_users_own_cards_are_priced(pack):
    own = designer.load(EXAMPLES / "achievements.json")
    own = own.model_copy(update={"cards": own.cards[:2] + own.cards[6:10]})
    priced = designer.price(pack, cards=own, seed=1).achievements

    def worths(deck):
        simulator, sampler = Simulator(pack.tiles, pack.rules, seed=5), Sampler(Workers())
        worth, *_ = cards.card_findings(simulator, deck, 1000, Targets(), sampler)
        return [row.figure.value for row in worth.rows]

    assert [(c.id, c.measure, c.scoring.kind) for c in priced] == [
        (c.id, c.measure, c.scoring.kind) for c in own.cards
    ]
    assert np.ptp(worths(priced)) <= 2 < np.ptp(worths(own.cards))


@pytest.mark.marathon
def test_a_made_report_is_repeated_from_its_folder(made):
    command = shlex.split(made.report.evidence.command)[1:]
    done = run(*command, "--json", cwd=made.folder, rough=True)
    assert json.loads(done.stdout) == json.loads((made.folder / "report.json").read_text("utf-8"))


def test_printing_a_made_pack_gives_the_printout_that_came_with_it(made, tmp_path):
    designer.print_pdf(made.pack, tmp_path / "a.pdf")
    assert (tmp_path / "a.pdf").read_bytes() == (made.folder / "print.pdf").read_bytes()
