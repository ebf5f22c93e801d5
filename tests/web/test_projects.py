"""Projects, their history and their jobs, with the real solver and bots but no server."""

import shutil
import zipfile
from io import BytesIO

import pytest
import streamlit as st

import designer
from designer.documents.problems import ContentError
from designer.explorers.model.achievements import Each
from designer.explorers.model.grid import turned
from designer.explorers.model.painting import blank_tile
from designer.web.controls import changes, forms, inputs
from designer.web.explorers import cards, edits, pictures, solver
from designer.web.pages import tuning, uploading
from designer.web.store import home, verdicts
from designer.web.store.folder import GAMES
from designer.web.store.work import UnreadableError
from tests.support import EXAMPLES
from tests.web.tabs import heard, new_tab, stroke

TOP_ROW = [(0, column) for column in range(8)]


def rename(session, name):
    session.do(f"Rename it to {name}", lambda work: work.with_pack(name=name))


def on_disk(project):
    return designer.load(project.folder.path / "pack.json")


def zipped(files):
    with zipfile.ZipFile(data := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_a_change_made_in_an_editor_is_a_version_and_is_not_overwritten(project):
    session = new_tab(project)
    edited = session.pack.model_copy(update={"name": "By hand"})
    designer.save(edited, project.folder.path / "pack.json", force=True)
    forms.change_rule(session, "rounds", 3)
    rename(session, "In the app")
    [proposal] = session.state.proposals
    assert (on_disk(project).name, on_disk(project).rules.rounds) == ("By hand", 3)
    assert project.settle(proposal, use_it=True) and not project.settle(proposal, use_it=False)
    assert (on_disk(project).name, on_disk(project).rules.rounds) == ("In the app", 3)


def test_a_control_that_sends_what_it_showed_makes_no_edit(project):
    session, saved = new_tab(project), []
    old = inputs.bound(session, "rounds", 4, saved.append)
    new = inputs.bound(session, "rounds", 5, saved.append)
    for control, sent in ((old, 4), (new, 5), (new, 6), (new, 6), (new, 5)):
        st.session_state[control["key"]] = sent
        control["on_change"]()
    session.tab.carry_out()
    assert saved == [6, 5]


def test_undo_does_not_take_back_what_this_tab_has_not_seen(project):
    first = new_tab(project)
    rename(first, "First")
    rename(new_tab(project), "Second")
    with pytest.raises(ContentError, match="last change is now: Rename it to Second"):
        first.undo()
    first.look()
    first.undo()
    assert on_disk(project).name == "First"


def test_a_stroke_on_a_tile_that_was_deleted_meanwhile_can_bring_it_back(project):
    painter, other = new_tab(project), new_tab(project)
    other.do("Delete", lambda work: edits.with_tiles(work, work.pack.tiles[1:]))
    stroke(painter, "terrain:M", *TOP_ROW)
    assert len(on_disk(project).tiles) == 7
    project.settle(painter.state.proposals[0], use_it=True)
    assert on_disk(project).tiles[0].terrain[0] == "M" * 8


def test_locks_turn_back_with_undo_and_the_solver_spares_them(project):
    session = new_tab(project)
    before = session.pack.tiles[0]
    stroke(session, "lock", *TOP_ROW)
    session.do("Rotate", lambda work: edits.rotated(work, "t1"))
    assert session.pack.tiles[0].terrain == turned(before.terrain, 1)
    assert edits.locked(session.work, before) == [(row, 7) for row in range(8)]
    session.undo()
    solver.solve(session, "t1", filling=True)
    assert heard(session)[-1][1].startswith("The solver changed")
    after = session.pack.tiles[0]
    assert (after.terrain[0], after.objects[0]) == (before.terrain[0], before.objects[0])
    assert after.terrain != before.terrain


def test_a_locked_space_is_not_left_to_the_solver(project):
    session = new_tab(project)
    stroke(session, "lock", *TOP_ROW[:7])
    stroke(session, "terrain:?", *TOP_ROW)
    assert project.folder.work.pack.tiles[0].terrain[0].count("?") == 1


def test_mending_spares_locked_spaces(project):
    session = new_tab(project)
    stroke(session, "objects:G", (7, 0))
    stroke(session, "lock", (7, 0))
    solver.solve(session, "t1", filling=False)
    heard(session)
    objects = session.pack.tiles[0].objects
    assert objects[7][0] == "G" and "".join(objects).count("G") == 4


def test_no_lock_outlives_its_tile_or_its_map(project):
    session = new_tab(project)
    laid = designer.lay_map(session.pack, seed=1)
    session.do("Lay", lambda work: edits.with_new_map(work, laid))
    stroke(session, "lock", (0, 0), subject=edits.MAP)
    stroke(session, "lock", (0, 0), subject="t8")
    assert len(session.work.locks.locked) == 2
    session.do("Lay", lambda work: edits.with_new_map(work, laid))
    session.do("Delete", lambda work: edits.with_tiles(work, work.pack.tiles[:7]))
    assert session.work.locks.locked == ()


@pytest.mark.parametrize("painted", ["t1", "t2"])
def test_a_stroke_and_the_running_solver_both_keep_their_changes(project, painted):
    session = new_tab(project)
    before = session.pack.tiles[0]
    stroke(session, "lock", *TOP_ROW)
    with project.locked():  # The solver cannot deliver until the stroke is in.
        solver.solve(session, "t1", filling=True)
        stroke(session, "objects:H", (7, 0), subject=painted)
    [(tone, said)] = heard(session)
    if painted == "t1":
        assert tone == "warning" and said.startswith("Nothing is changed yet")
        assert session.pack.tiles[0].terrain == before.terrain
        project.settle(session.state.proposals[0], use_it=True)
    assert on_disk(project).tiles[0].terrain != before.terrain
    assert on_disk(project).parts[f"tile:{painted}"].objects[7][0] == "H"


@pytest.mark.parametrize(
    ("rounds", "meanwhile", "reason"),
    [(2, False, "where you wanted 2 give or take 3"), (20, True, "The work changed")],
)
@pytest.mark.slow
def test_a_tuning_that_misses_or_is_overtaken_is_only_proposed(project, rounds, meanwhile, reason):
    session = new_tab(project := home.all_projects()["rivals-sample"])
    goals = {
        "goals": {"rounds": {"value": rounds, "within": 3}},
        "settings": {"target": (500, 700)},
    }
    session.do("Wish", lambda work: work.having(goals=session.spec.goals.model_validate(goals)))
    session.choose(effort="quick")
    with project.locked():
        tuning.tune(session, players=4)
        if meanwhile:
            forms.change_rule(session, "sides", 8)
    assert [tone for tone, _ in heard(session)] == ["warning"]
    [proposal] = session.state.proposals
    assert reason in proposal.reason and on_disk(project).rules.target == 800
    project.settle(proposal, use_it=True)
    rules = on_disk(project).rules
    assert rules.target <= 700 and rules.sides == (8 if meanwhile else 6)


def test_a_verdict_holds_through_renaming_and_comes_back_with_its_version(project):
    session = new_tab(project)
    first = session.state.head
    rename(session, "Renamed")
    assert verdicts.report_on(project, session.pack).name == "Renamed"
    stroke(session, "terrain:M", *TOP_ROW)
    assert verdicts.report_on(project, session.pack) is None
    project.bring_back(first, "Bring back")
    assert verdicts.report_on(project, on_disk(project)).verdict == "pass"


def test_fitting_one_card_leaves_the_others(project):
    session = new_tab(project)
    first, second, *others = session.pack.achievements
    dear = first.model_copy(update={"scoring": Each(points=40)})
    penalty = second.model_copy(update={"scoring": Each(points=-2)})
    session.do("Edit", lambda work: work.with_pack(achievements=(dear, penalty, *others)))
    session.choose(effort="quick")
    cards.fit_points(session, [dear.id, penalty.id])
    heard(session)
    [proposal] = session.state.proposals
    assert "is a penalty" in proposal.reason
    fitted, *rest = project.as_proposed(proposal).pack.achievements
    assert 0 < fitted.scoring.points < 30 and rest == [penalty, *others]


def test_each_difference_is_named_and_has_its_own_way_back(project):
    session = new_tab(project)
    first = session.work
    forms.change_rule(session, "crosses.active", 4)
    stroke(session, "objects:H", (7, 0))
    session.do("Delete", lambda work: work.with_pack(achievements=work.pack.achievements[1:]))
    found = changes.between(first, session.work, pictures.things)
    assert [(own.title, own.said) for own in found] == [
        (f"Tile 1, {first.pack.tiles[0].name}", "A8: horse added."),
        (f"The card {first.pack.achievements[0].name}", "Removed."),
        ("Crosses: active", "3 becomes 4."),
    ]
    work = session.work
    for left, own in zip((2, 1, 0), found, strict=True):
        work = work.taking(first, own.places)
        assert len(changes.between(first, work, pictures.things)) == left
    assert work.pack == first.pack


def test_the_hidden_files_of_macos_are_no_clashes_games_or_projects(project):
    folder = project.folder.path.with_name("from-a-stick")
    for name in ("clashes/._pack-1.json", "games/._game-1.json", "../._other/pack.json"):
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_bytes(b"\0\5\26\7")
    shutil.copy(project.folder.path / "pack.json", folder)
    projects = home.all_projects()
    own = projects[folder.name]
    assert (own.state.proposals, own.folder.files_in(GAMES), len(projects)) == ([], [], 3)


def test_a_damaged_history_is_set_aside_and_the_work_stays(project):
    rename(new_tab(project), "Mine")
    (project.folder.path / "history.sqlite").write_bytes(b"not a database" * 100)
    with pytest.raises(UnreadableError, match="history is damaged") as raised:
        new_tab(project)
    project.set_aside(raised.value.file)
    assert new_tab(project).pack.name == "Mine"


def test_a_zip_as_a_mac_makes_it_is_a_project_and_stays_in_its_folder(project):
    files = {f"My island/{name}": data for name, data in home.files_of(project).items()}
    strays = dict.fromkeys(("__MACOSX/My island/._pack.json", "My island/../../escaped.json"), b"x")
    session = new_tab(project)
    uploading.take_files(session, {"island.ZIP": zipped(files | strays)})
    assert home.files_of(session.tab.project) == home.files_of(project)
    assert session.tab.project is not project
    assert not list(home.folder().parent.rglob("escaped.json"))


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"PK\3\4 cut short", "mine.zip: This zip is damaged"),
        (zipped({}), "holds no files"),
        (zipped({str(n): "" for n in range(2001)}), "past the limit of 2,000 files"),
        (zipped({"pack.json": "{"}), "pack.json, line 1"),
        (zipped({"a/map.json": "1", "b/map.json": "2"}), "Two files are called map.json"),
    ],
    ids=["damaged", "empty", "crowded", "broken pack", "namesakes"],
)
def test_a_bad_zip_is_refused_and_changes_nothing(project, data, said):
    session, tile = new_tab(project), (EXAMPLES / "tile.json").read_bytes()
    with pytest.raises(ContentError, match=said):
        uploading.take_files(session, {"tile.json": tile, "mine.zip": data})
    assert project.state.head.parent is None and len(home.all_projects()) == 2


def test_an_unfinished_tile_is_named_as_the_user_sees_it(project):
    session = new_tab(project)
    for _ in range(3):
        edits.add_tile(session, "Add", lambda work: blank_tile(8, work.pack.tiles))
    with session.tab.trying():
        designer.playtest(session.pack)
    [(_, said)] = heard(session)
    assert (
        'Tile 11, terrain: "?" stands on 64 spaces. Draw it in, or have the solver fill it.' in said
    )
    assert "[" not in said and "designer" not in said
