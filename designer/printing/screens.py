"""Pieces side by side, for screens and virtual tabletops."""

from collections.abc import Sequence
from math import ceil, floor

from reportlab.lib.units import inch, mm

from designer.printing.drawing import Drawing
from designer.printing.pdf import png_bytes

DECK_COLUMNS, DECK_ROWS, DECK_PIXELS = 10, 7, 4096


def grid(drawings: Sequence[Drawing], columns: int, gap: float = 0, rows: int = 1) -> Drawing:
    width, height = drawings[0].width, drawings[0].height
    rows = max(rows, ceil(len(drawings) / columns))
    sheet = Drawing(drawings[0].fonts, columns * (width + gap) + gap, rows * (height + gap) + gap)
    for index, drawing in enumerate(drawings):
        row, column = divmod(index, columns)
        x, y = gap + column * (width + gap), gap + row * (height + gap)
        sheet.place(drawing, x, y, clip=(0, 0, width, height))
    return sheet


def deck_sheets(cards: Sequence[Drawing], dpi: float) -> list[tuple[bytes, int, int]]:
    """PNG sheets within what virtual tabletops take, each with its columns and rows."""
    sheets, most = [], DECK_COLUMNS * DECK_ROWS
    for first in range(0, len(cards), most):
        batch = cards[first : first + most]
        columns = min(DECK_COLUMNS, max(2, ceil((len(batch) * DECK_COLUMNS / DECK_ROWS) ** 0.5)))
        rows = max(2, ceil(len(batch) / columns))
        sheet = grid(batch, columns, rows=rows)
        fitting = floor((DECK_PIXELS - 1) / (max(sheet.width, sheet.height) * mm / inch))
        sheets.append((png_bytes(sheet, min(dpi, fitting)), columns, rows))
    return sheets
