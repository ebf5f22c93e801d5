"""Widgets that show what is saved, and save what is changed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from designer.documents.problems import ContentError
from designer.web import wording
from designer.web.controls import text
from designer.web.controls.callbacks import sent_by
from designer.web.session import TabSession
from designer.web.store.folder import stamp_of
from designer.web.store.places import card_keys

Option = TypeVar("Option")
Save = Callable[[Any], object]


@dataclass
class _Widget:
    value: object
    generation: int = 0
    was_used: bool = False


def bound(
    session: TabSession,
    name: str,
    value: object,
    save: Save,
    typed: bool = True,
    is_box: bool = False,
) -> dict[str, Any]:
    """A widget's arguments. After an undo or a refusal, it goes back to the value given here.

    A value that changed elsewhere gets a new widget: the browser may still send the old one's,
    which would pass for an edit. Telling a widget its value would wipe what is being `typed` in
    it, so that is done only when needed. Others are told each time, as one in a closed pop-up
    misses it. A box for text would then come up empty and save that, so it gets the value as its
    default instead. Streamlit objects to having both at once.
    """
    widget = session.widgets.setdefault(session.key(name), _Widget(value))
    if value != widget.value and not widget.was_used:
        widget = session.widgets[session.key(name)] = _Widget(value, widget.generation + 1)
    widget.value, widget.was_used = value, False
    key = f"{session.key(name)}-{widget.generation}"
    is_told = not typed or key not in st.session_state or st.session_state[key] != value
    if is_told:
        st.session_state[key] = value

    def changed() -> None:
        # Streamlit also calls this for a widget that it has forgotten, if the browser still has it.
        if (sent := sent_by(key)) != widget.value:
            widget.value, widget.was_used = sent, True
            session.tab.typed.append(partial(save, sent))

    default = {"value": value} if is_box and not is_told else {}
    return {"key": key, "on_change": changed, **default}


def button(
    session: TabSession,
    label: str,
    action: Callable[[], object],
    name: str = "",
    icon: str = "",
    repeats: bool = False,
    **looks: Any,
) -> None:
    """A double click counts once, unless the button `repeats`, as Undo does."""
    key = ("again-" if repeats else "") + session.key(name or label)
    symbol = f":material/{icon}:" if icon else None
    st.button(label, key=key, icon=symbol, on_click=session.act(action), **looks)


def field(session: TabSession, label: str, name: str, value: str, save: Save, **looks: Any) -> None:
    """A line of text, or several with a `height`. What is refused stays, above the reason."""
    key = session.key(f"refused-{name}")
    instead_of, typed, reason = session.widgets.get(key) or (value, value, "")
    if instead_of != value:
        del session.widgets[key]
        typed, reason = value, ""

    def saving(typed: str) -> None:
        session.widgets.pop(key, None)
        try:
            save(typed)
        except ContentError as error:
            session.widgets[key] = value, typed, error.problems[0].message

    with st.container(gap="xsmall", width=looks.pop("width", "stretch")):
        box = st.text_area if "height" in looks else st.text_input
        box(label, **looks, **bound(session, name, typed, saving, is_box=True))
        if reason:
            text.note(f"This is not saved. {reason}", "fail")


def whole_number(
    session: TabSession, label: str, name: str, value: int, save: Save, **looks: Any
) -> None:
    """The file's schema judges it, so that a refusal says why."""
    st.number_input(label, step=1, required=True, **looks, **bound(session, name, value, save))


def select(
    session: TabSession,
    label: str,
    name: str,
    titles: Mapping[Option, str],
    value: Option,
    save: Save,
    **looks: Any,
) -> None:
    """The browser knows an option only by its title, so new titles get a new widget."""
    shown = _distinct(titles)
    own = bound(session, f"{name}-{stamp_of(shown)}", value, save, typed=False)
    st.selectbox(label, list(shown), format_func=shown.__getitem__, **looks, **own)


def select_some(
    session: TabSession,
    label: str,
    name: str,
    titles: Mapping[Option, str],
    values: Sequence[Option],
    save: Save,
    **looks: Any,
) -> None:
    shown = _distinct(titles)
    own = bound(session, f"{name}-{stamp_of(shown)}", list(values), save)
    st.multiselect(label, list(shown), format_func=shown.__getitem__, **looks, **own)


def _distinct(titles: Mapping[Option, str]) -> dict[Option, str]:
    numbered = zip(titles, card_keys(titles.values()), strict=True)
    return {option: title + (f" ({n})" if n > 1 else "") for option, (title, n) in numbered}


def remembered(session: TabSession, key: str, value: object, typed: bool = False) -> dict[str, Any]:
    """Like `bound`, for one of the tab's choices."""
    return bound(session, f"choice-{key}", value, _chooser(session, key), typed)


def _chooser(session: TabSession, key: str) -> Save:
    return lambda value: session.choose(**{key: value})


def chosen(
    session: TabSession, key: str, options: Sequence[Option], usual: Option | None = None
) -> Option:
    """The option that was chosen, or else the usual one, or else the first."""
    wanted = (session.choices.get(key), usual, options[0])
    return next(option for each in wanted for option in options if option == each)


def chosen_number(
    session: TabSession, key: str, bounds: Sequence[float], usual: float | None = None
) -> Any:
    """Whole if the bounds are."""
    (least, most), stored = bounds, session.choices.get(key)
    fits = isinstance(stored, int | float) and least <= stored <= most
    return type(least)(stored) if fits and stored is not None else usual


def buttons(
    session: TabSession,
    label: str,
    key: str,
    options: Sequence[Option],
    usual: Option | None = None,
    name: Callable[[Option], str] = wording.words,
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
    name: Callable[[Option], str] = wording.words,
    **looks: Any,
) -> Option:
    value, titles = chosen(session, key, options, usual), {own: name(own) for own in options}
    select(session, label, f"choice-{key}", titles, value, _chooser(session, key), **looks)
    return value


def switch(session: TabSession, label: str, key: str, usual: bool = False) -> bool:
    value = chosen(session, key, (False, True), usual)
    st.toggle(label, **remembered(session, key, value))
    return value


def number(
    session: TabSession, label: str, key: str, bounds: Sequence[float], usual: float | None = None
) -> Any:
    """With no usual value, it may be left empty."""
    (least, most), value = bounds, chosen_number(session, key, bounds, usual)
    empty: dict[str, Any] = {"value": None, "placeholder": "Automatic"} if usual is None else {}
    step = 1 if isinstance(least, int) else 0.5
    st.number_input(label, least, most, step=step, **empty, **remembered(session, key, value, True))
    return value


def line(session: TabSession, label: str, key: str, example: str, **looks: Any) -> str:
    value = str(session.choices.get(key) or "")
    own = bound(session, f"choice-{key}", value, _chooser(session, key), is_box=True)
    st.text_input(label, placeholder=example, **looks, **own)
    return value.strip()


def columns(*widths: float, name: str = "page") -> Sequence[DeltaGenerator]:
    """A page's main columns, which go one above the other on a narrow screen."""
    with st.container(key=f"stacks-{name}"):
        return st.columns(widths, gap="medium")
