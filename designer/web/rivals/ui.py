"""Rivals of Discovery as the pages see it. This module is a `GameUI`."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import streamlit as st

import designer
from designer.documents.model import Document
from designer.documents.problems import ContentError
from designer.rivals.art.context import usual_names
from designer.rivals.art.printout import DECKS
from designer.rivals.model.board import Board
from designer.rivals.model.brief import USUAL_PLAYERS, Brief
from designer.rivals.model.cards import Cards
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import FEWEST_PLAYERS, MOST_PLAYERS, REGIONS
from designer.web import wording
from designer.web.controls import briefs, canvas, forms, inputs
from designer.web.controls.skins import Skinnable
from designer.web.rivals.cards import cards as cards
from designer.web.rivals.paint import paint as paint
from designer.web.rivals.paint import take_edit as take_edit
from designer.web.rivals.pictures import board_data, card_pictures
from designer.web.rivals.pictures import cover as cover
from designer.web.rivals.pictures import things as things
from designer.web.rivals.replays import show_game as show_game
from designer.web.session import TabSession
from designer.web.store.places import Place
from designer.web.store.work import Work

TITLE = "Rivals"
PLAYERS: Sequence[int] = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
SECTIONS: Mapping[str, Callable[[TabSession], None]] = {}
_KITS = {"box": "The whole box", "changes": "Slip: only the rules that differ"}


def brief_form(session: TabSession, brief: Brief) -> None:
    settings = forms.settings_of(Brief)
    length = settings["length"].schema
    st.slider(
        "Rounds in a game",
        length["minimum"],
        length["maximum"],
        disabled=bool(brief.minutes),
        **briefs.wish(session, brief, "length"),
    )
    briefs.minutes(session, brief, USUAL_PLAYERS)
    for key in ("size", "danger", "meanness"):
        st.select_slider(
            settings[key].label,
            settings[key].schema["enum"],
            format_func=wording.words,
            help=settings[key].about,
            **briefs.wish(session, brief, key),
        )


def more_wishes(session: TabSession, brief: Brief) -> None:
    def rename(path: str, typed: str) -> None:
        briefs.change(session, path, typed.strip())

    regions = [f"Region {letter}" for letter in REGIONS]
    characters = [f"Character {number}" for number in range(1, len(brief.characters) + 1)]
    for key, labels in (("regions", regions), ("characters", characters)):
        st.subheader(wording.words(key))
        for index, (label, name) in enumerate(zip(labels, getattr(brief, key), strict=True)):
            inputs.field(session, label, label, name, partial(rename, f"{key}.{index}"))


def gallery(session: TabSession, pack: Pack) -> None:
    canvas.pictures(session, "board", [canvas.Picture("board", board_data(pack)["svg"])], 900)
    for deck in Cards.model_fields:
        folded = st.expander(wording.words(deck), key=f"gallery-{deck}", on_change="rerun")
        if folded.open:
            with folded:
                canvas.pictures(session, deck, card_pictures(pack, deck), 135)


def play(session: TabSession) -> bool:
    return False


def skinnable(pack: Pack) -> Skinnable:
    previews = {
        "": ["board", "species:1 action:1 character:1 action-back"],
        "cover and backs": ["cover species-back"],
        "cards": ["species:1 species-back"],
    }
    for deck, kind in zip(Cards.model_fields, DECKS, strict=True):
        names = [own.name for own in getattr(pack, deck) for _ in range(getattr(own, "copies", 1))]
        previews |= {
            f"cards:{name}": [f"{kind}:{n} {kind}-back"] for n, name in enumerate(names, 1)
        }
    return Skinnable(usual_names(pack), previews)


def printable(session: TabSession) -> tuple[Document, designer.Kit | None]:
    if inputs.menu(session, "Kit", "kit", list(_KITS), name=_KITS.__getitem__) == "changes":
        return session.pack, designer.Kit(contents="changes")
    st.caption("The whole box: rules, board, cards and pawns. You add the dice.")
    return session.pack, None


def extras(session: TabSession) -> dict[str, Document]:
    return {}


def take(session: TabSession, label: str, upload: Document) -> str:
    if isinstance(upload, Board):
        session.do(label, lambda work: work.with_pack(board=upload))
        return "is now the board. See it under Paint."
    if isinstance(upload, Cards):
        session.do(label, lambda work: work.having(pack=work.pack.with_cards(upload)))
        return "has replaced the decks that it holds. See them under Tweak."
    raise ContentError(f"A project has no place for {upload.kind}.")


def cleared_for_putting_back(work: Work, places: Sequence[Place]) -> Work:
    return work
