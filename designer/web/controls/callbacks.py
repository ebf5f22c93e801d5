"""Reading a widget from within its callback."""

from typing import Any

import streamlit as st


def sent_by(key: str) -> Any:
    """A plain look-up lets a newer message stop the callback, and the change never comes again."""
    return st.session_state.to_dict()[key]
