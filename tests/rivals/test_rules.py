"""Each kind of space and each card on a tiny board.

A board is a line of spaces after the village, called a, b, c and so on. "ring" joins its end to the
village. A move is its path, such as "ab"; the roll is the path's length unless one is given.
"""

import pytest

import designer
from designer.rivals.art.story import scenes
from designer.rivals.engine.referee import course
from designer.rivals.model.replay import Replay

NAMES = "vabcdefgh"


def game(
    kinds,
    *moves,
    cards=(),
    ring=False,
    traits=("none", "neither"),
    first=None,
    second=None,
    nuggets=1,
    **rules,
):
    """Two players take turns, unless a move names its seat. Finds come as $10, $20, then $40."""
    spaces = [{"id": "v", "kind": "village", "at": (0, 0)}]
    for name, kind in zip(NAMES[1:], kinds.split(), strict=False):
        kind, _, symbol = kind.partition("+")
        spaces.append({"id": name, "kind": kind, "at": (len(spaces), 0), "species": symbol or None})
    ids = [space["id"] for space in spaces]
    moves = [{"path": move} if isinstance(move, str) else move for move in moves]
    return Replay.model_validate(
        {
            "pack": {
                "name": "Tiny",
                "board": {
                    "spaces": spaces,
                    "trails": list(zip(ids, ids[1:] + ["v"] * ring, strict=False)),
                },
                "species": [
                    {"name": "Frog", "symbol": "A1", "value": value} for value in (10, 20, 40)
                ],
                "artifacts": [{"name": "Nugget", "value": 7, "copies": nuggets}],
                "actions": [{"name": "Card", **card} for card in cards],
                "characters": [
                    {"name": name, "strength": traits[0], "weakness": traits[1]} | (own or {})
                    for name, own in (("Ann", first), ("Bo", second))
                ],
                "rules": {"dice": 1, "target": 70} | rules,
            },
            "characters": [0, 1],
            "finds": range(3 + nuggets),
            "moves": [
                {"seat": number % 2, "roll": len(move.get("path", "")) or None}
                | move
                | {"path": list(move.get("path", ""))}
                for number, move in enumerate(moves)
            ],
        }
    )


def after(*arguments, **options):
    """For each player: where they stand, and their dollars carried and banked."""
    *_, state = course(game(*arguments, **options))
    return [(NAMES[p.at], p.carried, p.banked) for p in state.seats[:2]]


def refused(reason):
    return pytest.raises(designer.ContentError, match=reason)


def test_only_the_space_where_a_move_ends_takes_effect():
    assert after("yellow+A1 white white", "ab", "a") == [("b", 0, 0), ("a", 10, 0)]


def test_a_move_takes_all_its_steps_along_trails_and_never_straight_back():
    for move, reason in [
        ("av", "wrong way"),
        ("b", "no trail"),
        ({"path": "a", "roll": 2}, "too few steps"),
        ({"path": "ab", "roll": 1}, "too many steps"),
        ({"path": "a", "seat": 1}, "out of turn"),
        ({"path": "a", "roll": 7}, "no such roll"),
    ]:
        with refused(f"Round 1, move 1, player .: {reason}"):
            after("white white white", move)


def test_a_symbol_gives_the_first_card_and_nothing_when_none_is_left():
    assert after("yellow+A1 yellow+A1 white", "a", "a", "b", "b") == [("b", 50, 0), ("b", 20, 0)]


def test_a_diamond_gives_an_artifact():
    assert after("diamond white", "a")[0] == ("a", 7, 0)


def test_a_red_space_must_draw():
    with refused("wrong draw"):
        after("red white", "a", cards=[{"effect": "shield"}])


@pytest.mark.parametrize(("card_first", "carried"), [(True, 10), (False, 0)])
def test_a_red_symbol_gives_the_card_and_then_the_species(card_first, carried):
    cards = [{"effect": "lose_card", "hazard": "flood"}]
    assert after("red+A1 white", {"path": "a", "draw": 0}, cards=cards, card_first=card_first)[
        0
    ] == ("a", carried, 0)


def test_a_patrol_turns_the_next_move_back():
    assert after("white patrol white", "ab", "a", "a")[0][0] == "a"
    with refused("A patrol turns a pawn back"):
        after("white patrol white", "ab", "a", "c")


