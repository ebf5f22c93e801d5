"""Each deck as a table, above its printed cards."""

from typing import Any

import streamlit as st
from streamlit.column_config import NumberColumn, SelectboxColumn, TextColumn

from designer.documents.checking import checked
from designer.printing.art_context import ArtContext
from designer.rivals.art.printout import decks
from designer.rivals.model.cards import Cards
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import EFFECTS, SYMBOLS
from designer.web.controls import canvas, inputs, tables, text
from designer.web.session import TabSession

_BACKS = {
    "species": "Species",
    "artifacts": "Artifact",
    "actions": "Action",
    "characters": "Character",
}
_MOST_SHOWN = 60


def card_tables(session: TabSession, pack: Pack) -> None:
    deck = inputs.buttons(session, "Deck", "deck", list(Cards.model_fields), labelled=False)

    def save(rows: list[tables.Row]) -> None:
        found = checked(Cards().to_json() | {deck: list(map(_card, rows))}, [Cards])
        session.change_pack(**{deck: getattr(found, deck)})

    rows = [_row(card.model_dump()) for card in getattr(pack, deck)]
    tables.editor(session, deck, rows, _columns(pack)[deck], save)
    card_gallery(session, pack, deck)


def card_gallery(session: TabSession, pack: Pack, deck: str) -> None:
    canvas.pictures(session, f"cards-{deck}", _pictures(pack, deck), 135)


@st.cache_resource(max_entries=16, show_spinner=False)
def _pictures(pack: Pack, deck: str) -> list[canvas.Picture]:
    faces = list(dict.fromkeys(decks(ArtContext(), pack).get(_BACKS[deck], [])))[:_MOST_SHOWN]
    return canvas.drawn([(str(number), face, "") for number, face in enumerate(faces)])


def _row(card: dict[str, Any]) -> tables.Row:
    special = card.pop("special", {})
    return card | {f"special {key}": value for key, value in special.items()}


def _card(row: tables.Row) -> dict[str, Any]:
    special = {
        key: row.pop(f"special {key}") for key in ("character", "effect") if f"special {key}" in row
    }
    return row | ({"special": special} if special else {})


def _columns(pack: Pack) -> dict[str, dict[str, Any]]:
    def whole(label: str, usual: int, form: str = "%d") -> Any:
        return NumberColumn(label, step=1, default=usual, required=True, format=form)

    name, copies = {"name": TextColumn("Name", required=True)}, {"copies": whole("Copies", 1)}
    value = {"value": whole("Value", 50, "$%d")}
    symbol = {"symbol": SelectboxColumn("Symbol", options=SYMBOLS, required=True)}
    action = {
        "effect": SelectboxColumn("Effect", options=EFFECTS, format_func=text.words, required=True),
        "amount": whole("How many", 1),
        "hazard": TextColumn("Hazard", help="With one, the card is bad luck for whoever draws it."),
    }
    special = {
        "special character": SelectboxColumn("But for", options=[c.name for c in pack.characters]),
        "special effect": SelectboxColumn("Instead", options=EFFECTS, format_func=text.words),
    }
    traits = {
        key: TextColumn(text.words(key), help="A hazard.", required=True)
        for key in ("strength", "weakness")
    }
    return {
        "species": name | symbol | value | copies,
        "artifacts": name | value | copies,
        "actions": name | action | copies | special,
        "characters": name | traits,
    }
