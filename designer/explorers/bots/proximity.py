"""How near things are, in a game where changing terrain means waiting for another card."""

import numpy as np

from designer.explorers.bots import simd
from designer.explorers.bots.state import FARTHEST, NO_GOAL, Nearness, ProximityMap
from designer.explorers.engine.state import (
    EMPTY,
    FIRST_PROVISION,
    GEM,
    TEMPLE,
    VILLAGE,
    Draft,
    GameState,
    Grouping,
)
from designer.playtesting.compiled import compiled

THERE = 1 << 12  # The nearness of a space to itself.
_ONE = 1 << simd.SHARE_BITS
_SWEEPS = 2

# The steps that a nearness roughly stands for.
_STEPS = np.minimum(FARTHEST - 1, np.log(np.arange(1, THERE + 2) / THERE) / np.log(0.65)).round()
_STEPS = _STEPS.astype(np.uint8)


@compiled
def survey(game: GameState, proximity: ProximityMap) -> None:
    """Finds the goals of a new map, and spreads their nearness over it."""
    _find_goals(game, proximity)
    size = game.board.space_count
    for space in range(size):
        copy_nearness(proximity, proximity.nowhere, proximity.spaces[space])
        if proximity.goal_at[space] != NO_GOAL:
            proximity.spaces[space, proximity.goal_at[space]] = THERE
    for _ in range(_SWEEPS):
        for space in range(size):
            _spread(game, proximity, space, 0)
        for space in range(size - 1, -1, -1):
            _spread(game, proximity, space, 2)
    for seat in range(game.players):
        copy_nearness(proximity, proximity.spaces[game.setup.start], proximity.seats[seat].near)
    proximity.density = _points_on_map(game) / size


@compiled
def _find_goals(game: GameState, proximity: ProximityMap) -> None:
    board, anywhere = game.board, False
    for index in range(game.card_count):
        anywhere |= game.cards[index].card.grouping > Grouping.EACH_OBJECT
        anywhere |= game.cards[index].card.grouping == Grouping.NOTHING
    proximity.goal_count = 0
    for space in range(board.space_count):
        wanted = anywhere or board.thing[space] != EMPTY
        for side in range(4):
            wanted |= board.thing[board.neighbours[space, side]] == VILLAGE
        proximity.goal_at[space] = proximity.goal_count if wanted else NO_GOAL
        proximity.space_of[proximity.goal_count] = space
        proximity.goal_count += wanted
    proximity.goal_blocks = -(-proximity.goal_count // simd.BLOCK)


@compiled
def _spread(game: GameState, proximity: ProximityMap, space: int, first_side: int) -> None:
    board, weights, near = game.board, proximity.weights, proximity.spaces[space]
    for side in range(first_side, first_side + 2):
        onward = board.neighbours[space, side]
        if onward == space:
            continue
        same = board.terrain[onward] == board.terrain[space]
        decay = weights.decay if same else weights.border_decay
        if board.thing[onward] == TEMPLE:
            decay *= weights.temple_decay
        share = np.int16(min(decay, 0.99) * _ONE)
        simd.raise_to_share(proximity.goal_blocks, near, proximity.spaces[onward], share)


@compiled
def _points_on_map(game: GameState) -> float:
    rules, board = game.rules, game.board
    gems, boxes = 0, 0
    for space in range(board.space_count):
        gems += board.thing[space] == GEM
    gems = min(gems, rules.gem_boxes)
    points = abs(rules.gem_points[gems] - rules.gem_points[0]) * (rules.rounds + 1) / 2
    for round_ in range(rules.rounds):
        boxes = 0
        for kind in range(EMPTY - FIRST_PROVISION):
            boxes += rules.provision_boxes[round_, kind]
        points += abs(rules.provision_points[boxes])
    points += abs(rules.temple_points[0]) * board.temple_count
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
            approach(proximity, proximity.seats[seat].near, step)


@compiled
def pull(proximity: ProximityMap, lure: Nearness, near: Nearness, space: int) -> int:
    """How much nearer a cross here brings all the goals, each by its lure."""
    return int(simd.weighted_rise(proximity.goal_blocks, lure, near, proximity.spaces[space]))


@compiled
def steps_to(proximity: ProximityMap, near: Nearness, space: int) -> int:
    return int(_STEPS[np.uint16(near[proximity.goal_at[space]])])
