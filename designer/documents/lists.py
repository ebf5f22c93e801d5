"""Lists in spreadsheets: a header somewhere near the top, then a card or a score to a row."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from itertools import islice

from designer.documents import limits
from designer.documents.amounts import whole_numbers
from designer.documents.problems import (
    ContentError,
    Problem,
    first_few,
    quoted,
    suggestion,
    warn,
)
from designer.documents.sheet_building import UNWORKED
from designer.documents.spreadsheets import Worksheet, csv_bytes, for_excel
from designer.documents.translations import SPREADSHEET, in_each_language

Columns = Mapping[str, Sequence[str]]
"""Each column's own name, and the other names that people give it."""

COPIES = ("qty", "quantity", "count", "number of copies", "no of copies")
PICTURE = ("image", "photo", "icon", "emoji", "illustration")
TEXT = ("flavour", "flavor", "flavour text", "flavor text")
_TOTALS = ("total", "totals", "sum", "grand total")
_SHORTEST_MISSPELT = 5  # Shorter names are too near to other words.


@dataclass(frozen=True)
class ListKind:
    """What messages call a list and one of its rows."""

    title: str
    item: str
    most: int
    leaving_out: str = "delete its row"


CARD_LIST = ListKind("card list", "card", limits.CARDS, "delete its row, or give it 0 copies")


def plain_words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold()))


def by_spelling(
    words: Iterable[str], context: str = SPREADSHEET, beside: Collection[str] = ()
) -> dict[str, str]:
    """Each word by all that the ready languages call it, with or without accents.

    English wins, and then the language that knows the most of the plain words `beside` it: "nombre"
    is a number in French, and a name in Spanish.
    """
    known = tuple(words)
    languages = sorted(_by_language(known, context), key=lambda own: len(own.keys() & beside))
    abroad = {typed: word for own in languages for typed, word in own.items()}
    return abroad | {plain_words(word): word for word in known}


@cache
def _by_language(words: tuple[str, ...], context: str) -> list[dict[str, str]]:
    found = []
    for language in zip(*(in_each_language(context, word) for word in words), strict=True):
        own = {
            plain_words(typed): w for w, all_ in zip(words, language, strict=True) for typed in all_
        }
        found.append({_unaccented(typed): word for typed, word in own.items()} | own)
    return found


def _unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


@dataclass(frozen=True)
class Entry:
    """One row. Its readers raise a problem that names the cell."""

    sheet: Worksheet
    row: int
    columns: Mapping[str, int]

    def spot(self, column: str) -> str:
        return self.sheet.spot(self.row, self.columns.get(column, min(self.columns.values())))

    def refusal(self, column: str, message: str) -> ContentError:
        for at in self.columns.values():  # A formula with no value explains any other fault.
            if self.sheet.get(self.row, at).kind == "unworked formula":
                return ContentError(self.sheet.problem(self.row, at, UNWORKED))
        return ContentError(Problem(message, spot=self.spot(column)))

    def text(self, column: str) -> str:
        cell = self.sheet.get(self.row, self.columns.get(column, -1))
        if cell.kind == "date":
            mend = "Format the column as text, and type it again."
            raise self.refusal(column, f"The spreadsheet has turned this into a date. {mend}")
        is_none = cell.text in ("-", "–", "—") and column not in ("name", "id")
        return "" if is_none else cell.text

    def word(self, column: str, known: Sequence[str]) -> str:
        """One of the known words, however it is cased or spaced, in any ready language."""
        typed = self.text(column)
        found = by_spelling(known).get(plain_words(typed))
        if found is None:
            fault = (
                f"{quoted(typed)} is not a known {column}" if typed else f"The {column} is missing"
            )
            raise self.refusal(column, f"{fault}. {suggestion(typed, known)}")
        return found

    def number(self, column: str, default: int | None = None) -> int:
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

    def looks(self) -> dict[str, str]:
        """A card's picture and flavour text, where it has them."""
        return {column: self.text(column) for column in ("picture", "text") if self.text(column)}

    def _whole(self, column: str, typed: str) -> int:
        cell = self.sheet.get(self.row, self.columns.get(column, -1))
        meant = whole_numbers(typed, is_number=cell.kind == "number")
        if len(meant) == 1:
            return meant[0]
        fault = f"{quoted(typed)} is not a whole number" if typed else f'"{column}" is empty'
        if meant:
            fault = f"{quoted(typed)} could be {meant[0]} or {meant[1]}"
        raise self.refusal(column, f"{fault}. Write one with digits alone, such as 12.")


