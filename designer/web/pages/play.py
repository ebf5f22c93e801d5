"""Play: a game of one's own where there is one, and every recorded game."""

from functools import partial
from pathlib import Path

import streamlit as st

from designer.jobs.preparing import prepared
from designer.web import wording
from designer.web.controls import engines, inputs, saved_games, text
from designer.web.pages.comparison import players_chosen
from designer.web.pages.game_ui import game_ui
from designer.web.session import TabSession
from designer.web.store.folder import GAMES

_FIRST_SEED = 1  # Tabs that open at once record the same game, which is kept once.


def show(session: TabSession) -> None:
    if game_ui(session).play(session):
        return
    with text.or_why_not():
        with st.container(horizontal=True, vertical_alignment="bottom"):
            file = _chosen_game(session)
        with engines.spinner("Refereeing"):
            replay = session.project.folder.document(file, [session.spec.replay])
            game_ui(session).show_game(session, replay)


def _chosen_game(session: TabSession) -> str:
    folder = session.project.folder
    if not folder.files_in(GAMES):
        with engines.spinner("Bots are playing a game for you to watch"):
            _record(session, _FIRST_SEED, None)
    names = [Path(file).name for file in reversed(folder.files_in(GAMES))]
    name = inputs.menu(session, "Recorded game", "game", names, name=game_title)
    file = f"{GAMES}/{name}"
    st.download_button("Download", folder.data(file) or b"", name, on_click="ignore")
    record = partial(_record, session, None, players_chosen(session))
    inputs.button(session, "Have bots play a new game", record)
    text.plain("A recorded game keeps the rules that it was played by.", "soft")
    return file


def game_title(file: str) -> str:
    return wording.words(Path(file).stem)


def _record(session: TabSession, seed: int | None, players: int | None) -> None:
    game = prepared(session.pack, seed, players).setup.record(0)
    saved_games.record(session, game)
