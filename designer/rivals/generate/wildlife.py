"""Which species live on the island, and where."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from designer.rivals.model.brief import Brief, Regions
from designer.rivals.model.cards import Species
from designer.rivals.model.vocabulary import REGIONS

# For each region its creatures, and for each rarity its looks.
_CREATURES = (
    ("Beetle", "Tree Frog", "Orchid", "Parrot", "Swallowtail", "Toucan"),
    ("Lark", "Scarab", "Aloe", "Weaver", "Skipper", "Lizard"),
    ("Finch", "Gentian", "Moth", "Trout", "Salamander", "Poppy"),
    ("Lily", "Carp", "Toad", "Warbler", "Newt", "Perch"),
)
_LOOKS = (
    ("Common", "Dusky", "Little", "Speckled", "Banded", "Olive"),
    ("Crested", "Painted", "Amber", "Striped", "Rosy", "Masked"),
    ("Azure", "Scarlet", "Silver", "Violet", "Jade", "Velvet"),
    ("Golden", "Ghost", "Imperial", "Moonlit", "Paradise", "Royal"),
)


@dataclass(frozen=True)
class Wildlife:
    """Playtests set the values and copies. Each region has a species, but not of every rarity."""

    regions: Regions
    species: tuple[Species, ...]


def wildlife(brief: Brief, random: Random) -> Wildlife:
    species = []
    for region, own in zip(REGIONS, _CREATURES, strict=True):
        drawn = random.sample(own, len(own)) * 2
        for rarity, looks in enumerate(_LOOKS):
            for words in zip(random.sample(looks, 2), drawn[2 * rarity :], strict=False):
                facts = {"name": " ".join(words), "symbol": f"{region}{rarity + 1}", "value": 0}
                species.append(Species.model_validate(facts))
    return Wildlife(brief.regions, tuple(species))


def names() -> Iterator[str]:
    """For a translator, with each look before any of the `creatures`."""
    return (f"{look} {{creature}}" for looks in _LOOKS for look in looks)


def creatures() -> list[str]:
    return [own for region in _CREATURES for own in region]
