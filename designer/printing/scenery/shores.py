"""Motifs of water and sand."""

from math import sin
from random import Random

from designer.printing.scenery.shapes import (
    curve,
    dot,
    nudge,
    patch,
    sliver,
    spots,
)
from designer.printing.scenery.tones import Mark, Marks


def waves(random: Random) -> Marks:
    hand = random.choice((-1, 1))
    for row in (-1, 1):
        count, step = random.randint(2, 3), random.uniform(1.7, 2.2)
        start = complex(0.7 * hand * row - count * step / 2, 1.4 * row - 0.3) + nudge(random, 0.3)
        tips = [start + n * step - 0.3j * (0 < n < count) for n in range(count + 1)]
        yield Mark(sliver(tips[0] + 0.5j, tips[-1] + 0.5 + 0.5j, -1, 0.9), "wash")
        troughs = (sliver(tips[n], tips[n + 1], -0.95, 0.36) for n in range(count))
        yield Mark("".join(troughs), "sparkle")


def ripples(random: Random) -> Marks:
    for at in spots(random, random.randint(2, 3), 1.4, 1.8):
        reach = random.uniform(0.8, 1.7)
        yield Mark(sliver(at - reach, at + reach, -0.35, 0.3), random.choice(("lit", "body")))


def swell(random: Random) -> Marks:
    phase, count = random.uniform(0, 6), random.randint(2, 4)
    for row in range(count):
        inset = abs(row - 1) * random.uniform(0.5, 1)
        across = [(3.1 - inset) * (n / 4 - 1) + 0.3 * row - 0.4 for n in range(9)]
        points = [complex(x, 0.62 * row - 1 + 0.42 * sin(2.1 * x + phase)) for x in across]
        yield Mark(curve(*points), None, "etching", 0.08 if row else 0.15)


def calm(random: Random) -> Marks:
    for at in spots(random, 2, 1.3, 1.8):
        points = [at + complex(0.55 * n, 0.2 * (-1) ** n) for n in range(-3, 4)]
        yield Mark(curve(*points), None, "etching", 0.09)


def dunes(random: Random) -> Marks:
    hand = random.choice((-1, 1))
    if random.random() < 0.65:
        yield from _dune(random, complex(1.2 * hand, -0.6), 3, random.uniform(1.1, 1.5))
    yield from _dune(random, complex(-0.4 * hand, 1.7), 4.1, random.uniform(1.6, 2.2))
    grains = (at + 3j for at in spots(random, 7, 3.4, 0.6))
    yield Mark("".join(map(dot, grains)), None, "sparkle", 0.22)


def sand(random: Random) -> Marks:
    at = nudge(random, 1)
    for row in range(random.randint(2, 3)):
        start = at + complex(0.5 * row - 2.2, 0.7 * row - 0.7)
        streak = curve(start, start + 1.1 - 0.6j, start + 2.2 + 0.2j, start + 3.4 - 0.3j)
        yield Mark(streak, None, "shade", 0.15)
    yield Mark("".join(map(dot, spots(random, 5, 2.8, 2.4))), None, "sparkle", 0.22)


def sandbanks(random: Random) -> Marks:
    """An edge with stipple that fades from it, as charts show what dries at low water."""
    hand, phase = random.choice((-1, 1)), random.uniform(0, 6)
    for level, reach in ((-1.9, random.uniform(1.6, 2.6)), (0.9, random.uniform(2.6, 3.5))):
        shares = [n / 12 - 1 for n in range(25)]
        start = complex(0.45 * hand * level, level)
        edge = [start + reach * n + 1j * (0.9 * n * n + 0.3 * sin(4 * n + phase)) for n in shares]
        yield Mark(patch(edge[::3], (edge[-1], start + 2j, edge[0])), "wash")
        yield Mark(curve(*edge[::3]), None, "etching", 0.09)
        grains = (at + 1j * random.triangular(0.25, 1.7, 0.25) for at in edge[2:-2] * 2)
        yield Mark("".join(map(dot, grains)), None, "etching", 0.14)


def stipple(random: Random) -> Marks:
    yield Mark("".join(map(dot, spots(random, 11, 2.8, 2))), None, "etching", 0.16)


def _dune(random: Random, foot: complex, reach: float, height: float) -> Marks:
    top = foot + complex(random.uniform(-0.15, 0.3) * reach, -height)
    left, right = foot - reach, foot + reach
    toe = foot + complex(random.uniform(-0.5, -0.1) * reach, 0.9)
    windward = (left, left + 0.35 * reach - 0.25j * height, top - 0.35 * reach - 0.1j, top)
    lee = (top, top + 0.25 * reach + 0.1j, right - 0.3 * reach - 0.25j * height, right)
    crest = (toe, top + 0.3 * reach + 1j * height, top - 0.18 * reach + 0.35j * height, top)
    yield Mark(patch(windward, crest[::-1]), "lit")
    yield Mark(patch(lee, (right, foot + 0.45 * reach + 0.8j, toe), crest), "shade")
    yield Mark(curve(*windward) + curve(*lee), None, "sparkle", 0.13)
    grains = (foot + 0.4 * reach + nudge(random, 0.3 * reach, 0.6) for _ in range(9))
    yield Mark("".join(map(dot, grains)), None, "outline", 0.2)
