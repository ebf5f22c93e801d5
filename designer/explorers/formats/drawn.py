"""A tile or a map as one flat drawing, with notes for what a grid cannot show."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import product
from typing import Any

from designer.documents.model import VERSION
from designer.documents.problems import ContentError, Problem, cell_name, listed, quoted, warn
from designer.explorers.formats.notes import AS_JSON, WHOLE_MAP, json_notes, value_of
from designer.explorers.model.grid import Grid, count, find, neighbours, turned
from designer.explorers.model.map import Map, nearest_villages
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import (
    BOX_OBJECTS,
    LARGEST_TILE,
    LONGEST_LAYOUT,
    LONGEST_SIDE,
    NO_SPACE,
    SMALLEST_TILE,
    Position,
)

_ABOUT_A_TILE = ("id", "name", "theme")


@dataclass(frozen=True)
class Drawn:
    terrain: Grid
    objects: Grid
    notes: dict[str, str]
    spot: str = ""  # Where in its file the drawing lies.


def drawn(content: Tile | Map) -> Drawn:
    """Notes are left out where reading gives the same without them."""
    if isinstance(content, Tile):
        notes = _tile_notes(content, 0, "t1", "") | json_notes(content)
        return Drawn(content.terrain, content.objects, notes)
    start = content.start and cell_name(*content.start)
    notes = {
        k: v for k, v in (("name", content.name), ("code", content.code), ("start", start)) if v
    }
    if content.difficulty:
        notes["difficulty"] = str(content.difficulty)
    notes |= {f"label {cell_name(*label.at)}": label.text for label in content.labels}
    if content.is_whole:
        return Drawn(
            content.terrain, content.objects, {WHOLE_MAP: "yes"} | notes | json_notes(content)
        )
    size, tiles = content.tiles[0].size, {tile.id: tile for tile in content.tiles}
    height, width = len(content.terrain), len(content.terrain[0])
    if _sizes(height, width) != [size] or _is_a_tile(height, width):
        notes["tile size"] = str(size)
    placements = [at for row in content.layout for at in row]
    for number, at in enumerate(placements, 1):
        notes |= _tile_notes(tiles[at.tile], at.turns, f"t{number}", f"tile {number} ")
    if unused := [id for id in tiles if id not in {at.tile for at in placements}]:
        warn(f"The layout does not use {listed(unused)}, so a grid leaves that out.")
    return Drawn(content.terrain, content.objects, notes | json_notes(content))


def makes_tiles(height: int, width: int) -> bool:
    return bool(_sizes(height, width))


def outside(blank: Collection[Position], height: int, width: int) -> set[Position]:
    """The blank cells that lie outside the outline, as they are joined to the grid's edge."""
    found = [(r, c) for r, c in blank if r in (0, height - 1) or c in (0, width - 1)]
    for at in found:
        found += [to for to in neighbours(at, height, width) if to in blank and to not in found]
    return set(found)


