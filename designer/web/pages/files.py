"""Files: the project itself, and every format in and out."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import streamlit as st

import designer
from designer.documents.archives import zipped
from designer.documents.checking import unfinished_parts
from designer.documents.model import Document
from designer.documents.problems import ContentError
from designer.jobs.converting import ARCHIVE, DPI, PICTURES
from designer.jobs.files import formats_of
from designer.jobs.making import slug
from designer.printing.options import Printer
from designer.printing.screens import tabletop_decks
from designer.web import wording
from designer.web.controls import engines, inputs, text
from designer.web.pages import projects, uploading
from designer.web.pages.game_ui import game_ui
from designer.web.pages.printing import printer_of
from designer.web.session import TabSession
from designer.web.store import home, verdicts
from designer.web.store.folder import GAMES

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
_TABLE_GAMES = 2000


def show(session: TabSession) -> None:
    pack, (left, right) = session.pack, inputs.columns(1, 1)
    with left:
        with st.container(border=True):
            uploading.show(session)
        with st.container(border=True):
            _project(session, pack)
    with right:
        with st.container(border=True), text.or_why_not():
            _download(session, pack)
        with st.container(border=True), text.or_why_not():
            _pictures(session, pack)
    uploading.show_findings(session)


def _project(session: TabSession, pack: Any) -> None:
    st.subheader("This project")
    project = session.project
    projects.name_field(session, project)
    text.plain(f"Every change is saved at once, in {project.folder.path}", "soft")

    work_on_a_copy = partial(projects.work_on_a_copy, session, project)
    with st.container(horizontal=True):
        inputs.button(session, "Work on a copy", work_on_a_copy, icon="content_copy")
        st.download_button(
            "Download the folder",
            lambda: zipped(home.files_of(project)),
            f"{slug(pack.name)}.zip",
            icon=":material/folder_zip:",
            on_click="ignore",
        )


def _download(session: TabSession, pack: Any) -> None:
    st.subheader("Download")
    contents, games = _contents(session, pack), session.project.folder.files_in(GAMES)
    recorded = {f"recorded {Path(file).stem}": session.project.folder.path / file for file in games}
    titles = _titles(session, [*contents, *recorded])
    what = inputs.menu(session, "What", "download", list(titles), name=titles.__getitem__)
    content = contents.get(what) or designer.load(recorded[what])
    formats = [suffix for suffix in _FORMATS if suffix in formats_of(type(content))]
    if pack.skin and content is pack:
        formats.sort(key=lambda suffix: suffix != ".json")
        st.caption("To send it to someone, a designer file holds its skin, language and pictures.")
    suffix = inputs.menu(session, "Format", "format", formats, name=_FORMATS.__getitem__)
    with st.container(horizontal=True):
        _offer("Download", *_converted(content, slug(f"{pack.name} {titles[what]}") + suffix))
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
        "skin": pack.skin,
        "brief": session.work.brief,
        "goals": session.work.part("goals"),
        "scores": session.work.part("scores"),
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
    titles = _titles(session, sources)
    piece = inputs.menu(session, "Piece", "piece", list(titles), name=titles.__getitem__)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        suffix = inputs.buttons(session, "As", "picture", PICTURES, name=_FORMATS.__getitem__)
        dpi = inputs.number(session, "Dots per inch", "dpi", DPI, 150)
    name = slug(f"{pack.name} {titles[piece]}") + suffix
    printer = printer_of(session)
    with engines.spinner("Drawing the picture"):
        picture = _converted(sources[piece], name, piece, dpi, printer)
    with st.container(horizontal=True):
        _offer("Download the picture", *picture)
        archive = slug(f"{pack.name} pieces") + ARCHIVE
        st.download_button(
            "Every piece, for a virtual tabletop",
            lambda: _converted(sources[piece], archive, None, dpi, printer)[1],
            archive,
            icon=":material/folder_zip:",
            on_click="ignore",
        )


def _titles(session: TabSession, parts: Iterable[str]) -> dict[str, str]:
    """A tile or a card goes by its title here, and not by the id in "tile:t3"."""
    things = game_ui(session).things(session.work).items()
    known = {f"{place[-2]}:{place[-1]}": own.title for place, own in things if place[1:]}
    return {
        p: known.get(p.replace(":", "s:", 1)) or wording.words(p.replace(":", " ")) for p in parts
    }


def _offer(label: str, name: str, data: bytes) -> None:
    st.download_button(label, data, name, icon=":material/download:", on_click="ignore")


@st.cache_resource(max_entries=8, show_spinner=False)
def _converted(
    content: Document,
    name: str,
    piece: str | None = None,
    dpi: float = 300,
    printer: Printer | None = None,
) -> tuple[str, bytes]:
    """A format that takes several files comes as a zip."""
    with TemporaryDirectory() as scratch:
        first, *more = designer.convert(
            content, Path(scratch, name), piece=piece, dpi=dpi, printer=printer
        )
        if more:
            return f"{Path(name).stem}.zip", zipped(
                {own.name: own.read_bytes() for own in (first, *more)}
            )
        return name, first.read_bytes()


def _scores(pack: Any) -> bytes:
    with TemporaryDirectory() as scratch:
        table = Path(scratch, "scores.csv")
        designer.playtest(pack, games=_TABLE_GAMES, measures="table", table=table)
        return table.read_bytes()
