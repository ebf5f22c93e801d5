"""Everything that lies on the table, as records. The deck's order is not among them."""

from enum import IntEnum
from typing import Annotated

import numpy as np

from designer.explorers.engine.spaces import SPACES, WORDS, SpaceList, Spaces
from designer.explorers.model import vocabulary
from designer.explorers.model.achievements import MOST_TIERS
from designer.explorers.model.effects import KINDS
from designer.explorers.model.parts import LONGEST_GEM_TRACK, LONGEST_PROVISION_COLUMN
from designer.explorers.model.rules import MOST_ACHIEVEMENTS
from designer.explorers.model.vocabulary import (
    ALL_PARTS,
    BOX_OBJECTS,
    LARGEST_DECK,
    LONGEST_LAYOUT,
    MOST_CROSSES,
    MOST_OBJECTS,
    MOST_PLAYERS,
    MOST_ROUNDS,
    MOST_SCORINGS,
    MOST_TERRAINS,
)
from designer.playtesting.records import Array, Record

NONE = -1

# Terrains and objects are numbered in the catalogue's order. Several of them are a bit each.
GAP = MOST_TERRAINS  # The terrain of a cell that is no space.
EMPTY = MOST_OBJECTS  # The object of a space that has none.
SCROLL, GEM = map([*BOX_OBJECTS].index, ("scroll", "gem"))
PROVISIONS = tuple(map([*BOX_OBJECTS].index, vocabulary.PROVISIONS))
PROVISION_PART, GEM_PART, TEMPLE_PART, VILLAGE_PART, CARD_PART, EXTRA_PART = range(len(ALL_PARTS))

# An offer is a side of the card, or NAMED plus a terrain: a scroll's, or the opening's.
NAMED = 2
MOST_OFFERS = NAMED + MOST_TERRAINS

# A seat's slots are its achievement cards, then the scorings.
MOST_SLOTS = MOST_ACHIEVEMENTS + MOST_SCORINGS
MOST_DEALT = MOST_ACHIEVEMENTS * MOST_PLAYERS
TILES_LAID = LONGEST_LAYOUT**2
LONGEST_MOVE = 2 * SPACES
REVEALED = 1 << SPACES.bit_length()  # Added to a step that was crossed for free.

# A track has one more place, worth nothing, for those who find it empty.
Track = Annotated[Array, int, MOST_PLAYERS + 1]
Small = Annotated[int, np.int16]
PerObject = Annotated[Array, int, EMPTY + 1]
PerTerrain = Annotated[Array, int, GAP + 1]


class Effect(Record):
    """The numbers of one effect of one object."""

    amount: int
    subject: int  # A terrain or an object, or NONE.
    places: Track


class Rulebook(Record):
    """The rules and the catalogue for one number of players, as look-up tables."""

    rounds: int
    turns: int
    deck_size: int
    deck: Annotated[Array, int, LARGEST_DECK, 2]  # The terrains that each side opens.
    opening: int
    active: int
    same_side: int
    other_side: int
    scroll: int
    scroll_not_shown: bool
    repeats_forbidden: bool
    provision_boxes: Annotated[Array, int, MOST_ROUNDS + 1]
    provision_points: Annotated[Array, int, LONGEST_PROVISION_COLUMN + 1]
    gem_boxes: int
    gem_points: Annotated[Array, int, LONGEST_GEM_TRACK + 1]
    worst_village_only: bool
    village_points: Annotated[Array, int, 5]
    cards_each: int
    slots: int
    personal_cards: bool
    head_starts: Annotated[Array, float, MOST_PLAYERS]

    terrain_count: int
    card_terrain_count: int  # Those that stand alone, which come first.
    passable: int
    opens: PerTerrain  # The terrains that may be crossed when this one is named.
    cards_showing: PerTerrain
    costly: bool  # Whether any terrain costs more than one cross.
    cost: PerTerrain
    affordable: Annotated[Array, int, MOST_CROSSES + 1]  # The terrains that so many crosses buy.

    object_count: int
    kinds: PerObject  # Its kinds of effect, a bit each.
    with_effect: Annotated[Array, int, len(KINDS)]  # For each kind, the objects that have it.
    effects: Annotated[Array, Effect, EMPTY + 1, len(KINDS)]
    part: PerObject  # The scoring part that its points go to.
    needs: PerObject
    needy: int  # The objects that need another,
    needed: int  # and those that they need.
    most_held: Annotated[Array, int, MOST_ROUNDS + 1, EMPTY + 1]  # In each round.


class Setup(Record):
    """Which pieces lie where, row by row. A piece is a tile, or a whole map."""

    tiles: Annotated[Array, np.int16, TILES_LAID]
    turns: Annotated[Array, np.int16, TILES_LAID]
    start: int


class Board(Record):
    """The map as a flat rectangle of cells. Its shape is set once, and its faces for each game."""

    height: int
    width: int
    cell_count: int
    words: int
    doubled_centre: Annotated[Array, int, 2]
    pieces: int
    piece_spaces: int
    spaces: SpaceList  # The cells that are spaces, piece by piece.
    # Above, left, below and right. Where there is no space, a space is its own neighbour.
    neighbours: Annotated[Array, np.uint16, SPACES, 4]
    exits: Annotated[Array, np.uint16, SPACES, 4]  # The same, with only the passable ones.
    around: Annotated[Array, np.int64, SPACES, WORDS]  # Those again, as a set.
    has_exits: bool  # Where all is passable, those of the first game hold for the rest.
    terrain: Annotated[Array, np.uint8, SPACES]
    thing: Annotated[Array, np.uint8, SPACES]
    on_terrains: Annotated[Array, np.int64, 1 << MOST_TERRAINS, WORDS]
    showing: Annotated[Array, np.int64, EMPTY + 1, WORDS]
    village_count: int
    villages: SpaceList
    race_count: int
    races: SpaceList  # The spaces with a track of their own.
    locked_count: int
    locked: SpaceList  # The spaces that need something.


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
    """An achievement card, or a scoring. Its scoring is a list of thresholds, and one of points."""

    grouping: int
    counting: int
    subjects: int  # The objects or terrains that count, a bit each.
    scoring: int
    each_round: bool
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
    """One player's crosses and tracks. Bots copy it often, so it is kept to six cache lines."""

    crossed: Spaces
    beside: Spaces  # Every space adjacent to a cross.
    round_: int
    scrolls_spent: Small
    points: Annotated[Array, np.int32, len(ALL_PARTS)]  # Those that are written down so far.
    held: Annotated[Array, np.int16, EMPTY + 1]  # Crossed or gained, and not yet spent or scored.
    paced: Small  # The terrains with a pace.
    pace: Annotated[Array, np.int16, MOST_TERRAINS]
    race_values: Annotated[Array, np.int16, MOST_SLOTS]
    race_points: Annotated[Array, np.int16, MOST_SLOTS]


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
    rides: int  # While any is left, the next cross is one of them.
    rewarded: int  # The steps before this one have had their bonuses.
    bonus_terrain: int  # That of the bonus last asked for, or NONE for the player's choice.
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
    struck: Annotated[Array, np.uint8, SPACES]  # Places struck on each space's track.
    scratch: SpaceList
    reach: Spaces  # Where the cross that was last asked about may go.
    card_count: int  # Those dealt. The scorings lie after them.
    cards: Annotated[Array, CardInPlay, MOST_DEALT + MOST_SCORINGS]
