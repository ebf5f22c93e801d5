"""Composing mechanics with CP-SAT. A mechanic is what an element does, apart from its numbers."""

from collections.abc import Collection, Sequence
from itertools import combinations
from random import Random
from typing import Literal

from ortools.sat.python.cp_model import CpModel, IntVar, LinearExpr

from designer.explorers.model.effects import GainEffect, PointsEffect
from designer.explorers.model.entries import Entry, ObjectEntry, ScoringEntry, TerrainEntry
from designer.playtesting.solving import Answer

Family = Literal["object", "terrain", "scoring"]
Mechanic = frozenset[str]
"""Its clauses. Each is one sentence of its rule."""
Flags = dict[str, IntVar]

# In the order in which they give an object its name.
GIFTS = ("link", "pace", "reveal", "ride", "bonus", "race", "gem", "scroll", "key", "points")
PRICES = ("toll", "lock")
GROUNDS = ("shared ground", "slow ground")
MEASURES = (
    "areas",
    "whole_areas",
    "surrounded",
    "sets",
    "edges",
    "longest_line",
    "largest_square",
)
PAYOUTS = ("for each", "every round", "first to", "best step")

_CLAUSES: dict[Family, tuple[str, ...]] = {
    "object": GIFTS + PRICES,
    "terrain": GROUNDS,
    "scoring": MEASURES + PAYOUTS,
}
# An object has at most one of each group, as they do the same job or undo each other.
_RIVALS = (
    ("points", "toll", "race"),
    ("gem", "scroll", "key"),
    ("ride", "bonus"),
    ("lock", "key"),
    ("lock", "toll"),
)
# A gem, a scroll, a key, a temple, and a lock with nothing behind it.
_NOTHING_NEW = ({"gem"}, {"scroll"}, {"key"}, {"lock", "race"}, {"lock"})
_MOST_CLAUSES, _MOST_USES = 2, 3


def composed(
    families: Sequence[Family], known: Collection[Mechanic], random: Random
) -> list[Mechanic]:
    """One of each family given, no two alike, and none that is known or that the box has."""
    cp = CpModel()
    ideas = [{clause: cp.new_bool_var("") for clause in _CLAUSES[own]} for own in families]
    for family, idea in zip(families, ideas, strict=True):
        _is_short_and_whole(cp, family, idea)
        if family == "object":
            _free_crosses_have_a_price(cp, idea)
        for old in (*_NOTHING_NEW, *known):
            _differs_from(cp, idea, old)
    _no_two_are_alike(cp, ideas)
    # The solver's own seed gives little variety, so each seed has its own likes.
    flags = [flag for idea in ideas for flag in idea.values()]
    liking = LinearExpr.weighted_sum(flags, [random.randint(-40, 60) for _ in flags])
    cp.maximize(liking - 100 * _overuse(cp, ideas))
    answer = Answer(cp, 1.0)
    if not answer.found:
        return []
    return [frozenset(own for own, flag in idea.items() if answer[flag]) for idea in ideas]


def _is_short_and_whole(cp: CpModel, family: Family, idea: Flags) -> None:
    cp.add_linear_constraint(sum(idea.values()), 1, _MOST_CLAUSES)
    if family == "scoring":
        cp.add_exactly_one(idea[clause] for clause in MEASURES)
        cp.add_exactly_one(idea[clause] for clause in PAYOUTS)
    for group in _RIVALS if family == "object" else ():
        cp.add_at_most_one(idea[clause] for clause in group)


def _free_crosses_have_a_price(cp: CpModel, idea: Flags) -> None:
    """Players never pass them by otherwise, so playtests would only drop the idea."""
    for clause in ("pace", "ride", "bonus"):
        cp.add_bool_or(idea[price] for price in PRICES).only_enforce_if(idea[clause])
    cp.add(sum(idea.values()) == 1).only_enforce_if(idea["link"])


def _differs_from(cp: CpModel, idea: Flags, other: Collection[str]) -> None:
    if all(clause in idea for clause in other):
        cp.add_bool_or(~flag if clause in other else flag for clause, flag in idea.items())


def _no_two_are_alike(cp: CpModel, ideas: Sequence[Flags]) -> None:
    for one, other in combinations(ideas, 2):
        if one.keys() == other.keys():
            apart = [cp.new_bool_var("") for _ in one]
            for clause, differs in zip(one, apart, strict=True):
                cp.add(one[clause] != other[clause]).only_enforce_if(differs)
            cp.add_bool_or(apart)


def _overuse(cp: CpModel, ideas: Sequence[Flags]) -> LinearExpr:
    excesses = []
    for clause in dict.fromkeys(clause for idea in ideas for clause in idea):
        excesses.append(cp.new_int_var(0, len(ideas), ""))
        cp.add(sum(idea[clause] for idea in ideas if clause in idea) <= _MOST_USES + excesses[-1])
    return LinearExpr.sum(excesses)


def mechanic_of(entry: Entry) -> Mechanic:
    if isinstance(entry, TerrainEntry):
        has = (len(entry.counts_as) > 1, entry.cost > 1)
        return frozenset(clause for clause, holds in zip(GROUNDS, has, strict=True) if holds)
    if isinstance(entry, ScoringEntry):
        payouts = {"each": "for each", "race": "first to", "tiers": "best step", "avoid": "none"}
        payout = "every round" if entry.when == "round" else payouts[entry.scoring.kind]
        return frozenset((entry.measure.kind, payout))
    assert isinstance(entry, ObjectEntry)
    clauses = {"lock"} if entry.needs else set()
    for effect in entry.effects:
        is_toll = isinstance(effect, PointsEffect) and effect.points < 0
        gained = effect.object if isinstance(effect, GainEffect) else None
        clauses.add("toll" if is_toll else gained or effect.kind)
    return frozenset(clauses)
