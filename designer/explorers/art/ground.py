"""The ground under a map's grid: each terrain's colour, its natural border and the coast."""

from collections.abc import Set
from itertools import product

import numpy as np
from scipy import ndimage

from designer.explorers.art.context import ArtContext
from designer.explorers.model.grid import Grid, areas, beside, count, lettering
from designer.explorers.model.vocabulary import BOX_TERRAINS, NO_SPACE, Position, Terrain
from designer.printing.drawing import Drawing
from designer.printing.scenery.coasts import coast, verge
from designer.printing.scenery.motifs import paint
from designer.printing.scenery.outlines import outline_of
from designer.printing.scenery.walls import joints, paving

SPACE = 10.0  # Spaces are drawn this large, then scaled.
_LAND: tuple[Terrain, ...] = ("desert", "prairie", "mountain")
_MAINLAND = 0.75  # The least share of the land that makes one part the main one.
_SHALLOWS, _VERGE = 1.9, 0.9


def lay_ground(art: ArtContext, drawing: Drawing, terrain: Grid) -> None:
    """Each terrain lies on a larger patch of the one below, so that all corners can be round."""
    letters, sea = _padded(terrain), art.palette.tones["water"]
    layers = [art.catalogue.terrains[id] for id in _LAND]
    layers += sorted(art.catalogue.new_terrains, key=lambda own: not own.passable)
    patches = [{at for at, mark in letters.items() if mark == own.letter} for own in layers]
    is_outlined = bool(count(terrain, NO_SPACE))
    whole = outline(art, letters.keys())
    drawing.path(whole, sea["ground"], sea["line"])
    land = outline(art, set().union(*patches))
    if not art.palette.lettered:
        coast(drawing, land, sea, art.skin.frame, _SHALLOWS)
    for level, (own, patch) in enumerate(zip(layers, patches, strict=True)):
        if patch:
            _lay(art, drawing, own.id, patch, set().union(*patches[level:]))
    if is_outlined:  # A firm coast is what makes the shape plain from afar.
        shape = outline(art, _within_the_coast(terrain))
        drawing.path(shape, stroke=art.inks.ink, width=0.7 if art.inks.coloured else 1.2)


def outline(art: ArtContext, patch: Set[Position], inset: float = 0) -> str:
    """In black alone, a border that wandered would tangle with the grid."""
    return outline_of(patch, SPACE, inset, wanders=art.inks.coloured)


def _lay(
    art: ArtContext, drawing: Drawing, id: Terrain, patch: set[Position], layer: set[Position]
) -> None:
    tones, border = art.palette.tones[id], outline(art, layer)
    if wall := art.palette.walls.get(id):
        drawing.path(border, joints(tones, wall))
        paint(drawing, paving(patch, SPACE, wall), tones)
        drawing.path(border, stroke=tones["etching"], width=0.8)
        return
    rim, edge = verge(tones, art.skin.frame)
    drawing.path(border, rim, edge, 0.24 if art.inks.coloured else 0.5)
    if rim != tones["ground"]:
        drawing.path(outline(art, patch, _VERGE), tones["ground"])


def _within_the_coast(terrain: Grid) -> set[Position]:
    """The land, with its rivers and lakes. Between several large parts, all water is sea."""
    letters = lettering(terrain)
    land = {at for at, own in letters.items() if own != BOX_TERRAINS["water"]}
    parts, _ = ndimage.label(
        [[(r, c) in land for c in range(len(row))] for r, row in enumerate(terrain)],
        np.ones((3, 3), bool),
    )
    if not land or np.bincount(parts[parts > 0]).max() < _MAINLAND * len(land):
        return land
    waters = (own for own in areas(terrain) if own[0] in letters and own[0] not in land)
    inland = (
        own for own in waters if 3 * sum(len(beside(at, letters)) < 4 for at in own) <= len(own)
    )
    return land.union(*inland)


def _padded(terrain: Grid) -> dict[Position, str]:
    """Each space's letter and, unless the map has an outline, a ring around it as bleed."""
    if count(terrain, NO_SPACE):
        return lettering(terrain)
    height, width = len(terrain), len(terrain[0])
    return {
        (row, column): terrain[min(max(row, 0), height - 1)][min(max(column, 0), width - 1)]
        for row, column in product(range(-1, height + 1), range(-1, width + 1))
    }
