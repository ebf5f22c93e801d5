"""The house style that every game's printout shares: inks, icons, card backs and the leaflet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from designer.documents.embedding import is_embedded, is_file_name
from designer.documents.problems import quoted, warn
from designer.documents.translations import SOURCE
from designer.printing.bitmaps import bitmap_drawing
from designer.printing.colours import lightness
from designer.printing.drawing import Drawing, rectangle
from designer.printing.emoji import CREDIT
from designer.printing.engraving import hatching
from designer.printing.fonts import Fonts, Typeface
from designer.printing.icons import DARK, DRAWINGS, FINE, GLINT, SIDE, Layer
from designer.printing.language import Language
from designer.printing.layout import Section, finished, sides
from designer.printing.legibility import SMALLEST_TYPE, legible
from designer.printing.options import BLACK, MOST_BLEED, WHITE, Printer, Style
from designer.printing.pdf import Page, pdf_bytes
from designer.printing.skin import CardLook, Frame, Skin
from designer.printing.skins import in_full, ready_skin, skin_of

_EMOJI_MARGIN = 7
_LARGEST_SMALL_TYPE = 9.4  # That a poker card's small print has room to grow to.
_TITLES: dict[Frame, Typeface] = {"plain": "title", "console": "heavy", "chart": "flourished"}


@dataclass(frozen=True)
class Inks:
    ink: str
    soft_ink: str
    accent: str
    paper: str
    band: str
    on_band: str
    pen: str
    coloured: bool = True


def inks_for(style: Style, skin: Skin) -> Inks:
    inks = Inks(**skin.colours.model_dump())
    if style == "ink-saver":
        darker = min(inks.band, inks.on_band, key=lightness)
        return replace(inks, paper=WHITE, band=WHITE, on_band=darker)
    plain = Inks(BLACK, BLACK, BLACK, WHITE, WHITE, BLACK, BLACK, coloured=False)
    return inks if style == "colour" else plain


def classic_inks() -> Inks:
    return inks_for("colour", ready_skin("classic"))


class ArtContext:
    """One job's printer, skin, language, fonts and inks."""

    def __init__(self, printer: Printer | None = None) -> None:
        self.printer = printer or Printer()
        self.own_skin = skin_of(self.printer.skin)
        self.skin = in_full(self.own_skin)
        self.language = self.printer.language or self.skin.language or SOURCE
        self.say = Language(self.language)
        self.frame: Frame = self.skin.frame or "plain"
        self.fonts = Fonts(self.printer.font, self._in_text, _TITLES[self.frame])
        self.inks = inks_for(self.printer.style, self.skin)
        self._pictures: dict[tuple[str, bool, float], Drawing | None] = {}

    def drawing(self, width: float, height: float) -> Drawing:
        return Drawing(self.fonts, width, height)

    def icon(self, layers: Sequence[Layer], rim: float = 13, weight: float = 3.6) -> Drawing:
        """A white rim lifts the icon off any ground. A chart's icons are shaded like engravings."""
        icon, ink = self.drawing(SIDE, SIDE), self.inks.ink
        is_engraved = self.frame == "chart"
        weight *= 0.8 if is_engraved else 1
        for path, fill in layers if rim else ():
            if fill not in (FINE, GLINT):
                icon.path(path, fill and WHITE, WHITE, rim * (0.7 if is_engraved else 1))
        for path, fill in layers:
            if fill == FINE:
                icon.path(path, None, ink, weight * 0.55)
            elif fill == GLINT:
                icon.path(path, None, WHITE, 1.6 + weight * 0.4)
            elif fill in (DARK, None):
                icon.path(path, fill and ink, ink, weight)
            else:
                icon.path(path, fill if self.inks.coloured else WHITE, ink, weight)
                if is_engraved:
                    icon.path(hatching(path, 1.55 * weight), None, ink, 0.36 * weight)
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

    def picture(
        self, value: str, owner: str, as_icon: bool = False, rim: float = 13, weight: float = 3.6
    ) -> Drawing | None:
        """A user's picture, an emoji or one of our drawings. `owner` is what a warning calls it."""
        if (key := (value, as_icon, rim)) in self._pictures:
            return self._pictures[key]
        found: Drawing | None
        if is_embedded(value):
            found = bitmap_drawing(self.fonts, value, owner, SIDE, self.inks.coloured, as_icon)
            if as_icon:
                found, whole = self.drawing(SIDE, SIDE), found
                found.fit(whole, (2, 2, SIDE - 4, SIDE - 4))
        elif value in DRAWINGS:
            found = self.icon(DRAWINGS[value], rim, weight)
        elif not (found := self.emoji(value, rim)):
            fault = "was not found" if is_file_name(value) else "is no emoji and no file's name"
            warn(f"The picture for {owner} is left out: {quoted(value)} {fault}.")
        self._pictures[key] = found
        return found

    def look_of(self, card: Any) -> CardLook:
        """The skin's, unless the card has a picture or words of its own."""
        own = {key: value for key in ("picture", "text") if (value := getattr(card, key))}
        return self.skin.cards.get(card.name, CardLook()).model_copy(update=own)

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

    def card_face(
        self, size: tuple[float, float] | None, drawn_at: tuple[float, float]
    ) -> tuple[Drawing, Drawing]:
        """A card, by default of the printer's size, and a face to draw on that is scaled to it."""
        card, face = self.blank(size or self.printer.card, self.inks.paper), self.drawing(*drawn_at)
        scale = min(card.width / face.width, card.height / face.height)
        face.least_type = min(SMALLEST_TYPE / scale, _LARGEST_SMALL_TYPE)
        card.fit(face, (0, 0, card.width, card.height))
        return card, face

    def bound(self, sections: Sequence[Section], name: str) -> bytes:
        job = sides(sections, self.printer, self.fonts, self.say)
        papers = legible(finished(job, name, self.say))
        self.warn_of_gaps()
        return pdf_bytes(
            [Page(own, side.bleed) for own, side in zip(papers, job, strict=True)], name
        )

    def warn_of_gaps(self) -> None:
        self.fonts.warn_of_missing()
        self.say.warn_of_gaps()
