"""The records that a bot works with."""

from enum import IntEnum
from typing import Annotated

import numpy as np

from designer.explorers.bots.simd import BLOCK
from designer.explorers.bots.weights import Weights
from designer.explorers.engine.scoring import Score
from designer.explorers.engine.spaces import SPACES, SpaceList, Spaces
from designer.explorers.engine.state import (
    EMPTY,
    GAP,
    MOST_OFFERS,
    MOST_SLOTS,
    Draft,
    Sheet,
    Turn,
)
from designer.explorers.model.vocabulary import ALL_PARTS, MOST_PLAYERS
from designer.playtesting.chance import Stream
from designer.playtesting.records import Array, Record

GOALS = -(-SPACES // BLOCK) * BLOCK
NO_GOAL = GOALS - 1  # Past the last space, so it is worth nothing and has no lure.
FARTHEST = 32
PLANS = 6  # The moves that the planner weighs. One more slot holds a newcomer.
KNOWN = 144  # The imagined turns that it remembers while it plans one move.

# Nearness is a whole number, so that sums are exact in any order and on any processor.
Nearness = Annotated[Array, np.int16, GOALS]
PerObject = Annotated[Array, float, EMPTY + 1]
PerGoal = Annotated[Array, np.float32, GOALS]


class Method(IntEnum):
    BY_HAND = 0  # The move is in the draft already, from a pencil.
    RANDOM = 1
    GREEDY = 2
    PLANNER = 3
    WALKER = 4
    GRABBER = 5


class PlayStyle(Record):
    """What sets one bot apart from another."""

    method: int
    cares: Annotated[Array, float, len(ALL_PARTS)]  # For each scoring part: 1, or 0.
    taste: float  # How far its liking for a goal may stray from the goal's worth.
    slips: float  # How far it may misjudge a cross, in typical crosses.
    doubt: float  # In what it has weighed before: 0, or infinite if it weighs all afresh.


class Worths(Record):
    """How much bots make of each object and scoring. At 0, they play as if it did nothing."""

    objects: PerObject
    slots: Annotated[Array, float, MOST_SLOTS]


class Vantage(Record):
    """A row of a table would be another type, and all that takes it would compile twice."""

    near: Nearness


class ProximityMap(Record):
    """The map's goals, and how near each space and each seat is to them. It is no secret."""

    weights: Weights
    worths: Worths
    open_ground: bool  # Whether the map is tiles, with only the box's terrains and objects.
    passes: int  # Over the objects, until what one is worth has reached those that it needs.
    goal_count: int
    goal_blocks: int
    space_of: SpaceList
    goal_at: SpaceList
    density: float  # Points on the map for each space: the worth of a typical cross.
    cross_share: Annotated[
        Array, float, GAP + 1
    ]  # Of a space's value, for each cross that it costs.
    # For a step from one terrain on to another, and on to each object.
    step_shares: Annotated[Array, np.int16, GAP + 1, GAP + 1, EMPTY + 1]
    stale: Annotated[Array, np.uint8, SPACES]
    nowhere: Nearness
    # For each terrain on the cards, as if all goals were reached but those that it opens.
    all_but: Annotated[Array, Vantage, GAP]
    seats: Annotated[Array, Vantage, MOST_PLAYERS]
    spaces: Annotated[Array, np.int16, SPACES, GOALS]


class Appraisal(Record):
    """What each goal means to one sheet in one turn."""

    worth: PerGoal
    wish: PerGoal  # The lure in points,
    lure: Nearness  # and as a whole number.
    wish_unit: float  # A lure times a nearness, in points,
    lure_unit: float  # and what that counts for in this turn.
    object_worth: PerObject
    object_lure: PerObject
    credit: PerObject  # The part of its worth that is crosses, which then count for themselves.
    best_use: PerObject  # For an object that needs another, the most that one of its spaces gives.
    turns_left: int
    time: float  # From near 1 early in the game to 0 in its last turn.
    round_left: float  # The share of its turns that are to come.
    hope: float  # How far a provision counts on the round's column being filled.
    marked: int  # Boxes in that column,
    next_box: float  # and what one more is worth.
    scroll_price: float
    box: PerObject  # What its provision box is worth, in the move that is being tried.


class Look(Record):
    space: np.uint16
    thing: np.uint8
    ceiling: float  # What it promised when last weighed.


class Shortlist(Record):
    """The spaces that have been in reach in the move that is being tried."""

    count: int
    listed: Spaces
    looks: Annotated[Array, Look, SPACES]


class CardPlan(Record):
    """The spaces that lead to one reward of an achievement card."""

    length: int
    spaces: SpaceList
    shares: PerGoal  # How much of a needed cross each one stands for.
    needed: int
    effort: float
    members: SpaceList
    costs: PerGoal
    sums: PerGoal  # Of the costs of the shape at each corner.
    histogram: Annotated[Array, int, FARTHEST]


class CandidateMove(Record):
    """A move, with where it leads and what it is thought to be worth."""

    draft: Draft
    near: Nearness
    value: float


class Prospect(Record):
    """Where a greedy turn in an imagined future leads."""

    sheet: Sheet
    near: Nearness


class Scratchpad(Record):
    """All that a newcomer thinks with."""

    trial: Draft
    glance: Draft
    score: Score
    steps: SpaceList
    queue: SpaceList
    firsts: SpaceList
    seen: Spaces
    by_villages: Spaces
    rows: Annotated[Array, np.int32, SPACES]
    columns: Annotated[Array, np.int32, SPACES]


class BotState(Record):
    style: PlayStyle
    outlook: int  # Which proximity map it reads. Bots with the same worths share one.
    stream: Stream
    scratchpad: Scratchpad
    tastes: PerGoal
    appraisal: Appraisal
    card_plan: CardPlan
    offers: Annotated[Array, CandidateMove, MOST_OFFERS]
    shortlist: Shortlist
    bonus_trial: CandidateMove
    bonus_best: CandidateMove
    # For the planner alone.
    firsts: SpaceList
    plan_count: int
    plans: Annotated[Array, CandidateMove, PLANS + 1]
    plan_totals: Annotated[Array, float, PLANS + 1]
    future: Stream
    future_turn: Turn
    future_score: Score
    prospect: Prospect
    known_count: int
    known_starts: Annotated[Array, np.uint64, KNOWN]  # A fingerprint of how each turn began.
    known: Annotated[Array, Prospect, KNOWN]
