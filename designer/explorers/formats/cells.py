"""One space as one cell of a spreadsheet: its words, its letters or its colour."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from unicodedata import normalize

from designer.documents.lists import by_spelling
from designer.documents.problems import listed, quoted, suggestion
from designer.documents.spreadsheets import Cell
from designer.documents.translations import NOUN
from designer.explorers.art.palette import palette_for
from designer.explorers.formats.hues import FORMER_COLOURS, apart, is_earthy, terrain_by_hue
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.entries import LetteredEntry, TerrainEntry
from designer.explorers.model.vocabulary import ANY_LAND, NO_OBJECT, NO_SPACE, UNDRAWN, Terrain

Space = tuple[str, str]
"""The letters of a terrain and an object."""

GAP: Space = (NO_SPACE, NO_SPACE)

# How far a fill may lie from a new terrain's colour: if it could be one of the box's, and if not.
_CLOSE, _AKIN = 45, 130
_SAME = 20  # How far a fill may lie from one in a colour key.
_MOST_WORDS = 20
_LEFT_OPEN = {UNDRAWN: UNDRAWN, ANY_LAND: ANY_LAND, "land": ANY_LAND, "any land": ANY_LAND}
_ALSO_CALLED = {  # In a colour key, in the singular.
    "prairie": "grass grassland meadow field plain",
    "water": "sea lake river ocean",
    "desert": "sand beach dune",
    "mountain": "hill rock peak",
}


class Cells:
    """Reads and writes cells in the words, letters and colours of one catalogue."""

    def __init__(self, catalogue: Catalogue, key: Mapping[str, Terrain] | None = None) -> None:
        """`key` says what some fills stand for, whatever they look like."""
        self.key = key or {}
        self.catalogue, self._colours = catalogue, palette_for("colour", catalogue).ground
        terrains, objects = catalogue.terrains.values(), catalogue.objects.values()
        # Of two that are spelled alike, an id wins over a name, and a letter over both.
        self._terrains = {
            **_abroad(terrains),
            **{
                _phrase(name): own.letter for own in terrains for name in (f"{own.name}s", own.name)
            },
            **{_phrase(own.id): own.letter for own in terrains},
            **{own.letter.lower(): own.letter for own in terrains},
        }
        self._objects = {
            **_abroad(objects),
            **{_phrase(name): own.letter for own in objects for name in (own.names, own.name)},
            **{_phrase(own.icon): own.letter for own in objects if own.icon and _phrase(own.icon)},
            **{_phrase(own.id): own.letter for own in objects},
            **{own.letter.lower(): own.letter for own in objects},
            ".": NO_OBJECT,
            "none": NO_OBJECT,
            UNDRAWN: UNDRAWN,
        }
        self.space_of, self.filled = cache(self._space_of), cache(self._filled)

    def terrain_named(self, label: str) -> TerrainEntry | None:
        """The one terrain in a colour key's label, such as "= Water" or "lakes (water)"."""
        words = _phrase(label.replace("=", " ")).split()[:_MOST_WORDS]
        said = [" ".join(words), *(word for word in words if len(word) > 1)]
        letters = {self._terrains[name] for name in said if name in self._terrains}
        letters = letters or {
            self._terrains[id]
            for id, others in _ALSO_CALLED.items()
            if any({word, word[:-1]} & set(others.split()) for word in words)
        }
        return self.catalogue.terrain_of[letters.pop()] if len(letters) == 1 else None

    def names_an_object(self, word: str) -> bool:
        return self._objects.get(_phrase(word), NO_OBJECT) not in (NO_OBJECT, UNDRAWN)

    def is_prose(self, text: str) -> bool:
        """Too long for a slip of the hand, and neither a space nor an object."""
        return len(text) > 7 and not self.is_space(Cell(text)) and not self.names_an_object(text)

    def is_space(self, cell: Cell) -> bool:
        return not isinstance(space := self.space_of(cell), str) and space != GAP

    def other_reading(self, cell: Cell) -> str | None:
        """A warning, if a lone letter that is read as an object could also be another terrain."""
        letter, catalogue = cell.text.upper(), self.catalogue
        thing, other = catalogue.object_of.get(letter), catalogue.terrain_of.get(letter)
        if thing and other and (filled := self.filled(cell.fill)) and filled != other:
            read = f"{quoted(cell.text)} is read as {thing.name} on {filled.name}"
            return f"{read}, though it could also mean {other.name}. Write the word to be sure."
        return None

    def coloured(self, terrain: str, thing: str) -> Cell:
        """The terrain is the fill alone, so that painting a cell is all it takes to change it."""
        ground, own = self.catalogue.terrain_of.get(terrain), self.catalogue.object_of.get(thing)
        fill = self._colours[ground.id].lstrip("#").upper() if ground else None
        cell = Cell(own.id if own else thing.strip(NO_OBJECT), fill)
        visible = fill and min(bytes.fromhex(fill)) <= 250  # White looks like no fill.
        return (
            cell
            if visible and self.space_of(cell) == (terrain, thing)
            else Cell(lettered(terrain, thing))
        )

    def _space_of(self, cell: Cell) -> Space | str:
        """The space in a cell, or else what is wrong with it."""
        words, filled = _phrase(cell.text).split()[:_MOST_WORDS], self.filled(cell.fill)
        if cell.text in ("-", "–", "—") and not filled:
            return GAP
        if filled and (thing := self._objects.get(" ".join(words) or ".")):
            return filled.letter, thing
        if (
            len(words) == 1
            and len(words[0]) == 2
            and (words[0] not in self._terrains or self._are_letters(words[0]))
        ):
            words = list(words[0])
        length = next(
            (n for n in range(len(words), 0, -1) if " ".join(words[:n]) in self._terrains), 0
        )
        mark = next((n for n in (1, 2) if " ".join(words[:n]) in _LEFT_OPEN), 0)
        if mark and not length:
            terrain, words = _LEFT_OPEN[" ".join(words[:mark])], words[mark:] or [UNDRAWN]
        elif length:
            terrain, words = self._terrains[" ".join(words[:length])], words[length:]
            if filled and filled.letter != terrain and not is_earthy(cell.fill or ""):
                said = self.catalogue.terrain_of[terrain].name
                return f"The text says {said}, but the colour says {filled.name}. Change one."
        elif filled:
            terrain = filled.letter
        else:
            return self._no_terrain(cell, " ".join(words))
        if thing := self._objects.get(" ".join(words) or "."):
            return terrain, thing
        if len(words) > 1:
            mend = 'Keep one of each. A name goes in a note, such as "label C5".'
            return f"{quoted(cell.text)} is more than a terrain and one object. {mend}"
        return (
            f"{quoted(words[0])} is not an object. {self._mend(words[0], self.catalogue.objects)}"
        )

    def _mend(self, word: str, known: Iterable[str]) -> str:
        new = "" if self.catalogue.has_elements else ' A new one needs the note "elements".'
        return suggestion(word, known) + new

    def _are_letters(self, pair: str) -> bool:
        return pair[0] in self._terrains and pair[1] in self._objects

    def _no_terrain(self, cell: Cell, words: str) -> str:
        if words and words not in self._objects:
            mend = self._mend(words.split()[0], self.catalogue.terrains)
            return f"{quoted(cell.text)} is not a terrain. {mend}"
        if cell.fill:
            new = (f"{self._colours[own.id]} for {own.name}" for own in self.catalogue.new_terrains)
            colours = listed(["green", "blue", "yellow", "grey", *new], "or")
            mend = "Use one of those, or add a key beside the grid: the colour, then its terrain."
            return f"The colour #{cell.fill} is not {colours}. {mend}"
        return (
            "This space has no terrain. Write one, or give it a colour other than white. To"
            ' leave it to the solver (designer fill), write "?".'
        )

    def _filled(self, fill: str | None) -> TerrainEntry | None:
        if not fill:
            return None
        terrains = self.catalogue.terrains
        if keyed := [id for own, id in self.key.items() if apart(fill, own) < _SAME]:
            return terrains[self.key.get(fill, keyed[0])]
        away = {id: apart(fill, colour[1:]) for id, colour in self._colours.items()}
        boxed, new = terrain_by_hue(fill), [own.id for own in self.catalogue.new_terrains]
        nearest = min(new, key=away.__getitem__, default=None)
        most: float = _AKIN
        if boxed and not is_earthy(fill):
            most = min(_CLOSE, away[boxed], apart(fill, FORMER_COLOURS[boxed][1:]))
        if nearest and away[nearest] < most:
            return terrains[nearest]
        return terrains[boxed] if boxed else None


def lettered(terrain: str, thing: str) -> str:
    usual = {UNDRAWN: UNDRAWN, ANY_LAND: UNDRAWN, NO_SPACE: NO_SPACE}.get(terrain, NO_OBJECT)
    return terrain if thing == usual else terrain + thing


def _abroad(entries: Iterable[LetteredEntry]) -> dict[str, str]:
    """Each letter by what the ready languages call its thing."""
    letters = {own.name: own.letter for own in entries}
    return {typed: letters[name] for typed, name in by_spelling(letters, NOUN).items()}


def _phrase(text: str) -> str:
    return " ".join(
        re.findall(
            r"[^\s/,;:+&|()\-–_?*.]+|[?*.]",
            normalize("NFC", text[:500]).casefold().replace("\ufe0f", ""),
        )
    )
