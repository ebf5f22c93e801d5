"""Controls for the numbers of a pack's new elements."""

import re

import streamlit as st

from designer.explorers.art.element_text import element_rule
from designer.explorers.model.entries import TerrainEntry
from designer.explorers.model.rules import Rules
from designer.playtesting.experiment import number_paths, setting
from designer.web.controls import forms, text
from designer.web.session import TabSession


def more_rules(session: TabSession) -> None:
    rules: Rules = session.pack.rules_in_play
    if not rules.elements:
        return
    settings, catalogue = rules.spelled_out(), rules.catalogue
    with st.container(border=True):
        st.subheader("New in this expansion")
        for key, entries in rules.elements:
            for index, entry in enumerate(entries):
                text.plain(entry.title, "label")
                text.plain(element_rule(entry, catalogue), "soft")
                lead = f"elements.{key}.{index}"
                fixed = isinstance(entry, TerrainEntry) and not entry.passable
                with st.container(horizontal=True):
                    for path in () if fixed else number_paths(settings, lead):
                        words = re.sub(r"^(effects|scoring)\.", "", path.removeprefix(f"{lead}."))
                        what = " ".join(dict.fromkeys(re.split("[._]", words)))
                        label = f"{text.literal(entry.title)}: {what}"
                        forms.numbers(
                            session, label, path, setting(settings, path), f"{entry.title}, {what},"
                        )
