"""Finding the header of a list of species, without taking a species for it."""

import re
from collections.abc import Mapping
from dataclasses import replace

from designer.documents.lists import Header, ListKind, header_of
from designer.documents.spreadsheets import Cell, Worksheet
from designer.rivals.formats import importing
from designer.rivals.model.animals import animal_called, plain_words
from designer.rivals.model.habitats import is_landscape
from designer.rivals.model.species_list import MOST_SPECIES

LIST = ListKind("list of species", "animal", MOST_SPECIES)
FACTS = ("habitat", "rarity")
OWN_COLUMNS = {
    "animal": ("animals", "species", "creature", "creatures", "animal name", "species name"),
    "habitat": ("habitats", "region", "home", "biome", "area", "location", "where", "environment"),
    "rarity": ("rareness", "how rare", "frequency", "abundance"),
}
_COLUMNS = importing.COLUMNS | OWN_COLUMNS | {"name": ("names", "common name", "card name")}
_LIVES = "(lives?|living|found|lebt|leben|wohnt|wohnen|vit|vivent|habite|viven?|habitan?)"
_WHERE_IT_LIVES = re.compile(
    rf"(where|wo|ou|donde) (\w+ )*{_LIVES}( \w+)*|(it |they )?{_LIVES}( (in|at|where|wo|dans|en))?"
    r"|(its|their|natural) (home|habitat)|wohnort"
)
_TOP, _WIDEST = 50, 40  # The rows and the columns that are searched.


def header_in(sheet: Worksheet) -> Header | None:
    """The first, unless a fuller one follows before any animal: then the first was a title."""
    best, least = None, 1
    for row in sorted(sheet.rows)[:_TOP]:
        cells, animal = sheet.rows[row], first_animal(sheet, row)
        if animal is not None:
            if best:
                break
            least = 2  # From here on, one word that could be a title is no proof.
            # Only after two titles can "Bird" or "Fish" be one more.
            if not _as_header(sheet, row, {at: c for at, c in cells.items() if at < animal}, least):
                continue
        if header := _as_header(sheet, row, cells, least):
            best, least = header, len(header.found) + 1
    return best


def first_animal(sheet: Worksheet, row: int) -> int | None:
    """The first column in which this row names one."""
    columns = sorted(sheet.rows[row])[:_WIDEST]
    return next((at for at in columns if animal_called(sheet.get(row, at).text)), None)


def _as_header(sheet: Worksheet, row: int, cells: Mapping[int, Cell], least: int) -> Header | None:
    """A lone title, such as "Animals", heads jottings. "Home" alone is where some animal lives."""
    texts = [cell.text[:80] for cell in cells.values() if cell.text]
    asking = [own for own in texts if _WHERE_IT_LIVES.fullmatch(" ".join(plain_words(own)))]
    columns = _COLUMNS | {"habitat": (*_COLUMNS["habitat"], *asking)}
    alone = Worksheet(sheet.name, {row: dict(cells)})
    for column in ("name", "animal", *FACTS) if len(texts) > 1 else ():
        header = header_of(alone, columns, [column], LIST)
        if header and not is_landscape(sheet.get(row, header.found[column]).text):
            return replace(header, sheet=sheet) if len(header.found) >= least else None
    return None
