"""Widgets that show what is saved, and save what is changed."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from designer.web.controls.text import words
from designer.web.session import TabSession

Option = TypeVar("Option")


def bound(
    session: TabSession, key: str, value: object, save: Callable[[Any], object], typed: bool = True
) -> dict[str, Any]:
    """A widget's arguments. After an undo or a refusal, it goes back to the value given here.

    Telling a widget its value would wipe what is being `typed` in it, so that is done only when
    needed. Others are told each time, as one in a closed pop-up misses it.
    """
    key = f"{session.page}-{key}"  # The browser forgets a widget when the page changes.
    if not typed or key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return {"key": key, "on_change": session.act(lambda: save(st.session_state[key]))}


def remembered(session: TabSession, key: str, value: object, typed: bool = False) -> dict[str, Any]:
    """Like `bound`, for one of the project's choices."""
    return bound(
        session, f"choice-{key}", value, lambda v: session.project.choose(**{key: v}), typed
    )


def chosen(
    session: TabSession, key: str, options: Sequence[Option], usual: Option | None = None
) -> Option:
    """The option that was chosen, or else the usual one, or else the first."""
    wanted = (session.project.choices.get(key), usual, options[0])
    return next(option for each in wanted for option in options if option == each)


def buttons(
    session: TabSession,
    label: str,
    key: str,
    options: Sequence[Option],
    usual: Option | None = None,
    name: Callable[[Option], str] = words,
    labelled: bool = True,
) -> Option:
    """A row of buttons, of which one is down. Their names are Markdown, so none may be a user's."""
    value = chosen(session, key, options, usual)
    st.segmented_control(
        label,
        options,
        format_func=name,
        required=True,
        label_visibility="visible" if labelled else "collapsed",
        **remembered(session, key, value),
    )
    return value


def menu(
    session: TabSession,
    label: str,
    key: str,
    options: Sequence[Option],
    usual: Option | None = None,
    name: Callable[[Option], str] = words,
) -> Option:
    value = chosen(session, key, options, usual)
    st.selectbox(label, options, format_func=name, **remembered(session, key, value))
    return value


def switch(session: TabSession, label: str, key: str, help: str | None = None) -> bool:
    value = chosen(session, key, (False, True))
    st.toggle(label, help=help, **remembered(session, key, value))
    return value


def number(
    session: TabSession, label: str, key: str, bounds: Sequence[float], usual: float | None = None
) -> Any:
    """Whole if the bounds are. With no usual value, it may be left empty."""
    least, most = bounds
    stored = session.project.choices.get(key)
    fits = isinstance(stored, int | float) and least <= stored <= most
    value = type(least)(stored) if fits and stored is not None else usual
    empty: dict[str, Any] = {"value": None, "placeholder": "Automatic"} if usual is None else {}
    step = 1 if isinstance(least, int) else 0.5
    st.number_input(label, least, most, step=step, **empty, **remembered(session, key, value, True))
    return value


def line(session: TabSession, label: str, key: str, example: str) -> str:
    value = str(session.project.choices.get(key) or "")
    st.text_input(label, placeholder=example, **remembered(session, key, value, True))
    return value.strip()


def columns(*widths: float) -> Sequence[DeltaGenerator]:
    """A page's main columns, which go one above the other on a narrow screen."""
    with st.container(key="stacks"):
        return st.columns(widths, gap="medium")
