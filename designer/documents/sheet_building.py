"""What reading .xlsx and .ods share: values as cells, and a limit on the work."""

from datetime import date, time, timedelta
from decimal import Decimal
from itertools import product

from designer.documents import limits
from designer.documents.problems import Problem, doubt
from designer.documents.spreadsheets import Band, Cell, Worksheet, too_many_cells, trimmed

EVERY = range(2**31)  # All rows, or all columns.
UNWORKED = (
    "This holds a formula that was never worked out. Open the file in a spreadsheet program,"
    " and save it again."
)


class SheetBuilder:
    """Fills one workbook's sheets in turn."""

    def __init__(self) -> None:
        self.sheet, self._budget = Worksheet(), 10 * limits.CELLS

    def start(self, name: str) -> Worksheet:
        self.sheet = Worksheet(name)
        return self.sheet

    def spend(self, cells: int) -> None:
        """Empty cells and merged ranges take no room in the file, but take time."""
        self._budget -= cells
        if self._budget < 0:
            raise too_many_cells()

    def put(self, row: int, column: int, value: object, fill: str | None) -> None:
        if value is None and not fill:
            self.paint(range(row, row + 1), range(column, column + 1), None)
        elif isinstance(value, int | float | Decimal) and not isinstance(value, bool):
            text = str(value).removesuffix(".0")
            self.sheet.put(row, column, Cell(text, fill, "number"))
        else:
            text = "" if value is None else trimmed(str(value))
            is_date = isinstance(value, date | time | timedelta)
            self.sheet.put(row, column, Cell(text, fill, "date" if is_date else "text"))

    def put_unworked_formula(self, row: int, column: int, fill: str | None) -> None:
        self.sheet.put(row, column, Cell("", fill, "unworked formula"))
        doubt(self.sheet.problem(row, column, UNWORKED))

    def paint(self, rows: range, columns: range, fill: str | None) -> None:
        if fill or self.sheet.bands:
            self.spend(min(30, len(rows) * len(columns)))
            self.sheet.bands.append(Band(rows, columns, fill))

    def merge(self, rows: range, columns: range) -> None:
        self.spend(10 * max(1, len(rows) * len(columns)))
        first = self.sheet.get(rows.start, columns.start)
        for row, column in product(rows, columns):
            self.sheet.rows.get(row, {}).pop(column, None)
            self.sheet.put(row, column, first)

    def note_conditional_colours(self, cells: str) -> None:
        said = "Conditional formatting is not read, only the cells' text and own colours."
        self.sheet.unread_colours.append(Problem(said, spot=self.sheet.within(f"cells {cells}")))


def as_fill(rgb: bytes) -> str | None:
    """None for white, which looks like no fill."""
    red, green, blue = rgb
    return None if min(red, green, blue) > 250 else rgb.hex().upper()
