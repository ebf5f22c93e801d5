"""Species with no header above them, where each cell's own words must say what it is."""

import re
from collections.abc import Sequence
from io import StringIO
from itertools import pairwise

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
from designer.rivals.model.habitats import is_landscape, landscape_of
from designer.rivals.model.species_list import ListedSpecies
from designer.rivals.model.vocabulary import SYMBOLS

_BULLET = re.compile(r"^[ \t]*(?:[-*•–·]|#+|\d{1,3}[.)])[ \t]+", re.MULTILINE)
_BRACKETS = re.compile(r"\(([^()\n]{1,60})\)")
_QUOTED_LINE = re.compile(r'^"[^"]{0,200}"$', re.MULTILINE)
_BETWEEN = re.compile(r"[,;\t|](?![^()]{0,60}\))|(?<=:) | [-–—] ")
_TITLE_WORDS = """animal animals species name names creatures wildlife list
    tier tiere tierart tierarten art arten namen liste
    animaux espece especes nom noms animales especie especies nombre nombres lista"""
_CELLS_EACH = 4  # That a species may take up.
_LAST_TITLE_ROW = 4
_ADD_HEADER = 'To be sure, put a header above the list, such as "name, habitat, rarity, text".'

Rows = dict[int, dict[int, str]]


def sheet_in(text: str) -> Worksheet:
    """Spaces never part cells, as they do in a grid: "Red fox" is one name."""
    text = _BULLET.sub("", without_markdown(text))
    has_headings = ": " in text and '"' not in text
    if not has_headings and (table := delimited(text, _BRACKETS.sub("", text))):
        return table
    text = _QUOTED_LINE.sub(lambda own: " ".join(own[0].split()), text)
    lines = (_BRACKETS.sub(_unbracketed, line.strip()) for line in StringIO(text))
    return sheet_of(
        [own[1:-1]] if _QUOTED_LINE.fullmatch(own) else _BETWEEN.split(own) for own in lines
    )


def _unbracketed(aside: re.Match[str]) -> str:
    """So "Fox (rare)" gives a rarity, while "Fox (Vulpes vulpes)" is all name."""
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


def entries(sheet: Worksheet, kind: ListKind) -> list[Entry]:
    """A row of habitats alone, or one that ends in a colon, heads the names that follow."""
    rows = {
        row: texts
        for row, cells in sorted(sheet.rows.items())
        if (texts := {at: cell.text for at, cell in sorted(cells.items()) if cell.text})
    }
    if (count := sum(map(len, rows.values()))) > _CELLS_EACH * kind.most:
        ensure_few(max(len(rows), count // _CELLS_EACH), kind)
    rows, headings, found = _below_titles(sheet, rows), dict[int, str](), []
    for row, texts in rows.items():
        heads = {at: own for at, own in texts.items() if _is_heading(own, texts)}
        headings = {at: own.rstrip(": ") for at, own in heads.items()} or headings
        rest = {at: own for at, own in texts.items() if at not in heads}
        names, facts = _sorted_out(sheet, row, rest, len(rows) == 1 or bool(headings))
        for at in names:
            above = [own for column, own in headings.items() if column <= at]
            found.append(_entry(sheet, row, facts | {"name": at}, above[-1] if above else ""))
        if rest and not names:
            warn(sheet.problem(row, min(rest), "This row names no species, so it is left out."))
    habitats = dict.fromkeys(own.text("habitat") for own in found)
    if guessed := [quoted(own) for own in habitats if own and not landscape_of(own)]:
        said = f"The list has no header, so these are read as habitats: {first_few(guessed)}."
        warn(f"{said} {_ADD_HEADER}")
    return found


def _entry(sheet: Worksheet, row: int, columns: dict[str, int], heading: str) -> Entry:
    """As if the heading stood in a column of habitats."""
    cells = {at: sheet.get(row, at) for at in columns.values()}
    cells[spare := max(cells) + 1] = Cell(heading)
    return Entry(Worksheet(sheet.name, {row: cells}), row, {"habitat": spare} | columns)


def _below_titles(sheet: Worksheet, rows: Rows) -> Rows:
    """A title says so in its words, or names no animal and is all that a blank row sets apart."""
    gaps = [row for row, after in pairwise(rows) if after > row + 1]
    apart = gaps[0] if len(gaps) == 1 and gaps[0] < _LAST_TITLE_ROW else -1
    for row, texts in rows.items():
        words = " ".join(texts.values())
        is_content = row > apart or any(map(landscape_of, texts.values()))
        if any(map(animal_called, texts.values())) or (is_content and not _is_title(words)):
            return {at: own for at, own in rows.items() if at >= row}
        if not _is_title(words) or len(plain_words(words)) > 1:
            warn(sheet.problem(row, min(texts), f"{quoted(words)} is taken for a title."))
    return {}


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
        said = f"It is not clear what {left} is, so it is left out."
        warn(sheet.problem(row, spare[0], f"{said} {_ADD_HEADER}"))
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
