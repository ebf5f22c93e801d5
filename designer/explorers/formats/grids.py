"""Finding the grid on a sheet, among its titles, labels and notes; and writing one."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import product

from designer.documents.card_lists import plain_words
from designer.documents.checking import refuse
from designer.documents.problems import ContentError, Problem, cell_name, column_name
from designer.documents.spreadsheets import Cell, Worksheet, delimited, guarded, sheet_of
from designer.explorers.formats.cells import coloured, lettered, names_an_object, space_of
from designer.explorers.formats.drawn import NOTE, Drawn
from designer.explorers.model.vocabulary import LONGEST_SIDE, SMALLEST_TILE

_FEWEST_IN_A_ROW = 3


def find_grid(sheet: Worksheet) -> Drawn | None:
    """The drawing on a sheet, or None if nothing on it looks like one."""
    notes = dict(filter(None, map(_note, sheet.rows.values())))
    lines = {
        r: cells
        for r, cells in sorted(sheet.rows.items())
        if not _note(cells) and not _are_labels(cells.values())
    }
    lines = _without_row_labels(lines)
    sound = {r: [c for c, cell in cells.items() if _is_space(cell)] for r, cells in lines.items()}
    full = [r for r, columns in sound.items() if len(columns) >= _FEWEST_IN_A_ROW]
    if len(full) < 2:
        return None
    counts = Counter(column for row in full for column in sound[row])
    usual = [column for column, count in counts.items() if 2 * count > len(full)] or list(counts)
    span = range(min(usual), max(usual) + 1)
    inside = {r: [c for c in cells if c in span] for r, cells in lines.items()}
    # A row of several spaces is never passed over in silence, and a title or a key is.
    first, last = (
        end(r for r in lines if r in full or (len(inside[r]) >= _FEWEST_IN_A_ROW and sound[r]))
        for end in (min, max)
    )
    rows = [row for row in lines if first <= row <= last and inside[row]]
    columns = sorted({column for row in rows for column in inside[row]})
    spot = f"{sheet.spot(rows[0], columns[0])} to {cell_name(rows[-1], columns[-1])}"
    if max(len(rows), len(columns)) > LONGEST_SIDE:
        message = (
            f"The grid has {len(rows)} rows of {len(columns)}, past the limit of {LONGEST_SIDE}"
            " each way."
        )
        raise ContentError(Problem(f"{message} Keep one tile or map on a sheet.", spot=spot))
    refuse(_problems(sheet, lines, rows, columns))
    spaces = [[space_of(lines[row][column]) for column in columns] for row in rows]
    terrain, objects = (
        tuple("".join(space[layer] for space in row) for row in spaces) for layer in (0, 1)
    )
    return Drawn(terrain, objects, notes, spot)


def _problems(
    sheet: Worksheet, lines: dict[int, dict[int, Cell]], rows: list[int], columns: list[int]
) -> Iterator[Problem]:
    for row, column in product(rows, columns):
        if isinstance(fault := space_of(lines[row].get(column, Cell())), str):
            yield sheet.problem(row, column, fault)
    for row, column in product(rows, (columns[0] - 1, columns[-1] + 1)):
        if _is_space(lines[row].get(column, Cell())):
            yield sheet.problem(
                row, column, "This space lies outside the grid. Make every row as long."
            )


def _is_space(cell: Cell) -> bool:
    return not isinstance(space_of(cell), str)


def _note(cells: dict[int, Cell]) -> tuple[str, str] | None:
    texts = [cells[column].text for column in sorted(cells) if cells[column].text]
    if len(texts) >= 2 and NOTE.fullmatch(key := plain_words(texts[0][:40])):
        return key, texts[1]
    return None


def _are_labels(cells: Iterable[Cell]) -> bool:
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


def _without_row_labels(lines: dict[int, dict[int, Cell]]) -> dict[int, dict[int, Cell]]:
    """Labels such as D and M would otherwise pass for terrain."""
    wide = [cells for cells in lines.values() if len(cells) > SMALLEST_TILE]
    ends = {end(cells) for cells in wide[:3] for end in (min, max)}
    labels = {
        column for column in ends if _are_labels(cells[column] for cells in wide if column in cells)
    }
    return {
        r: {c: cell for c, cell in cells.items() if c not in labels} for r, cells in lines.items()
    }


def sheet_in(text: str) -> Worksheet:
    """Commas in notes such as "name: Far, far away" do not make plain text a CSV file."""
    without_notes = re.sub(rf"(?im)^(?:{NOTE.pattern}):.*$", "", text)
    return (delimited(without_notes) and delimited(text)) or _spaced(text)


def _spaced(text: str) -> Worksheet:
    """Plain text, where spaces separate the cells, or where a row is just a run of letters."""

    def cells(line: str) -> list[str]:
        key, colon, value = line.partition(":")
        if colon and NOTE.fullmatch(plain_words(key[:40])):
            return [key, value]
        words = line.split(maxsplit=10 * LONGEST_SIDE)
        if _are_labels(map(Cell, words)):
            return words
        if (
            words
            and len(words) <= 2
            and re.fullmatch(r"(?=(?:.*?[pwdm?]){4})[a-z?]{5,}", words[-1][:100], re.I)
        ):
            return list(words[-1][:100])
        found: list[str] = []
        for word in words:
            if found and names_an_object(word) and _is_space(Cell(f"{found[-1]} {word}")):
                found[-1] += f" {word}"
            else:
                found.append(word)
        return found

    return sheet_of(map(cells, StringIO(text)))


def as_rows(drawing: Drawn) -> list[list[str]]:
    rows = [list(map(lettered, *row)) for row in zip(drawing.terrain, drawing.objects, strict=True)]
    return (
        rows
        + ([[]] if drawing.notes else [])
        + [[key, value] for key, value in drawing.notes.items()]
    )


def as_text(drawing: Drawn) -> str:
    grid = [
        " ".join(cell.ljust(2) for cell in row).rstrip()
        for row in as_rows(drawing)[: len(drawing.terrain)]
    ]
    notes = [
        f"{key}: {guarded(' '.join(value.splitlines()))}" for key, value in drawing.notes.items()
    ]
    return "\n".join(grid + ([""] if notes else []) + notes) + "\n"


def as_sheet(drawing: Drawn, name: str) -> Worksheet:
    sheet = Worksheet(name)
    for row, letters in enumerate(zip(drawing.terrain, drawing.objects, strict=True)):
        for column, cell in enumerate(map(coloured, *letters)):
            sheet.put(row, column, cell)
    for row, (key, value) in enumerate(drawing.notes.items(), len(drawing.terrain) + 1):
        sheet.put(row, 0, Cell(key))
        sheet.put(row, 2, Cell(value))
    return sheet
