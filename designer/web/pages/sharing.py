"""Name and share: a variant's name and notes, and one download for other people."""

from functools import partial

import streamlit as st

from designer.documents.archives import zipped
from designer.documents.checking import refuse, unfinished_parts
from designer.jobs.sharing import shared_files
from designer.playtesting import seeds
from designer.playtesting.variant_rules import LONGEST_NOTES
from designer.playtesting.workers import Progress, Workers
from designer.printing.options import Printer
from designer.web.controls import briefs, forms, inputs, text
from designer.web.pages.fitting import needs_fitting, offer_fitting
from designer.web.pages.printing import file_name, printer_of
from designer.web.session import TabSession
from designer.web.store import verdicts
from designer.web.store.findings import is_verdict_on
from designer.web.store.folder import FONT, stamp_of
from designer.web.store.tasks import Done
from designer.web.store.work import Work, file_of

_TASK, _DOWNLOAD = "Getting the download ready", ".variant.zip"


def show(session: TabSession) -> None:
    with st.container(border=True):
        _name_and_notes(session)
    with st.container(border=True):
        st.subheader("2. Fit the rest to it")
        if needs_fitting(session):
            text.note("The cards and head starts were made for other rules.", "warning")
        st.caption("Bots price the cards afresh, and find head starts that even the seats.")
        offer_fitting(session, always=True)
    with st.container(border=True):
        _download(session)


def _name_and_notes(session: TabSession) -> None:
    def save(key: str, typed: str) -> None:
        own = typed.strip() or None
        label = (
            f"Name the variant {own}" if key == "name" and own else f"Change the variant's {key}"
        )
        forms.change_rule(session, key, own, label)

    st.subheader("1. Name it")
    rules = session.pack.rules
    name, example = rules.name or "", "Lunch break"
    inputs.field(
        session, "Variant's name", "variant", name, partial(save, "name"), placeholder=example
    )
    notes = inputs.bound(
        session, "variant-notes", rules.notes or "", partial(save, "notes"), is_box=True
    )
    about = "What it is for, or a house rule that has no setting"
    st.text_area("Notes", placeholder=about, max_chars=LONGEST_NOTES, **notes)
    text.plain(f"Printouts and reports are titled: {rules.title_for(session.pack.name)}", "soft")


def _download(session: TabSession) -> None:
    st.subheader("3. Share it")
    st.caption(
        "One zip holds the pack, a slip of the changes, the whole printout, the bots' reports and"
        " your table's games, with the players' names. Whoever gets it can print from it, or upload"
        " it under Files."
    )
    refuse(unfinished_parts(session.pack))
    inputs.button(session, "Print just the slip", partial(_go_to_slip, session), icon="print")
    if data := session.project.folder.kept(_DOWNLOAD, _stamp(session.work, printer_of(session))):
        st.download_button(
            "Download the variant",
            data,
            file_name(session.pack, ".zip"),
            icon=":material/folder_zip:",
            type="primary",
            on_click="ignore",
        )
    else:
        start, busy = partial(_get_ready, session), session.is_busy(_TASK)
        inputs.button(session, "Get the download ready", start, disabled=busy)
        st.caption("Bots playtest it first, which takes about a minute.")


def _go_to_slip(session: TabSession) -> None:
    session.choose(kit="changes", printing="pack")
    session.tab.next_page = "Print"


def _stamp(work: Work, printer: Printer) -> str:
    return stamp_of(*work.files.values(), printer)


def _get_ready(session: TabSession) -> None:
    project, effort, printer = session.project, briefs.effort_of(session), printer_of(session)
    work = project.state.work

    def job(progress: Progress) -> Done:
        pack, report = work.pack, verdicts.report_on(project, work.pack)
        if not (report and is_verdict_on(report, pack)):
            report = verdicts.playtest(project, pack, effort, progress)
        saved = {file_of(part): work.part(part) for part in work.files}
        tuning, pool = verdicts.tuning_that_gave(project, pack), Workers(None, progress)
        files = shared_files(saved, report, tuning, printer, seeds.chosen(None), pool)
        files |= {FONT: printer.font.read_bytes()} if printer.font else {}
        project.folder.keep(_DOWNLOAD, zipped(files), _stamp(work, printer))
        if project.state.work != work:
            return Done("The work changed meanwhile. Get the download ready again.", "warning")
        return Done("The download is ready, under Tweak, Name and share.")

    session.start(_TASK, job)
