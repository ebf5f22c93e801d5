"""A project's files, with no server."""

import pytest

import designer
from designer.web import home
from designer.web.projects import PACK
from designer.web.session import TabSession


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.setenv(home.FOLDER_VARIABLE, str(tmp_path))
    return home.all_projects()["explorers-sample"]


def name_in(project, file=PACK):
    return designer.load(project.folder / file).name


def test_a_change_made_in_an_editor_is_not_overwritten(project):
    session = TabSession(project)
    designer.save(
        session.pack.model_copy(update={"name": "By hand"}), project.folder / PACK, force=True
    )
    session.change_pack(name="In the app")
    [clash] = project.clashes
    assert (name_in(project), name_in(project, clash)) == ("By hand", "In the app")
    project.settle(clash, use_it=False)
    assert (name_in(project), name_in(project, "set-aside/pack-1.json")) == (
        "By hand",
        "In the app",
    )
    assert project.clashes == []


def test_undo_does_not_take_back_what_this_tab_has_not_seen(project):
    first, second = TabSession(project), TabSession(project)
    first.change_pack(name="First")
    second.change_pack(name="Second")
    with pytest.raises(designer.ContentError, match="changed elsewhere"):
        first.step(back=True)
    assert first.pack.name == "Second"
    first.step(back=True)
    assert name_in(project) == "First"


def test_a_task_saves_over_the_version_that_it_started_from_only(project):
    session = TabSession(project)
    started_from, save = session.pack, session.saver(PACK)
    session.change_pack(name="Meanwhile")
    save(started_from.model_copy(update={"name": "Late"}))
    assert [name_in(project, file) for file in (PACK, *project.clashes)] == ["Meanwhile", "Late"]
