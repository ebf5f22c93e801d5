"""Fitting a box's values and head starts to its rules."""

from math import ceil

import numpy as np

from designer.documents.checking import verified
from designer.documents.problems import ContentError, warn
from designer.playtesting.effort import Effort
from designer.playtesting.seeds import derived
from designer.playtesting.workers import Workers
from designer.rivals.bots.simulator import Simulator, warm_up
from designer.rivals.generate.decks import value_needed
from designer.rivals.generate.packs import BUDGETS, with_head_starts
from designer.rivals.measures.misfits import usual_length
from designer.rivals.model.brief import LONGEST, SHORTEST, Brief
from designer.rivals.model.cards import Character
from designer.rivals.model.pack import Pack
from designer.rivals.model.rules import Rules

_MOST_GUESSES = 8
_MOST_COPIES = 3  # Times those that there are. Past that, values rise instead.
_FEWEST_FOR_FIVES = 200  # With a lower target, purses of whole fives would be too coarse.


def repriced(pack: Pack, changes: Rules, seed: int, effort: Effort, workers: Workers) -> Pack:
    """Under the changed rules, with values that give the length of its brief."""
    return _valued(_under(pack, changes), (pack.brief or Brief()).rounds, seed, effort, workers)


def adapted(pack: Pack, changes: Rules, seed: int, effort: Effort, workers: Workers) -> Pack:
    """A variant is as long as its rules make it, so the values stay if that is within reason."""
    changed = _under(pack, changes)
    changed = changed.with_rules(changed.rules.changed({"head_starts": ()}))
    warm_up(workers)
    rounds = usual_length(_enough(changed, 1), BUDGETS[effort].fitting_games, seed, workers)
    length = int(np.clip(round(rounds), SHORTEST, LONGEST))
    valued = _valued(changed, length, seed, effort, workers)
    if valued.finds != pack.finds:
        warn("These rules need other species and artifact cards. Print those again, with the slip.")
    made = pack.brief or Brief(rules=pack.rules)
    brief = made.model_copy(update={"length": length, "minutes": None})
    table = Simulator(valued.model_copy(update={"brief": brief}), ("greedy", "greedy"), seed)
    return with_head_starts(table, BUDGETS[effort].seat_games, workers)


def _under(pack: Pack, changes: Rules) -> Pack:
    """The cards may be worth too little for now."""
    changed = pack.with_rules(pack.rules.changed(changes))
    if not changed.value:
        raise ContentError("No card that can be found has a value. Give some a value.")
    characters = _with_purses_for(pack, changed.rules.target)
    made = {"characters": characters, "seed": None, "effort": None}
    return verified(changed.model_copy(update=made), draft=True)


def _with_purses_for(pack: Pack, target: int) -> tuple[Character, ...]:
    """A purse offsets what talents earn in a game, so it keeps its share of the target."""
    if target == pack.rules.target:
        return pack.characters
    step, factor = 5 if target >= _FEWEST_FOR_FIVES else 1, target / pack.rules.target
    return tuple(
        own.model_copy(update={"purse": step * round(own.purse * factor / step)})
        for own in pack.characters
    )


def _valued(pack: Pack, length: int, seed: int, effort: Effort, workers: Workers) -> Pack:
    warm_up(workers)
    leeway, scale, tried = (pack.brief or Brief()).targets.length / 100, 1.0, []
    for guess in workers.steps("Fitting the values", range(_MOST_GUESSES)):
        scaled, games = _enough(pack, scale), BUDGETS[effort].fitting_games
        ratio = usual_length(scaled, games, derived(seed, "values", guess), workers) / length
        tried.append((abs(ratio - 1), scaled))
        if abs(ratio - 1) <= leeway * (0.7 if scale == 1 else 0.35):
            break
        scale *= float(np.clip(ratio, 0.2, 5))
    miss, best = min(tried, key=lambda pair: pair[0])
    if miss > leeway:
        warn(f"No values give games of about {length} rounds. Try another target.")
    return best


def _enough(pack: Pack, scale: float) -> Pack:
    """With its values scaled, and then copies enough for someone at a full table to win."""
    step = 5 if min(card.value for card in pack.finds) * scale >= 10 and scale != 1 else 1
    decks = {
        deck: tuple(
            card.model_copy(update={"value": step * ceil(card.value * scale / step - 0.5)})
            for card in getattr(pack, deck)
        )
        for deck in ("species", "artifacts")
    }
    scaled = pack.model_copy(update=decks)
    if scaled.value < scaled.full_table * pack.rules.target:
        more = value_needed(scaled.full_table, pack.rules.target) / max(1, scaled.value)
        if more > _MOST_COPIES:
            return _enough(pack, 2 * scale)
        decks = {
            deck: tuple(own.model_copy(update={"copies": ceil(own.copies * more)}) for own in cards)
            for deck, cards in decks.items()
        }
    return verified(pack.model_copy(update=decks))
