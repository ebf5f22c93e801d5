"""From straight links to curving trails of evenly spaced spaces, clear of water and seams."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from random import Random

import numpy as np
import shapely

from designer.playtesting.records import Array
from designer.printing.marks import OVERLAP
from designer.rivals.generate.land import Island, as_points
from designer.rivals.generate.trails import VILLAGE, Link, Network
from designer.rivals.model.board import distances

# In millimetres, between the middles of spaces that are about 13 across.
_STEP, _SHORTEST_STEP = 17.5, 15.5
_APART, _CLOSEST = 29.0, 20.0  # Spaces that no trail joins.
_GREEN = 6.5  # The village is drawn larger.
_ASHORE = 10.0
_OFF_THE_SEAM = OVERLAP / 2 + 6.8
_SLACK, _BOW = 1.06, 0.16
_ROUNDS = 120


@dataclass(frozen=True)
class Sketch:
    """Spaces by number, with no kinds yet."""

    island: Island
    places: Array
    regions: list[int]
    trails: list[Link]

    @cached_property
    def onward(self) -> list[list[int]]:
        onward: list[list[int]] = [[] for _ in self.places]
        for a, b in (*self.trails, *((b, a) for a, b in self.trails)):
            onward[a].append(b)
        return onward

    @cached_property
    def depth(self) -> dict[int, int]:
        """The steps from the village, nearest first."""
        return distances(self.onward, [VILLAGE])

    @cached_property
    def inland(self) -> Array:
        """How far each space is from the sea."""
        return np.asarray(shapely.distance(self.island.coast.exterior, as_points(self.places)))


def wound(island: Island, network: Network, random: Random) -> Sketch | None:
    """None if the spaces find no room."""
    places, regions, trails = network.places.tolist(), list(network.regions), list[Link]()
    for one, other in network.links:
        way, first = places[other] - places[one], len(places)
        green, lanes = _GREEN * (one == VILLAGE), _seams_between(island, places[one], places[other])
        length = _SLACK * abs(way) - green - lanes * (2 * _OFF_THE_SEAM - _STEP)
        steps, bow = max(2, round(length / _STEP)), _BOW * random.choice((-1, 1))
        for share in np.arange(1, steps) / steps:
            places.append(places[one] + way * (share + 1j * bow * np.sin(np.pi * share)))
            regions.append(regions[one if share < 0.5 and one != VILLAGE else other])
        trails += pairwise((one, *range(first, len(places)), other))
    settled = _settled(island, np.array(places), trails)
    return None if settled is None else Sketch(island, settled, regions, trails)


def _seams_between(island: Island, one: complex, other: complex) -> int:
    xs, ys = island.seams
    across = sum((one.real - x) * (other.real - x) < 0 for x in xs)
    return across + sum((one.imag - y) * (other.imag - y) < 0 for y in ys)


def _settled(island: Island, places: Array, trails: list[Link]) -> Array | None:
    """Trails are springs, other spaces push each other away, and the village stays put."""
    joined, green = np.zeros((len(places),) * 2, bool), np.zeros((len(places),) * 2)
    for a, b in trails:
        joined[a, b] = joined[b, a] = True
    green[VILLAGE] = green[:, VILLAGE] = _GREEN
    dry = island.dry(_ASHORE).simplify(0.5)
    shapely.prepare(dry)
    for _ in range(_ROUNDS):
        away = places[:, None] - places
        gaps = abs(away) - green
        push = np.where(joined, 0.3 * (_STEP - gaps), 0.12 * np.maximum(0, _APART - gaps))
        places[1:] += (push * away / np.maximum(abs(away), 1e-9)).sum(axis=1)[1:]
        wet = ~shapely.contains_xy(dry, places.real, places.imag)
        shore = shapely.get_coordinates(shapely.shortest_line(as_points(places[wet]), dry))[1::2]
        places[wet] = shore @ [1, 1j]
        for along, seams in zip((places.real, places.imag), island.seams, strict=True):
            for seam in seams:
                near = abs(along - seam) < _OFF_THE_SEAM
                along[near] = seam + np.copysign(_OFF_THE_SEAM, along[near] - seam)
    gaps = abs(places[:, None] - places) - green + np.diag([_APART] * len(places))
    is_roomy = (gaps > np.where(joined, _SHORTEST_STEP, _CLOSEST)).all()
    is_dry = shapely.contains_xy(dry.buffer(2), places.real, places.imag).all()
    return places.round(1) if is_roomy and is_dry and gaps[joined].max() < 1.7 * _STEP else None
