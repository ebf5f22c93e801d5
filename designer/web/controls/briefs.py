"""The project's brief, as a form changes it."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import Any, get_args

import streamlit as st

from designer.documents.checking import checked
from designer.playtesting.effort import Effort
from designer.playtesting.experiment import with_setting
from designer.web import wording
from designer.web.controls import forms
from designer.web.controls.inputs import bound, chosen
from designer.web.session import TabSession
from designer.web.store.work import Work

EFFORTS: tuple[Effort, ...] = get_args(Effort)


def effort_of(session: TabSession) -> Effort:
    return chosen(session, "effort", EFFORTS, "normal")


def change(session: TabSession, path: str, value: object) -> None:
    def changed(work: Work) -> Work:
        wished = with_setting(work.brief.to_json(), path, value)
        return work.having(brief=checked(wished, [type(work.brief)]))

    session.do(f"Change the wish for {wording.words(path.partition('.')[0]).lower()}", changed)


def rename(session: TabSession, name: str) -> None:
    """With none, the game names the pack."""

    def changed(work: Work) -> Work:
        unnamed = {key: own for key, own in work.brief.to_json().items() if key != "name"}
        wished = unnamed | ({"name": name} if name.strip() else {})
        return work.having(brief=checked(wished, [type(work.brief)]))

    session.do("Change the wish for name", changed)


def wish(
    session: TabSession, brief: Any, path: str, typed: Callable[[Any], Any] = lambda v: v
) -> Any:
    """A widget's arguments, for one key of the brief. `typed` suits its value to the widget."""
    value = typed(attrgetter(path)(brief))
    return bound(session, f"{brief.kind}-{path}", value, partial(change, session, path))


def wish_rows(session: TabSession, brief: Any, *keys: str) -> None:
    known = forms.settings_of(type(brief))
    settings = [setting for key in keys for setting in known[key].inner or [known[key]]]
    forms.rows(session, settings, brief, partial(change, session))


def minutes(session: TabSession, brief: Any, players: int) -> None:
    st.number_input(
        f"Minutes, for {players} players",
        5,
        600,
        value=None,
        step=5,
        placeholder="As the rules have it",
        help="Bots suit the game's length to this, by our estimate of how long people take.",
        **wish(session, brief, "minutes"),
    )
