"""Keeping type large enough to read on paper, and pictures sharp."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from math import ceil
from operator import is_

from designer.documents.problems import first_few, quoted, warn
from designer.printing.drawing import Bitmap, Drawing, Item, Letters, Placed

SMALLEST_TYPE = 6.0
_ROUNDING = 0.01
_FEWEST_PIXELS = 4  # For each millimetre, which is about 100 dpi.


def legible(drawings: Sequence[Drawing]) -> list[Drawing]:
    """Marks keep the smallest size as their piece shrinks. Other text under it gets a warning."""
    too_small: dict[str, None] = {}
    blurred: dict[Bitmap, int] = {}

    def mended(item: Item, scale: float, width: float) -> Item:
        if isinstance(item, Placed):
            inner = at_scale(item.drawing, scale * item.scale)
            return item if inner is item.drawing else replace(item, drawing=inner)
        if isinstance(item, Letters) and item.size * scale < SMALLEST_TYPE - _ROUNDING:
            if item.is_mark:
                return item.resized(SMALLEST_TYPE / scale)
            too_small[quoted(item.text)] = None
        if isinstance(item, Bitmap) and item.pixels < (wanted := width * scale * _FEWEST_PIXELS):
            blurred[item] = max(blurred.get(item, 0), ceil(wanted))
        return item

    @cache
    def at_scale(drawing: Drawing, scale: float) -> Drawing:
        items = [mended(item, scale, drawing.width) for item in drawing.items]
        return drawing if all(map(is_, items, drawing.items)) else replace(drawing, items=items)

    found = [at_scale(drawing, 1) for drawing in drawings]
    if too_small:
        said = f"Some text only fits under {SMALLEST_TYPE:g} pt: {first_few([*too_small], 3)}."
        warn(f"{said} Shorten long names, or print larger pieces.")
    for picture, wanted in blurred.items():
        said = f"The picture for {picture.owner} is {picture.pixels} pixels wide"
        warn(f"{said}, and will look blurred. Use one that is {wanted} or more.")
    return found
