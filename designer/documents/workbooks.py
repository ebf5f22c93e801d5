"""Excel workbooks, in and out."""

import colorsys
import re
import warnings
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from io import BytesIO
from itertools import product
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from defusedxml.ElementTree import fromstring
from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Border, PatternFill, Side
from openpyxl.styles.colors import COLOR_INDEX
from openpyxl.utils.cell import get_column_letter, range_boundaries
from openpyxl.writer.excel import ExcelWriter

from designer.documents import limits
from designer.documents.problems import ContentError, quoted, warn
from designer.documents.spreadsheets import Cell, Worksheet, too_many_cells, trimmed

_THEME_ORDER = (
    "lt1",
    "dk1",
    "lt2",
    "dk2",
    *(f"accent{n}" for n in range(1, 7)),
    "hlink",
    "folHlink",
)
_MERGE = re.compile(rb"<(?:\w+:)?mergeCell\s[^<>]*?ref=[\"']([A-Z]+\d+:[A-Z]+\d+)")
_NO_TIME = datetime(2000, 1, 1)  # The same content always gives the same bytes.


def read_workbook(data: bytes, most_sheets: int, limit: str) -> list[Worksheet]:
    """The sheets that are not hidden. `limit` says `most_sheets` as users know it."""
    try:
        archive = ZipFile(BytesIO(data))
        _check_size(archive, most_sheets, limit)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")
            book: Any = load_workbook(
                BytesIO(data), read_only=True, data_only=True, keep_links=False
            )
            reader = _Reader(archive, book)
            sheets = [
                reader.sheet(page) for page in book.worksheets if page.sheet_state == "visible"
            ]
        hidden = [page.title for page in book.worksheets if page.sheet_state != "visible"]
    except ContentError:
        raise
    except Exception as error:  # A damaged workbook can fail anywhere in openpyxl.
        message = "This is not a workbook that can be read. Open it, and save it again as .xlsx."
        raise ContentError(message) from error
    for title in hidden:
        warn(f"The sheet {quoted(title)} is hidden, so it is left out.")
    return sheets


def _check_size(archive: ZipFile, most_sheets: int, limit: str) -> None:
    members = archive.infolist()
    if sum(member.file_size for member in members) > limits.FILE_BYTES:
        raise limits.too_large("Unpacked, the workbook")
    sheets = sum(bool(re.fullmatch(r"xl/worksheets/[^/]+", m.filename)) for m in members)
    if sheets > most_sheets:
        raise ContentError(f"The workbook has {sheets} sheets, past the limit of {limit}.")
    cells = 0
    for member in members:
        if member.filename.endswith(".xml"):
            text = archive.read(member)
            cells += sum(text.count(tag) for tag in (b"<c ", b"<c>", b"<c/", b"<si>", b"<xf "))
    if cells > limits.CELLS:
        raise too_many_cells()


class _Reader:
    def __init__(self, archive: ZipFile, book: Any) -> None:
        self._archive, self._fills, self._budget = (
            archive,
            dict[int, str | None](),
            10 * limits.CELLS,
        )
        scheme = (
            fromstring(book.loaded_theme).find(".//{*}clrScheme") if book.loaded_theme else None
        )
        slots = [None if scheme is None else scheme.find(f"{{*}}{name}/*") for name in _THEME_ORDER]
        self._theme = [
            None if slot is None else slot.get("lastClr") or slot.get("val") for slot in slots
        ]
        self._indexed = list(book._colors or COLOR_INDEX)

    def sheet(self, page: Any) -> Worksheet:
        sheet = Worksheet(page.title)
        page.reset_dimensions()  # Some programs state them wrongly.
        for row, cells in enumerate(page.iter_rows()):
            self._spend(max(1, len(cells)))
            for column, cell in enumerate(cells):
                if cell.value is not None or getattr(cell, "has_style", False):
                    is_date = isinstance(cell.value, date | time | timedelta)
                    sheet.put(row, column, Cell(_text(cell.value), self._fill(cell), is_date))
        for merged in _MERGE.findall(self._archive.read(page._worksheet_path)):
            left, top, right, bottom = (int(end or 0) for end in range_boundaries(merged.decode()))
            self._spend(10 * max(1, (bottom - top + 1) * (right - left + 1)))
            first = sheet.get(top - 1, left - 1)
            for row, column in product(range(top - 1, bottom), range(left - 1, right)):
                sheet.rows.get(row, {}).pop(column, None)
                sheet.put(row, column, first)
        return sheet

    def _spend(self, cells: int) -> None:
        """Empty cells and merged ranges take no room in the file, but take time."""
        self._budget -= cells
        if self._budget < 0:
            raise too_many_cells()

    def _fill(self, cell: Any) -> str | None:
        style = cell.style_array.fillId
        if style not in self._fills:
            painted = getattr(cell.fill, "patternType", None) not in (None, "none", "gray125")
            self._fills[style] = self._rgb(cell.fill.fgColor) if painted else None
        return self._fills[style]

    def _rgb(self, colour: Any) -> str | None:
        """None for white, which looks like no fill."""
        palette = {"theme": self._theme, "indexed": self._indexed}.get(colour.type)
        base = colour.value if palette is None else dict(enumerate(palette)).get(colour.value)
        if not isinstance(base, str):
            return None
        hue, light, saturation = colorsys.rgb_to_hls(
            *(part / 255 for part in bytes.fromhex(base[-6:]))
        )
        light += colour.tint * (light if colour.tint < 0 else 1 - light)
        rgb = bytes(round(255 * part) for part in colorsys.hls_to_rgb(hue, light, saturation))
        return None if min(rgb) > 250 else rgb.hex().upper()


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else trimmed(str(value))


def workbook_bytes(sheets: Sequence[Worksheet]) -> bytes:
    """Filled cells are drawn as squares of a grid. Text is stored as text, never as a formula."""
    book, thin = Workbook(), Side(style="thin", color="808080")
    book.remove(book.worksheets[0])
    for sheet in sheets:
        page = book.create_sheet(
            re.sub(r"[\\/?*\[\]:'\x00-\x1f]", " ", sheet.name)[:28].strip() or "Sheet"
        )
        coloured = any(cell.fill for cells in sheet.rows.values() for cell in cells.values())
        for row, cells in sheet.rows.items():
            for column, cell in cells.items():
                text = re.sub(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]", " ", cell.text)
                target = page.cell(row + 1, column + 1, text or None)
                target.data_type, target.number_format = "s", "@"
                if cell.fill:
                    target.fill = PatternFill("solid", fgColor=f"FF{cell.fill}")
                    target.border = Border(thin, thin, thin, thin)
                    target.alignment = Alignment("center", "center")
                    page.row_dimensions[row + 1].height = 45
                width = page.column_dimensions[get_column_letter(column + 1)]
                width.width = 8.5 if coloured else max(width.width, min(40, len(text) + 2))
    book.properties.created = book.properties.modified = _NO_TIME
    book.properties.creator = "designer"
    draft, final = BytesIO(), BytesIO()
    ExcelWriter(book, ZipFile(draft, "w")).save()
    with ZipFile(draft) as source, ZipFile(final, "w") as archive:
        for name in source.namelist():
            archive.writestr(ZipInfo(name), source.read(name), ZIP_DEFLATED)
    return final.getvalue()
