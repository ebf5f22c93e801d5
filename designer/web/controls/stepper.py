"""Stepping through a recorded game."""

import streamlit as st

from designer.documents.model import Document
from designer.web.store.folder import stamp_of


def stepper(game: Document, count: int, noun: str) -> int:
    """The step to show, from 0."""
    key = f"step-{stamp_of(game)}"
    now: int = st.session_state.setdefault(key, 0)
    with st.container(horizontal=True, vertical_alignment="center"):
        for label, icon, to in (
            ("Back", "chevron_left", now - 1),
            ("Next", "chevron_right", now + 1),
        ):
            st.button(
                label,
                key=f"again-{label}",
                icon=f":material/{icon}:",
                disabled=not 0 <= to < count,
                on_click=st.session_state.update,
                args=({key: to},),
            )
        st.slider(noun, 0, max(1, count - 1), key=key, label_visibility="collapsed")
    return min(now, count - 1)
