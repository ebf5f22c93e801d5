"""What the sea does where it meets the land, in the manner of each frame."""

from cmath import rect
from math import tau

from designer.printing.colours import blended
from designer.printing.drawing import Drawing
from designer.printing.options import WHITE
from designer.printing.scenery.shapes import polyline
from designer.printing.scenery.tones import Tones, is_lavish
from designer.printing.skin import Frame

_BEACH, _HALO = "#fbf3d5", "#d8fbff"
_RHUMBS = 16
_SANDS = 0.27  # The beach's share of a coast.


def coast(drawing: Drawing, land: str, sea: Tones, frame: Frame | None, reach: float) -> None:
    """To go under the land. It shows for `reach` beyond the land's outline."""
    water, hairline = sea["ground"], 0.075 * reach**0.5

    def band(share: float, colour: str, more: float = 0) -> None:
        drawing.path(land, stroke=colour, width=2 * (share * reach + more))

    def ripple(share: float, colour: str, within: str) -> None:
        band(share, colour, hairline)
        band(share, within)

    if not is_lavish(sea):
        ripple(0.36, sea["line"], water)
    elif frame == "chart":
        for share, strength in ((1, 0.3), (0.6, 0.48), (0.28, 0.7)):
            tinted = blended(water, sea["shade"], 0.85 * (1.1 - share))
            ripple(share, blended(water, sea["etching"], strength), tinted)
    elif frame == "console":
        for share, strength in ((1, 0.08), (0.74, 0.19), (0.5, 0.36), (0.27, 0.62)):
            band(share, blended(water, _HALO, strength))
    else:
        band(1, blended(water, WHITE, 0.16))
        band(0.62, blended(water, WHITE, 0.38))
        band(_SANDS, blended(water, sea["deep"], 0.6), hairline)
        band(_SANDS, _BEACH)


def inshore(sea: Tones, frame: Frame | None, reach: float) -> tuple[str, str, float]:
    """For a river to meet a coast: the colours of its water and banks, and the beach to cross."""
    water = sea["ground"]
    if not is_lavish(sea):
        return sea["shade"], sea["line"], 0
    if frame == "chart":
        return blended(water, sea["shade"], 0.7), sea["etching"], 0
    if frame == "console":
        return blended(water, _HALO, 0.62), blended(water, _HALO, 0.19), 0
    return blended(water, WHITE, 0.38), blended(water, sea["deep"], 0.6), _SANDS * reach


def verge(land: Tones, frame: Frame | None) -> tuple[str, str]:
    """The colour just within a land's border, and that of the border itself."""
    if not is_lavish(land):
        return land["ground"], land["line"]
    if frame == "console":
        return land["glow"], land["gleam"]
    return land["wash"], land["etching" if frame == "chart" else "deep"]


def rhumb_lines(drawing: Drawing, centre: complex, sea: Tones) -> None:
    """The bearings that fan out over an old chart. They run past the drawing's edges."""
    length = drawing.width + drawing.height
    rays = (polyline(centre, centre + rect(length, tau * n / _RHUMBS)) for n in range(_RHUMBS))
    drawing.path("".join(rays), stroke=blended(sea["ground"], sea["etching"], 0.35), width=0.15)
