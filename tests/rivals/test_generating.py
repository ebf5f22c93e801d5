from collections import Counter
from random import Random

import numpy as np
import pytest
import shapely

import designer
from designer.documents.checking import verified
from designer.rivals.bots.simulator import Simulator
from designer.rivals.generate import decks
from designer.rivals.generate.boards import new_board
from designer.rivals.generate.fitting import MOST_CARDS, without_lines
from designer.rivals.generate.wildlife import wildlife
from designer.rivals.measures.board import crossings
from designer.rivals.measures.head_starts import in_whole_steps
from designer.rivals.model.board import distances
from designer.rivals.model.kinds import Brief, Pack
from designer.rivals.model.vocabulary import DROP_OF, KINDS
from tests.printing.paper import texts
from tests.support import ROOT

SAMPLE = ROOT / "generated" / "rivals"
STOPS = {*DROP_OF, *DROP_OF.values()}


@pytest.mark.parametrize(
    ("size", "danger", "spaces", "lacks"),
    [("small", "high", 75, STOPS), ("medium", "normal", 150, set()), ("large", "low", 250, set())],
)
def test_a_board_reads_as_a_map(size, danger, spaces, lacks):
    board = verified(new_board(Brief(size=size, danger=danger), 1))
    depth = distances(board.onward, board.of_kind("village"))
    coast = shapely.Polygon(board.land.coasts[0], board.land.lakes)
    places = shapely.points([space.at for space in board.spaces])
    rarities = np.array([int((own.species or " 0")[1]) for own in board.spaces])
    depths = [np.mean([depth[n] for n in np.flatnonzero(rarities == r)]) for r in (1, 2, 3, 4)]

    assert len(board.spaces) == pytest.approx(spaces, rel=0.1)
    assert crossings(board) == [] and len(board.trails) > len(board.spaces)
    assert {space.kind for space in board.spaces} | {"dead_end"} == set(KINDS) - lacks
    assert depths == sorted(depths)
    assert shapely.contains(coast.buffer(-7), places).all()
    assert all(coast.exterior.distance(places[n]) < 18 for n in board.of_kind("boat", "anchor"))
    assert all(depth[n] > 20 for n in board.of_kind(*DROP_OF.values()))
    names = [space.name for space in board.spaces if space.name]
    assert len(set(names)) == len(names) > 1


@pytest.mark.parametrize("level", ["low", "normal", "high"])
@pytest.mark.parametrize("lines", [[], ["boat"], list(DROP_OF)])
def test_tickets_keep_to_a_quarter_of_the_stack_and_to_the_lines_that_run(level, lines):
    stack = Counter()
    for card in decks.actions(Brief(danger=level, meanness=level), lines, {}):
        stack[card.effect] += card.copies
    assert {effect for effect in stack if effect in DROP_OF} == set(lines)
    assert 4 * sum(stack[line] for line in lines) <= stack.total()


def test_a_richer_region_holds_more_and_values_still_rise_with_rarity():
    wild = wildlife(Brief(), Random(1)).species
    species, artifacts = decks.finds(wild, 1.1, [0.5, 1, 1, 2], Brief().rules)
    stock = [sum(c.value * c.copies for c in species if c.symbol[0] == own) for own in "ABCD"]
    values = [[c.value for c in species if c.symbol[1] == rarity] for rarity in "1234"]
    assert 1.3 * stock[0] < stock[1] < stock[3] / 1.5
    assert all(max(values[n]) < min(values[n + 1]) for n in range(3))
    assert 4800 < sum(c.value * c.copies for c in (*species, *artifacts)) < 5200


def test_a_line_that_is_left_out_takes_its_stops_and_their_names_with_it():
    board = designer.load(SAMPLE / "pack.json").board
    ports, left = board.of_kind("boat", "anchor"), verified(without_lines(board, ["boat"]))
    assert {(left.spaces[n].kind, left.spaces[n].name) for n in ports} == {("white", None)}
    assert left.of_kind("train", "rail") == board.of_kind("train", "rail")


def test_head_starts_are_rounded_by_their_differences():
    pack = designer.load(SAMPLE / "pack.json")
    assert in_whole_steps(np.array([2.4, 2.6, 7.4, 7.6]), pack).tolist() == [0, 0, 5, 5]


def test_the_sample_is_a_small_box():
    pack = designer.load(SAMPLE / "pack.json")
    assert pack.card_count + len(pack.characters) <= MOST_CARDS
    assert len(texts(SAMPLE / "print.pdf")) <= 16
    assert len({(own.talent, own.flaw) for own in pack.characters}) == 6


def test_a_released_box_is_told_that_it_has_too_many_tickets():
    released = ROOT / "tests" / "released" / "version-1" / "rivals-pack.json"
    assert designer.playtest(released, players=2, games=2).finding("tickets").verdict == "fail"


@pytest.mark.slow
def test_greedy_fetches_a_ticket_and_flies_out_to_a_far_treasure():
    kinds = ["village", "red", "airplane", *["white"] * 60, "airplane", *["diamond"] * 6]
    pack = Pack(
        name="Far",
        board={
            "spaces": [{"id": str(n), "kind": own, "at": (n, 0)} for n, own in enumerate(kinds)],
            "trails": [(str(n), str(n + 1)) for n in range(len(kinds) - 1)],
        },
        artifacts=[{"name": "Nugget", "value": 400, "copies": 6}],
        actions=[{"name": "Ticket", "effect": "airplane", "copies": 9}],
        characters=[{"name": name, "strength": "a", "weakness": "b"} for name in "xy"],
        rules={"dice": 1, "sides": 2},
    )
    games = [Simulator(pack, ("greedy", "greedy")).record(number) for number in range(10)]
    assert all(any(move.travel == "63" for move in game.moves) for game in games)
