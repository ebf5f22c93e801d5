"""Play: a game of one's own where there is one, and every recorded game."""

import streamlit as st

from designer.jobs.preparing import prepared
from designer.web.controls import inputs, text
from designer.web.pages.comparison import players_chosen
from designer.web.pages.game_ui import game_ui
from designer.web.projects import GAMES_FOLDER
from designer.web.session import TabSession


def show(session: TabSession) -> None:
    if game_ui(session).play(session):
        return
    with text.or_why_not():
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = _chosen_game(session)
        with st.spinner("Refereeing"):
            replay = session.project.read(f"{GAMES_FOLDER}/{name}", [session.spec.replay]).document
            game_ui(session).show_game(session, replay)


def _chosen_game(session: TabSession) -> str:
    if not session.project.files_in(GAMES_FOLDER):
        with st.spinner("Bots are playing a game for you to watch"):
            _record(session, None)
    names = [file.name for file in reversed(session.project.files_in(GAMES_FOLDER))]
    name = inputs.menu(session, "Recorded game", "game", names, name=_title)
    file = session.project.folder / GAMES_FOLDER / name
    st.download_button("Download", file.read_bytes, name, on_click="ignore")
    st.button(
        "Have bots play a new game", on_click=session.act(_record, session, players_chosen(session))
    )
    return name


def _title(name: str) -> str:
    return text.words(name.removesuffix(".json"))


def _record(session: TabSession, players: int | None) -> None:
    game = prepared(session.pack, None, players).setup.record(0)
    session.project.choose(game=session.project.add_game(game))
