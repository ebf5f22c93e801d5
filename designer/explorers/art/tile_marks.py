"""The tab on a loose tile that says which pack it is from, and whose set it is in."""

import re

from designer.explorers.art.context import ArtContext
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import NO_OBJECT
from designer.printing.drawing import Drawing, circle, line, rectangle
from designer.printing.options import WHITE

SET_SIGNS = {
    "circle": circle(0, 0, 0.9),
    "triangle": line((0, -1), (1.05, 0.85), (-1.05, 0.85)) + " Z",
    "square": rectangle(-0.8, -0.8, 1.6, 1.6),
    "star": (
        "M 0 -1.15 L 0.3 -0.35 L 1.15 -0.3 L 0.5 0.25 L 0.7 1.05 L 0 0.6 L -0.7 1.05 L -0.5 0.25"
        " L -1.15 -0.3 L -0.3 -0.35 Z"
    ),
}


def initials(name: str) -> str:
    """Short words are passed over, which leaves out most languages' articles."""
    words = re.findall(r"\w+", name)
    words = [own for own in words if len(own) > 3] or words
    return "".join(word[0] for word in words[:2]).upper() if words[1:] else "".join(words)[:2]


def marked(art: ArtContext, tile: Tile, face: Drawing, pack: str, player: int) -> Drawing:
    """The tab lies at the lower edge, near its middle, on a space with no object."""
    piece, ink, middle = art.drawing(face.width, face.height), art.inks.ink, tile.size / 2
    column = min(
        range(1, tile.size - 1), key=lambda c: (tile.objects[-1][c] != NO_OBJECT, abs(c - middle))
    )
    piece.place(face, 0, 0)
    tab = art.drawing(8.4, 2.7)
    tab.path(rectangle(0, 0, tab.width, tab.height, 1.2), WHITE, ink, 0.12)
    tab.text(initials(pack), 3, 1.35, 6.5, "bold", ink, "centre", 4.6)
    sign = art.drawing(0, 0)
    sign.path(list(SET_SIGNS.values())[player], ink)
    tab.place(sign, 6.6, 1.35)
    x = (column + 0.5) * face.width / tile.size
    piece.place(tab, x - tab.width / 2, piece.height - tab.height - 0.3)
    return piece