def test_a_skull_sends_a_pawn_back_to_the_last_free_white_space():
    assert [at for at, *_ in after("white white yellow+A1 skull white", "abcd", "abcd")] == [
        "b",
        "a",
    ]


def test_with_no_free_white_space_the_pawn_stays_and_nothing_happens():
    assert after("yellow+A1 yellow+A1 skull white", "a", "a", "bc")[0] == ("a", 10, 0)


@pytest.mark.parametrize("kind", ["dead_end", "prison"])
def test_a_dead_end_or_the_prison_ends_the_move(kind):
    assert after(f"white {kind} white", {"path": "ab", "roll": 5}, "a", "c")[0][0] == "c"
    with refused("too many steps"):
        after(f"white {kind} white", "abc")


def test_the_prison_may_cost_turns():
    with refused("move 3, player 1: out of turn"):
        after("white prison", "ab", "a", "a", prison_turns=1)


def test_passing_the_village_banks_and_a_move_may_end_there_early():
    assert after("yellow+A1 white white", "a", "ab", "vc", ring=True)[0] == ("c", 0, 10)
    early = "yellow+A1 white white", "a", "ab", {"path": "v", "roll": 4}
    assert after(*early, ring=True)[0] == ("v", 0, 10)
    with refused("too few steps"):
        after(*early, ring=True, stop_in_village=False)


def test_reaching_the_village_with_the_target_wins_at_once():
    moves = "yellow+A1 white white", "a", "ab", "vc"
    assert designer.replay(game(*moves, ring=True, target=10)).winners == (0,)
    assert designer.replay(game(*moves[:3], ring=True, target=10)).winners == ()
    with refused("the game is over"):
        after(*moves, "c", ring=True, target=10)


def test_a_head_start_is_banked_for_later_seats():
    assert after("white white", head_start=15) == [("v", 0, 0), ("v", 0, 15)]
    rows = [[0, 1, 2], [5, 20]]
    assert after("white white", head_starts=rows) == [("v", 0, 5), ("v", 0, 20)]
    assert after("white white", head_starts=rows, head_start=15) == [("v", 0, 0), ("v", 0, 15)]


@pytest.mark.parametrize(
    ("station", "drop"), [("train", "rail"), ("airplane", "parachute"), ("boat", "anchor")]
)
def test_a_ticket_allows_an_early_stop_on_its_station_and_one_journey(station, drop):
    board, cards = f"red {station} white {drop} {station}", [{"effect": station}]
    boarding = {"path": "a", "draw": 0}, "abc", {"path": "b", "roll": 3}, "d"
    assert after(board, *boarding, {"travel": "d"}, cards=cards)[0][0] == "d"
    with refused("no such journey"):
        after(board, *boarding, {"travel": "c"}, cards=cards)
    with refused("no such journey"):
        after(board, *boarding, {"travel": "e"}, "c", {"travel": "b"}, cards=cards)
    with refused("no such journey"):  # One can get off at a drop point, never on.
        after(board, boarding[0], "abc", "bcd", "d", {"travel": "b"}, cards=cards)


# Player 1 draws the card. Player 2 finds $10, then $20. Then player 1 plays it.
BOARD = "red yellow+A1 yellow+A1 white white prison"


def playing(card, then="b", against=1, **options):
    opening = {"path": "a", "draw": 0}, "ab", "bcd", "c"
    return after(
        BOARD,
        *opening,
        {"play": 0, "against": against, "path": "e"},
        *then.split()[1:],
        cards=[card],
        **options,
    )


def test_steal_takes_the_most_valuable_carried_find():
    assert playing({"effect": "steal"}) == [("e", 20, 0), ("c", 10, 0)]
    assert playing({"effect": "steal", "amount": 3})[0] == ("e", 30, 0)


def test_lose_card_sends_the_newest_find_to_the_bottom_of_its_stack():
    assert playing({"effect": "lose_card"}, then="then b")[1] == ("b", 10 + 40, 0)


def test_lose_turn_skips_the_rival():
    with refused("move 6, player 2: out of turn"):
        playing({"effect": "lose_turn"}, then="then b")


def test_go_to_prison_moves_the_rival():
    assert playing({"effect": "go_to_prison"})[1] == ("f", 30, 0)


