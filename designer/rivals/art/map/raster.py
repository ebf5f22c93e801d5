"""A grid of cells over the map. A field is an array with a number for each."""

from functools import cached_property

import numpy as np
import shapely
from scipy import ndimage, sparse
from scipy.cluster.hierarchy import DisjointSet
from scipy.sparse import csgraph
from scipy.spatial import KDTree
from shapely.geometry.base import BaseGeometry as Geometry

from designer.playtesting.records import Array
from designer.printing.scenery.outlines import SIDES, loops
from designer.rivals.art.map.geometry import evenly, lines, pairs
from designer.rivals.art.map.plan import Plan

_FINEST, _MOST_CELLS = 2.0, 80_000
_LATTICE = np.random.default_rng(0).normal(size=(61, 67))
_EASING = 2.6  # In cells.
_STEPS = ((0, 1), (1, 0), (1, 1), (1, -1))


class Raster:
    """Its cells and its noise are tied to the board's own origin, so an edit moves neither."""

    def __init__(self, plan: Plan) -> None:
        self.plan, size, origin = plan, plan.size, plan.origin
        self.cell = cell = max(_FINEST, (size.real * size.imag / _MOST_CELLS) ** 0.5)
        self._corner = complex(origin.real % cell, origin.imag % cell) - cell * (2 + 2j)
        down, across = np.indices((int(size.imag / cell) + 5, int(size.real / cell) + 5))
        self.points = self._corner + cell * (across + 1j * down)
        x, y = self.points.real, self.points.imag
        self.from_edge = np.minimum.reduce([x, y, size.real - x, size.imag - y])

    @cached_property
    def from_spaces(self) -> Array:
        """The distance to the rim of the nearest space."""
        away, nearest = KDTree(pairs(self.plan.places)).query(pairs(self.points))
        return away - self.plan.radii[nearest]

    @cached_property
    def from_trails(self) -> Array:
        """The distance to the nearest trail's middle line, or to a space."""
        return np.clip(self.from_spaces + 2, 0, self.distance(self.along(*self.plan.courses)))

    @cached_property
    def cost_of_spaces(self) -> Array:
        """For whatever must wind its way between them."""
        return 25 * np.clip(2.5 - self.from_spaces, 0, 9)

    def noise(self, grain: float, at: Array = None) -> Array:
        """Smooth, and from -1 to 1. It is a field, unless it is asked for `at` some points."""
        points = ((self.points if at is None else at) - self.plan.origin) / grain + grain * (7 + 3j)
        where = [points.imag, points.real]
        smooth = ndimage.map_coordinates(_LATTICE, where, prefilter=False, mode="grid-wrap")
        return np.tanh(2 * smooth)

    def drift(self, grain: float, at: Array = None) -> Array:
        """Noise in both directions."""
        return self.noise(grain, at) + 1j * self.noise(1.05 * grain, at)

    def around(self, point: complex, reach: float) -> tuple[slice, slice]:
        (top, foot), (left, right) = self.index(point + reach * np.array([-1 - 1j, 1 + 1j]))
        return slice(top, foot + 1), slice(left, right + 1)

    def reaching_the_edge(self, mask: Array) -> Array:
        """Of water, the sea but not the lakes."""
        edge = self.from_edge < 0
        return ndimage.binary_propagation(edge, np.ones((3, 3), bool), mask | edge)

    def index(self, points: Array) -> tuple[Array, Array]:
        """The rows and columns of the nearest cells."""
        at, (rows, columns) = (points - self._corner) / self.cell, self.points.shape
        row, column = np.clip(np.imag(at), 0, rows - 1), np.clip(np.real(at), 0, columns - 1)
        return np.rint(row).astype(int), np.rint(column).astype(int)

    def within(self, area: Geometry) -> Array:
        return shapely.contains_xy(area, self.points.real, self.points.imag)

    def at(self, points: Array) -> Array:
        mask = np.zeros(self.points.shape, bool)
        mask[self.index(points)] = True
        return mask

    def along(self, *courses: Array) -> Array:
        return self.at(np.concatenate([[], *(evenly(own, self.cell / 2) for own in courses)]))

    def distance(self, mask: Array) -> Array:
        """To the nearest of these cells."""
        if not mask.any():
            return np.full(mask.shape, abs(self.plan.size))
        return self.cell * ndimage.distance_transform_edt(~mask)

    def blurred(self, field: Array, reach: float) -> Array:
        return ndimage.gaussian_filter(field.astype(float), reach / self.cell)

    def area(self, field: Array) -> Geometry:
        """Where the field is above 0."""
        field = np.pad(field, 1, constant_values=-1)
        inside = field > 0
        edges = {
            ((column + x, row + y), (dx, dy))
            for x, y, dx, dy in SIDES
            for row, column in np.argwhere(inside & ~np.roll(inside, (dx, -dy), (0, 1))).tolist()
        }
        rings = []
        for corners in (np.array([*own, own[0]]) for own in loops(edges) if len(own) > 8):
            # Between the cells on either side of each edge, where the field passes through 0.
            inward = 1j * np.diff(corners)
            inner = (corners[:-1] + corners[1:] + inward) / 2 - (0.5 + 0.5j)
            cells = np.array([inner, inner - inward])
            high, low = field[cells.imag.astype(int), cells.real.astype(int)]
            ring = inner - inward * np.clip(high / (high - low), 0.01, 0.99) - (1 + 1j)
            rings.append(lines(self._corner + self.cell * np.append(ring, ring[0])))
        return shapely.build_area(shapely.MultiLineString(rings))


