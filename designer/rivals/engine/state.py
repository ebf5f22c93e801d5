"""Everything that lies on the table, as records."""

from enum import IntEnum
from typing import Annotated

import numpy as np

from designer.documents.limits import CARDS
from designer.playtesting.records import Array, Record
from designer.rivals.model.vocabulary import (
    MOST_DICE,
    MOST_PLAYERS,
    MOST_SIDES,
    MOST_SPACES,
    MOST_TRAILS_AT_A_SPACE,
    SYMBOLS,
)

NONE = -1
ARTIFACTS = len(SYMBOLS)  # The pile after those of the symbols.
PILES = ARTIFACTS + 1
LONGEST_ROLL = MOST_DICE * MOST_SIDES

CardList = Annotated[Array, np.int16, CARDS]


class Kind(IntEnum):
    WHITE = 0
    RED = 1
    YELLOW = 2
    DIAMOND = 3
    PATROL = 4
    SKULL = 5
    DEAD_END = 6
    PRISON = 7
    VILLAGE = 8
    TRAIN = 9
    AIRPLANE = 10
    BOAT = 11
    RAIL = 12
    PARACHUTE = 13
    ANCHOR = 14


class Effect(IntEnum):
    LOSE_CARD = 0
    LOSE_TURN = 1
    GO_TO_PRISON = 2
    GO_TO_VILLAGE = 3
    ROLL_AGAIN = 4
    NOTHING = 5
    STEAL = 6
    SHIELD = 7
    TRAIN = 8
    AIRPLANE = 9
    BOAT = 10


class Trait(IntEnum):
    """A character's talent or flaw."""

    FINDS_PAIRS = 0
    NEVER_ROBBED = 1
    NEVER_RESTS = 2
    DIGS_TWICE = 3
    SAILS_FREE = 4
    MAKES_UP_TIME = 5
    FINDS_NO_ARTIFACTS = 6
    PLAYS_FAIR = 7
    FEARS_PATROLS = 8
    DAWDLES = 9
    NEVER_FLIES = 10
    DROPS_FINDS = 11


class Space(Record):
    kind: int
    pile: int  # The pile that it gives a find from, or NONE.
    ticket: int  # For a station or a drop point, the effect of its transport's card.
    trail_count: int
    trails: Annotated[Array, np.int16, MOST_TRAILS_AT_A_SPACE]


class Action(Record):
    effect: int
    amount: int
    hazard: int  # NONE for an action card.
    character: int  # The one with an effect of their own, or NONE.
    own_effect: int


class Box(Record):
    """What never changes during a game."""

    target: int
    dice: int
    sides: int
    low_roll: int
    high_roll: int
    prison_turns: int
    stop_in_village: bool
    stop_on_station: bool
    card_first: bool
    head_starts: Annotated[Array, int, MOST_PLAYERS]
    most_rounds: int
    space_count: int
    spaces: Annotated[Array, Space, MOST_SPACES]
    village: int
    prison: int
    has_skulls: bool
    find_count: int
    values: Annotated[Array, int, CARDS]
    piles: CardList
    actions: Annotated[Array, Action, CARDS]
    deck_size: int
    deck: CardList
    character_count: int
    strengths: CardList
    weaknesses: CardList
    traits: CardList  # A bit for each.
    purses: Annotated[Array, int, CARDS]


class Heap(Record):
    """Some cards in order, from the bottom or the oldest."""

    count: int
    cards: CardList


class Player(Record):
    character: int
    traits: int
    at: int
    came_from: int
    lost_turns: int
    banked: int
    carried: int
    pack: Heap
    vault: Heap
    hand: Heap


class Route(Record):
    """The spaces of one move. The first is where the pawn stands."""

    steps: int
    spaces: Annotated[Array, np.int16, LONGEST_ROLL + 1]


class GameState(Record):
    box: Box
    players: int
    seats: Annotated[Array, Player, MOST_PLAYERS]
    piles: Annotated[Array, Heap, PILES]
    stack: Heap  # Face down, so drawing any of its cards is drawing the top of a shuffle.
    discards: Heap
    round_: int
    seat: int
    may_play: bool
    extra_rolls: int
    moves_this_turn: int
    found_at: int  # The space whose effect is still to come, or NONE.
    winner: int
    effects_used: int  # By action cards, a bit each.
