"""Motifs of outer space."""

from cmath import rect
from math import pi, sin, tau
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
    twinkle,
)
from designer.printing.scenery.tones import Mark, Marks

_DRIFT = rect(1, -0.45)


def murk(random: Random) -> Marks:
    yield Mark(_cloud(random, 0.3 + 0.4j, 4, 2.9, 10), "wash")


def gas(random: Random) -> Marks:
    yield Mark(_cloud(random, nudge(random, 0.5) - 0.3j, random.uniform(2.4, 3.7), 1.6, 9), "glow")


def nebula(random: Random) -> Marks:
    yield Mark(_cloud(random, 0, 3.3, 1.8, 9), None, "outline", 0.1)
    if random.random() < 0.35:
        yield from _whirl(random, rect(1, random.uniform(-0.9, 0.3)))
    else:
        yield Mark(_cloud(random, nudge(random, 0.6, 0.2) - 0.3j, 1.7, 0.7, 7), "lit")
        yield Mark(twinkle(nudge(random, 1, 0.4), random.uniform(0.7, 1.2)), "gleam")
    yield Mark("".join(map(dot, spots(random, 4, 3.4, 3))), None, "gleam", 0.3)


def wisps(random: Random) -> Marks:
    at, reach = nudge(random, 0.8), rect(random.uniform(1.8, 2.8), random.uniform(-0.6, -0.2))
    yield Mark(
        sliver(at - reach, at + 0.3, 0.7, 0.3) + sliver(at - 0.3, at + reach, -0.7, 0.3), "lit"
    )
    yield Mark("".join(map(dot, spots(random, 3, 2.8, 2.4))), None, "gleam", 0.3)


def stars(random: Random) -> Marks:
    yield from far_stars(random)
    if random.random() < 0.3:
        joints = sorted(spots(random, 4, 2.6, 2.3), key=lambda at: at.real)
        yield Mark(polyline(*joints), None, "lit", 0.1)
        yield Mark("".join(twinkle(at, random.uniform(0.6, 0.9)) for at in joints), "sparkle")
        return
    bright, faint = random.sample(spots(random, 2, 1.9, 1.9), 2)
    reach = random.uniform(1.2, 2.1)
    yield Mark(oval(bright, 0.62 * reach), "glow")
    yield Mark(twinkle(bright, reach) + twinkle(faint, 0.7), "sparkle")


def far_stars(random: Random) -> Marks:
    for size in (0.18, 0.34):
        points = spots(random, random.randint(2, 4), 3.1, 3.1)
        yield Mark("".join(map(dot, points)), None, "sparkle", size)


def dust_lane(random: Random) -> Marks:
    yield Mark(_lane(random, 4.6, 2.1), "wash")


def dust_glow(random: Random) -> Marks:
    yield Mark(_lane(random, random.uniform(2.5, 4), 0.8), "lit")


def stardust(random: Random) -> Marks:
    """A glittering drift with no head or tail, since a comet may be an object."""
    phase = random.uniform(0, tau)

    def grain() -> str:
        along = random.uniform(-3.8, 3.8)
        return dot(_DRIFT * complex(along, 0.6 * sin(along + phase) + random.triangular(-2, 2)))

    for across, reach in ((-1.7, 2.4), (0, 3.6), (1.7, 2.4)):  # Or it would pass for stars.
        ends = (_DRIFT * complex(along, across) for along in (-reach, reach))
        yield Mark(polyline(*ends), None, "outline", 0.1)
    for size, count in ((0.17, 28), (0.3, 8)):
        yield Mark("".join(grain() for _ in range(count)), None, "sparkle", size)
    for at in spots(random, random.randint(1, 2), 2.2, 1.6):
        yield Mark(twinkle(at, random.uniform(0.7, 1.25)), "gleam", "deep", 0.11)


def motes(random: Random) -> Marks:
    *grains, last = random.sample(spots(random, 10, 3, 2.8), 10)
    yield Mark("".join(map(dot, grains[:5])), None, "sparkle", 0.22)
    yield Mark("".join(map(dot, grains[5:])), None, "shade", 0.5)
    yield Mark(twinkle(last, 0.7), "deep")


def asteroids(random: Random) -> Marks:
    sizes = random.choice(((2.5, 0.7, 0.5), (1.9, 1.3, 0.6), (1.5, 1.2, 0.9, 0.5)))
    places = random.sample(spots(random, len(sizes), 2.8, 2.8), len(sizes))
    for at, radius in zip(places, sizes, strict=True):
        yield from _asteroid(random, at * (1.15 - 0.24 * radius), radius)


def rubble(random: Random) -> Marks:
    for at in spots(random, random.randint(2, 4), 2.4, 2.2):
        yield from _asteroid(random, at, random.uniform(0.35, 0.85))


def planet(at: complex, radius: float) -> Marks:
    reach = radius * (1.8 - 0.5j)
    yield Mark(sliver(at - reach, at + reach, 0.8 * radius, 0.16 * radius), "gleam", "line", 0.1)
    yield Mark(oval(at, radius), "ground", "line")
    yield Mark(oval(at - 0.14 * radius * (1 + 1j), 0.79 * radius), "glow")
    yield Mark(oval(at - 0.3 * radius * (1 + 1j), 0.45 * radius), "lit")
    yield Mark(sliver(at - reach, at + reach, -0.8 * radius, 0.2 * radius), "gleam", "line", 0.1)


def _cloud(random: Random, centre: complex, across: float, down: float, count: int) -> str:
    """All lean one way, so that a nebula seems to drift."""
    slant = rect(1, random.uniform(-0.6, -0.2))
    return puff([centre + slant * at for at in ring(random, 0, across, down, count, 0.16)])


def _lane(random: Random, across: float, down: float) -> str:
    return blob([_DRIFT * at for at in ring(random, nudge(random, 0.3, 0.6), across, down, 8, 0.2)])


def _whirl(random: Random, slant: complex) -> Marks:
    start = random.uniform(0, tau)
    for arm in (0, pi):
        inner, outer = (
            [rect(0.42 * n + hand * sin(pi * n / 6), start + arm + 0.75 * n) for n in range(7)]
            for hand in (-0.24, 0.24)
        )
        inner, outer = (
            [slant * complex(1.15 * at.real, 0.7 * at.imag) for at in own] for own in (inner, outer)
        )
        yield Mark(patch(inner, outer[::-1]), "gleam")
        yield Mark(curve(*outer), None, "outline", 0.1)
    yield Mark(oval(0, 0.42), "gleam")


def _asteroid(random: Random, at: complex, radius: float) -> Marks:
    slant = rect(1, random.uniform(0, pi))
    corners = [at + slant * own for own in ring(random, 0, radius, 0.8 * radius, 8, 0.16)]
    sunward = at - radius * (0.55 + 0.55j)
    yield Mark(polygon(*corners), "deep")
    yield Mark(polygon(*(sunward + (own - sunward) * 0.88 for own in corners)), "body")
    yield Mark(blob([sunward + (own - sunward) * 0.72 for own in corners]), "lit")
    for pit in spots(random, 3, 0.4 * radius, 0.4 * radius) if radius > 1 else ():
        size = radius * random.uniform(0.1, 0.21)
        yield Mark(oval(at + pit - 0.1 - 0.1j, size, 0.8 * size), "shade", "outline", 0.08)
    yield Mark(polygon(*corners), None, "line", 0.14)
