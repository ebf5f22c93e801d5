"""Where a board's spaces and trails lie on its map. Lengths are in millimetres."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np
import shapely

from designer.playtesting.records import Array
from designer.rivals.art.map.geometry import along_curves
from designer.rivals.model.board import Board, distances
from designer.rivals.model.vocabulary import REGIONS

RADIUS = 6.6
FRAME = 4.0  # The border, which covers the map's edge.
_WHITE_RADIUS, _VILLAGE_RADIUS = 5.6, 12.0
_STEP = 17.0  # The usual length of a trail, which leaves room for a pawn on each space.
_TIGHTEST_STEP = 12.0
_SURROUNDINGS = 35.0  # Beyond the outermost spaces, for an island that is made to suit them.
_OUTSKIRTS = 22.0  # Beyond a space that has been moved off the map.
_NARROWEST, _LARGEST = 254.0, 1500.0  # The narrowest has room for the key, and fits on one page.
_LONGEST_HANDLE = 8.0
_SHARPEST_BEND = 0.25  # The cosine of the least angle between trails that flow into each other.


@dataclass(frozen=True)
class Plan:
    """A point is a complex number: across, and then down."""

    board: Board
    scale: float
    origin: complex  # Where the board's own [0, 0] is drawn.
    size: complex

    def drawn(self, points: object) -> Array:
        """From [x, y] points in the board's own units."""
        return self.origin + self.scale * (np.array(points) @ [1, 1j])

    @cached_property
    def places(self) -> Array:
        return self.drawn([space.at for space in self.board.spaces])

    @cached_property
    def radii(self) -> Array:
        """The village is as large as its neighbours allow."""
        radii, [village] = np.full(len(self.places), RADIUS), self.board.of_kind("village")
        radii[self.board.of_kind("white")] = _WHITE_RADIUS
        gaps = np.delete(np.abs(self.places - self.places[village]) - radii, village)
        radii[village] = np.clip(gaps.min() - 1.5, RADIUS, _VILLAGE_RADIUS)
        return radii

    @property
    def sheet(self) -> shapely.Polygon:
        return shapely.box(0, 0, self.size.real, self.size.imag)

    @cached_property
    def regions(self) -> Array:
        """Each space belongs to the region of the nearest symbol."""
        spaces, onward = self.board.spaces, self.board.onward
        steps = np.full((len(REGIONS), len(spaces)), len(spaces))
        for row, region in zip(steps, REGIONS, strict=True):
            own = [n for n, space in enumerate(spaces) if (space.species or " ")[0] == region]
            found = distances(onward, own)
            row[list(found)] = list(found.values())
        return steps.argmin(axis=0)

    @cached_property
    def trails(self) -> Array:
        """A row for each: the four points of a Bézier curve."""
        onward, places = self.board.onward, self.places
        headings = [self._headings(here, ways) for here, ways in enumerate(onward)]
        curves = []
        for a, b in ((a, b) for a, ways in enumerate(onward) for b in ways if a < b):
            handle = min(abs(places[b] - places[a]) / 3, _LONGEST_HANDLE)
            handles = places[a] + handle * headings[a][b], places[b] + handle * headings[b][a]
            curves.append((places[a], *handles, places[b]))
        return np.reshape(curves, (-1, 4))

    @cached_property
    def courses(self) -> Array:
        """A row for each trail: points along it."""
        return along_curves(self.trails, 9)

    def _headings(self, here: int, ways: list[int]) -> dict[int, complex]:
        """How each trail leaves a space. The two that are most in line become one curve."""
        found = {way: np.exp(1j * np.angle(self.places[way] - self.places[here])) for way in ways}
        bends = [((found[a] / found[b]).real, a, b) for a, b in combinations(ways, 2)]
        cosine, a, b = min(bends, default=(1, here, here))
        if cosine < _SHARPEST_BEND:
            through = np.exp(1j * np.angle(found[a] - found[b]))
            found |= {a: through, b: -through}
        return found


def plan_of(board: Board) -> Plan:
    """A board with land keeps its place on the map, which only grows to hold a space that left."""
    points, land = np.array([space.at for space in board.spaces]), board.land
    step = max(board.usual_step, 1e-9)
    scale = 1 if land and (step >= _TIGHTEST_STEP or not board.trails) else _STEP / step
    first, last = points.min(axis=0), points.max(axis=0)
    extent = np.maximum(last, land.size) - np.minimum(first, 0) if land else last - first
    scale = min(scale, _LARGEST / max(extent.max(), 1e-9))
    first, last = scale * first, scale * last
    if land:
        size, rim = scale * np.array(land.size), FRAME + RADIUS
        first = np.where(first < rim, np.floor(first - _OUTSKIRTS), 0)
        last = np.where(last > size - rim, np.ceil(last + _OUTSKIRTS), size)
    else:
        first, last = first - _SURROUNDINGS, last + _SURROUNDINGS
    spare = max(0, _NARROWEST - (last - first)[0])
    return Plan(board, float(scale), spare / 2 - complex(*first), complex(*(last - first)) + spare)
