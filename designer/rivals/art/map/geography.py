"""The land and the water under a board, mended to suit its spaces."""

from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Geometry

from designer.playtesting.records import Array
from designer.rivals.art.map import island
from designer.rivals.art.map.geometry import area, discs, lines, points_of
from designer.rivals.art.map.plan import FRAME, RADIUS, Plan
from designer.rivals.art.map.raster import CheapestPaths, Raster
from designer.rivals.model.land import Land

_ISLET = 13.0  # The land that is raised around a space in the water.
_LONGEST_JETTY = 21.0  # From the middle of a port to the shore.
_BERTH = 7.0  # How far out a jetty would like to reach.
_INLET = (3.2, 15.0)  # The least and the most from its middle to its bank.
_RUGGEDNESS = ((5.5, 1.1), (1.9, 0.4))  # The grain of a coast's wiggles, and their size.


@dataclass(frozen=True)
class Geography:
    land: Geometry
    ashore: Array  # A field: the distance to the water on land, and less than 0 afloat.
    rivers: list[Array]  # From the spring to the mouth.
    jetties: dict[int, Array]  # From each port to its berth, by the number of its space.


def geography_of(raster: Raster) -> Geography:
    """Whatever has been edited, every space is on land and every port on the sea."""
    plan, own = raster.plan, raster.plan.board.land
    land = _stored_land(plan, own) if own else island.island(raster)
    land = _roughened(raster, _with_inlets(raster, _under_every_space(raster, land)))
    is_land = raster.within(land)
    ashore = raster.distance(~is_land) - raster.distance(is_land)
    sea = raster.reaching_the_edge(~is_land)
    rivers = _stored_rivers(plan, own) if own else island.rivers(raster, sea)
    return Geography(land, ashore, rivers, _jetties(raster, sea, ashore))


def _stored_land(plan: Plan, land: Land) -> Geometry:
    islands, lakes = (
        shapely.union_all([area(plan.drawn(own)) for own in outlines])
        for outlines in (land.coasts, land.lakes)
    )
    return (islands - lakes) & plan.sheet.buffer(RADIUS)


def _stored_rivers(plan: Plan, land: Land) -> list[Array]:
    bounds = plan.sheet.bounds
    shown = [shapely.clip_by_rect(lines(plan.drawn(own)), *bounds) for own in land.rivers]
    return [points_of(part) for own in shown for part in shapely.get_parts(own) if part.length]


def _under_every_space(raster: Raster, land: Geometry) -> Geometry:
    places = raster.plan.places
    adrift = places[~shapely.contains_xy(land.buffer(-RADIUS), places.real, places.imag)]
    if not len(adrift):
        return land
    raised = raster.area(_ISLET + 3 * raster.noise(7) - raster.distance(raster.at(adrift)))
    return land | ((land | raised).buffer(4).buffer(-4) & raised.buffer(8))


def _with_inlets(raster: Raster, land: Geometry) -> Geometry:
    """An arm of the sea winds in to each port that lies inland, as wide as the trails allow."""
    plan, clear = raster.plan, raster.from_trails
    sea = raster.reaching_the_edge(~raster.within(land))
    ports = plan.places[plan.board.of_kind("boat", "anchor")]
    from_sea = raster.distance(sea & (raster.from_edge > FRAME))
    if not len(stranded := ports[from_sea[raster.index(ports)] > _LONGEST_JETTY]):
        return land
    ways = CheapestPaths(raster, island.cost_of_digging(raster) * (1.6 + raster.noise(12)), sea)
    widths = np.zeros(sea.shape)
    for port in stranded:
        near = np.abs(raster.points - port) < max(_INLET[1], raster.cell)
        course = ways.from_point(raster.points[near][clear[near].argmax()])
        cells = raster.index(course)
        wanted = np.linspace(6, 6 + len(course) / 8, len(course)) + 3 * raster.noise(9, course)
        allowed = np.minimum(wanted, clear[cells] - 8)
        allowed[0] = clear[cells][0] - 5  # The harbour.
        widths[cells] = np.maximum(widths[cells], np.clip(allowed, *_INLET))
    inlets = discs(raster.points[widths > 0], widths[widths > 0])
    return (land - inlets.buffer(2).buffer(-2)).buffer(-1.5).buffer(1.5)


def _roughened(raster: Raster, land: Geometry) -> Geometry:
    def rough(ring: Geometry) -> Geometry:
        points = points_of(ring.segmentize(1.2))
        for grain, size in _RUGGEDNESS:
            points = points + size * raster.drift(grain, points)
        return area(points)

    islands = [
        rough(part.exterior) - shapely.union_all([rough(lake) for lake in part.interiors])
        for part in shapely.get_parts(land)
        if part.area > RADIUS
    ]
    return shapely.union_all(islands)


def _jetties(raster: Raster, sea: Array, ashore: Array) -> dict[int, Array]:
    """Each reaches for the nearest open water that it can without crossing a trail."""
    plan, jetties = raster.plan, {}
    water = sea & (raster.from_edge > FRAME)
    berths, shallow = raster.points[water], 2.5 * np.maximum(ashore[water] + _BERTH, 0)
    for port in plan.board.of_kind("boat", "anchor") if water.any() else ():
        at = plan.places[port]
        costs = np.abs(berths - at) + shallow
        near = np.flatnonzero(costs < costs.min() + 12)
        clear = raster.from_trails[raster.index(np.linspace(at, berths[near], 8)[3:])]
        best = near[(costs[near] + np.maximum(6 - clear, 0).sum(axis=0)).argmin()]
        jetties[port] = np.array([at, berths[best]])
    return jetties
