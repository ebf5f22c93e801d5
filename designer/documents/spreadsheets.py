"""Rows of cells, to and from CSV."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

Cell = str | float | None

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def csv_bytes(rows: Iterable[Sequence[Cell]], delimiter: str = ",") -> bytes:
    text = StringIO()
    csv.writer(text, delimiter=delimiter).writerows(
        [_guarded(cell) for cell in row] for row in rows
    )
    return text.getvalue().encode()


def _guarded(cell: Cell) -> Cell:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    return (
        f"'{cell}"
        if isinstance(cell, str) and cell.lstrip("'").startswith(_FORMULA_STARTS)
        else cell
    )
