"""The terrain of a map's free spaces: its features, and then patches, which CP-SAT colours."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from ortools.sat.python.cp_model import CpModel, IntVar, LinearExpr

from designer.explorers.generate.maps import features
from designer.explorers.generate.maps.freedom import Freedom
from designer.explorers.generate.maps.joining import joined
from designer.explorers.model.brief import Brief
from designer.explorers.model.grid import beside, lettering, steps
from designer.explorers.model.map import Map
from designer.explorers.model.painting import with_spaces
from designer.explorers.model.vocabulary import NO_OBJECT, Position, Terrain
from designer.playtesting.solving import Answer

_NEAR = 2  # Steps from a patch within which each terrain should lie.
_WORK = 0.35

Patch = list[Position]


def landscape(draft: Map, brief: Brief, freedom: Freedom, seed: int) -> Map:
    random, known = Random(seed), brief.catalogue
    letters = lettering(draft.terrain)
    laid = {at: known.terrain_of[own].id for at, own in letters.items() if own in known.terrain_of}
    laid |= features.chosen(laid, freedom, _wanted(brief, freedom, laid), random)
    patches = _patches({at: own for at, own in freedom.terrains.items() if at not in laid}, random)
    laid |= _Colouring(patches, laid, freedom).solved(
        _wanted(brief, freedom, laid), known.card_terrains, random
    )
    walls = [at for at in freedom.terrains if laid[at] not in known.passable]
    terrain = {at: known.terrains[id].letter for at, id in laid.items()}
    return joined(with_spaces(draft, terrain, dict.fromkeys(freedom.objects, NO_OBJECT)), walls)


def _wanted(brief: Brief, freedom: Freedom, laid: Mapping[Position, Terrain]) -> dict[Terrain, int]:
    """How the spaces that are still free should be shared out."""
    free = [own for at, own in freedom.terrains.items() if at not in laid]
    have, total = Counter(laid.values()), len(laid) + len(free)
    short = {
        id: max(0, share * total / 100 - have[id]) if any(id in own for own in free) else 0
        for id, share in brief.shares().items()
    }
    return {id: round(own * len(free) / (sum(short.values()) or 1)) for id, own in short.items()}


def _patches(free: Mapping[Position, tuple[Terrain, ...]], random: Random) -> list[Patch]:
    """A few spaces each, which may all become the same. A lone space joins a neighbour."""
    left, patches = dict(free), list[Patch]()
    while left:
        first = min(left, key=lambda at: len(beside(at, left)) + random.random())
        alike = {at: own for at, own in left.items() if own == left[first]}
        patch = features.grown(first, alike, random.randint(3, 5), random)
        left = {at: own for at, own in left.items() if at not in patch}
        hosts = [
            p for p in patches if free[p[0]] == free[first] and any(beside(at, p) for at in patch)
        ]
        if len(patch) < 3 and hosts:
            min(hosts, key=len).extend(patch)
        else:
            patches.append(patch)
    return patches


class _Colouring:
    """Every wish is a cost, so that any drawing has an answer."""

    def __init__(
        self, patches: list[Patch], laid: Mapping[Position, Terrain], freedom: Freedom
    ) -> None:
        self._patches, self._laid, self._cp = patches, laid, CpModel()
        self._is = [{id: self._flag() for id in freedom.terrains[own[0]]} for own in patches]
        self._costs: list[LinearExpr] = []
        self._apart = [[_apart(one, other) for other in patches] for one in patches]
        for options in self._is:
            self._cp.add_exactly_one(options.values())

    def solved(
        self, wanted: Mapping[Terrain, int], shown: Sequence[Terrain], random: Random
    ) -> dict[Position, Terrain]:
        self._terrains_get_their_share(wanted)
        for index in range(len(self._patches)):
            self._every_terrain_is_near(index, shown)
            self._areas_stay_small(index)
            self._the_climate_shows(index, random)
        self._cp.minimize(LinearExpr.sum(self._costs))
        answer = Answer(self._cp, _WORK, linearization_level=0)
        return {
            at: next(id for id, flag in options.items() if answer[flag])
            for patch, options in zip(self._patches, self._is, strict=True)
            for at in patch
        }

    def _terrains_get_their_share(self, wanted: Mapping[Terrain, int]) -> None:
        for id, spaces in wanted.items():
            pairs = zip(self._patches, self._is, strict=True)
            size = LinearExpr.sum([len(patch) * own[id] for patch, own in pairs if id in own])
            self._cp.add_abs_equality(miss := self._cp.new_int_var(0, 999, ""), size - spaces)
            self._costs.append(6 * miss)

    def _every_terrain_is_near(self, index: int, shown: Sequence[Terrain]) -> None:
        for id in (id for id in shown if not self._lies_within(index, id, _NEAR)):
            self._cp.add_bool_or(*self._flags_within(index, id, _NEAR), lacking := self._flag())
            self._costs.append(8 * lacking)

    def _areas_stay_small(self, index: int) -> None:
        for id, flag in self._is[index].items():
            alike = LinearExpr.sum(self._flags_within(index, id, 1)) + self._lies_within(
                index, id, 1
            )
            self._cp.add(alike <= 2).only_enforce_if(flag, ~(sprawls := self._flag()))
            self._costs.append(7 * sprawls)
            if len(self._patches[index]) < 3:
                self._cp.add(alike >= 2).only_enforce_if(flag, ~(is_speck := self._flag()))
                self._costs.append(12 * is_speck)

    def _the_climate_shows(self, index: int, random: Random) -> None:
        """Grass grows by the water, desert lies away from it, and a pond is a last resort."""
        wet, rocky = (self._lies_within(index, id, 1) for id in ("water", "mountain"))
        dislikes = {
            "prairie": 3 * (not wet),
            "desert": 2 * wet,
            "mountain": 2 * (not rocky),
            "water": 14,
        }
        for id, flag in self._is[index].items():
            self._costs.append((dislikes.get(id, 0) + random.randrange(2)) * flag)

    def _flag(self) -> IntVar:
        return self._cp.new_bool_var("")

    def _flags_within(self, index: int, id: Terrain, reach: int) -> list[IntVar]:
        """The patch's own is among them."""
        pairs = zip(self._is, self._apart[index], strict=True)
        return [own[id] for own, apart in pairs if apart <= reach and id in own]

    def _lies_within(self, index: int, id: Terrain, reach: int) -> bool:
        there = [at for at, own in self._laid.items() if own == id]
        return bool(there) and _apart(self._patches[index], there) <= reach


def _apart(one: Patch, other: Patch) -> int:
    return min(steps(at, to) for at in one for to in other)
