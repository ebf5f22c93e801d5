"""Motifs of high and stony ground. The light comes from the upper left."""

from cmath import rect
from math import cos, pi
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
    ring,
    sliver,
    spots,
)
from designer.printing.scenery.tones import Mark, Marks

_SNOW_LINE = 4.4


def peaks(random: Random) -> Marks:
    for foot, reach, height in _massif(random):
        yield from _peak(random, foot, reach, height)


def foothills(random: Random) -> Marks:
    for at in spots(random, random.randint(1, 2), 1.5, 1.2):
        yield from _peak(random, at + 1j, random.uniform(1.6, 2.2), random.uniform(1.7, 2.5))


def hills(random: Random) -> Marks:
    for foot, reach, height in _massif(random):
        yield from _hill(random, foot, reach, 0.85 * height)


def knolls(random: Random) -> Marks:
    for at in spots(random, 2, 1.5, 1.3):
        yield from _hill(random, at + 0.8j, random.uniform(1.5, 2), random.uniform(1.3, 1.9))


def pebbles(random: Random) -> Marks:
    yield Mark(blob(ring(random, 0.8j, 4, 2.4, 7, 0.2)), "glow")
    yield from gravel(random)
    for at in spots(random, random.randint(2, 4), 2.2, 1.4):
        yield from _stone(random, at + 0.4j, random.uniform(0.9, 1.9))


def gravel(random: Random) -> Marks:
    yield Mark("".join(map(dot, spots(random, 5, 3, 2.2))), None, "line", 0.24)
    for at in spots(random, 2, 2.2, 1.6):
        yield from _stone(random, at, random.uniform(0.5, 0.8))


def crystals(random: Random) -> Marks:
    foot = 2.4j + nudge(random, 0.8, 0.4)
    yield Mark(blob(ring(random, foot, 3.4, 1, 6)), "wash")
    for lean in [*random.sample((-0.9, -0.45, 0.45, 0.9), 3), 0]:
        length = random.uniform(4, 5.8) - 2.2 * abs(lean)
        yield from _shard(foot + 1.3 * lean, length, lean + random.uniform(-0.15, 0.15))


def splinters(random: Random) -> Marks:
    for at in spots(random, 3, 2.2, 1.4):
        yield from _shard(at + 1j, random.uniform(1.4, 2.4), random.uniform(-0.5, 0.5))


def craters(random: Random) -> Marks:
    sizes = random.sample((random.uniform(2, 2.7), 1.2, 0.8), 3)
    for at, radius in zip(spots(random, 3, 2, 2.2), sizes, strict=True):
        yield from _crater(random, at, radius)


def pockmarks(random: Random) -> Marks:
    for at in spots(random, random.randint(2, 3), 2.2, 1.8):
        yield from _crater(random, at, random.uniform(0.5, 1))


def _massif(random: Random) -> list[tuple[complex, float, float]]:
    """The foot, the half width and the height of each summit, from the back to the front."""
    hand = random.choice((-1, 1))
    main = (complex(-0.5 * hand, 2.4), random.uniform(3.1, 3.7), random.uniform(4.4, 6.2))
    behind = (complex(1.8 * hand, 1.3), 2.3, random.uniform(3.2, 4.3))
    before = (complex(random.choice((-2, 2)), 3.2), 2.1, random.uniform(2.1, 3))
    return random.choice(([main], [behind, main], [main, before], [behind, main, before]))


