"""What each scenery is made of, and its drawings in the tones of one ground."""

from collections.abc import Callable, Iterable
from functools import cache
from random import Random
from typing import Literal, NamedTuple

from designer.printing.drawing import Drawing
from designer.printing.fonts import Fonts
from designer.printing.scenery import heavens, plants, rocks, shores
from designer.printing.scenery.tones import Mark, Marks, Tones
from designer.printing.skin import Scenery

Motif = Callable[[Random], Marks]
"""Draws around the origin, within about 4 mm of it."""

VARIANTS = 12
_FOOT = 2.4  # How far below its origin a motif meets the ground.


class Recipe(NamedTuple):
    feature: Motif
    filler: Motif  # Something slight, for between the features.
    density: float  # The share of places that have a feature.
    setting: Literal["lowland", "highland", "sands", "flats", "sea", "sky"]
    hazes: tuple[Motif, ...] = ()  # Layers under the rest, in which neighbours flow together.


RECIPES: dict[Scenery, Recipe] = {
    "meadow": Recipe(plants.meadow, plants.grass, 0.55, "lowland"),
    "forest": Recipe(plants.forest, plants.saplings, 0.85, "lowland"),
    "palms": Recipe(plants.palms, plants.ferns, 0.58, "lowland", (plants.clearing,)),
    "reeds": Recipe(plants.reeds, plants.rushes, 0.65, "lowland"),
    "mushrooms": Recipe(plants.mushrooms, plants.toadstools, 0.7, "lowland"),
    "peaks": Recipe(rocks.peaks, rocks.foothills, 0.9, "highland"),
    "hills": Recipe(rocks.hills, rocks.knolls, 0.85, "highland"),
    "pebbles": Recipe(rocks.pebbles, rocks.gravel, 0.55, "lowland"),
    "crystals": Recipe(rocks.crystals, rocks.splinters, 0.55, "lowland"),
    "craters": Recipe(rocks.craters, rocks.pockmarks, 0.6, "lowland"),
    "waves": Recipe(shores.waves, shores.ripples, 0.6, "sea"),
    "swell": Recipe(shores.swell, shores.calm, 0.55, "sea"),
    "dunes": Recipe(shores.dunes, shores.sand, 0.62, "sands"),
    "sandbanks": Recipe(shores.sandbanks, shores.stipple, 0.55, "flats"),
    "nebula": Recipe(heavens.nebula, heavens.wisps, 0.55, "sky", (heavens.murk, heavens.gas)),
    "stars": Recipe(heavens.stars, heavens.far_stars, 0.6, "sky"),
    "stardust": Recipe(
        heavens.stardust, heavens.motes, 0.6, "sky", (heavens.dust_lane, heavens.dust_glow)
    ),
    "asteroids": Recipe(heavens.asteroids, heavens.rubble, 0.7, "sky"),
}


class Landscape:
    """One scenery in one ground's tones. Each variant is drawn when first used, and only once."""

    def __init__(self, fonts: Fonts, scenery: Scenery, tones: Tones) -> None:
        self.fonts, self.recipe, self.tones = fonts, RECIPES[scenery], tones
        self._drawings: dict[tuple[Motif, int], Drawing] = {}

    def drawn(self, motif: Motif, variant: int) -> Drawing:
        if (key := (motif, variant % VARIANTS)) not in self._drawings:
            self._drawings[key] = Drawing(self.fonts, 0, 0)
            paint(self._drawings[key], _marks(*key), self.tones)
        return self._drawings[key]


class Plant(NamedTuple):
    """One feature or filler, where it stands."""

    landscape: Landscape
    at: complex
    scale: float
    variant: int
    is_feature: bool = True

    def place(self, drawing: Drawing, motif: Motif) -> None:
        if (own := self.landscape.drawn(motif, self.variant)).items:
            drawing.place(own, self.at.real, self.at.imag, self.scale)


def plant_all(drawing: Drawing, plants: Iterable[Plant]) -> None:
    """From the back to the front."""
    ordered = sorted(plants, key=lambda own: own.at.imag + _FOOT * own.scale)
    hazes = [(*each, own) for own in ordered for each in enumerate(own.landscape.recipe.hazes)]
    for _, haze, own in sorted(hazes, key=lambda each: each[0]):
        own.place(drawing, haze)
    for own in ordered:
        recipe = own.landscape.recipe
        own.place(drawing, recipe.feature if own.is_feature else recipe.filler)


def paint(drawing: Drawing, marks: Iterable[Mark], tones: Tones) -> None:
    for mark in marks:
        fill, stroke = (tones.get(role) if role else None for role in (mark.fill, mark.stroke))
        if fill or stroke:
            drawing.path(mark.path, fill, stroke, mark.width)


@cache
def _marks(motif: Motif, variant: int) -> tuple[Mark, ...]:
    return tuple(motif(Random(f"{motif.__name__} {variant}")))
