"""A game of people and bots at one screen."""

from functools import partial

import streamlit as st

from designer.rivals.model.saved_game import SavedGame
from designer.rivals.person import GameInProgress
from designer.web import wording
from designer.web.controls import inputs, saved_games, text
from designer.web.controls.outbox import Edit
from designer.web.rivals import dealing, tabletop
from designer.web.rivals.screens import screen_of
from designer.web.session import TabSession
from designer.web.store.findings import play_stamp
from designer.web.store.folder import GAMES, stamp_of

# These belong to the tab and are never saved, so a fresh tab shows nobody's hand.
_HOLDER, _HINT = "holds-the-screen", "hint"


def play(session: TabSession) -> bool:
    if saved_games.is_watching(session):
        saved_games.modes(session)
        return False
    (left, right), saved = inputs.columns(*tabletop.COLUMNS), dealing.saved_game(session)
    with right:
        tools = st.container(horizontal=True, vertical_alignment="center", gap="xsmall")
    with tools:
        saved_games.modes(session)
        dealing.new_game(session, saved)
    with right, text.or_why_not():
        with st.spinner("Dealing (the first game takes a while to set up)"):
            game = dealing.in_progress(session, saved)
        stamp = stamp_of(game.saved)
        hinted = session.widgets.get(_HINT) == stamp
        screen = screen_of(game, _holder(session, game.saved), hinted)
        if screen.view.seat is None:  # Whoever held it must ask again, even after Take back.
            session.widgets[_HOLDER] = None
        with tools:
            back = partial(dealing.take_back, session, saved.seed)
            inputs.button(session, "Take back", back, "", "undo", True, disabled=not saved.is_begun)
            if game.match.mover is not None:
                hint = partial(session.widgets.update, {_HINT: stamp})
                inputs.button(session, "Hint", hint, "", "lightbulb", disabled=not screen.offers)
        with st.container():
            _record(session, game) if game.match.mover is None else _warn(session, saved)
        tabletop.panel(session, screen, stamp)
        with left:
            tabletop.board(session, screen, stamp)
    return True


def take(session: TabSession, edit: Edit) -> None:
    """A choice, a passing of the screen, or the key for Undo."""
    if edit.tool == "choose":
        dealing.choose(session, edit.subject, int(edit.ids[0]))
    elif edit.tool in ("show", "hide"):
        holder = dealing.saved_game(session).seed, int(edit.ids[0])
        session.widgets[_HOLDER] = holder if edit.tool == "show" else None
    elif edit.tool == "undo" and not saved_games.is_watching(session):
        dealing.take_back(session, dealing.saved_game(session).seed)


def _holder(session: TabSession, saved: SavedGame) -> int | None:
    seed, seat = session.widgets.get(_HOLDER) or (None, None)
    return seat if seed == saved.seed else None


def _warn(session: TabSession, saved: SavedGame) -> None:
    if saved.pack != (now := dealing.pack_to_deal(session)) and (
        play_stamp(saved.pack) != play_stamp(now)
    ):
        said = "This game keeps the board, cards and rules that it began with."
        text.note(f"{said} Your project differs now: New game deals with your changes.", "warning")


def _record(session: TabSession, game: GameInProgress) -> None:
    folder = session.project.folder
    name = saved_games.record(session, game.replay())
    with st.container(horizontal=True, vertical_alignment="center"):
        text.note(f"The game is recorded as {wording.words(name.removesuffix('.json'))}.", "pass")
        replay = folder.data(f"{GAMES}/{name}") or b""
        st.download_button("Download the replay", replay, name, on_click="ignore")
