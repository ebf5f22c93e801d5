"""What the four scoring parts, keys, scrolls and horses are worth to a player just now."""

from math import inf

from designer.explorers.bots.proximity import THERE
from designer.explorers.bots.pursuit import pursue_cards
from designer.explorers.bots.simd import BLOCK
from designer.explorers.bots.state import BotState, Nearness, ProximityMap
from designer.explorers.engine.achievements import struck_again
from designer.explorers.engine.board import crossed_neighbours
from designer.explorers.engine.moves import box_is_open
from designer.explorers.engine.scoring import provisions_marked
from designer.explorers.engine.spaces import count_without, has
from designer.explorers.engine.state import (
    FIRST_PROVISION,
    GEM,
    HORSE,
    KEY,
    PROVISION_COUNT,
    SCROLL,
    GameState,
    Rulebook,
    Sheet,
    Turn,
)
from designer.explorers.engine.turns import turns_left
from designer.playtesting.compiled import compiled

_ALL_LURES = 30_000  # Their sum as whole numbers, which keeps a pull within 32 bits.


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
    left = turns_left(game.rules, turn)
    time = left / (left + weights.fade)
    _gems(game.rules, proximity, bot, sheet, time)
    _provisions(game, proximity, bot, turn, sheet)
    _tools(game.rules, proximity, bot, sheet, left)
    _keys(game, proximity, bot, sheet, time)
    for goal in range(proximity.goal_count):
        thing = game.board.thing[proximity.space_of[goal]]
        appraisal.worth[goal] = appraisal.object_worth[thing]
        appraisal.wish[goal] = appraisal.object_lure[thing]
    _temples(game, proximity, bot, turn, seat, sheet, near)
    _villages(game, proximity, bot, sheet, time)
    if game.rules.cards_each and bot.style.achievements:
        pursue_cards(game, proximity, bot, seat, sheet, near, left)
    appraisal.room = weights.room * proximity.density * time
    _set_lures(proximity, bot, near, weights.pull * time)
    for space in range(game.board.space_count):
        appraisal.ceiling[space] = inf


@compiled
def _set_lures(proximity: ProximityMap, bot: BotState, near: Nearness, strength: float) -> None:
    appraisal, total = bot.appraisal, 1e-6
    for goal in range(proximity.goal_count):
        wish = max(appraisal.wish[goal], 0.0) * bot.tastes[goal]
        appraisal.wish[goal] = wish if near[goal] < THERE else 0.0
        total += appraisal.wish[goal]
    scale = _ALL_LURES / total
    for goal in range(proximity.goal_blocks * BLOCK):
        appraisal.lure[goal] = appraisal.wish[goal] * scale if goal < proximity.goal_count else 0
    appraisal.lure_unit = strength / (scale * THERE)


@compiled
def _gems(
    rules: Rulebook, proximity: ProximityMap, bot: BotState, sheet: Sheet, time: float
) -> None:
    worth = 0.0
    if sheet.gems < rules.gem_boxes:
        points, ahead = rules.gem_points, rules.gem_boxes - sheet.gems
        step = points[sheet.gems + 1] - points[sheet.gems]
        typical = (points[rules.gem_boxes] - points[sheet.gems]) / ahead
        worth = step + (typical - step) * min(1.0, proximity.weights.gem_hope * time)
    worth *= (rules.rounds - sheet.round_) * bot.style.gems
    bot.appraisal.object_worth[GEM] = worth
    bot.appraisal.object_lure[GEM] = worth * proximity.weights.gem_lure


@compiled
def _provisions(
    game: GameState, proximity: ProximityMap, bot: BotState, turn: Turn, sheet: Sheet
) -> None:
    """Their worth holds the cost of using one up. `box_worth` adds the box, cross by cross."""
    rules, weights, appraisal = game.rules, proximity.weights, bot.appraisal
    in_round = (rules.turns - 1 - turn.number) / rules.turns
    appraisal.hope = min(1.0, weights.provision_hope * 2 * in_round)
    for kind in range(PROVISION_COUNT):
        thing = FIRST_PROVISION + kind
        later, later_boxes, delay = 0.0, 0, 1.0
        for round_ in range(sheet.round_ + 1, rules.rounds):
            if rules.provision_boxes[round_, kind]:
                boxes = _boxes(rules, round_)
                later = max(later, delay * rules.provision_points[boxes] / boxes)
                later_boxes += rules.provision_boxes[round_, kind]
            delay *= weights.provision_delay
        later *= bot.style.provisions
        on_map = count_without(game.board.showing[thing], sheet.crossed)
        scarcity = min(1.0, later_boxes / max(on_map, 1))
        appraisal.object_worth[thing] = -later * scarcity * weights.provision_waste
        now = box_worth(rules, proximity, bot, sheet, kind) - _refund(bot, rules, sheet, kind)
        hurry = 1 + weights.provision_hurry * (1 - in_round)
        lure = max(now * weights.provision_lure * hurry, later * weights.provision_later)
        appraisal.object_lure[thing] = lure


@compiled
def _boxes(rules: Rulebook, round_: int) -> int:
    boxes = 0
    for kind in range(PROVISION_COUNT):
        boxes += rules.provision_boxes[round_, kind]
    return boxes


@compiled
def _refund(bot: BotState, rules: Rulebook, sheet: Sheet, kind: int) -> float:
    """A provision that marks a box is not wasted."""
    waste = bot.appraisal.object_worth[FIRST_PROVISION + kind]
    return float(-waste if box_is_open(rules, sheet, kind) else 0.0)


