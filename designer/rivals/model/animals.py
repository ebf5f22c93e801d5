"""The animals that designer knows, and which of them a name means.

In animals.csv, a row with no emoji still says where its animal lives, and keeps a red panda from
passing for a panda. A name with a star takes any qualifier: every "... owl" is an owl. One without
takes only plain ones, since a red fox is a fox but a flying fox is not. A picture that OpenMoji has
beyond Unicode is given by its code, since no editor shows it.
"""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product
from pathlib import Path
from typing import NamedTuple

from designer.documents import limits
from designer.documents.problems import first_few, quoted
from designer.printing.emoji import leading_emoji
from designer.rivals.model.qualifiers import BY_THE_SEA, JOINING, PLAIN

Words = tuple[str, ...]

_PLURALS = {  # Each as the singular's ending, and the plural's.
    "en": (("", "s"), ("", "es"), ("y", "ies"), ("f", "ves")),
    "de": (("", "e"), ("", "en"), ("e", "en"), ("", "er"), ("", "s")),
    "fr": (("", "s"), ("u", "ux"), ("al", "aux")),
    "es": (("", "s"), ("", "es"), ("z", "ces")),
}
_NOUN_FIRST = ("fr", "es")  # A "requin tigre" is a shark, as a "tiger shark" is.
_ASIDES = re.compile(r"\(.*?\)|^\w+,? (?:the|der|die|das|le|la|el) ")  # As in "Leo the lion".
_LONGEST = 8  # In words. Anything longer is a sentence.


@dataclass(frozen=True)
class Animal:
    name: str
    emojis: Words  # The best comes first.
    region: str
    rarity: int
    dealt_to: str  # Whose generated boxes have it: "children" and all others, "adults", or nobody.

    @property
    def emoji(self) -> str | None:
        return self.emojis[0] if self.emojis else None


class _Meaning(NamedTuple):
    animal: Animal
    language: str
    takes_any_qualifier: bool


def catalogue() -> list[Animal]:
    """Those that generated boxes draw on. Each has a picture of its own."""
    return [animal for animal, _ in _table() if animal.dealt_to]


def emoji_for(name: str) -> str | None:
    """The emoji in the name, or that of the animal which it names. When in doubt, None."""
    typed, named = _emojis_in(name), _named(name)
    pictures = (*filter(_pictured, typed), named.emoji if named else None, *typed)
    return next(filter(None, pictures), None)


def animal_called(name: str) -> Animal | None:
    """In any ready language, or by an emoji."""
    return _named(name) or next(filter(None, map(_pictured, _emojis_in(name))), None)


def languages_of(name: str) -> set[str]:
    """Those in which an animal has just this name."""
    return {own.language for own in _meanings().get(plain_words(name), ())}


def picture_advice(names: Iterable[str]) -> Iterator[str]:
    """For the names of species that were given no picture."""
    if lacking := sorted({quoted(own) for own in names if not emoji_for(own)}):
        yield (
            f"There is no picture of {first_few(lacking, 30)}, so a blank notebook is shown, to"
            ' draw in. Add a "picture" column to the list (in JSON, that key), and give each an'
            " emoji or the name of a photo's file."
        )


def plain_words(text: str) -> Words:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    return tuple(re.findall(r"[^\W\d_]+", re.sub("[\u0300-\u036f]", "", letters)))


def _emojis_in(text: str) -> list[str]:
    starts = range(0 if text.isascii() else min(len(text), limits.NAME_LENGTH))
    return [own for at in starts if (own := leading_emoji(text[at:]))]


def _pictured(emoji: str) -> Animal | None:
    def bare(text: str) -> str:
        return text.replace("\ufe0f", "")

    return next((own for own, _ in _table() if bare(emoji) in map(bare, own.emojis)), None)


def _named(name: str) -> Animal | None:
    words = plain_words(_ASIDES.sub(" ", name.casefold().replace("&", " and ")))
    if len(words) > _LONGEST:
        return None
    spans = list(combinations(range(len(words) + 1), 2))
    for length in range(len(words), 0, -1):  # A polar bear, before a bear.
        found = {
            meaning.animal
            for start, end in spans
            if end - start == length
            for meaning in _meanings().get(words[start:end], ())
            if _is_still_itself(meaning, words[:start], words[end:])
        }
        if found:
            return found.pop() if len(found) == 1 else None
    return _compound(words)


def _is_still_itself(meaning: _Meaning, before: Words, after: Words) -> bool:
    if PLAIN.issuperset(others := before + after):
        return True
    if JOINING.intersection(others) or (
        BY_THE_SEA.intersection(others) and meaning.animal.region != "D"
    ):
        return False
    wrong_side = before if meaning.language in _NOUN_FIRST else after
    return meaning.takes_any_qualifier and PLAIN.issuperset(wrong_side)


def _compound(words: Sequence[str]) -> Animal | None:
    """As "Rotfuchs" or "bullfrog". Both halves must be known, or a "serpiente" were an "Ente"."""
    if not words or not PLAIN.issuperset(words[:-1]):
        return None
    for cut in range(3, len(word := words[-1])):
        first = word[:cut]
        for animal, language, takes_any in _meanings().get((word[cut:],), ()):
            if takes_any and language not in _NOUN_FIRST:
                if first in PLAIN or (first,) in _meanings():
                    return animal
            elif language == "de" and first in PLAIN:  # An English "greenfly" is no fly.
                return animal
    return None


@cache
def _table() -> list[tuple[Animal, dict[str, str]]]:
    table = []
    with Path(__file__).with_suffix(".csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            name = row["en"].split("|")[0].rstrip("*")
            emojis = tuple(chr(int(e, 16)) if e.isascii() else e for e in row["emoji"].split())
            region, rarity = row["home"][0], int(row["home"][1])
            table.append((Animal(name, emojis, region, rarity, row["dealt to"]), row))
    return table


@cache
def _meanings() -> dict[Words, list[_Meaning]]:
    meanings: dict[Words, list[_Meaning]] = {}
    for (animal, row), language in product(_table(), _PLURALS):
        for name in row[language].split("|"):
            meaning = _Meaning(animal, language, name.endswith("*"))
            for words in _spellings(name, language):
                meanings.setdefault(words, []).append(meaning)
    return meanings


def _spellings(name: str, language: str) -> Iterator[Words]:
    def forms(word: str) -> set[str]:
        endings = _PLURALS[language]
        return {word, *(word.removesuffix(a) + b for a, b in endings if word.endswith(a))}

    for spelt in {name, name.translate({ord("ä"): "ae", ord("ö"): "oe", ord("ü"): "ue"})}:
        yield from product(*map(forms, plain_words(spelt)))
