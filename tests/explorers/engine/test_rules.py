"""Each rule on one small tile. The village is at C3, and rows 1 to 3 are prairie.

A move reads "side cells", such as "0 D3 E3". A scroll or an opening names its terrain instead of
a side, and "+" starts a temple's bonus. Side 0 of every card is prairie, and side 1 is water.
"""

import pytest

import designer
from designer.explorers.model.replay import Replay

TERRAIN = ["PPPPP", "PPPPP", "PPPPP", "WWWDD", "WWWDD"]
PASS = "0"


def move(text, naming="scroll"):
    (choice, *cells), *bonuses = (part.split() for part in text.split("+"))

    def crosses(cells):
        return [(int(cell[1:]) - 1, ord(cell[0]) - ord("A")) for cell in cells]

    return {
        **({"side": int(choice)} if choice.isdigit() else {naming: choice}),
        "crosses": crosses(cells),
        "bonus": [{"terrain": terrain, "crosses": crosses(rest)} for terrain, *rest in bonuses],
    }


def play(things, *turns, opening="prairie", rounds=1, cards=(), **rules):
    """Each turn is a move, or a tuple with one for each seat. Side 0 is always the one picked."""
    turns = [turn if isinstance(turn, tuple) else (turn,) for turn in turns or [PASS]]
    players, length = len(turns[0]), len(turns) // rounds
    grid = [["."] * 5 for _ in range(5)]
    for cell, letter in (item.split("=") for item in f"C3=V {things}".split()):
        grid[int(cell[1]) - 1][ord(cell[0]) - ord("A")] = letter
    picks = [None if players == 3 and n >= length - length % 3 else 0 for n in range(length)]
    game = Replay(
        rules={
            "rounds": rounds,
            "deck": [[["prairie"], ["water"]]] * length,
            "discarded": 0,
            "achievements": {"count": len(cards)},
        }
        | rules,
        map={
            "tiles": [{"id": "t", "terrain": TERRAIN, "objects": ["".join(row) for row in grid]}],
            "layout": [[{"tile": "t"}]],
        },
        players=players,
        achievements=[
            {"id": f"c{i}", "name": "Card", "measure": m, "scoring": s}
            for i, (m, s) in enumerate(cards)
        ],
        opening=[move(opening, "terrain")] * players,
        rounds=[
            [
                {"card": n, "side": picks[n], "moves": [move(m) for m in turns[r * length + n]]}
                for n in range(length)
            ]
            for r in range(rounds)
        ],
    )
    return designer.replay(game)


def points(part, *arguments, **options):
    return [getattr(score, part) for score in play(*arguments, **options).scores]


def refused(reason):
    return pytest.raises(designer.ContentError, match=reason)


def test_a_cross_goes_beside_any_cross_even_a_new_one_but_not_diagonally():
    assert points("gems", "E3=G B3=G", "0 D3 E3 B3") == [2]
    with refused("not adjacent"):
        play("", "0 D2")


def test_the_opening_is_three_crosses_on_one_terrain_and_counts_for_round_one():
    assert points("provisions", "C4=F", opening="water C4 B4 A4") == [2]
    with refused("Opening, player 1: too many"):
        play("", opening="water C4 B4 A4 A5")
    with refused("wrong terrain"):
        play("", opening="water C4 C2")


def test_solo_takes_three_on_the_facing_side_or_two_on_the_other():
    assert points("gems", "B4=G", "1 C4 B4") == [1]
    with refused("too many"):
        play("", "1 C4 B4 A4")


def test_others_take_two_on_the_active_side_or_three_on_the_other():
    assert points("gems", "A4=G A2=G", ("0 B3 A3 A2", "1 C4 B4 A4")) == [1, 1]
    with refused("player 2: too many"):
        play("", (PASS, "0 B3 A3 A2"))


def test_the_active_seat_moves_on_with_each_turn_and_each_round():
    with refused("Round 1, turn 2, player 2: the active player left"):
        play("", (PASS, PASS), (PASS, "1"))
    with refused("Round 2, turn 1, player 2: the active player left"):
        play("", (PASS, PASS), (PASS, "1"), rounds=2)


