"""All of a game's cards as one list in a spreadsheet. What a row holds says which deck it is of."""

from collections.abc import Sequence
from typing import Any

from designer.documents.card_lists import COPIES, Entry, entries, header_of
from designer.documents.checking import refuse
from designer.documents.model import VERSION
from designer.documents.problems import ContentError, Place, Problem
from designer.documents.reading import Imported
from designer.documents.spreadsheets import Worksheet
from designer.rivals.model.cards import Cards
from designer.rivals.model.vocabulary import EFFECTS, SYMBOLS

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
}


def imported(sheets: Sequence[Worksheet]) -> Imported | None:
    """None if no sheet has such a list."""
    decks: dict[str, list[dict[str, Any]]] = {deck: [] for deck in Cards.model_fields}
    spots: dict[Place, str] = {}
    problems: list[Problem] = []
    headers = [(sheet, header) for sheet in sheets if (header := _header(sheet))]
    for entry in (entry for listed in headers for entry in entries(*listed)):
        try:
            deck, card = _card(entry)
        except ContentError as error:
            problems += error.problems
            continue
        if card.get("copies") != 0:
            spots |= {(deck, len(decks[deck]), key): entry.spot(key) for key in card}
            decks[deck].append(card)
    refuse(problems)
    return Imported({"kind": Cards.kind, "version": VERSION} | decks, spots) if headers else None


def _header(sheet: Worksheet) -> tuple[int, dict[str, int]] | None:
    """A list with a measure or a scoring is of another game."""
    if any(header_of(sheet, {"other": (word,)}, ["other"]) for word in ("measure", "scoring")):
        return None
    found = (
        header_of(sheet, COLUMNS, ["name", telling]) for telling in ("value", "effect", "strength")
    )
    return next(filter(None, found), None)


def _card(entry: Entry) -> tuple[str, dict[str, Any]]:
    text = entry.text
    kinds = [column for column in ("value", "effect", "strength") if text(column)]
    if len(kinds) != 1:
        mend = "Give it just one of these: a value, an effect, or a strength and a weakness."
        raise entry.refusal("name", f"It is not clear what kind of card this is. {mend}")
    if kinds == ["strength"]:
        return "characters", {key: text(key) for key in ("name", "strength", "weakness")}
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
