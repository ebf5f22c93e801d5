"""Pictures in the printed art, and canvases that answer the hand with no word from the server.

A canvas draws each edit at once and sends it when the hand lifts. It sends it again with every
later one until the server has taken it, so that none is lost while a page is being redrawn.
"""

from base64 import b64encode
from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import streamlit as st

from designer.documents.model import Model
from designer.printing.art_context import ArtContext
from designer.printing.drawing import Drawing
from designer.printing.svg import Svg, svg_bytes
from designer.web.session import TabSession

_BROWSER = Path(__file__).parent / "browser"

Kind = Literal["pictures", "grid", "trails"]


class Edit(Model):
    """One stroke, drag or click."""

    token: str
    number: int
    tool: str
    subject: str = ""  # What the canvas showed.
    cells: tuple[tuple[int, int], ...] = ()
    ids: tuple[str, ...] = ()
    at: tuple[float, float] = (0, 0)


@dataclass(frozen=True)
class Tool:
    id: str
    label: str
    group: str
    stamp: str = ""  # Its picture. With none, its label shows.


@dataclass(frozen=True)
class Picture:
    id: str
    svg: str
    caption: str = ""
    overlay: str = ""


def stamp(drawing: Drawing) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg_bytes(drawing)).decode()}"


def drawn(items: Sequence[tuple[str, Drawing, str]]) -> list[Picture]:
    """From an id, a drawing and a caption each. They share their parts, so show them together."""
    svg = Svg()
    return [Picture(id, svg(drawing), caption) for id, drawing, caption in items]


def overlay(art: dict[str, Any], draw: Callable[[Drawing], object]) -> str:
    """What `draw` draws on a clear sheet that lies over a canvas's art."""
    draw(sheet := ArtContext().drawing(art["width"], art["height"]))
    return Svg()(sheet)


def pictures(
    session: TabSession,
    key: str,
    items: Sequence[Picture],
    least: int,
    picked: Collection[str] = (),
    pick: Callable[[str], object] | None = None,
    badge: str = "",
) -> None:
    """Side by side, each `least` pixels wide or more. Those picked wear the badge."""
    data = {"items": list(map(asdict, items)), "least": least, "picked": list(picked)}
    data |= {"pickable": pick is not None, "badge": badge}
    canvas(session, "pictures", key, data, lambda edit: pick and pick(edit.ids[0]))


def canvas(
    session: TabSession,
    kind: Kind,
    key: str,
    data: dict[str, Any],
    take: Callable[[Edit], object],
    tools: Sequence[Tool] = (),
) -> None:
    key = f"{session.page}-canvas-{key}"

    def changed() -> None:
        for edit in map(Edit.model_validate, st.session_state[key]["outbox"]["edits"]):
            if edit.token == session.token and edit.number > session.edits_taken.get(key, 0):
                session.edits_taken[key] = edit.number
                with session.trying():
                    if edit.tool in ("undo", "redo"):
                        session.step(edit.tool == "undo")
                    else:
                        take(edit)

    sync = {"token": session.token, "taken": session.edits_taken.get(key, 0)}
    data = data | sync | {"tools": list(map(asdict, tools))}
    _component(kind)(key=key, data=data, on_outbox_change=changed)


@cache
def _component(kind: Kind) -> Any:
    shared, own, css = (
        (_BROWSER / name).read_text("utf-8") for name in ("canvas.js", f"{kind}.js", "canvas.css")
    )
    return st.components.v2.component(f"designer_{kind}", js=shared + own, css=css)
