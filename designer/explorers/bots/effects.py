"""What each kind of effect is worth to a player just now. No code here knows any one object."""

from designer.explorers.bots.box_parts import appraise_provision, gem_prize, scroll_prize
from designer.explorers.bots.state import Appraisal, BotState, ProximityMap
from designer.explorers.engine.effects import (
    BONUS,
    GAIN,
    GEM_BOX,
    PACE,
    PLACE_BONUS,
    POINTS,
    PROVISION_BOX,
    RACE,
    REVEAL,
    RIDE,
    SCROLL_OFFER,
    does,
    would_reveal,
)
from designer.explorers.engine.spaces import list_without, lowest
from designer.explorers.engine.state import GameState, Rulebook, Sheet
from designer.playtesting.compiled import compiled


@compiled
def appraise_effects(
    game: GameState, proximity: ProximityMap, bot: BotState, sheet: Sheet, thing: int
) -> None:
    """What the object gives wherever it lies. A link's worth is all in the proximity map."""
    rules, weights, appraisal = game.rules, proximity.weights, bot.appraisal
    appraisal.object_worth[thing] = appraisal.object_lure[thing] = 0.0
    if does(rules, thing, RIDE):
        crosses = rules.effects[thing, RIDE].amount * proximity.density
        add_prize(appraisal, thing, crosses, weights.ride_worth, weights.ride_lure)
    if does(rules, thing, BONUS):
        crosses = rules.effects[thing, BONUS].amount * proximity.density
        add_prize(appraisal, thing, crosses, weights.bonus_worth, weights.bonus_lure)
    appraisal.credit[thing] = appraisal.object_worth[thing] * proximity.worths.objects[thing]
    if does(rules, thing, POINTS):
        points = rules.effects[thing, POINTS].amount * bot.style.cares[rules.part[thing]]
        worth = weights.points_worth if points > 0 else weights.harm_worth
        add_prize(appraisal, thing, points, worth, weights.points_lure)
    if does(rules, thing, GAIN):
        gain = rules.effects[thing, GAIN]
        worth, lure = appraisal.object_worth[gain.subject], appraisal.object_lure[gain.subject]
        add_prize(appraisal, thing, float(gain.amount), worth, lure)
    if does(rules, thing, PACE):
        pace = rules.effects[thing, PACE]
        crosses = pace.amount * pace_prize(rules, proximity, bot, sheet, pace.subject)
        add_prize(appraisal, thing, crosses, weights.pace_worth, weights.pace_lure)
    if does(rules, thing, SCROLL_OFFER):
        crosses = scroll_prize(rules, proximity, bot, sheet)
        add_prize(appraisal, thing, crosses, weights.scroll_worth, weights.scroll_lure)
    if does(rules, thing, GEM_BOX):
        add_prize(appraisal, thing, gem_prize(rules, proximity, bot, sheet), 1.0, weights.gem_lure)
    if does(rules, thing, PROVISION_BOX):
        appraise_provision(game, proximity, bot, sheet, thing)


@compiled
def add_prize(appraisal: Appraisal, thing: int, prize: float, worth: float, lure: float) -> None:
    appraisal.object_worth[thing] += prize * worth
    appraisal.object_lure[thing] += prize * lure


@compiled
def pace_prize(
    rules: Rulebook, proximity: ProximityMap, bot: BotState, sheet: Sheet, terrain: int
) -> float:
    """For one more cross whenever the terrain is taken. It runs out of spaces for many."""
    chances = bot.appraisal.turns_left * rules.cards_showing[terrain] / rules.deck_size
    crowding = 1 + sheet.pace[terrain] * proximity.weights.pace_crowding
    return float(chances * proximity.density / crowding)


@compiled
def place_prize(
    rules: Rulebook, proximity: ProximityMap, bot: BotState, thing: int, place: int
) -> float:
    """For taking this place in the race at an object. It is 0 for one with no race."""
    points = rules.effects[thing, RACE].places[place] * bot.style.cares[rules.part[thing]]
    crosses = rules.effects[thing, PLACE_BONUS].places[place] * proximity.density
    bonus = crosses * proximity.weights.place_bonus_worth
    return float((points + bonus) * proximity.worths.objects[thing])


@compiled
def appraise_reveals(game: GameState, proximity: ProximityMap, bot: BotState, sheet: Sheet) -> None:
    """Each free cross is worth a typical one, and whatever its space is worth."""
    board, weights, appraisal = game.board, proximity.weights, bot.appraisal
    things = game.rules.with_effect[REVEAL]
    while things:
        thing, things = lowest(things, 0), things & things - 1
        for space in game.scratch[
            : list_without(board.showing[thing], sheet.crossed, game.scratch)
        ]:
            prize = 0.0
            for side in range(4):
                neighbour = board.exits[space, side]
                if would_reveal(board, sheet, neighbour):
                    prize += proximity.density * weights.reveal_worth * appraisal.time
                    prize += appraisal.worth[proximity.goal_at[neighbour]]
            prize *= proximity.worths.objects[thing]
            appraisal.worth[proximity.goal_at[space]] += prize
            appraisal.wish[proximity.goal_at[space]] += prize * weights.reveal_lure


@compiled
def points_on_offer(rules: Rulebook, thing: int) -> int:
    """The most that one space with the object scores by itself."""
    race, points = rules.effects[thing, RACE], rules.effects[thing, POINTS]
    return int(abs(race.places[0]) + max(0, points.amount))
