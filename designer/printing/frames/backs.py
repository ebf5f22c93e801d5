"""The backs of cards and tiles."""

from math import hypot

from designer.printing.art_context import ArtContext
from designer.printing.bitmaps import is_photo
from designer.printing.colours import blended, lightness
from designer.printing.drawing import Box, Drawing, Shape, circle, rectangle
from designer.printing.figures import inset, polar, polygon
from designer.printing.frames.choice import frame_of
from designer.printing.frames.frame import Frame
from designer.printing.options import MOST_BLEED

_MARGIN, _BORDER = 3.5, 1.5
_EMBLEM_LEVEL = 0.37  # As a share of the height.
_MESH = 7.0


def back(
    art: ArtContext, title: str, pack: str, size: tuple[float, float] | None = None
) -> Drawing:
    """Every deck has the same plain edge, so a back that is printed a little off looks right."""
    size, frame = size or art.printer.card, frame_of(art)
    drawing, (width, height), colour = art.blank(size, art.inks.band), size, art.inks.on_band
    own = art.skin.back
    picture = art.picture(own, "the backs", rim=6, weight=1.6) if own else None
    if own and picture and is_photo(own):
        bleed = MOST_BLEED if art.printer.bleed else 2
        drawing.fill(picture, inset((0, 0, *size), -bleed))
    else:
        box = inset((0, 0, *size), _MARGIN)
        field = _field(frame, art.drawing(*size), _place_among_decks(art, title))
        framed_field(frame, drawing, field, box, _BORDER)
        if picture:
            drawing.fit(picture, (8, height * 0.11, width - 16, height * 0.53))
        else:
            frame.emblem(
                drawing, width / 2, height * _EMBLEM_LEVEL, min(width, height * 0.8) * 0.28
            )
    side = min(3.5, width * 0.04)
    plate = (_MARGIN, height * 0.675, width - 2 * _MARGIN, height * 0.22)
    frame.banner(drawing, plate)
    left, across = _MARGIN + side + 0.6, width - 2 * (_MARGIN + side + 0.6)
    drawing.label(title, (left, height * 0.695, across, height * 0.11), 16, "title", colour)
    drawing.label(pack, (left, height * 0.795, across, height * 0.08), 8.5, "text", colour)
    return drawing


def framed_field(frame: Frame, drawing: Drawing, field: Drawing, box: Box, border: float) -> None:
    """Shows a field that is as large as the drawing, through a border on the band."""
    inner = inset(box, border)
    drawing.place(field, 0, 0, clip=inner)
    corners = rectangle(*inset(inner, -0.2)) + frame.outline(inner, 1.5 * border)
    drawing.items.append(Shape(corners, frame.inks.band, None, 0, 0, 1, even_odd=True))
    frame.border(drawing, box, border)


def _place_among_decks(art: ArtContext, title: str) -> int:
    """Decks of one game get different places, in any language."""
    say = art.say
    places = {say("Achievement"): 1, say("Action"): 1, say("Artifact"): 2, say("Character"): 3}
    return places.get(title, 0)


def _field(frame: Frame, field: Drawing, deck: int) -> Drawing:
    """A colour and a pattern for each deck, so that either alone tells it."""
    inks, (width, height) = frame.inks, (field.width, field.height)
    x, y, reach = width / 2, height * _EMBLEM_LEVEL, hypot(width, height)
    other = inks.soft_ink if lightness(inks.band) < 0.5 else inks.ink
    ground = frame.area((inks.band, inks.accent, inks.paper, other)[deck])
    field.path(rectangle(0, 0, width, height), ground)
    if deck == 0:
        frame.backdrop(field, ground, x, y)
    elif deck == 1:
        rays = "".join(
            polygon((x, y), polar(x, y, reach, angle - 3.75), polar(x, y, reach, angle + 3.75))
            for angle in range(0, 360, 15)
        )
        if frame.is_solid:
            field.path(rays, blended(ground, inks.ink, 0.22))
        else:
            field.path(rays, None, inks.accent, 0.15)
    elif deck == 2:
        repeat = Drawing(field.fonts, _MESH, _MESH)
        frame.hairlines(repeat, frame.mesh(0, 0, _MESH), ground, 0.45)
        reach_across = int(x / _MESH) + 1
        for row in range(int(2 * height / _MESH) + 2):
            for column in range(-reach_across, reach_across + 1):
                field.place(repeat, x + (column + row % 2 / 2) * _MESH, row * _MESH / 2)
    else:
        rings = "".join(circle(x, y, 2.2 * ring) for ring in range(1, int(reach / 2.2)))
        frame.hairlines(field, rings, ground, 0.35)
    return field
