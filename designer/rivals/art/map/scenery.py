"""Woods, ranges and the like, wherever the trails, routes and names leave room."""

from collections.abc import Iterator

import numpy as np
from scipy.spatial import KDTree

from designer.playtesting.records import Array
from designer.printing.scenery.motifs import Landscape, Plant
from designer.printing.scenery.tones import is_lavish
from designer.rivals.art.map.geometry import pairs
from designer.rivals.art.map.ground import Ground

_REACH = 3.7  # Of a motif at its own size.
_SMALLEST, _LARGEST, _LARGEST_PEAK = 0.8, 1.35, 3.4
_FOOTHILLS, _HILLTOP = 9.0, 15.0  # Higher still, highland has peaks, and lowland has hills.
_WAVES_APART = 19.0
_VARIANTS = 8  # Each is stored once in a file, so more would make it larger.


def plants(ground: Ground, room: Array) -> Iterator[Plant]:
    """`room` is a field: the distance to whatever must stay clear."""
    raster, ashore, lands = ground.raster, ground.geography.ashore, ground.lands
    room = np.minimum(
        room, np.where(ashore > 0, np.minimum(ashore, ground.from_rivers) - 1, -ashore - 6)
    )
    spread = max(1, raster.cell / 2) ** 1.5
    if not is_lavish(ground.sea.tones):  # With no colour to stand out by, trails need open ground.
        room, spread = np.minimum(room, raster.from_trails - 6), 1.5 * spread
    # Chance comes from the place alone, so an edit changes nothing far from it.
    luck = np.round(raster.noise(0.37) * 1000, 4) % 1
    thicket, heights = 0.5 + 0.5 * raster.noise(15), ground.heights
    is_open = (room > _SMALLEST * _REACH) & (raster.from_edge > 0)

    stands = [(ground.sea, ashore < 0)]
    for index, land in enumerate(lands):
        own = (ashore > 0) & (ground.regions == index)
        is_hilly = own & (heights > _HILLTOP) & (thicket < 0.45)
        relief = Landscape(
            land.fonts, "hills" if ground.art.frame == "chart" else "peaks", land.tones
        )
        stands += [(land, own)] if _is_high(land) else [(land, own & ~is_hilly), (relief, is_hilly)]
    for landscape, cells in stands:
        cells, density = cells & is_open, landscape.recipe.density
        is_feature = thicket > 1.75 - 2 * density + 0.3 * (luck - 0.5)
        largest = _LARGEST
        if _is_high(landscape):
            is_feature, largest = heights > _FOOTHILLS, np.clip(heights / 8, 1, _LARGEST_PEAK)
        scales = np.minimum(room / _REACH, largest * (0.85 + 0.25 * luck))[cells]
        at, is_feature, chance = raster.points[cells], is_feature[cells], luck[cells]
        gaps = scales * np.where(is_feature, 11.6 - 7 * density, 9.5)
        if landscape is ground.sea:
            gaps[:] = _WAVES_APART
        for n in _kept_apart(at, spread * gaps, scales + 0.3 * chance + is_feature):
            shaken = complex(np.round(at[n] + 0.7 * np.exp(99j * chance[n]), 1))
            variant = int(chance[n] * 997) % _VARIANTS
            yield Plant(landscape, shaken, round(float(scales[n]), 2), variant, bool(is_feature[n]))


def _is_high(landscape: Landscape) -> bool:
    return landscape.recipe.setting == "highland"


def _kept_apart(points: Array, gaps: Array, ranks: Array) -> Iterator[int]:
    """From the highest rank down, each that is not within the gap of an earlier one."""
    near, is_taken = KDTree(pairs(points)), np.zeros(len(points), bool)
    for n in np.argsort(-ranks, kind="stable").tolist():
        if not is_taken[n]:
            is_taken[near.query_ball_point(near.data[n], gaps[n])] = True
            yield n
