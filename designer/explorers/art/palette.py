"""How each terrain looks, in one skin and one style."""

from dataclasses import dataclass

from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.entries import TerrainEntry
from designer.explorers.model.vocabulary import Terrain
from designer.printing.colours import blended
from designer.printing.options import BLACK, WHITE, Style
from designer.printing.scenery.tones import Tones, tones_for
from designer.printing.scenery.walls import WALLS, Wall
from designer.printing.skin import Ground, Scenery, Skin
from designer.printing.skins import ready_skin

_SPARE_COLOURS = ("#d9a0c4", "#e8a15c", "#7fc4b4", "#a9a3e0")
_SPARE_SCENERY: tuple[Scenery, ...] = (
    *("forest", "crystals", "pebbles", "mushrooms"),
    *("reeds", "craters", "hills", "palms"),
)
_SUITED: dict[frozenset[Terrain], Scenery] = {  # By what a new terrain counts as.
    frozenset({"water"}): "reeds",
    frozenset({"water", "prairie"}): "reeds",
    frozenset({"water", "desert"}): "sandbanks",
    frozenset({"water", "mountain"}): "crystals",
    frozenset({"desert"}): "craters",
    frozenset({"desert", "prairie"}): "palms",
    frozenset({"desert", "mountain"}): "pebbles",
    frozenset({"mountain"}): "pebbles",
    frozenset({"mountain", "prairie"}): "hills",
}


@dataclass(frozen=True)
class Palette:
    tones: dict[Terrain, Tones]
    scenery: dict[Terrain, Scenery]
    walls: dict[Terrain, Wall]
    grid: str
    lettered: bool  # An object hides the scenery, so with pale ground it needs a letter.

    @property
    def ground(self) -> dict[Terrain, str]:
        return {id: own["ground"] for id, own in self.tones.items()}


def palette_for(style: Style, catalogue: Catalogue, skin: Skin | None = None) -> Palette:
    """The skin must be in full. By default it is the classic one."""
    skin = skin or ready_skin("classic")
    looks = {id: skin.terrains.get(id, Ground()) for id in catalogue.terrains}
    new = zip(catalogue.new_terrains, _SPARE_COLOURS, strict=False)
    colours = {own.id: own.colour or spare for own, spare in new}
    colours |= {id: look.colour for id, look in looks.items() if look.colour}
    scenery = {id: look.scenery for id, look in looks.items() if look.scenery}
    for own in catalogue.new_terrains:
        if own.passable and own.id not in scenery:
            scenery[own.id] = next(name for name in _liked_by(own) if name not in scenery.values())
    closed = (own.id for own in catalogue.new_terrains if not own.passable)
    ink = skin.colours.ink or BLACK
    return Palette(
        tones={id: tones_for(colours[id], style) for id in looks},
        scenery=scenery,
        walls=dict(zip(closed, WALLS, strict=False)),
        grid=BLACK if style == "black-and-white" else blended(ink, "#808080", 0.45),
        lettered=style != "colour",
    )


def open_sea(skin: Skin) -> str:
    """Around a map with an outline. It is far paler than water, or far darker: it is no space."""
    water, inks = skin.terrains["water"].colour or WHITE, skin.colours
    beyond = {"console": inks.band, "chart": inks.paper}.get(skin.frame or "")
    return blended(water, beyond or WHITE, 0.8)


def _liked_by(terrain: TerrainEntry) -> tuple[Scenery, ...]:
    return (_SUITED.get(frozenset(terrain.counts_as), "forest"), *_SPARE_SCENERY)
