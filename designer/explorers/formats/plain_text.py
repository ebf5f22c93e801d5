"""A grid or a list as text: CSV, TSV, or cells with spaces between them."""

import re
from io import StringIO

from designer.documents.spreadsheets import (
    Cell,
    Worksheet,
    delimited,
    guarded,
    sheet_of,
    without_markdown,
)
from designer.explorers.formats.cells import Cells
from designer.explorers.formats.drawn import Drawn
from designer.explorers.formats.grids import as_rows
from designer.explorers.formats.margins import are_labels
from designer.explorers.formats.notes import AS_JSON, KEYS, WHOLE_MAP, note
from designer.explorers.model.vocabulary import LONGEST_SIDE


def sheet_in(text: str, cells: Cells) -> Worksheet:
    """Commas in notes such as "name: Far, far away" say nothing of what separates the cells."""
    text = without_markdown(text)
    sample = re.sub(rf'(?im)^(?:(?:{KEYS}):|"?(?:{"|".join(AS_JSON)})\W+[{{\[]).*$', "", text)
    return delimited(text, sample) or _spaced(text, cells)


def _spaced(text: str, cells: Cells) -> Worksheet:
    """Plain text, where spaces separate the cells, or where a row is just a run of letters."""
    # A line of dashes alone is an underline, unless other rows show that the map has gaps.
    gaps = "-" if re.search(r"(?im)^ *(?:-+[pwdm]{3}[a-z-]*|[pwdm]{3,}-[a-z-]*) *$", text) else ""
    terrains = "".join(cells.catalogue.terrain_of)
    run = re.compile(rf"(?=(?:.*?[{terrains}?{gaps}]){{4}})[a-z?{gaps}]{{5,}}", re.I)

    def split(line: str) -> list[str]:
        key, colon, value = line.partition(":")
        if (found := note(key, value)) and (colon or found[0] == WHOLE_MAP):
            return [key, value]
        words = line.split(maxsplit=10 * LONGEST_SIDE)
        if are_labels(map(Cell, words)):
            return words
        if words and len(words) <= 2 and run.fullmatch(words[-1][:100]):
            return list(words[-1][:100])
        joined: list[str] = []
        for word in words:
            is_terrain = cells.is_space(Cell(word))
            if (
                joined
                and not is_terrain
                and cells.names_an_object(word)
                and cells.is_space(Cell(f"{joined[-1]} {word}"))
            ):
                joined[-1] += f" {word}"
            else:
                joined.append(word)
        return joined

    return sheet_of(map(split, StringIO(text)))


def as_text(drawing: Drawn) -> str:
    grid = [
        " ".join(cell.ljust(2) for cell in row).rstrip()
        for row in as_rows(drawing)[: len(drawing.terrain)]
    ]
    notes = [
        f"{key}: {guarded(' '.join(value.splitlines()))}" for key, value in drawing.notes.items()
    ]
    return "\n".join(grid + ([""] if notes else []) + notes) + "\n"
