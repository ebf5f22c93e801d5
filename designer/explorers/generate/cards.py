"""Composing a varied set of achievement cards from measures and scorings."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from math import ceil
from random import Random

import numpy as np
from ortools.sat.python.cp_model import CpModel, LinearExpr

from designer.documents import limits
from designer.documents.problems import ContentError, counted
from designer.explorers.bots.simulator import Simulator
from designer.explorers.generate import pricing
from designer.explorers.generate.budget import Budget
from designer.explorers.generate.pricing import Sample
from designer.explorers.measures.cards import is_chore
from designer.explorers.measures.scatter import scatter_factor
from designer.explorers.model.achievements import (
    Achievement,
    Avoid,
    Each,
    MapMeasure,
    Measure,
    ObjectMeasure,
    Race,
    Scoring,
    TerrainMeasure,
    kinds_of,
    subjects_of,
)
from designer.explorers.model.brief import Brief
from designer.explorers.model.card_names import card_name
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.vocabulary import PROVISIONS, Object
from designer.playtesting.seeds import derived
from designer.playtesting.solving import Answer
from designer.playtesting.workers import Workers

_SETS: tuple[tuple[Object, ...], ...] = (
    PROVISIONS,
    ("horse", "scroll"),
    ("horse", "carrot"),
    ("scroll", "fish"),
)
_DISPENSABLE = ("horse", "scroll", "apple", "carrot", "fish")
_SURVEY_GAMES = 24
_LONGEST_RACE = 10
# The share of a set that each scoring should have: [least, most].
_MIX = {"tiers": (0.33, 0.6), "race": (0.17, 0.34), "avoid": (0.08, 0.17), "each": (0.08, 0.17)}
_ON_NEW_THINGS = (0.2, 0.5)
_FLAW = 1000
_OFF_TARGET = 20 * _FLAW


def new_cards(
    simulator: Simulator,
    brief: Brief,
    budget: Budget,
    workers: Workers,
    besides: Sequence[Achievement] = (),
) -> list[Achievement]:
    """Composes more cards than are needed, prices them, and keeps the most even."""
    if not brief.achievements:
        return []
    random = Random(derived(simulator.seed, "cards"))
    catalogue = simulator.rules.catalogue
    taken = {own for card in besides for own in (card.id, card.measure)}
    surveyed = {
        card: usual
        for card, usual in _ideas(simulator, random, workers)
        if taken.isdisjoint((card.id, card.measure))
    }
    ideas = list(surveyed)
    possible = len({idea.measure for idea in ideas})
    if possible < brief.achievements:
        message = f"These tiles and rules allow only {counted(possible, 'different card')}."
        raise ContentError(
            f'{message} Ask for {possible} or fewer ("achievements"), or allow more crosses.'
        )
    count = min(possible, ceil(brief.achievements * budget.spare_cards) + 1)
    # Pricing may raise a goal past what is easy to count, so few long counts are drafted.
    chores = {card: is_chore(card, usual, simulator.rules) for card, usual in surveyed.items()}
    allowed = brief.targets.hard_counts
    drafts = _varied(chores, [random.randrange(100) for _ in ideas], count, allowed, catalogue)
    rounds = [round(games * scatter_factor(simulator, tiles=False)) for games in budget.card_games]
    results = pricing.priced(simulator, drafts, rounds, brief.targets, workers)
    # A card that is off target costs more than any sameness.
    costs = [
        round(_FLAW * (2 * (abs(own.miss) + own.doubt)) ** 2)
        + _OFF_TARGET * (not own.tense or not own.in_reach or _is_over_at_once(own.card))
        for own in results
    ]
    chores = {own.card: is_chore(own.card, own.usual, simulator.rules) for own in results}
    return _varied(chores, costs, brief.achievements, allowed, catalogue)


def _is_over_at_once(card: Achievement) -> bool:
    """A race for a single thing is settled by where the start happens to lie."""
    return isinstance(card.scoring, Race) and card.scoring.at_least == 1


def _measures(catalogue: Catalogue) -> Iterator[Measure]:
    yield from (ObjectMeasure(kind="objects", objects=(thing,)) for thing in catalogue.objects)
    pairs = pairwise(own.id for own in catalogue.new_objects)
    yield from (ObjectMeasure(kind="sets", objects=things) for things in (*_SETS, *pairs))
    guarded = ("temple", "horse", "gem", *(own.id for own in catalogue.new_objects))
    yield from (ObjectMeasure(kind="surrounded", objects=(thing,)) for thing in guarded)
    for kind in kinds_of(TerrainMeasure):
        terrains = catalogue.terrains if kind == "shore" else catalogue.passable
        yield from (TerrainMeasure(kind=kind, terrain=terrain) for terrain in terrains)
    yield from (MapMeasure(kind=k) for k in kinds_of(MapMeasure))


def _card(measure: Measure, scoring: Scoring, catalogue: Catalogue, random: Random) -> Achievement:
    name = card_name(measure, scoring, catalogue, random)[: limits.NAME_LENGTH]
    return Achievement(
        id="-".join(name.lower().split()), name=name, measure=measure, scoring=scoring
    )


def _ideas(
    simulator: Simulator, random: Random, workers: Workers
) -> Iterator[tuple[Achievement, int]]:
    """Each measure that play makes neither free nor futile, with each scoring that suits it.

    With each comes the count that a keen player reaches.
    """
    catalogue, solo = simulator.rules.catalogue, simulator.seated("greedy").reseeded("survey")
    scored = [own.measure for own in catalogue.scorings]
    measures = [measure for measure in _measures(catalogue) if measure not in scored]
    if laid := simulator.map:
        measures = [measure for measure in measures if not laid.lacks_for(measure)]
    card = partial(_card, catalogue=catalogue, random=random)

    def survey(step: str, points: int) -> list[Sample]:
        probes = [card(measure, Each(points=points)) for measure in measures]
        return pricing.sample(solo, probes, _SURVEY_GAMES, step, workers)

    surveys = survey("Surveying measures", 0), survey("Chasing measures", 7)
    for measure, idle, keen in zip(measures, *surveys, strict=True):
        usual, reach = int(np.median(idle.values)), int(np.median(keen.values))
        if usual and measure.kind == "objects" and subjects_of(measure)[0] in _DISPENSABLE:
            yield card(measure, Avoid(points=14)), 0
        if reach == 0 or (idle.values >= keen.values.max()).mean() > 0.45:
            continue
        goal = min(reach, usual + ceil(min(0.5 * (reach - usual), 1.3 * idle.values.std() + 0.5)))
        step = max(1, round(goal / 8))
        yield card(measure, pricing.tiers(goal, step, 3 if goal > 4 else 2, 9)), reach
        # Players check a race after every turn, so its goal must be quick to count.
        finish = goal if goal <= 6 else round(0.6 * goal)
        if 1 < finish <= _LONGEST_RACE and simulator.rules.achievements.deal == "shared":
            yield card(measure, pricing.race(finish, 9)), reach
        if usual <= 7 and reach >= 3:
            yield card(measure, Each(points=max(1, round(6 / max(usual, 2))))), reach


def _varied(
    chores: Mapping[Achievement, bool],
    costs: Sequence[int],
    count: int,
    most_chores: int,
    catalogue: Catalogue,
) -> list[Achievement]:
    """The cheapest `count` cards with no measure twice, few chores, and little sameness."""
    cp, cards = CpModel(), list(chores)
    chosen = [cp.new_bool_var("") for _ in cards]
    flaws = []

    def between(least: int, members: Sequence[bool], most: int) -> None:
        taken = LinearExpr.weighted_sum(chosen, [int(member) for member in members])
        flaws.append(cp.new_int_var(0, count, ""))
        cp.add(taken <= most + flaws[-1])
        cp.add(taken >= least - flaws[-1])

    cp.add(sum(chosen) == count)
    for measure in dict.fromkeys(card.measure for card in cards):
        cp.add_at_most_one(
            c for c, card in zip(chosen, cards, strict=True) if card.measure == measure
        )
    for kind in dict.fromkeys(card.measure.kind for card in cards):
        between(
            0,
            [card.measure.kind == kind for card in cards],
            ceil(count / (6 if kind == "objects" else 12)),
        )
    for subject in (*catalogue.objects, *catalogue.terrains):
        between(0, [subject in subjects_of(card.measure) for card in cards], ceil(count / 9))
    if new := {own.id for own in (*catalogue.new_terrains, *catalogue.new_objects)}:
        fewest, at_most = (ceil(share * count) for share in _ON_NEW_THINGS)
        between(fewest, [bool(new & set(subjects_of(card.measure))) for card in cards], at_most)
    for scoring, (least, most) in _MIX.items():
        between(
            round(least * count),
            [card.scoring.kind == scoring for card in cards],
            ceil(most * count),
        )
    tedium = LinearExpr.weighted_sum(chosen, [int(own) for own in chores.values()])
    excess = cp.new_int_var(0, count, "")
    cp.add(tedium <= most_chores + excess)
    faults = _FLAW * (2 * sum(flaws) + tedium) + 2 * _OFF_TARGET * excess
    cp.minimize(LinearExpr.weighted_sum(chosen, costs) + faults)
    answer = Answer(cp, 5.0)
    return [card for card, flag in zip(cards, chosen, strict=True) if answer[flag]]
