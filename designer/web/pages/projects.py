"""Projects: each with its picture, to open, rename, copy and remove."""

from functools import partial
from itertools import cycle

import streamlit as st

from designer.documents import limits
from designer.documents.problems import ContentError
from designer.web.controls import inputs, text
from designer.web.pages.game_ui import ui_of
from designer.web.session import TabSession, session_of
from designer.web.store import home
from designer.web.store.project import Project

_ABREAST = 2


def show(session: TabSession) -> None:
    listed = home.listed()
    for number, project in enumerate(listed):
        if number % _ABREAST == 0:
            columns = cycle(inputs.columns(*[1] * _ABREAST, name=str(number)))
        with next(columns), st.container(border=True, key=f"project-{project.name}"):
            _card(session, project)
    if removed := [own for own in home.all_projects().values() if own not in listed]:
        st.subheader("Removed")
        st.caption("These keep their folders. To be rid of one for good, delete its folder.")
    for project in removed:
        with st.container(horizontal=True, vertical_alignment="center"):
            _bring_back_button(session, project, "list")
            when = text.moment(home.removed_at(project) or 0)
            text.plain(f"{_title(project)}, removed {when}. It is in {project.folder.path}")


def say_if_removed(session: TabSession) -> None:
    if home.removed_at(session.project):
        with st.container(horizontal=True, vertical_alignment="center"):
            text.note("This project is removed. Changes to it are still saved.", "warning")
            _bring_back_button(session, session.project, "bar")


def name_field(session: TabSession, project: Project, label: str = "Name") -> None:
    def rename(typed: str) -> None:
        if not (name := typed.strip()):
            raise ContentError("A project needs a name.")
        own = session_of(session.tab, project)
        own.do(f"Rename it to {name}", lambda work: work.with_pack(name=name), "builds on")

    inputs.field(session, label, f"name-{project.name}", _title(project), rename)


def _copy(session: TabSession, project: Project) -> Project:
    """With its history, verdicts, games and choices."""
    name = f"{_title(project)[: limits.NAME_LENGTH - 7]} (copy)"
    made = home.from_files(home.files_of(project), _title(project), "copy")
    session_of(session.tab, made).do(f"Name the copy {name}", lambda w: w.with_pack(name=name))
    return made


def _card(session: TabSession, project: Project) -> None:
    tab, ui, pack = session.tab, ui_of(project.spec.name), project.cover
    is_open = project is session.project
    with st.container(horizontal=True, wrap=False):
        if pack:
            st.image(ui.cover(pack), width=150, output_format="PNG")
        with st.container(gap="xsmall"):
            name_field(session, project)
            facts = f"{ui.TITLE}: {pack.contents}" if pack else "Its pack cannot be read"
            changed = text.moment(home.changed_at(project))
            text.plain(f"{facts}. Changed {changed}.{' Open now.' if is_open else ''}", "soft")
    with st.container(horizontal=True, gap="xsmall"):
        for label, icon, action in (
            ("Open", "folder_open", partial(tab.open, project, "Generate")),
            ("Copy", "content_copy", partial(work_on_a_copy, session, project)),
            ("Remove", "delete", partial(_remove, session, project)),
        ):
            inputs.button(session, label, action, f"{label}-{project.name}", icon)


def work_on_a_copy(session: TabSession, project: Project) -> None:
    session.tab.open(made := _copy(session, project))
    session.say(f"The copy, {_title(made)}, is now open.", "pass")


def _remove(session: TabSession, project: Project) -> None:
    home.remove(project)
    session.say(f"{_title(project)} is removed. It can be brought back at the foot of this page.")
    if project is session.tab.project:
        session.tab.open(next(own for own in home.listed() if own.spec == project.spec))


def _bring_back_button(session: TabSession, project: Project, where: str) -> None:
    back = partial(home.remove, project, False)
    inputs.button(session, "Bring it back", back, f"{where}-{project.name}", "restore_from_trash")


def _title(project: Project) -> str:
    return str(getattr(project.cover, "name", project.name))
