import csv
import json
from itertools import groupby

import numpy as np
import pytest
from hypothesis import assume, given, settings

import designer
from designer.documents.writing import json_bytes
from designer.rivals.bots.simulator import Simulator
from designer.rivals.engine.referee import course
from designer.rivals.measures.board import crossings
from designer.rivals.model.kinds import Board, Brief, Cards, Goals, Pack, Rules
from designer.rivals.model.vocabulary import EFFECTS, FLAWS, KINDS, MISHAPS, TALENTS
from tests.explorers.strategies import randoms
from tests.printing.paper import cut_out, leaflet, pages_of, picture, texts
from tests.support import problems, run


@pytest.fixture(scope="module")
def box(tmp_path_factory):
    return designer.make(
        game="rivals", out=tmp_path_factory.mktemp("box"), seed=2, effort="quick", workers=2
    )


def random_pack(random):
    kinds = [
        "village",
        "yellow",
        "prison",
        *random.choices([k for k in KINDS if k != "village"] + ["red", "white"] * 4, k=25),
    ]
    spaces = [
        {
            "id": str(n),
            "kind": kind,
            "at": (n, 0),
            "species": random.choice(["A1", "B2"]) if kind == "yellow" else None,
        }
        for n, kind in enumerate(kinds)
    ]
    trails = {(random.randrange(max(0, n - 4), n), n) for n in range(1, len(kinds))} | {
        (0, 1),
        (0, 20),
        (1, 27),
    }
    special = {"character": "c1", "effect": random.choice(MISHAPS)}
    actions = [
        {"name": e, "effect": e, "amount": random.randint(1, 2), "copies": 2} for e in EFFECTS
    ]
    actions += [
        {"name": e, "effect": e, "hazard": random.choice("xy"), "special": special} for e in MISHAPS
    ]
    return Pack(
        name="Random",
        board={"spaces": spaces, "trails": [(str(a), str(b)) for a, b in sorted(trails)]},
        species=[
            {"name": s, "symbol": s, "value": random.randint(1, 50), "copies": 6}
            for s in ("A1", "B2", "A1")
        ],
        artifacts=[{"name": "n", "value": 30, "copies": 4}],
        actions=actions,
        characters=[
            {
                "name": f"c{n}",
                "strength": "xy"[n % 2],
                "weakness": "yx"[n % 2],
                "talent": random.choice(TALENTS),
                "flaw": random.choice(FLAWS),
            }
            for n in range(6)
        ],
        rules={
            "target": random.randint(20, 150),
            "dice": random.randint(1, 3),
            "prison_turns": random.randint(0, 2),
            "most_rounds": 25,
            "card_first": random.random() < 0.5,
        },
    )


def cards_in(*heaps):
    return [card for heap in heaps for card in heap.cards[: heap.count].tolist()]


@settings(max_examples=30)
@given(randoms)
@pytest.mark.slow
def test_no_card_is_made_or_lost_banked_ones_stay_and_no_pawn_rests_on_a_skull(random):
    pack = random_pack(random)
    assume(not any(pack.problems()) and not any(pack.board.problems()))
    table = Simulator(
        pack, tuple(random.choices(["random", "greedy", "planner"], k=random.randint(2, 6))), 1
    )
    game, vaults = table.record(1), [[]] * table.players
    deck = [number for number, card in enumerate(pack.actions) for _ in range(card.copies)]
    for state in course(game):
        seats = list(state.seats[: table.players])
        finds = cards_in(*state.piles, *(p.pack for p in seats), *(p.vault for p in seats))
        assert sorted(finds) == list(range(len(pack.finds)))
        assert sorted(cards_in(state.stack, state.discards, *(p.hand for p in seats))) == deck
        for seat, player in enumerate(seats):
            assert cards_in(player.vault)[: len(vaults[seat])] == vaults[seat]
            vaults[seat] = cards_in(player.vault)
            assert player.banked == sum(pack.finds[card].value for card in vaults[seat])
            assert player.carried == sum(pack.finds[card].value for card in cards_in(player.pack))
            assert pack.board.spaces[player.at].kind != "skull"
    assert designer.replay(game) == game.result
    assert table.play(range(2))[0].dollars[1, : table.players].tolist() == [
        s.total for s in game.result.scores
    ]


