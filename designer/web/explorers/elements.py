"""A project's elements, each with its icon and its rule."""

from html import escape

import streamlit as st

from designer.explorers.art.context import ArtContext
from designer.explorers.art.element_text import full_rule
from designer.explorers.art.element_tracks import element_icon
from designer.explorers.model.elements import Elements
from designer.explorers.model.library import PITCHES, ready_elements
from designer.printing.drawing import credits_in
from designer.web.controls.canvas import stamp


def element_rules(elements: Elements, expanded: bool = False) -> None:
    if elements:
        with st.expander("New in this expansion", expanded):
            st.html(_html(elements))


def ready_titles() -> dict[str, str]:
    """Each ready element's name and pitch, by its id."""
    return {own.id: f"{own.title}: {PITCHES[own.id]}" for own in ready_elements(PITCHES).entries}


@st.cache_resource(max_entries=16, show_spinner=False)
def _html(elements: Elements) -> str:
    art = ArtContext(elements.catalogue())
    rows = (
        f'<div class="element"><img src="{stamp(element_icon(art, own))}" alt="">'
        f"<div><b>{escape(own.title)}.</b> {escape(full_rule(art.say, own))}</div></div>"
        for own in elements.entries
    )
    return "".join(rows) + f'<div class="soft">{escape(credits_in(*art.icons.values()))}</div>'
