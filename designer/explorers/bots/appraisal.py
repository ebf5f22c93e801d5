"""What each goal on the map is worth to a player just now, and how strongly it draws them."""

import numpy as np

from designer.explorers.bots.box_parts import appraise_column, appraise_villages
from designer.explorers.bots.effects import appraise_effects, appraise_reveals, place_prize
from designer.explorers.bots.needs import appraise_spending, appraise_supply
from designer.explorers.bots.proximity import THERE
from designer.explorers.bots.pursuit import pursue_cards
from designer.explorers.bots.simd import BLOCK
from designer.explorers.bots.state import BotState, Nearness, ProximityMap
from designer.explorers.engine.achievements import struck_again
from designer.explorers.engine.moves import need_is_met
from designer.explorers.engine.spaces import has
from designer.explorers.engine.state import NONE, GameState, Sheet, Turn
from designer.explorers.engine.turns import turns_left
from designer.playtesting.compiled import compiled

_ALL_LURES = 30_000  # Their sum as whole numbers, which keeps a pull within 32 bits.
_FINE = np.float32(1024)  # Wishes are added up in these parts of a point.
_ZERO = np.float32(0)


@compiled
def appraise(
    game: GameState,
    proximity: ProximityMap,
    bot: BotState,
    turn: Turn,
    seat: int,
    sheet: Sheet,
    near: Nearness,
) -> None:
    appraisal, weights = bot.appraisal, proximity.weights
    appraisal.turns_left = left = turns_left(game.rules, turn)
    appraisal.time = time = left / (left + weights.fade)
    appraise_column(game.rules, proximity, bot, turn, sheet)
    _objects(game, proximity, bot, sheet)
    for goal in range(proximity.goal_count):
        thing = game.board.thing[proximity.space_of[goal]]
        appraisal.worth[goal] = appraisal.object_worth[thing]
        appraisal.wish[goal] = appraisal.object_lure[thing]
    _races(game, proximity, bot, turn, seat, sheet)
    appraise_villages(game, proximity, bot, sheet)
    if game.rules.slots:
        pursue_cards(game, proximity, bot, seat, sheet, near)
    appraise_reveals(game, proximity, bot, sheet)
    _set_lures(proximity, bot, near, weights.pull * time)


@compiled
def _objects(game: GameState, proximity: ProximityMap, bot: BotState, sheet: Sheet) -> None:
    """An object's worth may rest on that of a later one, which the pass before has found."""
    rules, appraisal = game.rules, bot.appraisal
    for thing in range(rules.object_count):
        appraisal.object_worth[thing] = appraisal.best_use[thing] = 0.0
    for _ in range(proximity.passes):
        for thing in range(rules.object_count):
            appraise_effects(game, proximity, bot, sheet, thing)
            if rules.needed >> thing & 1:
                appraise_supply(game, proximity, bot, sheet, thing)
            appraisal.object_worth[thing] *= proximity.worths.objects[thing]
            appraisal.object_lure[thing] *= proximity.worths.objects[thing]
    appraise_spending(rules, proximity, bot, sheet)


@compiled
def _races(
    game: GameState, proximity: ProximityMap, bot: BotState, turn: Turn, seat: int, sheet: Sheet
) -> None:
    """A race is the more urgent, the likelier its best place is to be gone soon."""
    rules, weights = game.rules, proximity.weights
    for space in game.board.races[: game.board.race_count]:
        if has(sheet.crossed, space):
            continue
        goal, place, thing = proximity.goal_at[space], game.struck[space], game.board.thing[space]
        threat = 0.0
        if game.players == 1 and turn.round_ + 1 < rules.rounds:
            threat = (turn.number + 1) / rules.turns
        for rival in range(game.players):
            if rival != seat and not has(game.sheets[rival].crossed, space):
                ready = 1.0 if need_is_met(rules, game.sheets[rival], thing) else 0.4
                threat = max(threat, 2 * proximity.seats[rival].near[goal] * ready / THERE)
        prize = place_prize(rules, proximity, bot, thing, place)
        at_stake = prize - place_prize(rules, proximity, bot, thing, struck_again(place))
        prize += at_stake * min(threat, 1.0) * weights.race_hurry
        # Part of a locked prize was counted when its key was fetched.
        worth = weights.open_race_worth if rules.needs[thing] == NONE else weights.locked_race_worth
        lure = weights.race_lure if need_is_met(rules, sheet, thing) else weights.locked_lure
        bot.appraisal.worth[goal] += prize * worth
        bot.appraisal.wish[goal] += prize * lure


@compiled
def _set_lures(proximity: ProximityMap, bot: BotState, near: Nearness, strength: float) -> None:
    """Whole blocks, single precision and a sum of whole numbers let LLVM vectorise this."""
    appraisal, total, goals = bot.appraisal, proximity.goal_count, proximity.goal_blocks * BLOCK
    for goal in range(goals):
        wish = max(appraisal.wish[goal], _ZERO) * bot.tastes[goal]
        appraisal.wish[goal] = wish = wish if near[goal] < THERE else _ZERO
        total += int(wish * _FINE)
    scale = np.float32(_ALL_LURES * _FINE / max(total, 1))
    for goal in range(goals):
        appraisal.lure[goal] = appraisal.wish[goal] * scale
    appraisal.wish_unit = 1 / (float(scale) * THERE)
    appraisal.lure_unit = strength * appraisal.wish_unit
