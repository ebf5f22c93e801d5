"""The terrains, objects and scorings that a file adds to the box's."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count
from string import ascii_uppercase
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self, TypeVar

from pydantic import Field, ValidationError

from designer.documents.embedding import is_picture
from designer.documents.model import OMIT_EMPTY, Document, id_problems
from designer.documents.problems import Problem, listed, quoted, suggestion
from designer.documents.schema import schema_of, tidied
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.entries import (
    Entry,
    LetteredEntry,
    ObjectEntry,
    ScoringEntry,
    TerrainEntry,
)
from designer.explorers.model.parts import Temples
from designer.explorers.model.vocabulary import (
    BOX_OBJECTS,
    BOX_TERRAINS,
    MOST_NEW_OBJECTS,
    MOST_NEW_TERRAINS,
    MOST_SCORINGS,
)
from designer.printing.emoji import emoji_file

E = TypeVar("E", bound=Entry)

_LISTS: dict[str, type[Entry]] = {
    "terrains": TerrainEntry,
    "objects": ObjectEntry,
    "scorings": ScoringEntry,
}


class Elements(Document):
    """New terrains, objects and scorings."""

    kind = "explorers/elements"

    terrains: Annotated[
        tuple[TerrainEntry, ...], Field(max_length=MOST_NEW_TERRAINS), OMIT_EMPTY
    ] = ()
    """Terrains beyond the box's four."""
    objects: Annotated[tuple[ObjectEntry, ...], Field(max_length=MOST_NEW_OBJECTS), OMIT_EMPTY] = ()
    """Objects beyond the box's nine."""
    scorings: Annotated[tuple[ScoringEntry, ...], Field(max_length=MOST_SCORINGS), OMIT_EMPTY] = ()
    """Ways to score that are always in play."""

    def __bool__(self) -> bool:
        return bool(self.entries)

    def __or__(self, others: "Elements") -> Self:
        """These, with the others added. An entry that is replaced keeps its letter."""

        def joined(own: Sequence[Entry], theirs: Sequence[Entry]) -> tuple[Entry, ...]:
            found = {entry.id: entry for entry in own}
            for entry in theirs:
                old = found.get(entry.id)
                drawn_as = {"letter": old.letter} if isinstance(old, LetteredEntry) else {}
                found[entry.id] = entry.model_copy(update=drawn_as)
            return tuple(found.values())

        lists = {key: joined(getattr(self, key), theirs) for key, theirs in others}
        return self.model_copy(update=lists) if others else self

    def joined_by(self, other: Document) -> Self:
        return self | elements_of(other)

    def topped_up(self, others: "Elements") -> "Elements":
        """These, with the others added. Of two with one id, this one's stays."""
        return self | others | self

    @property
    def entries(self) -> tuple[Entry, ...]:
        return *self.terrains, *self.objects, *self.scorings

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> Self:
        entries = list(entries)
        lists: dict[str, Any] = {
            key: [own for own in entries if isinstance(own, kind)] for key, kind in _LISTS.items()
        }
        return cls(**lists)

    def adding(self, others: "Elements") -> "Elements":
        """These, with those of the others that have a new id, each under a letter that is free."""
        found = self
        for own in others.entries:
            if own.id not in (old.id for old in self.entries):
                found |= Elements.of([found.lettered(own)])
        return found

    def lettered(self, entry: E, liked: str = "") -> E:
        """To join these. It keeps its letter if that is free, and else takes one that is liked."""
        if not isinstance(entry, LetteredEntry):
            return entry
        taken = self.catalogue().lettered(
            "terrain" if isinstance(entry, TerrainEntry) else "objects"
        )
        unused = self.free_letters()
        options = [
            own for own in liked + ascii_uppercase if own in ascii_uppercase and own not in taken
        ]
        is_free = entry.letter in options
        letter = entry.letter if is_free else min(options, key=lambda own: own not in unused)
        return entry.model_copy(update={"letter": letter})

    def free_letters(self) -> list[str]:
        """A letter of the other grid is allowed, but makes a spreadsheet's cells harder to read."""
        boxed = {*BOX_TERRAINS.values(), *BOX_OBJECTS.values()}
        taken = {own.letter for own in (*self.terrains, *self.objects)}
        return sorted(set(ascii_uppercase) - boxed - taken)

    def free_id(self, name: str) -> str:
        stem = "-".join(re.findall(r"\w+", name.casefold().replace("'", "")))[:30] or "new"
        taken = {*BOX_TERRAINS, *BOX_OBJECTS, *(own.id.casefold() for own in self.entries)}
        return next(id for n in count(1) if (id := stem if n == 1 else f"{stem}-{n}") not in taken)

    def catalogue(self, temples: Temples | None = None) -> Catalogue:
        return _catalogue(self, temples)

    @classmethod
    def declared_in(cls, value: Any) -> Catalogue:
        return cls.as_far_as_readable(value).catalogue()

    @classmethod
    def inheriting(cls, value: Any, outer: Document) -> Any:
        """The outer document's entries follow the value's own, unless it has their id."""
        if not isinstance(value, dict):
            return value
        ids = {entry.id for entry in cls.as_far_as_readable(value).entries}
        lists = {key.strip().casefold(): item for key, item in value.items()}
        for key, entries in elements_of(outer):
            if isinstance(own := lists.get(key, []), list):
                lists[key] = own + [e.model_dump(mode="json") for e in entries if e.id not in ids]
        return lists

    @classmethod
    def as_far_as_readable(cls, value: Any) -> "Elements":
        """A faulty entry keeps its id and letter, so that its fault is not blamed on the tiles."""
        if not value or not isinstance(value, dict):
            return NO_ELEMENTS
        schema = schema_of(cls, described=False)
        value = tidied(value, schema, schema, ("elements",))
        lists: dict[str, Any] = {
            key: tuple(filter(None, (_entry(kind, own) for own in value[key])))
            for key, kind in _LISTS.items()
            if isinstance(value.get(key), list)
        }
        return cls.model_construct(**lists)

    def problems(self) -> Iterator[Problem]:
        taken = dict.fromkeys((*BOX_TERRAINS, *BOX_OBJECTS), "the box's")
        for key, entries in self:
            for index, entry in enumerate(entries):
                yield from (
                    Problem(p.message, (key, index, "id")) for p in id_problems([entry.id], key)
                )
                if whose := taken.get(entry.id.casefold()):
                    message = f"The id {quoted(entry.id)} is {whose} already. Choose another."
                    yield Problem(message, (key, index, "id"))
                taken.setdefault(entry.id.casefold(), "another element's")
        yield from _letter_problems("terrains", self.terrains, BOX_TERRAINS, self.free_letters())
        yield from _letter_problems("objects", self.objects, BOX_OBJECTS, self.free_letters())

    def problems_given(self, declared: Catalogue) -> Iterator[Problem]:
        for index, own in enumerate(self.objects):
            for problem in declared.ground_problems(own.lies_on):
                yield Problem(problem.message, ("objects", index, "lies_on"))

    def doubts(self) -> Iterator[Problem]:
        names = {*BOX_TERRAINS, *BOX_OBJECTS}
        for key, entries in (("terrains", self.terrains), ("objects", self.objects)):
            for index, entry in enumerate(entries):
                if entry.name.casefold() in names:
                    message = f"Two things are called {entry.name}, so the rules would be unclear."
                    yield Problem(f"{message} Rename one.", (key, index, "name"))
                names.add(entry.name.casefold())
        for index, own in enumerate(self.objects):
            if own.icon and not (emoji_file(own.icon) or is_picture(own.icon)):
                message = f"{quoted(own.icon)} is not an emoji, so {own.name} is drawn as a letter."
                yield Problem(
                    f"{message} Paste in one emoji, such as 🌋, or name a picture's file.",
                    ("objects", index, "icon"),
                )


