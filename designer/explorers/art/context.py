"""The small drawings that one job uses over and over."""

from designer.explorers.art.icons import ICONS, TEXTURES
from designer.explorers.art.palette import PALETTES
from designer.explorers.model.vocabulary import TERRAINS
from designer.printing import art_context
from designer.printing.drawing import Drawing
from designer.printing.options import Printer


class ArtContext(art_context.ArtContext):
    def __init__(self, printer: Printer | None = None) -> None:
        super().__init__(printer)
        self.palette = PALETTES[self.printer.style]
        self.icons = {thing: self.icon(layers) for thing, layers in ICONS.items()}
        self.textures = {
            terrain: [
                self._lines(path, self.palette.texture[terrain]) for path in TEXTURES[terrain]
            ]
            for terrain in TERRAINS
        }

    def _lines(self, path: str, colour: str) -> Drawing:
        texture = self.drawing(art_context.SIDE, art_context.SIDE)
        texture.path(path, stroke=colour, width=3.4 if self.inks.coloured else 2.4)
        return texture
