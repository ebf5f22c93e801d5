"""What every page has: the menu, the project's bar, proposals, running tasks and notes."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from designer.documents.problems import ContentError
from designer.jobs.games import GAMES
from designer.web import wording
from designer.web.controls import canvas, inputs, outbox, text
from designer.web.pages import (
    files,
    generate,
    history,
    play,
    printing,
    projects,
    proposals,
    scores,
    skin,
    tweak,
)
from designer.web.pages.game_ui import game_ui, ui_of
from designer.web.session import TabSession, session_of
from designer.web.store import home
from designer.web.store.project import Project
from designer.web.store.work import UnreadableError
from designer.web.tab import Tab

_PAGES: dict[str, Callable[[TabSession], None]] = {
    "Generate": generate.show,
    "Paint": lambda session: game_ui(session).paint(session),
    "Tweak": tweak.show,
    "Play": play.show,
    "Skin": skin.show,
    "Print": printing.show,
    "Scores": scores.show,
    "Files": files.show,
    "History": history.show,
    "Projects": projects.show,
}


def main() -> None:
    st.set_page_config("designer", str(outbox.BROWSER / "compass.svg"), layout="wide")
    st.html(outbox.BROWSER / "site.css")
    pages = {
        name: st.Page(partial(_page, name), title=name, url_path=name.lower()) for name in _PAGES
    }
    page = st.navigation(list(pages.values()), position="top")
    try:
        tab = _tab(page.title)
    except ContentError as error:
        text.note(wording.said(*error.problems), "fail")
        return
    if wanted := pages.get(tab.next_page):
        tab.next_page = ""
        st.switch_page(wanted, query_params={"project": tab.project.name})
    with st.container(key="outbox-holder"):
        outbox.show(tab, _take)
    page.run()


def _tab(page: str) -> Tab:
    """With all that it has asked for done. The address names its project, for a refresh."""
    if "tab" not in st.session_state:
        st.session_state.tab = Tab(_named_project())
    tab: Tab = st.session_state.tab
    if tab.typed or tab.clicked or page != tab.page:
        tab.clear_notes()
    tab.carry_out()
    tab.page = page
    tab.collect()
    if tab.project.name not in home.all_projects():
        tab.say("That project's folder is gone, so this is another.", "warning")
        tab.open(_named_project())
    if st.query_params.get("project") != tab.project.name:
        st.query_params["project"] = tab.project.name
    return tab


def _named_project() -> Project:
    return home.all_projects().get(st.query_params.get("project", "")) or home.listed()[0]


def _take(session: TabSession, edit: outbox.Edit) -> None:
    if edit.tool == "leave":  # It only asks for a receipt.
        return
    if edit.tool in ("pick", "toggle"):
        canvas.pick(session, edit)
    elif edit.canvas == "page" and session.tab.page != "Play":
        session.undo() if edit.tool == "undo" else session.redo()
    else:
        game_ui(session).take_edit(session, edit)


def _page(name: str) -> None:
    tab: Tab = st.session_state.tab
    notes = st.container(key="notes")
    with tab.trying():
        try:
            (session := session_of(tab, tab.project)).look()
            _bar(session)
            with st.container():
                projects.say_if_removed(session)
                proposals.show(session)
            with st.container(key="page"):
                _PAGES[name](session)
        except UnreadableError as error:
            text.note(wording.said(*error.problems), "fail")
            aside = partial(tab.project.set_aside, error.file)
            st.button("Set that file aside", on_click=partial(tab.clicked.append, aside))
    with notes:
        if tab.watched:
            with st.container():  # Or else its redrawing can take the place of the first note.
                _tasks(tab)
        for note in tab.notes:
            text.note(note.text, note.tone)
        if tab.notes:
            st.button("OK", key="notes-read", on_click=tab.notes.clear)


def _bar(session: TabSession) -> None:
    tab, game = session.tab, session.spec.name
    listed = {own.name: own for own in (session.project, *home.listed())}

    def switch_to(project: Project) -> None:
        tab.notes.clear()  # They would seem to be about the other one.
        tab.open(project)

    def open_game(game: str) -> None:
        of_game = [own for own in listed.values() if own.spec.name == game]
        switch_to(last if (last := tab.last_of_game.get(game)) in of_game else of_game[0])

    titles = {
        name: pack.rules.title_for(pack.name) if (pack := own.cover) else name
        for name, own in sorted(listed.items())
        if own.spec.name == game
    }
    with st.container(horizontal=True, vertical_alignment="center", key="bar"):
        st.segmented_control(
            "Game",
            list(GAMES),
            format_func=lambda game: ui_of(game).TITLE,
            required=True,
            label_visibility="collapsed",
            **inputs.bound(session, "game", game, open_game),
        )
        inputs.select(
            session,
            "Project",
            "project",
            titles,
            session.project.name,
            lambda name: switch_to(listed[name]),
            label_visibility="collapsed",
            width=250,
        )
        st.space("stretch")
        if tab.page != "Play":  # A game has its own Take back, and shows nothing else to undo.
            _undo_and_redo(session)


def _undo_and_redo(session: TabSession) -> None:
    head, redo = session.state.head, session.state.redo
    label = f"Undo: {text.literal(head.label)}" if head.parent else "Undo"
    inputs.button(session, label, session.undo, "undo", "undo", True, disabled=not head.parent)
    about = redo and f"Redo: {text.literal(redo.label)}"
    inputs.button(session, "Redo", session.redo, "", "redo", True, disabled=not redo, help=about)


@st.fragment(run_every=0.5)
def _tasks(tab: Tab) -> None:
    if tab.typed or tab.clicked or any(task.result for task in tab.watched):
        st.rerun()
    for task in tab.watched:
        with st.container(horizontal=True, vertical_alignment="center", key=f"task-{id(task)}"):
            with st.container(gap="xsmall"):
                text.plain(f"{task.title}. {task.step}…")
                st.progress(task.share)
            st.button("Cancel", key=f"cancel-{id(task)}", on_click=task.cancel)
