"""A player's sheet: the map and every track, on one page if they fit."""

from collections.abc import Mapping, Sequence
from math import inf

from designer.documents.problems import cell_name
from designer.explorers.art.context import ArtContext
from designer.explorers.art.element_tracks import element_boards
from designer.explorers.art.maps import map_face, village_numbers
from designer.explorers.art.panels import GAP, SMALLEST_SCALE, WIDTH, Stock
from designer.explorers.art.terrain import FRAME, SPACE
from designer.explorers.art.tracks import achievement_board, score_boards
from designer.explorers.measures.printed_maps import PrintedMap
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.grid import count, find
from designer.explorers.model.map import Map
from designer.explorers.model.rules import Rules
from designer.explorers.model.tile import Tile
from designer.playtesting.head_starts import row_in_words
from designer.printing.drawing import Drawing, line

_HEADER = 12.0
_MAP_NOTES = 4.0  # Under the header, for a map's own head starts and ranks.
_USUAL_FOR_TRACKS, _MOST_FOR_TRACKS = 0.34, 0.42  # Of the page, beside a large map.
SMALLEST_SPACE = 7.0  # Panels take a page of their own before spaces get smaller.
_TALLEST_LOOSE = 230.0
_BOARD, _NEW = "Score board", "New in this expansion"


def stock_of_map(
    laid: Map,
    catalogue: Catalogue,
    cards: Sequence[Achievement],
    numbers: Mapping[str, int] | None = None,
) -> Stock:
    """A village goes by its label, or by its tile's number if no two share one, or by its cell."""
    names = {at: f"No. {own}" for at, own in village_numbers(laid, numbers or {}).items() if own}
    if len(set(names.values())) < len(names):
        names = {}
    names |= {own.at: own.text for own in laid.labels}
    labels = {
        id: [
            names[at] if at in names and id == "village" else f"At {cell_name(*at)}"
            for at in find(laid.objects, own.letter)
        ]
        for id, own in catalogue.objects.items()
    }
    return Stock(labels, cards)


def stock_of_tiles(tiles: Sequence[Tile], rules: Rules, cards: Sequence[Achievement]) -> Stock:
    """Room for the most that any set-up of these tiles holds."""

    def most(letter: str) -> int:
        return sum(sorted(count(tile.objects, letter) for tile in tiles)[-rules.layout.tiles :])

    labels = {id: [""] * most(own.letter) for id, own in rules.catalogue.objects.items()}
    return Stock(labels, cards)


def sheet(
    art: ArtContext,
    size: tuple[float, float],
    name: str,
    printed: PrintedMap,
    numbers: Mapping[str, int],
    rules: Rules,
    cards: Sequence[Achievement],
) -> list[Drawing]:
    laid, top = printed.map, _HEADER + _MAP_NOTES
    page, stock = art.drawing(*size), stock_of_map(laid, art.catalogue, cards, numbers)
    face, scale = map_face(art, laid, numbers), page.width / WIDTH
    named = (own.text for own in laid.labels if own.at == laid.first_space)
    start = f"Start at {', '.join([*named, cell_name(*laid.first_space)])}"
    _header(art, page, name, f"{start}  ·  Set-up {laid.code}" if laid.code else start)
    _map_notes(art, page, printed)
    room = page.height - top
    boards, extras = (
        drawn(art, rules, stock, room / scale) for drawn in (score_boards, element_boards)
    )
    full = boards[0].height * scale
    tracks = min(full, max(page.height * _USUAL_FOR_TRACKS, boards[0].height * SMALLEST_SCALE))
    turns = int(
        laid.is_whole and not _fits(face.width, face.height, size) and face.width > face.height
    )
    if turns:
        face, upright = art.drawing(face.height, face.width), face
        face.place(upright, 0, 0, turns=turns)
    least = face.height * SMALLEST_SPACE / SPACE
    is_small = not laid.is_whole and tracks <= page.height * _MOST_FOR_TRACKS
    if len(boards) == 1 and (is_small or room - tracks >= least):
        room -= tracks
        page.fit(boards.pop(), (0, top + room, page.width, tracks))
    panels = (extras[0].height + GAP) * scale if len(extras) == 1 else inf
    if room - panels >= least:
        room -= panels
        page.place(extras.pop(), 0, top + room, scale)
    page.fit(face, (0, top, page.width, room))
    pages = [page]
    for note, left_over in ((_BOARD, boards), (_NEW, extras)):
        for board in left_over:
            pages.append(more := art.drawing(*size))
            _header(art, more, name, note)
            more.place(board, 0, _HEADER, min(scale, (more.height - _HEADER) / board.height))
    return pages