NO_ELEMENTS = Elements.model_construct()
OwnElements = Annotated[Elements, OMIT_EMPTY]
Worths = Annotated[dict[str, Annotated[float, Field(ge=0, le=100)]], OMIT_EMPTY]


class WithElements(Document):
    """A document that may hold elements. Inside another, it uses the outer one's."""

    declaring_keys = ("elements",)
    is_whole_game: ClassVar[bool] = False  # If so, it never borrows another file's elements.

    if TYPE_CHECKING:  # Each kind declares the field itself, in its own place and words.
        elements: Elements = NO_ELEMENTS

    @property
    def catalogue(self) -> Catalogue:
        return self.elements.catalogue()

    def holding(self, elements: Elements) -> Self:
        return self.model_copy(update={"elements": elements})

    def joined_by(self, other: Document) -> Self:
        return self.holding(self.elements | elements_of(other))

    def following(self, outer: Document) -> Self:
        elements = elements_of(outer).topped_up(self.elements)
        old, new = self.elements.catalogue(), elements.catalogue()
        terrain = {own.letter: new.terrains[own.id].letter for own in old.new_terrains}
        objects = {own.letter: new.objects[own.id].letter for own in old.new_objects}
        return self.relettered(terrain, objects).holding(elements)

    def relettered(self, terrain: dict[str, str], objects: dict[str, str]) -> Self:
        """With these letters replaced in its grids, if it has any."""
        return self

    def bare(self) -> Self:
        """As it lies inside another document."""
        return self.holding(NO_ELEMENTS)

    @classmethod
    def declared_in(cls, value: Any) -> Catalogue:
        return Elements.declared_in(key_of(value, "elements"))

    @classmethod
    def inheriting(cls, value: Any, outer: Document) -> Any:
        if cls.is_whole_game or not elements_of(outer):
            return value
        others = {key: item for key, item in value.items() if key.strip().casefold() != "elements"}
        return others | {"elements": Elements.inheriting(key_of(value, "elements") or {}, outer)}

    def problems_given(self, declared: Catalogue) -> Iterator[Problem]:
        known = (*declared.new_terrains, *declared.new_objects, *declared.scorings)
        if strays := [quoted(own.id) for own in self.elements.entries if own not in known]:
            message = f"This lies inside another document, which lacks {listed(strays)} as given"
            yield Problem(f'{message} here. Move them to its "elements".', ("elements",))

    def doubts(self) -> Iterator[Problem]:
        return (doubt.within("elements") for doubt in self.elements.doubts())


