"""Which game people are playing: dealing one, saving it, and putting one aside.

A game follows the project until a person's first choice. From then on it keeps its own pack.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import get_args

import streamlit as st

from designer.documents.problems import ContentError
from designer.documents.writing import json_bytes
from designer.playtesting import seeds
from designer.rivals.model.pack import Pack
from designer.rivals.model.saved_game import BuiltInBot, SavedGame
from designer.rivals.model.vocabulary import FEWEST_PLAYERS
from designer.rivals.person import GameInProgress
from designer.web.controls import saved_games
from designer.web.controls.seats import SeatsForm, usual_name
from designer.web.session import TabSession
from designer.web.store.folder import SAVED_GAME, stamp_of

_USUAL_SEATS, _USUAL_BOT = 3, "greedy"
_KEPT = "game-in-progress"
_MOVED_ON = "Nothing was done, since the game had moved on. Here it is as it stands."


def saved_game(session: TabSession) -> SavedGame:
    """Opening the page saves nothing, and every tab gets the same first deal."""
    folder, (data, game) = session.project.folder, _kept(session)
    is_known = game and data == folder.data(SAVED_GAME)
    saved = game.saved if game and is_known else folder.document(SAVED_GAME, [SavedGame])
    if not saved:
        seats = [("", None), *[("", _USUAL_BOT)] * (_form(session).usual_players - 1)]
        return _dealt(session, seats, saved_games.first_seed(session))
    if saved.is_begun:
        return saved
    return SavedGame(pack=pack_to_deal(session), seats=saved.seats, seed=saved.seed)


def in_progress(session: TabSession, saved: SavedGame) -> GameInProgress:
    """A tab keeps its game between clicks, so that each need not play it through again."""
    _, game = _kept(session)
    if not game or game.saved != saved:
        session.widgets[_KEPT] = None, (game := GameInProgress(saved))
    return game


def choose(session: TabSession, shown: str, number: int) -> None:
    """One of the mover's choices, if the game still has the stamp that it was `shown` with."""
    with session.project.locked():
        game = in_progress(session, saved_game(session))
        if stamp_of(game.saved) != shown:
            raise ContentError(_MOVED_ON)
        del session.widgets[_KEPT]  # If saving fails, the tab goes back to what the file has.
        game.choose(game.match.view(game.match.mover).choices[number])
        _save(session, game)


def take_back(session: TabSession, seed: int) -> None:
    with session.project.locked():
        if (saved := saved_game(session)).seed != seed:
            raise ContentError(_MOVED_ON)
        if saved.is_begun:
            _save(session, GameInProgress(saved.taken_back()))


def take_up(session: TabSession, saved: SavedGame) -> None:
    """A game in progress is put aside when another takes its place."""
    game, folder = GameInProgress(saved), session.project.folder
    with session.project.locked():
        if (old := saved_game(session)) != saved and _is_open(session, old):
            folder.set_aside(SAVED_GAME)
        _save(session, game)
    session.choose(playing="own")


def pack_to_deal(session: TabSession) -> Pack:
    pack: Pack = session.project.state.work.pack
    return pack.model_copy(update={"brief": None, "skin": None})


def new_game(session: TabSession, saved: SavedGame) -> None:
    """A pop-up, which each deal closes."""

    def deal() -> None:
        take_up(session, _dealt(session, _form(session).chosen(session), seeds.chosen(None)))

    with st.popover("New game", icon=":material/casino:", key=session.key(f"new-{saved.seed}")):
        with st.container(gap="xxsmall"):
            _form(session).show(session)
        saved_games.deal_button(session, _is_open(session, saved), deal)
        saved_games.games_put_aside(session, SavedGame, take_up)


def _kept(session: TabSession) -> tuple[bytes | None, GameInProgress | None]:
    """With the bytes that the tab saved it as, which then need no reading and checking."""
    return session.widgets.get(_KEPT) or (None, None)


def _save(session: TabSession, game: GameInProgress) -> None:
    session.project.folder.write({SAVED_GAME: (data := json_bytes(game.saved))})
    session.widgets[_KEPT] = data, game


def _is_open(session: TabSession, saved: SavedGame) -> bool:
    with suppress(ContentError):  # One that cannot be played on may yet be mended.
        return saved.is_begun and in_progress(session, saved).match.mover is not None
    return True


def _form(session: TabSession) -> SeatsForm:
    players = range(FEWEST_PLAYERS, session.pack.full_table + 1)
    return SeatsForm(
        players, min(_USUAL_SEATS, players[-1]), get_args(BuiltInBot), _USUAL_BOT, names_bots=True
    )


def _dealt(session: TabSession, seats: Sequence[tuple[str, str | None]], seed: int) -> SavedGame:
    named = [
        {"name": name or usual_name(seat, bot), "bot": bot}
        for seat, (name, bot) in enumerate(seats)
    ]
    return SavedGame.model_validate({"pack": pack_to_deal(session), "seats": named, "seed": seed})
