"""Six characters who play differently, and win as often."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import permutations
from math import gcd

import numpy as np
from ortools.sat.python.cp_model import CpModel

from designer.playtesting.records import Array
from designer.playtesting.solving import Answer
from designer.playtesting.statistics import batches
from designer.playtesting.workers import Workers
from designer.rivals.bots.simulator import Simulator
from designer.rivals.generate.decks import HAZARDS
from designer.rivals.model.brief import Brief
from designer.rivals.model.cards import Character
from designer.rivals.model.vocabulary import Flaw, Talent, Transport

# By their strength, and in the order of the brief's names. A strong talent has a heavy flaw.
_TRAITS: dict[str, tuple[Talent, Flaw]] = {
    "snake": ("finds_pairs", "finds_no_artifacts"),
    "bandits": ("never_robbed", "plays_fair"),
    "fever": ("never_rests", "drops_finds"),
    "rockfall": ("digs_twice", "dawdles"),
    "river": ("sails_free", "never_flies"),
    "storm": ("makes_up_time", "fears_patrols"),
}
_WITHOUT_JOURNEYS: tuple[Talent, Flaw] = ("makes_up_time", "dawdles")
_USUAL_PURSE = 0.06  # With a head start, and as a share of the target. It shortens the game.
_PROBE = 0.06  # A purse to try, as a share of the target.


def candidates(brief: Brief, lines: Collection[Transport]) -> tuple[Character, ...]:
    """Each of the six, with each weakness that they could have."""
    traits = _TRAITS if {"boat", "airplane"} <= {*lines} else _TRAITS | {"river": _WITHOUT_JOURNEYS}
    is_plain, purse = brief.rules.no_reading, int(_USUAL_PURSE * brief.rules.target)
    return tuple(
        Character(
            name=f"{strength} {weakness}",
            strength=strength,
            weakness=weakness,
            talent=None if is_plain else traits[strength][0],
            flaw=None if is_plain else traits[strength][1],
            purse=purse,
        )
        for strength, weakness in permutations(HAZARDS, 2)
    )


def evened(
    simulator: Simulator, names: Sequence[str], games: int, workers: Workers
) -> tuple[Character, ...]:
    """From a table of `candidates`. Weaknesses offset what they can, and purses the rest."""
    picked = _with_offsetting_weaknesses(simulator, games, workers)
    pairs = zip(picked, names, strict=True)
    named = [own.model_copy(update={"name": name, "purse": 0}) for own, name in pairs]
    return _with_purses(_seating(simulator, named), games, workers)


def _seating(simulator: Simulator, characters: Sequence[Character]) -> Simulator:
    pack = simulator.pack.model_copy(update={"characters": tuple(characters)})
    return replace(simulator, pack=pack)


def _edges(simulator: Simulator, games: int, workers: Workers) -> Array:
    """How much more often than the mean each character wins the games that they play."""
    count, players = len(simulator.pack.characters), simulator.players
    seated, won = np.zeros(count), np.zeros(count)
    jobs = batches(games, simulator.batch)
    for outcomes, _ in workers.map("Rating the characters", simulator.play, jobs):
        characters: Array = outcomes.characters[:, :players]
        seated += np.bincount(characters.ravel(), minlength=count)
        winners = characters[outcomes.winner[:, None] == np.arange(players)]
        won += np.bincount(winners, minlength=count)
    return won / seated - won.sum() / seated.sum()


def _with_offsetting_weaknesses(
    simulator: Simulator, games: int, workers: Workers
) -> list[Character]:
    """Each hazard is one character's strength and another's weakness."""
    every = simulator.pack.characters
    traits = np.array(
        [[c.strength == h for h in HAZARDS] + [c.weakness == h for h in HAZARDS] for c in every],
        float,
    )
    edges = traits @ np.linalg.lstsq(traits, _edges(simulator, games, workers), rcond=None)[0]
    cp = CpModel()
    chosen = [cp.new_bool_var("") for _ in every]
    for trait in traits.T:
        cp.add_exactly_one(flag for flag, has in zip(chosen, trait, strict=True) if has)
    misses = (round(10**6 * edge**2) * flag for flag, edge in zip(chosen, edges, strict=True))
    cp.minimize(sum(misses))
    answer = Answer(cp, 2)
    return [own for own, flag in zip(every, chosen, strict=True) if answer[flag]]


def _with_purses(simulator: Simulator, games: int, workers: Workers) -> tuple[Character, ...]:
    """Plays with no purses, and with one for the weaker half, to see what a dollar is worth."""
    pack = simulator.pack
    step = gcd(pack.rules.target, *(card.value for card in pack.finds))

    def holding(purses: Array) -> tuple[Character, ...]:
        dollars = step * np.round((purses - purses.min()) / step).astype(int)
        pairs = zip(pack.characters, dollars.tolist(), strict=True)
        return tuple(own.model_copy(update={"purse": purse}) for own, purse in pairs)

    plain = _edges(simulator, games // 2, workers)
    is_weak = plain < np.median(plain)
    probe = is_weak * step * max(1, round(_PROBE * pack.rules.target / step))
    probed = _edges(_seating(simulator, holding(probe)), games // 2, workers)
    offered = probe - probe.mean()
    gain = float((probed - plain) @ offered)
    if gain <= 0:
        return pack.characters
    return holding(-plain * (offered @ offered) / gain)
