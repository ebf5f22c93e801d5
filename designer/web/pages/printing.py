"""Print: the kit and the printer's options, beside the pages."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, get_args

import streamlit as st

import designer
from designer.documents.model import Document
from designer.documents.problems import counted
from designer.documents.writing import write_files
from designer.jobs.making import slug
from designer.printing import options
from designer.printing.fonts import Fonts
from designer.printing.options import Printer
from designer.printing.pdf import page_count, page_png
from designer.web.controls import inputs, text
from designer.web.controls.uploads import received
from designer.web.pages.game_ui import game_ui
from designer.web.projects import PRINTOUT, Project, stamp_of
from designer.web.session import TabSession

_FONT = "font.ttf"
_VIEWS = {"all": (32, 600, 200), "close": (2, 1700, 720)}  # Pages at a time, pixels, width shown.
_BACKS = {
    "none": "Fronts only",
    "long-edge": "Two-sided, long edge",
    "short-edge": "Two-sided, short edge",
    "fold": "Fold and glue",
}


def show(session: TabSession) -> None:
    choices, pages = inputs.columns(4, 9)
    with pages, text.or_why_not():
        with choices, st.container(border=True):
            asked = _asked(session)
        content, kit, printer = asked
        with st.spinner("Laying out the pages"):
            pdf = printout(session.project, content, kit, printer)
        _pages(session, pdf, file_name(content, ".pdf"))


def printout(project: Project, content: Document, kit: Any, printer: Printer) -> bytes:
    """The project keeps its last one."""
    stamp = stamp_of(content, kit, printer, *([printer.font.read_bytes()] if printer.font else []))
    if not (pdf := project.kept(PRINTOUT, stamp)):
        with TemporaryDirectory() as scratch:
            designer.print_pdf(content, out := Path(scratch, PRINTOUT), kit=kit, printer=printer)
            project.keep({PRINTOUT: (pdf := out.read_bytes())}, stamp)
    return pdf


def file_name(content: Document, suffix: str) -> str:
    return slug(getattr(content, "name", None) or content.kind) + suffix


def _asked(session: TabSession) -> tuple[Document, Any, Printer]:
    content, kit = game_ui(session).printable(session)
    paper = inputs.buttons(session, "Paper", "paper", get_args(options.Paper))
    style = inputs.menu(session, "Style", "style", get_args(options.Style))
    backs = inputs.menu(session, "Backs", "backs", get_args(options.Backs), name=_BACKS.__getitem__)
    duplex: dict[str, Any] = {}
    if Printer(backs=backs).duplex:
        reach = (-float(options.MOST_OFFSET), float(options.MOST_OFFSET))
        duplex["test_page"] = inputs.switch(
            session, "Add a sheet that lines up the backs", "test_page"
        )
        duplex["offset"] = tuple(
            inputs.number(session, f"Move the backs {way}, in mm", f"offset_{way}", reach, 0.0)
            for way in ("right", "down")
        )
    with st.expander("Print shops and fonts"):
        large = inputs.switch(session, "A large board on one sheet", "large_sheets")
        bleed = inputs.number(
            session, "Bleed, in mm", "bleed", (0.0, float(options.MOST_BLEED)), 0.0
        )
        font = _font(session)
    printer = Printer(
        paper=paper,
        style=style,
        backs=backs,
        large_sheets=large,
        bleed=bleed or 0,
        font=font,
        **duplex,
    )
    return content, kit, printer


def _font(session: TabSession) -> Path | None:
    font = session.project.folder / _FONT
    if font.exists():
        st.button("Stop using my font", on_click=font.unlink)
        return font

    def keep(files: list[Path]) -> None:
        Fonts(files[0])
        write_files({font: files[0].read_bytes()}, force=False)

    label = "A TrueType font, for scripts other than Latin, Greek and Cyrillic"
    st.file_uploader(label, **received(session, "font", keep))
    return None


def _pages(session: TabSession, pdf: bytes, name: str) -> None:
    count, stamp = page_count(pdf), stamp_of(pdf)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.download_button(
            "Download the PDF",
            pdf,
            name,
            "application/pdf",
            icon=":material/download:",
            type="primary",
            on_click="ignore",
        )
        text.plain(f'{counted(count, "page")}. Print at 100%, not "fit to page".')
        names = {"all": "Overview", "close": "Close up"}
        view = inputs.buttons(session, "View", "view", list(_VIEWS), None, names.__getitem__, False)
    most, pixels, width = _VIEWS[view]
    first = 0
    if count > most:
        first = st.select_slider(
            "Pages",
            range(0, count, most),
            format_func=lambda first: f"{first + 1} to {min(first + most, count)}",
        )
    with st.container(horizontal=True, key="sheets"):
        for number in range(first, min(first + most, count)):
            st.image(_page(stamp, pdf, number, pixels), str(number + 1), width=width)


@st.cache_resource(max_entries=200, show_spinner=False)
def _page(stamp: str, _pdf: bytes, number: int, pixels: int) -> bytes:
    return page_png(_pdf, number, pixels)
