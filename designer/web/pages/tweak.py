"""Tweak: rules and cards, beside what bots make of the change."""

from functools import partial
from typing import Any

import streamlit as st

from designer.web.controls import forms, inputs, text
from designer.web.desk import Desk
from designer.web.pages import comparison, tuning
from designer.web.pages.fronts import front

_SECTIONS = ("Rules", "Cards", "Find the numbers for me")


def show(desk: Desk) -> None:
    pack, (controls, beside) = desk.pack, inputs.columns(7, 5)
    with controls:
        section = inputs.buttons(desk, "Section", "tweaking", _SECTIONS, labelled=False)
        with st.container(key=f"section-{_SECTIONS.index(section)}"), text.or_why_not():
            if section == "Rules":
                _rules(desk, pack.rules)
            elif section == "Cards":
                front(desk).card_tables(desk, pack)
            else:
                tuning.show(desk, pack)
    with beside, st.container(border=True, key="beside"):
        comparison.show(desk, pack)


def _rules(desk: Desk, rules: Any) -> None:
    change, settings = partial(forms.change_rule, desk), forms.settings_of(type(rules)).values()
    with st.container(border=True):
        st.subheader("The game")
        forms.rows(desk, [s for s in settings if not s.inner and not s.is_table], rules, change)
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
                        on_click=desk.act(change, group.path, preset),
                    )
            forms.rows(desk, group.inner, rules, change)
    front(desk).rule_tables(desk, rules)
