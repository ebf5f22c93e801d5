"""A player's sheet: the map and every track, on one page if they fit."""

from collections.abc import Mapping, Sequence

from designer.documents.problems import cell_name
from designer.explorers.art.context import ArtContext
from designer.explorers.art.element_tracks import element_boards
from designer.explorers.art.maps import map_face
from designer.explorers.art.panels import GAP, WIDTH, Stock
from designer.explorers.art.terrain import SPACE
from designer.explorers.art.tracks import score_board
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.grid import count, find
from designer.explorers.model.map import Map
from designer.explorers.model.rules import MOST_ACHIEVEMENTS, Rules
from designer.explorers.model.tile import Tile
from designer.printing.drawing import Drawing, line

_HEADER = 12.0
_MOST_FOR_TRACKS = 0.34  # Of the page's height.
_SMALLEST_SPACE = 7.0  # Elements' panels take a page of their own before spaces get smaller.
_TALLEST_LOOSE = 230.0


def stock_of_map(laid: Map, catalogue: Catalogue, has_cards: bool) -> Stock:
    labels = {
        id: [f"At {cell_name(*at)}" for at in find(laid.objects, own.letter)]
        for id, own in catalogue.objects.items()
    }
    return Stock(labels, MOST_ACHIEVEMENTS if has_cards else 0)


def stock_of_tiles(tiles: Sequence[Tile], rules: Rules, has_cards: bool) -> Stock:
    """Room for the most that any set-up of these tiles holds."""

    def most(letter: str) -> int:
        return sum(sorted(count(tile.objects, letter) for tile in tiles)[-rules.layout.tiles :])

    labels = {id: [""] * most(own.letter) for id, own in rules.catalogue.objects.items()}
    return Stock(labels, MOST_ACHIEVEMENTS if has_cards else 0)


def sheet(
    art: ArtContext,
    size: tuple[float, float],
    name: str,
    laid: Map,
    numbers: Mapping[str, int],
    rules: Rules,
    has_cards: bool,
) -> list[Drawing]:
    page, stock = art.drawing(*size), stock_of_map(laid, art.catalogue, has_cards)
    face, board, scale = (
        map_face(art, laid, numbers),
        score_board(art, rules, stock),
        page.width / WIDTH,
    )
    start = f"Start at {cell_name(*(laid.start or laid.starts[0]))}"
    _header(art, page, name, f"{start}  ·  Set-up {laid.code}" if laid.code else start)
    tracks = min(board.height * scale, page.height * _MOST_FOR_TRACKS)
    extras = element_boards(art, rules, stock, (page.height - _HEADER) / scale)
    room, between = page.height - _HEADER - tracks, 0.0
    if (
        len(extras) == 1
        and room - (extras[0].height + GAP) * scale >= face.height * _SMALLEST_SPACE / SPACE
    ):
        between = (extras[0].height + GAP) * scale
        page.place(extras.pop(), 0, page.height - tracks - between, scale)
    page.fit(face, (0, _HEADER, page.width, room - between))
    page.fit(board, (0, page.height - tracks, page.width, tracks))
    pages = [page]
    for extra in extras:
        pages.append(more := art.drawing(*size))
        _header(art, more, name, "New in this expansion")
        more.place(extra, 0, _HEADER, min(scale, (more.height - _HEADER) / extra.height))
    return pages


def loose_score_boards(art: ArtContext, name: str, rules: Rules, stock: Stock) -> list[Drawing]:
    """The tracks alone, to lie beside loose tiles. Elements' panels go above them if they fit."""
    board, extras = (
        score_board(art, rules, stock),
        element_boards(art, rules, stock, _TALLEST_LOOSE - _HEADER),
    )
    if len(extras) == 1 and _HEADER + board.height + GAP + extras[0].height <= _TALLEST_LOOSE:
        return [_loose(art, name, [*extras, board])]
    return [_loose(art, name, [own]) for own in (board, *extras)]


def _loose(art: ArtContext, name: str, boards: Sequence[Drawing]) -> Drawing:
    inner = art.drawing(WIDTH, _HEADER - GAP)
    _header(art, inner, name, "Score board")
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