@dataclass(frozen=True)
class Header:
    sheet: Worksheet
    row: int
    known: Columns
    found: dict[str, int]  # Where each known column is, of those that the list has.
    kind: ListKind = CARD_LIST

    def others(self) -> dict[str, int]:
        """The titles that name no known column, in plain words."""
        cells = self.sheet.rows[self.row].items()
        taken = set(self.found.values())
        return {plain_words(cell.text[:80]): at for at, cell in cells if at not in taken}

    def lacking(self, column: str, mend: str = "Add one.") -> ContentError:
        others = self.others()
        at = min(self.found.values())
        if near := get_close_matches(column, others, n=1):
            at, mend = others[near[0]], f"Is {quoted(near[0])} meant to be it? Mend its title."
        message = f'The {self.kind.title} has no "{column}" column. {mend}'
        return ContentError(self.sheet.problem(self.row, at, message))

    def entries(self) -> Iterator[Entry]:
        """Blank rows, repeated headers and rows of totals are passed over."""
        sheet, columns = self.sheet, self._with_misspelt()
        below = [row for row in sorted(sheet.rows) if row > self.row]
        titles, *texts = (
            [sheet.get(row, at).text for at in columns.values()] for row in (self.row, *below)
        )
        rows = [row for row, own in zip(below, texts, strict=True) if any(own) and own != titles]
        totals = set(filter(self._is_totals, rows))
        for row in sorted(totals)[: limits.PROBLEMS_LISTED]:
            warn(f"Row {row + 1} is taken for totals, not for a {self.kind.item}.")
        rows = [row for row in rows if row not in totals]
        ensure_few(len(rows), self.kind)
        tops = {at: r for r in reversed(below) for at, cell in sheet.rows[r].items() if cell.text}
        self._warn_of_columns({at: tops[at] for at in sorted(tops) if at not in columns.values()})
        if hidden := [row + 1 for row in rows if row in sheet.hidden_rows]:
            said = f"Hidden rows are read like the others: {first_few(hidden, 20)}."
            mend = f"To leave a {self.kind.item} out, {self.kind.leaving_out}."
            warn(sheet.problem(hidden[0] - 1, min(columns.values()), f"{said} {mend}"))
        return (Entry(sheet, row, columns) for row in rows)

    def _with_misspelt(self) -> dict[str, int]:
        columns, others = dict(self.found), self.others()
        for own in self.known:
            wanted = own not in columns and len(own) >= _SHORTEST_MISSPELT
            alike = [title for title in others if abs(len(title) - len(own)) <= 2]
            if wanted and (near := get_close_matches(own, alike, n=1, cutoff=0.72)):
                columns[own] = others.pop(near[0])
                said = f'{quoted(near[0])} is read as "{own}". If it is not, rename the column.'
                warn(self.sheet.problem(self.row, columns[own], said))
        return columns

    def _is_totals(self, row: int) -> bool:
        """A card that is called Total has words in its other columns, and a sum has none."""
        places = {min(self.sheet.rows[row]), *self.found.values()}
        words = [text for at in places if (text := self.sheet.get(row, at).text)[:1].isalpha()]
        return len(words) == 1 and plain_words(words[0][:40]) in by_spelling(_TOTALS)

    def _warn_of_columns(self, first_rows: Mapping[int, int]) -> None:
        for at, row in islice(first_rows.items(), limits.PROBLEMS_LISTED):
            title, first = (self.sheet.get(own, at).text for own in (self.row, row))
            said = f"The column {quoted(title)} is left out."
            if not title:
                said = (
                    f"This column has no title, so its text is left out, from {quoted(first)} on."
                )
            absent = [own for own in self.known if own not in self.found]
            near = get_close_matches(plain_words(title[:80]), absent, n=1)
            mend = f' Did you mean "{near[0]}"?' if near else ""
            warn(self.sheet.problem(self.row, at, said + mend))


def header_of(
    sheet: Worksheet, columns: Columns, needed: Sequence[str], kind: ListKind = CARD_LIST
) -> Header | None:
    """The first row that names the needed columns."""
    english = {plain_words(name): own for own, more in columns.items() for name in (own, *more)}
    for row in sorted(sheet.rows)[:50]:
        titles = {at: plain_words(cell.text[:80]) for at, cell in sheet.rows[row].items()}
        names = by_spelling(columns, beside=set(titles.values())) | english
        named = [(names.get(titles[at]), at, cell.text) for at, cell in sheet.rows[row].items()]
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
            return Header(sheet, row, columns, found, kind)
    return None


def list_bytes(title: str, rows: Sequence[Sequence[str]], suffix: str) -> bytes:
    """A list as .xlsx, .csv or .tsv."""
    if suffix.lower() == ".xlsx":
        from designer.documents.xlsx_writing import workbook_bytes

        return workbook_bytes([Worksheet.of_rows(title, rows)])
    return for_excel(csv_bytes(rows, "," if suffix.lower() == ".csv" else "\t"))


def ensure_few(count: int, kind: ListKind = CARD_LIST) -> None:
    if count > kind.most:
        raise ContentError(
            f"The list has {count:,} {kind.item}s, past the limit of {kind.most:,}. Shorten it."
        )