@compiled
def box_worth(
    rules: Rulebook, proximity: ProximityMap, bot: BotState, sheet: Sheet, kind: int
) -> float:
    if not box_is_open(rules, sheet, kind):
        return 0.0
    points, marked, boxes = (
        rules.provision_points,
        provisions_marked(sheet),
        _boxes(rules, sheet.round_),
    )
    step = points[marked + 1] - points[marked]
    typical = (points[boxes] - points[marked]) / (boxes - marked)
    worth = step + (typical - step) * bot.appraisal.hope
    worth *= proximity.weights.provision_worth * bot.style.provisions
    return float(worth + _refund(bot, rules, sheet, kind))


@compiled
def _tools(
    rules: Rulebook, proximity: ProximityMap, bot: BotState, sheet: Sheet, left: int
) -> None:
    """Scrolls and horses are worth the crosses that they add."""
    weights, appraisal = proximity.weights, bot.appraisal
    added = max(0, rules.scroll - rules.active + 1) * proximity.density
    usable = added if left > sheet.scrolls else 0.0
    appraisal.object_worth[SCROLL] = usable * weights.scroll_worth
    appraisal.object_lure[SCROLL] = usable * weights.scroll_lure
    chances = max(0, left + 1 - sheet.scrolls) / max(sheet.scrolls, 1)
    appraisal.scroll_price = added * weights.scroll_price * chances / (chances + 2)
    appraisal.object_worth[HORSE] = proximity.density * weights.horse_worth
    appraisal.object_lure[HORSE] = proximity.density * weights.horse_lure


@compiled
def _place_worth(rules: Rulebook, proximity: ProximityMap, bot: BotState, place: int) -> float:
    bonus = rules.temple_bonus[place] * proximity.density * proximity.weights.bonus_worth
    return float(rules.temple_points[place] * bot.style.temples + bonus)


@compiled
def _keys(
    game: GameState, proximity: ProximityMap, bot: BotState, sheet: Sheet, time: float
) -> None:
    total, temples = 0.0, 0
    for temple in game.board.temples[: game.board.temple_count]:
        worth = _place_worth(game.rules, proximity, bot, game.struck[temple])
        if worth > 0 and not has(sheet.crossed, temple):
            total += worth
            temples += 1
    worth = total / temples if temples > sheet.keys else 0.0
    if sheet.keys:
        worth *= proximity.weights.spare_key
    bot.appraisal.object_worth[KEY] = worth * proximity.weights.key_worth * max(time, 0.1)
    bot.appraisal.object_lure[KEY] = worth * proximity.weights.key_lure


@compiled
def _temples(
    game: GameState,
    proximity: ProximityMap,
    bot: BotState,
    turn: Turn,
    seat: int,
    sheet: Sheet,
    near: Nearness,
) -> None:
    """A temple is the more urgent, the likelier its best place is to be gone soon."""
    rules, weights = game.rules, proximity.weights
    for temple in game.board.temples[: game.board.temple_count]:
        if has(sheet.crossed, temple):
            continue
        goal, place = proximity.goal_at[temple], game.struck[temple]
        threat = 0.0
        if game.players == 1 and turn.round_ + 1 < rules.rounds:
            threat = (turn.number + 1) / rules.turns
        for rival in range(game.players):
            if rival != seat and not has(game.sheets[rival].crossed, temple):
                theirs = proximity.seats[rival].near[goal] * (
                    1.0 if game.sheets[rival].keys else 0.4
                )
                threat = max(threat, 2 * theirs / THERE)
        worth = _place_worth(rules, proximity, bot, place)
        at_stake = worth - _place_worth(rules, proximity, bot, struck_again(place))
        worth += at_stake * min(threat, 1.0) * weights.temple_hurry
        bot.appraisal.worth[goal] += worth * weights.temple_worth
        lure = weights.temple_lure if sheet.keys else weights.locked_lure
        bot.appraisal.wish[goal] += worth * lure


@compiled
def _villages(
    game: GameState, proximity: ProximityMap, bot: BotState, sheet: Sheet, time: float
) -> None:
    """A village's neighbours share what it can still give. They can wait, as they never spoil."""
    board, points, weights = game.board, game.rules.village_points, proximity.weights
    villages = board.villages[: board.village_count]
    fewest, laggards = 4, 0
    for village in villages:
        crossed = crossed_neighbours(board, sheet, village)
        if crossed < fewest:
            fewest, laggards = crossed, 0
        laggards += crossed == fewest
    for village in villages:
        crossed = crossed_neighbours(board, sheet, village)
        if crossed == 4:
            continue
        step = float(points[crossed + 1] - points[crossed])
        typical = (points[4] - points[crossed]) / (4 - crossed)
        if game.rules.worst_village_only:
            step = step / laggards if crossed == fewest else 0.0
            lag = 1 + weights.worst_lag * (crossed == fewest)
            typical *= weights.worst_worth * lag / len(villages)
        worth = (step + (typical - step) * time) * bot.style.villages
        patience = 1 - weights.village_wait * time * time
        for side in range(4):
            if board.neighbours[village, side] != village:
                goal = proximity.goal_at[board.neighbours[village, side]]
                bot.appraisal.worth[goal] += worth * weights.village_worth * patience
                bot.appraisal.wish[goal] += worth * weights.village_lure