def test_with_three_players_a_left_over_turn_gives_everyone_three_on_either_side():
    assert points("gems", "A4=G A2=G", ("1 C4 B4 A4", "0 B3 A3 A2", "0 B3 A3 A2")) == [1, 1, 1]


def test_a_joker_side_may_be_split():
    assert points("gems", "D4=G", "0 C4 D4", deck=[[["water", "desert"], ["prairie"]]]) == [1]


def test_a_horse_gives_the_next_cross_on_any_terrain_and_horses_chain():
    assert points("gems", "D3=H D4=H C4=G A3=G", "0 D3 D4 C4 B3 A3") == [2]
    with refused("wrong terrain. D4"):
        play("D3=H", "0 D3 E3 D4")


def test_a_scroll_gives_four_crosses_in_a_later_turn():
    assert points("gems", "D3=S D5=G", "0 D3", "desert D4 E4 E5 D5") == [1]
    with refused("no scroll"):
        play("D3=S", "0 D3", "desert", "desert")


def test_a_scroll_may_be_barred_from_the_terrains_shown():
    assert points("gems", "D3=S D4=G", "0 D3", "desert D4", scroll_terrain="not_shown") == [1]
    with refused("scroll on a terrain shown"):
        play("D3=S", "0 D3", "water C4", scroll_terrain="not_shown")


def test_a_temple_takes_a_key_which_may_come_in_the_same_turn():
    assert points("temples", "D3=K E3=T", "0 D3 E3") == [12]
    with refused("no key"):
        play("D3=K E3=T E2=T", "0 D3 E3 E2")


@pytest.mark.parametrize(
    ("players", "expected"), [(2, [12, 8]), (3, [12, 8, 6]), (4, [12, 10, 8, 6])]
)
def test_temple_places_go_by_arrival_and_some_are_struck_for_fewer_players(players, expected):
    turns = [
        tuple("0 E3" if seat == turn else PASS for seat in range(players))
        for turn in range(players)
    ]
    assert points("temples", "D3=K E3=T", *turns, opening="prairie D3") == expected


def test_all_who_arrive_together_share_a_place_and_each_strikes_one():
    turns = ("0 E3", "0 E3", PASS, PASS), (PASS, PASS, "0 E3", PASS)
    assert points("temples", "D3=K E3=T", *turns, opening="prairie D3") == [12, 12, 8, 0]


def test_solo_loses_a_temple_place_each_round_until_the_track_is_empty():
    assert points("temples", "D3=K E3=T", PASS, PASS, "0 D3 E3", rounds=3) == [8]
    assert points("temples", "D3=K E3=T", *[PASS] * 4, "0 D3 E3", rounds=5) == [0]


def test_bonus_crosses_come_last_on_one_terrain_and_may_reach_another_temple():
    things = "D3=K E3=T E4=K E5=T A3=G"
    assert points("temples", things, "0 D3 E3 + desert E4 E5 + prairie B3 A3", temples="B") == [16]
    with refused("wrong terrain"):
        play(things, "0 D3 E3 + desert E4 B3", temples="B")
    with refused("no bonus"):
        play(things, "0 D3 + desert D4", temples="B")


def test_provisions_score_different_kinds_in_each_round():
    things = "D3=A E3=C E2=F B3=A A3=A"
    assert points("provisions", things, "0 D3 E3 E2", "0 B3 A3", rounds=2) == [10 + 2]


def test_expert_provisions_score_the_kind_of_the_round():
    things = "D3=A B3=A A3=A A2=C"
    assert points("provisions", things, "0 D3", "0 B3 A3 A2", rounds=2, provisions="B") == [0 + 4]


def test_a_provision_that_marks_nothing_may_be_forbidden():
    with refused("forbidden provision. The apple at E3"):
        play("D3=A E3=A", "0 D3 E3", repeat_provision="forbidden")
    assert points(
        "provisions", "D3=A E3=A", "0 D3", "0 E3", rounds=2, repeat_provision="forbidden"
    ) == [4]


def test_gems_score_again_each_round_up_to_the_end_of_their_track():
    assert points(
        "gems", "D3=G E3=G B3=G", "0 D3", "0 E3 B3", rounds=2, gems={"track": [1, 5]}
    ) == [1 + 6]


def test_expert_gems_cost_the_negative_boxes_still_open():
    assert points("gems", "D3=G", "0 D3", gems="B") == [-2 - 1]


