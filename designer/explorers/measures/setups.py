"""Set-ups: their codes, and whether all can be opened."""

import re
from collections.abc import Sequence
from itertools import permutations, product
from math import perm
from random import Random

import numpy as np

from designer.documents.problems import ContentError, counted, quoted
from designer.explorers.bots.simulator import Simulator
from designer.explorers.engine import encoding
from designer.explorers.engine.openings import count_open
from designer.explorers.engine.spaces import SPACES
from designer.explorers.engine.state import NONE, Draft, GameState, Setup
from designer.explorers.model.grid import find
from designer.explorers.model.map import Map, lay
from designer.explorers.model.rules import Layout, Rules
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import BOX_OBJECTS
from designer.playtesting.findings import Topic
from designer.playtesting.records import Array
from designer.playtesting.report import Figure, Finding, Target, row
from designer.playtesting.statistics import Tally
from designer.playtesting.workers import Workers

EDGES = "ABCD"  # In a code, and on a printed tile: the edge that lies at the top.
OPEN = Topic(
    "open_setups",
    "varied",
    "Open starts",
    "%",
    "Set-ups in which the first crosses can all be placed, on a choice of terrains.",
)
_MOST_ENUMERATED = 500_000
_SAMPLE = 100_000


def map_from_code(tiles: Sequence[Tile], layout: Layout, code: str) -> Map:
    """A code names each tile by number, row by row, with a letter for its turns: 3A-5D-1D-8B."""
    example = "-".join(f"{i + 1}{EDGES[i % 4]}" for i in range(layout.tiles))
    bare = re.sub(r"[\s,/\-–]", "", code.upper())
    if not re.fullmatch(rf"([0-9]{{1,3}}[{EDGES}]){{{layout.tiles}}}", bare):
        mend = (
            f"Give {counted(layout.tiles, 'tile number')}, each with a letter from A to D, such as"
            f" {example}."
        )
        raise ContentError(f"{quoted(code)} is not a set-up code. {mend}")
    places = [(int(n) - 1, EDGES.index(edge)) for n, edge in re.findall(r"(\d+)(\D)", bare)]
    if len({n for n, _ in places if 0 <= n < len(tiles)}) < len(places):
        raise ContentError(
            f"The code {quoted(code)} must name different tiles from 1 to {len(tiles)}."
        )
    return _coded_map(tiles, layout, places)


def random_maps(tiles: Sequence[Tile], layout: Layout, count: int, seed: int) -> list[Map]:
    """Different maps; fewer than asked for only if the tiles make no more."""
    random, found = Random(seed), dict[tuple[tuple[int, int], ...], None]()
    while len(found) < min(count, setup_count(len(tiles), layout)):
        drawn = random.sample(range(len(tiles)), layout.tiles)
        found[tuple((tile, random.randrange(4)) for tile in drawn)] = None
    return [_coded_map(tiles, layout, places) for places in found]


def setup_count(tiles: int, layout: Layout) -> int:
    return int(perm(tiles, layout.tiles) * 4**layout.tiles)


def _coded_map(tiles: Sequence[Tile], layout: Layout, places: Sequence[tuple[int, int]]) -> Map:
    laid = lay([(tiles[index], turns) for index, turns in places], layout)
    code = "-".join(f"{index + 1}{EDGES[turns]}" for index, turns in places)
    return laid.model_copy(update={"code": code, "start": laid.starts[0]})


def opens_alone(tile: Tile, rules: Rules) -> bool:
    """Whether each village of the tile allows the opening with no help from other tiles."""
    villages = find(tile.objects, BOX_OBJECTS["village"])
    setups = Setup.many(len(villages))
    setups.start = [row * tile.size + column for row, column in villages]
    alone = rules.model_copy(update={"layout": Layout(rows=1, columns=1)})
    return _count_open([tile], alone, setups) == len(villages)


def opens(simulator: Simulator) -> bool:
    """Whether its map's start allows a full opening on two terrains."""
    return bool(_count_open(simulator.pieces, simulator.rules, _setups(simulator, 1)))


def open_finding(simulator: Simulator, least: float, workers: Workers) -> Finding:
    total = 1 if simulator.map else setup_count(len(simulator.tiles), simulator.rules.layout)
    basis = "this map" if simulator.map else f"all {total:,} set-ups"
    # Neighbouring tiles only add room, so tiles that open alone need no enumerating.
    if simulator.tiles and all(opens_alone(tile, simulator.rules) for tile in simulator.tiles):
        figure = Figure.exact(100)
    else:
        setups = _setups(simulator, total)
        jobs = [setups[first : first + 20_000] for first in range(0, len(setups), 20_000)]
        count = sum(
            workers.map(
                "Opening set-ups", lambda s: _count_open(simulator.pieces, simulator.rules, s), jobs
            )
        )
        figure = Figure.exact(100 * count / total)
        if len(setups) < total:
            basis = f"{len(setups):,} of the {total:,} set-ups"
            figure = Tally.of({"open": np.arange(len(setups)) < count})["open"].percent()
    cramped = [
        str(i + 1)
        for i, tile in enumerate(simulator.tiles)
        if not opens_alone(tile, simulator.rules)
    ]
    where = f" on tile {', '.join(cramped)}" if cramped else ""
    advice = f"Some starts leave no choice of opening. Give the village more room{where}."
    return OPEN.finding(basis, [row("Open set-ups", figure, Target(least=least))], lambda _: advice)


def _setups(simulator: Simulator, total: int) -> Array:
    """Every set-up or, if there are too many, a sample."""
    laid, tiles = simulator.rules.layout.tiles, range(len(simulator.tiles))
    setups = Setup.many(total if total <= _MOST_ENUMERATED else _SAMPLE)
    setups.start = NONE
    if simulator.map:
        encoding.write_setup(setups[0], simulator.map)
    elif len(setups) == total:
        setups.tiles[:, :laid] = np.repeat(list(permutations(tiles, laid)), 4**laid, axis=0)
        setups.turns[:, :laid] = np.tile(
            list(product(range(4), repeat=laid)), (total >> 2 * laid, 1)
        )
    else:
        random = Random(simulator.seed)
        setups.tiles[:, :laid] = [random.sample(tiles, laid) for _ in setups]
        setups.turns[:, :laid] = [random.choices(range(4), k=laid) for _ in setups]
    return setups


def open_nothing() -> None:
    """Compiles the search for openings, or loads it."""
    faces, scratch = np.zeros((0, 4, 1, 2), np.uint8), np.zeros(SPACES, np.uint16)
    count_open(GameState.new(), faces, Setup.many(0), Draft.new(), scratch)


def _count_open(pieces: Sequence[encoding.Piece], rules: Rules, setups: Array) -> int:
    game = GameState.new()
    encoding.prepare(game, rules.changed({"achievements": {"count": 0}}), 1, pieces[0])
    return count_open(
        game,
        encoding.faces_of(pieces, rules.catalogue),
        setups,
        Draft.new(),
        np.zeros(SPACES, np.uint16),
    )
