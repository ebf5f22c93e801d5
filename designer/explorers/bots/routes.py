"""The cheapest way to raise an achievement's measure, for each way of counting."""

from designer.explorers.bots.atlas import THERE, steps_to
from designer.explorers.bots.mind import FARTHEST, Atlas, Nearness, Route
from designer.explorers.engine.achievements import DIRECTIONS
from designer.explorers.engine.spaces import Spaces, count_common, has, list_without
from designer.explorers.engine.state import (
    NONE,
    TEMPLE,
    TERRAIN_COUNT,
    CardInPlay,
    Counting,
    Game,
    Sheet,
)
from designer.playtesting.compiled import compiled

NO_WAY = 1e6
_TEMPLE_TOLL = 2.0  # A temple in the way costs a key as well as a cross.
_REMOTENESS = 0.3  # What a far space of a shape costs beyond its cross.


@compiled
def find_route(
    game: Game,
    atlas: Atlas,
    dealt: CardInPlay,
    sheet: Sheet,
    near: Nearness,
    value: int,
    target: int,
    route: Route,
) -> None:
    """A route from the measure's value to the target. Its effort is NO_WAY or more if none is."""
    route.length = route.needed = 0
    route.effort = 0.0
    counting = dealt.card.counting
    if counting == Counting.FEWEST:
        for index in range(dealt.group_count):
            short = target - count_common(dealt.groups[index], sheet.crossed)
            if short > 0:
                _take_nearest(atlas, dealt.groups[index], sheet, near, short, route)
    elif counting == Counting.COVERED:
        _cover(atlas, dealt, sheet, near, route)
    elif counting == Counting.FILLED or counting == Counting.TOUCHED:
        _take_groups(game, atlas, dealt, sheet, near, target - value, route)
    else:
        _take_shape(game, atlas, counting == Counting.LARGEST_SQUARE, sheet, near, target, route)


@compiled
def _note(route: Route, space: int, share: float) -> None:
    if route.length < len(route.spaces):  # Groups may overlap.
        route.spaces[route.length], route.shares[route.length] = space, share
        route.length += 1


@compiled
def _take_nearest(
    atlas: Atlas, group: Spaces, sheet: Sheet, near: Nearness, wanted: int, route: Route
) -> None:
    """Any `wanted` spaces of the group will do, and the nearest draw the player."""
    count = list_without(group, sheet.crossed, route.members)
    route.needed += wanted
    if count < wanted:
        route.effort += NO_WAY
        return
    for steps in range(FARTHEST):
        route.histogram[steps] = 0
    for space in route.members[:count]:
        route.histogram[steps_to(atlas, near, space)] += 1
    reach, within = 0, 0
    while within < wanted:
        reach += 1
        taken = min(route.histogram[reach - 1], wanted - within)
        route.effort += taken * (1 + atlas.weights.card_travel * max(0, reach - 2))
        within += route.histogram[reach - 1]
    for space in route.members[:count]:
        _note(route, space, wanted / within if steps_to(atlas, near, space) < reach else 0.0)


@compiled
def _distance(atlas: Atlas, near: Nearness, route: Route, count: int) -> int:
    nearest = FARTHEST
    for space in route.members[:count]:
        nearest = min(nearest, steps_to(atlas, near, space))
    return nearest


@compiled
def _take_groups(
    game: Game,
    atlas: Atlas,
    dealt: CardInPlay,
    sheet: Sheet,
    near: Nearness,
    wanted: int,
    route: Route,
) -> None:
    """Fills, or touches, the cheapest groups."""
    filling = dealt.card.counting == Counting.FILLED
    for index in range(dealt.group_count):
        group = dealt.groups[index]
        count = list_without(group, sheet.crossed, route.members)
        done = count == 0 if filling else count_common(group, sheet.crossed) > 0
        cost = atlas.weights.card_travel * (_distance(atlas, near, route, count) - 1)
        if filling:
            for space in route.members[:count]:
                cost += _toll(game, space)
        route.costs[index] = NO_WAY if done else cost + (not filling)
    for _ in range(wanted):
        cheapest = NONE
        for index in range(dealt.group_count):
            if route.costs[index] < (NO_WAY if cheapest == NONE else route.costs[cheapest]):
                cheapest = index
        if cheapest == NONE:
            route.effort += NO_WAY
            return
        if filling:
            route.effort += route.costs[cheapest]
            count = list_without(dealt.groups[cheapest], sheet.crossed, route.members)
            for space in route.members[:count]:
                _require(route, space)
        else:
            _touch(atlas, dealt.groups[cheapest], sheet, near, route)
        route.costs[cheapest] = NO_WAY


