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
        return pdf.pages[number].lines, pdf.pages[number].chars, pdf.pages[number].rects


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
    uprights, boxes = [g for g in long if g["width"] < 0.01], []
    for first, last in sorted({(g["top"], g["bottom"]) for g in uprights}):  # One for each grid.
        xs = sorted({g["x0"] / MM for g in uprights if g["top"] == first})
        ys = sorted({g["top"] / MM for g in long if g["height"] < 0.01 and first < g["top"] < last})
        spans = [[(a, b) for a, b in pairwise(cuts) if b - a > least] for cuts in (ys, xs)]
        boxes += [(left, top, right, bottom) for (top, bottom), (left, right) in product(*spans)]
    return boxes


def largest_square(path, number):
    """Its left, top and side."""
    squares = (own for own in _marks(path, number)[2] if abs(own["width"] - own["height"]) < 1)
    frame = max(squares, key=lambda own: own["width"])
    return frame["x0"] / MM, frame["top"] / MM, frame["width"] / MM


def leaflet(path):
    return " ".join(texts(path)[number] for number in pages_of(path, "Rules"))


def assert_margins_are_clear(path):
    for number in range(len(texts(path))):
        page = picture(path, number)
        page[24:-24, 24:-24] = 255
        assert page.min() == 255, f"ink in the margin of page {number + 1}"


def collisions(path, number):
    """The text around each letter whose ink lies on that of a letter from another stretch."""
    with pypdfium2.PdfDocument(path) as document:
        page = document[number].get_textpage()
        text = page.get_text_range()
        inked = [n for n in range(page.count_chars()) if page.get_text_range(n, 1).strip()]
        boxes, at = np.array([page.get_charbox(n) for n in inked]), np.array(inked)
    shared = np.minimum(boxes[:, None, 2:], boxes[:, 2:]) - np.maximum(
        boxes[:, None, :2], boxes[:, :2]
    )
    hits = (shared > 0.6).all(axis=2) & (at[:, None] - at > 2)
    return [text[max(0, n - 15) : n + 15] for n in at[hits.any(axis=1)]]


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
