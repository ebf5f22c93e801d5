"""The island, before it has trails: its coast, its bays, lakes and rivers, and its four regions."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

import numpy as np
import shapely
from shapely import LineString, MultiPolygon, Point, Polygon
from shapely.geometry.base import BaseGeometry

from designer.playtesting.records import Array
from designer.printing.marks import OVERLAP
from designer.rivals.generate.sizes import Size
from designer.rivals.model.land import KEY_HEIGHT, Land
from designer.rivals.model.vocabulary import REGIONS

Seams = tuple[list[float], list[float]]  # Where pages meet: each x, and each y.

_PAGE = (182, 244)  # The most that each page adds to a board, on both A4 and Letter.
_OFFING = 11  # The least sea between the land and the map's edge. All lengths are in millimetres.
_HARBOUR = 19  # From the village to the sea.
_VILLAGE_ROOM = 30  # And to a seam, which leaves room for its trails.
_BANKS = 8.5  # From a river to the middle of a space.
_SQUARENESS = 3.6  # 2 gives an oval, which wastes the paper's corners.


@dataclass(frozen=True)
class Island:
    size: tuple[float, float]
    seams: Seams
    middle: complex
    village: complex
    coast: Polygon
    borders: Array  # The regions' borders, as bearings from the middle in rising order.
    regions: list[int]  # The one before each border.
    lakes: list[Polygon]
    rivers: list[LineString]
    islets: list[Polygon]

    @cached_property
    def ground(self) -> BaseGeometry:
        return self.coast.difference(shapely.union_all(self.lakes))

    def dry(self, margin: float) -> BaseGeometry:
        """Where a space can lie: so far from the shores, and clear of the rivers."""
        return self.ground.buffer(-margin).difference(self.banks)

    @cached_property
    def banks(self) -> BaseGeometry:
        return shapely.union_all(self.rivers).buffer(_BANKS)

    def region_at(self, places: Array) -> Array:
        before = np.searchsorted(self.borders, np.angle(places - self.middle))
        return np.take(self.regions, before, mode="wrap")

    @property
    def land(self) -> Land:
        def points(line: LineString) -> list[list[float]]:
            return list(np.round(line.simplify(0.25).coords, 1).tolist())

        return Land.model_validate(
            {
                "size": self.size,
                "coasts": [points(own.exterior)[:-1] for own in (self.coast, *self.islets)],
                "lakes": [points(own.exterior)[:-1] for own in self.lakes],
                "rivers": list(map(points, self.rivers)),
            }
        )


def new_island(size: Size, random: Random) -> Island:
    """A bay between each two regions makes them peninsulas. With the village at one end, two
    regions are near and two are far."""
    pages = size.pages
    sheet = [OVERLAP + count * page for count, page in zip(pages, _PAGE, strict=True)]
    xs, ys = (
        [OVERLAP / 2 + n * page for n in range(1, count)]
        for count, page in zip(pages, _PAGE, strict=True)
    )
    width, height = sheet[0], sheet[1] - KEY_HEIGHT
    body = _body(width, height, random)
    middle = complex(*(side * random.uniform(0.45, 0.55) for side in (width, height)))
    borders = _quartering(body, middle, random)
    shores = [_shore_towards(body, middle, bearing) for bearing in borders]
    bays = shapely.union_all([_bay(shore, middle, random) for shore in shores])
    coast = _largest(body.difference(bays).buffer(-5).buffer(9).buffer(-4))
    end = random.choice(sorted(shores, key=lambda shore: abs(shore - middle))[2:])
    sites = places_in(coast.buffer(-_HARBOUR), 3)
    sites = off_the_seams(sites, (xs, ys), _VILLAGE_ROOM)
    village = complex(sites[abs(sites - (middle + size.off_centre * (end - middle))).argmin()])
    lakes = _lakes(coast, village, pages[0] * pages[1] // 2, random)
    rivers = _rivers(coast, lakes, village, pages[0] * pages[1] // 2 + 1, random)
    islets = _islets(coast, width, height, random)
    regions = random.sample(range(len(REGIONS)), len(REGIONS))
    return Island(
        (width, height), (xs, ys), middle, village, coast, borders, regions, lakes, rivers, islets
    )


def places_in(shape: BaseGeometry, pitch: float) -> Array:
    """The points of a grid that lie inside."""
    left, top, right, bottom = shape.bounds
    x, y = np.meshgrid(np.arange(left, right, pitch), np.arange(top, bottom, pitch))
    return (x + 1j * y)[shapely.contains_xy(shape, x, y)]


def off_the_seams(places: Array, seams: Seams, room: float) -> Array:
    xs, ys = (
        abs(along[:, None] - own)
        for along, own in zip((places.real, places.imag), seams, strict=True)
    )
    return places[(np.hstack([xs, ys]) > room).all(axis=1)]


def as_points(places: Array) -> Array:
    return np.asarray(shapely.points(places.real, places.imag))


def _waves(count: int, harmonics: range, random: Random) -> Array:
    """A random wiggle within about -1 to 1, which ends as it began."""
    turn = np.linspace(0, 2 * np.pi, count, endpoint=False)
    wiggle = sum(np.sin(n * turn + random.uniform(0, 7)) * random.random() / n for n in harmonics)
    return wiggle / np.abs(wiggle).max()


def _body(width: float, height: float, random: Random) -> Polygon:
    turn = np.exp(2j * np.pi * np.arange(360) / 360)
    reach = np.linalg.norm([turn.real, turn.imag], _SQUARENESS, axis=0) ** -1
    rim = turn * reach
    rim = rim.real * (width / 2 - _OFFING) + 1j * rim.imag * (height / 2 - _OFFING)
    depth = min(width, height) / 32
    bites = depth * (1 + _waves(360, range(3, 12), random)) + 4 * _waves(360, range(12, 40), random)
    return _polygon(complex(width, height) / 2 + rim - turn * np.maximum(bites, 0))


def _quartering(body: Polygon, middle: complex, random: Random) -> Array:
    """Borders that give each region as much land, and run between the map's corners."""
    bearings = np.sort(np.angle(places_in(body, 6) - middle))
    first = np.searchsorted(bearings, -np.pi / 2 + random.uniform(-0.3, 0.3))
    cuts = first + np.arange(len(REGIONS)) * len(bearings) // len(REGIONS)
    return np.sort(bearings[cuts % len(bearings)])


