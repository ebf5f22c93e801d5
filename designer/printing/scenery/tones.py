"""The shades in which scenery is painted, all derived from the colour of its ground."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, get_args

from designer.printing.colours import blended, lightness, shaded
from designer.printing.options import BLACK, WHITE, Style

Face = Literal["ground", "gleam", "lit", "body", "shade", "deep"]
"""A solid surface, which hides what is behind it."""
Tint = Literal["glow", "wash"]
"""A faint patch on the ground, which only the full colour style spends ink on."""
Pen = Literal["line", "etching", "sparkle", "outline"]
"""A sparkle is light where the ground allows. An outline stands in for missing colour."""
Role = Face | Tint | Pen
Tones = Mapping[Role, str]

_SEPIA, _SUNLIGHT = "#3b2614", "#fffdf0"
_DARK = 0.42  # On ground that is darker, lines are light.


class Mark(NamedTuple):
    path: str
    fill: Role | None = None
    stroke: Role | None = None
    width: float = 0.15


Marks = Iterator[Mark]


def tones_for(colour: str, style: Style) -> Tones:
    """A role that is left out is not printed."""
    if style == "colour":
        return _in_full_colour(colour.lower())
    if style == "black-and-white":
        return dict.fromkeys(get_args(Face), WHITE) | dict.fromkeys(get_args(Pen), BLACK)
    pale = blended(colour, WHITE, max(0, 1 - 0.3 / max(1 - lightness(colour), 0.01)))
    faces: dict[Role, str] = {
        "ground": blended(pale, WHITE, 0.7),
        "gleam": WHITE,
        "lit": WHITE,
        "body": blended(pale, WHITE, 0.4),
        "shade": pale,
        "deep": shaded(pale, 0.1),
    }
    return faces | dict.fromkeys(get_args(Pen), shaded(pale, 0.6 * lightness(pale) ** 2))


def is_lavish(tones: Tones) -> bool:
    """Whether they are those of the full colour style, which need not spare ink."""
    return "glow" in tones


def _in_full_colour(ground: str) -> Tones:
    light = lightness(ground)
    is_dark, lift = light < _DARK, min(1, 0.25 + light)
    return {
        "ground": ground,
        "glow": blended(ground, WHITE, 0.3 * light**1.5 + 0.02),
        "lit": blended(ground, _SUNLIGHT, 0.6 * lift * light**0.5),
        "gleam": blended(ground, WHITE, 0.92 * lift),
        "wash": shaded(ground, 0.06),
        "body": shaded(ground, 0.11),
        "shade": shaded(ground, 0.2),
        "deep": shaded(ground, 0.33),
        "line": blended(ground, WHITE, 0.45) if is_dark else shaded(ground, 0.48),
        "etching": blended(ground, WHITE if is_dark else _SEPIA, 0.68),
        "sparkle": blended(ground, WHITE, 0.88) if light < 0.8 else shaded(ground, 0.36),
    }
