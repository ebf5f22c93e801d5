"""Shading any shape as an engraver would, with short strokes on the side away from the light."""

from cmath import rect
from itertools import pairwise
from math import ceil, radians

from designer.printing.drawing import line
from designer.printing.figures import flattened

_LIGHT = rect(1, radians(28))  # The way that it falls.
_SHADED_SHARE, _LONGEST = 0.3, 13.0


def hatching(path: str, gap: float) -> str:
    """For a path on an icon's square."""
    strokes = ""
    for points in flattened(path):
        lit = [point / _LIGHT for point in (*points, points[0])]
        top, bottom = min(own.imag for own in lit), max(own.imag for own in lit)
        for row in range(ceil(top / gap), ceil(bottom / gap)):
            crossings = _crossings(lit, y := row * gap)
            for start, end in zip(crossings[::2], crossings[1::2], strict=True):
                length = min(_LONGEST, (end - start) * _SHADED_SHARE) * (1 if row % 2 else 0.68)
                if length > gap / 2:
                    ends = (complex(x, y) * _LIGHT for x in (end - length, end))
                    strokes += line(*((own.real, own.imag) for own in ends))
    return strokes


def _crossings(outline: list[complex], y: float) -> list[float]:
    return sorted(
        a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag)
        for a, b in pairwise(outline)
        if (a.imag < y) != (b.imag < y)
    )
