"""Changing tiles and maps, as a painter does. Each function gives the changed copy."""

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import count
from typing import TypeVar, cast

from designer.documents.problems import cell_name
from designer.explorers.model.grid import Grid, Layer, find, positions, turned, written
from designer.explorers.model.map import Map, Placement
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import (
    ANY_LAND,
    NO_OBJECT,
    NO_SPACE,
    UNDRAWN,
    UNSETTLED,
    Position,
)

Spot = tuple[str, Position]
"""A tile's id, and a space of the tile as it is before any turn. A whole map has no id."""

Canvas = Tile | Map
C = TypeVar("C", bound=Canvas)


def spot_at(canvas: Canvas, at: Position) -> Spot:
    if isinstance(canvas, Tile):
        return canvas.id, at
    if canvas.is_whole:
        return "", at
    size = canvas.tiles[0].size
    (down, row), (across, column) = divmod(at[0], size), divmod(at[1], size)
    placement = canvas.layout[down][across]
    for _ in range(placement.turns):
        row, column = size - 1 - column, row
    return placement.tile, (row, column)


def painted(canvas: C, layer: Layer, letter: str, spaces: Iterable[Position]) -> C:
    """Terrain on a gap, or on a space that was left to the solver, settles its object too."""
    spots = {spot_at(canvas, at) for at in spaces}
    if letter == NO_SPACE:
        canvas = _with_letter(canvas, "objects", NO_SPACE, spots)
    elif layer == "terrain" and letter not in UNSETTLED:
        opened = {spot_at(canvas, at) for at in find(canvas.objects, UNDRAWN + NO_SPACE)}
        canvas = _with_letter(canvas, "objects", NO_OBJECT, spots & opened)
    elif layer == "terrain":
        canvas = _with_letter(canvas, "objects", UNDRAWN, spots)
    return _with_letter(canvas, layer, letter, spots)


def with_grids(laid: Map, terrain: Grid, objects: Grid) -> Map:
    """A map of tiles stays one. A tile that lies on it twice becomes two, if they now differ."""
    if laid.is_whole:
        return laid.redrawn(whole_terrain=terrain, whole_objects=objects)
    size, tiles, redrawn = laid.tiles[0].size, {t.id: t for t in laid.tiles}, set[str]()
    moved: dict[Position, Placement] = {}
    for down, row in enumerate(laid.layout):
        for across, at in enumerate(row):
            grids = {
                layer: turned(
                    tuple(line[across * size :][:size] for line in grid[down * size :][:size]),
                    -at.turns,
                )
                for layer, grid in (("terrain", terrain), ("objects", objects))
            }
            tile = tiles[at.tile].model_copy(update=grids)
            if at.tile in redrawn and tile != tiles[at.tile]:
                tile = tile.model_copy(update={"id": free_id([*tiles.values()])})
                moved[down, across] = Placement(tile=tile.id, turns=at.turns)
            tiles[tile.id] = tile
            redrawn.add(tile.id)
    return _relaid(laid.model_copy(update={"tiles": tuple(tiles.values())}), moved)


def with_spaces(laid: Map, terrain: Mapping[Position, str], objects: Mapping[Position, str]) -> Map:
    return with_grids(laid, written(laid.terrain, terrain), written(laid.objects, objects))


def starting_at(laid: Map, village: Position) -> Map:
    """On tiles, it must be one of those nearest the centre, or else one of those is taken."""
    is_allowed = laid.is_whole or village in laid.starts
    return laid.model_copy(update={"start": village if is_allowed else laid.starts[0]})


def as_whole(laid: Map) -> Map:
    grids = {"whole_terrain": laid.terrain, "whole_objects": laid.objects}
    return laid.redrawn(tiles=(), layout=(), **grids)


def resized(laid: Map, rows: int, columns: int, shift: Position = (0, 0)) -> Map:
    """A whole map, with the old one `shift` rows and columns in. What falls outside is cut off."""
    new = NO_SPACE if find(laid.terrain, NO_SPACE) else UNDRAWN
    blank = (new * columns,) * rows

    def moved(at: Position) -> Position:
        return at[0] + shift[0], at[1] + shift[1]

    def grid(old: Grid) -> Grid:
        return written(blank, {moved((r, c)): old[r][c] for r, c in positions(old)})

    labels = (own.model_copy(update={"at": moved(own.at)}) for own in laid.labels)
    return as_whole(laid).redrawn(
        whole_terrain=grid(laid.terrain),
        whole_objects=grid(laid.objects),
        start=laid.start and moved(laid.start),
        labels=tuple(own for own in labels if own.at in positions(blank)),
    )


