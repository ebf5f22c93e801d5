"""Bots understand effects: of objects that they have never met, with no code for any one."""

from dataclasses import replace
from itertools import product
from random import Random
from typing import get_args

import numpy as np
import pytest

import designer
from designer.explorers.bots.simulator import Simulator
from designer.explorers.generate.fitting import fitted_worths
from designer.explorers.model.effects import Effect
from designer.explorers.model.grid import steps
from designer.playtesting.workers import Workers
from tests.explorers.strategies import EFFECTS, random_elements, sprinkled
from tests.support import EXAMPLES


def thing(*effects, id="it", letter="X", **more):
    return {"id": id, "name": id, "letter": letter, "effects": effects, **more}


def land(**keys):
    return {"terrains": [{"id": "it", "name": "It", "letter": "X", **keys}]}


def objects(*things):
    return {"objects": things}


def scoring(measure, **more):
    card = {"id": "it", "name": "It", "measure": measure, "scoring": {"kind": "each", "points": 1}}
    return {"scorings": [card | more]}


CASES = {
    "points": objects(thing({"kind": "points", "points": 4})),
    "harm": objects(thing({"kind": "points", "points": -5})),
    "gain": objects(thing({"kind": "gain", "object": "gem", "count": 2})),
    "ride": objects(thing({"kind": "ride", "crosses": 3})),
    "bonus": objects(thing({"kind": "bonus", "crosses": 4})),
    "pace": objects(thing({"kind": "pace", "terrain": "water", "crosses": 1})),
    "reveal": objects(thing({"kind": "reveal"})),
    "link": objects(thing({"kind": "link"})),
    "race": objects(thing({"kind": "race", "points": [7, 5, 3, 1]})),
    "need": objects(
        thing(), thing({"kind": "points", "points": 9}, id="mine", letter="N", needs="it")
    ),
    "cost": land(counts_as=["prairie", "water"], cost=3),
    "impassable": land(passable=False),
    "scoring": scoring({"kind": "shore", "terrain": "water"}),
    "scoring each round": scoring({"kind": "areas", "terrain": "desert"}, when="round"),
}


def solo(pack, seed=1, **more):
    return Simulator(pack.tiles, pack.rules_in_play, (), ("greedy",), seed, **more)


def gain_of(one, other, games):
    """The mean of the one's score less the other's on the same deals, and its standard error."""
    first, second = Workers().map(
        "", lambda own: own.play(range(games)).points()[:, 0], [one, other]
    )
    return (first - second).mean(), (first - second).std() / games**0.5


def test_every_kind_of_effect_has_a_case():
    assert (
        set(EFFECTS)
        == {kind.model_fields["kind"].default for kind in get_args(Effect)}
        <= set(CASES)
    )


@pytest.mark.parametrize("case", CASES)
@pytest.mark.slow
def test_greedy_scores_more_when_it_knows_the_effect(pack, case):
    knowing = solo(sprinkled(pack, CASES[case], Random(1)))
    gain, error = gain_of(knowing, replace(knowing, worths={"it": 0}), 8000)
    assert gain > 3 * error


def test_greedy_crosses_a_prize_three_times_as_often_as_a_penalty(pack):
    def crossed(points):
        own = sprinkled(pack, objects(thing({"kind": "points", "points": points})), Random(2))
        return solo(own).play(range(500)).points("extras").mean() / points

    assert crossed(6) > 3
    assert crossed(6) >= 3 * crossed(-6)


def test_greedy_finds_a_long_way_round_a_wall():
    """Gems lie two steps from the start as the crow flies, and fourteen on foot."""
    laid = designer.Map(
        elements=land(passable=False),
        terrain=["P" * 13, "XXXXXXXXXXXXP", *["P" * 13] * 5],
        objects=["....GGGGG....", *["." * 13], "......V......", *["." * 13] * 4],
        rules={"rounds": 1, "deck": [[["prairie"], ["prairie"]]] * 6, "discarded": 0},
    )
    knowing = solo(laid).on(laid)
    assert knowing.play(range(50)).points("gems").mean() > 1
    assert replace(knowing, worths={"it": 0}).play(range(50)).points("gems").mean() < 0.5


@pytest.mark.parametrize(("prize", "extras"), [(8, 5), (1, 0)])
def test_greedy_passes_what_hurts_only_where_the_prize_behind_it_pays(prize, extras):
    shark, chest = thing({"kind": "points", "points": -3}), {"kind": "points", "points": prize}
    laid = designer.Map(
        elements=objects(shark, thing(chest, id="chest", letter="Y")),
        terrain=["PPPPP--", "PPPPP--", "PPPPPPP", "PPPPP--", "PPPPP--"],
        objects=[".....--", ".....--", "..V..XY", ".....--", ".....--"],
    )
    assert np.median(solo(laid).on(laid).play(range(50)).points("extras")) == extras


