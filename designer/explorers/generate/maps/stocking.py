"""A first placing of objects, evenly and around a good start. Playtests move them later."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from designer.documents.problems import ContentError
from designer.explorers.generate.maps.freedom import Freedom, Sites
from designer.explorers.measures.map_play import USUAL_SPACES, length_of
from designer.explorers.model.brief import Brief
from designer.explorers.model.entries import ObjectEntry
from designer.explorers.model.grid import beside, count, find, spaces_of, steps, walks
from designer.explorers.model.map import Map
from designer.explorers.model.painting import starting_at, with_spaces
from designer.explorers.model.vocabulary import Object, Position

_TRIES = 10  # Sites that are compared for each object.
_MOST_STOCKED = 1.25  # Times the usual map. On a larger one, more objects would only lie unseen.
_BARE = 5  # Steps from any object, at which a part of the map looks empty.
_FAR = 12  # Steps from the start, past which few players come.


def shortfall(laid: Map, brief: Brief) -> dict[Object, int]:
    """For each object, how many the map lacks of the brief's number for an area of its size."""
    most = _MOST_STOCKED * USUAL_SPACES * max(1, length_of(brief.rules_in_play))
    tiles = min(most, len(spaces_of(laid.terrain))) / brief.tile_size**2
    return {
        id: max(bool(brief.count(id)), round(brief.count(id) * tiles))
        - count(laid.objects, own.letter)
        for id, own in brief.catalogue.objects.items()
    }


def is_bare(laid: Map, brief: Brief) -> bool:
    """Whether it has a third of its objects at most."""
    there = find(laid.objects, "".join(laid.catalogue.object_of))
    return sum(shortfall(laid, brief).values()) >= 2 * len(there)


def stocked(
    laid: Map, brief: Brief, freedom: Freedom, more: Mapping[Object, int], seed: int
) -> Map:
    random, sites, kinds = Random(seed), Sites(laid, brief, freedom), brief.catalogue.objects
    ground, left = {at for at, own in sites.ground.items() if own.passable}, Counter(more)
    if not laid.starts:
        sites.taken[start := _start(sites, kinds["village"], ground, random)] = kinds["village"]
        left["village"] -= 1
    else:
        start = laid.first_space
    away, tries = walks([start], ground), _TRIES * max(1, len(ground) // USUAL_SPACES)

    def room(at: Position, thing: ObjectEntry) -> float:
        alike = [steps(at, to) for to, own in sites.taken.items() if own.id == thing.id]
        nearest = min(steps(at, to) for to in sites.taken)
        return min(nearest, 3) + min([7, *alike]) / 3 - max(0, away.get(at, _FAR) - _FAR)

    for thing in (kinds[id] for id in left.elements()):
        if found := sites(thing):
            tried = random.sample(found, min(len(found), tries))
            sites.taken[max(tried, key=lambda at: room(at, thing))] = thing
    placed = with_spaces(laid, {}, {at: own.letter for at, own in sites.taken.items()})
    return starting_at(placed, start)


def with_outposts(laid: Map, brief: Brief, freedom: Freedom, most: int) -> Map:
    """With a gem in the middle of each stretch that has no object near, the widest first."""
    sites, gem = Sites(laid, brief, freedom), brief.catalogue.objects["gem"]
    ground = {at for at, own in sites.ground.items() if own.passable}
    for _ in range(most):
        away = walks(sites.taken, ground)
        if bare := [at for at in sites(gem) if away.get(at, 0) >= _BARE]:
            sites.taken[max(bare, key=lambda at: sum(steps(at, to) < _BARE for to in bare))] = gem
    return with_spaces(laid, {}, {at: own.letter for at, own in sites.taken.items()})


def _start(sites: Sites, village: ObjectEntry, ground: set[Position], random: Random) -> Position:
    """Near the middle, with a choice of terrain."""
    if not (found := sites(village)):
        raise ContentError(
            "There is no room for a village to start from. Draw one, or leave some land free."
        )

    def cost(at: Position) -> float:
        terrains = {sites.ground[to].id for to in beside(at, ground)}
        distance = sum(steps(at, to) for to in ground) / len(ground)
        return distance + 3 * (len(terrains) < 2) - 0.3 * len(terrains) + 0.6 * random.random()

    return min(found, key=cost)
