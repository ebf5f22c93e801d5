"""The lines of the three transports. Each is the least network that joins its stops."""

from itertools import product

import numpy as np
from scipy.sparse import csgraph

from designer.playtesting.records import Array
from designer.rivals.art.map.geography import Geography
from designer.rivals.art.map.geometry import along_curves, evenly
from designer.rivals.art.map.plan import FRAME
from designer.rivals.art.map.raster import CheapestPaths, Raster
from designer.rivals.model.vocabulary import DROP_OF, Transport

Routes = dict[Transport, list[Array]]

_BOWS = np.linspace(0.1, 0.55, 7)  # How far aside a flight may set off, as a share of its length.
_SEA_ROOM = 9.0  # How far boats would like to keep from the shore.


def routes_of(raster: Raster, geography: Geography) -> Routes:
    def stops(transport: Transport) -> list[int]:
        board = raster.plan.board
        return board.of_kind(transport, DROP_OF[transport]) if board.of_kind(transport) else []

    places, jetties = raster.plan.places, geography.jetties
    berths = np.array([jetties[port][-1] for port in stops("boat") if port in jetties])
    return {
        "train": _network(raster, _cost_of_rails(raster, geography), places[stops("train")]),
        "boat": _network(raster, _cost_of_sailing(raster, geography), berths),
        "airplane": _flights(raster, places[stops("airplane")]),
    }


def _network(raster: Raster, cost: Array, stops: Array) -> list[Array]:
    off_the_map = 500 * (raster.from_edge < FRAME + 2.5)
    return (
        CheapestPaths(raster, cost + off_the_map, raster.at(stops)).network()
        if len(stops) > 1
        else []
    )


def _cost_of_rails(raster: Raster, geography: Geography) -> Array:
    beside_a_trail = 9 / (1 + (raster.from_trails / 9) ** 4)
    beside_a_river = 5 * (raster.distance(raster.along(*geography.rivers)) < 5)
    wet = 2 * np.clip(6 - geography.ashore, 0, 12)
    village = raster.plan.places[raster.plan.board.of_kind("village")]
    lie_of_the_land = 1.3 + 0.5 * raster.noise(18) + 25 * (np.abs(raster.points - village) < 26)
    return lie_of_the_land + beside_a_trail + beside_a_river + wet + raster.cost_of_spaces


def _cost_of_sailing(raster: Raster, geography: Geography) -> Array:
    inshore = np.clip(1 + geography.ashore / _SEA_ROOM, 0, 1) ** 2
    currents = 1.2 + 0.6 * raster.noise(16) + 2 * (raster.from_edge < FRAME + 5)
    return currents + 6 * inshore + 300 * (geography.ashore > 0)


def _flights(raster: Raster, stops: Array) -> list[Array]:
    if len(stops) < 2:
        return []
    links = csgraph.minimum_spanning_tree(np.abs(stops - stops[:, None])).nonzero()
    return [_flight(raster, stops[one], stops[other]) for one, other in zip(*links, strict=True)]


def _flight(raster: Raster, start: complex, end: complex) -> Array:
    """Of many arcs, the one that passes over the fewest spaces."""
    bows = np.array([(hand * a, hand * b) for hand, a, b in product((1, -1), _BOWS, _BOWS)])
    shapes = np.pad(np.array([0.25, 0.75]) + 1j * bows, ((0, 0), (1, 1)), constant_values=(0, 1))
    arcs = along_curves(start + (end - start) * shapes, 120)
    cells = raster.index(arcs)
    in_the_way = 4 * np.clip(2.5 - raster.from_spaces[cells], 0, 3) + (
        raster.from_trails[cells] < 4
    )
    in_the_way += 50 * (raster.from_edge[cells] < 2 * FRAME)
    awkward = np.abs(bows).sum(axis=1) + np.ptp(bows, axis=1)
    return evenly(arcs[(in_the_way.mean(axis=1) + 0.35 * awkward).argmin()], 1.5)
