"""The picture of a pack on its cover."""

from designer.explorers.art.context import ArtContext
from designer.explorers.art.terrain import framed, spaces
from designer.explorers.bots.lineup import Lineup
from designer.explorers.model.map import Map
from designer.printing.drawing import Drawing


def cover_scene(art: ArtContext, laid: Map, lineup: Lineup) -> Drawing:
    return framed(art, spaces(art, laid.terrain, laid.objects))
