"""The shape of the board: which points of a lattice the trails join, and how they wind.

The lattice is the village and four blocks around it, like a pinwheel. Trails only join
neighbouring points and bend little, so none can cross.
"""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise, product
from math import hypot
from random import Random

from ortools.sat.python.cp_model import CHOOSE_FIRST, SELECT_MAX_VALUE, CpModel, IntVar

from designer.playtesting.solving import GUIDED, Answer
from designer.rivals.model.board import distances
from designer.rivals.model.vocabulary import REGIONS

Point = tuple[int, int]
Link = tuple[Point, Point]

VILLAGE = 0
_CENTRE = (0, 0)
_REACH = {"small": 2, "medium": 3, "large": 4}
_PITCH = (52, 58)  # Millimetres between points, across and down.
_JITTER, _BEND = 0.1, 0.13


@dataclass(frozen=True)
class Sketch:
    """Spaces by number, with no kinds yet."""

    places: list[tuple[float, float]]
    regions: list[int]
    trails: list[tuple[int, int]]

    @property
    def onward(self) -> list[list[int]]:
        onward: list[list[int]] = [[] for _ in self.places]
        for a, b in (*self.trails, *((b, a) for a, b in self.trails)):
            onward[a].append(b)
        return onward

    @property
    def remoteness(self) -> int:
        return sum(distances(self.onward, [VILLAGE]).values())


def sketch(size: str, random: Random) -> Sketch | None:
    shared, flags, region_of = _trails_model(_REACH[size])
    cp = shared.clone()
    joined = {link: cp.get_bool_var_from_proto_index(flag.index) for link, flag in flags.items()}
    guesses = random.sample(list(joined.values()), len(joined))
    cp.add_decision_strategy(guesses, CHOOSE_FIRST, SELECT_MAX_VALUE)
    answer = Answer(cp, 0.1, **GUIDED)
    if not answer.found:
        return None
    return _wound([link for link, flag in joined.items() if answer[flag]], region_of, random)


@cache
def _trails_model(reach: int) -> tuple[CpModel, dict[Link, IntVar], dict[Point, int]]:
    """Sketches of one size differ only in the order of the solver's guesses."""
    region_of = _pinwheel(reach)
    links = [
        (a, b) for a in region_of for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)) if b in region_of
    ]
    cp = CpModel()
    joined = {link: cp.new_bool_var("") for link in links}
    used = {point: cp.new_bool_var("") for point in region_of}
    _forks_have_three_ways(cp, joined, used, reach)
    _regions_have_loops_and_dead_ends(cp, joined, used, region_of, reach)
    _regions_are_joined_in_a_ring(cp, joined, region_of, reach)
    _each_region_hangs_together(cp, joined, used, region_of)
    return cp, joined, region_of


def _pinwheel(reach: int) -> dict[Point, int]:
    region_of, block = {_CENTRE: -1}, list(product(range(-reach, 0), range(-reach, 1)))
    for region in range(len(REGIONS)):
        region_of |= dict.fromkeys(block, region)
        block = [(-y, x) for x, y in block]
    return region_of


def _ways(joined: dict[Link, IntVar], point: Point) -> list[IntVar]:
    return [flag for link, flag in joined.items() if point in link]


def _forks_have_three_ways(
    cp: CpModel, joined: dict[Link, IntVar], used: dict[Point, IntVar], reach: int
) -> None:
    """Only the village has four, one into each region. No trail forks close to it."""
    for point, flag in used.items():
        ways = sum(_ways(joined, point))
        cp.add(
            ways == 4
            if point == _CENTRE
            else ways <= (2 if abs(point[0]) + abs(point[1]) < reach else 3) * flag
        )


def _regions_have_loops_and_dead_ends(
    cp: CpModel,
    joined: dict[Link, IntVar],
    used: dict[Point, IntVar],
    region_of: dict[Point, int],
    reach: int,
) -> None:
    """All regions are as large, with as many of each."""
    for region in range(len(REGIONS)):
        points = [point for point in region_of if region_of[point] == region]
        count, tips = len(points) - (reach > 2), [cp.new_bool_var("") for _ in points]
        cp.add(sum(used[point] for point in points) == count)
        inner = [flag for (a, b), flag in joined.items() if region_of[a] == region_of[b] == region]
        cp.add(sum(inner) == count + reach // 4 - (reach == 2))
        for point, tip in zip(points, tips, strict=True):
            cp.add(sum(_ways(joined, point)) == 1).only_enforce_if(tip)
            cp.add(sum(_ways(joined, point)) != 1).only_enforce_if(~tip)
        cp.add(sum(tips) == reach - 1)


def _regions_are_joined_in_a_ring(
    cp: CpModel, joined: dict[Link, IntVar], region_of: dict[Point, int], reach: int
) -> None:
    """One trail along the coast joins each region to the next."""
    for region in range(len(REGIONS)):
        pair = {region, (region + 1) % len(REGIONS)}
        border = {
            link: flag for link, flag in joined.items() if {region_of[p] for p in link} == pair
        }
        cp.add_exactly_one(border.values())
        cp.add_bool_and(
            ~flag for link, flag in border.items() if max(map(abs, link[0] + link[1])) < reach
        )


def _each_region_hangs_together(
    cp: CpModel, joined: dict[Link, IntVar], used: dict[Point, IntVar], region_of: dict[Point, int]
) -> None:
    """Every point has a trail to one of its region that is nearer the village."""
    depth = {point: cp.new_int_var(0, len(used) // len(REGIONS), "") for point in used}
    for point in list(used)[1:]:
        parents = []
        for link, flag in joined.items():
            other = link[link[0] == point]
            if point in link and region_of[other] in (region_of[point], -1):
                parents.append(cp.new_bool_var(""))
                cp.add_implication(parents[-1], flag)
                cp.add(depth[other] < depth[point]).only_enforce_if(parents[-1])
        cp.add_bool_or(parents).only_enforce_if(used[point])


def _wound(links: list[Link], region_of: dict[Point, int], random: Random) -> Sketch:
    """Each link becomes three trails that bow or snake between its ends."""
    points = list(dict.fromkeys([_CENTRE, *(point for link in links for point in link)]))
    places = [
        (
            (x + random.uniform(-_JITTER, _JITTER)) * _PITCH[0],
            (y + random.uniform(-_JITTER, _JITTER)) * _PITCH[1],
        )
        for x, y in points
    ]
    regions, trails = [region_of[point] for point in points], list[tuple[int, int]]()
    for link in links:
        one, other = map(points.index, link)
        (x, y), (far_x, far_y) = places[one], places[other]
        dx, dy = far_x - x, far_y - y
        bend = _BEND * random.choice((-1, 1)) * random.uniform(0.5, 1)
        # The village is drawn larger, so its neighbours stand further off.
        inset = 5 / hypot(dx, dy) * ((one == VILLAGE) - (other == VILLAGE))
        for third, end, sway in (
            (1 / 3, one, bend),
            (2 / 3, other, bend * random.choice((1, 1, -0.5))),
        ):
            share = third + inset * (1 if end == VILLAGE else 0.5)
            places.append((x + dx * share - dy * sway, y + dy * share + dx * sway))
            regions.append(regions[end] if end != VILLAGE else max(regions[one], regions[other]))
        trails += pairwise((one, len(places) - 2, len(places) - 1, other))
    return Sketch([(round(x, 1), round(y, 1)) for x, y in places], regions, trails)
