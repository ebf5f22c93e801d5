"""Sheets of cells, and CSV, TSV and plain text as people save them."""

import csv
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from io import StringIO
from statistics import multimode
from typing import Literal

from designer.documents import limits
from designer.documents.problems import ContentError, Problem, cell_name

Value = str | float | None
CellKind = Literal["text", "number", "date", "unworked formula"]

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_DELIMITERS = ["\t", ";", ",", "|"]
_SAMPLE = 5_000  # Characters that the delimiter is told from.
_MARKDOWN_RULE = re.compile(r"^\|?(?: ?:?-{3,}+:? ?\|)++(?: ?:?-{3,}+:?)? *+$", re.MULTILINE)
_EMPHASIS = re.compile(r"(\*\*?|`)([^*`|\n]++)\1")


@dataclass(frozen=True)
class Cell:
    text: str = ""
    fill: str | None = None  # As RRGGBB.
    kind: CellKind = "text"


_EMPTY = Cell()


@dataclass(frozen=True)
class Band:
    """A fill for whole rows or columns, which shows where a cell has none of its own."""

    rows: range
    columns: range
    fill: str | None


@dataclass
class Worksheet:
    """Only the cells that hold something, by row and column from 0."""

    name: str = ""
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    bands: list[Band] = field(default_factory=list)  # From the bottom up.
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    unread_colours: list[Problem] = field(default_factory=list)

    @classmethod
    def of_rows(cls, name: str, rows: Sequence[Sequence[str]]) -> "Worksheet":
        return cls(name, {r: dict(enumerate(map(Cell, row))) for r, row in enumerate(rows)})

    def put(self, row: int, column: int, cell: Cell) -> None:
        if cell != _EMPTY:
            self.rows.setdefault(row, {})[column] = cell

    def get(self, row: int, column: int) -> Cell:
        return self.rows.get(row, {}).get(column, _EMPTY)

    def spot(self, row: int, column: int) -> str:
        return self.within(f"cell {cell_name(row, column)}")

    def within(self, spot: str) -> str:
        return f'sheet "{self.name}", {spot}' if self.name else spot

    def problem(self, row: int, column: int, message: str) -> Problem:
        return Problem(message, spot=self.spot(row, column))


def trimmed(text: str) -> str:
    return text.strip().strip("\u200b\ufeff").strip()


def sheet_of(rows: Iterable[Sequence[str]]) -> Worksheet:
    sheet, cells = Worksheet(), 0
    for number, row in enumerate(rows):
        if (cells := cells + max(1, len(row))) > limits.CELLS:
            raise too_many_cells()
        for column, text in enumerate(row):
            sheet.put(number, column, Cell(_unguarded(trimmed(text))))
    return sheet


def too_many_cells() -> ContentError:
    return ContentError(f"The sheet is past the limit of {limits.CELLS:,} cells. Delete the rest.")


def without_markdown(text: str) -> str:
    """A table from a chat, as cells with bars between them. Other text stays as it is."""
    return (
        _EMPHASIS.sub(r"\2", _MARKDOWN_RULE.sub("", text)) if _MARKDOWN_RULE.search(text) else text
    )


def delimited(text: str, sample: str) -> Worksheet | None:
    """The cells of CSV or TSV text, or None if nothing separates any in the sample of it."""
    from clevercsv import Detector

    if stated := re.match(r'"?sep=(.)"?.*\n', text):
        return sheet_of(_rows(text[stated.end() :], stated[1]))
    lines = [line for line in sample.lstrip()[:_SAMPLE].split("\n") if line.strip()]
    # Titles would mislead the detector, and so would lists inside cells, which a header lacks.
    rows = [line for line in lines if max(map(line.count, _DELIMITERS)) > 2] or lines
    commonest = multimode(sign for row in rows for sign in _DELIMITERS if sign in row)
    dialect = Detector().detect("\n".join(rows), commonest) if commonest else None
    if not dialect or not (delimiter := dialect.delimiter):
        return None
    counts = [line.count(delimiter) for line in lines]
    is_table = sum(count > 1 for count in counts) > 1 or 2 * counts.count(0) < len(counts)
    return sheet_of(_rows(text, delimiter)) if is_table else None


def csv_bytes(rows: Iterable[Sequence[Value]], delimiter: str = ",") -> bytes:
    text = StringIO()
    csv.writer(text, delimiter=delimiter).writerows(
        [guarded(value) for value in row] for row in rows
    )
    return text.getvalue().encode()


def for_excel(data: bytes) -> bytes:
    """Without a byte-order mark, Excel garbles anything but ASCII."""
    return data if data.isascii() else "\ufeff".encode() + data


def _rows(text: str, delimiter: str) -> Iterable[list[str]]:
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    try:
        yield from reader
    except (csv.Error, ValueError) as error:
        message = "A cell runs on and on. Close its quote, or shorten it."
        raise ContentError(Problem(message, spot=f"line {reader.line_num}")) from error


def guarded(value: Value) -> Value:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    return (
        f"'{value}"
        if isinstance(value, str) and value != "-" and value.lstrip("'").startswith(_FORMULA_STARTS)
        else value
    )


def _unguarded(text: str) -> str:
    return (
        text[1:] if text.startswith("'") and text.lstrip("'").startswith(_FORMULA_STARTS) else text
    )
