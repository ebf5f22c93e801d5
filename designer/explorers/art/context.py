"""The small drawings that one job uses over and over."""

from designer.documents.problems import quoted
from designer.explorers.art.icons import ICONS
from designer.explorers.art.language import Wording
from designer.explorers.art.palette import palette_for
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.entries import ObjectEntry
from designer.printing import art_context
from designer.printing.drawing import Drawing, circle
from designer.printing.icons import SIDE
from designer.printing.options import Printer
from designer.printing.scenery.motifs import Landscape


class ArtContext(art_context.ArtContext):
    """A job's inks, with an icon for each object of a catalogue and scenery for each terrain."""

    say: Wording

    def __init__(self, catalogue: Catalogue, printer: Printer | None = None) -> None:
        super().__init__(printer)
        self.say = Wording(catalogue, self.language, self.skin)
        self.catalogue = catalogue
        self.palette = palette_for(self.printer.style, catalogue, self.skin)
        self.icons = {id: self._icon_of(own) for id, own in catalogue.objects.items()}
        self.landscapes = {
            id: Landscape(self.fonts, scenery, self.palette.tones[id])
            for id, scenery in self.palette.scenery.items()
        }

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
