"""A list of species to build a box around: a table with a header, or names as people jot them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse
from typing import Any

from designer.documents.checking import refuse
from designer.documents.lists import Entry, Header, ensure_few
from designer.documents.model import VERSION
from designer.documents.problems import ContentError, Place, Problem, counted, quoted, warn
from designer.documents.reading import Imported
from designer.documents.spreadsheets import Worksheet
from designer.rivals.formats import importing, jottings
from designer.rivals.formats.rarities import rarity_in
from designer.rivals.formats.species_headers import (
    FACTS,
    LIST,
    OWN_COLUMNS,
    first_animal,
    header_in,
)
from designer.rivals.model.animals import animal_called, emoji_for
from designer.rivals.model.brief import Brief
from designer.rivals.model.cards import Cards
from designer.rivals.model.species_list import MOST_SPECIES, RARITY_WORDS, ListedSpecies
from designer.rivals.model.vocabulary import RARITIES, SYMBOLS

TYPED_WORDS = (*OWN_COLUMNS, *RARITY_WORDS)
_WITH_OTHER_CARDS = replace(LIST, item="row", most=3 * MOST_SPECIES)
_SAMPLE = 40  # Cells that tell whether a list is one of animals.
_REFITTED = "Playtests set the values and the copies afresh, so those in the list are not used."


def is_one(sheets: Sequence[Worksheet]) -> bool:
    """Whether sheets that hold nothing else seem meant as such a list."""
    for sheet in filterfalse(importing.is_of_explorers, sheets):
        if (header := header_in(sheet)) and header.found.keys() & {"animal", *FACTS}:
            return True
        if jottings.is_titled_column(sheet):
            return True
        rows = [[cell.text for cell in row.values()] for row in sheet.rows.values()][:_SAMPLE]
        if 2 * sum(any(map(animal_called, row[:_SAMPLE])) for row in rows) > len(rows):
            return True
    return False


def imported(sheets: Sequence[Worksheet]) -> Imported:
    """As a brief. Where some sheets have a header, the others are taken for notes."""
    headers = [header for sheet in sheets if (header := header_in(sheet))]
    if headers:
        used = [header.sheet for header in headers]
        entries = _only_species([own for header in headers for own in _entries(header)])
    else:
        used = [sheet for sheet in sheets if is_one([sheet])] or list(sheets[:1])
        entries = [own for sheet in used for own in jottings.entries(sheet, LIST)]
    for sheet in (own for own in sheets if all(own is not other for other in used)):
        warn(f"The sheet {quoted(sheet.name)} has no list of species, so it is left out.")
    if not entries:
        raise ContentError("There are no species here. Write one's name on each row.")
    ensure_few(len(entries), LIST)
    species, problems = list[dict[str, Any]](), list[Problem]()
    spots: dict[Place, str] = {}
    for number, entry in enumerate(entries):
        try:
            species.append(_species(entry))
            spots |= {("species", number, key): entry.spot(key) for key in species[-1]}
        except ContentError as error:
            problems += error.problems
    refuse(problems)
    return Imported({"kind": Brief.kind, "version": VERSION, "species": species}, spots)


def species_among(cards: Cards) -> tuple[ListedSpecies, ...]:
    """Each keeps its symbol and its looks."""
    if not cards.species:
        raise ContentError("There are no species among these cards. Give a list that has some.")
    warn(_REFITTED)
    _warn_of_others(len(cards.artifacts) + len(cards.actions) + len(cards.characters))
    return tuple(
        ListedSpecies(
            **own.model_dump(include={"name", "picture", "text"}), **_facts_in(own.symbol)
        )
        for own in cards.species
    )


def _facts_in(symbol: str) -> dict[str, Any]:
    return {"habitat": symbol[0], "rarity": int(symbol[1])}


def _entries(header: Header) -> Iterator[Entry]:
    """With the names under "name", whatever their column is called."""
    sheet, found = header.sheet, dict(header.found)
    for row in sorted(own for own in sheet.rows if own < header.row):
        if (at := first_animal(sheet, row)) is not None:
            said = f"{quoted(sheet.get(row, at).text)} is above the header, so it is left out."
            warn(sheet.problem(row, at, f"{said} If it is a species, move it below."))
    if "name" not in found:
        if "animal" in found:
            found["name"] = found.pop("animal")
        else:
            found["name"] = _column_of_names(header)
    kind = _WITH_OTHER_CARDS if "symbol" in found else LIST
    return replace(header, found=found, kind=kind).entries()


def _column_of_names(header: Header) -> int:
    sheet = header.sheet
    rows = [cells for row, cells in sheet.rows.items() if row > header.row][:_SAMPLE]
    worded = {
        at for cells in rows for at, cell in cells.items() if re.search(r"[^\W\d]", cell.text)
    }
    if not (columns := sorted(worded - set(header.found.values()))):
        raise header.lacking("name")
    animals = [first_animal(sheet, row) for row in sorted(sheet.rows)[:_SAMPLE]]
    column = max(columns, key=animals.count)
    title = sheet.get(header.row, column).text
    said = f'The column {quoted(title)} is read as the names. If it is not, call that one "name".'
    warn(sheet.problem(header.row, column, said))
    return column


def _only_species(entries: Sequence[Entry]) -> list[Entry]:
    """A whole card list has artifacts, actions and characters too."""
    has_symbols = any(own.text("symbol") for own in entries)

    def is_species(entry: Entry) -> bool:
        is_placed = any(map(entry.text, ("symbol", *FACTS)))
        is_artifact = has_symbols and entry.text("value") and not is_placed
        return not (is_artifact or entry.text("effect") or entry.text("strength"))

    species = list(filter(is_species, entries))
    if any(own.text("value") or own.text("copies") for own in species):
        warn(_REFITTED)
    _warn_of_others(len(entries) - len(species))
    return [own for own in species if own.text("copies") != "0"]


def _warn_of_others(count: int) -> None:
    if count:
        said = f"Only species are taken from the list, which leaves out {counted(count, 'card')}."
        warn(f"{said} The box gets artifacts, action cards and characters of its own.")


def _species(entry: Entry) -> dict[str, Any]:
    if not (name := " ".join((entry.text("name") or entry.text("animal")).split())):
        raise entry.refusal("name", "This species has no name. Give it one, or delete its row.")
    facts: dict[str, Any] = {"name": name, "picture": emoji_for(entry.text("animal"))}
    if entry.text("symbol"):
        facts |= _facts_in(entry.word("symbol", SYMBOLS))
    habitat, typed = (" ".join(entry.text(own).strip("?").split()) for own in FACTS)
    if not typed and not habitat.isdigit() and rarity_in(habitat):  # A comma was left out.
        habitat, typed = "", habitat
    if habitat:
        facts["habitat"] = habitat
    if typed:
        if not (grade := rarity_in(typed)):
            mend = (
                f"Use common, uncommon, rare or very rare, or 1 to {RARITIES}, or leave it empty."
            )
            raise entry.refusal("rarity", f"{quoted(typed)} is not a known rarity. {mend}")
        facts["rarity"] = grade
    return {key: own for key, own in (facts | entry.looks()).items() if own}
