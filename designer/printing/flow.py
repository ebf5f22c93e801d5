"""Running text: blocks of one width, poured into columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from designer.printing.drawing import LEADING, Drawing
from designer.printing.fonts import Fonts
from designer.printing.options import BLACK

GUTTER = 7.0


@dataclass(frozen=True)
class Block:
    drawing: Drawing
    leads: bool = False  # A heading stays with what follows it.


def paragraph(
    fonts: Fonts, width: float, text: str, size: float, lead: str = "", colour: str = BLACK
) -> Drawing:
    """`lead` opens the paragraph in bold."""
    leads, step = fonts.wrap(lead, "bold", size, width), size * LEADING
    indent = fonts.width(f"{leads[-1]} ", "bold", size) if lead else 0
    lines, above = fonts.wrap(text, "text", size, width, indent), len(leads) - 1
    drawing = Drawing(fonts, width, (above + len(lines) + 0.4) * step)
    for index, line in enumerate(leads):
        drawing.text(line, 0, (index + 0.5) * step, size, "bold", colour)
    for index, line in enumerate(lines):
        drawing.text(
            line, 0 if index else indent, (above + index + 0.5) * step, size, colour=colour
        )
    return drawing


def poured(blocks: Sequence[Block], first: Drawing, top: float) -> list[Drawing]:
    """Fills two columns of each page, from `top` down on the first. The last page's are even."""
    pages, column, y, bottom = [first], 0, top, first.height
    for index, block in enumerate(blocks):
        leading = len(list(takewhile(lambda each: each.leads, blocks[index:])))
        together = sum(each.drawing.height for each in blocks[index : index + 1 + leading])
        halfway = column == 0 and y > bottom and not blocks[index - 1].leads
        if y > top and (y + together > first.height or halfway):
            column = 1 - column
            if column == 0:
                pages.append(Drawing(first.fonts, first.width, first.height))
                top, bottom = 0, sum(each.drawing.height for each in blocks[index:]) / 2
            y = top
        scale = min(1, (first.height - y) / block.drawing.height)
        pages[-1].place(block.drawing, column * (first.width + GUTTER) / 2, y, scale)
        y += block.drawing.height * scale
    return pages
