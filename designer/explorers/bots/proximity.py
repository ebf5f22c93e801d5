"""How near things are, in a game where changing terrain means waiting for another card."""

import numpy as np

from designer.explorers.bots import simd
from designer.explorers.bots.effects import points_on_offer
from designer.explorers.bots.simd import WHOLE_SHARE
from designer.explorers.bots.state import FARTHEST, NO_GOAL, Nearness, ProximityMap
from designer.explorers.engine.effects import LINK, does
from designer.explorers.engine.spaces import add, keep_only, list_without, size_of, unite
from designer.explorers.engine.state import EMPTY, GEM, REVEALED, Draft, GameState, Grouping
from designer.playtesting.compiled import compiled

THERE = 1 << 12  # The nearness of a space to itself.
_SWEEPS = 2

# The steps that a nearness roughly stands for.
_STEPS = np.minimum(FARTHEST - 1, np.log(np.arange(1, THERE + 2) / THERE) / np.log(0.65)).round()
_STEPS = _STEPS.astype(np.uint8)


@compiled
def survey(game: GameState, proximity: ProximityMap) -> None:
    """Finds the goals of a new map, and spreads their nearness over it."""
    _find_goals(game, proximity)
    size, passable = game.board.cell_count, game.board.on_terrains[game.rules.passable]
    proximity.density = _points_on_map(game) / size_of(passable)
    for space in range(size):
        copy_nearness(proximity, proximity.nowhere, proximity.spaces[space])
        if proximity.goal_at[space] != NO_GOAL:
            proximity.spaces[space, proximity.goal_at[space]] = THERE
    for _ in range(_SWEEPS if proximity.open_ground else 1):
        for space in range(size):
            _spread(game, proximity, space, 0)
        for space in range(size - 1, -1, -1):
            _spread(game, proximity, space, 2)
    if not proximity.open_ground:
        _settle(game, proximity)
    for terrain in range(game.rules.card_terrain_count):
        for goal in range(proximity.goal_count):
            is_on = game.rules.opens[terrain] >> game.board.terrain[proximity.space_of[goal]] & 1
            proximity.all_but[terrain].near[goal] = 0 if is_on else THERE
    for seat in range(game.players):
        copy_nearness(proximity, proximity.spaces[game.setup.start], proximity.seats[seat].near)


