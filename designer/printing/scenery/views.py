"""A scenery seen from within it, as a little picture."""

from itertools import pairwise
from math import ceil, sin
from random import Random
from typing import NamedTuple

from designer.printing.colours import blended
from designer.printing.drawing import Drawing, rectangle
from designer.printing.scenery.heavens import planet
from designer.printing.scenery.motifs import VARIANTS, Landscape, Plant, paint, plant_all
from designer.printing.scenery.shapes import curve, dot, oval, patch, sliver, spots
from designer.printing.scenery.tones import Mark, Marks, Role, is_lavish

_HEIGHT = 40.0  # A view is drawn this high, then scaled.


class _Staging(NamedTuple):
    relief: float
    spacing: float  # Between features of size 1.
    lift: float  # How far such a feature rises above the brow that it stands on.
    rows: tuple[tuple[float, float], ...]  # From the horizon on: how far down, and the size there.


_STAGINGS = {
    "lowland": _Staging(1.5, 10, 1.9, ((14, 0.7), (19.5, 1.3), (27.5, 2.3))),
    "highland": _Staging(1, 6.4, 1.9, ((16.5, 1.5), (24, 2.8), (31, 1.3))),
    "sands": _Staging(1.2, 9, 0.7, ((14.5, 1.3), (19.5, 2.2), (26, 3))),
    "flats": _Staging(1.4, 13, -0.6, ((14, 0.9), (19.5, 1.4), (26, 1.8))),
    "sea": _Staging(0.45, 8.5, 0, ((13, 0.7), (17, 1.1), (22.5, 1.7), (30, 2.1))),
}
_GALAXY: tuple[tuple[float, Role], ...] = ((40, "body"), (31, "wash"), (22, "ground"))


def view(landscape: Landscape, width: float, height: float, seed: str) -> Drawing:
    """Its lowest quarter is quiet, to leave room for a name."""
    random, scale = Random(seed), height / _HEIGHT
    scene = Drawing(landscape.fonts, width / scale, _HEIGHT)
    scene.path(rectangle(0, 0, scene.width, _HEIGHT), landscape.tones["ground"])
    (_starscape if landscape.recipe.setting == "sky" else _countryside)(scene, landscape, random)
    picture = Drawing(landscape.fonts, width, height)
    picture.place(scene, 0, 0, scale, clip=(0, 0, scene.width, _HEIGHT))
    return picture


def _countryside(scene: Drawing, landscape: Landscape, random: Random) -> None:
    tones, setting, density = landscape.tones, landscape.recipe.setting, landscape.recipe.density
    staging, variant = _STAGINGS[setting], random.randrange(VARIANTS)
    for band, level in enumerate((0, 4, 7.5, 10.5)):
        dusk = blended(tones.get("wash", tones["lit"]), tones["lit"], 0.4 + 0.2 * band)
        scene.path(rectangle(0, level, scene.width, _HEIGHT), dusk)
    paint(scene, _sky(random, scene.width), tones)
    grounds = [tones.get(role, tones["ground"]) for role in ("glow", "ground", "wash", "ground")]
    for depth, ((level, size), ground) in enumerate(zip(staging.rows, grounds, strict=False)):
        is_level = setting == "sea" and not depth
        brow = _brow(random, scene.width, level, 0 if is_level else staging.relief)
        scene.path(_below(brow), ground)
        scene.path(curve(*brow), stroke=tones.get("outline", tones["body"]), width=0.2)
        if setting == "flats":
            paint(scene, _tide_marks(random, brow), tones)
        step, plants = size * staging.spacing, []
        for index in range(ceil(scene.width / step) + 1):
            x = (index + random.uniform(-0.25, 0.25) + depth % 2 / 2) * step
            own, is_feature = size * random.uniform(0.8, 1.15), random.random() < density + 0.3
            y = min(brow, key=lambda at: abs(at.real - x)).imag + 2.2
            y -= staging.lift * own * is_feature
            plants.append(Plant(landscape, complex(x, y), own, variant := variant + 1, is_feature))
        plant_all(scene, plants)


def _tide_marks(random: Random, brow: list[complex]) -> Marks:
    yield Mark(curve(*brow), None, "etching", 0.2)
    grains = (
        start + (end - start) * random.random() + 1j * (0.4 + random.expovariate(1.2))
        for start, end in pairwise(brow)
        for _ in range(9)
    )
    yield Mark("".join(map(dot, grains)), None, "etching", 0.2)


def _sky(random: Random, width: float) -> Marks:
    # The middle of the top edge is left free, since a card's emblem lies there.
    hand = random.choice((-1, 1))
    sun = complex(width * (0.5 + 0.3 * hand), random.uniform(5.5, 7))
    yield Mark(oval(sun, 4.6), None, "gleam", 0.25)
    yield Mark(oval(sun, 3.3), "gleam", "outline")
    at = complex(width * (0.5 - 0.28 * hand), random.uniform(5, 7))
    billows = [at + own for own in (-5.5, -3.2 - 1.2j, 0.4 - 1.9j, 3 - 1j, 5.5)]
    cloud = patch(*((a, (a + b) / 2 - 0.55j * (b - a), b) for a, b in pairwise(billows)))
    yield Mark(cloud, "gleam", "outline")
    for bird in spots(random, 3, 3, 1.5):
        bird += sun - 7 * hand + 2j
        wings = (curve(bird, bird + 0.35 * n - 0.6j, bird + 0.9 * n - 0.4j) for n in (-1, 1))
        yield Mark("".join(wings), None, "line", 0.16)


def _starscape(scene: Drawing, landscape: Landscape, random: Random) -> None:
    tones, hand = landscape.tones, random.choice((-1, 1))
    middle, reach = complex(scene.width / 2, 18), complex(max(scene.width, 40), 12 * hand)
    if is_lavish(tones):
        scene.path(rectangle(0, 0, scene.width, _HEIGHT), tones["shade"])
        for thickness, role in _GALAXY:
            scene.path(sliver(middle - reach, middle + reach, 4, thickness), tones[role])
    variant = random.randrange(VARIANTS)
    far = spots(random, round(scene.width / 4), scene.width / 2, _HEIGHT / 2)
    paint(scene, [Mark("".join(dot(middle + at) for at in far), None, "gleam", 0.45)], tones)
    count, plants = round(scene.width / 6), []
    for index in range(count):
        along, is_near = 2 * (index + 0.5) / count - 1, bool(index % 2)
        at = middle + complex(0.5 * scene.width * along, 6 * hand * along)
        at += 1j * random.uniform(1, 8 - 3 * is_near) * (-1) ** (index // 2)
        size = random.uniform(1.9, 2.7) if is_near else random.uniform(0.9, 1.4)
        plants.append(Plant(landscape, at, size, variant + index))
    plant_all(scene, plants)
    if scene.width > _HEIGHT:
        paint(scene, planet(complex(scene.width * (0.5 + 0.33 * hand), 7), 3.8), tones)


def _brow(random: Random, width: float, level: float, relief: float) -> list[complex]:
    phase, pitch = random.uniform(0, 6), random.uniform(0.13, 0.19) / max(relief, 0.3) ** 0.8
    across = range(-3, ceil(width) + 6, 3)
    return [complex(x, level + relief * sin(phase + pitch * x)) for x in across]


def _below(brow: list[complex]) -> str:
    corners = [complex(end.real, _HEIGHT) for end in (brow[-1], brow[0])]
    return patch(brow, (brow[-1], corners[0]), corners)
