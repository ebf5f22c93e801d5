"""Writing Excel workbooks. Text is stored as text, never as a formula."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from io import BytesIO
from shutil import copyfileobj
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Border, PatternFill, Side
from openpyxl.utils.cell import get_column_letter
from openpyxl.writer.excel import ExcelWriter

from designer.documents.spreadsheets import Value, Worksheet

MOST_ROWS = 1_048_576
_LONGEST_TITLE = 28  # In UTF-16 units. Excel allows 31, and a repeated title gains a number.
_NOT_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_NO_TIME = datetime(2000, 1, 1)  # The same content always gives the same bytes.


def workbook_bytes(sheets: Sequence[Worksheet]) -> bytes:
    """Filled cells are drawn as squares of a grid."""
    book, thin = Workbook(), Side(style="thin", color="808080")
    book.remove(book.worksheets[0])
    for sheet in sheets:
        page = book.create_sheet(_title(sheet.name))
        coloured = any(cell.fill for cells in sheet.rows.values() for cell in cells.values())
        for row, cells in sheet.rows.items():
            for column, cell in cells.items():
                target = _holding(page.cell(row + 1, column + 1), cell.text)
                if cell.fill:
                    target.fill = PatternFill("solid", fgColor=f"FF{cell.fill}")
                    target.border = Border(thin, thin, thin, thin)
                    target.alignment = Alignment("center", "center")
                    page.row_dimensions[row + 1].height = 45
                width = page.column_dimensions[get_column_letter(column + 1)]
                width.width = 8.5 if coloured else max(width.width, min(40, len(cell.text) + 2))
    _save(book, file := BytesIO())
    return file.getvalue()


@contextmanager
def streamed_rows(file: BinaryIO) -> Iterator[Callable[[Iterable[Sequence[Value]]], None]]:
    """One sheet, whose rows wait on disk and not in memory."""
    book = Workbook(write_only=True)
    page = book.create_sheet("Games")

    def append(rows: Iterable[Sequence[Value]]) -> None:
        for row in rows:
            page.append(
                [_holding(WriteOnlyCell(page), v) if isinstance(v, str) else v for v in row]
            )

    with closing(page):
        yield append
    _save(book, file)


def _holding(cell: Any, text: str) -> Any:
    cell.value = _NOT_XML.sub(" ", text) or None
    cell.data_type, cell.number_format = "s", "@"
    return cell


def _title(name: str) -> str:
    allowed = re.sub(r"[\\/?*\[\]:'\t\n]", " ", _NOT_XML.sub(" ", name))
    cut = allowed.encode("utf-16-le")[: 2 * _LONGEST_TITLE].decode("utf-16-le", "ignore")
    return cut.strip() or "Sheet"


def _save(book: Workbook, file: BinaryIO) -> None:
    book.properties.created = book.properties.modified = _NO_TIME
    book.properties.creator = "designer"
    ExcelWriter(book, ZipFile(draft := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1)).save()
    with ZipFile(draft) as source, ZipFile(file, "w") as archive:
        for name in source.namelist():
            undated = ZipInfo(name)
            undated.compress_type = ZIP_DEFLATED
            with source.open(name) as part, archive.open(undated, "w") as copy:
                copyfileobj(part, copy)
