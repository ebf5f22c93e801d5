"""Rivals of Discovery as the pages see it. This module is a `GameUI`."""

from collections.abc import Callable, Mapping, Sequence

import streamlit as st

from designer.documents.model import Document
from designer.documents.problems import ContentError
from designer.rivals.art.context import usual_names
from designer.rivals.art.printout import DECKS
from designer.rivals.model.board import Board
from designer.rivals.model.cards import Cards
from designer.rivals.model.pack import Pack
from designer.rivals.model.saved_game import SavedGame
from designer.rivals.model.vocabulary import FEWEST_PLAYERS, MOST_PLAYERS
from designer.web import wording
from designer.web.controls import canvas
from designer.web.controls.outbox import Edit
from designer.web.controls.skins import Skinnable
from designer.web.rivals import dealing
from designer.web.rivals.cards import cards as cards
from designer.web.rivals.kits import printable as printable
from designer.web.rivals.paint import paint as paint
from designer.web.rivals.paint import take_edit as take_stroke
from designer.web.rivals.pictures import board_data, card_pictures
from designer.web.rivals.pictures import cover as cover
from designer.web.rivals.pictures import things as things
from designer.web.rivals.play import play as play
from designer.web.rivals.play import take as take_choice
from designer.web.rivals.replays import show_game as show_game
from designer.web.rivals.tabletop import TABLE
from designer.web.rivals.wishes import brief_form as brief_form
from designer.web.rivals.wishes import more_wishes as more_wishes
from designer.web.session import TabSession
from designer.web.store.folder import SAVED_GAME
from designer.web.store.places import Place
from designer.web.store.work import Work

TITLE = "Rivals"
PLAYERS: Sequence[int] = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
SECTIONS: Mapping[str, Callable[[TabSession], None]] = {}


def gallery(session: TabSession, pack: Pack) -> None:
    canvas.pictures(session, "board", [canvas.Picture("board", board_data(pack)["svg"])], 900)
    for deck in Cards.model_fields:
        folded = st.expander(wording.words(deck), key=f"gallery-{deck}", on_change="rerun")
        if folded.open:
            with folded:
                canvas.pictures(session, deck, card_pictures(pack, deck), 135)


def take_edit(session: TabSession, edit: Edit) -> None:
    (take_choice if edit.canvas in (TABLE, "page") else take_stroke)(session, edit)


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


def extras(session: TabSession) -> dict[str, Document]:
    saved = session.project.folder.document(SAVED_GAME, [SavedGame])
    return {"game in progress": saved} if saved else {}


def take(session: TabSession, label: str, upload: Document) -> str:
    if isinstance(upload, Board):
        session.do(label, lambda work: work.with_pack(board=upload))
        return "is now the board. See it under Paint."
    if isinstance(upload, Cards):
        session.do(label, lambda work: work.having(pack=work.pack.with_cards(upload)))
        return "has replaced the decks that it holds. See them under Tweak."
    if isinstance(upload, SavedGame):
        dealing.take_up(session, upload)
        if not upload.is_begun:
            return "has no moves yet, so Play deals it with this project's board and cards."
        return "is waiting for you under Play. Any game that you had begun is under New game."
    raise ContentError(f"A project has no place for {upload.kind}.")


def cleared_for_putting_back(work: Work, places: Sequence[Place]) -> Work:
    return work