class CheapestPaths:
    """The cheapest way from each cell to the nearest of some goals, given what each cell costs."""

    def __init__(self, raster: Raster, cost: Array, goals: Array) -> None:
        self._raster, cost = raster, cost.ravel()
        cells = np.arange(cost.size).reshape(goals.shape)[:-1, 1:-1].ravel()
        self._ones = np.tile(cells, len(_STEPS))
        self._others = np.concatenate([cells + down * goals.shape[1] + on for down, on in _STEPS])
        lengths = np.repeat(np.hypot(*np.transpose(_STEPS)), len(cells))
        weights = lengths * (cost[self._ones] + cost[self._others])
        graph = sparse.csr_array((weights, (self._ones, self._others)), (cost.size, cost.size))
        self._costs, self._next, self._goals = csgraph.dijkstra(
            graph, False, np.flatnonzero(goals), return_predecessors=True, min_only=True
        )

    def from_point(self, point: complex) -> Array:
        cell = np.ravel_multi_index(self._raster.index(point), self._raster.points.shape)
        return self._eased(self._cells(cell))

    def network(self) -> list[Array]:
        """The cheapest lines that join all the goals."""
        ones, others = self._goals[self._ones], self._goals[self._others]
        meetings = np.flatnonzero(ones != others)
        costs = self._costs[self._ones] + self._costs[self._others]
        joined, found = DisjointSet(np.unique(self._goals)), []
        for at in meetings[np.argsort(costs[meetings], kind="stable")]:
            if joined.merge(ones[at], others[at]):
                cells = self._cells(self._ones[at])[::-1] + self._cells(self._others[at])
                found.append(self._eased(cells))
        return found

    def _cells(self, cell: Array) -> list[int]:
        cells = [int(cell)]
        while self._next[cells[-1]] >= 0:
            cells.append(self._next[cells[-1]])
        return cells

    def _eased(self, cells: list[int]) -> Array:
        """Without the grid's corners, and with the same ends."""
        points = np.pad(self._raster.points.ravel()[cells], 12, "reflect", reflect_type="odd")
        return evenly(ndimage.gaussian_filter1d(points, _EASING)[12:-12], 1.5)
