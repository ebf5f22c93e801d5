"""Areas grown from seeded anchors: a narrower question than the brief's, and a far quicker one."""

from collections.abc import Sequence
from math import ceil, dist, isqrt
from random import Random

from ortools.sat.python.cp_model import IntVar

from designer.explorers.generate.themes import Stencil, stencil_areas
from designer.explorers.generate.variables import TileModel
from designer.explorers.generate.wishes import share_in_spaces
from designer.explorers.model.brief import Brief
from designer.explorers.model.grid import on_rim, steps
from designer.explorers.model.vocabulary import Position, Theme

Anchor = list[Position]
"""The spaces that an area starts from."""

_TYPICAL_AREA = (0.75, 1.02)  # Spaces, for each one along the tile's side.


def areas_grow_from_anchors(
    tile: TileModel, brief: Brief, theme: Theme, stencil: Stencil, random: Random
) -> list[IntVar]:
    """Each space joins one anchor's area. Gives those choices, nearest first, to be tried so."""
    anchors, cp = _anchors(tile, brief, theme, stencil, random), tile.cp
    joins: dict[Position, list[IntVar]] = {at: [] for at in tile.spaces}
    guesses: list[tuple[float, int, IntVar]] = []
    for anchor in anchors:
        sea = stencil.get(anchor[0]) == ("water",) and brief.is_sea("water", theme)
        largest = len(tile.spaces) if sea else brief.areas.largest
        distance = {at: min(steps(at, start) for start in anchor) for at in tile.spaces}
        member = {at: tile.flag() for at in tile.spaces if distance[at] <= isqrt(largest) + 1}
        cp.add_linear_constraint(sum(member.values()), brief.areas.smallest, largest)
        cp.add_bool_and(member[at] for at in anchor)
        for at, inside in member.items():
            joins[at].append(inside)
            if nearer := [member[to] for to in tile.around(at) if distance[to] < distance[at]]:
                cp.add_bool_or(~inside, *nearer)
            for to in tile.around(at):
                both = [member[to]] if to in member else []
                cp.add_bool_or(~inside, ~tile.same(at, to), *both)
                if both and at < to:
                    cp.add_bool_or(~inside, ~both[0], tile.same(at, to))
            nearness = min(dist(at, start) for start in anchor)
            guesses.append((nearness + random.uniform(0, 1.2), len(guesses), inside))
    for choices in joins.values():
        cp.add_exactly_one(choices)
    for terrain in tile.terrains:
        count = sum(tile.terrain[anchor[0], terrain] for anchor in anchors)
        cp.add(count >= brief.fewest_areas(terrain, theme))
    colours = [tile.terrain[anchor[0], terrain] for anchor in anchors for terrain in tile.terrains]
    random.shuffle(colours)
    return colours + [inside for *_, inside in sorted(guesses)]


def _anchors(
    tile: TileModel, brief: Brief, theme: Theme, stencil: Stencil, random: Random
) -> list[Anchor]:
    """The stencil's own areas, then single spaces that are spread well over the rest."""
    anchors = stencil_areas(stencil, tile.size)
    free = [at for at in tile.spaces if not any(at in anchor for anchor in anchors)]
    for _ in range(min(len(free), _area_count(brief, theme, random) - len(anchors))):
        taken = [at for anchor in anchors for at in anchor]
        options = random.sample(free, min(len(free), 7))
        best = max(options, key=lambda at: _elbow_room(at, taken, tile.size))
        free.remove(best)
        anchors.append([best])
    return anchors


def _elbow_room(at: Position, taken: Sequence[Position], size: int) -> float:
    return min((dist(at, other) for other in taken), default=0) - 0.4 * on_rim(at, size)


def _area_count(brief: Brief, theme: Theme, random: Random) -> int:
    low, high = brief.areas.smallest, brief.areas.largest
    typical, count = (
        random.uniform(*_TYPICAL_AREA) * brief.tile_size * max(0.6, high / 12) ** 0.7,
        0,
    )
    for terrain in brief.catalogue.terrains:
        spaces = sum(share_in_spaces(brief, theme, terrain)) / 2
        liked = max(
            ceil(spaces / high), min(int(spaces / typical + random.random()), int(spaces // low))
        )
        count += max(
            brief.fewest_areas(terrain, theme), 0 if brief.is_sea(terrain, theme) else liked
        )
    return count
