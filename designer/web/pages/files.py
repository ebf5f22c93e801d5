"""Files: the project itself, and every format in and out."""

from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import streamlit as st

import designer
from designer.documents.checking import checked, unfinished_parts
from designer.documents.model import Document
from designer.documents.problems import ContentError
from designer.jobs.converting import DPI, PICTURES
from designer.jobs.files import KINDS, errors_in_file, formats_of, opened
from designer.jobs.games import spec_of
from designer.jobs.making import slug
from designer.playtesting.report import Report
from designer.playtesting.studies import Comparison, Tuning
from designer.printing.options import Printer
from designer.printing.screens import tabletop_decks
from designer.web import home, verdicts
from designer.web.controls import briefs, inputs, text
from designer.web.controls.uploads import received
from designer.web.pages import comparison, tuning
from designer.web.pages.game_ui import game_ui, ui_of
from designer.web.pages.generate import show_verdict
from designer.web.projects import BRIEF, GAMES_FOLDER, GOALS, PACK, PACKS
from designer.web.session import TabSession

_FORMATS = {
    ".xlsx": "Excel workbook",
    ".csv": "CSV",
    ".tsv": "TSV",
    ".txt": "Text grid",
    ".tmx": "Tiled map (.tmx)",
    ".tmj": "Tiled map (.tmj)",
    ".json": "designer file (.json)",
    ".png": "PNG",
    ".svg": "SVG",
}
_COMPANIONS = (".tsx", ".tsj", ".tx", ".tj", ".png")  # What a Tiled map brings along.
_TABLE_GAMES = 2000


def show(session: TabSession) -> None:
    pack, (left, right) = session.pack, inputs.columns(1, 1)
    with left:
        with st.container(border=True):
            _upload(session)
        with st.container(border=True):
            _project(session, pack)
    with right:
        with st.container(border=True), text.or_why_not():
            _download(session, pack)
        with st.container(border=True), text.or_why_not():
            _pictures(session, pack)
    _show_findings(st.session_state.get("findings"))


def _project(session: TabSession, pack: Any) -> None:
    st.subheader("This project")
    folder = session.project.folder
    st.text_input(
        "Name",
        **inputs.bound(session, "pack-name", pack.name, lambda n: session.change_pack(name=n)),
    )
    text.plain(f"Every change is saved at once, in {folder}", "soft")
    with st.container(horizontal=True):
        copy = session.act(lambda: session.open(home.new_project(session.last(), "copy")))
        st.button("Work on a copy", icon=":material/content_copy:", on_click=copy)
        st.download_button(
            "Download the folder",
            lambda: _zipped(folder),
            f"{slug(pack.name)}.zip",
            icon=":material/folder_zip:",
            on_click="ignore",
        )


def _upload(session: TabSession) -> None:
    st.subheader("Upload")
    st.caption(
        "Spreadsheets, text grids, Tiled maps and designer's own files. A pack becomes a new"
        " project. Anything else goes into this one, and Undo takes it out again."
    )

    def take_all(files: list[Path]) -> None:
        own = [file for file in files if file.suffix.lower() not in _COMPANIONS] or files
        # All are read before any is taken, so a bad one changes nothing.
        for file, upload in [
            (file, opened(file, KINDS, draft=True, outer=session.last())) for file in own
        ]:
            with errors_in_file(file):
                session.say(f"{file.name} {_take(session, upload)}", "pass")

    st.file_uploader(
        "Upload",
        accept_multiple_files=True,
        label_visibility="collapsed",
        **received(session, "content", take_all),
    )


def _take(session: TabSession, upload: Any) -> str:
    spec = session.spec
    if type(upload) in PACKS:
        session.open(home.new_project(upload, "uploaded"))
        return "is a new project, which is now open."
    if isinstance(upload, Report | Comparison | Tuning):
        st.session_state.findings = upload
        return "is shown at the foot of this page."
    if spec_of(upload) is not spec:
        game = ui_of(spec_of(upload).name).TITLE
        raise ContentError(f"This is for {game}. Choose {game} at the top, then upload it again.")
    if isinstance(upload, spec.rules):
        rules = session.last().rules_in_play.changed(upload)
        session.save(PACK, session.last().with_rules(checked(rules.spelled_out(), [spec.rules])))
        return "has changed the rules. See them under Tweak."
    if isinstance(upload, spec.replay):
        designer.replay(upload)
        session.project.choose(game=session.project.add_game(upload), playing="watch")
        return "is among the recorded games, under Play."
    for kind, name, page in ((spec.brief, BRIEF, "Generate"), (spec.goals, GOALS, "Tweak")):
        if isinstance(upload, kind):
            session.save(PACK, session.last().joined_by(upload))
            session.save(name, upload)
            return f"has filled in the form under {page}."
    return game_ui(session).take(session, upload)


