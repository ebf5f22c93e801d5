"""Painting the sea, the regions with their relief, and the rivers."""

from collections.abc import Iterator
from itertools import permutations

import numpy as np
import shapely
from scipy.spatial import KDTree
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry as Geometry

from designer.playtesting.records import Array
from designer.printing.colours import blended, shaded
from designer.printing.drawing import Drawing, rectangle
from designer.printing.options import WHITE
from designer.printing.scenery.coasts import coast, inshore
from designer.printing.scenery.motifs import Landscape
from designer.printing.scenery.tones import is_lavish, tones_for
from designer.printing.skin import Region
from designer.rivals.art.context import ArtContext
from designer.rivals.art.map.geography import Geography
from designer.rivals.art.map.geometry import area, area_path, evenly, line_path, normals, pairs
from designer.rivals.art.map.raster import Raster

LANDS: tuple[Region, ...] = ("A", "B", "C", "D")
_LIFT = (0.8, 0.8, 1.5, 0.4)  # How high each region rises between its trails.
_TERRACES = (5.5, 11.0, 18.0)
_SHADOW, _SUNLIT = (0.8, 1.2), "#fffbe0"
_BLENDS = ((15, 0.12), (9, 0.26), (4, 0.42))  # So near a neighbour, so much of its colour.
_FOLIAGE = "#86b548"
_SHALLOWS = 5.0
_DEEPS = ((13, 0.035), (24, 0.07))  # So far out, the sea is so much darker.
_SPRING, _MOUTH = 0.25, 1.9  # From a river's middle to its bank.


def landscape_of(art: ArtContext, region: Region) -> Landscape:
    look = art.skin.regions[region]
    tones = tones_for(look.colour or WHITE, art.printer.style)
    if region == "sea" and not is_lavish(tones):
        tones = {**tones, "ground": WHITE}
    if look.scenery == "meadow" and is_lavish(tones):
        leaves = tones_for(blended(tones["ground"], _FOLIAGE, 0.7), "colour")
        tones = {**tones, "body": leaves["wash"], "deep": leaves["shade"], "line": leaves["line"]}
    return Landscape(art.fonts, look.scenery or "meadow", tones)


