"""Keeping type large enough to read on paper."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from operator import is_

from designer.documents.problems import first_few, quoted, warn
from designer.printing.drawing import Drawing, Letters, Placed, Shape
from designer.printing.pdf import Page

SMALLEST_TYPE = 6.0
_ROUNDING = 0.01


def legible(pages: Sequence[Page]) -> list[Page]:
    """Marks keep the smallest size as their piece shrinks. Other text under it gets a warning."""
    too_small: dict[str, None] = {}

    def mended(item: Shape | Letters | Placed, scale: float) -> Shape | Letters | Placed:
        if isinstance(item, Placed):
            inner = at_scale(item.drawing, scale * item.scale)
            return item if inner is item.drawing else replace(item, drawing=inner)
        if isinstance(item, Letters) and item.size * scale < SMALLEST_TYPE - _ROUNDING:
            if item.is_mark:
                return item.resized(SMALLEST_TYPE / scale)
            too_small[quoted(item.text)] = None
        return item

    @cache
    def at_scale(drawing: Drawing, scale: float) -> Drawing:
        items = [mended(item, scale) for item in drawing.items]
        return drawing if all(map(is_, items, drawing.items)) else replace(drawing, items=items)

    found = [replace(page, drawing=at_scale(page.drawing, 1)) for page in pages]
    if too_small:
        said = f"Some text only fits under {SMALLEST_TYPE:g} pt: {first_few([*too_small], 3)}."
        warn(f"{said} Shorten long names, or print larger pieces.")
    return found
