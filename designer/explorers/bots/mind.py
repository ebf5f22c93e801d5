"""What a bot keeps in its head."""

from enum import IntEnum
from typing import Annotated

import numpy as np

from designer.explorers.bots.weights import Weights
from designer.explorers.engine.scoring import Score
from designer.explorers.engine.spaces import SPACES, SpaceList
from designer.explorers.engine.state import EMPTY, OFFERS, Draft, Sheet, Turn
from designer.explorers.model.words import MOST_PLAYERS
from designer.playtesting.chance import Stream
from designer.playtesting.records import Array, Record

# Goals come in whole blocks, so that loops over them run on vector instructions with no remainder.
BLOCK = 32
GOALS = -(-SPACES // BLOCK) * BLOCK
FARTHEST = 32
PLANS = 6  # The moves that the planner weighs. One more slot holds a newcomer.

# Nearness is a whole number, so that sums are exact in any order and on any processor.
Nearness = Annotated[Array, np.int16, GOALS]
PerGoal = Annotated[Array, np.float32, GOALS]


class Method(IntEnum):
    RANDOM = 0
    GREEDY = 1
    PLANNER = 2


class Style(Record):
    """What sets one bot apart from another."""

    method: int
    provisions: float  # How much it cares for each scoring part: 1, or 0.
    gems: float
    temples: float
    villages: float
    achievements: float
    taste: float  # How far its liking for a goal may stray from the goal's worth.
    slips: float  # How far it may misjudge a cross, in typical crosses.


class Atlas(Record):
    """The map's goals, and how near each space and each seat is to them. It is no secret."""

    weights: Weights
    goal_count: int
    goal_blocks: int
    space_of: SpaceList
    goal_at: SpaceList
    density: float  # Points on the map for each space: the worth of a typical cross.
    seats: Annotated[Array, np.int16, MOST_PLAYERS, GOALS]
    spaces: Annotated[Array, np.int16, SPACES, GOALS]


class Appraisal(Record):
    """What each goal means to one sheet in one turn."""

    worth: PerGoal
    wish: PerGoal  # The lure in points,
    lure: Nearness  # and as a whole number,
    lure_unit: float  # of which this is the unit.
    object_worth: Annotated[Array, float, EMPTY + 1]
    object_lure: Annotated[Array, float, EMPTY + 1]
    hope: float  # How far a provision counts on the round's column being filled.
    scroll_price: float
    room: float


class Route(Record):
    """The spaces that lead to one reward of an achievement card."""

    length: int
    spaces: SpaceList
    shares: PerGoal  # How much of a needed cross each one stands for.
    needed: int
    effort: float
    members: SpaceList
    costs: PerGoal
    histogram: Annotated[Array, int, FARTHEST]


class Line(Record):
    """A move, with where it leads and what it is thought to be worth."""

    draft: Draft
    near: Nearness
    value: float


class Mind(Record):
    style: Style
    stream: Stream
    tastes: PerGoal
    appraisal: Appraisal
    route: Route
    legal: SpaceList
    offers: Annotated[Array, Line, OFFERS]
    bonus_trial: Line
    bonus_best: Line
    # For the planner alone.
    firsts: SpaceList
    plan_count: int
    plans: Annotated[Array, Line, PLANS + 1]
    plan_totals: Annotated[Array, float, PLANS + 1]
    future: Stream
    future_turn: Turn
    future_sheet: Sheet
    future_near: Nearness
    future_score: Score