def test_roll_again_gives_another_move():
    moves = {"path": "a", "draw": 0}, "ab", {"play": 0, "path": "b"}, {"seat": 0, "path": "c"}
    assert after(BOARD, *moves, cards=[{"effect": "roll_again"}])[0] == ("c", 60, 0)


def test_go_to_village_banks():
    moves = {"path": "a", "draw": 0}, "abcd", "b", "e", {"play": 0, "path": "abcd"}
    assert after(BOARD, *moves, cards=[{"effect": "go_to_village"}])[0] == ("d", 0, 10)


def test_a_card_must_be_in_hand_and_have_the_right_target():
    with refused("no such card"):
        after(BOARD, {"play": 0, "against": 1, "path": "ab"}, cards=[{"effect": "steal"}])
    for card, against in (("steal", 0), ("steal", None), ("shield", None)):
        with refused("cannot be played"):
            playing({"effect": card}, against=against)


def test_a_shield_stops_one_theft_and_banked_finds_need_none():
    cards, board = [{"effect": "steal"}, {"effect": "shield"}], "red yellow+A1 white white"
    moves = (
        {"path": "a", "draw": 0},
        {"path": "a", "draw": 1},
        "bc",
        "b",
        {"play": 0, "against": 1, "path": "d"},
    )
    assert after(board, *moves, cards=cards, ring=True)[1] == ("b", 10, 0)
    moves = {"path": "a", "draw": 0}, "ab", "bc", "av", {"play": 0, "against": 1, "path": "d"}
    assert after(board, *moves, cards=cards, ring=True) == [("d", 0, 0), ("v", 0, 10)]


@pytest.mark.parametrize(
    ("traits", "special", "carried"),
    [
        (("none", "neither"), None, 10),
        (("flood", "neither"), None, 30),
        (("Flood", "neither"), None, 30),
        (("none", "flood"), None, 0),
        (("none", "flood"), {"character": "Ann", "effect": "nothing"}, 30),
        (("none", "neither"), {"character": "Bo", "effect": "nothing"}, 10),
    ],
)
def test_bad_luck_strikes_at_once_as_hard_as_the_character_lets_it(traits, special, carried):
    cards = [{"effect": "lose_card", "hazard": "flood", "special": special}]
    moves = "a", "abcd", "b", "e", {"path": "c", "draw": 0}
    assert after("yellow+A1 yellow+A1 red white white", *moves, cards=cards, traits=traits)[0] == (
        "c",
        carried,
        0,
    )


def test_used_cards_are_shuffled_anew_when_the_stack_runs_out():
    cards = [{"effect": "go_to_prison", "hazard": "bandits"}]
    draw = {"path": "a", "draw": 0}
    assert [at for at, *_ in after("red prison", draw, draw, cards=cards)] == ["b", "b"]


@pytest.mark.parametrize(
    ("effect", "told"),
    [
        ("steal", "Player 1 steals Frog ($20) from player 2."),
        ("lose_card", "Player 2 loses Frog ($20)."),
        ("go_to_prison", "Player 2 is in the prison."),
        ("lose_turn", "Player 2 misses 1 turn."),
    ],
)
def test_the_story_tells_what_a_card_did_to_its_victim(effect, told):
    moves = {"path": "a", "draw": 0}, "ab", "bcd", "c", {"play": 0, "against": 1, "path": "e"}
    story = list(scenes(game(BOARD, *moves, cards=[{"effect": effect}])))
    assert [own.round_ for own in story] == [1, 1, 1, 2, 2, 3]
    assert story[2].events == ["Player 2 finds Frog ($10)."] and story[2].seats[0].hand == [0]
    assert (story[-1].title, story[-1].events) == (
        "Player 1 plays Card on player 2, rolls 1",
        [told],
    )


def test_the_story_tells_of_shields_banking_and_the_win():
    cards, board = [{"effect": "steal"}, {"effect": "shield"}], "red yellow+A1 white white"
    opening = {"path": "a", "draw": 0}, {"path": "a", "draw": 1}, "bc", "b"
    moves = *opening, {"play": 0, "against": 1, "path": "d"}, "av"
    *_, theft, last = scenes(game(board, *moves, cards=cards, ring=True, target=10))
    assert theft.events == ["Player 2 is saved by Card."]
    assert last.events == ["Player 2 banks $10.", "Player 2 wins."]
