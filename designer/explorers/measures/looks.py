"""Measures that need no play: whether tiles differ, and whether they look like landscapes."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from designer.documents.problems import cell_name, counted
from designer.explorers.measures.tiles import tile_label
from designer.explorers.model.brief import LANDMARKS, Brief
from designer.explorers.model.grid import areas, find, on_rim, steps, symmetries
from designer.explorers.model.tile import Tile
from designer.explorers.model.words import OBJECT_OF, TERRAIN_OF, TERRAINS, letter
from designer.playtesting.findings import Topic
from designer.playtesting.records import Array
from designer.playtesting.report import Figure, Finding, Target, row

VARIETY = Topic(
    "variety",
    "Variety",
    "%",
    "Spaces whose terrain differs between the two most alike tiles, however they are turned or"
    " mirrored.",
)
LANDSCAPE = Topic(
    "landscape",
    "Landscape",
    "%",
    "Tiles whose areas are the right size and number, and whose village, temple and key lie well.",
)


def differences(tiles: Sequence[Tile]) -> Array:
    """For each pair of tiles, the percentage of spaces that differ where they are most alike."""
    faces = np.array([[list("".join(g).encode()) for g in symmetries(t.terrain)] for t in tiles])
    return np.array([100 * (faces != own[0]).mean(axis=2).min(axis=1) for own in faces])


def variety_finding(tiles: Sequence[Tile], least: float) -> Finding:
    apart = differences(tiles)
    one, other = min(combinations(range(len(tiles)), 2), key=lambda pair: apart[pair])
    label = f"Tiles {one + 1} and {other + 1}"
    rows = [row(label, Figure.exact(apart[one, other]), Target(least=least))]
    return VARIETY.finding(
        "every pair of tiles", rows, lambda _: f"{label} look alike. Redraw one."
    )


def landscape_finding(tiles: Sequence[Tile], brief: Brief) -> Finding:
    flaws = {index: next(landscape_flaws(tile, brief), "") for index, tile in enumerate(tiles)}
    advice = [f"{tile_label(tiles, index)}: {flaw}." for index, flaw in flaws.items() if flaw]
    sound = Figure.exact(100 - 100 * len(advice) / len(tiles))
    finding = LANDSCAPE.finding("every tile", [row("Sound tiles", sound, Target(least=100))])
    return finding.model_copy(update={"advice": tuple(advice[:3])})


def landscape_flaws(tile: Tile, brief: Brief) -> Iterator[str]:
    found = [(TERRAIN_OF[tile.terrain[a[0][0]][a[0][1]]], a) for a in areas(tile.terrain)]
    for terrain, area in found:
        largest = tile.size**2 if brief.is_sea(terrain, tile.theme) else brief.areas.largest
        if not brief.areas.smallest <= len(area) <= largest:
            size = counted(len(area), "space")
            yield (
                f"the {terrain} at {cell_name(*area[0])} has {size}, not {brief.areas.smallest} to"
                f" {largest}"
            )
    for terrain in TERRAINS:
        count = sum(kind == terrain for kind, _ in found)
        if count < (fewest := brief.fewest_areas(terrain, tile.theme)):
            yield f"it has {counted(count, 'area')} of {terrain}, not {fewest} or more"
    for village in find(tile.objects, letter("village")):
        if on_rim(village, tile.size) and not brief.village_on_rim:
            yield f"the village at {cell_name(*village)} lies on the rim"
    for pair in combinations(find(tile.objects, "".join(map(letter, LANDMARKS))), 2):
        if steps(*pair) < brief.spacing.landmarks:
            one, other = (f"{OBJECT_OF[tile.objects[r][c]]} at {cell_name(r, c)}" for r, c in pair)
            yield f"the {one} and the {other} are under {brief.spacing.landmarks} steps apart"
