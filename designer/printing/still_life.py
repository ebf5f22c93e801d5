"""Laying a game's pieces out as if on a table, for its cover."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from operator import is_

from designer.printing.art_context import ArtContext
from designer.printing.colours import blended
from designer.printing.drawing import Drawing, Item, Letters, Placed, rectangle
from designer.printing.figures import inset, polar
from designer.printing.legibility import SMALLEST_TYPE
from designer.printing.options import BLACK, WHITE

TABLE = (180.0, 180.0)
_CARD = (44.0, 61.0)
_FAN_RADIUS, _FAN_STEP = 78.0, 13.0


def mounted(
    art: ArtContext, piece: Drawing, scale: float, rim: float = 1.2, corner: float = 2.4
) -> Drawing:
    """Cut to its edges, on white card that casts a shadow."""
    mount = art.drawing(piece.width * scale + 2 * rim, piece.height * scale + 2 * rim)
    box = (0, 0, mount.width, mount.height)
    shadow(art, mount, rectangle(*inset((0.5, 0.9, *box[2:]), -0.3), corner))
    mount.path(rectangle(*box, corner), WHITE, art.inks.ink, 0.25)
    mount.place(piece, rim, rim, scale, clip=(0, 0, piece.width, piece.height))
    return mount


def shadow(art: ArtContext, drawing: Drawing, path: str) -> None:
    if art.printer.style == "colour":
        drawing.path(path, blended(art.inks.band, BLACK, 0.55))


def lay(table: Drawing, piece: Drawing, x: float, y: float, tilt: float = 0) -> None:
    """With its middle at x, y."""
    table.place(piece, x - piece.width / 2, y - piece.height / 2, tilt=tilt)


def fan(
    art: ArtContext, table: Drawing, cards: Sequence[Drawing], x: float, y: float, tilt: float
) -> None:
    """A hand of cards whose middle one lies at x, y, with the last on top."""
    pivot = polar(x, y, _FAN_RADIUS, tilt + 90)
    for index, card in enumerate(cards):
        angle = tilt + (index - (len(cards) - 1) / 2) * _FAN_STEP
        scale = min(_CARD[0] / card.width, _CARD[1] / card.height)
        lay(table, mounted(art, card, scale), *polar(*pivot, _FAN_RADIUS, angle - 90), angle)


def without_small_type(scene: Drawing, scale: float) -> Drawing:
    """Less the text that could not be read at this scale."""

    def cleared(item: Item, scale: float) -> Item | None:
        if isinstance(item, Placed):
            inner = at_scale(item.drawing, scale * item.scale)
            return item if inner is item.drawing else replace(item, drawing=inner)
        return None if isinstance(item, Letters) and item.size * scale < SMALLEST_TYPE else item

    @cache
    def at_scale(drawing: Drawing, scale: float) -> Drawing:
        items = [cleared(item, scale) for item in drawing.items]
        is_same = all(map(is_, items, drawing.items))
        return drawing if is_same else replace(drawing, items=[own for own in items if own])

    return at_scale(scene, scale)