def elements_of(document: Document | None) -> Elements:
    if isinstance(document, WithElements):
        return document.elements
    return document if isinstance(document, Elements) else NO_ELEMENTS


def worth_doubts(worths: Iterable[str], elements: Elements) -> Iterator[Problem]:
    ids = [own.id for own in elements.entries]
    for id in worths:
        if id not in ids:
            yield Problem(f"{quoted(id)} is not an element. {suggestion(id, ids)}", ("worths", id))


def key_of(value: Any, key: str) -> Any:
    """What an unchecked JSON value has under this key, in any letter case."""
    items = value.items() if isinstance(value, dict) else ()
    return next((item for typed, item in items if typed.strip().casefold() == key), None)


@lru_cache(64)
def _catalogue(elements: Elements, temples: Temples | None) -> Catalogue:
    return Catalogue(elements.terrains, elements.objects, elements.scorings, temples)


def _entry(kind: type[E], value: Any) -> E | None:
    try:
        return kind.model_validate(value, extra="ignore")
    except ValidationError:
        id, letter = (str(key_of(value, key) or "") for key in ("id", "letter"))
        known: dict[str, Any] = {"id": id, "name": id, "letter": letter}
        return kind.model_construct(**known) if id and issubclass(kind, LetteredEntry) else None


def _letter_problems(
    key: str, entries: Sequence[LetteredEntry], box: dict[str, str], free: Sequence[str]
) -> Iterator[Problem]:
    taken = {letter: id for id, letter in box.items()}
    for index, entry in enumerate(entries):
        if entry.letter in taken:
            message = f"The letter {entry.letter} stands for {quoted(taken[entry.letter])} already."
            yield Problem(f"{message} These are free: {', '.join(free)}.", (key, index, "letter"))
        taken.setdefault(entry.letter, entry.id)
