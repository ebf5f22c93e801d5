"""Paths beyond lines and rectangles, and ways to move them. Angles run clockwise from the east."""

import re
from cmath import rect
from collections.abc import Callable, Iterable
from math import radians

from designer.printing.drawing import Box, circle, line

_POINT = re.compile(r"(-?[\d.]+) (-?[\d.]+)")


def polar(x: float, y: float, radius: float, degrees: float) -> tuple[float, float]:
    way = rect(radius, radians(degrees))
    return x + way.real, y + way.imag


def polygon(*corners: tuple[float, float]) -> str:
    return line(*corners) + "Z "


def oval(x: float, y: float, across: float, down: float) -> str:
    return _mapped(circle(0, 0, 100), lambda p: complex(p.real * across, p.imag * down) / 100, x, y)


def arc(x: float, y: float, radius: float, start: int, end: int) -> str:
    return line(*(polar(x, y, radius, angle) for angle in (*range(start, end, 3), end)))


def spokes(x: float, y: float, inner: float, outer: float, count: int) -> str:
    angles = (360 * index / count for index in range(count))
    return "".join(line(polar(x, y, inner, own), polar(x, y, outer, own)) for own in angles)


def star(x: float, y: float, outer: float, inner: float, points: int = 4) -> str:
    radii = enumerate((outer, inner) * points)
    return polygon(*(polar(x, y, radius, 180 * index / points - 90) for index, radius in radii))


def dots(radius: float, *centres: tuple[float, float]) -> str:
    return "".join(circle(x, y, radius) for x, y in centres)


def inset(box: Box, margin: float) -> Box:
    x, y, width, height = box
    return x + margin, y + margin, width - 2 * margin, height - 2 * margin


def moved(path: str, x: float, y: float, scale: float = 1, degrees: float = 0) -> str:
    """Scaled and turned about the origin, which then goes to x, y."""
    return _mapped(path, lambda point: point * rect(scale, radians(degrees)), x, y)


def turned(path: str, degrees: float, x: float, y: float) -> str:
    return moved(moved(path, -x, -y), x, y, degrees=degrees)


def with_mirror(path: str, x: float) -> str:
    """The path, and its reflection in the upright line through x."""
    return f"{path} " + _mapped(path, lambda point: -point.conjugate(), 2 * x, 0)


def in_corners(path: str, box: Box) -> str:
    """What is drawn at the origin for a top left corner, in all four corners of a box."""
    x, y, width, height = box
    both = moved(path, x, y) + _mapped(path, complex.conjugate, x, y + height)
    return with_mirror(both, x + width / 2)


def flattened(path: str) -> Iterable[list[complex]]:
    """Points along each part of the path."""
    for part in path.split("M")[1:]:
        points: list[complex] = []
        for step in re.split("[LC]", part):
            given = [complex(float(x), float(y)) for x, y in _POINT.findall(step)]
            points += _curve(points[-1], *given) if given[1:] else given
        yield points


def _curve(a: complex, b: complex, c: complex, d: complex) -> list[complex]:
    shares = ((step / 8, 1 - step / 8) for step in range(1, 9))
    return [u**3 * a + 3 * u * t * (u * b + t * c) + t**3 * d for t, u in shares]


def _mapped(path: str, change: Callable[[complex], complex], x: float, y: float) -> str:
    def written(found: re.Match[str]) -> str:
        point = change(complex(float(found[1]), float(found[2])))
        return f"{point.real + x:.3f} {point.imag + y:.3f}"

    return _POINT.sub(written, path) + " "
