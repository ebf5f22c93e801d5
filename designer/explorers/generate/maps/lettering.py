"""A word as land. Each letter is fitted to the grid by itself, so that its strokes stay crisp."""

import unicodedata
from itertools import product

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from designer.documents.problems import ContentError, quoted
from designer.explorers.generate.maps.outlines import ROOM, coverage
from designer.explorers.model.vocabulary import LONGEST_SIDE
from designer.playtesting.records import Array
from designer.printing.fonts import font_file, own_font

_EM = 300  # Pixels.
_LONGEST_LINE, _MOST_LINES = 5, 2
_SHORTEST = 8  # Spaces, from a capital's foot to its top.
_MOST_STRETCH = 1.6
_ROOMY = 0.04  # Spaces for each pixel of a letter's width, from which it reads well.


def land_of(text: str, spaces: int) -> Array:
    """About this many spaces of land, or more if the letters need them."""
    lines = [[_glyph(sign) for sign in line] for line in _lines(text)]
    tallest = (ROOM[0] - 2 * len(lines)) // len(lines)
    options = [_set(lines, height) for height in range(_SHORTEST, tallest + 1)]
    return min(options, key=lambda land: abs(land.sum() - spaces))


def _lines(text: str) -> list[str]:
    """Capitals, since small letters are too fine for a grid."""
    words = unicodedata.normalize("NFC", text).upper().split()
    if not any(map(str.isalnum, letters := "".join(words))):
        raise ContentError("The word is blank. Type letters or digits. An emoji is a shape.")
    if len(letters) > (most := _LONGEST_LINE * _MOST_LINES):
        said = f"{quoted(text)} is too large for a map, which holds {most} letters at most."
        raise ContentError(f"{said} Use a short name, or initials.")
    if len(words) == _MOST_LINES and max(map(len, words)) <= _LONGEST_LINE and letters[3:]:
        return words
    half = (len(letters) + 1) // 2
    return [letters] if len(letters) <= _LONGEST_LINE else [letters[:half], letters[half:]]


def _glyph(sign: str) -> Array:
    """Cut to its width, on a canvas that is as high for every letter."""
    font, canvas = ImageFont.truetype(font_file("bold"), _EM), Image.new("L", (2 * _EM, 2 * _EM))
    ImageDraw.Draw(canvas).text((_EM // 2, 1.4 * _EM), sign, 255, font, "ls")
    if ord(sign) not in own_font("bold").face.charToGlyph or not (box := canvas.getbbox()):
        said = f"{quoted(sign)} cannot be drawn as a letter."
        raise ContentError(f"{said} Use Latin, Greek or Cyrillic ones. An emoji is a shape.")
    return np.asarray(canvas)[:, box[0] : box[2]] > 127


def _set(lines: list[list[Array]], height: int) -> Array:
    """The lines one above the other, each in the middle."""
    drawn = [_line(glyphs, height) for glyphs in lines]
    width = max(line.shape[1] for line in drawn)
    spare = [width - line.shape[1] for line in drawn]
    padded = (
        np.pad(line, ((2 * bool(n), 0), (own // 2, own - own // 2)))
        for n, (line, own) in enumerate(zip(drawn, spare, strict=True))
    )
    return np.vstack(list(padded))


def _line(glyphs: list[Array], height: int) -> Array:
    rows = np.flatnonzero(np.hstack(glyphs).sum(axis=1) > _EM / 20)
    glyphs = [own[rows[0] : rows[-1] + 1] for own in glyphs]
    pixels, gaps = sum(own.shape[1] for own in glyphs), len(glyphs) - 1
    gap = 2 if (ROOM[1] - 2 * gaps) / pixels > 1.2 * _ROOMY else 1
    room = ROOM[1] if (ROOM[1] - gaps) / pixels > _ROOMY else LONGEST_SIDE
    scale = min((room - gap * gaps) / pixels, _MOST_STRETCH * height / len(glyphs[0]))
    ends = np.round(np.cumsum([0, *(own.shape[1] for own in glyphs)]) * scale).astype(int)
    widths = np.diff(ends).clip(1)
    letters = [_crispest(own, height, int(n)) for own, n in zip(glyphs, widths, strict=True)]
    return np.hstack([np.pad(own, ((0, 0), (gap * bool(n), 0))) for n, own in enumerate(letters)])


def _crispest(glyph: Array, height: int, width: int) -> Array:
    """Of a few slight crops, the one whose strokes fall most nearly on whole spaces."""
    tall, wide = glyph.shape
    crops = (
        glyph[down : tall - down, across : wide - across]
        for down, across in product((0, 3, 6), (0, wide // 50, wide // 25))
    )
    covers = [coverage(own, height, width) for own in crops]
    return max(covers, key=lambda own: float(abs(own - 0.5).mean())) > 0.52
