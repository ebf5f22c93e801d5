"""The small drawings that one job uses over and over."""

from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Self

from designer.documents.problems import quoted
from designer.explorers.art.icons import ICONS
from designer.explorers.art.language import Wording
from designer.explorers.art.palette import PALE_WATER, palette_for
from designer.explorers.art.textures import textures_for
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.entries import ObjectEntry
from designer.printing import art_context
from designer.printing.drawing import Drawing, circle
from designer.printing.icons import SIDE
from designer.printing.options import Printer


class ArtContext(art_context.ArtContext):
    """A job's inks, with an icon for each object of a catalogue and a texture for each terrain."""

    say: Wording

    def __init__(self, catalogue: Catalogue, printer: Printer | None = None) -> None:
        super().__init__(printer)
        self.say = Wording(catalogue, self.printer.language, self.skin)
        self.catalogue, self.palette = catalogue, palette_for(self.printer.style, catalogue)
        self.icons = {id: self._icon_of(own) for id, own in catalogue.objects.items()}
        self.textures = {
            terrain: [self._lines(path, self.palette.texture[terrain]) for path in paths]
            for terrain, paths in textures_for(catalogue).items()
        }

    @cached_property
    def at_sea(self) -> Self:
        """With paler water, from which the shape of the land stands out."""
        art, palette = copy(self), self.palette
        if palette.sea:
            water = palette.ground["water"]
            art.palette = replace(palette, ground=palette.ground | {"water": PALE_WATER})
            waves = [self._lines(path, water) for path in textures_for(self.catalogue)["water"]]
            art.textures = self.textures | {"water": waves}
        return art

    def _icon_of(self, thing: ObjectEntry) -> Drawing:
        look, name = self.skin.objects.get(thing.id), self.say.things[thing.id].name
        for icon in filter(None, (look.icon if look else None, thing.icon)):
            if picture := self.picture(icon, quoted(name), as_icon=True):
                return picture
        if thing.id in ICONS:
            return self.icon(ICONS[thing.id])
        badge = self.icon([(circle(SIDE / 2, SIDE / 2, 40), "#fff8e6")])
        badge.text(thing.letter, SIDE / 2, SIDE / 2, 170, "title", self.inks.ink, "centre")
        return badge

    def _lines(self, path: str, colour: str) -> Drawing:
        texture = self.drawing(SIDE, SIDE)
        texture.path(path, stroke=colour, width=3.4 if self.inks.coloured else 2.4)
        return texture