def _show_findings(found: Document | None) -> None:
    if isinstance(found, Report):
        text.plain(found.name, "title")
        show_verdict(found, spec_of(found).game.report_html(found))
    elif isinstance(found, Tuning):
        tuning.show_tuning(found)
    elif isinstance(found, Comparison):
        for variant in found.variants[1:]:
            text.plain(variant.name, "label")
            comparison.show_differences(found.variants[0], variant)


def _download(session: TabSession, pack: Any) -> None:
    st.subheader("Download")
    contents, games = _contents(session, pack), session.project.files_in(GAMES_FOLDER)
    recorded = {f"recorded {file.stem}": file for file in games}
    what = inputs.menu(session, "What", "download", [*contents, *recorded], name=_named)
    content = contents.get(what) or designer.load(recorded[what])
    formats = [suffix for suffix in _FORMATS if suffix in formats_of(type(content))]
    suffix = inputs.menu(session, "Format", "format", formats, name=_FORMATS.__getitem__)
    with st.container(horizontal=True):
        _offer("Download", *_converted(content, slug(f"{pack.name} {what}") + suffix))
        st.download_button(
            f"Scores of {_TABLE_GAMES:,} bot games",
            lambda: _scores(pack),
            f"{slug(pack.name)}-scores.csv",
            icon=":material/table:",
            disabled=bool(unfinished_parts(pack)),
            on_click="ignore",
        )


def _contents(session: TabSession, pack: Any) -> Mapping[str, Document]:
    found = {
        "whole pack": pack,
        **pack.parts,
        **game_ui(session).extras(session),
        "brief": briefs.brief_of(session),
        "goals": session.read(GOALS, session.spec.goals),
        "report": verdicts.report_on(session.project, pack),
    }
    return {name: content for name, content in found.items() if content}


def _pictures(session: TabSession, pack: Any) -> None:
    st.subheader("Pictures")
    sources: dict[str, Document] = {}
    for content in (pack, *game_ui(session).extras(session).values()):
        if type(content) in session.spec.drawable and not unfinished_parts(content):
            pieces = session.spec.game.pieces(content, Printer())[1]
            sources |= {p: content for p in (*pieces, *tabletop_decks(pieces)) if p not in sources}
    if not sources:
        raise ContentError("Finish the pack first.", *unfinished_parts(pack))
    piece = inputs.menu(session, "Piece", "piece", list(sources), name=_named)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        suffix = inputs.buttons(session, "As", "picture", PICTURES, name=_FORMATS.__getitem__)
        dpi = inputs.number(session, "Dots per inch", "dpi", DPI, 150)
    name = slug(f"{pack.name} {piece}") + suffix
    _offer("Download the picture", *_converted(sources[piece], name, piece, dpi))


def _named(part: str) -> str:
    kind, _, id = part.partition(":")
    return f"{text.words(kind)} {id}".strip()


def _offer(label: str, name: str, data: bytes) -> None:
    st.download_button(label, data, name, icon=":material/download:", on_click="ignore")


@st.cache_resource(max_entries=8, show_spinner=False)
def _converted(
    content: Document, name: str, piece: str | None = None, dpi: float = 300
) -> tuple[str, bytes]:
    """A format that takes several files comes as a zip."""
    with TemporaryDirectory() as scratch:
        first, *more = designer.convert(content, Path(scratch, name), piece=piece, dpi=dpi)
        if more:
            return f"{Path(name).stem}.zip", _zipped(Path(scratch))
        return name, first.read_bytes()


def _scores(pack: Any) -> bytes:
    with TemporaryDirectory() as scratch:
        table = Path(scratch, "scores.csv")
        designer.playtest(pack, games=_TABLE_GAMES, measures="table", table=table)
        return table.read_bytes()


def _zipped(folder: Path) -> bytes:
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(folder.rglob("[!.]*")):
            archive.write(file, file.relative_to(folder))
    return data.getvalue()
