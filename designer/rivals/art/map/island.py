"""An island that is made to suit the trails of a board that has no land."""

import numpy as np
from scipy import ndimage
from shapely.geometry.base import BaseGeometry as Geometry

from designer.playtesting.records import Array
from designer.rivals.art.map.raster import CheapestPaths, Raster

_OFFING = 13.0  # The least sea between the land and the map's edge.
_NARROWEST_SHORE, _USUAL_SHORE = 11.5, 19.0  # From a trail to the sea.
_BAY = 32.0  # A gap between trails is land, unless a circle of this radius can sail into it.
_LAKESIDE, _LARGEST_LAKE = 13.0, 18.0
_SPRINGS_APART = 80.0
_LAND_PER_RIVER = 40_000  # In square millimetres.


def island(raster: Raster) -> Geometry:
    """One body of land round all the trails, with lakes where they leave the most room."""
    clear, noise = raster.from_trails, raster.noise
    outside = raster.reaching_the_edge(clear > _BAY) & (clear > _USUAL_SHORE)
    inland = raster.distance(outside) - (_BAY - _USUAL_SHORE) + 11 * noise(34) + 7 * noise(13)
    inland = np.minimum(inland, raster.from_edge - _OFFING - 4 * (1 + noise(14)))
    inland = raster.blurred(np.maximum(inland, _NARROWEST_SHORE + noise(9) - clear), 2)
    is_land = ndimage.binary_fill_holes(inland > 0)
    land, room = raster.area(np.where(is_land, np.abs(inland), inland)), _room(raster, ~is_land)
    for middle in _springs(raster, ~is_land)[::2]:
        depth = np.minimum(room - _LAKESIDE, _LARGEST_LAKE - np.abs(raster.points - middle))
        land -= raster.area(raster.blurred(depth + 5 * noise(7) - 1, 2))
    return land


def rivers(raster: Raster, sea: Array) -> list[Array]:
    ways = CheapestPaths(raster, cost_of_digging(raster) * (1.3 + raster.noise(8)) ** 2, sea)
    return [ways.from_point(spring) for spring in _springs(raster, sea)]


def cost_of_digging(raster: Raster) -> Array:
    """Water keeps away from trails, and passes between two spaces where it must cross."""
    return 1 + 14 / (1 + (raster.from_trails / 8) ** 3) + raster.cost_of_spaces


def _room(raster: Raster, sea: Array) -> Array:
    return np.minimum(raster.from_trails, raster.distance(sea) - _LAKESIDE)


def _springs(raster: Raster, sea: Array) -> list[complex]:
    """The roomiest places inland that lie well apart."""
    room, found = _room(raster, sea), list[complex]()
    wanted = 1 + np.count_nonzero(~sea) * raster.cell**2 / _LAND_PER_RIVER
    while len(found) < wanted and room.max() > _LAKESIDE:
        found.append(raster.points.flat[room.argmax()])
        room[np.abs(raster.points - found[-1]) < _SPRINGS_APART] = 0
    return found
