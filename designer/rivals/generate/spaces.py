"""What lies on each space of a sketched board."""

from collections.abc import Iterable
from itertools import product
from random import Random

from ortools.sat.python.cp_model import CpModel, LinearExpr

from designer.playtesting.solving import Answer
from designer.rivals.generate.trails import VILLAGE, Sketch
from designer.rivals.model.board import Board, Space, distances
from designer.rivals.model.brief import Level
from designer.rivals.model.vocabulary import DROP_OF, RARITIES, REGIONS

# A role is a kind of space, or a rarity of species.
_RARITY_ROLES = [str(rarity) for rarity in range(1, RARITIES + 1)]
_PER_REGION = {"1": 2.4, "2": 2, "3": 2, "4": 1.4, "red": 5, "diamond": 1.4}  # For every 37 spaces.
_DANGERS: dict[Level, dict[str, float]] = {
    "low": {"skull": 1, "patrol": 1},
    "normal": {"skull": 2, "patrol": 1},
    "high": {"skull": 3, "patrol": 2},
}
_ROLES = ["white", *_PER_REGION, "skull", "patrol", *DROP_OF, *DROP_OF.values()]
_USUAL_REGION = 37


class _Roles:
    """The unknowns: one role for each space that is neither the village nor a trail's tip."""

    def __init__(self, sketch: Sketch) -> None:
        self.cp, self.sketch, self.onward = CpModel(), sketch, sketch.onward
        self.depth = distances(self.onward, [VILLAGE])
        self.spaces = [s for s, ways in enumerate(self.onward) if s != VILLAGE and len(ways) > 1]
        self.flags = {key: self.cp.new_bool_var("") for key in product(self.spaces, _ROLES)}
        for space in self.spaces:
            self.cp.add_exactly_one(self.flags[space, role] for role in _ROLES)

    def count(self, roles: Iterable[str], spaces: Iterable[int]) -> LinearExpr:
        return LinearExpr.sum(
            [self.flags[key] for key in product(spaces, roles) if key in self.flags]
        )

    def region(self, number: int) -> list[int]:
        """Nearest the village first."""
        return sorted(
            (s for s in self.spaces if self.sketch.regions[s] == number), key=self.depth.__getitem__
        )


def furnished(sketch: Sketch, danger: Level, random: Random) -> Board | None:
    roles = _Roles(sketch)
    _regions_get_the_same(roles, danger)
    _rarer_species_lie_farther_out(roles)
    _the_rarest_lie_behind_danger(roles)
    _like_spaces_keep_apart(roles)
    _journeys_save_real_distance(roles, random)
    for flag in random.sample(list(roles.flags.values()), len(roles.spaces) * 2):
        roles.cp.add_hint(flag, True)
    answer = Answer(roles.cp, 1.5, linearization_level=0, random_seed=random.randrange(2**31))
    if not answer.found:
        return None
    chosen = {space: role for (space, role), flag in roles.flags.items() if answer[flag]}
    return _board(sketch, chosen, roles.depth, random)


def _regions_get_the_same(roles: _Roles, danger: Level) -> None:
    """So that none is richer or safer by count."""
    scale = len(roles.onward) / len(REGIONS) / _USUAL_REGION
    for region, (role, count) in product(
        range(len(REGIONS)), (_PER_REGION | _DANGERS[danger]).items()
    ):
        roles.cp.add(roles.count([role], roles.region(region)) == max(1, round(count * scale)))


def _rarer_species_lie_farther_out(roles: _Roles) -> None:
    """Each rarity keeps to its own stretch of a region's spaces, by distance from the village."""
    stretches = ((0, 0.35), (0.25, 0.6), (0.5, 0.85), (0.75, 1))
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
        stretch = [space, *roles.onward[space]]
        around = list(dict.fromkeys(far for near in stretch for far in (near, *roles.onward[near])))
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


def _journeys_save_real_distance(roles: _Roles, random: Random) -> None:
    """A journey costs a turn, which only pays on the long way home. So each line has a station
    far out in every region, and its drop point beside the village."""
    for line, (station, drop) in enumerate(DROP_OF.items(), random.randrange(len(REGIONS))):
        regions = [roles.region((line + turn) % len(REGIONS)) for turn in range(len(REGIONS))]
        served = regions if len(regions[0]) > _USUAL_REGION * 0.7 else regions[::2]
        for region in served:
            roles.cp.add(roles.count([station], _part(region, 0.68, 1)) == 1)
        roles.cp.add(roles.count([drop], regions[0][:1]) == 1)
        roles.cp.add(roles.count([station, drop], roles.spaces) == len(served) + 1)


def _part(region: list[int], near: float, far: float) -> list[int]:
    return region[int(near * len(region)) : int(far * len(region))]


def _board(sketch: Sketch, roles: dict[int, str], depth: dict[int, int], random: Random) -> Board:
    """The farthest tip of a trail is the prison. Some of the rarer species lie on red spaces."""
    tips = [space for space in depth if space not in roles and space != VILLAGE]
    roles = roles | dict.fromkeys(tips, "dead_end") | {tips[-1]: "prison", VILLAGE: "village"}
    ids, spaces = {space: f"s{number}" for number, space in enumerate(depth)}, []
    for space, id in ids.items():
        facts = {"kind": roles[space]}
        if roles[space] in _RARITY_ROLES:
            risky = random.random() < 0.12 * int(roles[space])
            facts = {
                "kind": "red" if risky else "yellow",
                "species": REGIONS[sketch.regions[space]] + roles[space],
            }
        spaces.append(Space.model_validate({"id": id, "at": sketch.places[space], **facts}))
    return Board(spaces=tuple(spaces), trails=tuple((ids[a], ids[b]) for a, b in sketch.trails))
