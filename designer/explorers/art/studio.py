"""One job's fonts and colours, and the small drawings that it uses over and over."""

from designer.explorers.art.icons import DARK, ICONS, TEXTURES
from designer.explorers.art.palette import PALETTES
from designer.explorers.model.words import OBJECTS, TERRAINS, Object
from designer.printing.drawing import Drawing
from designer.printing.fonts import Fonts
from designer.printing.options import WHITE, Printer

SIDE = 100  # Of the square that icons and textures are drawn on.


class Studio:
    def __init__(self, printer: Printer | None = None) -> None:
        printer = printer or Printer()
        self.fonts, self.palette = Fonts(printer.font), PALETTES[printer.style]
        self.icons = {thing: self._icon(thing) for thing in OBJECTS}
        self.textures = {
            terrain: [
                self._lines(path, self.palette.texture[terrain]) for path in TEXTURES[terrain]
            ]
            for terrain in TERRAINS
        }

    def drawing(self, width: float, height: float) -> Drawing:
        return Drawing(self.fonts, width, height)

    def _icon(self, thing: Object) -> Drawing:
        icon, ink = self.drawing(SIDE, SIDE), self.palette.ink
        for path, fill in ICONS[thing]:  # A white rim lifts the icon off any terrain.
            icon.path(path, fill and WHITE, WHITE, 13)
        for path, fill in ICONS[thing]:
            colour = (
                ink if fill == DARK else fill if self.palette.coloured_icons else fill and WHITE
            )
            icon.path(path, colour, ink, 3.6)
        return icon

    def _lines(self, path: str, colour: str) -> Drawing:
        texture = self.drawing(SIDE, SIDE)
        texture.path(path, stroke=colour, width=3.4 if self.palette.coloured_icons else 2.4)
        return texture
