"""Changing tiles and maps, as a painter does. Each function gives the changed copy."""

from collections.abc import Container, Iterable, Sequence
from itertools import count
from typing import TypeVar, cast

from designer.documents.problems import cell_name
from designer.explorers.model.grid import Grid, Layer, find, positions, turned
from designer.explorers.model.map import Map, Placement
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import NO_OBJECT, UNDRAWN, Position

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
    """Terrain on a space that was left to the solver settles its object too."""
    spots = {spot_at(canvas, at) for at in spaces}
    if layer == "terrain" and letter != UNDRAWN:
        opened = {spot_at(canvas, at) for at in find(canvas.objects, UNDRAWN)}
        canvas = _with_letter(canvas, "objects", NO_OBJECT, spots & opened)
    elif layer == "terrain":
        canvas = _with_letter(canvas, "objects", UNDRAWN, spots)
    return _with_letter(canvas, layer, letter, spots)


def redrawn_spaces(before: Canvas, after: Canvas) -> dict[Position, str]:
    """What became of each space that differs, in words. Both must hold their elements."""
    old, new = _in_words(before), _in_words(after)
    return {
        at: f"{cell_name(*at)}: {old[at]} becomes {new[at]}"
        for at in old
        if old[at] != new.get(at, old[at])
    }


def _in_words(canvas: Canvas) -> dict[Position, str]:
    terrain, objects, known = canvas.terrain, canvas.objects, canvas.catalogue
    found = {
        (r, c): (known.terrain_of.get(terrain[r][c]), known.object_of.get(objects[r][c]))
        for r, c in positions(terrain)
    }
    return {at: " ".join(own.name for own in both if own) or "blank" for at, both in found.items()}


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
