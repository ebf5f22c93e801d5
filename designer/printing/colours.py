"""Working with colours that are written as #rrggbb."""

from colorsys import hsv_to_rgb, rgb_to_hsv

_LUMA = (0.299, 0.587, 0.114)
_SHADOW_HUE = 0.7


def blended(colour: str, other: str, share: float) -> str:
    """The colour with this share of the other in it."""
    pairs = zip(_parts(colour), _parts(other), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()


def shaded(colour: str, depth: float) -> str:
    """As a painter would, from 0 to 1: darker, but also richer and a little nearer to violet."""
    hue, richness, value = rgb_to_hsv(*(part / 255 for part in _parts(colour)))
    turn = (_SHADOW_HUE - hue + 0.5) % 1 - 0.5
    hue += depth * min(max(turn, -0.07), 0.09)
    brilliance = 0.5 * value**6 * min(1, 4 * richness)  # A bright tint soon looks dirty if dimmed.
    value *= 1 - depth * (0.8 - brilliance * (1 - 1.6 * depth))
    richness += depth * (1 - richness) * min(0.75 + brilliance, 3 * richness + brilliance)
    parts = hsv_to_rgb(hue % 1, min(richness, 1), value)
    return "#" + bytes(round(255 * part) for part in parts).hex()


def lightness(colour: str) -> float:
    """From 0 for black to 1 for white."""
    return sum(weight * part for weight, part in zip(_LUMA, _parts(colour), strict=True)) / 255


def _parts(colour: str) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))
