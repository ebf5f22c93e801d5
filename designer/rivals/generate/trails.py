"""Which landmarks of an island the trails join. They only join neighbours, so none can cross."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

import numpy as np
import shapely
from ortools.sat.python.cp_model import CHOOSE_FIRST, SELECT_MAX_VALUE, CpModel, IntVar
from scipy.cluster.vq import kmeans2
from scipy.sparse.csgraph import dijkstra

from designer.playtesting.records import Array
from designer.playtesting.solving import GUIDED, Answer
from designer.rivals.generate.land import Island, as_points, off_the_seams, places_in
from designer.rivals.generate.sizes import Size
from designer.rivals.model.vocabulary import REGIONS

Link = tuple[int, int]

VILLAGE = 0
_ROOMY = 7  # Landmarks in a region.
_SHARPEST = np.radians(62)  # Between two trails that meet.
_LONGEST, _LONGEST_BRIDGE = 92, 30
_ASHORE = 6  # Millimetres from a trail to any water.
_INLAND, _OFF_THE_SEAM, _BEYOND_THE_VILLAGE = 13, 13, 34  # For a landmark.


@dataclass(frozen=True)
class Network:
    """Landmarks by number, from the village on, and the links between them."""

    places: Array
    regions: list[int]
    links: list[Link]

    @property
    def walks(self) -> list[float]:
        """The walk from the village to each region's far end, in rising order."""
        lengths = np.zeros((len(self.places),) * 2)
        for a, b in self.links:
            lengths[a, b] = abs(self.places[a] - self.places[b])
        walks = dijkstra(lengths, directed=False, indices=[VILLAGE])[0]
        return sorted(walks[np.equal(self.regions, own)].max() for own in range(len(REGIONS)))


def networks(island: Island, size: Size, count: int, random: Random) -> Iterator[Network]:
    """Up to so many. They differ only in the order of the solver's guesses."""
    places, regions = _landmarks(island, size.landmarks, random)
    every = Network(places, regions, _possible_links(island, places))
    shared = CpModel()
    flags = {link: shared.new_bool_var("") for link in every.links}
    _forks_have_three_wide_ways(shared, flags, every)
    _regions_have_loops_and_dead_ends(shared, flags, every)
    _passes_join_the_regions(shared, flags, every)
    _hang_together(shared, flags, range(len(places)))
    for region in range(len(REGIONS)):
        _hang_together(shared, flags, [point for point, own in enumerate(regions) if own == region])
    for _ in range(count):
        cp = shared.clone()
        joined = {link: cp.get_bool_var_from_proto_index(own.index) for link, own in flags.items()}
        guesses = random.sample(list(joined.values()), len(joined))
        cp.add_decision_strategy(guesses, CHOOSE_FIRST, SELECT_MAX_VALUE)
        answer = Answer(cp, 0.05, **GUIDED)
        if answer.impossible:
            return
        if answer.found:
            yield Network(places, regions, [link for link, own in joined.items() if answer[own]])


def _landmarks(island: Island, each: int, random: Random) -> tuple[Array, list[int]]:
    """As many in each region, spread evenly. Counting the shallows draws them to the shore."""
    dry = off_the_seams(places_in(island.dry(_INLAND), 3), island.seams, _OFF_THE_SEAM)
    dry = dry[abs(dry - island.village) > _BEYOND_THE_VILLAGE]
    spread = places_in(island.ground.buffer(7), 5)
    spread = spread[abs(spread - island.village) > _BEYOND_THE_VILLAGE]
    places, regions = [island.village], [-1]
    for region in range(len(REGIONS)):
        own = spread[island.region_at(spread) == region]
        points = np.column_stack([own.real, own.imag])
        middles, _ = kmeans2(
            points, points[random.sample(range(len(own)), each)], 30, minit="matrix"
        )
        places += [dry[abs(dry - complex(*middle)).argmin()] for middle in middles]
        regions += [region] * each
    return np.array(places), regions


