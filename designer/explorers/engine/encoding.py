"""From the files' models to the engine's records."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product

import numpy as np

from designer.explorers.engine.state import (
    EMPTY,
    NONE,
    Board,
    Card,
    Counting,
    GameState,
    Grouping,
    Rulebook,
    Scoring,
    Setup,
    TileFace,
)
from designer.explorers.model.achievements import (
    Achievement,
    Measure,
    ObjectMeasure,
    Race,
    TerrainMeasure,
    Tiers,
)
from designer.explorers.model.grid import turned
from designer.explorers.model.map import Map, lay
from designer.explorers.model.rules import Layout, Rules, open_places
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import (
    MOST_TILES,
    NO_OBJECT,
    OBJECT_OF,
    OBJECTS,
    PROVISIONS,
    TERRAIN_OF,
    TERRAINS,
)
from designer.playtesting.records import Array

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
_TERRAIN_NUMBERS = {letter: number for number, letter in enumerate(TERRAIN_OF)}
_OBJECT_NUMBERS = {letter: number for number, letter in enumerate(OBJECT_OF)} | {NO_OBJECT: EMPTY}


def prepare(game: GameState, rules: Rules, players: int, tile_size: int) -> None:
    """Readies a blank game for the rules' layout, with nothing dealt yet."""
    game.players = players
    game.card_count = rules.achievements.needed(players)
    _write_rules(game.rules, rules, players)
    _shape_board(game.board, rules.layout.rows, rules.layout.columns, tile_size)


def faces_of(tiles: Sequence[Tile]) -> Array:
    faces = TileFace.many(len(tiles))
    for number, tile in enumerate(tiles):
        faces[number] = _face(tile)
    return faces


@lru_cache(MOST_TILES)
def _face(tile: Tile) -> TileFace:
    face = TileFace.new()
    for turns in range(4):
        terrain, things = ("".join(turned(g, turns)) for g in (tile.terrain, tile.objects))
        _fill(face.terrain[turns], (_TERRAIN_NUMBERS[letter] for letter in terrain))
        _fill(face.thing[turns], (_OBJECT_NUMBERS[letter] for letter in things))
    return face


def cards_of(achievements: Sequence[Achievement]) -> Array:
    cards = Card.many(len(achievements))
    for card, achievement in zip(cards, achievements, strict=True):
        card.grouping, card.counting = _MEASURES[achievement.measure.kind]
        card.subjects = _subjects(achievement.measure)
        scoring = achievement.scoring
        card.scoring = Scoring[scoring.kind.upper()]
        if isinstance(scoring, Tiers):
            card.tiers = len(scoring.tiers)
            _fill(card.at_least, (at_least for at_least, _ in scoring.tiers))
            _fill(card.points, (points for _, points in scoring.tiers))
        elif isinstance(scoring, Race):
            card.at_least[0] = scoring.at_least
            _fill(card.points, scoring.points)
        else:
            card.points[0] = scoring.points
    return cards


def write_setup(setup: Setup, laid: Map) -> None:
    ids = [tile.id for tile in laid.tiles]
    placements = [at for row in laid.layout for at in row]
    _fill(setup.tiles, (ids.index(at.tile) for at in placements))
    _fill(setup.turns, (at.turns for at in placements))
    width = len(laid.layout[0]) * laid.tiles[0].size
    setup.start = laid.start[0] * width + laid.start[1] if laid.start else NONE


def read_setup(setup: Setup, tiles: Sequence[Tile], layout: Layout) -> Map:
    places = [(tiles[setup.tiles[i]], int(setup.turns[i])) for i in range(layout.tiles)]
    start = divmod(int(setup.start), layout.columns * tiles[0].size)
    return lay(places, layout).model_copy(update={"start": start})


def _subjects(measure: Measure) -> int:
    if isinstance(measure, ObjectMeasure):
        return _bits(measure.objects, OBJECTS)
    if isinstance(measure, TerrainMeasure):
        return _bits([measure.terrain], TERRAINS)
    if measure.kind == "surrounded_villages":
        return _bits(["village"], OBJECTS)
    return _bits(TERRAINS, TERRAINS)


def _write_rules(book: Rulebook, rules: Rules, players: int) -> None:
    book.rounds, book.turns, book.deck_size = rules.rounds, rules.turns, len(rules.deck)
    _fill(book.deck, ([_bits(side, TERRAINS) for side in card] for card in rules.deck))
    for name, crosses in rules.crosses:
        setattr(book, name, crosses)
    book.scroll_not_shown = rules.scroll_terrain == "not_shown"
    book.repeats_forbidden = rules.repeat_provision == "forbidden"
    _fill(book.temple_points, (rules.temples.points[i] for i in open_places(players)))
    _fill(book.temple_bonus, (rules.temples.bonus_crosses[i] for i in open_places(players)))
    columns = map(rules.provisions.column, range(rules.rounds))
    _fill(book.provision_boxes, ([boxes.count(kind) for kind in PROVISIONS] for boxes in columns))
    _fill(book.provision_points, (0, *rules.provisions.points))
    book.gem_boxes = len(rules.gems.track)
    _fill(book.gem_points, map(rules.gems.score, range(book.gem_boxes + 1)))
    book.worst_village_only = rules.villages.score == "worst"
    _fill(book.village_points, (0, *rules.villages.points))
    book.head_start = rules.head_start
    book.cards_each = rules.achievements.count
    book.personal_cards = rules.achievements.deal == "personal"


def _shape_board(board: Board, rows: int, columns: int, side: int) -> None:
    height, width = rows * side, columns * side
    board.height, board.width, board.space_count = height, width, height * width
    board.words = -(-height * width // 64)
    board.tiles, board.tile_spaces = rows * columns, side * side
    grid = np.arange(height * width).reshape(height, width)
    for place, (row, column) in enumerate(product(range(rows), range(columns))):
        tile = grid[row * side : (row + 1) * side, column * side : (column + 1) * side]
        board.spaces_of_tile[place, : tile.size] = tile.ravel()
    framed = np.pad(grid, 1, mode="edge")
    around = (framed[:-2, 1:-1], framed[1:-1, :-2], framed[2:, 1:-1], framed[1:-1, 2:])
    board.neighbours[: grid.size] = np.stack(around, axis=-1).reshape(-1, 4)


def _bits(words: Iterable[str], known: Sequence[str]) -> int:
    return sum(1 << known.index(word) for word in set(words))


def _fill(array: Array, values: Iterable[object]) -> None:
    items = list(values)
    array[: len(items)] = items