@pytest.mark.slow
def test_make_writes_a_whole_box_that_passes_the_check(box):
    assert (
        designer.check(box.folder / "pack.json") == designer.check(box.folder / "report.json") == []
    )
    passed = {finding.id for finding in box.report.findings if finding.verdict == "pass"}
    assert passed >= {"length", "region_shares", "skill", "board"}
    again = designer.generate(game="rivals", seed=2, effort="quick", workers=1)
    assert json_bytes(again) == (box.folder / "pack.json").read_bytes()


def test_trails_that_cross_are_counted():
    spaces = [
        {"id": str(n), "kind": "white", "at": at}
        for n, at in enumerate([(0, 0), (1, 1), (1, 0), (0, 1)])
    ]
    assert crossings(Board(spaces=spaces, trails=[("0", "1"), ("1", "2"), ("2", "3")])) == [[0, 2]]


def test_the_brief_sets_the_length_and_the_names():
    pack = designer.generate(
        Brief(size="small", length=14, regions=list("wxyz")), seed=1, effort="quick"
    )
    assert (
        designer.playtest(pack, players=4, games=1000, seed=5).finding("length").verdict == "pass"
    )
    assert pack.regions == tuple("wxyz")


def test_the_planner_beats_the_greedy_bot_from_the_second_seat(box):
    outcomes, _ = Simulator(box.pack, ("greedy", "planner")).play(range(1000))
    assert (outcomes.winner == 1).mean() > 0.52


def line(*kinds, **changes):
    spaces = [
        {"id": f"s{n}", "kind": kind, "at": [n, 0]}
        for n, kind in enumerate(("village", "diamond", *kinds))
    ]
    return {
        "kind": "rivals/pack",
        "version": 1,
        "name": "Line",
        "board": {
            "spaces": spaces,
            "trails": [[f"s{n}", f"s{n + 1}"] for n in range(len(spaces) - 1)],
        },
        "artifacts": [{"name": "Nugget", "value": 800}],
        "characters": [{"name": name, "strength": "a", "weakness": "b"} for name in "xy"],
    } | changes


def changed(pack, change):
    change(pack["board"])
    return pack


@pytest.mark.parametrize(
    ("pack", "said"),
    [
        (
            changed(line("white"), lambda b: b["trails"].pop()),
            'No trail leads from the village to a space ("s2")',
        ),
        (
            changed(line("white"), lambda b: b["trails"].append(["s1", "s9"])),
            'No space has the id "s9"',
        ),
        (line("train", "anchor"), 'The train station ("s2") leads nowhere'),
        (
            changed(line("yellow"), lambda b: b["spaces"][2].update(species="c3")),
            "No species card has the symbol C3",
        ),
        (line(*["skull"] * 12, "white"), "behind a run of skulls that no roll can pass"),
        (line("white", rules={"target": 801}), "worth $800, and winning takes $801"),
        (line("village"), "The board has 2 villages"),
        (line(*["white"] * 1999), "past the limit of 2,000"),
    ],
)
def test_check_finds_what_makes_a_board_unplayable(tmp_path, pack, said):
    [problem] = problems(tmp_path, pack)
    assert said in problem


def test_a_deck_of_nothing_but_extra_rolls_still_ends_its_turns():
    again = [{"name": "Tailwind", "effect": "roll_again", "amount": 9, "hazard": "wind"}]
    nobody_wins = {"most_rounds": 2, "target": 9000}
    pack = Pack.model_validate(line(*["red"] * 20, actions=again, rules=nobody_wins))
    game = Simulator(pack, ("random",) * 2).record(0)
    assert max(len(list(moves)) for _, moves in groupby(m.seat for m in game.moves)) == 12


def test_a_run_of_skulls_that_a_roll_can_pass_is_fine(tmp_path):
    assert problems(tmp_path, line("white", *["skull"] * 11, "white")) == []


