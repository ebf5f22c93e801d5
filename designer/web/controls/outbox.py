"""The one way by which edits from canvases reach the server, whichever page is open by then.

The browser keeps an edit, and sends it again, until the server has acknowledged it. That holds
across a change of page, a refresh and a restart.
"""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import streamlit as st

from designer.documents.model import Model
from designer.web.controls.callbacks import sent_by
from designer.web.session import TabSession, session_of
from designer.web.store import home
from designer.web.tab import Tab

BROWSER = Path(__file__).parent / "browser"

_KEY = "outbox"


class Edit(Model):
    """One stroke, drag, click or key."""

    id: str
    project: str
    canvas: str
    tool: str
    subject: str = ""  # What the canvas showed.
    cells: tuple[tuple[int, int], ...] = ()
    ids: tuple[str, ...] = ()
    at: tuple[float, float] = (0, 0)


Take = Callable[[TabSession, Edit], object]


def show(tab: Tab, take: Take) -> None:
    def changed() -> None:
        edits = list(map(Edit.model_validate, sent_by(_KEY)["outbox"]["edits"]))
        if edits:
            tab.typed.append(partial(receive, tab, edits, take))

    component("page")(key=_KEY, data=address(tab), on_outbox_change=changed)


def address(tab: Tab) -> dict[str, Any]:
    """What a script needs to send edits, and to know which have arrived."""
    return {"project": tab.project.name, "acknowledged": tab.acknowledged}


def receive(tab: Tab, edits: list[Edit], take: Take) -> None:
    """Each is taken once, however often it comes."""
    projects = home.all_projects()
    for edit in edits:
        if edit.project not in projects:
            tab.say("A change was not saved, since its project's folder is gone.", "fail")
            continue
        with tab.trying(), projects[edit.project].locked() as past, tab.trying():
            if past.acknowledge(edit.id):
                take(session_of(tab, projects[edit.project]), edit)
    tab.acknowledged = [edit.id for edit in edits]


@cache
def component(*scripts: str) -> Any:
    """The last script is its own, as is any style sheet of that name, and the rest are shared."""
    js = "".join((BROWSER / f"{name}.js").read_text("utf-8") for name in ("outbox", *scripts))
    sheets = (BROWSER / f"{name}.css" for name in ("canvas", scripts[-1]))
    css = "".join(sheet.read_text("utf-8") for sheet in sheets if sheet.exists())
    return st.components.v2.component(f"designer_{scripts[-1]}", js=js, css=css)
