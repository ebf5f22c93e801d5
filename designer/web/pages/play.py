"""Play: a game of one's own where there is one, and every recorded game."""

import streamlit as st

from designer.jobs.seating import seated
from designer.web.controls import inputs, text
from designer.web.desk import Desk
from designer.web.pages.comparison import players_chosen
from designer.web.pages.fronts import front
from designer.web.projects import GAMES_FOLDER


def show(desk: Desk) -> None:
    if front(desk).play(desk):
        return
    with text.or_why_not():
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = _chosen_game(desk)
        with st.spinner("Refereeing"):
            replay = desk.project.read(f"{GAMES_FOLDER}/{name}", [desk.shelf.replay]).document
            front(desk).show_game(desk, replay)


def _chosen_game(desk: Desk) -> str:
    if not desk.project.files_in(GAMES_FOLDER):
        with st.spinner("Bots are playing a game for you to watch"):
            _record(desk, None)
    names = [file.name for file in reversed(desk.project.files_in(GAMES_FOLDER))]
    name = inputs.menu(desk, "Recorded game", "game", names, name=_title)
    file = desk.project.folder / GAMES_FOLDER / name
    st.download_button("Download", file.read_bytes, name, on_click="ignore")
    st.button("Have bots play a new game", on_click=desk.act(_record, desk, players_chosen(desk)))
    return name


def _title(name: str) -> str:
    return text.words(name.removesuffix(".json"))


def _record(desk: Desk, players: int | None) -> None:
    game = seated(desk.pack, None, players).bench.record(0)
    desk.project.choose(game=desk.project.add_game(game))
