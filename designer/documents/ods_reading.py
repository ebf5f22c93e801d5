"""The sheets of a LibreOffice workbook."""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import product
from typing import Any
from zipfile import ZipFile

from odfdo import Document

from designer.documents import limits
from designer.documents.sheet_building import EVERY, SheetBuilder, as_fill
from designer.documents.spreadsheets import Worksheet, too_many_cells

_LONGEST_RUN = 64  # A longer run of empty cells is the colour of a whole row or column.
_MOST_PARENTS = 20
_BOOLEANS = {"of:=TRUE()": True, "of:=FALSE()": False}  # As LibreOffice takes them from Excel.


def read_sheets(data: bytes) -> tuple[list[Worksheet], list[str]]:
    """The sheets that show, and the titles of those that are hidden."""
    content = ZipFile(BytesIO(data)).read("content.xml")
    if b"<!ENTITY" in content or b":spreadsheet" not in content:
        raise ValueError("No spreadsheet program wrote this.")
    if sum(map(int, re.findall(rb':c="(\d+)"', content))) > limits.FILE_BYTES:  # Runs of spaces.
        raise limits.too_large("Unpacked, the workbook")
    document: Any = Document(BytesIO(data))
    reader, tables = _Reader(document), document.body.get_elements("table:table")
    shown = [document.get_table_displayed(table) for table in tables]
    return (
        [reader.sheet(table) for table, shows in zip(tables, shown, strict=True) if shows],
        [table.name for table, shows in zip(tables, shown, strict=True) if not shows],
    )


class _Reader:
    def __init__(self, document: Any) -> None:
        self._builder, self._cells = SheetBuilder(), 0
        self._styles = {style.name: style for style in document.get_styles("table-cell")}
        self._fills = {name: self._colour_of(name) for name in self._styles}

    def sheet(self, table: Any) -> Worksheet:
        """Like cells come in runs, up to the last of a million rows, so runs are never expanded."""
        builder, merged = self._builder, list[tuple[range, range]]()
        sheet, usual = builder.start(table.name or ""), dict[int, str | None]()
        for columns, line in _runs(table.get_elements(".//table:table-column"), "columns"):
            fill = self._fills.get(line.get_attribute_string("table:default-cell-style-name"))
            builder.paint(EVERY, columns, fill)
            builder.spend(len(columns[:_LONGEST_RUN]))
            usual |= dict.fromkeys(columns[:_LONGEST_RUN], fill)
            sheet.hidden_columns.update(columns[:_LONGEST_RUN] if _is_hidden(line) else ())
        for rows, line in _runs(table.get_elements(".//table:table-row"), "rows"):
            builder.spend(len(rows[:_LONGEST_RUN]))
            sheet.hidden_rows.update(rows[:_LONGEST_RUN] if _is_hidden(line) else ())
            for columns, cell in _runs(line.children, "columns"):
                self._run(rows, columns, cell, usual)
                down, across = (_count(cell, f"{axis}-spanned") for axis in ("rows", "columns"))
                if down * across > 1:
                    top, left = rows.start, columns.start
                    merged.append((range(top, top + down), range(left, left + across)))
        for area in merged:
            builder.merge(*area)
        for rule in table.get_elements(".//calcext:conditional-format"):
            address = rule.get_attribute_string("calcext:target-range-address") or ""
            builder.note_conditional_colours(":".join(re.findall(r"\.([A-Z]+\d+)", address)[:2]))
        return sheet

    def _run(self, rows: range, columns: range, cell: Any, usual: dict[int, str | None]) -> None:
        builder, style = self._builder, cell.get_attribute_string("table:style-name")
        value = getattr(cell, "value", None)
        if value in (None, "") and (shown := cell.get_elements("text:p")):
            value = shown[0].inner_text  # Such as the error in a formula.
        if (formula := cell.get_attribute_string("table:formula")) in _BOOLEANS:
            value = _BOOLEANS[formula]
        is_unworked = value is None and formula is not None
        fill, is_long = self._fills.get(style), max(len(rows), len(columns)) > _LONGEST_RUN
        if value is None and not is_unworked and (is_long or not fill):
            if style:
                builder.paint(rows, columns, fill)
            return
        self._cells += len(rows) * len(columns)
        if self._cells > limits.CELLS:
            raise too_many_cells()
        builder.spend(len(rows) * len(columns) * len(str(value)) // 20)
        for row, column in product(rows, columns):
            own = fill if style else usual.get(column)
            if is_unworked:
                builder.put_unworked_formula(row, column, own)
            else:
                builder.put(row, column, value, own)

    def _colour_of(self, name: str | None) -> str | None:
        for _ in range(_MOST_PARENTS):
            if not (style := self._styles.get(name)):
                break
            if colour := (style.get_properties("table-cell") or {}).get("fo:background-color"):
                return None if colour == "transparent" else as_fill(bytes.fromhex(colour[1:]))
            if not (name := style.parent_style):
                break
        return None


def _runs(elements: Iterable[Any], axis: str) -> Iterator[tuple[range, Any]]:
    start = 0
    for element in elements:
        stop = start + _count(element, f"{axis}-repeated")
        yield range(start, stop), element
        start = stop


def _count(element: Any, what: str) -> int:
    return max(1, int(element.get_attribute_string(f"table:number-{what}") or 1))


def _is_hidden(line: Any) -> bool:
    return line.get_attribute_string("table:visibility") in ("collapse", "filter")
