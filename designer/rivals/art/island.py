"""The land that a board's trails cross, with its regions, its scenery and the sea around it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from random import Random

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from designer.playtesting.records import Array
from designer.printing.drawing import Drawing, rectangle
from designer.printing.options import WHITE
from designer.printing.scenery.coasts import coast, rhumb_lines, verge
from designer.printing.scenery.motifs import VARIANTS, Landscape, Plant, plant_all
from designer.printing.scenery.outlines import SIDES, loops
from designer.printing.scenery.shapes import blob, nudge
from designer.printing.scenery.tones import is_lavish, tones_for
from designer.printing.skin import Region
from designer.rivals.art.context import ArtContext
from designer.rivals.model.board import Point

_SHORE, _HEADLANDS = 18.0, 3.6  # How far land reaches from a trail, and how much that varies.
_OFFING = 9.0  # The least sea between the land and the board's edge.
_SHALLOWS = 6.0
_OPEN_SEA = 70.0  # It runs on below the island, behind the legend.
_CLEARING = 9.4  # Scenery keeps this far from the middle of a space.
_FINEST, _MOST_CELLS = 1.5, 300  # Of the raster on which the coast is found: mm, and along a side.
_LAND: tuple[Region, ...] = ("A", "B", "C", "D")


@dataclass(frozen=True)
class Trails:
    places: Sequence[Point]
    pairs: Sequence[tuple[int, int]]
    regions: Sequence[int]


def _landscape_of(art: ArtContext, region: Region) -> Landscape:
    look = art.skin.regions[region]
    tones = tones_for(look.colour or WHITE, art.printer.style)
    if region == "sea" and not is_lavish(tones):
        tones = {**tones, "ground": WHITE}
    return Landscape(art.fonts, look.scenery or "meadow", tones)


def region_landscapes(art: ArtContext) -> list[Landscape]:
    return [_landscape_of(art, region) for region in _LAND]


def island(art: ArtContext, trails: Trails, width: float, height: float) -> Drawing:
    """Land follows the trails, so loops enclose lakes and dead ends make capes."""
    drawing, frame = art.drawing(width, height), art.skin.frame
    sea, lands = _landscape_of(art, "sea"), region_landscapes(art)
    cell = max(_FINEST, max(width, height) / _MOST_CELLS)
    inland, regions = _survey(trails, width, height, cell)
    drawing.path(rectangle(0, 0, width, height + _OPEN_SEA), sea.tones["ground"])
    if frame == "chart" and is_lavish(sea.tones):
        rhumb_lines(drawing, cell * _open_water(inland), sea.tones)
    shore = _outline(inland > 0, cell)
    coast(drawing, shore, sea.tones, frame, _SHALLOWS)
    for index, land in enumerate(lands):
        rim, edge = verge(land.tones, frame)
        drawing.path(_outline((inland > 0) & (regions >= index), cell), rim, edge, 0.3)
        within = ndimage.distance_transform_edt((inland > 0) & (regions == index)) > 1.5
        drawing.path(_outline(within, cell), land.tones["ground"])
    plant_all(drawing, _plants(trails, inland, regions, cell, [*lands, sea]))
    return drawing


def _survey(trails: Trails, width: float, height: float, cell: float) -> tuple[Array, Array]:
    """For each cell, how far inland it lies, which is negative at sea, and its region."""
    y, x = (np.indices((int(height / cell) + 1, int(width / cell) + 1)) + 0.5) * cell
    places, random = np.array(trails.places), np.random.default_rng(0)

    def noise(grain: float) -> Array:
        field = ndimage.gaussian_filter(random.normal(size=x.shape), grain / cell)
        return np.tanh(field / field.std())

    along = [np.linspace(places[a], places[b], 5) for a, b in trails.pairs]
    away, _ = KDTree(np.vstack([places, *along])).query(np.dstack([x, y]))
    reach = _SHORE - away + _HEADLANDS * (noise(7) + 0.45 * noise(2.5))
    room = np.minimum.reduce([x, y, width - x, height - y]) - _OFFING - 1.5 * (1 + noise(4))
    _, nearest = KDTree(places).query(np.dstack([x + 4 * noise(6), y + 4 * noise(6)]))
    land = ndimage.gaussian_filter(np.minimum(reach, room), 1) > 0
    # A lake that is all shore would be a blot.
    lakes, _ = ndimage.label(~land)
    land |= (np.bincount(lakes.ravel()) * cell**2 < 90)[lakes]
    inland = ndimage.distance_transform_edt(land) - ndimage.distance_transform_edt(~land)
    return cell * inland, np.array(trails.regions)[nearest]


def _open_water(inland: Array) -> complex:
    """The cell that is farthest from both the land and the board's edge."""
    room = ndimage.distance_transform_edt(np.pad(inland < 0, 1))
    row, column = divmod(int(room.argmax()), room.shape[1])
    return complex(column, row)


def _outline(mask: Array, cell: float) -> str:
    edges = {
        ((column + x, row + y), (dx, dy))
        for x, y, dx, dy in SIDES
        for row, column in np.argwhere(mask & ~ndimage.shift(mask, (dx, -dy), order=0)).tolist()
    }
    smooth = (
        ndimage.gaussian_filter1d(np.array(corners), 1.5, mode="wrap")[::3] * cell
        for corners in loops(edges)
        if len(corners) > 8
    )
    return "".join(blob(points.tolist()) for points in smooth)


def _plants(
    trails: Trails, inland: Array, regions: Array, cell: float, landscapes: Sequence[Landscape]
) -> list[Plant]:
    """The last landscape is the sea's."""
    random, spaces = Random(0), KDTree(trails.places)
    step = max(2, round(3 / cell))
    sites = list(product(*(range(0, size, step) for size in inland.shape)))
    random.shuffle(sites)
    taken, plants = np.zeros(inland.shape, bool), []
    for row, column in sites:
        depth, at = inland[row, column], cell * complex(column + 0.5, row + 0.5)
        if taken[row, column] or -_SHALLOWS - 4 < depth < 4:
            continue
        if spaces.query((at.real, at.imag))[0] < _CLEARING:
            continue
        landscape = landscapes[regions[row, column] if depth > 0 else -1]
        scale = random.uniform(1.2, 1.7) if depth < 0 else min(depth / 4, random.uniform(1.1, 1.9))
        is_feature = random.random() < landscape.recipe.density
        variant = random.randrange(VARIANTS)
        plants.append(Plant(landscape, at + nudge(random, 0.8), scale, variant, is_feature))
        gap = round((11 if depth < 0 else scale * (9 - 5 * landscape.recipe.density)) / cell)
        taken[max(row - gap, 0) : row + gap + 1, max(column - gap, 0) : column + gap + 1] = True
    return plants
