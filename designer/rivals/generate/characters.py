"""Six characters who play differently, and win as often."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import permutations
from typing import TypeVar

import numpy as np
from ortools.sat.python.cp_model import CpModel

from designer.playtesting.records import Array
from designer.playtesting.solving import Answer
from designer.playtesting.statistics import batches
from designer.playtesting.workers import Workers
from designer.rivals.bots.simulator import Simulator
from designer.rivals.generate.decks import HAZARDS
from designer.rivals.measures.head_starts import in_whole_steps
from designer.rivals.model.brief import Brief
from designer.rivals.model.cards import Character
from designer.rivals.model.vocabulary import Flaw, Talent, Transport

T = TypeVar("T", Talent, Flaw)

# By their strength, and in the order of the brief's names. A strong talent has a heavy flaw.
_TRAITS: dict[str, tuple[Talent, Flaw]] = {
    "snake": ("finds_pairs", "finds_no_artifacts"),
    "bandits": ("never_robbed", "plays_fair"),
    "fever": ("never_rests", "drops_finds"),
    "rockfall": ("digs_twice", "fears_patrols"),
    "river": ("sails_free", "never_flies"),
    "storm": ("makes_up_time", "dawdles"),
}
_NEEDS: dict[Talent | Flaw, Transport] = {"sails_free": "boat", "never_flies": "airplane"}
_USUAL_HEAD_START = 0.02  # As a share of the target. It shortens the game, as a purse does.
_PURSE_WINS = 0.8  # A purse of a hundredth of the target wins about so many more games in 100.
_TRUST = 0.85  # In the last correction, which is partly of noise.


def candidates(brief: Brief, lines: Collection[Transport], purses: Array) -> tuple[Character, ...]:
    """Each of the six, with each weakness that they could have.

    `purses` are shares of the target, in the order of the six's strengths.
    """
    shares = dict(zip(HAZARDS, purses - purses.min() + _USUAL_HEAD_START, strict=True))

    def in_play(trait: T) -> T | None:
        is_void = trait in _NEEDS and _NEEDS[trait] not in lines
        return None if is_void or brief.rules.no_reading else trait

    return tuple(
        Character(
            name=f"{strength} {weakness}",
            strength=strength,
            weakness=weakness,
            talent=in_play(_TRAITS[strength][0]),
            flaw=in_play(_TRAITS[strength][1]),
            purse=round(shares[strength] * brief.rules.target),
        )
        for strength, weakness in permutations(HAZARDS, 2)
    )


def owed(outcomes: Array, players: int) -> Array:
    """What each purse lacked to even these games between `candidates`."""
    return -_edges([outcomes], players, len(HAZARDS), variants=len(HAZARDS) - 1) / _PURSE_WINS


def evened(
    simulator: Simulator, names: Sequence[str], games: int, workers: Workers
) -> tuple[Character, ...]:
    """From a table of `candidates`. Weaknesses offset what they can, and purses the rest."""
    pack = simulator.pack
    picked, edges = _with_offsetting_weaknesses(simulator, games, workers)

    def paid(purses: Array, edges: Array) -> Array:
        return in_whole_steps(purses - edges * pack.rules.target / _PURSE_WINS, pack)

    def holding(purses: Array) -> tuple[Character, ...]:
        changes = ({"name": a, "purse": b} for a, b in zip(names, purses.tolist(), strict=True))
        return tuple(own.model_copy(update=new) for own, new in zip(picked, changes, strict=True))

    purses = paid(np.array([own.purse for own in picked]), edges)
    table = replace(simulator, pack=pack.model_copy(update={"characters": holding(purses)}))
    return holding(paid(purses, _TRUST * _rated(table.reseeded("purses"), games, workers)))


def _rated(simulator: Simulator, games: int, workers: Workers) -> Array:
    played = workers.map("Rating the characters", simulator.play, batches(games, simulator.batch))
    return _edges((own for own, _ in played), simulator.players, len(simulator.pack.characters))


def _edges(played: Iterable[Array], players: int, count: int, variants: int = 1) -> Array:
    """How much more often than the mean each of `count` characters wins the games they play.

    Each stands for so many `variants` in a row.
    """
    seated, won = np.zeros(count), np.zeros(count)
    for outcomes in played:
        characters: Array = outcomes.characters[:, :players] // variants
        seated += np.bincount(characters.ravel(), minlength=count)
        winners = characters[outcomes.winner[:, None] == np.arange(players)]
        won += np.bincount(winners, minlength=count)
    return won / seated - won.sum() / seated.sum()


def _with_offsetting_weaknesses(
    simulator: Simulator, games: int, workers: Workers
) -> tuple[list[Character], Array]:
    """Each hazard is one character's strength and another's weakness. Gives their edges too."""
    every = simulator.pack.characters
    traits = np.array(
        [[c.strength == h for h in HAZARDS] + [c.weakness == h for h in HAZARDS] for c in every],
        float,
    )
    edges = traits @ np.linalg.lstsq(traits, _rated(simulator, games, workers), rcond=None)[0]
    cp = CpModel()
    chosen = [cp.new_bool_var("") for _ in every]
    for trait in traits.T:
        cp.add_exactly_one(flag for flag, has in zip(chosen, trait, strict=True) if has)
    misses = (round(10**6 * edge**2) * flag for flag, edge in zip(chosen, edges, strict=True))
    cp.minimize(sum(misses))
    answer = Answer(cp, 2)
    picked = [number for number, flag in enumerate(chosen) if answer[flag]]
    return [every[number] for number in picked], edges[picked]
