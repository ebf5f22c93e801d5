"""The picture of a box on its cover: its board, some of its cards, its pawns and a die."""

from designer.printing.drawing import Drawing, rectangle
from designer.printing.figures import dots, oval, polygon
from designer.printing.frames.backs import back
from designer.printing.options import WHITE
from designer.printing.still_life import TABLE, fan, lay, mounted, shadow
from designer.rivals.art.board import places_of
from designer.rivals.art.cards import find_card, pawn_face
from designer.rivals.art.context import ArtContext
from designer.rivals.art.map.painting import map_layers
from designer.rivals.model.pack import Pack

_BOARD = (158.0, 140.0)
_SCALE = 0.55  # A board that is larger than its place is cropped about the village.
_PAWN_SCALE = 1.35


def cover_scene(art: ArtContext, pack: Pack) -> Drawing:
    table = art.drawing(*TABLE)
    lay(table, mounted(art, _island(art, pack), _SCALE, 2, 1), 88, 80, tilt=-4)
    dearest = {own.symbol[0]: own for own in sorted(pack.species, key=lambda own: own.value)}
    faces = [find_card(art, pack, own) for own in list(dearest.values())[-2:]]
    fan(art, table, [back(art, art.say("Species"), ""), *faces], 133, 141, tilt=5)
    for number, (x, y) in enumerate(((14, 152), (35, 158), (56, 153))):
        lay(table, _standing_pawn(art, number), x, y)
    lay(table, _die(art), 79, 167, tilt=18)
    return table


def _island(art: ArtContext, pack: Pack) -> Drawing:
    places, *whole = places_of(pack)
    village = places[pack.board.of_kind("village")[0]]
    size = [min(side, room / _SCALE) for side, room in zip(whole, _BOARD, strict=True)]
    left, top = (
        max(0, min(middle - shown / 2, side - shown))
        for middle, shown, side in zip(village, size, whole, strict=True)
    )
    part = art.drawing(*size)
    part.place(map_layers(art, pack)[0], -left, -top)  # Its names would be too small to read.
    return part


def _standing_pawn(art: ArtContext, number: int) -> Drawing:
    face, ink = pawn_face(art, number), art.inks.ink
    width, height = face.width * _PAWN_SCALE, face.height * _PAWN_SCALE
    pawn = art.drawing(width, height)
    shadow(art, pawn, oval(width / 2 + 2, height - 0.5, width * 0.68, 2.4))
    far_side = polygon((width, 0), (width + 3, height - 2), (width, height - 1))
    pawn.path(far_side, WHITE, ink, 0.3)
    pawn.place(face, 0, 0, _PAWN_SCALE)
    pawn.path(rectangle(0, 0, width, height), None, ink, 0.3)
    return pawn


def _die(art: ArtContext) -> Drawing:
    die = art.drawing(14, 14)
    shadow(art, die, rectangle(0.8, 0.8, 14, 14, 2.8))
    die.path(rectangle(0, 0, 14, 14, 2.8), WHITE, art.inks.ink, 0.35)
    die.path(dots(1.3, (3.6, 3.6), (10.4, 3.6), (7, 7), (3.6, 10.4), (10.4, 10.4)), art.inks.ink)
    return die