def test_villages_score_by_their_neighbours_whether_crossed_or_not():
    assert points("villages", "E2=V A5=V", "0 D3 D2 C2") == [5 + 3 + 0]


def test_expert_villages_score_the_worst_alone():
    assert points("villages", "E2=V", "0 D3 D2 C2", villages="B") == [12]
    assert points("villages", "A5=V", "0 D3 D2 C2", villages="B") == [0]


def test_a_tie_goes_to_fewer_scrolls_spent_and_is_otherwise_shared():
    assert play("D3=S", (PASS, PASS), opening="prairie D3").winners == (0, 1)
    assert play("D3=S", ("water", PASS), opening="prairie D3").winners == (1,)


def test_a_head_start_decides_the_winner_and_leaves_the_scores():
    result = play("", (PASS, PASS), head_start=1)
    assert (result.winners, [score.total for score in result.scores]) == ((1,), [0, 0])


@pytest.mark.parametrize(
    ("rules", "winners"),
    [
        ({"head_starts": [[0.5, 0], [0, 0, 3]]}, (0,)),
        ({"head_starts": [[0, 0, 3]]}, (1,)),
        ({"head_starts": [[9, 0]], "head_start": 1}, (1,)),
    ],
)
def test_half_a_point_settles_a_tie_before_scrolls_do(rules, winners):
    assert play("D3=S", ("water", PASS), opening="prairie D3", **rules).winners == winners


#     A B C D E
#  1  x x x x x
#  2  . x x x .
#  3  . . x x .
#  4  . . . x .
@pytest.mark.parametrize(
    ("measure", "value"),
    [
        ({"kind": "objects", "objects": ["apple", "fish"]}, 3),
        ({"kind": "sets", "objects": ["apple", "fish"]}, 1),
        ({"kind": "surrounded", "objects": ["fish"]}, 1),
        ({"kind": "surrounded_villages"}, 0),
        ({"kind": "corners"}, 2),
        ({"kind": "rim"}, 5),
        ({"kind": "edges"}, 3),
        ({"kind": "full_lines"}, 1),
        ({"kind": "longest_line"}, 5),
        ({"kind": "largest_square"}, 2),
        ({"kind": "every_tile"}, 11),
        ({"kind": "every_terrain"}, 0),
        ({"kind": "covered_terrains"}, 2),
        ({"kind": "terrain", "terrain": "prairie"}, 10),
        ({"kind": "shore", "terrain": "water"}, 2),
        ({"kind": "areas", "terrain": "desert"}, 1),
        ({"kind": "whole_areas", "terrain": "desert"}, 0),
    ],
)
def test_each_measure(measure, value):
    turns = "0 C2 C1 B1", "0 A1 D1 E1", "0 B2 D2 D3", "desert D4"
    card = measure, {"kind": "each", "points": 1}
    assert points("achievements", "A1=A B1=A C2=F D3=S", *turns, cards=[card]) == [value]


GEMS = {"kind": "objects", "objects": ["gem"]}


def test_avoid_pays_only_for_none():
    card = GEMS, {"kind": "avoid", "points": 6}
    assert points("achievements", "D3=G", ("0 D3", "0 B3"), cards=[card]) == [0, 6]


def test_tiers_pay_the_highest_reached():
    card = GEMS, {"kind": "tiers", "tiers": [[1, 3], [2, 7], [4, 12]]}
    assert points("achievements", "D3=G E3=G B3=G", "0 D3 E3 B3", cards=[card]) == [7]


def test_a_race_pays_by_arrival_and_is_not_shortened_for_two():
    card = GEMS, {"kind": "race", "at_least": 1, "points": [10, 7, 5, 3]}
    assert points("achievements", "D3=G", ("0 D3", PASS), (PASS, "0 D3"), cards=[card]) == [10, 7]
    assert points("achievements", "D3=G", (PASS, PASS), opening="prairie D3", cards=[card]) == [
        10,
        10,
    ]
    assert points("achievements", "D3=G", PASS, "0 D3", rounds=2, cards=[card]) == [7]


def test_the_start_is_the_village_nearest_the_centre(example_map):
    assert example_map.starts == [(4, 10), (11, 5)]  # Both are 12 half-steps from it.
