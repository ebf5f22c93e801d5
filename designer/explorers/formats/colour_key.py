"""A key beside a grid, or on a sheet of its own: a cell of each colour, and its terrain."""

from collections.abc import Collection, Iterator, Sequence

from designer.documents.lists import plain_words
from designer.documents.problems import listed, quoted, warn
from designer.documents.spreadsheets import Cell, Worksheet
from designer.explorers.formats.cells import Cells
from designer.explorers.formats.hues import is_brown, is_earthy, terrain_by_hue
from designer.explorers.model.vocabulary import Position, Terrain

Placed = dict[Position, Cell]
Key = dict[str, Terrain]
Pairs = list[tuple[Position, Position]]
"""Each of a key's swatches, with the cell that labels it."""

MOST_FILLS = 60
ADD_A_KEY = "add a key beside the grid: the colour, then its terrain."
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0))
_HEADINGS = ("key", "legend", "colours", "colors", "colour key", "color key")


def keyed(sheet: Worksheet, placed: Placed, cells: Cells) -> tuple[Cells, Placed]:
    """A reader that obeys the sheet's key, and the cells without that key."""
    marked = [at for at, cell in placed.items() if cell.fill or cells.is_space(cell)]
    apart = sorted(patches(marked), key=len)[:-1][-MOST_FILLS:]
    pairs = [pair for patch in apart for pair in _pairs_in(patch, placed, cells)]
    pairs = pairs or _pairs_at_the_edge(placed, cells)
    if len(pairs) == 1 and not _tells_something(placed[pairs[0][0]].fill or "", cells):
        pairs = []  # Such as a coloured title.
    used = {at for pair in pairs for at in pair}
    used |= {at for at in _above(used) if plain_words(placed.get(at, Cell()).text) in _HEADINGS}
    rest = {at: cell for at, cell in placed.items() if at not in used}
    key = dict(cells.key) | _key_of(sheet, pairs, placed, cells)
    key = _brown_desert(sheet, rest, key) | key
    return Cells(cells.catalogue, key) if key else cells, rest


def key_sheet(sheet: Worksheet, cells: Cells) -> Key:
    """The key on a sheet that has no other colours."""
    placed = {(r, c): cell for r, own in sheet.rows.items() for c, cell in own.items()}
    pairs = _pairs_in([at for at, cell in placed.items() if cell.fill], placed, cells)
    is_key = sum(bool(cells.terrain_named(placed[label].text)) for _, label in pairs) > 1
    return _key_of(sheet, pairs, placed, cells) if is_key else {}


def patches(places: Collection[Position]) -> Iterator[list[Position]]:
    left = dict.fromkeys(places)
    while left:
        patch = [left.popitem()[0]]
        for row, column in patch:
            for near in ((row + down, column + right) for down, right in _SIDES):
                if near in left:
                    del left[near]
                    patch.append(near)
        yield patch


def _pairs_in(patch: Sequence[Position], placed: Placed, cells: Cells) -> Pairs:
    """In a key, no colour comes twice, and each has its label in it or on the same side."""
    swatches = [
        at
        for at in patch[: 10 * MOST_FILLS]
        if placed[at].fill and (not placed[at].text or cells.terrain_named(placed[at].text))
    ]
    if len({placed[at].fill for at in swatches}) < len(swatches):
        return []

    def labelled(side: Position) -> Pairs:
        beside = ((at, (at[0] + side[0], at[1] + side[1])) for at in swatches)
        return [(at, label) for at, label in beside if placed.get(label, Cell()).text]

    def named(pairs: Pairs) -> int:
        return sum(bool(cells.terrain_named(placed[label].text)) for _, label in pairs)

    found = max(map(labelled, ((0, 0), *_SIDES)), key=lambda pairs: (named(pairs), len(pairs)))
    return found if 2 * len(found) > len(swatches) and (named(found) or len(found) > 1) else []


def _pairs_at_the_edge(placed: Placed, cells: Cells) -> Pairs:
    """A key that touches a coloured grid: its labels are the only terrains that are just text."""
    labels = [at for at, cell in placed.items() if not cell.fill and cells.terrain_named(cell.text)]
    swatches = [(row, column - 1) for row, column in labels]
    is_column = len(labels) > 2 and len({column for _, column in labels}) == 1
    if not is_column or not all(placed.get(at, Cell()).fill for at in swatches):
        return []
    is_varied = len({cells.terrain_named(placed[at].text) for at in labels}) == len(labels)
    return _pairs_in(swatches, placed, cells) if is_varied else []


def _tells_something(fill: str, cells: Cells) -> bool:
    return is_earthy(fill) or not cells.filled(fill)


def _above(places: Collection[Position]) -> list[Position]:
    return [(row - 1, column) for row, column in places]


def _key_of(sheet: Worksheet, pairs: Pairs, placed: Placed, cells: Cells) -> Key:
    key = {}
    for swatch, label in pairs:
        fill, word = placed[swatch].fill or "", placed[label].text
        if own := cells.terrain_named(word):
            key[fill] = own.id
        else:
            looks = cells.filled(fill)
            fate = f"is read as {looks.name}, by its looks" if looks else "is not read"
            said = f"The key's {quoted(word)} is no terrain, so its colour {fate}."
            names = listed(cells.catalogue.terrains, "or")
            warn(sheet.problem(*label, f"{said} Label it {names}."))
    return key


def _brown_desert(sheet: Worksheet, placed: Placed, key: Key) -> Key:
    """Brown is mountain, unless grey is there for that and no other colour is desert."""
    fills = {cell.fill: at for at, cell in placed.items() if cell.fill}
    browns = [fill for fill in fills if is_brown(fill) and fill not in key][:MOST_FILLS]
    others = {key.get(fill) or terrain_by_hue(fill) for fill in fills if fill not in browns}
    if not browns or "desert" in others or "mountain" not in others:
        return {}
    said = "Brown is read as desert, since grey is mountain and nothing is yellow."
    warn(sheet.problem(*fills[browns[0]], f"{said} If it is not, {ADD_A_KEY}"))
    return dict.fromkeys(browns, "desert")
