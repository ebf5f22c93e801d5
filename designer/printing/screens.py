"""Pieces side by side, for screens and virtual tabletops."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import ceil, floor
from pathlib import Path

from reportlab.lib.units import inch, mm

from designer.documents.problems import ContentError, quoted, suggestion
from designer.printing.drawing import Drawing
from designer.printing.pdf import png_bytes
from designer.printing.svg import svg_bytes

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


def side_by_side(drawings: Sequence[Drawing]) -> Drawing:
    return grid(drawings, min(len(drawings), max(4, round((1.5 * len(drawings)) ** 0.5))), gap=3)


def fitting_dpi(drawing: Drawing, wanted: float) -> float:
    """No more than leaves it within what virtual tabletops take."""
    return min(wanted, floor((DECK_PIXELS - 1) / (max(drawing.width, drawing.height) * mm / inch)))


def tabletop_decks(pieces: Iterable[str]) -> dict[str, str]:
    return {f"tabletop-{piece[:-5]}": piece[:-5] for piece in pieces if piece.endswith("-back")}


def picture_files(
    pieces: Mapping[str, Callable[[], Drawing]], name: str | None, path: Path, dpi: float
) -> dict[Path, bytes]:
    """The named piece, or the first. "tabletop-X" is all pieces called "X:...", and "X-back"."""
    decks = tabletop_decks(pieces)
    as_png, name = path.suffix.lower() == ".png", name or next(iter(pieces), None)
    if name is None:
        raise ContentError("There is nothing to draw. Add a card.")
    if name in pieces:
        drawing = grid([pieces[name]()], 1)
        return {path: png_bytes(drawing, dpi) if as_png else svg_bytes(drawing)}
    if name not in decks:
        raise ContentError(
            f"{quoted(name)} is not a piece here. {suggestion(name, [*decks, *pieces])}"
        )
    if not as_png:
        raise ContentError("Virtual tabletops take PNG. Name a .png file.")
    back = grid([pieces[f"{decks[name]}-back"]()], 1)
    files = {path.with_stem(f"{path.stem}-back"): png_bytes(back, min(dpi, 600))}
    fronts = [draw() for piece, draw in pieces.items() if piece.startswith(f"{decks[name]}:")]
    for number, (sheet, columns, rows) in enumerate(_deck_sheets(fronts, back, dpi), 1):
        files[path.with_stem(f"{path.stem}-{number}-{columns}x{rows}")] = sheet
    return files


def _deck_sheets(
    cards: Sequence[Drawing], back: Drawing, dpi: float
) -> list[tuple[bytes, int, int]]:
    """PNG sheets within what virtual tabletops take, each with its columns and rows.

    Tabletop Simulator shows a sheet's last slot as the face of a hidden card, so it holds the back.
    """
    sheets, most = [], DECK_COLUMNS * DECK_ROWS - 1
    for first in range(0, len(cards), most):
        batch = cards[first : first + most]
        slots = len(batch) + 1
        columns = min(DECK_COLUMNS, max(2, ceil((slots * DECK_COLUMNS / DECK_ROWS) ** 0.5)))
        rows = max(2, ceil(slots / columns))
        sheet = grid(batch, columns, rows=rows)
        sheet.place(back, sheet.width - back.width, sheet.height - back.height)
        sheets.append((png_bytes(sheet, fitting_dpi(sheet, dpi)), columns, rows))
    return sheets
