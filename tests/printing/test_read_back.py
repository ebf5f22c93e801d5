"""Each space of a printed map can be read from its ink alone, in every skin and style."""

from io import BytesIO
from itertools import product

import numpy as np
import pytest
from PIL import Image, ImageColor
from scipy import ndimage

import designer
from designer import Kit, Map, Printer
from designer.explorers.art.context import ArtContext
from designer.printing.pdf import png_bytes
from designer.printing.skins import READY
from tests.explorers.naive import Land
from tests.printing.paper import largest_square, letters_in, pages_of, picture

STYLES = ("colour", "ink-saver", "black-and-white")
SIDE, ICON = 50, 42  # In pixels.
NUMBER = np.s_[20:38, 14:28]


def printed_spaces(tiles, turns, printer, path):
    """For each space but the start: its terrain, its object, its picture and its letters."""
    layout = [
        [{"tile": tiles[2 * r + c].id, "turns": (turns + r + c) % 4} for c in range(2)]
        for r in range(2)
    ]
    laid = Map(tiles=tiles, layout=layout)
    designer.print_pdf(laid, path, kit=Kit(contents="sheets", players=1), printer=printer)
    [number], land = pages_of(path, "Sheets"), Land(laid.to_json())
    left, top, right, _ = largest_square(path, number)
    step = (right - left) / 16
    page = Image.fromarray(picture(path, number, 8).astype("uint8"))
    for (row, column), terrain in land.ground.items():
        box = [(left, top)[n % 2] + step * ((column, row)[n % 2] + n // 2) for n in range(4)]
        space = page.resize((SIDE, SIDE), Image.BOX, [8 * edge for edge in box])
        if (row, column) != laid.first_space:
            yield (
                terrain,
                land.thing[row, column],
                np.array(space, int),
                letters_in(path, number, box),
            )


def object_on(space, icons):
    """The icon whose light and dark best match the space's, if any does."""

    def seen(image, where):
        pixels = ndimage.gaussian_filter(image[..., :3], (1, 1, 0), output=float)[where]
        return (pixels - pixels.mean(axis=0)).ravel()

    def likeness(id):
        inked = ndimage.binary_erosion(icons[id][..., 3] > 250, iterations=2)
        inked[NUMBER] &= id != "village"
        own, icon = seen(space[4:-4, 4:-4], inked), seen(icons[id], inked)
        return own @ icon / (np.linalg.norm(own) * np.linalg.norm(icon) + 1)

    best = max(icons, key=likeness)
    return best if likeness(best) > 0.75 else None


def texture(space):
    """How much ink runs in each direction, at two scales, and the tint of the ground."""
    grey, shares = space[5:-5, 5:-5].mean(axis=2), []
    for blur in (0.7, 1.5):
        down, across = (ndimage.gaussian_filter(grey, blur, order) for order in ((1, 0), (0, 1)))
        slopes = np.arctan2(down, across) % np.pi
        shares += [*np.histogram(slopes, 12, (0, np.pi), weights=np.hypot(down, across))[0]]
    return np.array([*np.sqrt(shares), *np.median(space, axis=(0, 1))])


@pytest.mark.parametrize(("skin", "style"), list(product(READY, STYLES)))
@pytest.mark.slow
def test_each_printed_space_is_the_files(pack, skin, style, tmp_path):
    printer = Printer(skin=skin, style=style)
    art, turns = ArtContext(pack.catalogue, printer), READY.index(skin) + STYLES.index(style)
    spaces = list(printed_spaces(pack.tiles[:4], turns, printer, tmp_path / "a.pdf"))
    icons = {
        id: np.array(Image.open(BytesIO(png_bytes(own, 300, True))).resize((ICON, ICON)), int)
        for id, own in art.icons.items()
    }
    assert [object_on(space, icons) for *_, space, _ in spaces] == [own[1] for own in spaces]
    if style == "colour":
        grounds = {id: ImageColor.getrgb(own.colour) for id, own in art.skin.terrains.items()}

        def terrain_of(space, *_):
            return max(grounds, key=lambda id: (abs(space - grounds[id]).max(axis=2) < 5).sum())
    else:
        # As a player learns the scenery from one map, and then knows it on another.
        other = printed_spaces(pack.tiles[4:8], turns, printer, tmp_path / "b.pdf")
        known = [(terrain, texture(space)) for terrain, thing, space, _ in other if not thing]
        lettered = {letter: id for id, letter in art.say.letters.items()}

        def terrain_of(space, thing, letters):
            if thing:
                return lettered[letters.rstrip("0123456789")]
            seen = texture(space)
            return min(known, key=lambda own: np.linalg.norm(own[1] - seen))[0]

    read = [terrain_of(space, thing, letters) for _, thing, space, letters in spaces]
    assert read == [own[0] for own in spaces]