@pytest.mark.slow
def test_halving_or_doubling_a_fitted_worth_gains_nothing_beyond_chance():
    volcano = designer.load(EXAMPLES / "volcano-pack.json")
    worths = fitted_worths(solo(volcano).seated("greedy", "greedy"), 1500, Workers())
    assert set(worths) == {"cave", "boat", "daredevil"}
    fitted = solo(volcano, seed=2, worths=worths)
    for id, by in product(worths, (0.5, 2)):
        gain, error = gain_of(replace(fitted, worths=worths | {id: worths[id] * by}), fitted, 3000)
        assert gain < 3 * error, (id, by)


def test_fitting_mends_a_bad_guess(pack):
    """This bot's weights make far too little of a pace."""
    own = solo(sprinkled(pack, CASES["pace"], Random(1)))
    timid = replace(own, weights=own.weights | {"pace_worth": 0.15, "pace_lure": 0.15})
    worths = fitted_worths(timid, 800, Workers())
    gain, error = gain_of(replace(timid, worths=worths).reseeded(), timid.reseeded(), 2000)
    assert worths["it"] >= 4
    assert gain > 3 * error


def walker(pencil):
    """Walks towards the most valuable things nearby, on whichever offer gets it furthest."""
    values = {"temple": 10 * bool(pencil.keys), "key": 6, "gem": 3, "scroll": 2, "horse": 2}
    values |= {kind: 3 * (not marked) for kind, marked in pencil.provisions.items()}
    for own in pencil.elements.objects:
        points = sum(np.max(getattr(effect, "points", 3)) for effect in own.effects)
        values[own.id] = 0 if own.needs and not pencil.held(own.needs) else points or 2
    shown = {at: pencil.object_at(at) for at in pencil.spaces}
    goals = {at: values.get(thing, 0) for at, thing in shown.items() if values.get(thing)}
    for r, c in (at for at, thing in shown.items() if thing == "village"):
        for at in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            goals[at] = goals.get(at, 0) + 2.5
    crossed = pencil.crossed()

    def walk(left):
        total = 0
        while legal := pencil.legal:
            appeal = {
                at: max((value / (1 + steps(at, goal)) for goal, value in left.items()), default=0)
                + min(0, left.get(at, 0))
                for at in legal
            }
            pencil.cross(best := max(appeal, key=appeal.get))
            total += appeal[best]
            left.pop(best, None)
        return total

    def move(offer):
        pencil.take(offer)
        total = walk(left := {at: value for at, value in goals.items() if at not in crossed})
        while bonus := pencil.next_bonus:
            pencil.bonus(pencil.random.choice(bonus.terrains))
            total += walk(left)
        return total

    move(max(pencil.offers, key=move))


@pytest.mark.marathon
def test_greedy_beats_a_walker_by_a_tenth_on_random_elements_with_no_fitting(pack):
    greedy, walking = [], []
    for seed in range(12):
        own = solo(sprinkled(pack, random_elements(random := Random(seed), 2, 4, 1), random), seed)
        greedy.append(own.play(range(3)).points().mean())
        walking.append(own.seated(walker).play(range(3)).points().mean())
    assert np.mean(walking) > 100  # It is no straw man: the random bot scores about 45.
    assert np.mean(greedy) >= 1.1 * np.mean(walking)


def test_a_bot_of_ones_own_sees_all_that_a_person_sees():
    game = designer.load(EXAMPLES / "replays" / "elements-legal-08.json")
    laid = game.map.model_copy(
        update={
            "elements": game.elements,
            "rules": game.rules.changed({"achievements": {"count": 0}}),
        }
    )
    seen = []

    def watcher(pencil):
        walker(pencil)
        dragon = next(at for at in pencil.spaces if pencil.object_at(at) == "dragon")
        boats = sum(pencil.object_at(at) == "boat" for at in pencil.crossed())
        assert pencil.pace("water") == boats
        seen.append(
            (pencil.track(dragon), pencil.races, pencil.gems, pencil.points(), pencil.cards_seen)
        )
        assert pencil.elements == game.elements
        assert len(pencil.spaces) == len("".join(laid.terrain).replace("-", ""))

    played = solo(laid).on(laid).seated(watcher).record(0)
    (track, races, *_), (last_track, _, gems, points, cards) = seen[0], seen[-1]
    assert (track, races) == ((7, 5, 3, 1), {"potholer": (6, 4, 2, 1)})
    assert len(last_track) < 4
    assert gems > 0
    assert points["temples"] == played.result.scores[0].temples
    assert cards == sorted(turn.card for turn in played.rounds[-1])