@compiled
def _touch(atlas: Atlas, group: Spaces, sheet: Sheet, near: Nearness, route: Route) -> None:
    """One cross is enough, so only the nearest space is worth anything."""
    count = list_without(group, sheet.crossed, route.members)
    nearest = route.members[0]
    for space in route.members[:count]:
        if near[atlas.goal_at[space]] > near[atlas.goal_at[nearest]]:
            nearest = space
    route.effort += 1 + atlas.weights.card_travel * (steps_to(atlas, near, nearest) - 1)
    _require(route, nearest)


@compiled
def _require(route: Route, space: int) -> None:
    route.needed += 1
    _note(route, space, 1.0)


@compiled
def _toll(game: Game, space: int) -> float:
    return _TEMPLE_TOLL if game.board.thing[space] == TEMPLE else 1.0


@compiled
def _cover(atlas: Atlas, dealt: CardInPlay, sheet: Sheet, near: Nearness, route: Route) -> None:
    """Touches the missing areas of the terrain that is nearest to being covered."""
    for terrain in range(TERRAIN_COUNT):
        route.costs[terrain] = 0
    for index in range(dealt.group_count):
        if count_common(dealt.groups[index], sheet.crossed) == 0:
            count = list_without(dealt.groups[index], sheet.crossed, route.members)
            route.costs[dealt.group_terrain[index]] += 1 + _distance(atlas, near, route, count)
    best, least = NONE, NO_WAY
    for terrain in range(TERRAIN_COUNT):
        if 0 < route.costs[terrain] < least:
            best, least = terrain, route.costs[terrain]
    route.effort += NO_WAY * (best == NONE)
    for index in range(dealt.group_count):
        missing = count_common(dealt.groups[index], sheet.crossed) == 0
        if missing and dealt.group_terrain[index] == best:
            _touch(atlas, dealt.groups[index], sheet, near, route)


@compiled
def _take_shape(
    game: Game, atlas: Atlas, square: bool, sheet: Sheet, near: Nearness, side: int, route: Route
) -> None:
    """Completes the line or square with the least missing. A square is a stack of lines."""
    board, costs = game.board, route.costs
    for space in range(board.space_count):
        costs[space] = 0.0
        if not has(sheet.crossed, space):
            promise = near[atlas.goal_at[space]] / THERE
            costs[space] = _toll(game, space) + _REMOTENESS * (1 - promise)
    lines = side if square else 1
    first, stride, least = NONE, 0, NO_WAY
    for direction in range(1 if square else len(DIRECTIONS)):
        down, across = DIRECTIONS[direction]
        step = down * board.width + across
        # Diagonal spaces do not touch, so each needs another cross beside it.
        price = 1.5 if down and across else 1.0
        left = (side - 1) * (across < 0)
        for row in range(board.height - (side - 1) * down - (lines - 1)):
            for column in range(left, left + board.width - (side - 1) * abs(across)):
                corner, cost = row * board.width + column, 0.0
                for line in range(lines):
                    for index in range(side):
                        cost += price * costs[corner + line * board.width + index * step]
                if cost < least:
                    first, stride, least = corner, step, cost
    route.effort = least
    if first != NONE:
        for line in range(lines):
            for index in range(side):
                space = first + line * board.width + index * stride
                if not has(sheet.crossed, space):
                    _require(route, space)
