"""The colours of each style. Terrains differ in lightness and texture as well as in hue."""

from dataclasses import dataclass, replace

from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.vocabulary import BOX_TERRAINS, Terrain
from designer.printing.colours import blended, lightness
from designer.printing.options import BLACK, WHITE, Style


@dataclass(frozen=True)
class Palette:
    ground: dict[Terrain, str]
    texture: dict[Terrain, str]
    border: dict[Terrain, str]
    shallows: str | None
    grid: str
    sea: tuple[str, str] | None = None  # Around a map with an outline: the open sea, and a ripple.
    lettered: bool = False  # An object hides the texture, so with pale ground it needs a letter.


def _each(*colours: str) -> dict[Terrain, str]:
    return dict(zip(BOX_TERRAINS, colours, strict=True))


SURROUNDINGS, PALE_WATER = ("#eef7fa", "#dfeff7"), "#b2dcf5"

_COLOUR = Palette(
    ground=_each("#bddb8b", "#74bae4", "#faeab4", "#968a94"),
    texture=_each("#6f9e48", "#e3f4fc", "#d3a957", "#5d5260"),
    border=_each("#4f7a3c", "#2f6f9b", "#b8904a", "#554a58"),
    shallows="#a0d3ef",
    grid="#4a4338",
    sea=SURROUNDINGS,
)

PALETTES: dict[Style, Palette] = {
    "colour": _COLOUR,
    "ink-saver": replace(
        _COLOUR,
        ground=_each("#eef6e0", "#d5e9f7", WHITE, "#d6d1d6"),
        texture=_each("#5f9438", "#3f8cc0", "#cf9a36", "#6d6270"),
        shallows=None,
        sea=None,
        lettered=True,
    ),
    "black-and-white": Palette(
        ground=_each(*[WHITE] * 4),
        texture=_each(*[BLACK] * 4),
        border=_each(*[BLACK] * 4),
        shallows=None,
        lettered=True,
        grid=BLACK,
    ),
}
_SPARE_COLOURS = ("#d9a0c4", "#e8a15c", "#7fc4b4", "#a9a3e0")
_GLOW = "#fff2b0"


def palette_for(style: Style, catalogue: Catalogue) -> Palette:
    """A new terrain's shades come from its own colour."""
    box = PALETTES[style]
    ground, texture, border = dict(box.ground), dict(box.texture), dict(box.border)
    for own, spare in zip(catalogue.new_terrains, _SPARE_COLOURS, strict=False):
        colour = (own.colour or spare).lower()
        dark, darker = blended(colour, BLACK, 0.35), blended(colour, BLACK, 0.55)
        shades: dict[Style, tuple[str, str, str]] = {
            "colour": (
                colour,
                blended(colour, _GLOW, 0.65) if lightness(colour) < 0.5 else dark,
                darker,
            ),
            "ink-saver": (blended(colour, WHITE, 0.75), dark, darker),
            "black-and-white": (WHITE, BLACK, BLACK),
        }
        ground[own.id], texture[own.id], border[own.id] = shades[style]
    return replace(box, ground=ground, texture=texture, border=border)
