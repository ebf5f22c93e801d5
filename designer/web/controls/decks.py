"""A deck being edited: one card's form beside its live picture, above all the cards."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

import streamlit as st

from designer.documents.problems import ContentError, Problem
from designer.web.controls import canvas, inputs, text
from designer.web.session import TabSession

MOST_PICTURED = 60

_ICONS = {"New": "add", "Copy": "content_copy", "Delete": "delete"}


def chosen(session: TabSession, deck: str, titles: Mapping[str, str]) -> str | None:
    """The card that is being edited. The tab's choice of it goes by the deck's name."""
    if not titles:
        text.plain("This deck has no cards yet.", "soft")
        return None
    return inputs.menu(session, "Card", deck, list(titles), name=titles.__getitem__)


def actions(session: TabSession, deck: str, by_label: Mapping[str, Callable[[], object]]) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        for label, action in by_label.items():
            inputs.button(session, label, action, f"{label}-{deck}", _ICONS[label])


@contextmanager
def form(
    session: TabSession, picture: canvas.Picture, faults: Sequence[Problem] = ()
) -> Iterator[None]:
    with st.container(border=True, key="card-form"):
        controls, face = st.columns([3, 2])
        with face:
            canvas.pictures(session, "card-face", [picture], 260)
        with controls:
            yield
        for fault in faults:
            text.note(fault.message, "warning")


def gallery(session: TabSession, deck: str, pictures: Sequence[canvas.Picture], id: str) -> None:
    """A click on a card opens it."""
    canvas.pictures(session, deck, pictures, 110, [id])


@contextmanager
def about_one_card() -> Iterator[None]:
    """A refusal needs no place, since the form shows the card."""
    try:
        yield
    except ContentError as error:
        raise ContentError(*(own.message for own in error.problems)) from None
