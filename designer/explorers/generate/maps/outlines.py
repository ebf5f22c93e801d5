"""From a shape to a draft of a whole map: its land, and the sea that is played on around it."""

import numpy as np
from PIL import Image
from scipy import ndimage

from designer.documents.problems import ContentError
from designer.explorers.model.map import Map
from designer.explorers.model.vocabulary import (
    ANY_LAND,
    BOX_TERRAINS,
    LONGEST_SIDE,
    NO_SPACE,
    SMALLEST_TILE,
    UNDRAWN,
)
from designer.playtesting.records import Array

ROOM = (21, 27)  # Rows and columns that fit above the tracks, on any paper, with 7 mm spaces.

_MOST_INLAND = 0.36  # Of the spaces away from the coast, what may be rivers and lakes.
_LEAST_BODY = 0.55  # The share of the land that must be two or more spaces thick.
_WIDEST_STRAIT = 4.3
_FEWEST = 0.4  # Of the spaces wanted.


def coverage(mask: Array, rows: int, columns: int) -> Array:
    """For each space of a grid that is laid over the mask, the share that it covers."""
    shrunk = Image.fromarray(mask.astype(np.float32)).resize((columns, rows), Image.Resampling.BOX)
    return np.asarray(shrunk)


def of_silhouette(mask: Array, spaces: int, water: float) -> Map:
    """At the size that comes nearest to this many spaces, of which `water` is a share."""
    (tall, wide), lands = mask.shape, []
    largest = min(ROOM[0] / tall, ROOM[1] / wide)
    for longest in range(SMALLEST_TILE, round(largest * max(tall, wide)) + 1):
        rows, columns = (max(1, round(side * longest / max(tall, wide))) for side in mask.shape)
        lands.append(coverage(mask, rows, columns) > 0.45)
    land = min(lands, key=lambda own: abs(own.sum() + _sea_spaces(own, water, True) - spaces))
    return of_land(land, spaces, water, inland=True)


def of_land(land: Array, spaces: int, water: float, inland: bool) -> Map:
    """Without `inland` water, no river or lake cuts into the shape."""
    body = ndimage.binary_opening(land, np.ones((2, 2), bool)).sum()
    if land.sum() < _FEWEST * spaces * (1 - water) or body < _LEAST_BODY * land.sum():
        raise ContentError(
            "This shape is too thin to play on. Choose a fuller one, or draw it with a thick brush."
        )
    room = (ROOM[0], ROOM[1] if land.shape[1] <= ROOM[1] else LONGEST_SIDE)
    spare = [max(0, most - side) for most, side in zip(room, land.shape, strict=True)]
    land = np.pad(land, [(own // 2, own - own // 2) for own in spare])
    sea = _sea(land, max(_sea_spaces(land, water, inland), round(0.95 * spaces - land.sum())))
    letters = np.where(sea, BOX_TERRAINS["water"], NO_SPACE)
    letters[land] = UNDRAWN if inland else ANY_LAND
    letters = letters[ndimage.find_objects((land | sea).astype(int))[0]]
    short = [(0, max(0, SMALLEST_TILE - side)) for side in letters.shape]
    letters = np.pad(letters, short, constant_values=NO_SPACE)
    objects = np.where(letters == NO_SPACE, NO_SPACE, UNDRAWN)
    grids = {"terrain": letters, "objects": objects}
    return Map.model_validate({key: list(map("".join, own)) for key, own in grids.items()})


def _sea_spaces(land: Array, water: float, inland: bool) -> int:
    """The water that rivers and lakes have no room for."""
    rivers = _MOST_INLAND * ndimage.binary_erosion(land).sum() if inland else 0
    return max(int(_straits(land).sum()), round((water * land.sum() - rivers) / (1 - water)))


def _straits(land: Array) -> Array:
    """The gaps that lie right between two parts."""
    parts, number = ndimage.label(land)
    away = [ndimage.distance_transform_edt(parts != part) for part in range(1, number + 1)]
    nearest_two = np.sort(
        [*away, np.full(land.shape, np.inf), np.full(land.shape, np.inf)], axis=0
    )[:2]
    within = np.zeros_like(land)
    for box in ndimage.find_objects(land.astype(int)):
        within[box] = True
    return (nearest_two.sum(axis=0) <= _WIDEST_STRAIT) & within & ~land


def _sea(land: Array, spaces: int) -> Array:
    """Where most land is near, which is in straits and bays first."""
    nearness = sum(
        ndimage.gaussian_filter(land.astype(float), reach, mode="constant") for reach in (1, 3)
    )
    order = np.argsort(
        -np.where(land, -1, nearness + _straits(land)).round(9), axis=None, kind="stable"
    )
    sea = np.zeros(land.shape, bool)
    sea.flat[order[:spaces]] = True
    return sea & ~land