def content_of(drawing: Drawn, default_id: str = "t1") -> dict[str, Any]:
    """The JSON value of the tile or map, for the usual checks."""
    height, width, notes = len(drawing.terrain), len(drawing.terrain[0]), drawing.notes
    grids = {"terrain": list(drawing.terrain), "objects": list(drawing.objects)}
    is_whole = _is_whole(drawing)
    is_tile = not is_whole and _is_a_tile(height, width) and "tile size" not in notes
    _warn_of_unused(drawing, is_tile, is_whole)
    if is_whole:
        return _map(drawing, grids, find(drawing.objects, BOX_OBJECTS["village"]))
    if is_tile:
        about = {"id": default_id} | {key: notes[key] for key in _ABOUT_A_TILE if key in notes}
        return {"kind": Tile.kind, "version": VERSION} | about | grids
    size = _tile_size(drawing, height, width)
    tiles: dict[str, dict[str, Any]] = {}
    layout: list[list[dict[str, Any]]] = [[] for _ in range(height // size)]
    for number, (top, left) in enumerate(product(range(0, height, size), range(0, width, size)), 1):
        said = notes.get(f"tile {number} turns", "0")
        if said not in ("0", "1", "2", "3"):
            raise _refusal(
                drawing, f'The note "tile {number} turns" is {quoted(said)}. Write 0, 1, 2 or 3.'
            )
        tile: dict[str, Any] = {"id": f"t{number}"}
        tile |= {
            key: notes[f"tile {number} {key}"]
            for key in _ABOUT_A_TILE
            if f"tile {number} {key}" in notes
        }
        for layer, grid in (("terrain", drawing.terrain), ("objects", drawing.objects)):
            tile[layer] = list(
                turned(tuple(row[left : left + size] for row in grid[top : top + size]), -int(said))
            )
        while tiles.setdefault(tile["id"], tile) != tile:  # One copy of a tile has been edited.
            tile["id"] += f"-{number}"
        layout[top // size].append({"tile": tile["id"], "turns": int(said)})
    return _map(
        drawing, {"tiles": [*tiles.values()], "layout": layout}, nearest_villages(drawing.objects)
    )


def _warn_of_unused(drawing: Drawn, is_tile: bool, is_whole: bool) -> None:
    for key in drawing.notes:
        if is_tile:
            unused = key not in (*_ABOUT_A_TILE, "elements")
        else:
            unused = key in ("id", "theme") or (is_whole and key.startswith("tile "))
        if unused:
            kind = "tile" if is_tile else "map"
            said = f'A {kind} like this has no "{key}", so that note is left out.'
            warn(Problem(said, spot=drawing.spot))


def _is_whole(drawing: Drawn) -> bool:
    height, width = len(drawing.terrain), len(drawing.terrain[0])
    declared = WHOLE_MAP in drawing.notes or bool(count(drawing.terrain, NO_SPACE))
    if not declared and makes_tiles(height, width):
        return False
    shape = f"The grid has {height} rows of {width} spaces."
    if min(height, width) < SMALLEST_TILE:
        rule = (
            f"A tile is a square of side {SMALLEST_TILE} to {LARGEST_TILE}, and a whole map has"
            f" {SMALLEST_TILE} to {LONGEST_SIDE} each way."
        )
        raise _refusal(drawing, f"{shape} {rule} Add rows or columns.")
    if not declared:
        mend = f'If that is meant, add the note "{WHOLE_MAP}" below it.'
        warn(f"{shape} That makes no tile and no tiles, so it is read as a whole map. {mend}")
    return True


def _map(drawing: Drawn, land: dict[str, Any], starts: list[Position]) -> dict[str, Any]:
    notes = drawing.notes
    about: dict[str, Any] = {key: notes[key] for key in ("name", "code") if key in notes}
    about |= {key: value_of(notes, key) for key in AS_JSON if key in notes and key != "elements"}
    if said := notes.get("difficulty", "").casefold():
        about["difficulty"] = said if said.isalpha() else value_of(notes, "difficulty")
    labels = [
        {"at": _position(key.split()[1]), "text": text}
        for key, text in notes.items()
        if key.startswith("label ")
    ]
    return {
        "kind": Map.kind,
        "version": VERSION,
        **about,
        **land,
        **_start(notes, starts),
        "labels": labels,
    }


def _position(cell: str) -> list[int]:
    from openpyxl.utils import coordinate_to_tuple

    return [number - 1 for number in coordinate_to_tuple(cell.upper())]


def _tile_notes(tile: Tile, turns: int, default_id: str, prefix: str) -> dict[str, str]:
    notes = {
        "id": tile.id != default_id and tile.id,
        "name": tile.name,
        "theme": tile.theme,
        "turns": turns,
    }
    return {prefix + key: str(value) for key, value in notes.items() if value}


def _is_a_tile(height: int, width: int) -> bool:
    return height == width and SMALLEST_TILE <= height <= LARGEST_TILE


def _sizes(height: int, width: int) -> list[int]:
    return [
        size
        for size in range(SMALLEST_TILE, LARGEST_TILE + 1)
        if height % size == width % size == 0 and max(height, width) <= LONGEST_LAYOUT * size
    ]


def _tile_size(drawing: Drawn, height: int, width: int) -> int:
    sizes, shape = _sizes(height, width), f"The grid has {height} rows of {width} spaces"
    if said := drawing.notes.get("tile size"):
        fitting = [size for size in sizes if str(size) == said]
    else:  # Of two sizes, the one that gives each tile its village.
        villages = find(drawing.objects, BOX_OBJECTS["village"])
        fitting = [
            s
            for s in sizes
            if len(sizes) == 1
            or len({(r // s, c // s) for r, c in villages})
            == len(villages)
            == height * width // s**2
        ]
    if len(fitting) != 1:
        mend = (
            f'Say which in a note below the grid, or a map property: "tile size", then {sizes[0]}.'
        )
        raise _refusal(
            drawing, f"{shape}, so its tiles have a side of {listed(sizes, 'or')}. {mend}"
        )
    return fitting[0]


def _start(notes: dict[str, str], starts: list[Position]) -> dict[str, list[int]]:
    if not (said := notes.get("start")):
        return {}
    for village in starts:
        if cell_name(*village) == said.upper():
            return {"start": list(village)}
    allowed = (
        " Counting from the grid's top left, it may be"
        f" {listed((cell_name(*at) for at in starts), 'or')}."
        if starts
        else ""
    )
    warn(f"The start {quoted(said)} is not a village to start from, so it is left out.{allowed}")
    return {}


def _refusal(drawing: Drawn, message: str) -> ContentError:
    return ContentError(Problem(message, spot=drawing.spot))
