"""Which species live on the island, and where."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from designer.rivals.model.animals import catalogue
from designer.rivals.model.brief import Brief, Regions
from designer.rivals.model.cards import Species
from designer.rivals.model.vocabulary import SYMBOLS

# Packs of version 0.1 name a species by a look and a creature, and still print in every language.
_CREATURES = (
    *("Beetle", "Tree Frog", "Orchid", "Parrot", "Swallowtail", "Toucan"),
    *("Lark", "Scarab", "Aloe", "Weaver", "Skipper", "Lizard"),
    *("Finch", "Gentian", "Moth", "Trout", "Salamander", "Poppy"),
    *("Lily", "Carp", "Toad", "Warbler", "Newt", "Perch"),
)
_LOOKS = (
    *("Common", "Dusky", "Little", "Speckled", "Banded", "Olive"),
    *("Crested", "Painted", "Amber", "Striped", "Rosy", "Masked"),
    *("Azure", "Scarlet", "Silver", "Violet", "Jade", "Velvet"),
    *("Golden", "Ghost", "Imperial", "Moonlit", "Paradise", "Royal"),
)


@dataclass(frozen=True)
class Wildlife:
    """Playtests set the values and copies. Each region has a species, but not of every rarity."""

    regions: Regions
    species: tuple[Species, ...]


def wildlife(brief: Brief, random: Random) -> Wildlife:
    """Animals of the catalogue, each where it lives."""
    animals = [
        own for own in catalogue() if own.dealt_to == "children" or not brief.rules.no_reading
    ]
    species = []
    for symbol in SYMBOLS:
        fitting = [own for own in animals if f"{own.region}{own.rarity}" == symbol]
        for animal in random.sample(fitting, 1 if brief.size == "small" else 2):
            species.append(Species(name=animal.name, symbol=symbol, value=0))
    return Wildlife(brief.regions, tuple(species))


def names() -> Iterator[str]:
    """For a translator: the catalogue's, and each look before any of the `creatures`."""
    yield from (animal.name for animal in catalogue())
    yield from (f"{look} {{creature}}" for look in _LOOKS)


def creatures() -> tuple[str, ...]:
    return _CREATURES
