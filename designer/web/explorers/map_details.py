"""My map's title, labels, size and difficulty."""

from functools import partial
from typing import Any, cast

import streamlit as st

from designer.documents.problems import ContentError, cell_name, counted
from designer.explorers.model.grid import positions, spaces_of
from designer.explorers.model.map import Label, Map
from designer.explorers.model.vocabulary import LONGEST_SIDE, SMALLEST_TILE, Position
from designer.web import wording
from designer.web.controls import inputs
from designer.web.explorers import edits
from designer.web.session import TabSession
from designer.web.store.work import Work

_DIFFICULTIES = ("easy", "normal", "hard")
_ENDS = {"end": "Bottom and right", "start": "Top and left"}


def show(session: TabSession, laid: Map) -> None:
    def rename(typed: str) -> None:
        _set(session, "Change my map's title", name=typed.strip() or None)

    inputs.field(session, "The map's title", "map-title", laid.name or "", rename)
    chosen = [at for at in positions(laid.terrain) if list(at) == session.choices.get("naming")]
    for at in chosen:
        _label_field(session, laid, at)
    with st.expander("Size, difficulty and labels"):
        _size(session, laid)
        _difficulty(session, laid)
        st.caption("To name a place, pick Label and click it. To remove a name, clear it.")
        for at in dict.fromkeys(own.at for own in laid.labels if own.at not in chosen):
            _label_field(session, laid, at)


def _mine(work: Work) -> Map:
    return cast(Map, edits.drawing_in(work, edits.MAP))


def _set(session: TabSession, label: str, **changes: Any) -> None:
    session.do(label, lambda work: work.having(map=_mine(work).model_copy(update=changes)))


def _label_field(session: TabSession, laid: Map, at: Position) -> None:
    def labelled(work: Work, typed: str) -> Work:
        new = [Label.model_construct(at=at, text=typed)] if typed else []
        labels = (*(own for own in _mine(work).labels if own.at != at), *new)
        return work.having(map=_mine(work).model_copy(update={"labels": labels}))

    def save(typed: str) -> None:
        label = f"Change the label at {cell_name(*at)}"
        session.do(label, partial(labelled, typed=typed.strip()), "builds on")

    now = next((own.text for own in laid.labels if own.at == at), "")
    inputs.field(session, f"The label at {cell_name(*at)}", f"label-{cell_name(*at)}", now, save)


def _size(session: TabSession, laid: Map) -> None:
    def resized(work: Work, axis: int, length: int) -> Work:
        rows, columns = old = len(_mine(work).terrain), len(_mine(work).terrain[0])
        size = (rows, length) if axis else (length, columns)
        from_start = inputs.chosen(session, "resize_at", list(_ENDS)) == "start"
        shift = (size[0] - old[0], size[1] - old[1]) if from_start else (0, 0)
        return edits.with_whole_map(work, size, shift)

    def save(axis: int, length: int) -> None:
        if not SMALLEST_TILE <= length <= LONGEST_SIDE:
            raise ContentError(f"A map has {SMALLEST_TILE} to {LONGEST_SIDE} spaces each way.")
        session.do("Resize my map", partial(resized, axis=axis, length=length), "builds on")
        if (lost := len(spaces_of(laid.terrain)) - len(spaces_of(_mine(session.work).terrain))) > 0:
            session.say(f"That cut off {counted(lost, 'space')}. Undo brings them back.", "warning")

    with st.container(horizontal=True, wrap=False):
        for axis, (label, now) in enumerate((("Rows", laid.terrain), ("Columns", laid.terrain[0]))):
            inputs.whole_number(session, label, f"map-{label}", len(now), partial(save, axis))
    inputs.buttons(session, "Add or cut at the", "resize_at", list(_ENDS), None, _ENDS.__getitem__)


def _difficulty(session: TabSession, laid: Map) -> None:
    now = laid.difficulty or "normal"
    titles = {own: wording.words(own) for own in (*_DIFFICULTIES, now)}

    def save(wanted: Any) -> None:
        _set(session, f"Set my map's difficulty to {titles[wanted].lower()}", difficulty=wanted)

    inputs.select(session, "The difficulty to aim for", "map-difficulty", titles, now, save)
