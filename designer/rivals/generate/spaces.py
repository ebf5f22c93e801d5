"""What lies on each space of a sketched board."""

from collections.abc import Collection, Iterable
from itertools import product
from random import Random

from ortools.sat.python.cp_model import CpModel, LinearExpr

from designer.playtesting.solving import Answer
from designer.rivals.generate.place_names import place_names
from designer.rivals.generate.sizes import SIZES
from designer.rivals.generate.trails import VILLAGE
from designer.rivals.generate.winding import Sketch
from designer.rivals.model.board import Board, Space, distances
from designer.rivals.model.brief import Brief, Level
from designer.rivals.model.vocabulary import (
    DROP_OF,
    RARITIES,
    REGIONS,
    Symbol,
    Transport,
    nearest_symbol,
)

# A role is a kind of space, or a rarity of species.
_RARITY_ROLES = [str(rarity) for rarity in range(1, RARITIES + 1)]
_PER_REGION = {"1": 1.6, "2": 1.4, "3": 1.4, "4": 1, "red": 5, "diamond": 1}  # For every 37 spaces.
_DANGERS: dict[Level, dict[str, float]] = {
    "low": {"skull": 1, "patrol": 1},
    "normal": {"skull": 2, "patrol": 1},
    "high": {"skull": 3, "patrol": 2},
}
_ROLES = ["white", *_PER_REGION, "skull", "patrol", *DROP_OF, *DROP_OF.values()]
_USUAL_REGION = 37
_NEAR_HOME = range(2, 7)  # Steps from the village.
_ON_THE_SEA = 17  # Millimetres.


class _Roles:
    """The unknowns: one role for each space that is neither the village nor a trail's tip."""

    def __init__(self, sketch: Sketch) -> None:
        self.cp, self.sketch, self.onward = CpModel(), sketch, sketch.onward
        self.depth = sketch.depth
        self.spaces = [s for s, ways in enumerate(self.onward) if s != VILLAGE and len(ways) > 1]
        self.flags = {key: self.cp.new_bool_var("") for key in product(self.spaces, _ROLES)}
        for space in self.spaces:
            self.cp.add_exactly_one(self.flags[space, role] for role in _ROLES)

    def count(self, roles: Iterable[str], spaces: Iterable[int]) -> LinearExpr:
        return LinearExpr.sum(
            [self.flags[key] for key in product(spaces, roles) if key in self.flags]
        )

    def around(self, space: int) -> list[int]:
        """Those within two steps."""
        near = (space, *self.onward[space])
        return list(dict.fromkeys(far for own in near for far in (own, *self.onward[own])))

    def region(self, number: int) -> list[int]:
        """Nearest the village first."""
        return sorted(
            (s for s in self.spaces if self.sketch.regions[s] == number), key=self.depth.__getitem__
        )


def furnished(
    sketch: Sketch, brief: Brief, symbols: Collection[Symbol], random: Random
) -> Board | None:
    """With spaces for just these symbols. None if the sketch cannot take them."""
    roles = _Roles(sketch)
    _regions_get_the_same(roles, brief, symbols)
    _rarer_species_lie_farther_out(roles)
    _the_rarest_lie_behind_danger(roles)
    _like_spaces_keep_apart(roles)
    _journeys_join_the_far_ends(roles, SIZES[brief.size].lines, random)
    _ports_lie_on_the_sea(roles)
    for flag in random.sample(list(roles.flags.values()), len(roles.spaces) * 2):
        roles.cp.add_hint(flag, True)
    answer = Answer(roles.cp, 1.5, linearization_level=0, random_seed=random.randrange(2**31))
    if not answer.found:
        return None
    chosen = {space: role for (space, role), flag in roles.flags.items() if answer[flag]}
    return _board(sketch, chosen, symbols, random)


def _regions_get_the_same(roles: _Roles, brief: Brief, symbols: Collection[Symbol]) -> None:
    """So that none is safer by count. A small board has no stand-in for a missing rarity."""
    scale = len(roles.onward) / len(REGIONS) / _USUAL_REGION
    for region, (role, count) in product(
        range(len(REGIONS)), (_PER_REGION | _DANGERS[brief.danger]).items()
    ):
        is_missing = role in _RARITY_ROLES and REGIONS[region] + role not in symbols
        wanted = 0 if is_missing and SIZES[brief.size].left_out else max(1, round(count * scale))
        if role == "patrol" and count * scale < 0.7:  # Too many would hem a small board in.
            wanted = region % 2
        roles.cp.add(roles.count([role], roles.region(region)) == wanted)


