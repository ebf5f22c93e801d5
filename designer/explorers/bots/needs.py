"""Fetching what another object needs, and spending it where it gives most."""

from math import inf

from designer.explorers.bots.effects import add_prize, place_prize
from designer.explorers.bots.state import BotState, ProximityMap
from designer.explorers.engine.effects import RACE
from designer.explorers.engine.moves import need_is_met
from designer.explorers.engine.spaces import has, lowest
from designer.explorers.engine.state import GameState, Rulebook, Sheet
from designer.playtesting.compiled import compiled


@compiled
def appraise_supply(
    game: GameState, proximity: ProximityMap, bot: BotState, sheet: Sheet, supply: int
) -> None:
    """One more is worth a share of the usual prize that it opens, while any is left to open."""
    rules, weights, appraisal = game.rules, proximity.weights, bot.appraisal
    total, uses = 0.0, 0
    for space in game.board.locked[: game.board.locked_count]:
        thing = game.board.thing[space]
        if rules.needs[thing] == supply and not has(sheet.crossed, space):
            prize = appraisal.object_worth[thing]
            prize += place_prize(rules, proximity, bot, thing, game.struck[space])
            appraisal.best_use[thing] = max(appraisal.best_use[thing], prize)
            total, uses = total + max(prize, 0.0), uses + (prize > 0)
    prize = total / uses if uses > sheet.held[supply] else 0.0
    if sheet.held[supply]:
        prize *= weights.spare_supply
    add_prize(
        appraisal,
        supply,
        prize,
        weights.supply_worth * max(appraisal.time, 0.1),
        weights.supply_lure,
    )


@compiled
def appraise_spending(
    rules: Rulebook, proximity: ProximityMap, bot: BotState, sheet: Sheet
) -> None:
    """An object draws less while its need is not met, and is worth less if it wastes a supply."""
    weights, appraisal, needy = proximity.weights, bot.appraisal, rules.needy
    while needy:
        thing, needy = lowest(needy, 0), needy & needy - 1
        better, others = 0.0, rules.needy
        while others:
            other, others = lowest(others, 0), others & others - 1
            if rules.needs[other] == rules.needs[thing]:
                better = max(better, appraisal.best_use[other] - appraisal.best_use[thing])
        regret = better * appraisal.time * weights.regret / max(sheet.held[rules.needs[thing]], 1)
        add_prize(appraisal, thing, -regret * min(proximity.worths.objects[thing], 1.0), 1.0, 1.0)
        if not need_is_met(rules, sheet, thing):
            appraisal.object_lure[thing] *= weights.locked_lure / weights.race_lure


@compiled
def supplies_in_hand(rules: Rulebook, bot: BotState, sheet: Sheet) -> float:
    """What all that is held for later could open, at the second place of any race."""
    points, needed = 0.0, rules.needed
    while needed:
        supply, needed = lowest(needed, 0), needed & needed - 1
        best, needy = -inf, rules.needy
        while needy:
            thing, needy = lowest(needy, 0), needy & needy - 1
            if rules.needs[thing] == supply:
                race = rules.effects[thing, RACE].places[1]
                best = max(best, bot.appraisal.object_worth[thing] + race)
        points += sheet.held[supply] * best
    return points
