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
from designer.web.desk import Desk
from designer.web.pages import files, generate, play, printing, tweak
from designer.web.pages.fronts import front, front_of
from designer.web.projects import PACK, Project, UnreadableError

_HERE = Path(__file__).parent / "controls" / "browser"
_PAGES: dict[str, tuple[str, Callable[[Desk], None]]] = {
    "Generate": ("auto_awesome", generate.show),
    "Paint": ("brush", lambda desk: front(desk).paint(desk)),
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
    desk = _desk(projects)
    desk.page, (_, show) = name, _PAGES[name]
    notes = st.container(key="notes")
    with desk.trying():
        _bar(desk, projects)
        try:
            with st.container():
                _clashes(desk)
            with st.container(key="page"):
                show(desk)
        except UnreadableError as error:
            text.note(str(error), "fail")
            aside = desk.act(desk.project.set_aside, error.name, error.name)
            st.button("Set that file aside", on_click=aside)
    with notes:
        if desk.watched:
            _tasks(desk)
        for note in dict.fromkeys(desk.notes):
            text.note(note.text, note.tone)
        if desk.notes:
            st.button("OK", key="notes-read")
    desk.notes.clear()


def _desk(projects: dict[str, Project]) -> Desk:
    """The address names the project, so a refresh finds it again."""
    named = projects.get(st.query_params.get("project", "")) or next(iter(projects.values()))
    if "desk" not in st.session_state:
        st.session_state.desk = Desk(named)
    desk: Desk = st.session_state.desk
    desk.collect()
    if not (desk.project.folder / PACK).exists():
        desk.open(named)
    if st.query_params.get("project") != desk.project.folder.name:
        st.query_params["project"] = desk.project.folder.name
    return desk


def _bar(desk: Desk, projects: dict[str, Project]) -> None:
    project, game = desk.project, desk.shelf.name
    projects = {project.folder.name: project} | projects

    def of_game(game: str) -> list[str]:
        return [name for name, each in projects.items() if home.game_of(each) == game]

    names = {name: getattr(projects[name].cover, "name", name) for name in of_game(game)}
    twice = [title for title in names.values() if list(names.values()).count(title) > 1]
    with st.container(horizontal=True, vertical_alignment="center", key="bar"):
        st.segmented_control(
            "Game",
            list(GAMES),
            format_func=lambda game: front_of(game).TITLE,
            required=True,
            label_visibility="collapsed",
            **bound(desk, "game", game, lambda game: desk.open(projects[of_game(game)[0]])),
        )
        st.selectbox(
            "Project",
            sorted(names),
            format_func=lambda name: names[name] + f" ({name})" * (names[name] in twice),
            label_visibility="collapsed",
            width=300,
            **bound(desk, f"project-{game}", project.folder.name, lambda n: desk.open(projects[n])),
        )
        st.space("stretch")
        for label, back, steps in (("Undo", True, project.done), ("Redo", False, project.undone)):
            icon, step = f":material/{label.lower()}:", desk.act(desk.step, back)
            st.button(label, icon=icon, disabled=not steps, on_click=step)


def _clashes(desk: Desk) -> None:
    if clashes := desk.project.clashes:
        text.note(
            "This project was changed in two places at once. You see the change that was saved"
            " first. The other is safe, and whichever you do not choose is kept in the folder"
            " set-aside.",
            "warning",
        )
        with st.container(horizontal=True):
            for label, use_it in (("Keep what I see", False), ("Use the other change", True)):
                st.button(label, on_click=desk.act(_settle, desk.project, clashes, use_it))


def _settle(project: Project, clashes: list[Path], use_them: bool) -> None:
    for clash in clashes:
        project.settle(clash, use_them)


@st.fragment(run_every=0.5)
def _tasks(desk: Desk) -> None:
    if any(task.finished for task in desk.watched):
        st.rerun()
    for task in desk.watched:
        with st.container(horizontal=True, vertical_alignment="center", key=f"task-{id(task)}"):
            with st.container(gap="xsmall"):
                text.plain(f"{task.title}. {task.step}…")
                st.progress(task.share)
            st.button("Cancel", key=f"cancel-{id(task)}", on_click=task.cancel)
