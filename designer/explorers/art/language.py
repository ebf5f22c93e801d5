"""A language that knows one game's terrains and objects, by their skin's names."""

from collections.abc import Sequence
from functools import cached_property
from os import PathLike
from string import ascii_uppercase

from designer.documents.translations import SOURCE
from designer.explorers.model.achievements import Achievement, subjects_of
from designer.explorers.model.card_names import any_subject_patterns, name_patterns, spelled
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.entries import Entry, ScoringEntry
from designer.explorers.model.vocabulary import Terrain
from designer.printing.language import Language
from designer.printing.skin import Skin, Word

PROVISION = "provision"  # The word for an apple, a carrot and a fish alike.


class Wording(Language):
    def __init__(
        self, catalogue: Catalogue, language: str | PathLike[str] = SOURCE, skin: Skin | None = None
    ) -> None:
        super().__init__(language)
        self.catalogue = catalogue
        renamed: dict[str, Word] = {**skin.terrains, **skin.objects} if skin else {}
        self._renamed = {id for id, word in renamed.items() if word.name}
        entries = {**catalogue.terrains, **catalogue.objects}
        for id in (*entries, PROVISION):
            own = {key: getattr(entries.get(id), key, None) for key in Word.model_fields}
            stated = renamed.get(id, Word()).model_dump(include=set(Word.model_fields))
            self.learn(id, Word(**stated if id in self._renamed else own | stated))

    @cached_property
    def letters(self) -> dict[Terrain, str]:
        """For each terrain, the first letter of its printed name that no other has taken."""
        found: dict[Terrain, str] = {}
        for id, own in self.catalogue.terrains.items():
            name = self.things[id].name
            wanted = (own.letter if name == own.name else "") + name.upper() + ascii_uppercase
            found[id] = next(c for c in wanted if c.isalpha() and c not in found.values())
        return found

    def crosses(self, count: int) -> str:
        return self.plural("{n} cross", "{n} crosses", count)

    def points(self, amount: int) -> str:
        return self.plural("{n} point", "{n} points", amount)

    def several(self, id: str, count: int) -> str:
        return self.plural("{n} {thing}", "{n} {thing:plural}", count, thing=self.things[id])

    def scale(self, values: Sequence[int]) -> str:
        return self.any_of(map(self.number, values if len(set(values)) > 1 else values[:1]))

    def entry_title(self, entry: Entry) -> str:
        return self.card_title(entry) if isinstance(entry, ScoringEntry) else self.title(entry.id)

    def card_title(self, card: Achievement | ScoringEntry) -> str:
        """A name that was made for a horse gives way to a plain one, once that is a rocket."""
        name, subjects = getattr(card, "title", card.name), subjects_of(card.measure)
        patterns = name_patterns(card.measure, card.scoring)
        made = [spelled(own, card.measure, self.catalogue) for own in patterns]
        if name not in made:
            return self.name(name)
        if self._renamed & set(subjects):
            patterns = any_subject_patterns(card.measure, card.scoring)
        nouns = {
            key: self.things[id] for key, id in zip(("thing", "other"), subjects, strict=False)
        }
        return self.named(patterns[made.index(name)], **nouns)
