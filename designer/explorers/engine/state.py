"""Everything that lies on the table, as records. The deck's order is not among them."""

from enum import IntEnum
from typing import Annotated

import numpy as np

from designer.explorers.engine.spaces import SPACES, WORDS, SpaceList, Spaces
from designer.explorers.model.achievements import MOST_TIERS
from designer.explorers.model.rules import (
    LONGEST_GEM_TRACK,
    LONGEST_PROVISION_COLUMN,
    MOST_ACHIEVEMENTS,
)
from designer.explorers.model.vocabulary import (
    LARGEST_DECK,
    LARGEST_TILE,
    LONGEST_LAYOUT,
    MOST_PLAYERS,
    MOST_ROUNDS,
    OBJECTS,
    PROVISIONS,
    TERRAINS,
)
from designer.playtesting.records import Array, Record

NONE = -1

# Terrains and objects are numbered in the model's order. Several terrains are a bit each.
TERRAIN_COUNT = len(TERRAINS)
ANY_TERRAIN = (1 << TERRAIN_COUNT) - 1
VILLAGE, TEMPLE, KEY, SCROLL, HORSE, GEM, FIRST_PROVISION = range(7)
PROVISION_COUNT = len(PROVISIONS)
EMPTY = len(OBJECTS)

# An offer is a side of the card, or NAMED plus a terrain: a scroll's, or the opening's.
NAMED = 2
OFFERS = NAMED + TERRAIN_COUNT

CARDS_IN_PLAY = MOST_ACHIEVEMENTS * MOST_PLAYERS
TILES_LAID = LONGEST_LAYOUT**2
LONGEST_MOVE = 2 * SPACES

# A track has one more place, worth nothing, for those who find it empty.
Track = Annotated[Array, int, MOST_PLAYERS + 1]


class Rulebook(Record):
    """The rules for one number of players, as look-up tables."""

    rounds: int
    turns: int
    deck_size: int
    deck: Annotated[Array, int, LARGEST_DECK, 2]
    opening: int
    active: int
    same_side: int
    other_side: int
    scroll: int
    scroll_not_shown: bool
    repeats_forbidden: bool
    temple_points: Track
    temple_bonus: Track
    provision_boxes: Annotated[Array, int, MOST_ROUNDS + 1, PROVISION_COUNT]
    provision_points: Annotated[Array, int, LONGEST_PROVISION_COLUMN + 1]
    gem_boxes: int
    gem_points: Annotated[Array, int, LONGEST_GEM_TRACK + 1]
    worst_village_only: bool
    village_points: Annotated[Array, int, 5]
    cards_each: int
    personal_cards: bool
    head_start: int


class TileFace(Record):
    """A tile in each of its four rotations."""

    terrain: Annotated[Array, np.uint8, 4, LARGEST_TILE**2]
    thing: Annotated[Array, np.uint8, 4, LARGEST_TILE**2]


class Setup(Record):
    """Which tiles lie where, row by row."""

    tiles: Annotated[Array, np.int16, TILES_LAID]
    turns: Annotated[Array, np.int16, TILES_LAID]
    start: int


class Board(Record):
    """The map. Its shape is set once, and its tiles for each game."""

    height: int
    width: int
    space_count: int
    words: int
    tiles: int
    tile_spaces: int
    spaces_of_tile: Annotated[Array, np.uint16, TILES_LAID, LARGEST_TILE**2]
    # Above, left, below and right. At an edge, a space is its own neighbour.
    neighbours: Annotated[Array, np.uint16, SPACES, 4]
    terrain: Annotated[Array, np.uint8, SPACES]
    thing: Annotated[Array, np.uint8, SPACES]
    on_terrains: Annotated[Array, np.int64, ANY_TERRAIN + 1, WORDS]
    showing: Annotated[Array, np.int64, EMPTY + 1, WORDS]
    village_count: int
    villages: SpaceList
    temple_count: int
    temples: SpaceList


class Grouping(IntEnum):
    """Which groups of spaces a measure looks at."""

    NOTHING = 0
    ALL_OBJECTS = 1
    EACH_OBJECT = 2
    AROUND_OBJECTS = 3
    EACH_TERRAIN = 4
    SHORE = 5
    AREAS = 6
    CORNERS = 7
    RIM = 8
    EDGES = 9
    LINES = 10
    TILES = 11


class Counting(IntEnum):
    """How a measure turns its groups into a number."""

    FEWEST = 0
    FILLED = 1
    TOUCHED = 2
    COVERED = 3
    LONGEST_LINE = 4
    LARGEST_SQUARE = 5


class Scoring(IntEnum):
    AVOID = 0
    EACH = 1
    TIERS = 2
    RACE = 3


class Card(Record):
    """An achievement card. Its scoring is a list of thresholds, and one of points."""

    grouping: int
    counting: int
    subjects: int  # The objects or terrains that count, a bit each.
    scoring: int
    tiers: int
    at_least: Annotated[Array, int, MOST_TIERS]
    points: Annotated[Array, int, MOST_TIERS]


class CardInPlay(Record):
    card: Card
    struck: int
    group_count: int
    group_terrain: Annotated[Array, np.uint8, SPACES]
    groups: Annotated[Array, np.int64, SPACES, WORDS]


class Sheet(Record):
    """One player's crosses and tracks."""

    crossed: Spaces
    beside: Spaces  # Every space adjacent to a cross.
    round_: int
    keys: int
    scrolls: int
    scrolls_spent: int
    gems: int
    provisions: Annotated[Array, int, PROVISION_COUNT]
    provision_points: int
    gem_points: int
    temple_points: int
    race_values: Annotated[Array, np.int16, MOST_ACHIEVEMENTS]
    race_points: Annotated[Array, np.int16, MOST_ACHIEVEMENTS]


class Turn(Record):
    round_: int
    number: int  # NONE in the opening.
    card: int
    side: int  # NONE until the active player has picked.
    active: int
    cards_seen: int  # In this round, a bit each.


class Draft(Record):
    """A move in the making, on a copy of the player's sheet that no rival sees."""

    sheet: Sheet
    offer: int
    pick: int  # The side that an active player leaves for the others.
    terrains: int
    crosses_left: int
    riding: bool  # The next cross is a horse's.
    rewarded: int  # The steps before this one have had their temples' bonuses.
    length: int
    steps: Annotated[Array, np.int16, LONGEST_MOVE]  # A space, or ~terrain to begin a bonus.


class GameState(Record):
    """All that every player may know."""

    rules: Rulebook
    players: int
    turn: Turn
    setup: Setup
    board: Board
    sheets: Annotated[Array, Sheet, MOST_PLAYERS]
    blank_sheet: Sheet
    struck: Annotated[Array, np.uint8, SPACES]  # Places struck on each temple's track.
    scratch: SpaceList
    reach: Spaces  # Where the cross that was last asked about may go.
    card_count: int
    cards: Annotated[Array, CardInPlay, CARDS_IN_PLAY]