def fits_a_sheet(laid: Map, size: tuple[float, float]) -> bool:
    """Upright or on its side, with spaces that are large enough for a pen."""
    sides = [side * SPACE + 2 * FRAME for side in (len(laid.terrain), len(laid.terrain[0]))]
    return _fits(min(sides), max(sides), size)


def _fits(width: float, height: float, size: tuple[float, float]) -> bool:
    room = size[1] - _HEADER - _MAP_NOTES
    return min(size[0] / width, room / height) * SPACE >= SMALLEST_SPACE


def loose_score_boards(
    art: ArtContext, name: str, rules: Rules, stock: Stock, printed: PrintedMap | None = None
) -> list[Drawing]:
    """The tracks alone, to lie beside loose tiles. Elements' panels go above them if they fit."""
    tallest = _TALLEST_LOOSE - _HEADER - (_MAP_NOTES if printed else 0)
    boards, extras = (drawn(art, rules, stock, tallest) for drawn in (score_boards, element_boards))
    if len(boards) == len(extras) == 1 and boards[0].height + GAP + extras[0].height <= tallest:
        return [_loose(art, name, [*extras, *boards], printed)]
    return [_loose(art, name, [own], printed) for own in (*boards, *extras)]


def slips(art: ArtContext, name: str, rules: Rules, stock: Stock) -> list[Drawing]:
    """The panels for elements and achievements, to lie beside a score board from the box."""
    boards = [[own] for own in element_boards(art, rules, stock, _TALLEST_LOOSE - _HEADER)]
    if stock.cards:
        boards = boards or [[]]
        boards[-1].append(achievement_board(art, rules, stock))
    return [_loose(art, name, own, None, _NEW) for own in boards]


def _loose(
    art: ArtContext,
    name: str,
    boards: Sequence[Drawing],
    printed: PrintedMap | None,
    note: str = _BOARD,
) -> Drawing:
    inner = art.drawing(WIDTH, _HEADER - GAP)
    _header(art, inner, name, note)
    if printed:
        _map_notes(art, inner, printed)
        inner.height += _MAP_NOTES
    for board in boards:
        inner.place(board, 0, inner.height + GAP)
        inner.height += GAP + board.height
    scale = min(0.96, _TALLEST_LOOSE / inner.height)
    piece = art.drawing(inner.width * scale + 6, inner.height * scale + 6)
    piece.place(inner, 3, 3, scale)
    return piece


def _header(art: ArtContext, page: Drawing, name: str, note: str) -> None:
    inks, right = art.inks, page.width
    page.label(name, (0, 0, right - 70, 7.8), 17, "title", inks.ink, "left")
    page.text(note, 0, 9.4, 8.5, "text", inks.ink, within=right - 70)
    page.text("Explorer", right - 53, 7, 8.5, "text", inks.soft_ink, "right")
    page.path(line((right - 51, 8.5), (right, 8.5)), stroke=inks.soft_ink)


def _map_notes(art: ArtContext, page: Drawing, printed: PrintedMap) -> None:
    ranks = "  ".join(f"{rank.title} {rank.at_least}+" for rank in printed.ranks)
    rows = "  ·  ".join(map(row_in_words, printed.head_starts))
    y, ink, split = _HEADER + 1.3, art.inks.ink, page.width * 0.57
    if rows:
        page.text(f"Optional head starts for {rows}", 0, y, 8, "text", ink, within=split - 3)
    page.text(f"Solo: {ranks}", page.width, y, 8, "text", ink, "right", page.width - split)
