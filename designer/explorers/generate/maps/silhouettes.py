"""The shape of a map's land, as a fine mask: a ready one, an emoji's or a picture's."""

from collections.abc import Callable
from io import BytesIO

import numpy as np
from numpy.random import Generator
from PIL import Image
from scipy import ndimage

from designer.documents.problems import ContentError, quoted, suggestion
from designer.playtesting.records import Array
from designer.printing.art_context import ArtContext
from designer.printing.pdf import png_bytes

_PIXELS = 240
_X, _Y = np.meshgrid(*[np.linspace(-1, 1, _PIXELS)] * 2)
_RADIUS, _ANGLE = np.hypot(_X, _Y), np.arctan2(_X, -_Y)
_LEAST_CONTRAST = 28  # Of 255, between a shape and its paper.
_SPECK = 0.03  # A part that is smaller than this share of the largest is dirt.


def _roughness(random: Generator, grain: float = 14) -> Array:
    noise = ndimage.gaussian_filter(random.normal(size=_X.shape), grain)
    return noise / noise.std()


def _island(random: Generator) -> Array:
    return np.hypot(_X, 1.15 * _Y) + 0.1 * _roughness(random) + 0.05 * _roughness(random, 7) < 0.66


def _archipelago(random: Generator) -> Array:
    angles = random.uniform(0, 7) + np.linspace(0, 2 * np.pi, 5, endpoint=False)
    isles = [
        (0, 0, 0.25),
        *((0.68 * np.cos(a), 0.62 * np.sin(a), random.uniform(0.2, 0.26)) for a in angles),
    ]
    nearest = np.min([np.hypot(_X - x, _Y - y) - size for x, y, size in isles], axis=0)
    return nearest + 0.025 * _roughness(random, 9) < 0


def _river_valley(random: Generator) -> Array:
    across = abs(_Y - 0.17 * np.sin(4.5 * _X + random.uniform(0, 7)))
    banks = (_X / 0.98) ** 4 + (across / 0.6) ** 2 + 0.13 * _roughness(random) < 0.95
    return banks & (across > 0.085)


def _ring(random: Generator) -> Array:
    return abs(_RADIUS - 0.66) + 0.03 * _roughness(random) < 0.22


def _heart(_: Generator) -> Array:
    lobes = np.hypot(abs(_X) - 0.48, _Y + 0.36) < 0.49
    return lobes | ((_Y > -0.3) & (abs(_X) < 0.84) & (abs(_X) + 0.95 * _Y < 0.815))


def _star(_: Generator) -> Array:
    from_point = abs((_ANGLE + np.pi / 5) % (2 * np.pi / 5) - np.pi / 5)
    return _RADIUS * np.sin(from_point + 0.42) < 0.98 * np.sin(0.42)


def _crescent(_: Generator) -> Array:
    return (_RADIUS < 0.95) & (np.hypot(_X - 0.52, _Y) > 0.66)


def _twin_isles(random: Generator) -> Array:
    return (
        np.hypot(abs(_X) - 0.52, 0.72 * _Y + 0.12 * np.sign(_X)) + 0.035 * _roughness(random) < 0.41
    )


SHAPES: dict[str, Callable[[Generator], Array]] = {
    "island": _island,
    "archipelago": _archipelago,
    "river-valley": _river_valley,
    "ring": _ring,
    "heart": _heart,
    "star": _star,
    "crescent": _crescent,
    "twin-isles": _twin_isles,
}


def ready_name(shape: str) -> str:
    return "-".join(shape.casefold().replace("_", " ").split())


def of_shape(shape: str, seed: int) -> Array:
    """A ready one, or an emoji."""
    if draw := SHAPES.get(ready_name(shape)):
        return _without_specks(draw(np.random.default_rng(seed)))
    if not (icon := ArtContext().emoji(shape, rim=0.01)):
        said = f"{quoted(shape)} is neither a ready shape nor one emoji."
        raise ContentError(f"{said} {suggestion(ready_name(shape), SHAPES)}")
    drawn = Image.open(BytesIO(png_bytes(icon, 25.4 * _PIXELS / icon.width, transparent=True)))
    return _solid(np.asarray(drawn.getchannel("A")) > 127)


def of_picture(picture: Image.Image) -> Array:
    """What stands out from the paper, or from a clear ground. A closed line counts as filled."""
    small = picture.copy()
    small.thumbnail((2 * _PIXELS, 2 * _PIXELS))
    pixels = np.asarray(small, float)
    if np.median(_rim(pixels[..., 3])) < 127:
        return _solid(pixels[..., 3] > 127)
    colours = ndimage.gaussian_filter(pixels[..., :3], (1, 1, 0))
    contrast = abs(colours - _paper(colours)).max(axis=-1)
    return _solid(contrast > max(_LEAST_CONTRAST, 0.3 * np.percentile(contrast, 99.5)))


def _rim(values: Array) -> Array:
    return np.concatenate([values[0], values[-1], values[:, 0], values[:, -1]])


def _paper(colours: Array) -> Array:
    """Its colour everywhere, from the picture's rim, since a photo is seldom evenly lit."""
    y, x = np.indices(colours.shape[:2]) / max(colours.shape)
    terms = np.stack([np.ones_like(x), x, y], axis=-1)
    rim = _rim(colours)
    away = abs(rim - np.median(rim, axis=0)).max(axis=1)
    plain = away <= np.percentile(away, 70)  # The shape may touch the rim.
    return terms @ np.linalg.lstsq(_rim(terms)[plain], rim[plain])[0]


def _solid(ink: Array) -> Array:
    """A thick shape keeps its holes."""
    if not ink.any():
        raise ContentError("This picture is blank. Draw a dark shape on plain, light paper.")
    reach = max(ink.shape) // 100 + 1
    closed = ndimage.binary_closing(np.pad(ink, 2 * reach), iterations=reach)
    filled = ndimage.binary_fill_holes(closed)
    depth, filled_depth = (
        ndimage.distance_transform_edt(own)[own].mean() for own in (closed, filled)
    )
    return _without_specks(filled if depth < 0.25 * filled_depth else closed)


def _without_specks(mask: Array) -> Array:
    labels, _ = ndimage.label(mask, np.ones((3, 3)))
    sizes = np.bincount(labels.ravel())
    sizes[0] = 0
    kept = (sizes >= _SPECK * sizes.max())[labels]
    return kept[ndimage.find_objects(kept.astype(int))[0]]
