"""Telling bots how much to make of each element, and what each terrain costs them."""

from collections.abc import Mapping
from itertools import product

from designer.explorers.bots.simd import WHOLE_SHARE
from designer.explorers.bots.state import ProximityMap
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.rules import Rules
from designer.playtesting.records import fill

_MOST_PASSES = 3


def write_worths(proximity: ProximityMap, rules: Rules, worths: Mapping[str, float]) -> None:
    """The weights must be in place. An element with no fitted worth has 1."""
    catalogue = rules.catalogue
    proximity.worths.objects = proximity.worths.slots = 1
    fill(proximity.worths.objects, (worths.get(id, 1) for id in catalogue.objects))
    slots = proximity.worths.slots[rules.achievements.count :]
    fill(slots, (worths.get(own.id, 1) for own in catalogue.scorings))
    needy = sum(own.needs is not None for own in catalogue.new_objects)
    proximity.passes = min(1 + needy, _MOST_PASSES)
    _write_terrains(proximity, catalogue, worths)


def _write_terrains(
    proximity: ProximityMap, catalogue: Catalogue, worths: Mapping[str, float]
) -> None:
    """A step is easier if one card can cross both spaces, and costs as many steps as crosses."""
    weights, terrains, table = (
        proximity.weights,
        list(catalogue.terrains.values()),
        proximity.step_shares,
    )
    walls = [own for own in terrains if not own.passable and worths.get(own.id, 1)]
    costs = [1 + (own.cost - 1) * weights.cost_aversion * worths.get(own.id, 1) for own in terrains]
    fill(proximity.cross_share, (1 / cost for cost in costs))
    for (start, one), (end, other) in product(enumerate(terrains), repeat=2):
        if one not in walls and other not in walls:
            alike = {one.id, *one.counts_as} & {other.id, *other.counts_as}
            decay = weights.decay if alike else weights.border_decay
            decay *= weights.decay ** (costs[end] - 1)
            shares = [min(own, 0.99) * WHOLE_SHARE for own in (decay, decay * weights.locked_decay)]
            table[start, end] = shares