def _peak(random: Random, foot: complex, reach: float, height: float) -> Marks:
    top = foot + complex(random.uniform(-0.2, 0.2) * reach, -height)

    def flank(end: complex, zigzag: float) -> list[complex]:
        steps = ((0.3, -1), (0.45, 1), (0.72, -0.8))
        bends = (
            top + (end - top) * (share + random.uniform(-0.05, 0.05)) + hand * zigzag * reach
            for share, hand in steps
        )
        return [top, *bends, end]

    left = flank(foot - reach, random.uniform(-0.08, 0.04))
    right = flank(foot + reach, random.uniform(-0.04, 0.08))
    spine = flank(foot + reach * complex(random.uniform(-0.1, 0.3), 0.16), 0.12)
    yield Mark(polygon(*left, foot - 0.4 * reach - 0.2j, *spine[::-1]), "lit")
    yield Mark(polygon(*right, foot + 0.6 * reach + 0.1j, *spine[::-1]), "shade")
    yield Mark(polygon(left[2], left[3] + 0.3 * reach, foot - 0.25 * reach - 0.3j), "body")
    if height > _SNOW_LINE:
        notch = (left[1] + spine[1]) / 2
        yield Mark(polygon(*left[:3], notch + 0.2j, spine[2], spine[1]), "gleam")
        notch = (right[1] + spine[1]) / 2
        yield Mark(polygon(*right[:3], notch + 0.2j, spine[2], spine[1]), "ground")
    yield Mark(polyline(*spine[:4]), None, "outline", 0.12)
    yield Mark(polyline(*left[::-1], *right[1:]), None, "line", 0.16)


def _hill(random: Random, foot: complex, reach: float, height: float) -> Marks:
    top = foot + complex(random.uniform(-0.2, 0.1) * reach, -height)
    left, right = foot - reach, foot + reach

    def slope(end: complex, share: float) -> complex:
        drop = (1 - cos(pi * share**0.85)) / 2
        return top + complex((end - top).real * share, (end - top).imag * drop)

    shares = (0.15, 0.35, 0.55, 0.75, 1)
    sunny, shady = ([slope(end, n) + nudge(random, 0.1) for n in shares] for end in (left, right))
    skyline = [*sunny[::-1], top, *shady]
    yield Mark(patch(skyline, (shady[-1], foot + 0.5j, sunny[-1])), "lit")
    yield Mark(
        patch([top, *shady], (shady[-1], foot + 0.2 * reach, top + 0.4j * height, top)), "body"
    )
    count = round(2.2 * reach)
    starts = (slope(right, 0.08 + 0.62 * n / count) + 0.15j for n in range(count))
    hachures = (
        curve(at, at + (fall := (foot - at).imag) * (0.3j - 0.16), at + fall * (0.75j - 0.1))
        for at in starts
    )
    yield Mark("".join(hachures), None, "etching", 0.09)
    yield Mark(curve(*skyline), None, "etching", 0.17)


def _stone(random: Random, at: complex, radius: float) -> Marks:
    corners = ring(random, at, radius, 0.72 * radius, 6)
    yield Mark(oval(at + radius * (0.3 + 0.5j), radius, 0.32 * radius), "body")
    yield Mark(polygon(*corners), "shade")
    sunward = at - radius * (0.5 + 0.55j)
    yield Mark(polygon(*(sunward + (own - sunward) * 0.68 for own in corners)), "lit")
    yield Mark(polygon(*corners), None, "line", 0.13)


def _shard(foot: complex, length: float, lean: float) -> Marks:
    along = rect(length, lean - pi / 2)
    side, shoulder = along * 0.15j, foot + 0.76 * along
    left, right = ([foot + 0.6 * n * side, shoulder + n * side, foot + along] for n in (-1, 1))
    yield Mark(polygon(foot, *left), "gleam", "line", 0.1)
    yield Mark(polygon(foot, *right), "body", "line", 0.1)


def _crater(random: Random, at: complex, radius: float) -> Marks:
    yield Mark(blob(ring(random, at + 0.1j * radius, 1.3 * radius, 0.85 * radius, 9, 0.1)), "lit")
    bowl = oval(at, radius, 0.58 * radius)
    yield Mark(bowl, "shade")
    yield Mark(oval(at + radius * (0.18 + 0.14j), 0.76 * radius, 0.41 * radius), "wash")
    yield Mark(bowl, None, "line", 0.13)
    lip = sliver(at - 0.9 * radius, at + 0.6 * radius - 0.3j * radius, 0.25 * radius, 0.1 * radius)
    yield Mark(lip, "outline")