def _shore_towards(body: Polygon, middle: complex, bearing: float) -> complex:
    ray = _line(middle + np.exp(1j * bearing) * np.array([0, 1e3]))
    return complex(middle + np.exp(1j * bearing) * ray.intersection(body).length)


def _bay(shore: complex, middle: complex, random: Random) -> BaseGeometry:
    """Wide at its mouth, winding inland."""
    way = middle - shore
    length = abs(way) * random.uniform(0.3, 0.6)
    along = np.linspace(0, 1, 40)
    sway = 0.12 * length * _waves(40, range(1, 4), random) * np.sin(np.pi * along) ** 0.5
    course = shore + way / abs(way) * (length * along + 1j * sway)
    mouth = min(30, 0.3 * length) * random.uniform(0.8, 1.1)
    widths = (8 + mouth * (1 - along) ** 2) * (1 + 0.3 * _waves(40, range(3, 9), random))
    return shapely.union_all(shapely.buffer(as_points(course), widths))


def _lakes(coast: Polygon, village: complex, count: int, random: Random) -> list[Polygon]:
    lakes: list[Polygon] = []
    inland = coast.buffer(-52).difference(Point(village.real, village.imag).buffer(75))
    while len(lakes) < count and not inland.is_empty and len(sites := places_in(inland, 5)):
        lakes.append(_blob(complex(random.choice(sites)), random.uniform(11, 15), random))
        inland = inland.difference(lakes[-1].buffer(130))
    return lakes


def _rivers(
    coast: Polygon, lakes: list[Polygon], village: complex, count: int, random: Random
) -> list[LineString]:
    """From each lake and from springs far inland, each winds to the nearest shore."""
    town = Point(village.real, village.imag)
    starts = [complex(*lake.centroid.coords[0]) for lake in lakes]
    springs = places_in(coast.buffer(-38), 9).tolist()
    springs.sort(key=lambda at: -coast.exterior.distance(Point(at.real, at.imag)) * random.random())
    rivers: list[LineString] = []
    for start in (*starts, *springs):
        source = Point(start.real, start.imag)
        way = complex(*shapely.shortest_line(source, coast.exterior).coords[1]) - start
        along = np.linspace(0, 1, 50)
        sway = 9 * _waves(50, range(1, 7), random) * np.sin(np.pi * along)
        river = _line(start + way / abs(way) * ((abs(way) + 2) * along + 1j * sway))
        if river.distance(town) > 28 and all(river.distance(own) > 70 for own in rivers):
            rivers.append(river)
        if len(rivers) == count:
            break
    return rivers


def _islets(coast: Polygon, width: float, height: float, random: Random) -> list[Polygon]:
    islets: list[Polygon] = []
    sea = shapely.box(0, 0, width, height).buffer(-18).difference(coast.buffer(15))
    sea = sea.intersection(coast.buffer(22))
    while len(islets) < 3 and not sea.is_empty and len(sites := places_in(sea, 3)):
        islets.append(_blob(complex(random.choice(sites)), random.uniform(3.5, 6), random))
        sea = sea.difference(islets[-1].buffer(120))
    return islets


def _blob(middle: complex, radius: float, random: Random) -> Polygon:
    turn = np.exp(2j * np.pi * np.arange(48) / 48)
    return _polygon(middle + radius * turn * (1 + 0.35 * _waves(48, range(2, 7), random)))


def _largest(shape: BaseGeometry) -> Polygon:
    parts = shape.geoms if isinstance(shape, MultiPolygon) else [shape]
    return Polygon(shapely.get_exterior_ring(max(parts, key=lambda part: part.area)))


def _line(places: Array) -> LineString:
    return LineString(np.column_stack([places.real, places.imag]))


def _polygon(places: Array) -> Polygon:
    return _largest(Polygon(_line(places)).buffer(0))