def _possible_links(island: Island, places: Array) -> list[Link]:
    """Between neighbours, over dry land, and never along a river or a seam between pages."""
    dry, numbers = island.ground.buffer(-_ASHORE), {at: n for n, at in enumerate(places.tolist())}
    links = []
    for edge in shapely.get_parts(
        shapely.delaunay_triangles(shapely.multipoints(as_points(places)), only_edges=True)
    ):
        one, other = (complex(*end) for end in edge.coords)
        is_slanted = any(
            (along(one) - seam) * (along(other) - seam) < 0
            and abs(along(one - other)) < 0.66 * edge.length
            for along, seams in zip((np.real, np.imag), island.seams, strict=True)
            for seam in seams
        )
        is_dry = dry.contains(edge) and edge.intersection(island.banks).length < _LONGEST_BRIDGE
        if edge.length < _LONGEST and is_dry and not is_slanted:
            links.append((min(numbers[one], numbers[other]), max(numbers[one], numbers[other])))
    return sorted(links)


def _ways(joined: dict[Link, IntVar], point: int) -> dict[int, IntVar]:
    """By the landmark that each leads to."""
    return {sum(link) - point: flag for link, flag in joined.items() if point in link}


def _forks_have_three_wide_ways(cp: CpModel, joined: dict[Link, IntVar], every: Network) -> None:
    for point, at in enumerate(every.places):
        ways = _ways(joined, point)
        for (a, one), (b, other) in combinations(ways.items(), 2):
            if abs(np.angle((every.places[a] - at) / (every.places[b] - at))) < _SHARPEST:
                cp.add_at_most_one(one, other)
        cp.add_linear_constraint(sum(ways.values()), 1 + (point == VILLAGE), 3)


def _regions_have_loops_and_dead_ends(
    cp: CpModel, joined: dict[Link, IntVar], every: Network
) -> None:
    """A dead end is a short spur. A small region may have no room for a loop."""
    ways = [sum(_ways(joined, point).values()) for point in range(len(every.places))]
    for region in range(len(REGIONS)):
        points = [point for point, own in enumerate(every.regions) if own == region]
        inner = [flag for (a, b), flag in joined.items() if a in points and b in points]
        loops, spurs = (len(points) + 3) // 9, (len(points) + 5) // 7
        is_roomy = len(points) >= _ROOMY
        cp.add_linear_constraint(sum(inner) - len(points) + 1, loops * is_roomy, loops)
        tips = [cp.new_bool_var("") for _ in points]
        for point, tip in zip(points, tips, strict=True):
            cp.add(ways[point] == 1).only_enforce_if(tip)
            cp.add(ways[point] != 1).only_enforce_if(~tip)
            for other, flag in _ways(joined, point).items() if is_roomy else ():
                cp.add(ways[other] == 3).only_enforce_if(tip, flag)
        cp.add_linear_constraint(sum(tips), int(is_roomy), spurs)


def _passes_join_the_regions(cp: CpModel, joined: dict[Link, IntVar], every: Network) -> None:
    """At most one between two regions or to the village, and enough for a round trip or two."""
    passes = []
    for pair in combinations(sorted(set(every.regions)), 2):
        own = [flag for link, flag in joined.items() if {every.regions[p] for p in link} == {*pair}]
        cp.add_at_most_one(own)
        passes += own
    cp.add_linear_constraint(sum(passes), len(REGIONS) + 1, len(REGIONS) + 3)


def _hang_together(cp: CpModel, joined: dict[Link, IntVar], points: Sequence[int]) -> None:
    """Each has a trail to another of them that is nearer the first."""
    depth = {point: cp.new_int_var(0, len(points), "") for point in points}
    for point in points[1:]:
        parents = []
        for other, flag in _ways(joined, point).items():
            if other in depth:
                parents.append(cp.new_bool_var(""))
                cp.add_implication(parents[-1], flag)
                cp.add(depth[other] < depth[point]).only_enforce_if(parents[-1])
        cp.add_bool_or(parents)