@compiled
def _find_goals(game: GameState, proximity: ProximityMap) -> None:
    """A dealt card may want any space. A scoring, which is in every game, wants just its own."""
    rules, board, wanted = game.rules, game.board, game.reach
    in_play, anywhere = game.cards[: game.card_count + rules.slots - rules.cards_each], False
    for index, dealt in enumerate(in_play):
        anywhere |= dealt.card.grouping > Grouping.EACH_OBJECT and index < game.card_count
        anywhere |= dealt.card.grouping == Grouping.NOTHING
    for word in range(board.words):
        wanted[word] = -1 if anywhere else ~board.showing[EMPTY, word]
    for village in board.villages[: board.village_count]:
        for side in range(4):
            add(wanted, board.neighbours[village, side])
    for scoring in in_play[game.card_count :]:
        for group in range(scoring.group_count):
            unite(wanted, scoring.groups[group])
    keep_only(wanted, board.on_terrains[rules.passable])
    count = list_without(wanted, game.blank_sheet.crossed, proximity.space_of)
    for space in range(board.cell_count):
        proximity.goal_at[space] = NO_GOAL
    for goal in range(count):
        proximity.goal_at[proximity.space_of[goal]] = goal
    proximity.goal_count, proximity.goal_blocks = count, -(-count // simd.BLOCK)


@compiled
def _share(game: GameState, proximity: ProximityMap, space: int, onward: int) -> np.int16:
    """What is left of a nearness after this step."""
    board = game.board
    return np.int16(
        proximity.step_shares[board.terrain[space], board.terrain[onward], board.thing[onward]]
    )


@compiled
def _spread(game: GameState, proximity: ProximityMap, space: int, first_side: int) -> None:
    near = proximity.spaces[space]
    for side in range(first_side, first_side + 2):
        onward = game.board.neighbours[space, side]
        if onward != space:
            share = _share(game, proximity, space, onward)
            simd.raise_to_share(proximity.goal_blocks, near, proximity.spaces[onward], share)


@compiled
def _settle(game: GameState, proximity: ProximityMap) -> None:
    """Sweeps find ways that bend once or twice. This goes on until no way is much shorter."""
    size, unsettled, backwards = game.board.cell_count, True, False
    for space in range(size):
        proximity.stale[space] = True
    while unsettled:
        unsettled = False
        for index in range(size):
            onward = size - 1 - index if backwards else index
            if proximity.stale[onward]:
                proximity.stale[onward], unsettled = False, True
                _pass_back(game, proximity, onward)
        backwards = not backwards


@compiled
def _pass_back(game: GameState, proximity: ProximityMap, onward: int) -> None:
    """Offers this space's nearness to every space from which it can be crossed next."""
    board, thing = game.board, game.board.thing[onward]
    for side in range(4):
        space = board.neighbours[onward, side]
        _offer(proximity, space, onward, _share(game, proximity, space, onward))
    worth = proximity.worths.objects[thing]
    if does(game.rules, thing, LINK) and worth:
        count = list_without(board.showing[thing], game.blank_sheet.crossed, game.scratch)
        for end in game.scratch[:count]:
            share = (_share(game, proximity, end, onward) / WHOLE_SHARE) ** (1 / worth)
            _offer(proximity, end, onward, int(share * WHOLE_SHARE))


@compiled
def _offer(proximity: ProximityMap, space: int, onward: int, share: int | np.int16) -> None:
    near, theirs = proximity.spaces[space], proximity.spaces[onward]
    proximity.stale[space] |= simd.raise_by_much(
        proximity.goal_blocks, near, theirs, np.int16(share)
    )


@compiled
def _points_on_map(game: GameState) -> float:
    rules, board = game.rules, game.board
    gems = min(size_of(board.showing[GEM]), rules.gem_boxes)
    points = abs(rules.gem_points[gems] - rules.gem_points[0]) * (rules.rounds + 1) / 2
    for round_ in range(rules.rounds):
        points += abs(rules.provision_points[rules.provision_boxes[round_]])
    for thing in range(rules.object_count):
        points += points_on_offer(rules, thing) * size_of(board.showing[thing])
    points += abs(rules.village_points[4]) * (
        1 if rules.worst_village_only else board.village_count
    )
    return float(max(points, 1.0))


@compiled
def copy_nearness(proximity: ProximityMap, source: Nearness, target: Nearness) -> None:
    simd.copy(proximity.goal_blocks, source, target)


@compiled
def approach(proximity: ProximityMap, near: Nearness, space: int) -> None:
    """Takes in a new cross."""
    simd.raise_to(proximity.goal_blocks, near, proximity.spaces[space])


@compiled
def follow(proximity: ProximityMap, seat: int, draft: Draft) -> None:
    """Takes in a move that has come to light."""
    for step in draft.steps[: draft.length]:
        if step >= 0:
            approach(proximity, proximity.seats[seat].near, step % REVEALED)


@compiled
def pull(proximity: ProximityMap, lure: Nearness, near: Nearness, space: int) -> int:
    """How much nearer a cross here brings all the goals, each by its lure."""
    return int(simd.weighted_rise(proximity.goal_blocks, lure, near, proximity.spaces[space]))


@compiled
def pull_on_terrain(proximity: ProximityMap, lure: Nearness, near: Nearness, terrain: int) -> int:
    """How near the goals are that this terrain opens, each by its lure."""
    others = proximity.all_but[terrain].near
    return int(simd.weighted_rise(proximity.goal_blocks, lure, others, near))


@compiled
def steps_to(proximity: ProximityMap, near: Nearness, space: int) -> int:
    return int(_STEPS[np.uint16(near[proximity.goal_at[space]])])
