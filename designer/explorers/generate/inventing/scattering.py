"""Putting a new object on tiles that were drawn without it."""

from collections.abc import Sequence
from random import Random

from designer.explorers.generate.style import fitting_ground
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.effects import LinkEffect
from designer.explorers.model.entries import ObjectEntry
from designer.explorers.model.grid import find, on_rim, steps, written
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import BOX_OBJECTS, NO_OBJECT, Position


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

    def is_ill_placed(at: Position) -> bool:
        is_link = thing.effect(LinkEffect) is not None
        apart = tile.size // 2 if is_link else 2
        is_near = any(steps(at, other) < apart for other in find(objects, thing.letter))
        if thing.only_hurts and not find(objects, thing.letter):
            return all(steps(at, own) > 1 for own in find(objects, BOX_OBJECTS["village"]))
        return is_near or (is_link and thing.per_tile == 1 and on_rim(at, tile.size))

    objects = tile.objects
    for _ in range(thing.per_tile - len(find(objects, thing.letter))):
        if free := empty_on(fitting_ground(thing, catalogue)) or empty_on(catalogue.passable):
            best = min(random.sample(free, len(free)), key=is_ill_placed)
            objects = written(objects, {best: thing.letter})
    return tile.model_copy(update={"objects": objects})
