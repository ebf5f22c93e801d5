"""A player's sheet: the map and every track, on one page if they fit."""

from collections.abc import Mapping, Sequence
from math import inf

from designer.documents.problems import cell_name
from designer.explorers.art.context import ArtContext
from designer.explorers.art.element_tracks import element_boards
from designer.explorers.art.language import Wording
from designer.explorers.art.maps import map_face, village_numbers
from designer.explorers.art.panels import GAP, SMALLEST_SCALE, WIDTH, Stock
from designer.explorers.art.terrain import FRAME, SPACE
from designer.explorers.art.tracks import achievement_board, score_boards
from designer.explorers.measures.printed_maps import PrintedMap
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.grid import count, find
from designer.explorers.model.map import Map
from designer.explorers.model.rules import Rules
from designer.explorers.model.tile import Tile
from designer.playtesting.head_starts import halves
from designer.printing.drawing import Drawing, line
from designer.printing.leaflet import players

_HEADER = 12.0
_MAP_NOTES = 4.0  # Under the header, for a map's own head starts and ranks.
_UNDER_MAP = 1.2
_USUAL_FOR_TRACKS, _MOST_FOR_TRACKS = 0.34, 0.42  # Of the page, beside a large map.
SMALLEST_SPACE = 7.0  # Panels take a page of their own before spaces get smaller.
_LEAST_NOTE = 6.8
_TALLEST_LOOSE = 230.0


def stock_of_map(
    say: Wording,
    laid: Map,
    cards: Sequence[Achievement],
    numbers: Mapping[str, int] | None = None,
) -> Stock:
    """A village goes by its label, or by its tile's number if no two share one, or by its cell."""
    numbered = village_numbers(laid, numbers or {}).items()
    names = {at: say("No. {n}", n=own) for at, own in numbered if own}
    if len(set(names.values())) < len(names):
        names = {}
    names |= {own.at: say.name(own.text) for own in laid.labels}
    labels = {
        id: [
            names[at] if at in names and id == "village" else say("At {cell}", cell=cell_name(*at))
            for at in find(laid.objects, own.letter)
        ]
        for id, own in say.catalogue.objects.items()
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
    say, laid, top = art.say, printed.map, _HEADER + _MAP_NOTES
    page, stock = art.drawing(*size), stock_of_map(say, laid, cards, numbers)
    face, scale = map_face(art, laid, numbers), page.width / WIDTH
    named = (say.name(own.text) for own in laid.labels if own.at == laid.first_space)
    start = say("Start at {place}", place=", ".join([*named, cell_name(*laid.first_space)]))
    code = [say("Set-up {code}", code=laid.code)] if laid.code else []
    _header(art, page, name, "  ·  ".join([start, *code]))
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
    least = face.height * SMALLEST_SPACE / SPACE + _UNDER_MAP
    is_small = not laid.is_whole and tracks <= page.height * _MOST_FOR_TRACKS
    if len(boards) == 1 and (is_small or room - tracks >= least):
        room -= tracks
        page.fit(boards.pop(), (0, top + room, page.width, tracks))
    panels = (extras[0].height + GAP) * scale if len(extras) == 1 else inf
    if room - panels >= least:
        room -= panels
        page.place(extras.pop(), 0, top + room, scale)
    page.fit(face, (0, top, page.width, room - _UNDER_MAP))
    pages = [page]
    for note, left_over in ((say("Score board"), boards), (say("New in this expansion"), extras)):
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
    room = size[1] - _HEADER - _MAP_NOTES - _UNDER_MAP
    return min(size[0] / width, room / height) * SPACE >= SMALLEST_SPACE


def loose_score_boards(
    art: ArtContext, name: str, rules: Rules, stock: Stock, printed: PrintedMap | None = None
) -> list[Drawing]:
    """The tracks alone, to lie beside loose tiles. Elements' panels go above them if they fit."""
    tallest = _TALLEST_LOOSE - _HEADER - (_MAP_NOTES if printed else 0)
    note = art.say("Score board")
    boards, extras = (drawn(art, rules, stock, tallest) for drawn in (score_boards, element_boards))
    if len(boards) == len(extras) == 1 and boards[0].height + GAP + extras[0].height <= tallest:
        return [_loose(art, name, [*extras, *boards], printed, note)]
    return [_loose(art, name, [own], printed, note) for own in (*boards, *extras)]


def slips(art: ArtContext, name: str, rules: Rules, stock: Stock) -> list[Drawing]:
    """The panels for elements and achievements, to lie beside a score board from the box."""
    boards = [[own] for own in element_boards(art, rules, stock, _TALLEST_LOOSE - _HEADER)]
    if stock.cards:
        boards = boards or [[]]
        boards[-1].append(achievement_board(art, rules, stock))
    return [_loose(art, name, own, None, art.say("New in this expansion")) for own in boards]


def _loose(
    art: ArtContext,
    name: str,
    boards: Sequence[Drawing],
    printed: PrintedMap | None,
    note: str,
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
    page.text(art.say("Explorer"), right - 53, 7, 8.5, "text", inks.soft_ink, "right", 16)
    page.path(line((right - 51, 8.5), (right, 8.5)), stroke=inks.soft_ink)


def _map_notes(art: ArtContext, page: Drawing, printed: PrintedMap) -> None:
    """Side by side if they fit, or else one above the other."""
    say, ink = art.say, art.inks.ink
    ranks = "  ".join(f"{say.name(rank.title)} {rank.at_least}+" for rank in printed.ranks)
    rows = "  ·  ".join(
        say.labelled(players(say, len(row)), ", ".join(map(halves, row)))
        for row in printed.head_starts
    )
    starts = say("Optional head starts for {rows}", rows=rows) if rows else ""
    solo = say("Solo: {ranks}", ranks=ranks)
    needed = sum(art.fonts.width(own, "text", 8) for own in (starts, solo)) + 4
    size, y = 8 * min(1, page.width / needed), _HEADER + 1.3
    is_stacked = size < _LEAST_NOTE
    size = _LEAST_NOTE if is_stacked else size
    page.text(starts, 0, y + 0.6 * is_stacked, size, "text", ink, within=page.width)
    page.text(solo, page.width, y - 2.2 * is_stacked, size, "text", ink, "right", page.width)
