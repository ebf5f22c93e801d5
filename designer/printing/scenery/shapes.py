"""Freehand shapes as paths. A point is a complex number: across, and then down."""

from cmath import rect
from collections.abc import Sequence
from math import tau
from random import Random

_HANDLE = 0.6  # How far a curve is drawn towards the point that it passes.


def polyline(*points: complex) -> str:
    return f"M {_at(points[0])} " + "".join(f"L {_at(point)} " for point in points[1:])


def polygon(*points: complex) -> str:
    return polyline(*points) + "Z "


def curve(*points: complex) -> str:
    """From the first point to the last, passing near the others."""
    return f"M {_at(points[0])} " + _onwards(points)


def bezier(start: complex, *onward: complex) -> str:
    """Through two handles to its end."""
    return f"M {_at(start)} C {' '.join(map(_at, onward))} "


def patch(*sides: Sequence[complex]) -> str:
    """Curves that follow on from each other, with a corner between them."""
    return f"M {_at(sides[0][0])} " + "".join(map(_onwards, sides)) + "Z "


def blob(points: Sequence[complex]) -> str:
    start = (points[-1] + points[0]) / 2
    return patch([start, *points, start])


def oval(centre: complex, across: float, down: float | None = None) -> str:
    reach = complex(across, down or across)
    return blob([centre + way for way in (reach, -reach.conjugate(), -reach, reach.conjugate())])


def dot(at: complex) -> str:
    """To be stroked: a round pen makes it a dot, for far fewer bytes than a circle."""
    return polyline(at, at + 0.01)


def sliver(start: complex, end: complex, bend: float, thickness: float) -> str:
    """A brush stroke that tapers to both ends. Going right, a positive bend arches it."""
    middle, up = (start + end) / 2, (end - start) / abs(end - start) * -1j
    return patch(
        (start, middle + up * (bend + thickness), end),
        (end, middle + up * (bend - thickness), start),
    )


def puff(points: Sequence[complex]) -> str:
    """Bulges between points that run clockwise, as a cloud or a treetop does."""
    ends = zip(points, [*points[1:], points[0]], strict=True)
    return patch(*((a, (a + b) / 2 - 0.5j * (b - a), b) for a, b in ends))


def twinkle(centre: complex, reach: float) -> str:
    tips = [centre + reach * way for way in (-1j, 0.8, 1j, -0.8, -1j)]
    return patch(*((tips[n], centre, tips[n + 1]) for n in range(4)))


def ring(
    random: Random, centre: complex, across: float, down: float, count: int, rough: float = 0.15
) -> list[complex]:
    """Points that run clockwise round an uneven oval."""
    start = random.random()
    ways = (
        rect(1 + random.uniform(-rough, rough), tau * (start + n) / count) for n in range(count)
    )
    return [centre + complex(way.real * across, way.imag * down) for way in ways]


def nudge(random: Random, across: float, down: float | None = None) -> complex:
    return complex(across * random.uniform(-1, 1), (down or across) * random.uniform(-1, 1))


def spots(random: Random, count: int, across: float, down: float) -> list[complex]:
    """Places that keep apart, from the back to the front."""
    found = [nudge(random, across, down) * (1 if count > 1 else 0.3)]
    while len(found) < count:
        tries = [nudge(random, across, down) for _ in range(8)]
        found.append(max(tries, key=lambda new: min(abs(new - old) for old in found)))
    return sorted(found, key=lambda at: at.imag)


def _onwards(points: Sequence[complex]) -> str:
    start, *bends, end = points
    path = "" if bends else f"L {_at(end)} "
    for index, bend in enumerate(bends, 1):
        stop = (bend + bends[index]) / 2 if index < len(bends) else end
        handles = (own + (bend - own) * _HANDLE for own in (start, stop))
        path, start = path + f"C {' '.join(map(_at, handles))} {_at(stop)} ", stop
    return path


def _at(point: complex) -> str:
    return f"{point.real:.2f} {point.imag:.2f}"
