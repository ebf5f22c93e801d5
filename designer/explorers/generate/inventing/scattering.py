"""Putting a new object on tiles that were drawn without it."""

from collections.abc import Sequence
from random import Random

from designer.explorers.generate.style import fitting_ground
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.effects import LinkEffect
from designer.explorers.model.entries import ObjectEntry
from designer.explorers.model.grid import find, on_rim, steps, written
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import NO_OBJECT, Position

_GLANCES = 3  # Spaces looked at for each one taken. With more, all would end in the corners.


def scattered(
    tiles: Sequence[Tile], thing: ObjectEntry, catalogue: Catalogue, seed: int
) -> tuple[Tile, ...]:
    """Each tile is topped up to the object's number, on ground that suits it, if it has any."""
    random = Random(seed)
    return tuple(_topped_up(tile, thing, catalogue, random) for tile in tiles)


def _topped_up(tile: Tile, thing: ObjectEntry, catalogue: Catalogue, random: Random) -> Tile:
    def empty_on(terrains: Sequence[str]) -> list[Position]:
        spaces = find(tile.terrain, "".join(catalogue.terrains[id].letter for id in terrains))
        return [(row, column) for row, column in spaces if objects[row][column] == NO_OBJECT]

    def elbow_room(at: Position) -> int:
        others = find(objects, "".join(catalogue.object_of))
        nearest = min((steps(at, other) for other in others), default=0)
        return nearest - 3 * (on_rim(at, tile.size) and bool(thing.effect(LinkEffect)))

    objects = tile.objects
    for _ in range(thing.per_tile - len(find(objects, thing.letter))):
        if free := empty_on(fitting_ground(thing, catalogue)) or empty_on(catalogue.passable):
            best = max(random.sample(free, min(len(free), _GLANCES)), key=elbow_room)
            objects = written(objects, {best: thing.letter})
    return tile.model_copy(update={"objects": objects})
