"""Tweak: rules and cards, beside what bots make of the change."""

from functools import partial
from typing import Any

import streamlit as st

from designer.web.controls import forms, inputs, text
from designer.web.pages import comparison, tuning
from designer.web.pages.game_ui import game_ui
from designer.web.session import TabSession

_SECTIONS = ("Rules", "Cards", "Find the numbers for me")


def show(session: TabSession) -> None:
    pack, (controls, beside) = session.pack, inputs.columns(7, 5)
    with controls:
        section = inputs.buttons(session, "Section", "tweaking", _SECTIONS, labelled=False)
        with st.container(key=f"section-{_SECTIONS.index(section)}"), text.or_why_not():
            if section == "Rules":
                _rules(session, pack.rules)
            elif section == "Cards":
                game_ui(session).card_tables(session, pack)
            else:
                tuning.show(session, pack)
    with beside, st.container(border=True, key="beside"):
        comparison.show(session, pack)


def _rules(session: TabSession, rules: Any) -> None:
    change, settings = partial(forms.change_rule, session), forms.settings_of(type(rules)).values()
    with st.container(border=True):
        st.subheader("The game")
        forms.rows(session, [s for s in settings if not s.inner and not s.is_table], rules, change)
    _head_starts(session, rules)
    for group in (setting for setting in settings if setting.inner):
        with st.container(border=True):
            with st.container(horizontal=True, vertical_alignment="center"):
                st.subheader(group.label)
                for preset in group.presets:
                    side = type(rules).model_validate({group.path: preset})
                    st.button(
                        f"Side {preset}",
                        key=f"{group.path}-{preset}",
                        icon=":material/check:"
                        if getattr(side, group.path) == getattr(rules, group.path)
                        else None,
                        on_click=session.act(change, group.path, preset),
                    )
            forms.rows(session, group.inner, rules, change)
    game_ui(session).rule_tables(session, rules)


def _head_starts(session: TabSession, rules: Any) -> None:
    with st.container(border=True):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.subheader("An even start")
            st.button(
                "Play without",
                disabled=not rules.head_starts,
                on_click=session.act(forms.change_rule, session, "head_starts", []),
            )
        said = "Each seat's head start, from the first player on."
        if rules.head_start:
            said = 'These do not count while "Head start" above is not 0.'
        st.caption(f"{said} If seats are uneven, a playtest under Generate offers new ones.")
        with st.container(horizontal=True):
            for index, row in enumerate(rules.head_starts):
                forms.numbers(session, f"{len(row)} players", f"head_starts.{index}", list(row))
