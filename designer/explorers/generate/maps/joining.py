"""Joining the parts of a map, so that all of it can be reached."""

from collections.abc import Collection

from designer.explorers.model import reach
from designer.explorers.model.grid import beside, find, lettering, walks
from designer.explorers.model.map import Map
from designer.explorers.model.painting import with_spaces
from designer.explorers.model.vocabulary import (
    BOX_OBJECTS,
    BOX_TERRAINS,
    NO_OBJECT,
    NO_SPACE,
    UNSETTLED,
    Position,
)


def joined(laid: Map, may_change: Collection[Position]) -> Map:
    """By the shortest ways through these cells: sea across a gap, and a pass through a wall."""
    while way := _shortest_way(laid, set(may_change)):
        old = lettering(laid.terrain)
        ground = {at: BOX_TERRAINS["mountain" if at in old else "water"] for at in way}
        laid = with_spaces(laid, ground, dict.fromkeys(way, NO_OBJECT))
    return laid


def _shortest_way(laid: Map, may_change: set[Position]) -> list[Position]:
    """From what can be reached to what cannot. Empty if there is none."""
    ground = {*reach.passable(laid.terrain, laid.catalogue), *find(laid.terrain, UNSETTLED)}
    if not ground:
        return []
    if find(laid.objects, BOX_OBJECTS["village"]) and not laid.undrawn:
        cut_off = set(
            reach.walled_off(laid.terrain, laid.objects, laid.first_space, laid.catalogue)
        )
    else:
        cut_off = ground - walks([min(ground)], ground).keys()
    away = walks(sorted(ground - cut_off), (may_change - ground) | cut_off)
    if not (goal := next((at for at in away if at in cut_off and away[at] > 1), None)):
        return []
    way = [goal]
    while away[way[-1]] > 1:
        way.append(min(beside(way[-1], away), key=away.__getitem__))
    way = [at for at in way if at not in ground]
    # A lane that is one space wide would be every player's route.
    gaps = {at for at in may_change if laid.terrain[at[0]][at[1]] == NO_SPACE}
    return sorted({*way, *(to for at in way if at in gaps for to in beside(at, gaps))})
