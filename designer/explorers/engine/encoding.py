"""From the files' maps and cards to the engine's records."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import numpy as np

from designer.explorers.engine.rulebook import bits, rulebook_of
from designer.explorers.engine.state import (
    EMPTY,
    GAP,
    NONE,
    Board,
    Card,
    Counting,
    GameState,
    Grouping,
    Scoring,
    Setup,
)
from designer.explorers.model.achievements import (
    Achievement,
    Measure,
    ObjectMeasure,
    Race,
    TerrainMeasure,
    Tiers,
)
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.entries import ScoringEntry
from designer.explorers.model.grid import Grid, doubled_centre, joined, spaces_of, turned
from designer.explorers.model.map import Map, lay
from designer.explorers.model.rules import Layout, Rules
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import MOST_TILES, NO_OBJECT, NO_SPACE
from designer.playtesting.records import Array, fill

Piece = Tile | Map
"""What is laid on the board in one go: a tile, or a whole map."""

# Every measure is a way of grouping spaces and a way of counting the groups.
_MEASURES = {
    "objects": (Grouping.ALL_OBJECTS, Counting.FEWEST),
    "sets": (Grouping.EACH_OBJECT, Counting.FEWEST),
    "surrounded": (Grouping.AROUND_OBJECTS, Counting.FILLED),
    "surrounded_villages": (Grouping.AROUND_OBJECTS, Counting.FILLED),
    "terrain": (Grouping.EACH_TERRAIN, Counting.FEWEST),
    "every_terrain": (Grouping.EACH_TERRAIN, Counting.FEWEST),
    "shore": (Grouping.SHORE, Counting.FEWEST),
    "areas": (Grouping.AREAS, Counting.TOUCHED),
    "whole_areas": (Grouping.AREAS, Counting.FILLED),
    "covered_terrains": (Grouping.AREAS, Counting.COVERED),
    "corners": (Grouping.CORNERS, Counting.FEWEST),
    "rim": (Grouping.RIM, Counting.FEWEST),
    "edges": (Grouping.EDGES, Counting.TOUCHED),
    "full_lines": (Grouping.LINES, Counting.FILLED),
    "every_tile": (Grouping.TILES, Counting.FEWEST),
    "longest_line": (Grouping.NOTHING, Counting.LONGEST_LINE),
    "largest_square": (Grouping.NOTHING, Counting.LARGEST_SQUARE),
}


def pieces_of(laid: Map) -> Sequence[Piece]:
    return laid.tiles or [laid]


def prepare(game: GameState, rules: Rules, players: int, piece: Piece) -> None:
    """Readies a blank game for the rules' layout of such pieces, with nothing dealt yet."""
    catalogue, first = rules.catalogue, rules.achievements.needed(players)
    game.players, game.card_count = players, first
    game.rules = rulebook_of(rules, players)
    scorings = cards_of(catalogue.scorings, catalogue)
    game.cards["card"][first : first + len(scorings)] = scorings
    game.board = _blank_board(rules.layout, piece.terrain)


def faces_of(pieces: Sequence[Piece], catalogue: Catalogue) -> Array:
    """For each piece, turn and space, its terrain and its object. Only tiles are ever turned."""
    letters = "".join(catalogue.terrain_of), "".join(catalogue.object_of)
    return np.array([_faces(piece.terrain, piece.objects, *letters) for piece in pieces])


@lru_cache(MOST_TILES)
def _faces(terrain: Grid, objects: Grid, terrain_letters: str, object_letters: str) -> Array:
    def numbered(turns: int) -> list[tuple[int, int]]:
        cells = zip(*("".join(turned(grid, turns)) for grid in (terrain, objects)), strict=True)
        return [
            (
                terrain_letters.index(ground),
                EMPTY if thing == NO_OBJECT else object_letters.index(thing),
            )
            for ground, thing in cells
            if ground != NO_SPACE
        ]

    return np.array([numbered(turns) for turns in range(4)], np.uint8)


def cards_of(achievements: Sequence[Achievement | ScoringEntry], catalogue: Catalogue) -> Array:
    cards = Card.many(len(achievements))
    for card, achievement in zip(cards, achievements, strict=True):
        card.grouping, card.counting = _MEASURES[achievement.measure.kind]
        card.subjects = _subjects(achievement.measure, catalogue)
        card.each_round = isinstance(achievement, ScoringEntry) and achievement.when == "round"
        scoring = achievement.scoring
        card.scoring = Scoring[scoring.kind.upper()]
        if isinstance(scoring, Tiers):
            card.tiers = len(scoring.tiers)
            fill(card.at_least, (at_least for at_least, _ in scoring.tiers))
            fill(card.points, (points for _, points in scoring.tiers))
        elif isinstance(scoring, Race):
            card.at_least[0] = scoring.at_least
            fill(card.points, scoring.points)
        else:
            card.points[0] = scoring.points
    return cards


def write_setup(setup: Setup, laid: Map) -> None:
    ids = [tile.id for tile in laid.tiles]
    placements = [at for row in laid.layout for at in row]
    fill(setup.tiles, (ids.index(at.tile) for at in placements))
    fill(setup.turns, (at.turns for at in placements))
    setup.start = laid.start[0] * len(laid.terrain[0]) + laid.start[1] if laid.start else NONE


def read_setup(setup: Setup, tiles: Sequence[Tile], layout: Layout) -> Map:
    return lay([(tiles[setup.tiles[i]], int(setup.turns[i])) for i in range(layout.tiles)], layout)


def _subjects(measure: Measure, catalogue: Catalogue) -> int:
    if isinstance(measure, ObjectMeasure):
        return bits(measure.objects, catalogue.objects)
    if isinstance(measure, TerrainMeasure):
        return bits([measure.terrain], catalogue.terrains)
    if measure.kind == "surrounded_villages":
        return bits(["village"], catalogue.objects)
    return bits(catalogue.passable, catalogue.terrains)


@lru_cache(32)
def _blank_board(layout: Layout, piece: Grid) -> Board:
    board = Board.new()
    outline, own = joined([[piece] * layout.columns] * layout.rows), np.array(spaces_of(piece))
    board.height, board.width = height, width = len(outline), len(outline[0])
    board.cell_count, board.words = height * width, -(-height * width // 64)
    board.doubled_centre = doubled_centre(outline)
    board.pieces, board.piece_spaces = layout.tiles, len(own)
    corners = product(range(0, height, len(piece)), range(0, width, len(piece[0])))
    spaces = np.concatenate([(own + corner) @ (width, 1) for corner in corners])
    board.spaces[: len(spaces)] = spaces
    board.terrain, board.thing = GAP, EMPTY
    cells = np.arange(height * width).reshape(height, width)
    framed = np.pad(np.where(np.isin(cells, spaces), cells, NONE), 1, constant_values=NONE)
    around = (framed[:-2, 1:-1], framed[1:-1, :-2], framed[2:, 1:-1], framed[1:-1, 2:])
    for side, beside in enumerate(around):
        joins = np.minimum(beside, framed[1:-1, 1:-1]) != NONE
        board.neighbours[: cells.size, side] = np.where(joins, beside, cells).ravel()
    return board