def redrawn_spaces(before: Canvas, after: Canvas) -> dict[Position, str]:
    """What became of each space that differs, in words. Both must hold their elements."""
    old, new = _in_words(before), _in_words(after)
    return {
        at: f"{cell_name(*at)}: {_change(old[at], new[at])}"
        for at in old
        if old[at] != new.get(at, old[at])
    }


def _change(old: tuple[str, str], new: tuple[str, str]) -> str:
    """Each is a space's terrain and its object."""
    said = [f"{old[0]} becomes {new[0]}"] if old[0] != new[0] else []
    if old[1] != new[1]:
        swap = f"{old[1]} becomes {new[1]}" if new[1] else f"{old[1]} removed"
        said.append(swap if old[1] else f"{new[1]} added")
    return ", ".join(said)


def _in_words(canvas: Canvas) -> dict[Position, tuple[str, str]]:
    known = canvas.catalogue
    terrains = {letter: own.name for letter, own in known.terrain_of.items()}
    terrains |= {NO_SPACE: "no space", ANY_LAND: "any land"}
    things = {letter: own.name for letter, own in known.object_of.items()}
    return {
        (r, c): (terrains.get(canvas.terrain[r][c], "blank"), things.get(canvas.objects[r][c], ""))
        for r, c in positions(canvas.terrain)
    }


def rotated(tile: Tile, turns: int = 1) -> Tile:
    grids = {"terrain": turned(tile.terrain, turns), "objects": turned(tile.objects, turns)}
    return tile.model_copy(update=grids)


def with_tile_turned(laid: Map, place: Position) -> Map:
    """`place` is a row and a column of the layout."""
    old = laid.layout[place[0]][place[1]]
    return _relaid(laid, {place: Placement(tile=old.tile, turns=(old.turns + 1) % 4)})


def with_tiles_swapped(laid: Map, one: Position, other: Position) -> Map:
    first, second = (laid.layout[row][column] for row, column in (one, other))
    return _relaid(laid, {one: second, other: first})


def blank_tile(size: int, others: Sequence[Tile]) -> Tile:
    """Every space is left to the solver."""
    grid = (UNDRAWN * size,) * size
    return Tile(id=free_id(others), terrain=grid, objects=grid)


def free_id(tiles: Sequence[Tile]) -> str:
    ids = {tile.id for tile in tiles}
    return next(f"t{number}" for number in count(len(tiles) + 1) if f"t{number}" not in ids)


def _with_letter(canvas: C, layer: Layer, letter: str, spots: Container[Spot]) -> C:
    if isinstance(canvas, Map) and canvas.is_whole:
        return canvas.redrawn(
            **{f"whole_{layer}": _grid_with(getattr(canvas, layer), "", letter, spots)}
        )
    if isinstance(canvas, Map):
        tiles = tuple(_tile_with(tile, layer, letter, spots) for tile in canvas.tiles)
        return canvas.redrawn(tiles=tiles)
    return cast(C, _tile_with(canvas, layer, letter, spots))


def _tile_with(tile: Tile, layer: Layer, letter: str, spots: Container[Spot]) -> Tile:
    return tile.model_copy(update={layer: _grid_with(getattr(tile, layer), tile.id, letter, spots)})


def _grid_with(grid: Grid, id: str, letter: str, spots: Container[Spot]) -> Grid:
    return tuple(
        "".join(letter if (id, (r, c)) in spots else old for c, old in enumerate(row))
        for r, row in enumerate(grid)
    )


def _relaid(laid: Map, changes: dict[Position, Placement]) -> Map:
    layout = tuple(
        tuple(changes.get((r, c), old) for c, old in enumerate(row))
        for r, row in enumerate(laid.layout)
    )
    return laid.redrawn(layout=layout)
