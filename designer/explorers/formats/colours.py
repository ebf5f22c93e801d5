"""Which of a sheet's fills make its grid: coloured rows and columns do, and headers do not."""

from collections.abc import Collection
from itertools import combinations, islice, product

from designer.documents.problems import cell_name, warn
from designer.documents.spreadsheets import Cell, Worksheet
from designer.explorers.formats.cells import Cells
from designer.explorers.formats.colour_key import ADD_A_KEY, MOST_FILLS, Placed, patches
from designer.explorers.formats.drawn import makes_tiles
from designer.explorers.formats.hues import apart, is_grey
from designer.explorers.model.vocabulary import LONGEST_SIDE, SMALLEST_TILE, Position

_CLEARLY_DIFFERENT = 80


def without_highlights(placed: Placed, cells: Cells) -> Placed:
    """A coloured title or remark is just its text. It lies apart, or has a colour of its own."""
    filled = {at: cell for at, cell in placed.items() if cell.fill}
    *apart_from_grid, grid = sorted(patches(filled), key=len) or [[]]
    top = min(grid, default=(0, 0))[0]
    banner = [at for at in grid if at[0] == top]
    if {filled[at].fill for at in banner}.isdisjoint(filled[at].fill for at in grid if at[0] > top):
        apart_from_grid.append(banner)
    plain = {
        at: Cell(filled[at].text)
        for patch in apart_from_grid
        if len({filled[at].fill for at in patch}) == 1
        and any(cells.is_prose(filled[at].text) for at in patch)
        for at in patch
    }
    return {at: cell for at, cell in (placed | plain).items() if cell != Cell()}


def warn_of_look_alikes(sheet: Worksheet, grid: Placed, cells: Cells) -> None:
    """For two colours that become one terrain, where no text and no key says so."""
    fills = {
        cell.fill: at
        for at, cell in reversed(grid.items())
        if cell.fill and not cells.is_space(Cell(cell.text))
    }
    told = set()
    for one, other in combinations(islice(reversed(fills), MOST_FILLS), 2):
        terrain = cells.filled(one)
        is_stated = one in cells.key and other in cells.key
        if not terrain or terrain.id in told or terrain != cells.filled(other) or is_stated:
            continue
        if apart(one, other) > _CLEARLY_DIFFERENT:
            told.add(terrain.id)
            both = f"#{other} here and #{one} in {cell_name(*fills[one])}"
            said = f"The colours {both} are both read as {terrain.name}."
            warn(sheet.problem(*fills[other], f"{said} If one is not, {ADD_A_KEY}"))


def with_bands(sheet: Worksheet, placed: Placed, cells: Cells) -> Placed:
    """With the colours of whole rows and columns, between the spaces and as far as they end."""
    rows, columns = _bounds([at for at, cell in placed.items() if cells.is_space(cell)])
    if not rows or max(len(rows), len(columns)) > LONGEST_SIDE:
        return placed
    near = [range(max(0, a.start - LONGEST_SIDE), a.stop + LONGEST_SIDE) for a in (rows, columns)]
    shown: dict[Position, str | None] = {}
    for band in sheet.bands:
        down, across = map(_overlap, near, (band.rows, band.columns))
        shown.update((at, band.fill) for at in product(down, across))
    bare = {
        (r, c): Cell("", fill)
        for (r, c), fill in shown.items()
        if fill and sheet.get(r, c) == Cell()
    }
    tall = _widened(rows, {r for r in near[0] if all((r, c) in bare for c in columns)})
    wide = _widened(columns, {c for c in near[1] if all((r, c) in bare for r in rows)})
    return placed | {at: bare[at] for at in product(tall, wide) if at in bare}


def _overlap(one: range, other: range) -> range:
    return range(max(one.start, other.start), min(one.stop, other.stop))


def _widened(span: range, coloured: Collection[int]) -> range:
    """Colour that runs on and on is no part of a grid."""
    start, stop = span.start, span.stop
    while start - 1 in coloured:
        start -= 1
    while stop in coloured:
        stop += 1
    return range(start, stop) if stop - start <= LONGEST_SIDE else span


def _bounds(places: Collection[Position]) -> tuple[range, range]:
    rows, columns = [range(min(a), max(a) + 1) for a in zip(*places, strict=True)] or [range(0)] * 2
    return rows, columns


def without_headers(sheet: Worksheet, placed: Placed, cells: Cells) -> Placed:
    """Numbers gives every table a grey top row and left column, which would pass for mountains."""
    spaces = {at: cell for at, cell in placed.items() if cells.is_space(cell)}
    rows, columns = _bounds(spaces)
    top, left = ({at for at in spaces if at[n] == a.start} for n, a in enumerate((rows, columns)))
    for header, lines in ((top | left, 2), (top, 1), (left, 1)):
        body = [at for at in spaces if at not in header]
        greys, fills = ({spaces[at].fill for at in part} for part in (header, body))
        is_blank = all(not spaces[at].text and is_grey(spaces[at].fill or "") for at in header)
        if len(header) < lines * SMALLEST_TILE or not body or not is_blank or greys & fills:
            continue
        is_apart = fills == {None} or len(greys) > 1 or any(f and is_grey(f) for f in fills)
        fits = makes_tiles(*map(len, _bounds(body))) and not makes_tiles(len(rows), len(columns))
        if is_apart and (lines == 2 or fits):
            said = "The empty grey cells from here on are taken for headers, not for mountains."
            warn(sheet.problem(*min(header), f"{said} If they are mountains, write M in them."))
            return {at: cell for at, cell in placed.items() if at not in header}
    return placed
