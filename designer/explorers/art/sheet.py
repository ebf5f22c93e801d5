"""A player's sheet: the map and every track, on one page."""

from collections.abc import Mapping, Sequence

from designer.documents.problems import cell_name
from designer.explorers.art.context import ArtContext
from designer.explorers.art.terrain import map_face
from designer.explorers.art.tracks import Stock, score_board
from designer.explorers.model.grid import find
from designer.explorers.model.map import Map
from designer.explorers.model.rules import MOST_ACHIEVEMENTS, Rules
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import Object, letter
from designer.printing.drawing import Drawing, line

_HEADER = 12.0
_MOST_FOR_TRACKS = 0.34  # Of the page's height.


def stock_of_map(laid: Map, has_cards: bool) -> Stock:
    def cells(thing: Object) -> list[str]:
        return [f"At {cell_name(*at)}" for at in find(laid.objects, letter(thing))]

    keys, scrolls = len(cells("key")), len(cells("scroll"))
    return Stock(cells("temple"), cells("village"), keys, scrolls, MOST_ACHIEVEMENTS * has_cards)


def stock_of_tiles(tiles: Sequence[Tile], rules: Rules, has_cards: bool) -> Stock:
    """Room for the most that any set-up of these tiles holds."""

    def most(thing: Object) -> int:
        counts = sorted(len(find(tile.objects, letter(thing))) for tile in tiles)
        return sum(counts[-rules.layout.tiles :])

    temples, villages = [""] * most("temple"), [""] * most("village")
    return Stock(temples, villages, most("key"), most("scroll"), MOST_ACHIEVEMENTS * has_cards)


def sheet(
    art: ArtContext,
    size: tuple[float, float],
    name: str,
    laid: Map,
    numbers: Mapping[str, int],
    rules: Rules,
    has_cards: bool,
) -> Drawing:
    page, board = art.drawing(*size), score_board(art, rules, stock_of_map(laid, has_cards))
    start = f"Start at {cell_name(*(laid.start or laid.starts[0]))}"
    _header(art, page, name, f"{start}  ·  Set-up {laid.code}" if laid.code else start)
    tracks = min(board.height * page.width / board.width, page.height * _MOST_FOR_TRACKS)
    page.fit(map_face(art, laid, numbers), (0, _HEADER, page.width, page.height - _HEADER - tracks))
    page.fit(board, (0, page.height - tracks, page.width, tracks))
    return page


def loose_score_board(art: ArtContext, name: str, rules: Rules, stock: Stock) -> Drawing:
    """The tracks alone, to lie beside loose tiles."""
    board = score_board(art, rules, stock)
    inner = art.drawing(board.width, board.height + _HEADER)
    _header(art, inner, name, "Score board")
    inner.place(board, 0, _HEADER)
    scale = min(0.96, 230 / inner.height)
    piece = art.drawing(inner.width * scale + 6, inner.height * scale + 6)
    piece.place(inner, 3, 3, scale)
    return piece


def _header(art: ArtContext, page: Drawing, name: str, note: str) -> None:
    inks, right = art.inks, page.width
    page.label(name, (0, 0, right - 70, 7.8), 17, "title", inks.ink, "left")
    page.text(note, 0, 9.4, 8.5, "text", inks.ink, within=right - 70)
    page.text("Explorer", right - 53, 7, 8.5, "text", inks.soft_ink, "right")
    page.path(line((right - 51, 8.5), (right, 8.5)), stroke=inks.soft_ink)
