"""Finding the grid on a sheet, among its titles, labels and notes; and writing one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, product

from designer.documents.checking import refuse
from designer.documents.problems import ContentError, Problem, cell_name, first_few, warn
from designer.documents.spreadsheets import Cell, Worksheet
from designer.explorers.formats import colour_key, colours, margins
from designer.explorers.formats.cells import GAP, Cells, lettered
from designer.explorers.formats.drawn import Drawn, makes_tiles, outside
from designer.explorers.formats.margins import Lines
from designer.explorers.formats.notes import WHOLE_MAP, note_in, notes_on
from designer.explorers.formats.placing import counted_from_corner
from designer.explorers.model.grid import areas
from designer.explorers.model.vocabulary import LONGEST_SIDE, Position

_FEWEST_IN_A_ROW = 3
_MOST_WARNINGS = 5
_SLIPS = 4  # A grid of tiles with no more faults than this was meant to be one.


def find_grid(sheet: Worksheet, cells: Cells) -> Drawn | None:
    """The drawing on a sheet, or None if nothing on it looks like one."""
    notes, (cells, lines) = notes_on([sheet]), _as_coloured(sheet, cells)
    if not (rectangle := _rectangle(lines, cells)):
        return None
    warn_of_unread_colours(sheet)
    rows, columns = rectangle
    outline = _around_all(lines, cells)
    faults = list(islice(_faults(sheet, lines, cells, rows, columns), _SLIPS + 1))
    whole = WHOLE_MAP in notes or _holds_a_gap(lines, cells, rows, columns)
    tiled = makes_tiles(len(rows), len(columns)) and len(faults) <= _SLIPS
    if whole := whole or not (tiled or makes_tiles(*map(len, outline))):
        rows, columns = outline
    spot = f"{sheet.spot(rows[0], columns[0])} to {cell_name(rows[-1], columns[-1])}"
    if max(len(rows), len(columns)) > LONGEST_SIDE:
        message = (
            f"The grid has {len(rows)} rows of {len(columns)}, past the limit of {LONGEST_SIDE}"
            " each way."
        )
        raise ContentError(Problem(f"{message} Keep one tile or map on a sheet.", spot=spot))
    around = {
        at: cell for at, cell in _placed(lines).items() if at[0] not in rows or at[1] not in columns
    }
    if whole:
        _warn_of_strays(sheet, lines, cells)
        lines = _with_gaps(lines, cells, rows, columns)
    refuse(_each_once(_faults(sheet, lines, cells, rows, columns)))
    grid = {(row, column): lines[row][column] for row, column in product(rows, columns)}
    for at, cell in grid.items():
        if said := cells.other_reading(cell):
            warn(sheet.problem(*at, said))
    colours.warn_of_look_alikes(sheet, grid, cells)
    margins.warn_of_hidden(sheet, rows, columns)
    notes = margins.with_name(sheet, notes, around, rows[0] if whole else None)
    spaces = [[cells.space_of(lines[row][column]) for column in columns] for row in rows]
    terrain, objects = (
        tuple("".join(space[layer] for space in row) for row in spaces) for layer in (0, 1)
    )
    return counted_from_corner(Drawn(terrain, objects, notes, spot), rows, columns)


def warn_of_unread_colours(sheet: Worksheet) -> None:
    for problem in sheet.unread_colours[:_MOST_WARNINGS]:
        warn(problem)


def _as_coloured(sheet: Worksheet, cells: Cells) -> tuple[Cells, Lines]:
    cells, placed = colour_key.keyed(sheet, _placed(_lines(sheet)), cells)
    placed = colours.without_highlights(placed, cells)
    if sheet.bands and not _is_complete(sheet, _lined(placed), cells):
        placed = colours.with_bands(sheet, placed, cells)
    return cells, _lined(colours.without_headers(sheet, placed, cells))


def _is_complete(sheet: Worksheet, lines: Lines, cells: Cells) -> bool:
    found = _rectangle(lines, cells)
    return bool(
        found and makes_tiles(*map(len, found)) and not any(_faults(sheet, lines, cells, *found))
    )


def _placed(lines: Lines) -> colour_key.Placed:
    return {(row, column): cell for row, own in lines.items() for column, cell in own.items()}


def _lined(placed: colour_key.Placed) -> Lines:
    lines: Lines = {}
    for row, column in sorted(placed):
        lines.setdefault(row, {})[column] = placed[row, column]
    return lines


def has_grid(sheet: Worksheet, cells: Cells) -> bool:
    return bool(_rectangle(_lines(sheet), cells))


def _lines(sheet: Worksheet) -> Lines:
    rows = sorted(sheet.rows.items())
    return margins.without_row_labels(
        {r: own for r, own in rows if not note_in(own) and not margins.are_labels(own.values())}
    )


def _rectangle(lines: Lines, cells: Cells) -> tuple[Sequence[int], Sequence[int]] | None:
    """The rows and columns that most spaces line up in."""
    sound = {r: [c for c, cell in own.items() if cells.is_space(cell)] for r, own in lines.items()}
    full = [r for r, columns in sound.items() if len(columns) >= _FEWEST_IN_A_ROW]
    if len(full) < 2:
        return None
    counts = Counter(column for row in full for column in sound[row])
    usual = [column for column, count in counts.items() if 2 * count > len(full)] or list(counts)
    span = range(min(usual), max(usual) + 1)
    inside = {r: [c for c in own if c in span] for r, own in lines.items()}
    # A row of several spaces is never passed over in silence, and a title or a key is.
    first, last = (
        end(r for r in lines if r in full or (len(inside[r]) >= _FEWEST_IN_A_ROW and sound[r]))
        for end in (min, max)
    )
    rows = [row for row in lines if first <= row <= last and inside[row]]
    return rows, sorted({column for row in rows for column in inside[row]})


def _holds_a_gap(lines: Lines, cells: Cells, rows: Sequence[int], columns: Sequence[int]) -> bool:
    """In the rectangle, or right beside it."""
    near = range(columns[0] - 1, columns[-1] + 2)
    return any(
        cells.space_of(cell) == GAP for r in rows for c, cell in lines[r].items() if c in near
    )


def _around_all(lines: Lines, cells: Cells) -> tuple[range, range]:
    """The smallest rectangle around every space and every "-"."""
    found = [
        (r, c)
        for r, own in lines.items()
        for c, cell in own.items()
        if not isinstance(cells.space_of(cell), str)
    ]
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*found, strict=True))
    return rows, columns


def _warn_of_strays(sheet: Worksheet, lines: Lines, cells: Cells) -> None:
    """Spaces with empty cells all round may be an island, or just a key to the colours."""
    drawn = {
        (r, c)
        for r, own in lines.items()
        for c, cell in own.items()
        if not isinstance(cells.space_of(cell), str)
    }
    rows, columns = _around_all(lines, cells)
    grid = tuple("".join("#" if (r, c) in drawn else " " for c in columns) for r in rows)
    parts = [
        [(rows[r], columns[c]) for r, c in area]
        for area in areas(grid)
        if grid[area[0][0]][area[0][1]] == "#"
    ]
    for first, *_ in sorted(parts, key=len)[:-1][:3]:
        said = "The spaces from here on lie apart, and are read as part of the map."
        warn(sheet.problem(*first, f"{said} If they are not, move them to another sheet."))


def _with_gaps(lines: Lines, cells: Cells, rows: Sequence[int], columns: Sequence[int]) -> Lines:
    """An empty cell outside the outline is no space."""
    filled = {row: dict(lines.get(row, {})) for row in rows}
    blank: set[Position] = {
        (r, c)
        for (r, row), (c, column) in product(enumerate(rows), enumerate(columns))
        if column not in filled[row] or cells.space_of(filled[row][column]) == GAP
    }
    for r, c in outside(blank, len(rows), len(columns)):
        filled[rows[r]][columns[c]] = Cell("-")
    return filled


def _faults(
    sheet: Worksheet, lines: Lines, cells: Cells, rows: Sequence[int], columns: Sequence[int]
) -> Iterator[Problem]:
    beside: Sequence[int] = (columns[0] - 1, columns[-1] + 1)
    for row, column in product(rows, columns):
        if isinstance(fault := cells.space_of(lines[row].get(column, Cell())), str):
            hint = "" if column in lines[row] else ' Where a whole map has no space, write "-".'
            yield sheet.problem(row, column, fault + hint)
            if lines[row].get(column, Cell()).fill and not cells.filled(lines[row][column].fill):
                beside = ()  # An unknown colour may have made the grid seem narrower.
    for row, column in product(rows, beside):
        if cells.is_space(lines[row].get(column, Cell())):
            yield sheet.problem(
                row, column, "This space lies outside the grid. Make every row as long."
            )


def _each_once(faults: Iterable[Problem]) -> Iterator[Problem]:
    """One unknown colour is one fault, however many cells have it."""
    alike: dict[str, list[Problem]] = {}
    for fault in faults:
        alike.setdefault(fault.message, []).append(fault)
    for first, *others in alike.values():
        also = first_few([other.spot.rpartition(" ")[2] for other in others]) if others else ""
        yield replace(first, message=first.message + (f" So too in {also}." if also else ""))


def as_rows(drawing: Drawn) -> list[list[str]]:
    rows = [list(map(lettered, *row)) for row in zip(drawing.terrain, drawing.objects, strict=True)]
    return (
        rows
        + ([[]] if drawing.notes else [])
        + [[key, value] for key, value in drawing.notes.items()]
    )


def as_sheet(drawing: Drawn, name: str, cells: Cells) -> Worksheet:
    sheet = Worksheet(name)
    for row, letters in enumerate(zip(drawing.terrain, drawing.objects, strict=True)):
        for column, cell in enumerate(map(cells.coloured, *letters)):
            sheet.put(row, column, cell)
    for row, (key, value) in enumerate(drawing.notes.items(), len(drawing.terrain) + 1):
        sheet.put(row, 0, Cell(key))
        sheet.put(row, 2, Cell(value))
    return sheet
