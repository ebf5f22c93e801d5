"""A map's terrain, from a picture of it."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageColor

from designer.documents.pictures import on_paper
from designer.documents.problems import ContentError
from designer.explorers.art.palette import open_sea, palette_for
from designer.explorers.formats.hues import FORMER_COLOURS
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.elements import Elements
from designer.explorers.model.grid import Grid
from designer.explorers.model.map import Map
from designer.explorers.model.vocabulary import BOX_TERRAINS, NO_OBJECT, NO_SPACE, UNDRAWN
from designer.playtesting.records import Array
from designer.printing.art_context import classic_inks
from designer.printing.colours import blended
from designer.printing.skins import ready_skin

Corners = Sequence[tuple[float, float]]
"""Across and down, from 0 to 1, clockwise from the top left."""

WHOLE_PICTURE: Corners = ((0, 0), (1, 0), (1, 1), (0, 1))

_SPACE = 32  # Pixels.
_CRAYONS = {
    "prairie": ("#7cc45a", "#4f9a52"),
    "water": ("#5aa0e0", "#3d6fc4"),
    "desert": ("#f7dc5c", "#f2b650"),
    "mountain": ("#8c8c8c", "#96694a"),
}
_FORMER_SEAS = [(BOX_TERRAINS["water"], "#b2dcf5"), (NO_SPACE, "#eef7fa"), (NO_SPACE, "#dfeff7")]
_PAPER = "#f8f8f6"
_ROUNDS = 8


def squared(picture: Image.Image, corners: Corners, rows: int, columns: int) -> Image.Image:
    """What lies within the corners, as if seen from straight above."""
    points = np.array(corners, float) * picture.size
    (across, down) = (np.roll(points, -1, axis=0) - points).T
    if (across * np.roll(down, -1) - down * np.roll(across, -1)).min() < 100:
        raise ContentError(
            "These corners do not frame anything. Give them clockwise, from the map's top left."
        )
    size = columns * _SPACE, rows * _SPACE
    equations = [
        row
        for (x, y), (u, v) in zip(np.array(WHOLE_PICTURE) * size, points, strict=True)
        for row in ([x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y])
    ]
    perspective = np.linalg.solve(equations, points.ravel()).tolist()
    return on_paper(picture).transform(
        size, Image.Transform.PERSPECTIVE, perspective, Image.Resampling.BICUBIC
    )


def traced(square: Image.Image, elements: Elements) -> Map:
    """Its objects are left open."""
    terrain = _guessed_terrain(square, elements.catalogue())
    walls = [own.letter for own in elements.terrains if not own.passable]
    settled = {NO_SPACE: NO_SPACE} | dict.fromkeys(walls, NO_OBJECT)
    objects = ["".join(settled.get(letter, UNDRAWN) for letter in row) for row in terrain]
    return Map.model_validate({"terrain": terrain, "objects": objects}).holding(elements)


def _guessed_terrain(square: Image.Image, catalogue: Catalogue) -> Grid:
    """Bare paper is no space.

    The light is unknown, and so are the inks. Each guess at the terrain tells more of both, and
    that gives a better guess. Of several starts, the one that explains the picture best wins.
    """
    cells = np.asarray(square, float).reshape(-1, _SPACE, square.width // _SPACE, _SPACE, 3)
    cells = cells.swapaxes(1, 2)
    rows, columns = cells.shape[:2]
    y, x = (np.indices((rows, columns)).reshape(2, -1).T / (rows, columns) - 0.5).T
    terms = np.column_stack([np.ones_like(x), x, y, x * x, x * y, y * y])
    ways = (_ground_colours(cells), _printed(catalogue)), (_wax_colours(cells), _crayons(catalogue))
    fits = [
        _fitted(seen, terms, inks, light)
        for seen, ink_sets in ways
        for inks in ink_sets
        for light in _first_lights(seen, terms, inks)
    ]
    # A few gaps are more likely to be pale icons than an outline.
    letters = min(fits, key=lambda fit: (0 < fit[1].count(NO_SPACE) < 0.04 * len(terms), fit))[1]
    if set(letters) == {NO_SPACE}:
        raise ContentError("This picture is blank. Colour its terrain, or move the corners.")
    return tuple(letters[row * columns :][:columns] for row in range(rows))


Inks = list[tuple[str, str]]
"""A terrain's letter and a colour that may stand for it."""


