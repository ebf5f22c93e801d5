"""What every page has: the menu, the project's bar, running tasks and notes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import streamlit as st

from designer.documents.problems import ContentError
from designer.jobs.games import GAMES
from designer.web import home
from designer.web.controls import text
from designer.web.controls.inputs import bound
from designer.web.pages import files, generate, play, printing, tweak
from designer.web.pages.game_ui import game_ui, ui_of
from designer.web.projects import PACK, Project, UnreadableError
from designer.web.session import TabSession

_HERE = Path(__file__).parent / "controls" / "browser"
_PAGES: dict[str, tuple[str, Callable[[TabSession], None]]] = {
    "Generate": ("auto_awesome", generate.show),
    "Paint": ("brush", lambda session: game_ui(session).paint(session)),
    "Tweak": ("tune", tweak.show),
    "Play": ("casino", play.show),
    "Print": ("print", printing.show),
    "Files": ("folder_open", files.show),
}


def main() -> None:
    st.set_page_config("designer", str(_HERE / "compass.svg"), layout="wide")
    st.html(_HERE / "site.css")
    pages = [
        st.Page(partial(_page, name), title=name, icon=f":material/{icon}:", url_path=name.lower())
        for name, (icon, _) in _PAGES.items()
    ]
    st.navigation(pages, position="top").run()


def _page(name: str) -> None:
    try:
        projects = home.all_projects()
    except ContentError as error:
        text.note(str(error), "fail")
        return
    session = _session(projects)
    session.page, (_, show) = name, _PAGES[name]
    notes = st.container(key="notes")
    with session.trying():
        _bar(session, projects)
        try:
            with st.container():
                _clashes(session)
            with st.container(key="page"):
                show(session)
        except UnreadableError as error:
            text.note(str(error), "fail")
            aside = session.act(session.project.set_aside, error.name, error.name)
            st.button("Set that file aside", on_click=aside)
    with notes:
        if session.watched:
            _tasks(session)
        for note in dict.fromkeys(session.notes):
            text.note(note.text, note.tone)
        if session.notes:
            st.button("OK", key="notes-read")
    session.notes.clear()


def _session(projects: dict[str, Project]) -> TabSession:
    """The address names the project, so a refresh finds it again."""
    named = projects.get(st.query_params.get("project", "")) or next(iter(projects.values()))
    if "session" not in st.session_state:
        st.session_state.session = TabSession(named)
    session: TabSession = st.session_state.session
    session.collect()
    if not (session.project.folder / PACK).exists():
        session.open(named)
    if st.query_params.get("project") != session.project.folder.name:
        st.query_params["project"] = session.project.folder.name
    return session


def _bar(session: TabSession, projects: dict[str, Project]) -> None:
    project, game = session.project, session.spec.name
    projects = {project.folder.name: project} | projects

    def of_game(game: str) -> list[str]:
        return [name for name, each in projects.items() if home.game_of(each) == game]

    names = {name: getattr(projects[name].cover, "name", name) for name in of_game(game)}
    twice = [title for title in names.values() if list(names.values()).count(title) > 1]
    with st.container(horizontal=True, vertical_alignment="center", key="bar"):
        st.segmented_control(
            "Game",
            list(GAMES),
            format_func=lambda game: ui_of(game).TITLE,
            required=True,
            label_visibility="collapsed",
            **bound(session, "game", game, lambda game: session.open(projects[of_game(game)[0]])),
        )
        st.selectbox(
            "Project",
            sorted(names),
            format_func=lambda name: names[name] + (f" ({name})" if names[name] in twice else ""),
            label_visibility="collapsed",
            width=300,
            **bound(
                session, f"project-{game}", project.folder.name, lambda n: session.open(projects[n])
            ),
        )
        st.space("stretch")
        for label, back, steps in (("Undo", True, project.done), ("Redo", False, project.undone)):
            icon, step = f":material/{label.lower()}:", session.act(session.step, back)
            st.button(label, icon=icon, disabled=not steps, on_click=step)


def _clashes(session: TabSession) -> None:
    if clashes := session.project.clashes:
        text.note(
            "This project was changed in two places at once. You see the change that was saved"
            " first. The other is safe, and whichever you do not choose is kept in the folder"
            " set-aside.",
            "warning",
        )
        with st.container(horizontal=True):
            for label, use_it in (("Keep what I see", False), ("Use the other change", True)):
                st.button(label, on_click=session.act(_settle, session.project, clashes, use_it))


def _settle(project: Project, clashes: list[Path], use_them: bool) -> None:
    for clash in clashes:
        project.settle(clash, use_them)


@st.fragment(run_every=0.5)
def _tasks(session: TabSession) -> None:
    if any(task.finished for task in session.watched):
        st.rerun()
    for task in session.watched:
        with st.container(horizontal=True, vertical_alignment="center", key=f"task-{id(task)}"):
            with st.container(gap="xsmall"):
                text.plain(f"{task.title}. {task.step}…")
                st.progress(task.share)
            st.button("Cancel", key=f"cancel-{id(task)}", on_click=task.cancel)
