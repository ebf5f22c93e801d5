"""Any piece of a file on its own, by name, for screens."""

from collections.abc import Callable, Sequence
from functools import partial

from designer.explorers.art import cards
from designer.explorers.art.context import ArtContext
from designer.explorers.art.maps import map_face
from designer.explorers.art.printout import tile_side
from designer.explorers.art.sheet import loose_score_boards, stock_of_map, stock_of_tiles
from designer.explorers.art.terrain import SPACE, spaces, tile_face
from designer.explorers.model.card_list import Achievements
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.kit import Kit
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.rules import Rules
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import NO_OBJECT, UNDRAWN
from designer.printing.drawing import Drawing
from designer.printing.frames.backs import back
from designer.printing.pdf import png_bytes
from designer.printing.screens import grid, side_by_side

Drawable = Pack | Map | Tile | Achievements


def tileset_png(stamps: Sequence[tuple[str, str]], pixels: int, catalogue: Catalogue) -> bytes:
    """A row of squares for a map editor, each a layer's letter. Objects have clear ground."""
    art = ArtContext(catalogue)
    squares = [stamp_face(art, layer, letter) for layer, letter in stamps]
    return png_bytes(grid(squares, len(squares)), pixels * 25.4 / SPACE, transparent=True)


def stamp_face(art: ArtContext, layer: str, letter: str) -> Drawing:
    square = art.drawing(SPACE, SPACE)
    if layer == "terrain":
        square.place(spaces(art, (letter,), (NO_OBJECT,)), 0, 0, clip=(0, 0, SPACE, SPACE))
    elif letter == UNDRAWN:
        square.text(UNDRAWN, SPACE / 2, SPACE / 2, 12, "bold", align="centre")
    else:
        square.fit(
            art.icons[art.catalogue.object_of[letter].id], (0.8, 0.8, SPACE - 1.6, SPACE - 1.6)
        )
    return square


def pieces(art: ArtContext, content: Drawable) -> dict[str, Callable[[], Drawing]]:
    """The first is the one that shows the file best."""
    if isinstance(content, Tile):
        return {"tile": partial(tile_face, art, content, None, tile_side(content, Kit()))}
    rules = Rules() if isinstance(content, Achievements) else content.rules_in_play
    tiles = () if isinstance(content, Achievements) else content.tiles
    goals = (
        content.cards if isinstance(content, Achievements) else getattr(content, "achievements", ())
    )
    goals = rules.achievements.as_dealt(goals)
    say, title = art.say, art.say.name(getattr(content, "name", None) or "")
    deck_titles = {"achievement": say("Achievement"), "exploration": say("Exploration")}
    groups: dict[str, dict[str, Callable[[], Drawing]]] = {
        "tile": {
            t.id: partial(tile_face, art, t, n, tile_side(t, Kit())) for n, t in enumerate(tiles, 1)
        },
        "achievement": {card.id: partial(cards.achievement_card, art, card) for card in goals},
        "exploration": {
            str(n): partial(cards.exploration_card, art, card)
            for n, card in enumerate(() if isinstance(content, Achievements) else rules.deck, 1)
        },
    }
    pieces: dict[str, Callable[[], Drawing]] = {}
    if isinstance(content, Map):
        pieces["map"] = partial(map_face, art, content, {})
    for kind, members in groups.items():
        if members:
            pieces[f"{kind}s"] = partial(_all_of, list(members.values()))
            pieces |= {f"{kind}:{name}": draw for name, draw in members.items()}
            pieces[f"{kind}-back"] = partial(back, art, deck_titles.get(kind, ""), title)
    pieces.pop("tile-back", None)
    if not isinstance(content, Achievements):
        stock = (
            stock_of_map(say, content, goals)
            if isinstance(content, Map)
            else stock_of_tiles(tiles, rules, goals)
        )
        pieces["score-board"] = lambda: _stacked(art, loose_score_boards(art, title, rules, stock))
    return pieces


def _all_of(members: list[Callable[[], Drawing]]) -> Drawing:
    return side_by_side([draw() for draw in members])


def _stacked(art: ArtContext, boards: list[Drawing]) -> Drawing:
    whole = art.drawing(max(board.width for board in boards), 0)
    for board in boards:
        whole.place(board, 0, whole.height)
        whole.height += board.height
    return whole
