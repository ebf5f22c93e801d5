"""Motifs of things that grow."""

from cmath import rect
from math import pi
from random import Random

from designer.printing.scenery.shapes import (
    blob,
    curve,
    dot,
    nudge,
    oval,
    patch,
    polygon,
    polyline,
    puff,
    ring,
    sliver,
    spots,
)
from designer.printing.scenery.tones import Mark, Marks


def meadow(random: Random) -> Marks:
    yield Mark(blob(ring(random, 1.2j, 4.1, 2.2, 7, 0.2)), "glow")
    count = random.choice((1, 2, 2, 3))
    for index, at in enumerate(spots(random, count + 2, 2.7, 1.7)):
        if index < count and random.random() < 0.25:
            yield from _fir(at + 1.9j, random.uniform(3.4, 4.4))
        elif index < count:
            yield from _tree(random, at + 1.7j, random.uniform(1.1, 1.75) + 0.3 * (count == 1))
        else:
            yield _tuft(random, at + 1.9j)


def grass(random: Random) -> Marks:
    yield Mark(blob(ring(random, 0.3j, 3.2, 1.3, 6, 0.25)), random.choice(("glow", "wash")))
    for at in spots(random, random.randint(2, 3), 2.4, 1.6):
        yield _tuft(random, at + 0.6j)
    flowers = "".join(dot(nudge(random, 2.8, 2)) for _ in range(random.choice((0, 3, 5))))
    yield Mark(flowers, None, "gleam", 0.42)


def forest(random: Random) -> Marks:
    yield Mark(blob(ring(random, 1.8j, 4.1, 2, 7)), "wash")
    for at in spots(random, random.randint(4, 5), 2.7, 1.5):
        if random.random() < 0.6:
            yield from _fir(at + 2.2j, random.uniform(3.6, 4.8))
        else:
            yield from _tree(random, at + 2.2j, random.uniform(1.2, 1.6))


def saplings(random: Random) -> Marks:
    for at in spots(random, 2, 2, 1.2):
        yield from _fir(at + 1.4j, random.uniform(2.4, 3.4))


def clearing(random: Random) -> Marks:
    yield Mark(blob(ring(random, 0.8j, 4.2, 2.8, 9, 0.2)), "glow")


def palms(random: Random) -> Marks:
    count = random.choice((1, 1, 2, 2))
    for index in range(count):
        side = index - (count - 1) / 2
        foot = complex(1.8 * side, 2.7) + nudge(random, 0.3, 0.5)
        lean = complex(1.5 * side + random.uniform(-0.6, 0.6), -random.uniform(3, 5.2))
        yield from _palm(random, foot, foot + lean, 3 - 0.4 * count)


def ferns(random: Random) -> Marks:
    at = nudge(random, 1.2) + 0.8j
    tips = (at + rect(random.uniform(1.4, 2), -pi * n / 6) for n in (1, 5, 2, 4, 3))
    for tip in tips if random.random() < 0.5 else ():
        yield Mark(sliver(at, tip, 0.4 * (tip - at).real, 0.3), "lit", "line", 0.08)
    hatches = (polyline(own - 0.6, own + 0.6) for own in spots(random, 4, 2.2, 1.8))
    yield Mark("".join(hatches), None, "line", 0.1)


def reeds(random: Random) -> Marks:
    yield Mark(blob(ring(random, 2j, 4, 1.5, 7, 0.2)), "glow")
    for at in spots(random, 2, 2, 1.1):
        foot, count = at + 2j, random.randint(3, 5)
        for index in range(count):
            side = index - (count - 1) / 2
            root = foot + 0.35 * side
            tip = root + complex(0.55 * side, abs(side) * 0.6 - random.uniform(3.2, 4.4))
            yield Mark(sliver(root, tip, 0.25 * side, 0.14), "deep", "line", 0.1)
            if abs(side) < 1:
                yield Mark(polyline(tip, tip + (root - tip) * 0.22), None, "line", 0.48)
        yield _puddle(foot)


def rushes(random: Random) -> Marks:
    for at in spots(random, 2, 1.8, 1.6):
        yield _tuft(random, at)
        yield _puddle(at)


def mushrooms(random: Random) -> Marks:
    for at in spots(random, random.randint(2, 3), 2.3, 1.1):
        yield from _mushroom(random, at + 2.5j, random.uniform(1.2, 2.1))


