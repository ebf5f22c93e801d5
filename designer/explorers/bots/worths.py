"""Telling bots how much to make of each element, and what each terrain costs them."""

from collections.abc import Mapping
from itertools import product

import numpy as np

from designer.explorers.bots.simd import WHOLE_SHARE
from designer.explorers.bots.state import ProximityMap
from designer.explorers.bots.weights import Weights
from designer.explorers.engine.state import EMPTY, GAP
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.effects import PointsEffect
from designer.explorers.model.rules import Rules
from designer.playtesting.records import Array, fill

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
    weights = proximity.weights
    fill(proximity.cross_share, (1 / cost for cost in _costs(weights, catalogue, worths)))
    decays = np.multiply.outer(
        _terrain_decays(weights, catalogue, worths), _object_decays(weights, catalogue, worths)
    )
    proximity.step_shares = np.minimum(decays, 0.99) * WHOLE_SHARE


def _costs(weights: Weights, catalogue: Catalogue, worths: Mapping[str, float]) -> list[float]:
    """The crosses that a bot charges itself for a space of each terrain."""
    terrains = catalogue.terrains.values()
    return [1 + (own.cost - 1) * weights.cost_aversion * worths.get(own.id, 1) for own in terrains]


def _terrain_decays(weights: Weights, catalogue: Catalogue, worths: Mapping[str, float]) -> Array:
    """A step is easier if one card can cross both spaces, and costs as many steps as crosses."""
    terrains, costs = list(catalogue.terrains.values()), _costs(weights, catalogue, worths)
    decays = np.zeros((GAP + 1, GAP + 1))
    walls = [own for own in terrains if not own.passable and worths.get(own.id, 1)]
    for (start, one), (end, other) in product(enumerate(terrains), repeat=2):
        if one not in walls and other not in walls:
            alike = {one.id, *one.counts_as} & {other.id, *other.counts_as}
            decay = weights.decay if alike else weights.border_decay
            decays[start, end] = decay * weights.decay ** (costs[end] - 1)
    return decays


def _object_decays(weights: Weights, catalogue: Catalogue, worths: Mapping[str, float]) -> Array:
    """Ways lead around what is locked or hurts. So where there is no other, entering it pays."""
    decays = np.ones(EMPTY + 1)
    for thing, own in enumerate(catalogue.objects.values()):
        harm = max(0, -effect.points) if (effect := own.effect(PointsEffect)) else 0
        decays[thing] = weights.locked_decay if own.needs else 1
        decays[thing] *= weights.harm_decay ** (harm * worths.get(own.id, 1))
    return decays
