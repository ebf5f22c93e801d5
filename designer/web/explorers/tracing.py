"""Tracing a picture: squaring it up, guessing its terrain, and showing it with the map."""

from functools import partial
from io import BytesIO
from typing import Any

import streamlit as st
from PIL import Image

from designer.documents.pictures import on_paper, picture_in
from designer.explorers.art.terrain import FRAME, SPACE
from designer.explorers.formats.tracing import squared, traced
from designer.explorers.model.vocabulary import LONGEST_SIDE, SMALLEST_TILE
from designer.jobs.files import errors_in_file
from designer.web.controls import canvas, inputs, text
from designer.web.controls.outbox import Edit
from designer.web.explorers import edits
from designer.web.session import TabSession

CANVAS = "corners"

_PHOTO, _SQUARED = "photo.jpg", "traced.jpg"
_FIRST_CORNERS = [[0.05, 0.05], [0.95, 0.05], [0.95, 0.95], [0.05, 0.95]]
_SIDES, _USUAL_SIDE = (SMALLEST_TILE, LONGEST_SIDE), 16


def begin(session: TabSession, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        with errors_in_file(name):
            session.project.folder.write({_PHOTO: _jpeg(picture := picture_in(data))})
        across = (picture.width / picture.height) ** 0.5  # So that its spaces come out square.
        sides = {"traced_rows": _USUAL_SIDE / across, "traced_columns": _USUAL_SIDE * across}
        sizes = {key: min(max(round(own), _SIDES[0]), _SIDES[1]) for key, own in sides.items()}
        session.choose(tracing=True, corners=_FIRST_CORNERS, **sizes)


def is_under_way(session: TabSession) -> bool:
    return bool(session.choices.get("tracing") and session.project.folder.data(_PHOTO))


def take(session: TabSession, edit: Edit) -> None:
    corners = enumerate(_corners(session))
    session.choose(corners=[list(edit.at) if str(n) in edit.ids else own for n, own in corners])


def frame(session: TabSession) -> None:
    data = session.project.folder.data(_PHOTO) or b""
    picture = picture_in(data)
    art = {"width": 200, "height": 200 * picture.height / picture.width}
    own = {"svg": canvas.photo(data, art, (0, 0, 200, art["height"])), "corners": _corners(session)}
    canvas.canvas(session, "corners", CANVAS, art | own | {"label": "The corners of your picture"})


def controls(session: TabSession) -> None:
    st.subheader("Trace your picture")
    st.caption("Drag the four rings to the corners of the map, and say how many spaces it has.")
    with st.container(horizontal=True, wrap=False):
        for key in ("rows", "columns"):
            inputs.number(session, key.capitalize(), f"traced_{key}", _SIDES, _USUAL_SIDE)
    with st.container(horizontal=True):
        inputs.button(session, "Trace it", partial(_trace, session), type="primary")
        inputs.button(session, "Not now", partial(session.choose, tracing=False))
    with text.or_why_not():
        st.image(_squared(session), "Squared up", output_format="JPEG")


def underlay(session: TabSession, art: dict[str, Any]) -> str:
    """The last picture that was traced, to see with the map while its switch is on."""
    data = session.project.folder.data(_SQUARED)
    if not data or not inputs.switch(session, "Show the picture that I traced", "underlay"):
        return ""
    rows, columns = (len(art["terrain"]), len(art["terrain"][0]))
    return canvas.photo(data, art, (FRAME, FRAME, columns * SPACE, rows * SPACE), opacity=0.35)


def _trace(session: TabSession) -> None:
    laid = traced(square := _squared(session), session.pack.elements)
    session.project.folder.write({_SQUARED: _jpeg(square)})
    session.do("Trace a picture", partial(edits.with_new_map, laid=laid))
    session.choose(**edits.FOR_A_NEW_MAP | {"tracing": False, "underlay": True})
    session.say("The terrain is a guess. Correct it, then add objects, or fill in the rest.")


def _squared(session: TabSession) -> Image.Image:
    rows, columns = (
        inputs.chosen_number(session, f"traced_{key}", _SIDES, _USUAL_SIDE)
        for key in ("rows", "columns")
    )
    picture = picture_in(session.project.folder.data(_PHOTO) or b"")
    return squared(picture, _corners(session), rows, columns)


def _corners(session: TabSession) -> Any:
    return session.choices.get("corners") or _FIRST_CORNERS


def _jpeg(picture: Image.Image) -> bytes:
    on_paper(picture).save(data := BytesIO(), "JPEG", quality=88)
    return data.getvalue()
