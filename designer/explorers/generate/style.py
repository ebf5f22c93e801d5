"""What makes a tile look drawn with care. These are tastes, not wishes: they yield to the brief."""

from collections.abc import Container
from itertools import combinations, product
from math import ceil
from random import Random

from ortools.sat.python.cp_model import CHOOSE_FIRST, SELECT_MAX_VALUE, IntVar

from designer.explorers.generate.variables import TileModel
from designer.explorers.model.brief import Brief
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.effects import LinkEffect, PaceEffect, RevealEffect
from designer.explorers.model.entries import ObjectEntry
from designer.explorers.model.grid import on_rim, steps
from designer.explorers.model.vocabulary import Object, Position, Terrain

_LONGEST_BORDER = 4
_KEPT_DRY: tuple[Object, ...] = ("horse", "apple", "carrot")


def terrain_looks_natural(tile: TileModel, given: Container[Position]) -> None:
    """Spaces that a theme or a user has given are taken as they are, like the nooks between."""
    roomy = {at for own in tile.blocks() if not any(at in given for at in own) for at in own}
    areas_are_plump(tile, [at for at in tile.spaces if at not in roomy])
    areas_do_not_meet_at_corners(tile, given)
    borders_bend(tile, given)


def objects_look_natural(tile: TileModel, brief: Brief) -> None:
    objects_are_scattered(tile, brief)
    objects_suit_their_ground(tile, brief)
    water_is_worth_crossing(tile, brief)
    villages_lie_on_a_border(tile)
    links_lie_far_apart(tile, brief)
    hazards_guard_the_village(tile, brief)


def areas_are_plump(tile: TileModel, given: Container[Position]) -> None:
    """Every space is in a 2×2 block of its area, or beside one. So no stripes and no specks."""
    solid: dict[Position, list[IntVar]] = {at: [] for at in tile.spaces}
    for block in tile.blocks():
        whole = tile.flag()
        tile.cp.add_bool_and(tile.same(block[i - 1], block[i]) for i in range(4)).only_enforce_if(
            whole
        )
        for at in block:
            solid[at].append(whole)
    for at in tile.spaces:
        if at not in given:
            leans = [tile.flag() for _ in tile.around(at)]
            for lean, to in zip(leans, tile.around(at), strict=True):
                tile.cp.add_implication(lean, tile.same(at, to))
                if to not in given:
                    tile.cp.add_bool_or(solid[to]).only_enforce_if(lean)
            tile.cp.add_bool_or(leans)


def areas_do_not_meet_at_corners(tile: TileModel, given: Container[Position]) -> None:
    """Two areas of one terrain that touch at a corner would look like one."""
    for a, b, c, d in tile.blocks():
        for (one, other), terrain in product(((a, c), (b, d)), tile.terrains):
            if one not in given or other not in given:
                between = [
                    tile.terrain[at, terrain] for at in (a, b, c, d) if at not in (one, other)
                ]
                tile.cp.add_bool_or(
                    ~tile.terrain[one, terrain], ~tile.terrain[other, terrain], *between
                )


def borders_bend(tile: TileModel, given: Container[Position]) -> None:
    """No border runs straight for long."""
    length = min(_LONGEST_BORDER + 1, tile.size - 1)
    for line, first in product(range(tile.size - 1), range(tile.size - length + 1)):
        across = [((line, i), (line + 1, i)) for i in range(first, first + length)]
        for border in (across, [((a[1], a[0]), (b[1], b[0])) for a, b in across]):
            if not any(at in given for pair in border for at in pair):
                tile.cp.add_bool_or(tile.same(*pair) for pair in border)


def objects_are_scattered(tile: TileModel, brief: Brief) -> None:
    """No part of the tile is crowded, and none is bare."""
    density = sum(map(brief.count, tile.objects)) / len(tile.spaces)
    for block in tile.blocks():
        tile.cp.add(tile.count(tile.objects, block) <= ceil(4 * density) + 1)
    half = tile.size // 2
    for top, left in product((0, tile.size - half), repeat=2):
        quarter = list(product(range(top, top + half), range(left, left + half)))
        due = round(density * len(quarter))
        tile.cp.add_linear_constraint(tile.count(tile.objects, quarter), due - 1, due + 1)


