"""The groups of spaces that an achievement's measure looks at, found once for each game."""

from designer.explorers.engine.spaces import (
    WORDS,
    Spaces,
    add,
    clear,
    count_common,
    count_without,
    has,
    keep_only,
    size_of,
    unite,
)
from designer.explorers.engine.state import (
    EMPTY,
    GAP,
    Board,
    CardInPlay,
    Counting,
    GameState,
    Grouping,
)
from designer.playtesting.compiled import compiled


@compiled
def find_groups(game: GameState, dealt: CardInPlay) -> None:
    board, grouping = game.board, dealt.card.grouping
    dealt.group_count = 0
    if grouping == Grouping.ALL_OBJECTS or grouping == Grouping.EACH_OBJECT:
        _objects(board, dealt)
    elif grouping == Grouping.AROUND_OBJECTS:
        _around_objects(board, dealt)
    elif grouping == Grouping.EACH_TERRAIN:
        _terrains(board, dealt)
    elif grouping == Grouping.SHORE:
        _shore(board, dealt)
    elif grouping == Grouping.AREAS:
        _areas(game, dealt)
    elif grouping == Grouping.TILES:
        _tiles(board, dealt)
    elif grouping != Grouping.NOTHING:
        _frame(board, dealt)
    passable = board.on_terrains[game.rules.passable]
    if size_of(passable) < board.cell_count:
        _keep_passable(dealt, passable)


@compiled
def _keep_passable(dealt: CardInPlay, passable: Spaces) -> None:
    """Drops what can never be crossed, and with it each group that can never count."""
    kept, counting = 0, dealt.card.counting
    for index in range(dealt.group_count):
        group = dealt.groups[index]
        unfillable = counting == Counting.FILLED and count_without(group, passable) > 0
        keep_only(group, passable)
        if counting == Counting.FEWEST or (count_common(group, passable) and not unfillable):
            for word in range(WORDS):
                dealt.groups[kept, word] = group[word]
            dealt.group_terrain[kept] = dealt.group_terrain[index]
            kept += 1
    dealt.group_count = kept


@compiled
def _new_group(dealt: CardInPlay) -> int:
    clear(dealt.groups[dealt.group_count])
    dealt.group_count += 1
    return dealt.group_count - 1


@compiled
def _counts(dealt: CardInPlay, subject: int) -> bool:
    return bool(dealt.card.subjects >> subject & 1)


@compiled
def _objects(board: Board, dealt: CardInPlay) -> None:
    for thing in range(EMPTY):
        if _counts(dealt, thing):
            if dealt.card.grouping == Grouping.EACH_OBJECT or dealt.group_count == 0:
                _new_group(dealt)
            unite(dealt.groups[dealt.group_count - 1], board.showing[thing])


@compiled
def _around_objects(board: Board, dealt: CardInPlay) -> None:
    for space in range(board.cell_count):
        if _counts(dealt, board.thing[space]) and not _edges_at(board, space):
            group = dealt.groups[_new_group(dealt)]
            for side in range(4):
                add(group, board.neighbours[space, side])


@compiled
def _terrains(board: Board, dealt: CardInPlay) -> None:
    for terrain in range(GAP):
        if _counts(dealt, terrain):
            unite(dealt.groups[_new_group(dealt)], board.on_terrains[1 << terrain])


@compiled
def _shore(board: Board, dealt: CardInPlay) -> None:
    group = dealt.groups[_new_group(dealt)]
    for space in range(board.cell_count):
        for side in range(4):
            beside = _counts(dealt, board.terrain[board.neighbours[space, side]])
            if beside and not _counts(dealt, board.terrain[space]):
                add(group, space)


@compiled
def _areas(game: GameState, dealt: CardInPlay) -> None:
    board, flood = game.board, game.scratch
    seen = dealt.groups[-1]  # The last group is free until the last area is found.
    clear(seen)
    for first in range(board.cell_count):
        terrain = board.terrain[first]
        if has(seen, first) or not _counts(dealt, terrain):
            continue
        dealt.group_terrain[dealt.group_count] = terrain
        area = dealt.groups[_new_group(dealt)]
        add(area, first)
        flood[0], waiting = first, 1
        while waiting:
            waiting -= 1
            space = flood[waiting]
            for side in range(4):
                neighbour = board.neighbours[space, side]
                if board.terrain[neighbour] == terrain and not has(area, neighbour):
                    add(area, neighbour)
                    flood[waiting] = neighbour
                    waiting += 1
        unite(seen, area)


@compiled
def _tiles(board: Board, dealt: CardInPlay) -> None:
    for place in range(board.pieces):
        group = dealt.groups[_new_group(dealt)]
        for index in range(board.piece_spaces):
            add(group, board.spaces[place * board.piece_spaces + index])


@compiled
def _frame(board: Board, dealt: CardInPlay) -> None:
    """Corners, rim, edges and lines, which depend on the map's shape alone."""
    grouping, groups = dealt.card.grouping, dealt.groups
    count = 4 if grouping == Grouping.EDGES else 1
    for _ in range(board.height + board.width if grouping == Grouping.LINES else count):
        _new_group(dealt)
    for space in range(board.cell_count):
        if grouping == Grouping.LINES:
            add(groups[space // board.width], space)
            add(groups[board.height + space % board.width], space)
        elif grouping == Grouping.EDGES:
            for side in range(4):
                if board.neighbours[space, side] == space:
                    add(groups[side], space)
        elif _edges_at(board, space) >= (2 if grouping == Grouping.CORNERS else 1):
            add(groups[0], space)


@compiled
def _edges_at(board: Board, space: int) -> int:
    edges = 0
    for side in range(4):
        edges += board.neighbours[space, side] == space
    return edges
