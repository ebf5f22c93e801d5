"""Tweak: rules, cards and elements, beside what bots make of the change."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from designer.jobs.files import rules_of
from designer.web.controls import changes, forms, inputs, text
from designer.web.pages import comparison, sharing, tuning
from designer.web.pages.game_ui import game_ui
from designer.web.session import TabSession
from designer.web.store import verdicts
from designer.web.store.folder import stamp_of
from designer.web.store.work import Work

_READY = ("basic", "short", "expert")  # The other ready variants need other tiles.
_SIDES = {"A": "Basic (side A)", "B": "Expert (side B)"}


def show(session: TabSession) -> None:
    pack, (controls, beside) = session.pack, inputs.columns(7, 5)
    sections: dict[str, Callable[[TabSession], None]] = {
        "Rules": partial(_rules, rules=pack.rules),
        "Cards": game_ui(session).cards,
        **game_ui(session).SECTIONS,
        "Find the numbers for me": partial(tuning.show, pack=pack),
        "Name and share": sharing.show,
    }
    with controls:
        section = inputs.buttons(session, "Section", "tweaking", list(sections), labelled=False)
        with st.container(key=f"section-{list(sections).index(section)}"), text.or_why_not():
            sections[section](session)
    with beside, st.container(border=True, key="beside"):
        _differences(session)
        comparison.show(session, pack)


def _differences(session: TabSession) -> None:
    work = session.work
    original = Work({**work.files, "pack": work.files.get("original", work.files["pack"])})
    if not (found := changes.between(original, work, game_ui(session).things)):
        return

    def way_back(own: changes.Difference) -> None:
        action = partial(_put_back, session, own)
        about = f"Put back {text.literal(own.title)} as the original has it"
        inputs.button(session, "Put back", action, stamp_of(own.places[0]), help=about)

    found.sort(key=lambda own: own.places[0][1:2] != ("rules",))
    st.subheader("What differs from the original")
    with st.container(gap="xsmall", key="differences"):
        changes.show(session, "differences", found, beside=way_back)


def _put_back(session: TabSession, difference: changes.Difference) -> None:
    tiles = {place[2] for place in difference.places if place[1] == "tiles"}

    def change(work: Work) -> Work:
        cleared = game_ui(session).cleared_for_putting_back(work, difference.places)
        back = cleared.taking(Work({"pack": work.files["original"]}), difference.places)
        return back.having(locks=work.locks.without("pack", tiles))

    session.do(f"Put back {difference.title}", change)


def _rules(session: TabSession, rules: Any) -> None:
    change, settings = partial(forms.change_rule, session), forms.settings_of(type(rules)).values()
    with st.container(border=True):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.subheader("The game")
            for ready in (name for name in _READY if name in session.spec.variants):
                inputs.button(session, f"{ready.capitalize()} game", partial(_use, session, ready))
        forms.rows(session, [s for s in settings if not s.inner and not s.is_table], rules, change)
    _head_starts(session, rules)
    for group in (setting for setting in settings if setting.inner):
        with st.container(border=True):
            with st.container(horizontal=True, vertical_alignment="center"):
                st.subheader(group.label)
                for preset in group.presets:
                    side = type(rules).model_validate({group.path: preset})
                    is_on = getattr(side, group.path) == getattr(rules, group.path)
                    label = f"Set {group.label.lower()} to {_SIDES[preset]}"
                    use = partial(change, group.path, preset, label)
                    name, icon = f"{group.path}-{preset}", "check" if is_on else ""
                    inputs.button(session, _SIDES[preset], use, name, icon)
            forms.rows(session, group.inner, rules, change)


def _use(session: TabSession, ready: str) -> None:
    """The head starts stay, and so do a name and notes that someone has typed."""

    def change(work: Work) -> Work:
        old, spec = work.pack.rules_in_play, session.spec
        names = (rules_of(name, spec, work.pack).name for name in _READY if name in spec.variants)
        kept = {"head_starts", "notes", *(() if old.name in names else ["name"])}
        new = old.changed(rules_of(ready, spec, work.pack))
        rules = new.model_copy(update={key: getattr(old, key) for key in kept})
        return work.having(pack=work.pack.with_rules(rules))

    session.do(f"Use the rules of the {ready} game", change)


def _head_starts(session: TabSession, rules: Any) -> None:
    with st.container(border=True):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.subheader("An even start")
            drop = partial(forms.change_rule, session, "head_starts", [], "Drop the head starts")
            inputs.button(session, "Play without", drop, disabled=not rules.head_starts)
        if doubt := verdicts.head_start_doubt(session.project, session.work):
            text.note(doubt, "warning")
        said = "Each seat's head start, from the first player on."
        if rules.head_start:
            said = 'These do not count while "Head start" above is not 0.'
        st.caption(f"{said} Bots fit them under Name and share.")
        with st.container(horizontal=True):
            for index, row in enumerate(rules.head_starts):
                label, what = f"{len(row)} players", f"the head starts for {len(row)}"
                forms.numbers(session, label, f"head_starts.{index}", list(row), what)
