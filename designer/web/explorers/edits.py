"""What Paint does to the work. A subject is a tile's id, or MAP."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, cast, get_args

from designer.documents.checking import unfinished_parts
from designer.documents.problems import ContentError, counted
from designer.explorers.model import painting
from designer.explorers.model.grid import Layer, find, positions, spaces_of
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.rules import Rules
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import (
    ANY_LAND,
    BOX_OBJECTS,
    NO_OBJECT,
    NO_SPACE,
    UNDRAWN,
    UNSETTLED,
    Position,
)
from designer.web.controls.outbox import Edit
from designer.web.session import TabSession
from designer.web.store.operations import GoneError, Nature
from designer.web.store.work import Locks, Work

MAP = ""
ERASER = f"terrain:{NO_SPACE}"
FOR_A_NEW_MAP = {"printing": "map", "own_map": True, "naming": None, "underlay": False}
"""What a tab then has selected."""

Drawing = Tile | Map


def found_in(work: Work, subject: str) -> Drawing | None:
    """The pack is the one home of a project's elements, so it has them as they are now."""
    if subject == MAP:
        return work.map and work.map.following(work.pack)
    tile: Tile | None = next((own for own in work.pack.tiles if own.id == subject), None)
    return tile and tile.holding(work.pack.elements)


def drawing_in(work: Work, subject: str) -> Drawing:
    if not (drawing := found_in(work, subject)):
        raise GoneError(f"That {'tile' if subject else 'map'} is no longer in the project.")
    return drawing


def title_of(work: Work, subject: str) -> str:
    ids = [tile.id for tile in work.pack.tiles]
    return f"tile {ids.index(subject) + 1}" if subject in ids else "a tile" if subject else "my map"


def my_map(work: Work) -> Map | None:
    """As it is played and printed: with the pack's name, rules and cards, where it has none."""
    pack: Pack = work.pack
    if not (laid := work.map):
        return None
    # Head starts that suit a pack's set-ups on average do not suit one map.
    rules = laid.rules or pack.rules.changed({"head_starts": ()})
    own = {
        "name": laid.name or pack.name,
        "rules": laid.rules if rules.model_dump() == Rules().model_dump() else rules,
        "achievements": (pack.on(laid) if rules.achievements.count else laid).achievements,
    }
    return pack.equipping(laid).model_copy(update=own)


def why_not_ready(laid: Map) -> str:
    """Empty if my map can be played and printed."""
    if spaces := {*find(laid.terrain, UNSETTLED), *find(laid.objects, UNDRAWN)}:
        left = f"{counted(len(spaces), 'space')} left to the solver"
        return f"Your map has {left}. Fill in the rest under Paint."
    faults = unfinished_parts(laid)
    return f"Your map is not ready. {faults[0].message}" if faults else ""


def with_drawing(work: Work, drawing: Drawing) -> Work:
    if isinstance(drawing, Map):
        return work.having(map=drawing)
    tiles = (drawing.bare() if tile.id == drawing.id else tile for tile in work.pack.tiles)
    return work.with_pack(tiles=tuple(tiles))


def with_new_map(work: Work, laid: Map) -> Work:
    return work.having(map=laid, locks=work.locks.without("map"))


def with_whole_map(work: Work, size: Position | None = None, shift: Position = (0, 0)) -> Work:
    """My map as one drawing, perhaps of a new size. Its locks stay on their spaces."""
    laid = cast(Map, drawing_in(work, MAP))
    whole = painting.resized(laid, *size, shift) if size else painting.as_whole(laid)
    moved = {(row + shift[0], column + shift[1]) for row, column in locked(work, laid)}
    kept = moved & set(spaces_of(whole.terrain))
    return _with_locks(with_new_map(work, whole), whole, kept, on=True)


def with_tiles(work: Work, tiles: Sequence[Tile], **changes: Any) -> Work:
    """No lock outlives its tile, or passes to a new one with the same id."""
    come_or_gone = {tile.id for tile in tiles} ^ {tile.id for tile in work.pack.tiles}
    changed = work.with_pack(tiles=tuple(tiles), **changes)
    return changed.having(locks=work.locks.without("pack", come_or_gone))


def add_tile(session: TabSession, label: str, new: Callable[[Work], Tile]) -> None:
    """It goes last, and is the one to paint next."""

    def change(work: Work) -> Work:
        tile = new(work).following(work.pack)
        if any(own.id == tile.id for own in work.pack.tiles):
            tile = tile.model_copy(update={"id": painting.free_id(work.pack.tiles)})
        return with_tiles(work, (*work.pack.tiles, tile.bare()), elements=tile.elements)

    session.do(label, change, "builds on")
    session.choose(painting="tiles", tile=session.pack.tiles[-1].id)


def rotated(work: Work, subject: str) -> Work:
    tile = cast(Tile, drawing_in(work, subject))
    turned = [(column, tile.size - 1 - row) for row, column in locked(work, tile)]
    work = work.having(locks=work.locks.without("pack", [subject]))
    return with_drawing(_with_locks(work, tile, turned, on=True), painting.rotated(tile))


