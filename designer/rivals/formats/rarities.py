"""A rarity as people type it."""

import re
from functools import cache

from designer.documents.lists import by_spelling, plain_words
from designer.rivals.model.species_list import RARITY_WORDS
from designer.rivals.model.vocabulary import RARITIES

_SYNONYMS = {
    "very common": ("abundant", "everywhere"),
    "common": ("normal", "frequent", "usual", "ordinary", "widespread", "plentiful"),
    "uncommon": ("less common", "not common", "occasional", "unusual", "medium", "fairly rare"),
    "very rare": ("epic", "super rare", "ultra rare", "extremely rare", "v rare", "rarest"),
    "legendary": ("mythic", "mythical", "unique"),
}


def rarity_in(typed: str) -> str | int | None:
    """One of the rarity words, in any ready language, or a number, or as many stars."""
    if number := re.fullmatch(r"(\d)(?:[.,]0*)?", typed):
        grade = int(number[1])
    elif re.fullmatch("[*★⭐☆\ufe0f ]+", typed):
        grade = len(re.findall("[*★⭐]", typed))
    else:
        return _words().get(plain_words(typed).replace(" ", ""))
    return grade if 1 <= grade <= RARITIES else None


@cache
def _words() -> dict[str, str]:
    more = {typed: word for word, own in _SYNONYMS.items() for typed in own}
    return {
        typed.replace(" ", ""): own for typed, own in (more | by_spelling(RARITY_WORDS)).items()
    }
