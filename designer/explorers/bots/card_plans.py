"""The cheapest way to raise an achievement's measure, for each way of counting."""

from designer.explorers.bots.proximity import THERE, steps_to
from designer.explorers.bots.state import FARTHEST, CardPlan, Nearness, ProximityMap
from designer.explorers.engine.achievements import DIRECTIONS
from designer.explorers.engine.board import is_passable
from designer.explorers.engine.spaces import Spaces, count_common, has, list_without
from designer.explorers.engine.state import (
    GAP,
    NONE,
    Board,
    CardInPlay,
    Counting,
    GameState,
    Sheet,
)
from designer.playtesting.compiled import compiled

NO_WAY = 1e6
_NEED_TOLL = 1.0  # What spending a key, or the like, costs beyond the cross.
_REMOTENESS = 0.3  # What a far space of a shape costs beyond its cross.


@compiled
def plan_card(
    game: GameState,
    proximity: ProximityMap,
    dealt: CardInPlay,
    sheet: Sheet,
    near: Nearness,
    value: int,
    target: int,
    card_plan: CardPlan,
) -> None:
    """A plan from the measure's value to the target. Its effort is NO_WAY or more if none is."""
    card_plan.length = card_plan.needed = 0
    card_plan.effort = 0.0
    counting = dealt.card.counting
    if counting == Counting.FEWEST:
        for index in range(dealt.group_count):
            short = target - count_common(dealt.groups[index], sheet.crossed)
            if short > 0:
                _take_nearest(proximity, dealt.groups[index], sheet, near, short, card_plan)
    elif counting == Counting.COVERED:
        _cover(proximity, dealt, sheet, near, card_plan)
    elif counting == Counting.FILLED or counting == Counting.TOUCHED:
        _take_groups(game, proximity, dealt, sheet, near, target - value, card_plan)
    else:
        _take_shape(
            game, proximity, counting == Counting.LARGEST_SQUARE, sheet, near, target, card_plan
        )


@compiled
def _note(card_plan: CardPlan, space: int, share: float) -> None:
    if card_plan.length < len(card_plan.spaces):  # Groups may overlap.
        card_plan.spaces[card_plan.length], card_plan.shares[card_plan.length] = space, share
        card_plan.length += 1


@compiled
def _take_nearest(
    proximity: ProximityMap,
    group: Spaces,
    sheet: Sheet,
    near: Nearness,
    wanted: int,
    card_plan: CardPlan,
) -> None:
    """Any `wanted` spaces of the group will do, and the nearest draw the player."""
    count = list_without(group, sheet.crossed, card_plan.members)
    card_plan.needed += wanted
    if count < wanted:
        card_plan.effort += NO_WAY
        return
    for steps in range(FARTHEST):
        card_plan.histogram[steps] = 0
    for space in card_plan.members[:count]:
        card_plan.histogram[steps_to(proximity, near, space)] += 1
    reach, within = 0, 0
    while within < wanted:
        reach += 1
        taken = min(card_plan.histogram[reach - 1], wanted - within)
        card_plan.effort += taken * (1 + proximity.weights.card_travel * max(0, reach - 2))
        within += card_plan.histogram[reach - 1]
    for space in card_plan.members[:count]:
        _note(
            card_plan, space, wanted / within if steps_to(proximity, near, space) < reach else 0.0
        )


@compiled
def _distance(proximity: ProximityMap, near: Nearness, card_plan: CardPlan, count: int) -> int:
    nearest = FARTHEST
    for space in card_plan.members[:count]:
        nearest = min(nearest, steps_to(proximity, near, space))
    return nearest


@compiled
def _take_groups(
    game: GameState,
    proximity: ProximityMap,
    dealt: CardInPlay,
    sheet: Sheet,
    near: Nearness,
    wanted: int,
    card_plan: CardPlan,
) -> None:
    """Fills, or touches, the cheapest groups."""
    filling = dealt.card.counting == Counting.FILLED
    for index in range(dealt.group_count):
        group = dealt.groups[index]
        count = list_without(group, sheet.crossed, card_plan.members)
        done = count == 0 if filling else count_common(group, sheet.crossed) > 0
        cost = proximity.weights.card_travel * (_distance(proximity, near, card_plan, count) - 1)
        if filling:
            for space in card_plan.members[:count]:
                cost += _toll(game, space)
        card_plan.costs[index] = NO_WAY if done else cost + (not filling)
    for _ in range(wanted):
        cheapest = NONE
        for index in range(dealt.group_count):
            if card_plan.costs[index] < (NO_WAY if cheapest == NONE else card_plan.costs[cheapest]):
                cheapest = index
        if cheapest == NONE:
            card_plan.effort += NO_WAY
            return
        if filling:
            card_plan.effort += card_plan.costs[cheapest]
            count = list_without(dealt.groups[cheapest], sheet.crossed, card_plan.members)
            for space in card_plan.members[:count]:
                _require(card_plan, space)
        else:
            _touch(proximity, dealt.groups[cheapest], sheet, near, card_plan)
        card_plan.costs[cheapest] = NO_WAY