def _rarer_species_lie_farther_out(roles: _Roles) -> None:
    """Each rarity keeps to its own stretch of a region's spaces, by distance from the village."""
    stretches = ((0.05, 0.45), (0.3, 0.7), (0.6, 0.9), (0.8, 1))
    for region in map(roles.region, range(len(REGIONS))):
        for role, (near, far) in zip(_RARITY_ROLES, stretches, strict=True):
            outside = [space for space in region if space not in _part(region, near, far)]
            roles.cp.add(roles.count([role], outside) == 0)


def _the_rarest_lie_behind_danger(roles: _Roles) -> None:
    """A shortest way to each has a skull or a patrol. The steps by the village have none."""
    for space in roles.spaces:
        way = [space]
        while way[-1] != VILLAGE:
            way.append(min(roles.onward[way[-1]], key=roles.depth.__getitem__))
        roles.cp.add(roles.count(["skull", "patrol"], way) >= roles.flags[space, _RARITY_ROLES[-1]])
    roles.cp.add(
        roles.count(["skull", "patrol"], [s for s in roles.spaces if roles.depth[s] < 3]) == 0
    )


def _like_spaces_keep_apart(roles: _Roles) -> None:
    """No trail is a run of one thing, and a skull always has a white space beside it."""
    for space in roles.spaces:
        stretch, around = [space, *roles.onward[space]], roles.around(space)
        roles.cp.add(roles.count(["white"], around) < len(around))
        for alike, most in (
            (["skull", "patrol"], 1),
            (["red"], 1),
            (["diamond"], 1),
            (_RARITY_ROLES, 2),
            (list(DROP_OF), 1),
        ):
            roles.cp.add(roles.count(alike, stretch) <= most)
        roles.cp.add(roles.count(["white"], roles.onward[space]) >= roles.flags[space, "skull"])


def _journeys_join_the_far_ends(
    roles: _Roles, lines: Collection[Transport], random: Random
) -> None:
    """A journey costs a turn, so it pays only where the walk would take three. Each line has a
    station near the village, one deep in each region, and a drop point in one of the far two."""
    regions = sorted(map(roles.region, range(len(REGIONS))), key=lambda own: roles.depth[own[-1]])
    near_home = [space for space in roles.spaces if roles.depth[space] in _NEAR_HOME]
    for line, (station, drop) in enumerate(DROP_OF.items(), random.randrange(2)):
        runs = station in lines
        roles.cp.add(roles.count([station, drop], roles.spaces) == runs * (len(REGIONS) + 2))
        roles.cp.add(roles.count([station], near_home) == runs)
        roles.cp.add(roles.count([drop], _part(regions[-1 - line % 2], 0.7, 1)) == runs)
        for region in regions:
            roles.cp.add(roles.count([station], _part(region, 0.45, 0.9)) == runs)
        for space in roles.spaces:
            roles.cp.add(roles.count([station, drop], roles.around(space)) <= 1)


def _ports_lie_on_the_sea(roles: _Roles) -> None:
    inland = [space for space in roles.spaces if roles.sketch.inland[space] > _ON_THE_SEA]
    roles.cp.add(roles.count(["boat", DROP_OF["boat"]], inland) == 0)


def _part(region: list[int], near: float, far: float) -> list[int]:
    return region[int(near * len(region)) : int(far * len(region))]


def _board(
    sketch: Sketch, roles: dict[int, str], symbols: Collection[Symbol], random: Random
) -> Board | None:
    """The farthest tip of a trail is the prison. Some of the rarer species lie on red spaces."""
    if not (tips := [space for space in sketch.depth if space not in roles and space != VILLAGE]):
        return None
    roles = roles | dict.fromkeys(tips, "dead_end") | {tips[-1]: "prison", VILLAGE: "village"}
    ids = {space: f"s{number}" for number, space in enumerate(sketch.depth)}
    names, spaces = place_names(random), []

    def landscape(space: int) -> str:
        """That of the nearest symbol, as the map shows it."""
        near = next(own for own in distances(sketch.onward, [space]) if roles[own] in _RARITY_ROLES)
        return REGIONS[sketch.regions[near]]

    for space, id in ids.items():
        role, region, at = roles[space], REGIONS[sketch.regions[space]], sketch.places[space]
        name = next(names.get(landscape(space) if role == "dead_end" else role, iter(())), None)
        facts = {"id": id, "kind": role, "at": (at.real, at.imag), "name": name}
        if role in _RARITY_ROLES:
            facts["species"] = nearest_symbol(region, int(role), symbols)
            facts["kind"] = "red" if random.random() < 0.12 * int(role) else "yellow"
        spaces.append(Space.model_validate(facts))
    trails = tuple((ids[a], ids[b]) for a, b in sketch.trails)
    return Board(spaces=tuple(spaces), trails=trails, land=sketch.island.land)
