"""What a skin may change in one game of Explorers."""

from collections.abc import Sequence
from itertools import chain

from designer.documents.problems import warn
from designer.explorers.art.language import PROVISION
from designer.explorers.art.palette import palette_for
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.catalogue import Catalogue
from designer.printing.skin import Ground, Skin
from designer.printing.skin_advice import colour_advice, unused


def usual_names(catalogue: Catalogue, cards: Sequence[Achievement]) -> dict[str, dict[str, str]]:
    """By each of a skin's groups, and by the id that it has there."""
    return {
        "terrains": {id: own.name for id, own in catalogue.terrains.items()},
        "objects": {id: own.name for id, own in catalogue.objects.items()} | {PROVISION: PROVISION},
        "cards": {card.name: card.name for card in cards},
    }


def new_terrains(catalogue: Catalogue) -> dict[str, Ground]:
    colours = palette_for("colour", catalogue).ground
    return {own.id: Ground(name=own.name, colour=colours[own.id]) for own in catalogue.new_terrains}


def warn_of_skin(skin: Skin, catalogue: Catalogue, cards: Sequence[Achievement]) -> None:
    colours = colour_advice(skin, new_terrains(catalogue))
    for advice in chain(unused(skin, usual_names(catalogue, cards)), colours):
        warn(advice)
