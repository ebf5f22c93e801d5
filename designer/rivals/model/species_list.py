"""A user's own species, as they list them: a name, and perhaps a habitat and a rarity."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from pydantic import Field

from designer.documents.model import Name
from designer.printing.skin import Maybe
from designer.rivals.model.cards import Card
from designer.rivals.model.vocabulary import RARITIES

ROOM_FOR_SPECIES, MOST_SPECIES = 60, 120  # In a box of the usual size, and in any.

RarityWord = Literal[
    "very common", "common", "uncommon", "scarce", "rare", "very rare", "legendary"
]
RARITY_WORDS: tuple[RarityWord, ...] = get_args(RarityWord)
_USUAL_RARITY = dict(zip(RARITY_WORDS, (1, 1, 2, 2, 3, 4, 4), strict=True))


class ListedSpecies(Card):
    """A species to build a box around. Playtests set its value and its copies."""

    habitat: Maybe[Name] = None
    """Where it lives, which names its region. Or a region's letter, A to D."""
    rarity: Maybe[RarityWord | Annotated[int, Field(ge=1, le=RARITIES)]] = None
    """How rare it is, in words or from 1 to 4."""


def stated_rarities(species: Sequence[ListedSpecies]) -> list[int | None]:
    """From 1 to 4. A list that uses just four of the words means one rarity by each."""
    used = [word for word in RARITY_WORDS if any(own.rarity == word for own in species)]
    scale = {word: n for n, word in enumerate(used, 1)} if len(used) == RARITIES else _USUAL_RARITY
    return [scale[own.rarity] if isinstance(own.rarity, str) else own.rarity for own in species]
