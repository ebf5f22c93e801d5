"""Painting what people have built: trails, bridges, jetties and the transports' lines."""

from collections.abc import Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry as Geometry

from designer.playtesting.records import Array
from designer.printing.colours import blended, lightness
from designer.printing.drawing import Drawing
from designer.printing.options import WHITE
from designer.printing.scenery.shapes import bezier, dot, polygon, polyline
from designer.rivals.art.context import ArtContext
from designer.rivals.art.map.geometry import evenly, line_path, lines, normals, points_of
from designer.rivals.art.map.ground import landscape_of
from designer.rivals.art.map.plan import Plan
from designer.rivals.model.vocabulary import Transport

_TRAIL = 4.2
_TIMBER = "#c08f55"


def paint_bridges(
    art: ArtContext, drawing: Drawing, plan: Plan, rails: Sequence[Array], water: Geometry
) -> None:
    banks = water.buffer(1.6)
    for courses, width in ((rails, 3.4), (plan.courses, _TRAIL + 4.6)):
        crossings = shapely.MultiLineString([lines(own) for own in courses]) & banks
        for crossing in shapely.get_parts(shapely.line_merge(crossings)):
            if crossing.length > 1:
                _planks(art, drawing, points_of(crossing), width)


def paint_trails(art: ArtContext, drawing: Drawing, plan: Plan) -> None:
    inks, path = art.inks, "".join(bezier(*own) for own in plan.trails.tolist())
    drawing.path(path, None, inks.ink, _TRAIL + (1 if art.printer.style == "colour" else 1.6))
    drawing.path(path, None, inks.paper, _TRAIL)


def paint_jetty(art: ArtContext, drawing: Drawing, jetty: Array) -> None:
    _planks(art, drawing, jetty, 2.6)
    _planks(art, drawing, jetty[-1] + 3 * normals(jetty) * [-1, 1], 2.2)


def paint_route(
    art: ArtContext, drawing: Drawing, transport: Transport, courses: Sequence[Array]
) -> None:
    """All are thin, and broken or barred, so that none is taken for a trail."""
    inks, courses = art.inks, list(_unshared(courses))
    path = "".join(line_path(lines(own)) for own in courses)
    if transport == "train":
        drawing.path("".join(_bars(own, 2.2, 2.1) for own in courses), None, inks.ink, 0.25)
        drawing.path(path, None, inks.soft_ink, 0.7)
    elif transport == "boat":
        sea = landscape_of(art, "sea").tones
        colour, width = (WHITE, 0.65) if lightness(sea["ground"]) < 0.7 else (sea["etching"], 0.45)
        drawing.path(path, None, colour, width, dash=2)
    else:
        beads = "".join(dot(at) for own in courses for at in evenly(own, 2.9).tolist())
        drawing.path(beads, None, WHITE, 1.6)
        drawing.path(beads, None, inks.accent, 1)


def _unshared(courses: Sequence[Array]) -> Iterator[Array]:
    """Where lines run together only one is drawn, or their dashes would merge."""
    drawn: Geometry = shapely.Polygon()
    for line in map(lines, courses):
        yield from (points_of(own) for own in shapely.get_parts(line - drawn) if own.length > 2)
        drawn |= line.simplify(0.3).buffer(1.3)


def _planks(art: ArtContext, drawing: Drawing, course: Array, width: float) -> None:
    ink, is_solid = art.inks.ink, art.printer.style == "colour"
    timber = blended(art.inks.band, WHITE, 0.6) if art.frame == "console" else _TIMBER
    banks = width / 2 * normals(course)
    deck = polygon(*(course + banks), *(course - banks)[::-1])
    drawing.path(deck, timber if is_solid else WHITE, ink, 0.3)
    drawing.path(_bars(course, 1.1, width), None, ink, 0.13)


def _bars(course: Array, step: float, length: float) -> str:
    points = evenly(course, step)
    ends = length / 2 * normals(points)
    return "".join(map(polyline, (points - ends).tolist(), (points + ends).tolist()))