def _printed(catalogue: Catalogue) -> list[Inks]:
    """As we print them and as we used to, each without an outline and with one."""
    printed, terrains = palette_for("colour", catalogue).ground, catalogue.terrains
    now, before = (
        [(terrains[id].letter, colour) for id, colour in own.items()]
        for own in (printed, printed | FORMER_COLOURS)
    )
    # The title and the compass lie in the sea, on plates of the skin's paper.
    around = [(NO_SPACE, open_sea(ready_skin("classic"))), (NO_SPACE, classic_inks().paper)]
    return [now, now + around, before, before + _FORMER_SEAS]


def _crayons(catalogue: Catalogue) -> list[Inks]:
    """Pressed hard and lightly, each with and without bare paper."""
    own = [(BOX_TERRAINS[id], colour) for id, some in _CRAYONS.items() for colour in some]
    own += _printed(catalogue)[0][len(BOX_TERRAINS) :]
    pale = [(letter, blended(colour, _PAPER, 0.35)) for letter, colour in own]
    return [inks + paper for inks in (own, pale) for paper in ([], [(NO_SPACE, _PAPER)])]


def _wax_colours(cells: Array) -> Array:
    """Each space's, from its more coloured pixels, since paper shows between a crayon's strokes."""
    pixels = _logarithm(cells[:, :, 2:-2, 2:-2]).reshape(-1, (_SPACE - 4) ** 2, 3)
    waxed = pixels.min(axis=-1).argsort(axis=1, kind="stable")[:, : pixels.shape[1] * 3 // 5]
    return np.median(np.take_along_axis(pixels, waxed[..., None], axis=1), axis=1)


def _ground_colours(cells: Array) -> Array:
    """Each space's, as logarithms, in which light adds. Icons and grid lines are passed over."""
    from_edge = np.minimum(np.arange(_SPACE), np.arange(_SPACE)[::-1])
    depth = np.minimum.outer(from_edge, from_edge)
    band = _logarithm(cells[:, :, (depth >= 3) & (depth <= 5)])
    # The ground is the commonest colour there, though it may be less than half.
    apart = np.linalg.norm(band[:, :, ::6, None] - band[:, :, None], axis=-1)
    alike = np.exp(-((apart / 0.09) ** 2))
    best = np.take_along_axis(alike, alike.sum(axis=-1).argmax(axis=-1)[..., None, None], 2)[
        :, :, 0
    ]
    return ((best[..., None] * band).sum(axis=2) / best.sum(axis=2)[..., None]).reshape(-1, 3)


def _logarithm(rgb: Array) -> Array:
    return np.log(rgb + 12)


def _rgb(inks: Inks) -> Array:
    return _logarithm(np.array([ImageColor.getrgb(colour) for _, colour in inks], float))


def _first_lights(seen: Array, terms: Array, inks: Inks) -> list[Array]:
    """Even light, and light that follows the picture's brightness, each at a few strengths."""
    bright = seen.max(axis=1, keepdims=True)
    slope = terms[:, 1:3] @ np.linalg.lstsq(terms[:, :3], bright)[0][1:]
    white = _rgb(inks).max(axis=0)
    tops = [np.percentile(seen - own, 95, axis=0) - white + own for own in (0 * slope, slope)]
    return [
        light + more
        for top in tops
        for light in (top, top.mean(axis=1, keepdims=True))
        for more in (0, 0.15)
    ]


def _fitted(seen: Array, terms: Array, inks: Inks, light: Array) -> tuple[float, str]:
    """How badly the guess explains the picture, and each space's letter."""
    usual = colours = _rgb(inks)
    for round_ in range(_ROUNDS):
        apart = _distance((seen - light)[:, None] - colours)
        nearest = apart.argmin(axis=1)
        residue = seen - colours[nearest]
        light = terms @ np.linalg.lstsq(terms, residue.mean(axis=1, keepdims=True))[0]
        light = light + np.median(residue - light, axis=0)
        if round_ >= 2:
            counts = np.eye(len(inks))[nearest]
            colours = (counts.T @ (seen - light) + 2 * usual) / (counts.sum(axis=0)[:, None] + 2)
    drift = _distance(colours - usual)[nearest].mean()
    tint = _distance(light - light.mean(axis=1, keepdims=True)).mean()
    badness = apart.min(axis=1).mean() + 0.5 * drift + 0.15 * tint
    return float(badness), "".join(inks[index][0] for index in nearest)


def _distance(difference: Array) -> Array:
    """Hue counts for more than brightness, which a shadow or a light hand changes."""
    grey = difference.mean(axis=-1, keepdims=True)
    return np.linalg.norm(difference - 0.6 * grey, axis=-1)
