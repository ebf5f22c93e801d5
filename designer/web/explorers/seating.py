"""Who is to sit where in the next game."""

import streamlit as st

from designer.documents.limits import NAME_LENGTH
from designer.explorers.model.saved_game import ALONE, SeatedPerson
from designer.explorers.model.vocabulary import MOST_PLAYERS
from designer.web.controls import inputs
from designer.web.session import TabSession

_PERSON, _BOTS = "person", ("casual", "greedy", "planner")
_KINDS = (_PERSON, *_BOTS)
_PLAYERS = range(1, MOST_PLAYERS + 1)


def chosen(session: TabSession) -> tuple[tuple[SeatedPerson, ...], tuple[str, ...]]:
    kinds = [_kind(session, seat) for seat in range(inputs.chosen(session, "seats", _PLAYERS))]
    if _PERSON not in kinds:
        kinds[0] = _PERSON
    seats = [seat for seat, kind in enumerate(kinds) if kind == _PERSON]
    people = tuple(
        SeatedPerson(
            name=str(session.choices.get(f"name-{seat}") or "").strip()[:NAME_LENGTH]
            or (f"Player {seat + 1}" if seats[1:] else ALONE[0].name),
            seat=seat,
        )
        for seat in seats
    )
    return people, tuple(kind for kind in kinds if kind != _PERSON)


def _kind(session: TabSession, seat: int) -> str:
    return inputs.chosen(session, f"seat-{seat}", _KINDS, _BOTS[0] if seat else _PERSON)


def _title(kind: str) -> str:
    return kind.capitalize() + ("" if kind == _PERSON else " bot")


def choose(session: TabSession) -> None:
    for seat in range(inputs.buttons(session, "Players", "seats", _PLAYERS)):
        with st.container(horizontal=True):
            kind = inputs.menu(
                session, f"Seat {seat + 1}", f"seat-{seat}", _KINDS, _kind(session, seat), _title
            )
            if kind == _PERSON:
                inputs.line(session, f"Name {seat + 1}", f"name-{seat}", f"Player {seat + 1}")