@compiled
def _touch(
    proximity: ProximityMap, group: Spaces, sheet: Sheet, near: Nearness, card_plan: CardPlan
) -> None:
    """One cross is enough, so only the nearest space is worth anything."""
    count = list_without(group, sheet.crossed, card_plan.members)
    nearest = card_plan.members[0]
    for space in card_plan.members[:count]:
        if near[proximity.goal_at[space]] > near[proximity.goal_at[nearest]]:
            nearest = space
    card_plan.effort += 1 + proximity.weights.card_travel * (steps_to(proximity, near, nearest) - 1)
    _require(card_plan, nearest)


@compiled
def _require(card_plan: CardPlan, space: int) -> None:
    card_plan.needed += 1
    _note(card_plan, space, 1.0)


@compiled
def _toll(game: GameState, space: int) -> float:
    rules, board = game.rules, game.board
    if not is_passable(rules, board, space):
        return NO_WAY
    return float(
        rules.cost[board.terrain[space]] + _NEED_TOLL * (rules.needs[board.thing[space]] != NONE)
    )


@compiled
def _cover(
    proximity: ProximityMap, dealt: CardInPlay, sheet: Sheet, near: Nearness, card_plan: CardPlan
) -> None:
    """Touches the missing areas of the terrain that is nearest to being covered."""
    for terrain in range(GAP):
        card_plan.costs[terrain] = 0
    for index in range(dealt.group_count):
        if count_common(dealt.groups[index], sheet.crossed) == 0:
            count = list_without(dealt.groups[index], sheet.crossed, card_plan.members)
            card_plan.costs[dealt.group_terrain[index]] += 1 + _distance(
                proximity, near, card_plan, count
            )
    best, least = NONE, NO_WAY
    for terrain in range(GAP):
        if 0 < card_plan.costs[terrain] < least:
            best, least = terrain, card_plan.costs[terrain]
    card_plan.effort += NO_WAY * (best == NONE)
    for index in range(dealt.group_count):
        missing = count_common(dealt.groups[index], sheet.crossed) == 0
        if missing and dealt.group_terrain[index] == best:
            _touch(proximity, dealt.groups[index], sheet, near, card_plan)


@compiled
def _take_shape(
    game: GameState,
    proximity: ProximityMap,
    square: bool,
    sheet: Sheet,
    near: Nearness,
    side: int,
    card_plan: CardPlan,
) -> None:
    """Completes the line or square with the least missing. A square is a stack of lines."""
    board, costs = game.board, card_plan.costs
    for space in range(board.cell_count):
        costs[space] = 0.0
        if not has(sheet.crossed, space):
            promise = near[proximity.goal_at[space]] / THERE
            costs[space] = _toll(game, space) + _REMOTENESS * (1 - promise)
    lines = side if square else 1
    first, stride, least = NONE, 0, NO_WAY
    for direction in range(1 if square else len(DIRECTIONS)):
        down, across = DIRECTIONS[direction]
        step = down * board.width + across
        # Diagonal spaces do not touch, so each needs another cross beside it.
        price = 1.5 if down and across else 1.0
        _add_up_shapes(board, card_plan, side, step, lines)
        left = (side - 1) * (across < 0)
        for row in range(board.height - (side - 1) * down - (lines - 1)):
            for column in range(left, left + board.width - (side - 1) * abs(across)):
                corner = row * board.width + column
                if price * card_plan.sums[corner] < least:
                    first, stride, least = corner, step, price * card_plan.sums[corner]
    card_plan.effort = least
    if first != NONE:
        for line in range(lines):
            for index in range(side):
                space = first + line * board.width + index * stride
                if not has(sheet.crossed, space):
                    _require(card_plan, space)


@compiled
def _add_up_shapes(board: Board, card_plan: CardPlan, side: int, step: int, lines: int) -> None:
    """For every corner at once, which vector instructions can do. Some shapes leave the map."""
    for corner in range(board.cell_count):
        card_plan.sums[corner] = 0.0
    for line in range(lines):
        for index in range(side):
            further = card_plan.costs[line * board.width + index * step : board.cell_count]
            for corner in range(len(further)):
                card_plan.sums[corner] += further[corner]
