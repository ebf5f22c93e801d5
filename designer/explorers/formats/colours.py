"""What a sheet's fills say as a whole: a key, coloured rows and columns, and grey headers."""

from collections.abc import Collection, Iterator
from itertools import combinations, islice, product

from designer.documents.problems import cell_name, warn
from designer.documents.spreadsheets import Cell, Worksheet
from designer.explorers.formats.cells import Cells
from designer.explorers.formats.drawn import makes_tiles
from designer.explorers.formats.hues import apart, is_brown, is_earthy, is_grey, terrain_by_hue
from designer.explorers.model.vocabulary import LONGEST_SIDE, SMALLEST_TILE, Position, Terrain

Placed = dict[Position, Cell]

_CLEARLY_DIFFERENT = 80
_MOST_FILLS = 60  # Of those that are compared with each other, or taken from a key.
_LABEL_PLACES = ((0, 0), (0, 1), (0, -1), (1, 0), (-1, 0))
_MEND = "add a key beside the grid: the colour, then its terrain."


def keyed(sheet: Worksheet, placed: Placed, cells: Cells) -> tuple[Cells, Placed]:
    """A reader that obeys the sheet's colour key, and the cells without that key."""
    key, used = dict[str, Terrain](), set[Position]()
    marked = [at for at, cell in placed.items() if cell.fill or cells.is_space(cell)]
    for patch in sorted(_patches(marked), key=len)[:-1][-_MOST_FILLS:]:
        for fill, terrain, places in _key_in(patch, placed, cells):
            key[fill] = terrain
            used.update(places)
    if len(key) == 1 and not any(is_earthy(fill) or not cells.filled(fill) for fill in key):
        key, used = {}, set()  # Such as a coloured title.
    rest = {at: cell for at, cell in placed.items() if at not in used}
    key = _brown_desert(sheet, rest, key) | key
    return Cells(cells.catalogue, key) if key else cells, rest


def _patches(places: Collection[Position]) -> Iterator[list[Position]]:
    left = dict.fromkeys(places)
    while left:
        patch = [left.popitem()[0]]
        for row, column in patch:
            for near in ((row + down, column + right) for down, right in _LABEL_PLACES[1:]):
                if near in left:
                    del left[near]
                    patch.append(near)
        yield patch


def _key_in(
    patch: list[Position], placed: Placed, cells: Cells
) -> list[tuple[str, Terrain, tuple[Position, Position]]]:
    """In a key, no colour comes twice, and each has its terrain in it or on the same side."""
    swatches = {
        at: fill
        for at in patch
        if (fill := placed[at].fill)
        and (not placed[at].text or cells.terrain_named(placed[at].text))
    }
    if len(set(swatches.values())) < len(swatches) or len(swatches) > _MOST_FILLS:
        return []

    def labelled(down: int, right: int) -> Iterator[tuple[str, Terrain, tuple[Position, Position]]]:
        for (row, column), fill in swatches.items():
            beside = row + down, column + right
            if own := cells.terrain_named(placed.get(beside, Cell()).text):
                yield fill, own.id, ((row, column), beside)

    found = max((list(labelled(*place)) for place in _LABEL_PLACES), key=len)
    return found if 2 * len(found) > len(swatches) else []


def _brown_desert(sheet: Worksheet, placed: Placed, key: dict[str, Terrain]) -> dict[str, Terrain]:
    """Brown is mountain, unless grey is there for that and no other colour is desert."""
    fills = {cell.fill: at for at, cell in placed.items() if cell.fill}
    browns = [fill for fill in fills if is_brown(fill) and fill not in key][:_MOST_FILLS]
    others = {key.get(fill) or terrain_by_hue(fill) for fill in fills if fill not in browns}
    if not browns or "desert" in others or "mountain" not in others:
        return {}
    said = "Brown is read as desert, since grey is mountain and nothing is yellow."
    warn(sheet.problem(*fills[browns[0]], f"{said} If it is not, {_MEND}"))
    return dict.fromkeys(browns, "desert")


def warn_of_look_alikes(sheet: Worksheet, grid: Placed, cells: Cells) -> None:
    """For two colours that become one terrain, where no text and no key says so."""
    fills = {
        cell.fill: at
        for at, cell in reversed(grid.items())
        if cell.fill and not cells.is_space(Cell(cell.text))
    }
    told = set()
    for one, other in combinations(islice(reversed(fills), _MOST_FILLS), 2):
        terrain = cells.filled(one)
        is_stated = one in cells.key and other in cells.key
        if not terrain or terrain.id in told or terrain != cells.filled(other) or is_stated:
            continue
        if apart(one, other) > _CLEARLY_DIFFERENT:
            told.add(terrain.id)
            both = f"#{other} here and #{one} in {cell_name(*fills[one])}"
            said = f"The colours {both} are both read as {terrain.name}."
            warn(sheet.problem(*fills[other], f"{said} If one is not, {_MEND}"))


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
