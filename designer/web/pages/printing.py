"""Print: the kit and the printer's options, beside the pages."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, get_args

import streamlit as st
from babel import Locale

import designer
from designer.documents.model import Document
from designer.documents.problems import counted, listening
from designer.documents.translations import SOURCE, ready_languages
from designer.jobs.making import slug
from designer.printing import options
from designer.printing.fonts import users_font
from designer.printing.grammar import capitalised
from designer.printing.options import Printer
from designer.printing.pdf import page_count, page_png
from designer.web import wording
from designer.web.controls import engines, inputs, text
from designer.web.controls.skins import change, own_skin
from designer.web.controls.uploads import on_disk, received
from designer.web.pages.fitting import offer_fitting
from designer.web.pages.game_ui import game_ui
from designer.web.session import TabSession
from designer.web.store.folder import FONT, PRINTOUT, stamp_of
from designer.web.store.project import Project

_VIEWS = {"all": (32, 600), "close": (2, 1900)}  # Pages at a time, and their height in pixels.
_PAPERS, _STYLES = get_args(options.Paper), get_args(options.Style)
_OFFSETS = (-float(options.MOST_OFFSET), float(options.MOST_OFFSET))
_BLEEDS = (0.0, float(options.MOST_BLEED))
_WARNINGS = "print_warnings"
_USUAL_SIZE, _OWN_SIZE = "usual", "another size"
_CARD_SIZES = {
    _USUAL_SIZE: "The game's usual size",
    "poker": "Poker",
    "bridge": "Bridge",
    "mini": "Mini",
    "mini-us": "Mini, American",
    _OWN_SIZE: "Another size",
}
_CARD_MM = tuple(map(float, options.CARD_MM))
_SIDES = dict(zip(("width", "height"), options.POKER_CARD, strict=True))
_WAYS = ("right", "down")
_BACKS: dict[options.Backs, str] = {
    "none": "Fronts only",
    "long-edge": "Two-sided, long edge",
    "short-edge": "Two-sided, short edge",
    "fold": "Fold and glue",
}


def show(session: TabSession) -> None:
    choices, pages = inputs.columns(4, 9)
    with pages, text.or_why_not():
        with choices, st.container(border=True):
            content, kit = game_ui(session).printable(session)
            _printer_form(session)
        with engines.spinner("Laying out the pages"):
            pdf = printout(session.project, content, kit, printer_of(session))
        for warning in session.project.folder.choices.get(_WARNINGS) or ():
            text.note(str(warning), "warning")
        offer_fitting(session)
        _pages(session, pdf, file_name(content, ".pdf"))


def printout(project: Project, content: Document, kit: Any, printer: Printer) -> bytes:
    """The project keeps its last one, and what printing it warned of."""
    stamp = stamp_of(content, kit, printer, *([printer.font.read_bytes()] if printer.font else []))
    if not (pdf := project.folder.kept(PRINTOUT, stamp)):
        with TemporaryDirectory() as scratch, listening() as heard:
            designer.print_pdf(content, out := Path(scratch, PRINTOUT), kit=kit, printer=printer)
            pdf = out.read_bytes()
        project.folder.keep(PRINTOUT, pdf, stamp)
        project.folder.choose(**{_WARNINGS: list(dict.fromkeys(map(wording.said, heard)))})
    return pdf


def file_name(content: Document, suffix: str) -> str:
    name, rules = getattr(content, "name", None) or content.kind, getattr(content, "rules", None)
    return slug(rules.title_for(name) if rules else name) + suffix


def printer_of(session: TabSession) -> Printer:
    """As chosen under Print, for every page that prints."""
    font = session.project.folder.path / FONT
    printer = Printer(
        paper=inputs.chosen(session, "paper", _PAPERS),
        style=inputs.chosen(session, "style", _STYLES),
        backs=inputs.chosen(session, "backs", list(_BACKS)),
        large_sheets=inputs.chosen(session, "large_sheets", (False, True)),
        bleed=inputs.chosen_number(session, "bleed", _BLEEDS) or 0,
        card_size=_card_size(session),
        font=font if font.exists() else None,
        skin=session.pack.skin,
        cover=inputs.chosen(session, "cover", (False, True), True),
    )
    if not printer.duplex:
        return printer
    right, down = (inputs.chosen_number(session, f"offset_{way}", _OFFSETS, 0.0) for way in _WAYS)
    test_page = inputs.chosen(session, "test_page", (False, True))
    return replace(printer, offset=(right, down), test_page=test_page)


def _card_size(session: TabSession) -> str | None:
    if (size := inputs.chosen(session, "card_size", list(_CARD_SIZES))) != _OWN_SIZE:
        return None if size == _USUAL_SIZE else size
    sides = (
        inputs.chosen_number(session, f"card_{way}", _CARD_MM, mm) for way, mm in _SIDES.items()
    )
    return "x".join(f"{side:g}" for side in sides)


def language_menu(session: TabSession) -> None:
    """It is kept in the skin, so that it travels with the pack."""
    titles = {own: capitalised(Locale.parse(own).display_name or own) for own in ready_languages()}

    def save(code: str) -> None:
        change(session, f"Print in {titles[code]}", ["language"], None if code == SOURCE else code)

    language = own_skin(session.work).language or SOURCE
    inputs.select(session, "Language", "language", titles, language, save)
    if language != SOURCE:
        st.caption("A language model wrote this translation. No native speaker has checked it.")


def _printer_form(session: TabSession) -> None:
    language_menu(session)
    inputs.buttons(session, "Paper", "paper", _PAPERS)
    inputs.menu(session, "Style", "style", _STYLES)
    size = inputs.menu(
        session, "Cards", "card_size", list(_CARD_SIZES), None, _CARD_SIZES.__getitem__
    )
    if size == _OWN_SIZE:
        for way, usual in _SIDES.items():
            inputs.number(session, f"A card's {way}, in mm", f"card_{way}", _CARD_MM, usual)
    inputs.switch(session, "A cover page", "cover", True)
    inputs.menu(session, "Backs", "backs", list(_BACKS), name=_BACKS.__getitem__)
    if printer_of(session).duplex:
        inputs.switch(session, "Add a sheet that lines up the backs", "test_page")
        for way in _WAYS:
            inputs.number(session, f"Move the backs {way}, in mm", f"offset_{way}", _OFFSETS, 0.0)
    with st.expander("Print shops and fonts"):
        inputs.switch(session, "A large board on one sheet", "large_sheets")
        inputs.number(session, "Bleed, in mm", "bleed", _BLEEDS, 0.0)
        _font(session)


def _font(session: TabSession) -> None:
    folder = session.project.folder

    def keep(files: dict[str, bytes]) -> None:
        with on_disk(files) as [font]:
            users_font(font)
            folder.write({FONT: font.read_bytes()})

    if printer_of(session).font:
        inputs.button(session, "Stop using my font", partial(folder.set_aside, FONT))
    else:
        label = "A TrueType font, for scripts other than Latin, Greek and Cyrillic"
        st.file_uploader(label, **received(session, "font", keep))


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
    most, pixels = _VIEWS[view]
    first = 0
    if count > most:
        first = st.select_slider(
            "Pages",
            range(0, count, most),
            format_func=lambda first: f"{first + 1} to {min(first + most, count)}",
        )
    with st.container(horizontal=True, key=f"sheets-{view}"):
        for number in range(first, min(first + most, count)):
            # Given a width in pixels, Streamlit would shrink the picture itself to that.
            page = _page(stamp, pdf, number, pixels)
            st.image(page, str(number + 1), width="stretch", output_format="PNG")


@st.cache_resource(max_entries=200, show_spinner=False)
def _page(stamp: str, _pdf: bytes, number: int, pixels: int) -> bytes:
    return page_png(_pdf, number, pixels)
