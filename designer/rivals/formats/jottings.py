"""Species with no header above them, where each cell's own words must say what it is."""

import re
from collections.abc import Iterator, Sequence
from io import StringIO

from designer.documents.embedding import is_file_name
from designer.documents.lists import Entry, ListKind, ensure_few
from designer.documents.problems import first_few, quoted, warn
from designer.documents.spreadsheets import (
    Cell,
    Worksheet,
    delimited,
    sheet_of,
    without_markdown,
)
from designer.printing.emoji import emoji_file
from designer.rivals.formats.rarities import rarity_in
from designer.rivals.model.animals import animal_called, plain_words
from designer.rivals.model.habitats import is_landscape
from designer.rivals.model.species_list import ListedSpecies
from designer.rivals.model.vocabulary import SYMBOLS

_BULLET = re.compile(r"^[ \t]*(?:[-*•–·]|#+|\d{1,3}[.)])[ \t]+", re.MULTILINE)
_BRACKETS, _QUOTED = re.compile(r"\(([^()\n]{1,60})\)"), re.compile(r'"[^"]*"')
_BETWEEN = re.compile(r"[,;\t|](?![^()]{0,60}\))|(?<=:) | [-–—] ")
_TITLE_WORDS = """animal animals species name names creatures wildlife list
    tier tiere tierart tierarten art arten namen liste
    animaux espece especes nom noms animales especie especies nombre nombres lista"""
_ANY_ROW = 4  # Rows for each species that leave room for headings.


def sheet_in(text: str) -> Worksheet:
    """Spaces never part cells, as they do in a grid: "Red fox" is one name."""
    text = _BULLET.sub("", without_markdown(text))
    has_headings = ": " in text and '"' not in text
    if not has_headings and (table := delimited(text, _BRACKETS.sub("", text))):
        return table
    lines = (_BRACKETS.sub(_unbracketed, line.strip()) for line in StringIO(text))
    return sheet_of([own[1:-1]] if _QUOTED.fullmatch(own) else _BETWEEN.split(own) for own in lines)


def _unbracketed(aside: re.Match[str]) -> str:
    """ "Fox (rare)" gives a rarity, while "Fox (Vulpes vulpes)" is all name."""
    parts = [own.strip() for own in aside[1].split(",")]
    are_facts = all(rarity_in(own) or is_landscape(own) for own in parts)
    return f", {aside[1]}" if are_facts and not aside[1].isdigit() else aside[0]


def is_titled_column(sheet: Worksheet) -> bool:
    texts = [[cell.text for cell in row.values()] for _, row in sorted(sheet.rows.items())]
    return bool(texts) and all(len(own) == 1 for own in texts) and _is_title(texts[0][0])


def as_text(species: Sequence[ListedSpecies]) -> str:
    """To be edited by hand, and read again. Pictures and flavour are not in it."""
    rows = [[own.name, own.habitat or "", str(own.rarity or "")] for own in species]
    if not any(habitat or rarity or _BETWEEN.search(name) for name, habitat, rarity in rows):
        return "\n".join(own.name for own in species)

    def cell(text: str) -> str:
        return '"' + text.replace('"', '""') + '"' if re.search('[,"]', text) else text

    lines = (", ".join(map(cell, row)) for row in (["Name", "Habitat", "Rarity"], *rows))
    return "\n".join(line.rstrip(", ") for line in lines)


def entries(sheet: Worksheet, kind: ListKind) -> Iterator[Entry]:
    """A row of habitats alone, or one that ends in a colon, heads the names that follow."""
    rows = {
        row: texts
        for row, cells in sorted(sheet.rows.items())
        if (texts := {at: cell.text for at, cell in sorted(cells.items()) if cell.text})
    }
    if (count := sum(map(len, rows.values()))) > _ANY_ROW * kind.most:
        ensure_few(max(len(rows), count // _ANY_ROW), kind)
    headings: dict[int, str] = {}
    is_first = True
    for row, texts in rows.items():
        if is_first and _is_title(words := " ".join(texts.values())):
            if len(plain_words(words)) > 1:
                warn(sheet.problem(row, min(texts), f"{quoted(words)} is taken for a title."))
            continue
        is_first = False
        heads = {at: own for at, own in texts.items() if _is_heading(own, texts)}
        headings = {at: own.rstrip(": ") for at, own in heads.items()} or headings
        rest = {at: own for at, own in texts.items() if at not in heads}
        names, facts = _sorted_out(sheet, row, rest, len(rows) == 1 or bool(headings))
        for at in names:
            cells = {column: (own, sheet.get(row, own)) for column, own in facts.items()}
            cells["name"] = at, sheet.get(row, at)
            if above := [own for column, own in headings.items() if column <= at]:
                cells.setdefault("habitat", (max(texts) + 1, Cell(above[-1])))
            own = Worksheet(sheet.name, {row: dict(cells.values())})
            yield Entry(own, row, {column: place for column, (place, _) in cells.items()})
        if not names and rest:
            warn(sheet.problem(row, min(rest), "This row names no species, so it is left out."))


def _is_title(text: str) -> bool:
    return bool({*_TITLE_WORDS.split()} & {*plain_words(text)}) and not animal_called(text)


def _is_heading(text: str, row: dict[int, str]) -> bool:
    if text.endswith(":"):
        return not animal_called(text)
    return all(map(is_landscape, row.values()))


def _sorted_out(
    sheet: Worksheet, row: int, texts: dict[int, str], is_run_on: bool
) -> tuple[list[int], dict[str, int]]:
    """Where a row's names are, and its other facts. One that runs on may have several names."""
    facts: dict[str, int] = {}
    words, spare = list[int](), list[int]()
    for at, text in texts.items():
        if text.isdigit() and not words:  # The row's number.
            continue
        if not (column := _column_of(text, is_alone=len(texts) == 1)):
            words.append(at)
        elif facts.setdefault(column, at) != at:
            spare.append(at)
    known = [at for at in words if animal_called(texts[at])]
    if len(known) < 2 and not (is_run_on and not facts) and len(words) > 1:
        words.remove(name := (known or words)[0])
        if "habitat" not in facts:
            facts["habitat"] = words.pop(0)
        words, spare = [name], spare + words
    if spare:
        left = first_few([quoted(texts[at]) for at in spare])
        mend = 'Put a header above the list, such as "name, habitat, rarity, text".'
        warn(
            sheet.problem(
                row, spare[0], f"It is not clear what {left} is, so it is left out. {mend}"
            )
        )
    return words, facts


def _column_of(text: str, is_alone: bool) -> str | None:
    if is_alone:
        return None
    if rarity_in(text) or text.isdigit():
        return "rarity"
    if text.upper() in SYMBOLS:
        return "symbol"
    if emoji_file(text) or is_file_name(text):
        return "picture"
    return "habitat" if is_landscape(text) else None
