"""The borders, title bands and backs that a skin's frame stands for."""

from designer.printing.art_context import ArtContext
from designer.printing.bitmaps import is_photo
from designer.printing.drawing import Box, Drawing, circle, line, rectangle
from designer.printing.options import MOST_BLEED, WHITE


def banner(art: ArtContext, drawing: Drawing, box: Box) -> None:
    """The ground for a title, which is then written in `on_band`."""
    drawing.path(rectangle(*box, 1.5 if box[3] < 15 else 2.5), art.inks.band, art.inks.ink, 0.3)


def emblem(art: ArtContext, drawing: Drawing, x: float, y: float, radius: float) -> None:
    inks = art.inks
    drawing.path(circle(x, y, radius), inks.paper, inks.ink, 0.35)
    drawing.path(circle(x, y, radius * 0.66), stroke=inks.soft_ink, width=0.2)
    diagonal, upright = ((1, 1), (1, -1), (-1, 1), (-1, -1)), ((0, 1), (1, 0), (0, -1), (-1, 0))
    for reach, ways in ((0.44 * radius, diagonal), (0.92 * radius, upright)):
        for dx, dy in ways:
            for hand, colour in ((1, inks.accent), (-1, WHITE)):
                flank = (x + (dx - hand * dy) * 0.17 * reach, y + (dy + hand * dx) * 0.17 * reach)
                point = line((x, y), flank, (x + dx * reach, y + dy * reach)) + "Z"
                drawing.path(point, colour, inks.ink, 0.15)


def back(
    art: ArtContext, title: str, pack: str, size: tuple[float, float] | None = None
) -> Drawing:
    """Nothing runs near the edge, so a back that is printed a little off still looks right."""
    size = size or art.printer.card
    drawing, (width, height), colour = art.blank(size, art.inks.band), size, art.inks.on_band
    own = art.skin.back
    if not (own and (picture := art.picture(own, "the backs"))):
        emblem(art, drawing, width / 2, height * 0.42, min(size) * 0.25)
    elif is_photo(own):
        bleed = MOST_BLEED if art.printer.bleed else 2
        drawing.fill(picture, (-bleed, -bleed, width + 2 * bleed, height + 2 * bleed))
        banner(art, drawing, (5, height * 0.68, width - 10, height * 0.21))
    else:
        drawing.fit(picture, (6, height * 0.12, width - 12, height * 0.53))
    drawing.label(title, (6, height * 0.69, width - 12, height * 0.11), 15, "title", colour)
    drawing.label(pack, (6, height * 0.8, width - 12, height * 0.08), 8.5, "text", colour)
    return drawing