def objects_suit_their_ground(tile: TileModel, brief: Brief) -> None:
    """Unless the brief says where they lie."""
    unfit = {
        id: [t for t in tile.terrains if t not in fitting_ground(own, tile.catalogue)]
        for id, own in tile.objects.items()
    }
    for at, thing in product(tile.spaces, tile.objects):
        for terrain in () if thing in brief.lies_on else unfit[thing]:
            tile.cp.add_implication(tile.thing[at, thing], ~tile.terrain[at, terrain])


def fitting_ground(own: ObjectEntry, catalogue: Catalogue) -> list[Terrain]:
    """A boat lies on the terrain that it speeds up. Buildings, caves and crops stand on land."""
    if own.lies_on:
        return list(own.lies_on)
    if pace := own.effect(PaceEffect):
        return [pace.terrain]
    dry = own.id in _KEPT_DRY or own.needs or own.effect(LinkEffect) or own.effect(RevealEffect)
    return [terrain for terrain in catalogue.passable if terrain != "water" or not dry]


def water_is_worth_crossing(tile: TileModel, brief: Brief) -> None:
    """With so much kept on land, water needs its share of the rest, or nobody goes there."""
    afloat = [
        thing
        for thing, own in tile.objects.items()
        if "water" in fitting_ground(own, tile.catalogue) and "water" in brief.terrains_for(thing)
    ]
    due = round(sum(map(brief.count, tile.objects)) * brief.shares()["water"] / 100)
    finds = [tile.flag() for _ in tile.spaces]
    for at, find in zip(tile.spaces, finds, strict=True):
        tile.cp.add_implication(find, tile.terrain[at, "water"])
        tile.cp.add_bool_or(~find, *(tile.thing[at, thing] for thing in afloat))
    tile.cp.add(sum(finds) >= min(due, sum(map(brief.count, afloat)) // 2))


def villages_lie_on_a_border(tile: TileModel) -> None:
    """A start then has a choice of openings."""
    for at in tile.spaces:
        borders = [~tile.same(at, to) for to in tile.around(at)]
        tile.cp.add_bool_or(borders).only_enforce_if(tile.thing[at, "village"])


def links_lie_far_apart(tile: TileModel, brief: Brief) -> None:
    """A tile's only cave keeps off the rim, where the next tile's might be. Several spread out."""
    for thing in (id for id, own in tile.objects.items() if own.effect(LinkEffect)):
        if brief.count(thing) == 1:
            tile.cp.add(
                tile.count([thing], (at for at in tile.spaces if on_rim(at, tile.size))) == 0
            )
        apart = 2 * tile.size // (brief.count(thing) + 1)
        for at, to in combinations(tile.spaces, 2) if brief.count(thing) > 1 else ():
            if steps(at, to) < apart:
                tile.cp.add_bool_or(~tile.thing[at, thing], ~tile.thing[to, thing])


def hazards_guard_the_village(tile: TileModel, brief: Brief) -> None:
    """One of each lies beside it. Out in the open, a hazard is too easy to walk round."""
    for thing in (id for id, own in tile.objects.items() if own.only_hurts and brief.count(id)):
        for at in tile.spaces if brief.count("village") == 1 else ():
            beside = tile.count([thing], tile.around(at))
            tile.cp.add(beside == 1).only_enforce_if(tile.thing[at, "village"])


def decide_at_random(tile: TileModel, first: list[IntVar], random: Random) -> None:
    """Variety comes from the order of the solver's guesses, since its own seed gives little."""
    terrains, things = list(tile.terrain.values()), list(tile.thing.values())
    random.shuffle(terrains)
    random.shuffle(things)
    tile.cp.add_decision_strategy([*first, *terrains, *things], CHOOSE_FIRST, SELECT_MAX_VALUE)
