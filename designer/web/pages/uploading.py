"""Uploads: what becomes of each kind of file."""

from pathlib import Path
from typing import Any

import streamlit as st

import designer
from designer.documents.archives import unzipped
from designer.documents.checking import checked
from designer.documents.embedding import is_file_name, pictures_in
from designer.documents.problems import ContentError, listening
from designer.documents.writing import json_bytes
from designer.jobs.files import KINDS, draft_in, errors_in_file, opened
from designer.jobs.games import spec_of
from designer.playtesting.comparison import Comparison
from designer.playtesting.evidence import Repeatable
from designer.playtesting.people.results import Played
from designer.playtesting.people.scores import Scores
from designer.playtesting.report import Report
from designer.playtesting.summaries import difference_lines
from designer.playtesting.tuning.goals import Tuning
from designer.printing.options import Printer
from designer.printing.skin import Skin
from designer.printing.skins import dressed
from designer.web.controls import text
from designer.web.controls.uploads import PICTURES, harmless, on_disk, received
from designer.web.pages import comparison, scores, tuning
from designer.web.pages.game_ui import game_ui, ui_of
from designer.web.pages.generate import show_verdict
from designer.web.pages.score_form import add_games
from designer.web.session import TabSession, session_of
from designer.web.store import home
from designer.web.store.work import PACKS, Work, file_of

_COMPANIONS = (".tsx", ".tsj", ".tx", ".tj", *PICTURES)  # What a map or a list brings along.
_OPENED = "is a new project, which is now open."


def show(session: TabSession) -> None:
    st.subheader("Upload")
    st.caption(
        "Spreadsheets, text grids, Tiled maps, zips and designer's own files. A pack, a shared"
        " variant or a project's folder becomes a new project. Anything else goes into this one,"
        " and you are told where. Choose a card list and its pictures together."
    )
    own = received(session, "content", lambda files: take_files(session, files))
    st.file_uploader("Upload", accept_multiple_files=True, label_visibility="collapsed", **own)


def take_files(session: TabSession, uploads: dict[str, bytes]) -> None:
    """All are read before any is taken, so a bad one changes nothing."""
    projects, loose = _unpacked(uploads)
    if loose and all(Path(name).suffix.lower() in PICTURES for name in loose):
        raise ContentError(
            "Put a picture on a card, an object or the cover under Skin. Or upload it here together"
            " with the card list that names it."
        )
    with on_disk(loose) as files:
        own = [file for file in files if file.suffix.lower() not in _COMPANIONS] or files
        read = {file.name: opened(file, KINDS, draft=True, outer=session.pack) for file in own}
    tab, was_open = session.tab, session.tab.project
    for name, (title, folder) in projects.items():
        tab.open(home.from_files(folder, title, "uploaded"))
        tab.say(f"{name} {_OPENED}", "pass")
    for name in sorted(read, key=lambda name: type(read[name]) not in PACKS):
        with tab.trying(), errors_in_file(name):
            into = session if tab.project is was_open else session_of(tab, tab.project)
            waiting = into.project.state.proposals
            said = _take(into, name, read[name])
            if into.project.state.proposals == waiting:  # Or else the proposal speaks for it.
                tab.say(f"{name} {said}", "pass")


def _unpacked(
    uploads: dict[str, bytes],
) -> tuple[dict[str, tuple[str, dict[str, bytes]]], dict[str, bytes]]:
    """Each zipped project with its name and files, then all other files, out of their zips."""
    projects, loose, pack = {}, dict[str, bytes](), file_of("pack")
    for name, data in uploads.items():
        with errors_in_file(name):
            inside = unzipped(data) if Path(name).suffix.lower() == ".zip" else None
            files = {
                "/".join(map(harmless, path.parts)): own for path, own in (inside or {}).items()
            }
            if pack in files:
                files[pack] = _with_pictures(files)
                projects[name] = str(dict(draft_in(pack, files[pack], PACKS))["name"]), files
                continue
            for path, own in (files or {name: data}).items():
                if loose.setdefault(short := Path(path).name, own) != own:
                    raise ContentError(f"Two files are called {short}. Upload one at a time.")
    return projects, loose


def _with_pictures(files: dict[str, bytes]) -> bytes:
    """A zipped pack's bytes, holding any pictures that it names and that came with it."""
    pack = file_of("pack")
    with listening():
        named = [
            holder[key]
            for holder, key, _ in pictures_in(draft_in(pack, files[pack], PACKS).to_json())
        ]
    if not any(map(is_file_name, named)):
        return files[pack]
    with on_disk(files) as paths:
        return json_bytes(opened(paths[0].with_name(pack), PACKS, draft=True))


def _take(session: TabSession, name: str, upload: Any) -> str:
    spec, label = session.spec, f"Upload {name}"
    if type(upload) in PACKS:
        session.tab.open(home.new_project(upload, "uploaded"))
        return _OPENED
    if isinstance(upload, Scores):
        return add_games(session, label, upload)
    if isinstance(upload, Skin):
        session.do(
            label, lambda w: w.with_pack(skin=dressed(Printer(skin=upload), w.pack.skin).skin)
        )
        return "is now the skin. See it under Skin."
    if isinstance(upload, Repeatable):
        session.uploaded = upload
        return "is shown at the foot of this page. The project is as it was."
    if spec_of(upload) is not spec:
        game = ui_of(spec_of(upload).name).TITLE
        raise ContentError(f"This is for {game}. Choose {game} at the top, then upload it again.")
    if isinstance(upload, spec.rules):
        session.do(label, lambda work: _with_rules(work, upload))
        return "is now in the rules. See what differs under Tweak."
    if isinstance(upload, spec.replay):
        designer.replay(upload)
        session.choose(game=session.project.folder.add_game(upload), playing="watch")
        return "is among the recorded games, under Play."
    if isinstance(upload, spec.brief):
        session.do(label, lambda work: work.having(pack=work.pack.joined_by(upload), brief=upload))
        return "has filled in the form under Generate."
    if isinstance(upload, spec.goals):
        session.do(label, lambda work: work.having(goals=upload))
        return "has filled in the tuner's form, under Tweak."
    return game_ui(session).take(session, label, upload)


def _with_rules(work: Work, changes: Any) -> Work:
    rules = work.pack.rules_in_play.changed(changes)
    return work.having(pack=work.pack.with_rules(checked(rules.spelled_out(), [type(rules)])))


def show_findings(session: TabSession) -> None:
    """Those that were uploaded, which may be about any pack."""
    if not (found := session.uploaded):
        return
    st.subheader("From your upload")
    if isinstance(found, Report):
        text.plain(found.name, "title")
        show_verdict(found)
    elif isinstance(found, Tuning):
        tuning.show_tuning(found)
    elif isinstance(found, Played):
        scores.show_played(found)
    elif isinstance(found, Comparison):
        for variant in found.variants[1:]:
            text.note(variant.name, points=difference_lines(variant))
            comparison.show_differences(found.variants[0], variant)