class Ground:
    """The lie of the land, with a field each for its `regions` and its `heights`."""

    def __init__(self, art: ArtContext, raster: Raster, geography: Geography) -> None:
        self.art, self.raster, self.geography = art, raster, geography
        self.sea = landscape_of(art, "sea")
        self.lands = [landscape_of(art, region) for region in LANDS]
        plan, noise = raster.plan, raster.noise
        wandered = raster.points + 7 * raster.drift(17)
        nearest = plan.regions[KDTree(pairs(plan.places)).query(pairs(wandered))[1]]
        self._claims = np.array([raster.blurred(nearest == n, 6) for n in range(len(LANDS))])
        self.regions = self._claims.argmax(axis=0)
        self.from_rivers = raster.distance(raster.along(*geography.rivers))
        room = np.minimum.reduce([raster.from_trails + 1, geography.ashore, 1.3 * self.from_rivers])
        lift = raster.blurred(np.take(_LIFT, self.regions), 8) * (1 + 0.3 * noise(28))
        self.heights = raster.blurred(lift * room, 3) + 1.6 * noise(7) + 0.5 * noise(3)
        width = 1 if art.inks.coloured else 0.4
        self._rivers = shapely.union_all([_river(own, width) for own in geography.rivers])
        self.water = (plan.sheet - geography.land) | self._rivers

    def paint(self, drawing: Drawing) -> None:
        self._paint_sea(drawing)
        self._paint_land(drawing)
        self._paint_rivers(drawing)

    def _paint_sea(self, drawing: Drawing) -> None:
        tones, raster = self.sea.tones, self.raster
        drawing.path(rectangle(0, 0, drawing.width, drawing.height), tones["ground"])
        offshore = raster.blurred(-self.geography.ashore, 3) + 3 * raster.noise(10)
        for distance, depth in _DEEPS if is_lavish(tones) else ():
            deep = raster.area(offshore - distance)
            drawing.path(area_path(deep), shaded(tones["ground"], depth))

    def _paint_land(self, drawing: Drawing) -> None:
        art, land = self.art, self.geography.land
        coast(drawing, area_path(land.simplify(0.4)), self.sea.tones, art.skin.frame, _SHALLOWS)
        regions = [self._region(index) & land for index in range(len(LANDS))]
        if is_lavish(self.sea.tones):
            self._paint_relief(drawing, regions)
            self._paint_pools(drawing)
        else:
            for region, own in zip(regions, self.lands, strict=True):
                drawing.path(area_path(region), own.tones["ground"])
            borders = shapely.union_all([own.boundary for own in regions if own]) & land.buffer(-1)
            drawing.path(line_path(borders), None, art.inks.soft_ink, 0.2)
        if art.frame != "plain" or not is_lavish(self.sea.tones):
            drawing.path(area_path(land), None, self.sea.tones["etching"], 0.35)

    def _paint_rivers(self, drawing: Drawing) -> None:
        """With no colour they are solid and thin, so as not to be taken for trails."""
        art, land = self.art, self.geography.land
        fill, bank, beach = inshore(self.sea.tones, art.skin.frame, _SHALLOWS)
        drawing.path(area_path(self._rivers.buffer(0.22) & land.buffer(beach)), bank)
        if art.inks.coloured:
            drawing.path(area_path(self._rivers & land.buffer(beach + 0.7)), fill)

    def _region(self, index: int) -> Geometry:
        rivals = np.delete(self._claims, index, axis=0).max(axis=0)
        return self.raster.area(self._claims[index] - rivals + 0.01)

    def _paint_relief(self, drawing: Drawing, regions: list[Geometry]) -> None:
        """Terraces, each lighter than the last, which cast a shadow to the lower right."""
        terraces = [self.raster.area(self.heights - level) for level in _TERRACES]
        shadows = [translate(own, *_SHADOW) for own in terraces]
        for patch, colour in self._patches(regions):
            drawing.path(area_path(patch), shaded(colour, 0.045))
            for level, (terrace, shadow) in enumerate(zip(terraces, shadows, strict=True)):
                drawing.path(area_path(shadow & patch), shaded(colour, 0.14 - 0.02 * level))
                lit = blended(colour, _SUNLIT, 0.04 + 0.16 * level)
                drawing.path(area_path(terrace & patch), lit)

    def _paint_pools(self, drawing: Drawing) -> None:
        """In the low ground of the marsh, which is the last region."""
        raster, marsh = self.raster, self.lands[-1].tones
        room = np.minimum.reduce([raster.from_trails, self.geography.ashore, self.from_rivers])
        wet = np.minimum.reduce([raster.noise(6.5) - 0.4, room / 20 - 0.35, self._claims[-1] - 0.9])
        fill = inshore(self.sea.tones, self.art.skin.frame, _SHALLOWS)[0]
        pools = area_path(raster.area(raster.blurred(wet, 1.2)))
        drawing.path(pools, blended(marsh["ground"], fill, 0.8), marsh["shade"], 0.3)

    def _patches(self, regions: list[Geometry]) -> Iterator[tuple[Geometry, str]]:
        """Each region, and then the bands in which it takes on a neighbour's colour."""
        raster, colours = self.raster, [own.tones["ground"] for own in self.lands]
        yield from zip(regions, colours, strict=True)
        ragged = 2.5 * raster.noise(4.5)
        away = [raster.blurred(raster.distance(self.regions == n), 1.5) for n in range(len(LANDS))]
        for reach, share in _BLENDS:
            near = [raster.area(reach - own + ragged * reach / 9) for own in away]
            for own, other in permutations(range(len(LANDS)), 2):
                if band := regions[own] & near[other]:
                    yield band, blended(colours[own], colours[other], share)


def _river(course: Array, scale: float) -> Geometry:
    course = evenly(course, 1.5)
    course = np.append(course, course[-1] + 4 * np.exp(1j * np.angle(course[-1] - course[-2])))
    along = np.linspace(0, 1, len(course))
    banks = scale * normals(course) * (_SPRING + (_MOUTH - _SPRING) * along**0.7 + along**14)
    return area(np.concatenate([course + banks, (course - banks)[::-1]]))
