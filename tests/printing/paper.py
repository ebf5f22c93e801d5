"""Reading a PDF back as a person with a ruler would. Lengths are in millimetres."""

from ctypes import c_float, c_uint
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
import pypdfium2
from pypdfium2 import raw

MM = 72 / 25.4


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top


def _box(points, page):
    (left, low), (right, high) = np.min(points, axis=0), np.max(points, axis=0)
    edges = left, page.get_height() - high, right, page.get_height() - low
    return Box(*(round(float(edge) / MM, 3) for edge in edges))


@cache
def strokes(path, number):
    """Each straight line and four-sided shape: its box, its number of points and its colour."""
    found = []
    with pypdfium2.PdfDocument(path) as document:
        page, matrices = document[number], [pypdfium2.PdfMatrix()]
        for own in page.get_objects(max_depth=30):
            matrices[own.level + 1 :] = [own.get_matrix().multiply(matrices[own.level])]
            if own.type == raw.FPDF_PAGEOBJ_PATH:
                raw.FPDFPageObj_GetStrokeColor(own, *(colour := [c_uint() for _ in "rgba"]))
                found += [
                    (_box(points, page), len(points), tuple(part.value for part in colour[:3]))
                    for points in _stretches(own, matrices[-1])
                    if len(points) <= 5
                ]
    return found


def _stretches(path, matrix):
    stretches, x, y = [], c_float(), c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        raw.FPDFPathSegment_GetPoint(segment := raw.FPDFPath_GetPathSegment(path, index), x, y)
        if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
            stretches.append([])
        stretches[-1].append(matrix.on_point(x.value, y.value))
    return stretches


@cache
def letters(path, number):
    """Each letter with its box, in the order that they were drawn."""
    with pypdfium2.PdfDocument(path) as document:
        text = (page := document[number]).get_textpage()
        return [
            (letter, _box(np.reshape(text.get_charbox(n), (2, 2)), page))
            for n in range(text.count_chars())
            if (letter := text.get_text_range(n, 1).strip())
        ]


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
    guides = [box for box, *kind in strokes(path, number) if kind == [2, (255, 255, 255)]]
    long = [g for g in guides if max(g.width, g.height) > least]
    uprights, boxes = [g for g in long if g.width < 0.01], []
    for first, last in sorted({(g.top, g.bottom) for g in uprights}):  # One for each grid.
        xs = sorted({g.left for g in uprights if g.top == first})
        ys = sorted({g.top for g in long if g.height < 0.01 and first < g.top < last})
        spans = [[(a, b) for a, b in pairwise(cuts) if b - a > least] for cuts in (ys, xs)]
        boxes += [(left, top, right, bottom) for (top, bottom), (left, right) in product(*spans)]
    return boxes


def largest_square(path, number):
    boxes = (box for box, points, _ in strokes(path, number) if points > 3)
    return max((own for own in boxes if abs(own.width - own.height) < 0.3), key=Box.width.fget)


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
        boxes, at = np.reshape([page.get_charbox(n) for n in inked], (-1, 4)), np.array(inked)
    shared = np.minimum(boxes[:, None, 2:], boxes[:, 2:]) - np.maximum(
        boxes[:, None, :2], boxes[:, :2]
    )
    hits = (shared > 0.6).all(axis=2) & (at[:, None] - at > 2)
    return [text[max(0, n - 15) : n + 15] for n in at[hits.any(axis=1)]]


def letters_in(path, number, box):
    """The letters inside a box, in the order that they were drawn, without spaces."""
    left, top, right, bottom = box
    return "".join(
        letter
        for letter, own in letters(path, number)
        if left <= own.left <= own.right <= right and top <= own.top <= own.bottom <= bottom
    )
