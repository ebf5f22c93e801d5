"""Where a drawn tile falls short of a brief, space by space."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from designer.documents.problems import cell_name, counted, listed
from designer.explorers.model.brief import LANDMARKS, Brief
from designer.explorers.model.grid import areas, find, on_rim, steps
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import (
    OBJECT_OF,
    OBJECTS,
    TERRAIN_OF,
    TERRAINS,
    UNDRAWN,
    Object,
    Position,
    letter,
    plural,
)


@dataclass(frozen=True)
class Flaw:
    wording: str  # With a {} for the name of each of the first few spaces.
    spaces: Sequence[Position] = ()

    @property
    def said(self) -> str:
        return self.wording.format(*(cell_name(*at) for at in self.spaces))

    def on_map(self, top: int, left: int) -> "Flaw":
        """For a tile whose first space lies there."""
        wording = re.sub("^it ", f"the tile at {cell_name(top, left)} ", self.wording)
        return Flaw(wording, [(top + row, left + column) for row, column in self.spaces])


def landscape_flaws(tile: Tile, brief: Brief) -> Iterator[Flaw]:
    """On a half-drawn tile, only what the rest cannot make good."""
    drawn = [area for area in areas(tile.terrain) if _ground(tile, area[0]) != UNDRAWN]
    found = [(TERRAIN_OF[_ground(tile, area[0])], area) for area in drawn]
    undrawn = find(tile.terrain, UNDRAWN)
    for terrain, area in found:
        largest = tile.size**2 if brief.is_sea(terrain, tile.theme) else brief.areas.largest
        may_grow = any(steps(at, other) == 1 for at in area for other in undrawn)
        if len(area) > largest or (len(area) < brief.areas.smallest and not may_grow):
            size = f"{counted(len(area), 'space')}, not {brief.areas.smallest} to {largest}"
            yield Flaw(f"the {terrain} at {{}} has {size}", area)
    for terrain in TERRAINS:
        count = sum(kind == terrain for kind, _ in found)
        if count < (fewest := brief.fewest_areas(terrain, tile.theme)) and not undrawn:
            yield Flaw(f"it has {counted(count, 'area')} of {terrain}, not {fewest} or more")
    for village in find(tile.objects, letter("village")):
        if on_rim(village, tile.size) and not brief.village_on_rim:
            yield Flaw("the village at {} lies on the rim", [village])
    yield from _too_close(tile, LANDMARKS, brief.spacing.landmarks)


def object_flaws(tile: Tile, brief: Brief) -> Iterator[Flaw]:
    for thing in OBJECTS:
        spaces, wanted = find(tile.objects, letter(thing)), brief.count(thing)
        if len(spaces) > wanted or (len(spaces) < wanted and not find(tile.objects, UNDRAWN)):
            said = f"it has {counted(len(spaces), thing, plural(thing))}, not {wanted}"
            yield Flaw(said, spaces if len(spaces) > wanted else ())
        for at in spaces:
            allowed = brief.terrains_for(thing)
            if TERRAIN_OF.get(_ground(tile, at)) not in (None, *allowed):
                yield Flaw(f"the {thing} at {{}} is not on {listed(allowed, 'or')}", [at])
        if thing not in LANDMARKS and len(spaces) <= wanted:
            yield from _too_close(tile, [thing], brief.spacing.same_kind)


def _too_close(tile: Tile, things: Sequence[Object], apart: int) -> Iterator[Flaw]:
    for pair in combinations(find(tile.objects, "".join(map(letter, things))), 2):
        if steps(*pair) < apart:
            one, other = (f"{OBJECT_OF[tile.objects[r][c]]} at {{}}" for r, c in pair)
            yield Flaw(f"the {one} and the {other} are under {apart} steps apart", pair)


def _ground(tile: Tile, at: Position) -> str:
    return tile.terrain[at[0]][at[1]]
