"""Which of the box's terrains a colour looks like."""

import colorsys
from math import dist

from designer.explorers.model.vocabulary import Terrain

FORMER_COLOURS: dict[Terrain, str] = {
    "prairie": "#bddb8b",
    "water": "#74bae4",
    "desert": "#faeab4",
    "mountain": "#968a94",
}
"""What earlier versions printed, and wrote into workbooks."""

_HUES: dict[Terrain, tuple[int, int]] = {
    "desert": (25, 68),
    "prairie": (68, 172),
    "water": (172, 255),
}
_BROWNS, _PALEST_BROWN = (10, 56), 173  # Hues, and the most of any one of red, green and blue.
_YELLOWS_FROM, _DARKEST_SAND = 36, 0.55


def terrain_by_hue(fill: str) -> Terrain | None:
    hue, light = _hue_and_light(fill)
    if is_grey(fill):
        return "mountain" if light > 0.12 else None
    if is_brown(fill):
        return "mountain"
    if hue < _YELLOWS_FROM and light < _DARKEST_SAND:
        return None
    return next((terrain for terrain, (low, high) in _HUES.items() if low <= hue < high), None)


def apart(fill: str, other: str) -> float:
    return dist(bytes.fromhex(fill), bytes.fromhex(other))


def is_grey(fill: str) -> bool:
    return max(rgb := bytes.fromhex(fill)) - min(rgb) < 16


def is_brown(fill: str) -> bool:
    is_dark = max(bytes.fromhex(fill)) <= _PALEST_BROWN
    return is_dark and not is_grey(fill) and _BROWNS[0] <= _hue_and_light(fill)[0] < _BROWNS[1]


def is_earthy(fill: str) -> bool:
    """Brown or tan, which people use for mountains and for desert."""
    return is_brown(fill) or (not is_grey(fill) and _hue_and_light(fill)[0] < _YELLOWS_FROM)


def _hue_and_light(fill: str) -> tuple[float, float]:
    hue, light, _ = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(fill)))
    return 360 * hue, light
