"""Getting the engines ready in the background, and telling those who must wait for them."""

from contextlib import AbstractContextManager
from threading import Event, Thread

import streamlit as st

from designer.jobs.games import GAMES
from designer.playtesting.workers import Workers

_WHY = "The first time that designer runs, its bots need a minute or so to get ready."

_warming = Event()


def warm_up() -> None:
    """The engines load, or compile, while the visitor looks at the sample."""
    games = [spec.game for spec in GAMES.values()]

    def one_by_one() -> None:
        try:
            for game in games:
                game.warm_up(Workers())
        finally:
            _warming.clear()

    _warming.set()
    Thread(target=one_by_one, daemon=True).start()


def spinner(doing: str) -> AbstractContextManager[object]:
    """For work that needs an engine. Numba compiles one at a time, so either may hold it up."""
    return st.spinner(f"{doing}. {_WHY}" if _warming.is_set() else doing)
