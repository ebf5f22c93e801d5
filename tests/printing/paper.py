"""Reading a PDF back as a person with a ruler would. Lengths are in millimetres."""

from functools import cache
from itertools import pairwise, product

import numpy as np
import pdfplumber
import pypdfium2

MM = 72 / 25.4


@cache
def _marks(path, number):
    with pdfplumber.open(path) as pdf:
        return pdf.pages[number].lines, pdf.pages[number].chars


@cache
def texts(path):
    with pypdfium2.PdfDocument(path) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def pages_of(path, section):
    return [number for number, text in enumerate(texts(path)) if f"· {section}" in text]


def picture(path, number, dots_per_mm=4):
    with pypdfium2.PdfDocument(path) as document:
        return np.asarray(document[number].render(dots_per_mm / MM).to_pil().convert("RGB")).astype(
            int
        )


def cut_out(path, number, least=30):
    """The boxes (left, top, right, bottom) between a page's cutting guides, row by row."""
    guides = [line for line in _marks(path, number)[0] if line["stroking_color"] == (1, 1, 1)]
    long = [g for g in guides if max(g["width"], g["height"]) > least * MM]
    xs = sorted({g["x0"] / MM for g in long if g["width"] < 0.01})
    ys = sorted({g["top"] / MM for g in long if g["height"] < 0.01})
    spans = [[(a, b) for a, b in pairwise(cuts) if b - a > least] for cuts in (ys, xs)]
    return [(left, top, right, bottom) for (top, bottom), (left, right) in product(*spans)]


def letters_in(path, number, box):
    """The letters inside a box, in the order that they were drawn, without spaces."""
    left, top, right, bottom = (side * MM for side in box)
    chars = _marks(path, number)[1]
    inside = [
        c
        for c in chars
        if left <= c["x0"] <= c["x1"] <= right and top <= c["top"] <= c["bottom"] <= bottom
    ]
    return "".join(c["text"] for c in inside).replace(" ", "")
