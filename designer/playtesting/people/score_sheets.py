"""Scores in a spreadsheet: a row for each player of each game."""

import re
from collections.abc import Sequence
from itertools import combinations
from typing import Any

from designer.documents.checking import refuse
from designer.documents.lists import Entry, Header, ListKind, header_of
from designer.documents.model import VERSION
from designer.documents.problems import ContentError, Place, Problem, quoted, warn
from designer.documents.reading import Imported
from designer.documents.spreadsheets import Worksheet
from designer.playtesting.people.scores import MOST_ROWS, Scores

_SHEET = ListKind("score sheet", "score", MOST_ROWS)
_NEEDED = ("game", "player", "total")
_COLUMNS = {
    "game": ("game no", "game nr", "game number", "game id", "match", "play"),
    "player": ("name", "player name", "who", "seat"),
    "total": ("score", "points", "total score", "total points", "final score", "dollars"),
    "minutes": ("min", "mins", "duration", "length", "time min", "duration min", "play time"),
    "rounds": (),
    "date": ("day", "when"),
    "notes": ("note", "comment", "comments"),
}
TYPED_WORDS = tuple(_COLUMNS)
_HOURS = r"(\d)\s*(?::|h(?:ours?|rs?)?)\s*(?:([0-5]?\d)(?::\d\d)?)?"
_LONGEST_HOURS = 5  # So that 25:30 is minutes and seconds.


def has_scores(sheets: Sequence[Worksheet]) -> bool:
    """Card lists have names and points too, so only a column of games tells."""
    pairs = [("game", other) for other in _NEEDED[1:]]
    return any(header_of(sheet, _COLUMNS, pair) for sheet in sheets for pair in pairs)


def imported(sheets: Sequence[Worksheet], parts: Sequence[str]) -> Imported:
    """`parts` are the scoring parts that may have a column."""
    # A playtest's table has "achievement points", since its "achievements" are the cards' ids.
    titles = {"achievement points" if part == "achievements" else part: part for part in parts}
    columns = _COLUMNS | {t: (own, own[:-1], f"{own[:-1]} points") for t, own in titles.items()}
    headers = [header for sheet in sheets if (header := _header(sheet, columns))]
    if not headers:
        raise ContentError(
            'There are no scores here. Write a header with "game", "player" and "total", and'
            " below it a row for each player of each game."
        )
    for sheet in sheets:
        if all(header.sheet is not sheet for header in headers):
            warn(f"The sheet {quoted(sheet.name)} has no scores, so it is left out.")
    rows: list[dict[str, Any]] = []
    spots: dict[Place, str] = {}
    problems: list[Problem] = []
    for header in headers:
        game, lead = "", f"{header.sheet.name} " if headers[1:] else ""
        for entry in header.entries():
            if missing := next((own for own in _NEEDED if own not in entry.columns), None):
                raise header.lacking(missing)
            game = _as_typed(entry, "game") or game  # People name a game on its first row alone.
            try:
                row = _row(entry, game and lead + game, titles)
            except ContentError as error:
                problems += error.problems
                continue
            spots |= {("rows", len(rows), key): entry.spot(key) for key in row}
            rows.append(row)
    refuse(problems)
    if not rows:
        raise ContentError("There are no scores below the header. Add a row for each player.")
    return Imported({"kind": Scores.kind, "version": VERSION, "rows": rows}, spots)


def as_rows(scores: Scores) -> list[list[str]]:
    """A header, then the rows, for a spreadsheet."""
    flat = [row.model_dump(exclude={"parts", "played_under"}) | row.parts for row in scores.rows]
    keys = dict.fromkeys(key for row in flat for key in row)
    header = sorted(keys, key=lambda key: key in _COLUMNS and key not in _NEEDED)
    return [header, *([_as_text(row.get(key, "")) for key in header] for row in flat)]


def _as_text(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)


def _header(sheet: Worksheet, columns: dict[str, Any]) -> Header | None:
    found = (header_of(sheet, columns, pair, _SHEET) for pair in combinations(_NEEDED, 2))
    return next(filter(None, found), None)


def _row(entry: Entry, game: str, parts: dict[str, str]) -> dict[str, Any]:
    if not game:
        raise entry.refusal("game", "The game is missing. Give its number.")
    if not entry.text("player"):
        raise entry.refusal("player", "The player is missing. Give a name, or delete the row.")
    optional = {
        "parts": {own: entry.number(title) for title, own in parts.items() if entry.text(title)},
        "minutes": _minutes(entry),
        "rounds": entry.number("rounds") if entry.text("rounds") else None,
        "date": _as_typed(entry, "date") or None,
        "notes": _as_typed(entry, "notes") or None,
    }
    needed = {"game": game, "player": entry.text("player"), "total": entry.number("total")}
    return needed | {key: own for key, own in optional.items() if own is not None}


def _as_typed(entry: Entry, column: str) -> str:
    """For what may be a date or a time."""
    text = entry.sheet.get(entry.row, entry.columns.get(column, -1)).text
    return "" if text in ("-", "–", "—") else text.removesuffix(" 00:00:00")


def _minutes(entry: Entry) -> float | None:
    """From 25, 25.5, 25 min, 0:25, 1h05 or 25:30."""
    if not (typed := _as_typed(entry, "minutes")):
        return None
    bare = re.sub(r"^(?:~|ca\.?|about)|(?:min(?:ute)?s?\.?|m|['’])$", "", typed.casefold()).strip()
    if re.fullmatch(r"\d{1,4}(?:[.,]\d{1,2}|\.\d{4,})?(?:e\+?0?[0-3])?", bare):
        return round(float(bare.replace(",", ".")), 2)
    if (found := re.fullmatch(f"0?{_HOURS}", bare)) and int(found[1]) <= _LONGEST_HOURS:
        return 60 * int(found[1]) + int(found[2] or 0)
    if found := re.fullmatch(r"(\d{1,3}):([0-5]\d)", bare):
        return round(int(found[1]) + int(found[2]) / 60, 2)
    said = f"{quoted(typed)} is not a number of minutes. Write one with digits alone, such as 25."
    raise entry.refusal("minutes", said)
