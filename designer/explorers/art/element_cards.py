"""An element on a card of its own, as the editor shows it: the piece on the map, and its rule."""

from designer.explorers.art.context import ArtContext
from designer.explorers.art.diagrams import diagram
from designer.explorers.art.element_text import element_rule
from designer.explorers.art.terrain import framed, spaces
from designer.explorers.model.achievements import Avoid
from designer.explorers.model.effects import PaceEffect
from designer.explorers.model.entries import Entry, ObjectEntry, ScoringEntry, TerrainEntry
from designer.explorers.model.grid import translated
from designer.printing.drawing import Drawing, rectangle
from designer.printing.options import POKER_CARD

_INSET = 3.5
_GROUND, _OBJECTS = ("PP11M", "W111M", "W11DD"), (".....", "..1..", ".....")


def element_card(art: ArtContext, entry: Entry) -> Drawing:
    card, inks = art.blank(POKER_CARD, art.inks.paper), art.inks
    width = card.width - 2 * _INSET
    card.path(rectangle(_INSET, _INSET, width, 12, 1.5), inks.band, inks.ink, 0.3)
    card.label(entry.title, (_INSET + 2, _INSET + 0.8, width - 4, 10.4), 13, "title", inks.on_band)
    card.fit(_picture(art, entry), (_INSET, 18, width, 34))
    rule = element_rule(entry, art.catalogue)
    card.label(rule, (_INSET + 1, 54, width - 2, 30), 10, "text", inks.ink)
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
