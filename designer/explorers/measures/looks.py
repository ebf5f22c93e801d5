"""Measures that need no play: whether tiles differ, and whether they look like landscapes."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from designer.explorers.measures.flaws import landscape_flaws
from designer.explorers.measures.tiles import tile_label
from designer.explorers.model.brief import Brief
from designer.explorers.model.grid import symmetries
from designer.explorers.model.tile import Tile
from designer.playtesting.findings import Topic
from designer.playtesting.records import Array
from designer.playtesting.report import Figure, Finding, Target, row

VARIETY = Topic(
    "variety",
    "varied",
    "Tiles that look different",
    "%",
    "Spaces whose terrain differs between the two most alike tiles, however they are turned or"
    " mirrored.",
)
LANDSCAPE = Topic(
    "landscape",
    "varied",
    "Natural landscapes",
    "%",
    "Tiles whose areas are the right size and number, and whose village, temple and key lie well.",
)


def differences(tiles: Sequence[Tile]) -> Array:
    """For each pair of tiles, the percentage of spaces that differ where they are most alike."""
    faces = np.array([[list("".join(g).encode()) for g in symmetries(t.terrain)] for t in tiles])
    return np.array([100 * (faces != own[0]).mean(axis=2).min(axis=1) for own in faces])


def variety_finding(tiles: Sequence[Tile], least: float) -> Finding:
    apart = differences(tiles)
    one, other = min(combinations(range(len(tiles)), 2), key=lambda pair: apart[pair])
    label = f"Tiles {one + 1} and {other + 1}"
    rows = [row(label, Figure.exact(apart[one, other]), Target(least=least))]
    return VARIETY.finding(
        "every pair of tiles", rows, lambda _: f"{label} look alike. Redraw one."
    )


def landscape_finding(tiles: Sequence[Tile], brief: Brief) -> Finding:
    flaws = {index: next(landscape_flaws(tile, brief), None) for index, tile in enumerate(tiles)}
    advice = [f"{tile_label(tiles, index)}: {flaw.said}." for index, flaw in flaws.items() if flaw]
    sound = Figure.exact(100 - 100 * len(advice) / len(tiles))
    finding = LANDSCAPE.finding("every tile", [row("Sound tiles", sound, Target(least=100))])
    return finding.model_copy(update={"advice": tuple(advice[:3])})
