"""Card lists in spreadsheets: a header somewhere near the top, then a card to a row."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from designer.documents import limits
from designer.documents.problems import ContentError, Problem, quoted, suggestion, warn
from designer.documents.spreadsheets import Worksheet, csv_bytes, for_excel

Columns = Mapping[str, Sequence[str]]
"""Each column's own name, and the other names that people give it."""

COPIES = ("qty", "quantity", "count", "amount", "number of copies")
_TOTALS = ("total", "totals", "sum", "grand total")


def plain_words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold()))


@dataclass(frozen=True)
class Entry:
    """One card's row. Its readers raise a problem that names the cell."""

    sheet: Worksheet
    row: int
    columns: Mapping[str, int]

    def spot(self, column: str) -> str:
        return self.sheet.spot(self.row, self.columns.get(column, min(self.columns.values())))

    def refusal(self, column: str, message: str) -> ContentError:
        return ContentError(Problem(message, spot=self.spot(column)))

    def text(self, column: str) -> str:
        cell = self.sheet.get(self.row, self.columns.get(column, -1))
        if cell.is_date:
            mend = "Format the column as text, and type it again."
            raise self.refusal(column, f"The spreadsheet has turned this into a date. {mend}")
        return cell.text

    def word(self, column: str, known: Sequence[str]) -> str:
        """One of the known words, however it is cased or spaced."""
        typed = self.text(column)
        found = next((word for word in known if plain_words(word) == plain_words(typed)), None)
        if found is None:
            fault = (
                f"{quoted(typed)} is not a known {column}" if typed else f"The {column} is missing"
            )
            raise self.refusal(column, f"{fault}. {suggestion(typed, known)}")
        return found

    def number(self, column: str, default: int | None = None) -> int:
        """A whole number, such as 3, 3.0, $1,200 or 1 200 €."""
        typed = self.text(column)
        if not typed and default is not None:
            return default
        return self._whole(column, typed)

    def numbers(self, column: str) -> list[int]:
        """Whole numbers with spaces, slashes, commas or semicolons between them."""
        typed = self.text(column)
        if re.fullmatch(r"\d+,0+", typed):
            return [self.number(column)]
        return [self._whole(column, part) for part in re.split(r"[\s,;/|]+", typed.strip(" ,;/|"))]

    def _whole(self, column: str, typed: str) -> int:
        bare = re.sub(r"\s+", " ", re.sub(r"[$€£+]", "", typed.replace("−", "-"))).strip()
        bare = re.sub(r"[.,]0{0,2}$", "", bare)
        if re.fullmatch(r"-?\d(\.\d{1,15})?[eE]\d\d?", bare):
            bare = f"{float(bare):.15g}"
        if re.fullmatch(r"-?[1-9]\d{0,2}([, '’])\d{3}(?:\1\d{3})*", bare):
            bare = re.sub(r"[, '’]", "", bare)
        if not re.fullmatch(r"-?\d{1,15}", bare):
            fault = f"{quoted(typed)} is not a whole number" if typed else f'"{column}" is empty'
            raise self.refusal(column, f"{fault}. Write one with digits alone, such as 12.")
        return int(bare)


def header_of(
    sheet: Worksheet, columns: Columns, needed: Sequence[str]
) -> tuple[int, dict[str, int]] | None:
    """The first row that names the needed columns, and where each known column is."""
    names = {plain_words(name): own for own, others in columns.items() for name in (own, *others)}
    for row in sorted(sheet.rows)[:50]:
        named = [
            (names.get(plain_words(cell.text[:80])), at, cell.text)
            for at, cell in sheet.rows[row].items()
        ]
        if {own for own, _, _ in named} >= set(needed):
            found: dict[str, int] = {}
            # A column under its own name wins over an extra one that happens to be a synonym.
            exact = {own for own, _, text in named if own and plain_words(text) == plain_words(own)}
            for own, at, text in named:
                if not own or (own in exact and plain_words(text) != plain_words(own)):
                    continue
                if found.setdefault(own, at) != at:
                    raise ContentError(
                        sheet.problem(row, at, f"Two columns give the {own}. Rename one.")
                    )
            return row, found
    return None


def entries(sheet: Worksheet, header: tuple[int, dict[str, int]]) -> Iterator[Entry]:
    """Blank rows, repeated headers and a last row of totals are passed over."""
    top, columns = header
    titles = [sheet.get(top, at).text for at in columns.values()]
    rows = [row for row in sorted(sheet.rows) if row > top]
    rows = [
        r
        for r in rows
        if any(own := [sheet.get(r, at).text for at in columns.values()]) and own != titles
    ]
    if rows and plain_words(sheet.get(rows[-1], min(sheet.rows[rows[-1]])).text) in _TOTALS:
        warn(f"Row {rows.pop() + 1} is taken for totals, not for a card.")
    ensure_few(len(rows))
    return (Entry(sheet, row, columns) for row in rows)


def list_bytes(title: str, rows: Sequence[Sequence[str]], suffix: str) -> bytes:
    """A list as .xlsx, .csv or .tsv."""
    if suffix.lower() == ".xlsx":
        from designer.documents.workbooks import workbook_bytes

        return workbook_bytes([Worksheet.of_rows(title, rows)])
    return for_excel(csv_bytes(rows, "," if suffix.lower() == ".csv" else "\t"))


def ensure_few(cards: int) -> None:
    if cards > limits.CARDS:
        raise ContentError(
            f"The list has {cards:,} cards, past the limit of {limits.CARDS:,}. Shorten it."
        )
