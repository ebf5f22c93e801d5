"""Where a drawn tile falls short of a brief, space by space."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from designer.documents.problems import cell_name, counted, listed
from designer.explorers.model.brief import LANDMARKS, Brief
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.grid import areas, find, on_rim, steps
from designer.explorers.model.reach import pockets
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import (
    BOX_OBJECTS,
    BOX_TERRAINS,
    UNDRAWN,
    UNSETTLED,
    Object,
    Position,
)

CELL = "\0"  # Stands for a space in a wording. Users' names may hold any printable mark.


@dataclass(frozen=True)
class Flaw:
    wording: str  # With a CELL for the name of each of the first few spaces.
    spaces: Sequence[Position] = ()

    @property
    def said(self) -> str:
        names = (cell_name(*at) for at in self.spaces)
        return re.sub(CELL, lambda _: next(names, ""), self.wording)


def landscape_flaws(tile: Tile, brief: Brief) -> Iterator[Flaw]:
    """On a half-drawn tile, only what the rest cannot make good."""
    catalogue, undrawn = brief.catalogue, find(tile.terrain, UNSETTLED)
    drawn = [area for area in areas(tile.terrain) if _ground(tile, area[0]) not in UNSETTLED]
    found = [(catalogue.terrain_of[_ground(tile, area[0])], area) for area in drawn]
    for terrain, area in found:
        largest = tile.size**2 if brief.is_sea(terrain.id, tile.theme) else brief.areas.largest
        may_grow = any(steps(at, other) == 1 for at in area for other in undrawn)
        if len(area) > largest or (len(area) < brief.areas.smallest and not may_grow):
            size = f"{counted(len(area), 'space')}, not {brief.areas.smallest} to {largest}"
            yield Flaw(f"the {terrain.name} at {CELL} has {size}", area)
    for terrain in map(catalogue.terrains.__getitem__, BOX_TERRAINS):  # A new one may be rare.
        count = sum(kind == terrain for kind, _ in found)
        if count < (fewest := brief.fewest_areas(terrain.id, tile.theme)) and not undrawn:
            yield Flaw(f"it has {counted(count, 'area')} of {terrain.name}, not {fewest} or more")
    for village in find(tile.objects, BOX_OBJECTS["village"]):
        if on_rim(village, tile.size) and not brief.village_on_rim:
            yield Flaw(f"the village at {CELL} lies on the rim", [village])
    if not undrawn and (walled := pockets(tile, catalogue)):
        yield Flaw(f"the space at {CELL} can be walled off", walled)
    yield from _too_close(tile, catalogue, LANDMARKS, brief.spacing.landmarks)


def object_flaws(tile: Tile, brief: Brief) -> Iterator[Flaw]:
    catalogue = brief.catalogue
    for own in catalogue.objects.values():
        spaces, wanted = find(tile.objects, own.letter), brief.count(own.id)
        if own in catalogue.new_objects and own.id not in brief.objects:
            wanted = len(spaces)  # A painter may have as many as they like.
        if len(spaces) > wanted or (len(spaces) < wanted and not find(tile.objects, UNDRAWN)):
            said = f"it has {counted(len(spaces), own.name, own.names)}, not {wanted}"
            yield Flaw(said, spaces if len(spaces) > wanted else ())
        for at in spaces:
            allowed, under = brief.terrains_for(own.id), catalogue.terrain_of.get(_ground(tile, at))
            if under and under.id not in allowed:
                ground = listed(catalogue.names(allowed), "or")
                yield Flaw(f"the {own.name} at {CELL} is not on {ground}", [at])
        if own.id not in LANDMARKS and len(spaces) <= wanted:
            yield from _too_close(tile, catalogue, [own.id], brief.spacing.same_kind)


def _too_close(
    tile: Tile, catalogue: Catalogue, things: Sequence[Object], apart: int
) -> Iterator[Flaw]:
    letters = "".join(catalogue.objects[thing].letter for thing in things)
    for pair in combinations(find(tile.objects, letters), 2):
        if steps(*pair) < apart:
            one, other = (catalogue.object_of[tile.objects[r][c]].name for r, c in pair)
            both = f"the {one} at {CELL} and the {other} at {CELL}"
            yield Flaw(f"{both} are under {apart} steps apart", pair)


def _ground(tile: Tile, at: Position) -> str:
    return tile.terrain[at[0]][at[1]]
