"""Each talent and flaw, for the first player on a tiny board."""

import pytest

from tests.rivals.test_rules import BOARD, after, playing, refused


def test_a_purse_is_banked_from_the_start_beside_a_head_start():
    assert after("white white", first={"purse": 25}, head_starts=[[5, 20]]) == [
        ("v", 0, 30),
        ("v", 0, 20),
    ]


def test_a_pair_is_found_only_while_there_are_two():
    moves = "yellow+A1 yellow+A1 white", "a", "abc", "b"
    assert after(*moves[:2], first={"talent": "finds_pairs"})[0] == ("a", 30, 0)
    assert after(*moves, first={"talent": "finds_pairs"})[0] == ("b", 70, 0)


@pytest.mark.parametrize(
    ("first", "carried"),
    [({}, 7), ({"talent": "digs_twice"}, 14), ({"flaw": "finds_no_artifacts"}, 0)],
)
def test_a_diamond_gives_by_who_digs(first, carried):
    assert after("diamond white", "a", first=first, nuggets=3)[0] == ("a", carried, 0)


@pytest.mark.parametrize(
    "who", [{"first": {"flaw": "plays_fair"}}, {"second": {"talent": "never_robbed"}}]
)
def test_a_theft_is_barred_and_other_harm_is_not(who):
    with refused("cannot be played"):
        playing({"effect": "steal"}, **who)
    assert playing({"effect": "lose_card"}, **who)[1] == ("c", 10, 0)


def test_whoever_never_rests_misses_no_turn():
    assert playing({"effect": "lose_turn"}, "then b", second={"talent": "never_rests"})[1][0] == "b"
    moves = "white prison", "ab", "a", "a"
    assert after(*moves, prison_turns=1, first={"talent": "never_rests"})[0][0] == "a"


def test_a_free_passage_is_by_boat_alone():
    first, moves = {"talent": "sails_free"}, ({"path": "a", "roll": 4}, "ab", {"travel": "c"})
    assert after("boat white anchor", *moves, first=first)[0][0] == "c"
    with refused("too few steps"):
        after("train white rail", *moves, first=first)


def test_whoever_never_flies_cannot_use_the_ticket():
    moves = "red airplane white parachute", {"path": "a", "draw": 0}, "abc", "b", "d"
    flight, cards = {"travel": "d"}, [{"effect": "airplane"}]
    assert after(*moves, flight, cards=cards)[0][0] == "d"
    with refused("no such journey"):
        after(*moves, flight, cards=cards, first={"flaw": "never_flies"})


def test_only_a_low_roll_makes_up_time():
    line, again, first = "white " * 8, {"seat": 0, "path": "ef"}, {"talent": "makes_up_time"}
    assert after(line, "abc", again | {"path": "de"}, first=first, dice=2)[0][0] == "e"
    with refused("out of turn"):
        after(line, "abcd", again, first=first, dice=2)


@pytest.mark.parametrize(
    ("flaw", "costly", "free"), [("dawdles", "abcde", "abcd"), ("fears_patrols", "abcde", "abc")]
)
def test_a_high_roll_or_a_patrol_on_the_way_costs_a_turn(flaw, costly, free):
    line, first = "white white white patrol white white", {"flaw": flaw}
    assert after(line, costly, "a", {"seat": 1, "path": "b"}, first=first)[1][0] == "b"
    with refused("out of turn"):
        after(line, free, "a", {"seat": 1, "path": "b"}, first=first)


@pytest.mark.parametrize(("traits", "carried"), [(("x", "y"), 0), (("fever", "y"), 10)])
def test_bad_luck_costs_a_clumsy_one_a_find_only_if_it_strikes(traits, carried):
    cards, first = [{"effect": "lose_turn", "hazard": "fever"}], {"flaw": "drops_finds"}
    moves = "ab", "abcd", {"path": "a", "draw": 0}
    assert after(BOARD, *moves, cards=cards, traits=traits, first=first)[0] == ("a", carried, 0)
