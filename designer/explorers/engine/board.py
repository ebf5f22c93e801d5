"""Laying tiles, and finding the start."""

from designer.explorers.engine.spaces import add, clear, has, unite
from designer.explorers.engine.state import (
    ANY_TERRAIN,
    EMPTY,
    TEMPLE,
    VILLAGE,
    Board,
    Setup,
    Sheet,
)
from designer.playtesting.compiled import compiled, entry
from designer.playtesting.records import Array


@entry
def lay_tiles(board: Board, faces: Array, setup: Setup) -> None:
    for terrains in range(ANY_TERRAIN + 1):
        clear(board.on_terrains[terrains])
    for thing in range(EMPTY + 1):
        clear(board.showing[thing])
    board.village_count = board.temple_count = 0
    for place in range(board.tiles):
        face, turns = faces[setup.tiles[place]], setup.turns[place]
        for index in range(board.tile_spaces):
            space = int(board.spaces_of_tile[place, index])
            _paint(board, space, face.terrain[turns, index], face.thing[turns, index])
    for terrains in range(1, ANY_TERRAIN + 1):
        lowest = terrains & -terrains
        unite(board.on_terrains[terrains], board.on_terrains[lowest])
        unite(board.on_terrains[terrains], board.on_terrains[terrains - lowest])


@compiled
def _paint(board: Board, space: int, terrain: int, thing: int) -> None:
    board.terrain[space], board.thing[space] = terrain, thing
    add(board.on_terrains[1 << terrain], space)
    add(board.showing[thing], space)
    if thing == VILLAGE:
        board.villages[board.village_count] = space
        board.village_count += 1
    elif thing == TEMPLE:
        board.temples[board.temple_count] = space
        board.temple_count += 1


@compiled
def list_starts(board: Board, starts: Array) -> int:
    """Lists the villages nearest the centre, and counts them."""
    nearest, count = board.space_count, 0
    for village in board.villages[: board.village_count]:
        row, column = divmod(village, board.width)
        distance = abs(2 * row - board.height + 1) + abs(2 * column - board.width + 1)
        if distance < nearest:
            nearest, count = distance, 0
        if distance == nearest:
            starts[count] = village
            count += 1
    return count


@compiled
def crossed_neighbours(board: Board, sheet: Sheet, space: int) -> int:
    count = 0
    for side in range(4):
        neighbour = board.neighbours[space, side]
        count += neighbour != space and has(sheet.crossed, neighbour)
    return count
