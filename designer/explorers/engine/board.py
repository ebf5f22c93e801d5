"""Laying the pieces of a map on the flat board, and finding the start."""

from designer.explorers.engine.effects import RACE, VILLAGE_SITE, does
from designer.explorers.engine.spaces import add, clear, has
from designer.explorers.engine.state import EMPTY, NONE, Board, GameState, Rulebook, Setup, Sheet
from designer.playtesting.compiled import compiled, entry
from designer.playtesting.records import Array


@entry
def lay_pieces(game: GameState, faces: Array, setup: Setup) -> None:
    """`faces` holds the terrain and the object of each space of each piece, for each turn."""
    rules, board = game.rules, game.board
    for terrain in range(rules.terrain_count):
        clear(board.on_terrains[1 << terrain])
    for thing in range(rules.object_count):
        clear(board.showing[thing])
    clear(board.showing[EMPTY])
    board.village_count = board.race_count = board.locked_count = 0
    listed = rules.with_effect[VILLAGE_SITE] | rules.with_effect[RACE] | rules.needy
    for place in range(board.pieces):
        face = faces[setup.tiles[place], setup.turns[place]]
        for index in range(board.piece_spaces):
            space = board.spaces[place * board.piece_spaces + index]
            _paint(rules, board, space, face[index, 0], face[index, 1], listed)
    for terrains in range(1, 1 << rules.terrain_count):
        first = terrains & -terrains
        for word in range(board.words):
            others = board.on_terrains[terrains - first, word]
            board.on_terrains[terrains, word] = board.on_terrains[first, word] | others
    if not board.has_exits or rules.passable != (1 << rules.terrain_count) - 1:
        _find_exits(rules, board)


@compiled
def _paint(
    rules: Rulebook, board: Board, space: int, terrain: int, thing: int, listed: int
) -> None:
    board.terrain[space], board.thing[space] = terrain, thing
    add(board.on_terrains[1 << terrain], space)
    add(board.showing[thing], space)
    if not listed >> thing & 1:
        return
    if does(rules, thing, VILLAGE_SITE):
        board.villages[board.village_count] = space
        board.village_count += 1
    if does(rules, thing, RACE):
        board.races[board.race_count] = space
        board.race_count += 1
    if rules.needs[thing] != NONE:
        board.locked[board.locked_count] = space
        board.locked_count += 1


@compiled
def _find_exits(rules: Rulebook, board: Board) -> None:
    board.has_exits = True
    for space in range(board.cell_count):
        clear(board.around[space])
        for side in range(4):
            neighbour = board.neighbours[space, side]
            board.exits[space, side] = neighbour if is_passable(rules, board, neighbour) else space
            add(board.around[space], board.exits[space, side])


@compiled
def is_passable(rules: Rulebook, board: Board, cell: int) -> bool:
    return bool(rules.passable >> board.terrain[cell] & 1)


@compiled
def list_starts(board: Board, starts: Array) -> int:
    """Lists the villages nearest the centre, and counts them."""
    nearest, count = 4 * board.cell_count, 0
    for village in board.villages[: board.village_count]:
        row, column = divmod(village, board.width)
        distance = abs(2 * row - board.doubled_centre[0]) + abs(
            2 * column - board.doubled_centre[1]
        )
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
