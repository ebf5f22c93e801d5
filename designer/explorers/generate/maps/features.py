"""Rivers, lakes and ranges: many are sketched from the lie of the land, and CP-SAT picks a few."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations
from random import Random

from ortools.sat.python.cp_model import CpModel, LinearExpr

from designer.explorers.generate.maps.freedom import Freedom
from designer.explorers.model.grid import beside, steps, walks
from designer.explorers.model.vocabulary import Position, Terrain
from designer.playtesting.solving import Answer

_SKETCHES = 45  # Of each kind.
_RANGE_SHARE = 0.75  # Of the mountains. The rest are foothills, which fill gaps.
_NEAR = 3  # Steps within which a player should find each terrain.
_WORK = 0.35


@dataclass(frozen=True)
class Feature:
    terrain: Terrain
    spaces: tuple[Position, ...]
    is_river: bool = False  # It starts at its first space.


def chosen(
    drawn: Mapping[Position, Terrain],
    freedom: Freedom,
    wanted: Mapping[Terrain, int],
    random: Random,
) -> dict[Position, Terrain]:
    """`wanted` says how many more spaces each terrain should get."""
    free = freedom.terrains
    sketches = list(dict.fromkeys(_Land(drawn, freedom, random).sketches()))
    cp = CpModel()
    used = {own: cp.new_bool_var("") for own in sketches}
    halos = {own: {to for at in own.spaces for to in beside(at, free, True)} for own in sketches}
    for one, other in combinations(sketches, 2):
        taken = halos[one] if one.terrain == other.terrain else set(one.spaces)
        if not taken.isdisjoint(other.spaces):
            cp.add_bool_or(~used[one], ~used[other])
    gains: list[LinearExpr] = [
        (3 if own.is_river else 1) * len(own.spaces) * used[own] for own in sketches
    ]
    for terrain, share in (("water", 1), ("mountain", _RANGE_SHARE)):
        own = [sketch for sketch in sketches if sketch.terrain == terrain]
        size = LinearExpr.weighted_sum([used[s] for s in own], [len(s.spaces) for s in own])
        cp.add(size <= max(0, round(share * wanted[terrain])))
        gains.append(6 * size)
        there = [at for at in drawn if drawn[at] == terrain]
        for at in list(free)[::3]:
            if all(steps(at, to) > _NEAR for to in there):
                near = [used[s] for s in own if any(steps(at, to) <= _NEAR for to in s.spaces)]
                cp.add_bool_or(*near, ~(is_near := cp.new_bool_var("")))
                gains.append(6 * is_near)
    for river in (own for own in sketches if own.is_river):
        ranges = [s for s in sketches if s.terrain == "mountain" and river.spaces[0] in halos[s]]
        cp.add_bool_or(*(used[s] for s in ranges), ~(rises := cp.new_bool_var("")))
        cp.add_implication(rises, used[river])
        gains.append(12 * rises)
    cp.maximize(LinearExpr.sum(gains))
    answer = Answer(cp, _WORK, linearization_level=0)
    picked = [own for own in sketches if answer.found and answer[used[own]]]
    return {at: own.terrain for own in picked for at in own.spaces}


class _Land:
    def __init__(self, drawn: Mapping[Position, Terrain], freedom: Freedom, random: Random) -> None:
        self._free, self._random = freedom.terrains, random
        land = {*self._free, *(at for at in drawn if drawn[at] != "water")}
        coast = [at for at in sorted(land) if len(beside(at, land)) < 4]
        self._height = walks(coast, land)

    def sketches(self) -> Iterator[Feature]:
        wet, high = (
            {at: self._height[at] for at, own in self._free.items() if terrain in own}
            for terrain in ("water", "mountain")
        )
        inland = {at: height for at, height in wet.items() if height}
        for _ in range(_SKETCHES):
            if inland:
                yield from self._river(self._somewhere(inland), wet)
                yield from self._lake(self._somewhere(inland), inland)
            if high:
                yield from self._range(self._somewhere(high), high)

    def _somewhere(self, heights: Mapping[Position, int]) -> Position:
        """The higher, the likelier."""
        return self._random.choices(list(heights), [1 + own for own in heights.values()])[0]

    def _river(self, source: Position, wet: Mapping[Position, int]) -> Iterator[Feature]:
        """It winds, but never runs uphill or back into itself."""
        course = [source]
        while wet[at := course[-1]]:
            ways = [
                to
                for to in beside(at, wet)
                if wet[to] <= wet[at] and to not in course and beside(to, course) == [at]
            ]
            if not ways:
                return
            course += self._random.choices(ways, [3 if wet[to] == wet[at] else 2 for to in ways])
        if 4 <= len(course) <= 14:
            yield Feature("water", tuple(course), is_river=True)

    def _lake(self, middle: Position, inland: Mapping[Position, int]) -> Iterator[Feature]:
        lake = grown(middle, inland, self._random.randint(4, 8), self._random)
        if len(lake) >= 3:
            yield Feature("water", tuple(sorted(lake)))

    def _range(self, first: Position, high: Mapping[Position, int]) -> Iterator[Feature]:
        """A chain that keeps to one of the diagonals, with spurs."""
        ways = [(0, self._random.choice((-1, 1))), (self._random.choice((-1, 1)), 0)]
        chain, lean = [first], self._random.uniform(0.2, 0.8)
        for _ in range(self._random.randint(4, 8)):
            [(down, across)] = self._random.choices(ways, (lean, 1 - lean))
            if (to := (chain[-1][0] + down, chain[-1][1] + across)) in high:
                chain.append(to)
        spurs = sorted({to for at in chain for to in beside(at, high)} - set(chain))
        chain += self._random.sample(spurs, min(len(spurs), len(chain) // 2))
        if len(chain) >= 5:
            yield Feature("mountain", tuple(sorted(chain)))


def grown(
    first: Position, within: Mapping[Position, object], size: int, random: Random
) -> list[Position]:
    """A plump patch of up to this many spaces."""
    patch = [first]
    while len(patch) < size and (
        rim := [to for at in patch for to in beside(at, within) if to not in patch]
    ):
        patch.append(max(rim, key=lambda to: rim.count(to) + random.random()))
    return patch