def toadstools(random: Random) -> Marks:
    for at in spots(random, random.randint(2, 3), 2.2, 1.4):
        yield from _mushroom(random, at + 0.8j, random.uniform(0.6, 0.95))


def _tuft(random: Random, foot: complex) -> Mark:
    sides = (n + random.uniform(-0.25, 0.25) for n in (-1, 0, 1))
    blades = (
        curve(foot + 0.25 * n, foot + 0.3 * n - 0.6j, foot + 0.7 * n - 1.25j + 0.35j * abs(n))
        for n in sides
    )
    return Mark("".join(blades), None, "line", 0.14)


def _puddle(at: complex) -> Mark:
    ripples = polyline(at - 1.6 + 0.2j, at + 1.6 + 0.2j) + polyline(at - 0.6 + 0.7j, at + 1 + 0.7j)
    return Mark(ripples, None, "line", 0.12)


def _tree(random: Random, foot: complex, radius: float) -> Marks:
    middle = foot - 1.4j * radius
    crown = puff(ring(random, middle, 0.9 * radius, 0.85 * radius, 8, 0.1))
    yield Mark(oval(foot + 0.45 * radius, radius, 0.3 * radius), "body")
    yield Mark(polyline(foot, middle), None, "line", 0.24 * radius)
    yield Mark(crown, "deep")
    sunward = -radius * (1 + 1j)
    yield Mark(puff(ring(random, middle + 0.17 * sunward, 0.66 * radius, 0.62 * radius, 6)), "body")
    yield Mark(puff(ring(random, middle + 0.34 * sunward, 0.33 * radius, 0.26 * radius, 5)), "glow")
    yield Mark(crown, None, "line", 0.13)


def _fir(foot: complex, height: float) -> Marks:
    boughs = [(0, 1), (0.15, 0.66), (0.08, 0.67), (0.23, 0.38), (0.13, 0.4), (0.3, 0.12), (0, 0.1)]
    left, right = ([foot + height * complex(n * x, -y) for x, y in boughs] for n in (-1, 1))
    yield Mark(oval(foot + 0.12 * height, 0.3 * height, 0.08 * height), "body")
    yield Mark(polyline(foot, foot - 0.2j * height), None, "line", 0.3)
    yield Mark(polygon(*left), "body")
    yield Mark(polygon(*right), "deep")
    yield Mark(polygon(*left, *right[::-1]), None, "line", 0.13)


def _palm(random: Random, foot: complex, top: complex, reach: float) -> Marks:
    ground = (polyline(foot - 0.7 + n * (0.7 + 0.35j), foot + 1.3 + n * 0.35j) for n in (0, 1))
    yield Mark("".join(ground), None, "etching", 0.1)
    bend = foot + (top - foot).imag * 0.55j
    trunk = patch((foot - 0.22, bend - 0.18, top), (top, bend + 0.2, foot + 0.22))
    yield Mark(trunk, "lit", "etching", 0.11)
    for turn in (-0.32, -0.68, -0.08, -0.92, 0.17, 0.83):
        way = rect(reach * random.uniform(0.8, 1), pi * (turn + random.uniform(-0.04, 0.04)))
        frond = sliver(top, top + way, 0.7 if way.real > 0 else -0.7, 0.55)
        yield Mark(frond, "ground" if way.real > 0 else "lit", "etching", 0.09)


def _mushroom(random: Random, foot: complex, radius: float) -> Marks:
    top = foot + radius * complex(random.uniform(-0.3, 0.3), -random.uniform(1.2, 1.7))
    yield Mark(oval(foot + 0.3 * radius, 0.8 * radius, 0.22 * radius), "body")
    stalk = [foot - 0.28 * radius, top - 0.15 * radius, top + 0.15 * radius, foot + 0.28 * radius]
    yield Mark(polygon(*stalk), "lit", "line", 0.12)
    left, right, rise = top - radius, top + radius, -0.95j * radius
    dome = (left, left + rise + 0.2, right + rise - 0.2, right)
    yield Mark(patch(dome, (right, top + 0.45j * radius, left)), "shade", "line", 0.13)
    flecks = (top + radius * (at - 0.35j) for at in spots(random, 3, 0.55, 0.25))
    yield Mark("".join(map(dot, flecks)), None, "lit", 0.26 * radius)