@pytest.mark.slow
def test_the_table_and_replays_come_from_the_command_line(box, tmp_path):
    done = run(
        "playtest",
        box.folder / "pack.json",
        "--players",
        3,
        "--games",
        4,
        "--json",
        "--table",
        tmp_path / "t.csv",
        "--replays",
        tmp_path,
    )
    rows = list(csv.DictReader((tmp_path / "t.csv").read_text().splitlines()))
    result = json.loads(run("replay", tmp_path / "game-2.json", "--json").stdout)
    assert json.loads(done.stdout)["games"] == 4
    assert [int(row["total"]) for row in rows[6:9]] == [
        score["total"] for score in result["scores"]
    ]
    assert (int(rows[6]["rounds"]), rows[6 + result["winners"][0]]["win"]) == (
        result["rounds"],
        "1",
    )
    assert rows[0]["character"] in {character.name for character in box.pack.characters}
    assert run("playtest", box.folder / "pack.json", "--players", 1).returncode == 2


def test_compare_and_tune_work_on_it(box):
    _, same, longer = designer.compare(
        box.pack, [Rules(), Rules(target=1000)], games=300, seed=1
    ).variants
    assert same.summary == "No real difference."
    assert longer.highlights[0].says.startswith("A longer game. Estimated minutes: ")
    goals = Goals(goals={"rounds": 15}, settings={"target": (200, 1000)})
    tuning = designer.tune(box.pack, goals, games=2000, trials=15, seed=1)
    assert tuning.verdict == "pass" and tuning.changes["target"][1] < 600


def test_the_printout_holds_the_board_and_every_card(box, tmp_path):
    path, pack = box.folder / "print.pdf", box.pack
    pages = texts(path)
    cards = " ".join(pages[number] for number in pages_of(path, "Cards"))
    assert len(pages_of(path, "Board")) == 4
    assert all(
        cards.count(card.name) >= card.copies
        for card in (*pack.species, *pack.artifacts, *pack.actions)
    )
    assert cards.count("$") == len(pack.finds) + sum(own.purse > 0 for own in pack.characters)
    for stop in ("rail", "parachute", "anchor"):
        assert f"{stop} space" in cards and f"{stop} space" in leaflet(path)
    assert np.allclose(
        np.diff(np.reshape(cut_out(path, pages_of(path, "Cards")[0]), (-1, 2, 2)), axis=1),
        (44, 68),
        atol=0.2,
    )
    for number in range(len(pages)):
        page = picture(path, number, 2)
        page[12:-12, 12:-12] = 255
        assert page.min() == 255
    designer.print_pdf(
        pack,
        tmp_path / "one.pdf",
        rules=Rules(target=950),
        printer=designer.Printer(large_sheets=True),
    )
    assert "$950" in texts(tmp_path / "one.pdf")[1]
    assert len(pages_of(tmp_path / "one.pdf", "Board")) == 1


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx"])
@settings(max_examples=5)
@given(random=randoms)
def test_cards_make_the_round_trip(tmp_path_factory, suffix, random):
    pack, path = random_pack(random), tmp_path_factory.mktemp("cards") / f"cards.{suffix}"
    odd = pack.artifacts[0].model_copy(update={"name": '=A1, "b"\nc'})
    cards = Cards(
        species=pack.species, artifacts=[odd], actions=pack.actions, characters=pack.characters
    )
    designer.save(cards, path)
    assert designer.load(path) == cards


def test_a_row_of_totals_is_not_a_card(tmp_path):
    (tmp_path / "mine.csv").write_text("name,value,qty\nNugget,30,2\nRelic,4.0E+01,1\nTotal,70,3\n")
    with pytest.warns(designer.ContentWarning, match="Row 4 is taken for totals"):
        assert len(designer.load(tmp_path / "mine.csv").artifacts) == 2


def test_a_card_list_as_people_keep_it_replaces_its_decks(box, tmp_path):
    (tmp_path / "mine.csv").write_text(
        'Treasure\nQTY,Notes,Price,Name\n3.0,x,"$1,200","Crown, bent"\n'
    )
    [crown] = designer.load(tmp_path / "mine.csv").artifacts
    assert (crown.name, crown.value, crown.copies) == ("Crown, bent", 1200, 3)
    played = designer.playtest(
        box.pack, cards=tmp_path / "mine.csv", players=2, games=1
    ).first_game.pack
    assert (played.artifacts, played.species) == ((crown,), box.pack.species)
