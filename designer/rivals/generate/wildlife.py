"""Which species live on the island, and where."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from designer.rivals.model.animals import animal_called, catalogue
from designer.rivals.model.brief import Brief, Regions
from designer.rivals.model.cards import Species
from designer.rivals.model.settling import LADDERS, settled
from designer.rivals.model.vocabulary import SYMBOLS, Symbol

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
    """The brief's own species, or else animals of the catalogue, each where it lives."""

    def drawn(symbol: Symbol, count: int) -> list[Species]:
        fitting = [
            own.name
            for own in catalogue()
            if f"{own.region}{own.rarity}" == symbol
            and (own.dealt_to == "children" or not brief.rules.no_reading)
            and own not in listed
        ]
        return [Species(name=own, symbol=symbol, value=0) for own in random.sample(fitting, count)]

    listed = {animal_called(own.name) for own in brief.species}
    if not brief.species:
        count = 1 if brief.size == "small" else 2
        return Wildlife(brief.regions, tuple(s for own in SYMBOLS for s in drawn(own, count)))
    found = settled(brief)
    taken = {card.symbol[0] for card in found.species}
    bare = [own for own in SYMBOLS if own[0] not in taken and int(own[1]) in LADDERS[1]]
    species = [*found.species, *(card for symbol in bare for card in drawn(symbol, 1))]
    return Wildlife(found.regions, tuple(sorted(species, key=lambda card: card.symbol)))


def names() -> Iterator[str]:
    """For a translator: the catalogue's, and each look before any of the `creatures`."""
    yield from (animal.name for animal in catalogue())
    yield from (f"{look} {{creature}}" for look in _LOOKS)


def creatures() -> tuple[str, ...]:
    return _CREATURES
