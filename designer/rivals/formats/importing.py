"""All of a game's cards as one list in a spreadsheet. What a row holds says which deck it is of."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, filterfalse
from typing import Any

from designer.documents.amounts import whole_numbers
from designer.documents.checking import refuse
from designer.documents.lists import COPIES, PICTURE, TEXT, Entry, Header, header_of
from designer.documents.model import VERSION
from designer.documents.problems import ContentError, Place, Problem, doubt, quoted, warn
from designer.documents.reading import Imported
from designer.documents.spreadsheets import Worksheet
from designer.rivals.model.cards import MOST_AMOUNT, Cards
from designer.rivals.model.vocabulary import EFFECTS, FLAWS, SYMBOLS, TALENTS

COLUMNS = {
    "name": ("title", "card", "card name", "species"),
    "symbol": ("space",),
    "value": ("dollars", "price", "worth"),
    "copies": COPIES,
    "effect": ("action",),
    "how many": ("times",),
    "hazard": ("bad luck",),
    "special character": (),
    "special effect": (),
    "strength": (),
    "weakness": (),
    "talent": (),
    "flaw": (),
    "purse": (),
    "picture": PICTURE,
    "text": TEXT,
}
TYPED_WORDS = (*COLUMNS, *EFFECTS, *TALENTS, *FLAWS)
MAKE_A_BOX = "have a box made around these species, with values to suit (designer make --cards)."
_AMOUNT = "amount"  # The effect's where a card has one, and otherwise the number of copies.
_READ = COLUMNS | {_AMOUNT: ()}
_TELLING = ("value", "effect", "strength")
_HALF_HEADERS = (
    (["name", "symbol"], "value"),
    *((["name", column], "effect") for column in ("hazard", "how many", "special effect")),
    (["name", "weakness"], "strength"),
    *((pair, "name") for pair in combinations(("symbol", "copies", "weakness", *_TELLING), 2)),
    (["name", "copies"], "value"),
)
_USED = {
    "species": ("symbol", "value", "copies"),
    "artifacts": ("value", "copies"),
    "actions": ("effect", "how many", "hazard", "special character", "special effect", "copies"),
    "characters": ("strength", "weakness", "talent", "flaw", "purse"),
}


def imported(sheets: Sequence[Worksheet]) -> Imported | None:
    """None if no sheet has such a list."""
    decks: dict[str, list[dict[str, Any]]] = {deck: [] for deck in Cards.model_fields}
    spots: dict[Place, str] = {}
    problems: list[Problem] = []
    headers = [header for sheet in sheets if (header := _header(sheet))]
    if not headers:
        return None
    for sheet in sheets:
        if all(header.sheet is not sheet for header in headers):
            warn(f"The sheet {quoted(sheet.name)} has no card list, so it is left out.")
    for entry in (_with_amount(entry) for header in headers for entry in header.entries()):
        try:
            deck, card = _card(entry)
            card |= entry.looks()
        except ContentError as error:
            problems += error.problems
            continue
        for column in entry.columns:
            if column not in ("name", "picture", "text", *_USED[deck]) and _says_more(
                entry, column
            ):
                said = f'This kind of card has no "{column}", so that is left out.'
                warn(Problem(said, spot=entry.spot(column)))
        if card.get("copies") != 0:
            spots |= {(deck, len(decks[deck]), key): entry.spot(key) for key in card}
            decks[deck].append(card)
    refuse(problems)
    return Imported({"kind": Cards.kind, "version": VERSION} | decks, spots)


def _header(sheet: Worksheet) -> Header | None:
    found = (header_of(sheet, _READ, ["name", telling]) for telling in _TELLING)
    return None if is_of_explorers(sheet) else next(filter(None, found), None)


def is_of_explorers(sheet: Worksheet) -> bool:
    return any(header_of(sheet, {word: ()}, [word]) for word in ("measure", "scoring"))


def refuse_half_a_header(sheets: Sequence[Worksheet]) -> None:
    for sheet in filterfalse(is_of_explorers, sheets):
        for present, missing in _HALF_HEADERS:
            if header := header_of(sheet, _READ, present):
                more = f" Or {MAKE_A_BOX}" if missing == "value" else ""
                raise header.lacking(missing, f"Add one.{more}")


def _with_amount(entry: Entry) -> Entry:
    """With the column "amount" under the name of what it gives on this row."""
    columns = dict(entry.columns)
    if (at := columns.pop(_AMOUNT, None)) is None:
        return entry
    typed, effect = (entry.sheet.get(entry.row, c).text for c in (at, columns.get("effect", -1)))
    if effect and "how many" not in columns:
        if not typed or any(1 <= number <= MOST_AMOUNT for number in whole_numbers(typed)):
            return replace(entry, columns=columns | {"how many": at})
        fate = "left out" if "copies" in columns else "read as the number of copies"
        said = f"An effect's amount is from 1 to {MOST_AMOUNT}, so {quoted(typed)} is {fate}."
        doubt(Problem(f"{said} Mend it.", spot=entry.spot(_AMOUNT)))
        return replace(entry, columns={"copies": at} | columns)
    return replace(entry, columns=columns | {_AMOUNT if "copies" in columns else "copies": at})


def _says_more(entry: Entry, column: str) -> bool:
    return entry.sheet.get(entry.row, entry.columns[column]).text not in ("", "-", "–", "—", "1")


def _card(entry: Entry) -> tuple[str, dict[str, Any]]:
    text = entry.text
    kinds = [column for column in _TELLING if text(column)]
    if len(kinds) != 1:
        mend = "Give it just one of these: a value, an effect, or a strength and a weakness."
        raise entry.refusal("name", f"It is not clear what kind of card this is. {mend}")
    if kinds == ["strength"]:
        return "characters", _character(entry)
    card: dict[str, Any] = {"name": text("name"), "copies": entry.number("copies", default=1)}
    if kinds == ["value"]:
        card["value"] = entry.number("value")
        return (
            ("species", card | {"symbol": entry.word("symbol", SYMBOLS)})
            if text("symbol")
            else ("artifacts", card)
        )
    card |= {"effect": entry.word("effect", EFFECTS), "amount": entry.number("how many", default=1)}
    if text("special character") or text("special effect"):
        card["special"] = {
            "character": text("special character"),
            "effect": entry.word("special effect", EFFECTS),
        }
    return "actions", card | {"hazard": text("hazard") or None}


def _character(entry: Entry) -> dict[str, Any]:
    if "weakness" not in entry.columns:
        raise entry.refusal("strength", 'The card list has no "weakness" column. Add one.')
    traits = {"talent": TALENTS, "flaw": FLAWS}
    return (
        {key: entry.text(key) for key in ("name", "strength", "weakness")}
        | {key: entry.word(key, known) for key, known in traits.items() if entry.text(key)}
        | {"purse": entry.number("purse", default=0)}
    )
