"""The house style that every game's printout shares: inks, icons, card backs and the leaflet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from designer.printing.colours import lightness
from designer.printing.drawing import Drawing, circle, line, rectangle
from designer.printing.emoji import CREDIT
from designer.printing.fonts import Fonts
from designer.printing.layout import Section, finished, sides
from designer.printing.legibility import SMALLEST_TYPE, legible
from designer.printing.options import BLACK, MOST_BLEED, POKER_CARD, WHITE, Printer, Style
from designer.printing.pdf import pdf_bytes

Layer = tuple[str, str | None]
"""A path on a square of side 100, and its fill. With no fill, it is a line."""
Rule = tuple[str, str]
"""A bold lead, and the rest of its paragraph."""

SIDE = 100
_EMOJI_MARGIN = 7
_LARGEST_SMALL_TYPE = 9.0  # That a poker card's small print has room to grow to.
DARK = "dark"  # A layer filled with the ink, in every style.


@dataclass(frozen=True)
class Inks:
    ink: str = "#2b2622"
    soft_ink: str = "#6b6156"
    accent: str = "#a8442a"
    paper: str = "#fbf5e6"
    band: str = "#27494d"
    on_band: str = "#fbf5e6"
    pen: str = "#1b2f8f"
    coloured: bool = True


INKS: dict[Style, Inks] = {
    "colour": Inks(),
    "ink-saver": replace(Inks(), paper=WHITE, band=WHITE, on_band=Inks().band),
    "black-and-white": Inks(BLACK, BLACK, BLACK, WHITE, WHITE, BLACK, BLACK, coloured=False),
}


class ArtContext:
    """One job's printer, fonts and inks."""

    def __init__(self, printer: Printer | None = None) -> None:
        self.printer = printer or Printer()
        self.fonts = Fonts(self.printer.font, self._in_text)
        self.inks = INKS[self.printer.style]

    def drawing(self, width: float, height: float) -> Drawing:
        return Drawing(self.fonts, width, height)

    def icon(self, layers: Sequence[Layer], rim: float = 13, weight: float = 3.6) -> Drawing:
        """A white rim lifts the icon off any ground."""
        icon, ink = self.drawing(SIDE, SIDE), self.inks.ink
        for path, fill in layers if rim else ():
            icon.path(path, fill and WHITE, WHITE, rim)
        for path, fill in layers:
            colour = ink if fill == DARK else fill if self.inks.coloured else fill and WHITE
            icon.path(path, colour, ink, weight)
        return icon

    def emoji(self, text: str, rim: float = 13) -> Drawing | None:
        """An icon like our own. None if the text is not an emoji."""
        from designer.printing.emoji_art import emoji_shapes

        if not (shapes := emoji_shapes(text, SIDE, _EMOJI_MARGIN)):
            return None
        icon = self.drawing(SIDE, SIDE)
        icon.credit = CREDIT
        for shape in shapes:
            icon.path(shape.path, shape.fill and WHITE, WHITE, rim)
        icon.items += [
            replace(s, fill=self._inked(s.fill), stroke=self._inked(s.stroke)) for s in shapes
        ]
        return icon

    def _in_text(self, emoji: str) -> Drawing:
        return self.emoji(emoji, rim=6) or self.drawing(SIDE, SIDE)

    def _inked(self, colour: str | None) -> str | None:
        if colour and lightness(colour) < 0.1:
            return self.inks.ink
        if colour and not self.inks.coloured:
            return BLACK if lightness(colour) < 0.3 else WHITE
        return colour

    def blank(self, size: tuple[float, float], colour: str) -> Drawing:
        drawing, (width, height) = self.drawing(*size), size
        drawing.path(
            rectangle(-MOST_BLEED, -MOST_BLEED, width + 2 * MOST_BLEED, height + 2 * MOST_BLEED),
            colour,
        )
        return drawing

    def card_face(self, size: tuple[float, float] | None = None) -> tuple[Drawing, Drawing]:
        """A card, by default of the printer's size, and its face to draw on at poker size."""
        card, face = (
            self.blank(size or self.printer.card, self.inks.paper),
            self.drawing(*POKER_CARD),
        )
        scale = min(card.width / face.width, card.height / face.height)
        face.least_type = min(SMALLEST_TYPE / scale, _LARGEST_SMALL_TYPE)
        card.fit(face, (0, 0, card.width, card.height))
        return card, face

    def back(self, title: str, pack: str, size: tuple[float, float] | None = None) -> Drawing:
        """Nothing runs near the edge, so a back that is printed a little off still looks right."""
        size = size or self.printer.card
        drawing, (width, height), colour = self.blank(size, self.inks.band), size, self.inks.on_band
        self.compass(drawing, width / 2, height * 0.42, min(size) * 0.25)
        drawing.label(title, (6, height * 0.69, width - 12, height * 0.11), 15, "title", colour)
        drawing.label(pack, (6, height * 0.8, width - 12, height * 0.08), 8.5, "text", colour)
        return drawing

    def compass(self, drawing: Drawing, x: float, y: float, radius: float) -> None:
        inks = self.inks
        drawing.path(circle(x, y, radius), inks.paper, inks.ink, 0.35)
        drawing.path(circle(x, y, radius * 0.66), stroke=inks.soft_ink, width=0.2)
        diagonal, upright = ((1, 1), (1, -1), (-1, 1), (-1, -1)), ((0, 1), (1, 0), (0, -1), (-1, 0))
        for reach, ways in ((0.44 * radius, diagonal), (0.92 * radius, upright)):
            for dx, dy in ways:
                for hand, colour in ((1, inks.accent), (-1, WHITE)):
                    flank = (
                        x + (dx - hand * dy) * 0.17 * reach,
                        y + (dy + hand * dx) * 0.17 * reach,
                    )
                    drawing.path(
                        line((x, y), flank, (x + dx * reach, y + dy * reach)) + "Z",
                        colour,
                        inks.ink,
                        0.15,
                    )

    def bound(self, sections: Sequence[Section], name: str) -> bytes:
        pages = finished(sides(sections, self.printer, self.fonts), name)
        self.fonts.warn_of_missing()
        return pdf_bytes(legible(pages), name)
