"""Which game people are playing: dealing one, saving it, and putting one aside.

A game follows the project until a person's first choice. From then on it keeps its own pack.
"""

from contextlib import suppress
from typing import get_args

import streamlit as st

from designer.documents import limits
from designer.documents.problems import ContentError
from designer.documents.writing import json_bytes
from designer.playtesting import seeds
from designer.rivals.model.pack import Pack
from designer.rivals.model.saved_game import BuiltInBot, Participant, SavedGame
from designer.rivals.model.vocabulary import FEWEST_PLAYERS
from designer.rivals.person import GameInProgress
from designer.web.controls import inputs, saved_games
from designer.web.session import TabSession
from designer.web.store.folder import SAVED_GAME, stamp_of

_WHO = {"person": "A person"} | {bot: f"The {bot} bot" for bot in get_args(BuiltInBot)}
_USUAL_SEATS = 3
_KEPT = "game-in-progress"
_MOVED_ON = "Nothing was done, since the game had moved on. Here it is as it stands."


def saved_game(session: TabSession) -> SavedGame:
    """Opening the page saves nothing, and every tab gets the same first deal."""
    folder, (data, game) = session.project.folder, _kept(session)
    is_known = game and data == folder.data(SAVED_GAME)
    saved = game.saved if game and is_known else folder.document(SAVED_GAME, [SavedGame])
    if not saved:
        first = seeds.derived(0, session.project.name) % 10**9
        return SavedGame(pack=pack_to_deal(session), seats=_usual_seats(session), seed=first)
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
        seats = _chosen_seats(session)
        take_up(
            session, SavedGame(pack=pack_to_deal(session), seats=seats, seed=seeds.chosen(None))
        )

    with st.popover("New game", icon=":material/casino:", key=session.key(f"new-{saved.seed}")):
        players = inputs.buttons(session, "Players", "seats", _counts(session), _USUAL_SEATS)
        for seat in range(players):
            with st.container(horizontal=True, vertical_alignment="bottom", width=400):
                label, usual = f"Seat {seat + 1}", _usual_who(seat)
                who = inputs.menu(
                    session, label, f"seat-{seat}", list(_WHO), usual, _WHO.__getitem__
                )
                inputs.line(
                    session,
                    f"Name {seat + 1}",
                    f"name-{seat}",
                    _participant(seat, who).name,
                    max_chars=limits.NAME_LENGTH,
                    label_visibility="collapsed",
                )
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


def _counts(session: TabSession) -> range:
    return range(FEWEST_PLAYERS, session.pack.full_table + 1)


def _usual_who(seat: int) -> str:
    return "greedy" if seat else "person"


def _usual_seats(session: TabSession) -> tuple[Participant, ...]:
    players = min(_USUAL_SEATS, session.pack.full_table)
    return tuple(_participant(seat, _usual_who(seat)) for seat in range(players))


def _chosen_seats(session: TabSession) -> tuple[Participant, ...]:
    return tuple(
        _participant(
            seat,
            inputs.chosen(session, f"seat-{seat}", list(_WHO), _usual_who(seat)),
            str(session.choices.get(f"name-{seat}") or "").strip()[: limits.NAME_LENGTH],
        )
        for seat in range(inputs.chosen(session, "seats", _counts(session), _USUAL_SEATS))
    )


def _participant(seat: int, who: str, name: str = "") -> Participant:
    bot = None if who == "person" else who
    usual = f"{'Bot' if bot else 'Player'} {seat + 1}"
    return Participant.model_validate({"name": name or usual, "bot": bot})
