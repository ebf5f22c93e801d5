"""An element on a card of its own, as the editor shows it: the piece on the map, and its rule."""

from designer.explorers.art.context import ArtContext
from designer.explorers.art.diagrams import diagram
from designer.explorers.art.element_text import element_rule
from designer.explorers.art.terrain import framed, spaces
from designer.explorers.model.achievements import Avoid
from designer.explorers.model.effects import PaceEffect
from designer.explorers.model.entries import Entry, ObjectEntry, ScoringEntry, TerrainEntry
from designer.explorers.model.grid import translated
from designer.printing.card_parts import INSET, titled_card
from designer.printing.drawing import Drawing
from designer.printing.options import POKER_CARD

_GROUND, _OBJECTS = ("PP11M", "W111M", "W11DD"), (".....", "..1..", ".....")


def element_card(art: ArtContext, entry: Entry) -> Drawing:
    card, face = titled_card(art, art.say.entry_title(entry), POKER_CARD)
    width = face.width - 2 * INSET
    face.fit(_picture(art, entry), (INSET, 18, width, 34))
    face.label(
        element_rule(art.say, entry), (INSET + 1, 54, width - 2, 30), 10, "text", art.inks.ink
    )
    return card


def _picture(art: ArtContext, entry: Entry) -> Drawing:
    if isinstance(entry, ScoringEntry):
        return diagram(art, entry.measure, not isinstance(entry.scoring, Avoid))
    if isinstance(entry, TerrainEntry):
        ground, thing = entry.letter, "."
    else:
        assert isinstance(entry, ObjectEntry)
        pace = entry.effect(PaceEffect)
        terrain = (*entry.lies_on, pace.terrain if pace else "prairie")[0]
        ground, thing = art.catalogue.terrains[terrain].letter, entry.letter
    grids = translated(_GROUND, {"1": ground}), translated(_OBJECTS, {"1": thing})
    return framed(art, spaces(art, *grids))
