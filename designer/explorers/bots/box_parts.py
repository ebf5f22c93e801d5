"""What the box's gems, provisions, scrolls and villages are worth to a player just now."""

from designer.explorers.bots.state import BotState, ProximityMap
from designer.explorers.engine.board import crossed_neighbours
from designer.explorers.engine.moves import box_is_open
from designer.explorers.engine.scoring import provisions_marked
from designer.explorers.engine.spaces import count_without
from designer.explorers.engine.state import (
    GEM,
    GEM_PART,
    PROVISION_PART,
    PROVISIONS,
    SCROLL,
    VILLAGE_PART,
    GameState,
    Rulebook,
    Sheet,
    Turn,
)
from designer.playtesting.compiled import compiled


@compiled
def gem_prize(rules: Rulebook, proximity: ProximityMap, bot: BotState, sheet: Sheet) -> float:
    points, gems = rules.gem_points, sheet.held[GEM]
    if gems == rules.gem_boxes:
        return 0.0
    step = points[gems + 1] - points[gems]
    typical = (points[rules.gem_boxes] - points[gems]) / (rules.gem_boxes - gems)
    worth = step + (typical - step) * min(1.0, proximity.weights.gem_hope * bot.appraisal.time)
    return float(worth * (rules.rounds - sheet.round_) * bot.style.cares[GEM_PART])


@compiled
def scroll_prize(rules: Rulebook, proximity: ProximityMap, bot: BotState, sheet: Sheet) -> float:
    """A scroll is worth the crosses that it adds. This also sets the price of spending one."""
    left, scrolls = bot.appraisal.turns_left, sheet.held[SCROLL]
    added = max(0, rules.scroll - rules.active + 1) * proximity.density
    chances = max(0, left + 1 - scrolls) / max(scrolls, 1)
    bot.appraisal.scroll_price = added * proximity.weights.scroll_price * chances / (chances + 2)
    return added if left > scrolls else 0.0


@compiled
def appraise_column(
    rules: Rulebook, proximity: ProximityMap, bot: BotState, turn: Turn, sheet: Sheet
) -> None:
    """What is the same for every provision."""
    appraisal = bot.appraisal
    appraisal.round_left = (rules.turns - 1 - turn.number) / rules.turns
    appraisal.hope = min(1.0, proximity.weights.provision_hope * 2 * appraisal.round_left)
    appraisal.next_box, appraisal.marked = (
        _box_worth(rules, proximity, bot, sheet),
        provisions_marked(sheet),
    )


@compiled
def appraise_provision(
    game: GameState, proximity: ProximityMap, bot: BotState, sheet: Sheet, thing: int
) -> None:
    """Its worth holds the cost of using one up. `price_boxes` adds the box, cross by cross."""
    rules, weights, appraisal = game.rules, proximity.weights, bot.appraisal
    later, later_boxes, delay = 0.0, 0, 1.0
    for round_ in range(sheet.round_ + 1, rules.rounds):
        if rules.most_held[round_, thing]:
            boxes = rules.provision_boxes[round_]
            later = max(later, delay * rules.provision_points[boxes] / boxes)
            later_boxes += rules.most_held[round_, thing]
        delay *= weights.provision_delay
    later *= bot.style.cares[PROVISION_PART]
    on_map = count_without(game.board.showing[thing], sheet.crossed)
    scarcity = min(1.0, later_boxes / max(on_map, 1))
    appraisal.object_worth[thing] = -later * scarcity * weights.provision_waste
    now = appraisal.next_box if box_is_open(rules, sheet, thing) else 0.0
    hurry = 1 + weights.provision_hurry * (1 - appraisal.round_left)
    lure = max(now * weights.provision_lure * hurry, later * weights.provision_later)
    appraisal.object_lure[thing] = lure


@compiled
def price_boxes(rules: Rulebook, proximity: ProximityMap, bot: BotState, sheet: Sheet) -> None:
    """Only provisions change their worth within a move. One that marks a box is not wasted."""
    appraisal, is_as_before = bot.appraisal, provisions_marked(sheet) == bot.appraisal.marked
    worth = appraisal.next_box if is_as_before else _box_worth(rules, proximity, bot, sheet)
    for thing in PROVISIONS:
        is_open = box_is_open(rules, sheet, thing)
        appraisal.box[thing] = worth - appraisal.object_worth[thing] if is_open else 0.0


@compiled
def _box_worth(rules: Rulebook, proximity: ProximityMap, bot: BotState, sheet: Sheet) -> float:
    points, marked = rules.provision_points, provisions_marked(sheet)
    boxes = rules.provision_boxes[sheet.round_]
    if marked >= boxes:
        return 0.0
    step = points[marked + 1] - points[marked]
    typical = (points[boxes] - points[marked]) / (boxes - marked)
    worth = step + (typical - step) * bot.appraisal.hope
    return float(worth * proximity.weights.provision_worth * bot.style.cares[PROVISION_PART])


@compiled
def appraise_villages(
    game: GameState, proximity: ProximityMap, bot: BotState, sheet: Sheet
) -> None:
    """A village's neighbours share what it can still give. They can wait, as they never spoil."""
    board, points, weights = game.board, game.rules.village_points, proximity.weights
    time, villages = bot.appraisal.time, board.villages[: board.village_count]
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
        worth = (step + (typical - step) * time) * bot.style.cares[VILLAGE_PART]
        patience = 1 - weights.village_wait * time * time
        for side in range(4):
            if board.exits[village, side] != village:
                goal = proximity.goal_at[board.exits[village, side]]
                bot.appraisal.worth[goal] += worth * weights.village_worth * patience
                bot.appraisal.wish[goal] += worth * weights.village_lure
