"""What lies around a grid: row and column labels, a title, and text that is left out."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from operator import itemgetter

from designer.documents import limits
from designer.documents.lists import plain_words
from designer.documents.problems import Problem, cell_name, column_name, first_few, quoted, warn
from designer.documents.spreadsheets import Cell, Worksheet
from designer.explorers.formats.notes import note_in
from designer.explorers.model.vocabulary import SMALLEST_TILE, Position

Lines = dict[int, dict[int, Cell]]
"""The cells of a sheet that may be of its grid, by row and column."""


def are_labels(cells: Iterable[Cell]) -> bool:
    """A, B, C or 1, 2, 3, perhaps each after one word, and perhaps after a corner cell."""
    ends = [
        re.sub(r"^(?:col(?:umn)?|row|[crxy](?=\d))[\s_]*|\.0$", "", cell.text, flags=re.I).upper()
        for cell in cells
        if cell.text
    ]
    for labels in (ends, ends[1:]):
        count = range(len(labels))
        runs = [
            [str(n) for n in count],
            [str(n + 1) for n in count],
            [column_name(n) for n in count],
        ]
        if len(labels) >= SMALLEST_TILE and (labels in runs or labels[::-1] in runs):
            return True
    return False


def without_row_labels(lines: Lines) -> Lines:
    """Labels such as D and M would otherwise pass for terrain."""
    wide = [cells for cells in lines.values() if len(cells) > SMALLEST_TILE]
    ends = {end(cells) for cells in wide[:3] for end in (min, max)}
    labels = {
        column for column in ends if are_labels(cells[column] for cells in wide if column in cells)
    }
    return {
        r: {c: cell for c, cell in cells.items() if c not in labels} for r, cells in lines.items()
    }


def with_name(
    sheet: Worksheet, notes: dict[str, str], around: Mapping[Position, Cell], top: int | None
) -> dict[str, str]:
    """The notes, with a name from among the cells around the grid. The rest get a warning.

    With `top`, a line above that row is a title, if it says just one thing.
    """
    texts = {at: cell.text for at, cell in sorted(around.items()) if cell.text}
    lines = [list(line) for _, line in groupby(texts, key=lambda at: at[0])]
    labelled = (
        (texts[value], line)
        for line in lines
        if len(line) == 2
        for key, value in (line, line[::-1])
        if plain_words(texts[key][:40]) == "name"
    )
    titles = (
        (texts[line[0]], line)
        for line in lines
        if top and line[0][0] < top and len({texts[at] for at in line}) == 1
    )
    name, used = ("", []) if "name" in notes else next(labelled, next(titles, ("", [])))
    for row, cells in sheet.rows.items():
        if note_in(cells):
            extra = [column for column in sorted(cells) if cells[column].text][2:]
            texts |= {(row, column): cells[column].text for column in extra}
    _warn_of_left_out(sheet, {at: text for at, text in sorted(texts.items()) if at not in used})
    return notes | ({"name": name[: limits.NAME_LENGTH]} if name else {})


def _warn_of_left_out(sheet: Worksheet, texts: Mapping[Position, str]) -> None:
    if texts:
        firsts = {text: at for at, text in reversed([*texts.items()])}  # A merged cell counts once.
        cells = first_few(
            [
                f"{cell_name(*at)} ({quoted(t)})"
                for t, at in sorted(firsts.items(), key=itemgetter(1))
            ]
        )
        said = f"Left out, as it is neither in the grid nor a note: {cells}."
        mend = 'For a name, write a row with "name" and then the name.'
        warn(sheet.problem(*next(iter(texts)), f"{said} {mend}"))


def warn_of_hidden(sheet: Worksheet, rows: Sequence[int], columns: Sequence[int]) -> None:
    hidden = [f"row {row + 1}" for row in rows if row in sheet.hidden_rows]
    hidden += [f"column {column_name(at)}" for at in columns if at in sheet.hidden_columns]
    if hidden:
        said = f"Though hidden, this is read as part of the grid: {first_few(hidden)}."
        warn(Problem(f"{said} To leave it out, delete it.", spot=sheet.spot(rows[0], columns[0])))