def locked(work: Work, drawing: Drawing) -> list[Position]:
    locks = set(work.locks.locked)
    return [at for at in positions(drawing.terrain) if _lock(drawing, at) in locks] if locks else []


def _lock(drawing: Drawing, at: Position) -> tuple[str, str, int, int]:
    """It belongs to a space of a tile, so it turns and moves with the tile."""
    id, (row, column) = painting.spot_at(drawing, at)
    return "map" if isinstance(drawing, Map) else "pack", id, row, column


def _with_locks(work: Work, drawing: Drawing, cells: Collection[Position], on: bool) -> Work:
    old, touched = set(work.locks.locked), {_lock(drawing, at) for at in cells}
    return work.having(locks=Locks(locked=tuple(sorted(old | touched if on else old - touched))))


def take(session: TabSession, edit: Edit) -> None:
    """A stroke, drag or click on the easel."""

    def change(work: Work) -> Work:
        drawing = drawing_in(work, edit.subject)
        reaches_gaps = edit.tool.startswith("terrain:")
        spaces = set((positions if reaches_gaps else spaces_of)(drawing.terrain))
        cells = [at for at in edit.cells if at in spaces]
        if edit.subject == MAP and edit.tool in (ERASER, "start"):
            drawing = drawing_in(work := with_whole_map(work), MAP)
        if edit.tool in (f"terrain:{mark}" for mark in UNSETTLED):
            if (locks := set(locked(work, drawing))).issuperset(cells):
                raise ContentError("Locked spaces are not left to the solver. Unlock them first.")
            cells = [at for at in cells if at not in locks]
        if edit.tool in ("lock", "unlock"):
            return _with_locks(work, drawing, cells, edit.tool == "lock")
        return with_drawing(work, _edited(drawing, edit.tool, cells))

    if edit.tool == "label":
        session.choose(naming=list(edit.cells[-1]))
        return
    nature: Nature = "builds on" if edit.tool in ("turn", "swap") else "paints"
    session.do(
        f"{_deed(session.work, edit)} on {title_of(session.work, edit.subject)}", change, nature
    )
    if edit.subject == MAP:
        session.choose(printing="map", own_map=True)


def _deed(work: Work, edit: Edit) -> str:
    layer, _, letter = edit.tool.partition(":")
    catalogue = (found_in(work, edit.subject) or work.pack).catalogue
    if layer == "terrain" and letter in catalogue.terrain_of:
        return f"Paint {catalogue.terrain_of[letter].name}"
    if layer == "objects" and letter in catalogue.object_of:
        thing = catalogue.object_of[letter]
        return f"Put {thing.names if edit.cells[1:] else f'one {thing.name}'}"
    return {
        f"objects:{NO_OBJECT}": "Remove objects",
        f"terrain:{UNDRAWN}": "Leave spaces to the solver",
        f"terrain:{ANY_LAND}": "Paint land",
        ERASER: "Erase spaces",
        "start": "Set the start",
        "lock": "Lock spaces",
        "unlock": "Unlock spaces",
        "turn": "Rotate a tile",
        "swap": "Swap two tiles",
    }.get(edit.tool, "Paint")


def _edited(drawing: Drawing, tool: str, cells: list[Position]) -> Drawing:
    layer, _, letter = tool.partition(":")
    if letter and layer in get_args(Layer):
        return _painted(drawing, cast(Layer, layer), letter, cells)
    if isinstance(drawing, Map) and tool == "start" and cells:
        housed = _painted(drawing, "objects", BOX_OBJECTS["village"], cells[-1:])
        return painting.starting_at(cast(Map, housed), cells[-1])
    if isinstance(drawing, Map) and drawing.tiles and cells:
        size = drawing.tiles[0].size
        first, last = ((row // size, column // size) for row, column in (cells[0], cells[-1]))
        if tool == "turn":
            return painting.with_tile_turned(drawing, last)
        if first == last:
            raise ContentError("To swap two tiles, drag from one to the other.")
        return painting.with_tiles_swapped(drawing, first, last)
    return drawing


def _painted(drawing: Drawing, layer: Layer, letter: str, cells: list[Position]) -> Drawing:
    """What is never crossed holds no object."""
    catalogue = drawing.catalogue
    if letter not in (*catalogue.lettered(layer), NO_OBJECT, NO_SPACE, *UNSETTLED):
        raise ContentError("That brush is no longer in this project. Choose another.")
    walls = {own.letter: own for own in catalogue.new_terrains if not own.passable}
    if layer == "terrain" and letter in walls:
        drawing = painting.painted(drawing, "objects", NO_OBJECT, cells)
    elif layer == "objects" and letter != NO_OBJECT:
        under = [walls.get(drawing.terrain[row][column]) for row, column in cells]
        if cells and all(under) and under[0]:
            raise ContentError(f"{under[0].title} is never crossed, so it holds no object.")
        cells = [at for at, wall in zip(cells, under, strict=True) if not wall]
    return painting.painted(drawing, layer, letter, cells)
