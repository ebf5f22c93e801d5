"""The quick playtest beside a canvas."""

from collections.abc import Callable
from typing import Any

import streamlit as st

import designer
from designer.documents.model import Document, Settings
from designer.web.controls import engines, inputs, text
from designer.web.session import TabSession

_GAMES = 1000


def switch(session: TabSession, heat_map: Callable[[], str]) -> str:
    """What to lay over the art. Nothing while the switch is off, or the drawing is unplayable."""
    if inputs.switch(session, "Quick playtest, with a heat map", "heat"):
        with text.or_why_not(), engines.spinner("Bots are playing"):
            return heat_map()
    return ""


@st.cache_resource(max_entries=32, show_spinner=False)
def playtest(content: Document, players: int, rules: Settings | None = None) -> Any:
    return designer.playtest(content, rules=rules, players=players, games=_GAMES, seed=1)
