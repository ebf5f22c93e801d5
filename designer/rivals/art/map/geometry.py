"""Between complex points, Shapely's geometry and the paths of a drawing."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Geometry

from designer.playtesting.records import Array
from designer.printing.scenery.shapes import polygon, polyline

_FINEST = 0.15  # No smaller detail is drawn, in millimetres.


def pairs(points: Array) -> Array:
    return np.stack([np.real(points), np.imag(points)], axis=-1)


def points_of(geometry: Geometry | Array) -> Array:
    return shapely.get_coordinates(geometry) @ [1, 1j]


def lines(points: Array) -> Array:
    """One for each row."""
    return shapely.linestrings(pairs(points))


def area(points: Array) -> Geometry:
    """What an outline encloses, even if it crosses itself."""
    outline = shapely.Polygon(pairs(points))
    return shapely.make_valid(outline, method="structure", keep_collapsed=False)


def discs(points: Array, radii: Array | float) -> Geometry:
    return shapely.union_all(shapely.buffer(shapely.points(pairs(points)), radii, quad_segs=5))


def along_curves(curves: Array, count: int) -> Array:
    """For each row of a Bézier curve's four points, a row of points on it."""
    t = np.linspace(0, 1, count)
    return curves @ [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3]


def evenly(points: Array, step: float) -> Array:
    """Along a line, from end to end, and no more than a step apart."""
    along = np.append(0, np.abs(np.diff(points)).cumsum())
    return np.interp(np.linspace(0, along[-1], int(along[-1] / step) + 2), along, points)


def normals(points: Array) -> Array:
    """At each point of a line, a unit step to its right."""
    return 1j * np.exp(1j * np.angle(np.gradient(points)))


def area_path(geometry: Geometry) -> str:
    parts = shapely.get_parts(shapely.orient_polygons(geometry.simplify(_FINEST)))
    return "".join(polygon(*points_of(ring)[:-1].tolist()) for ring in shapely.get_rings(parts))


def line_path(geometry: Geometry) -> str:
    parts = shapely.get_parts(geometry.simplify(_FINEST))
    return "".join(polyline(*points_of(part).tolist()) for part in parts if part.length)
