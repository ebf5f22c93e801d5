"""Generate: the brief beside the pack and its verdict."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import streamlit as st

import designer
from designer.documents.checking import unfinished_parts
from designer.jobs.games import spec_of
from designer.playtesting import seeds
from designer.playtesting.report import Report
from designer.playtesting.summaries import findings_table
from designer.playtesting.workers import Progress
from designer.printing.options import Printer
from designer.web import wording
from designer.web.controls import briefs, inputs, text
from designer.web.pages.game_ui import game_ui
from designer.web.pages.printing import file_name, printer_of, printout
from designer.web.session import TabSession
from designer.web.store import home, verdicts
from designer.web.store.findings import REPORT_PAGE, play_stamp
from designer.web.store.tasks import Done

_PLAYTESTING, _GENERATING = "Playtesting", "Generating"
_SEEDS = (0, 2**53 - 1)
_EFFORT_HELP = (
    "Quick takes under half a minute. Normal takes a minute or two, and finds more even content."
)


def show(session: TabSession) -> None:
    pack, (work, form) = session.pack, inputs.columns(9, 4)
    with work:
        _pack(session, pack)
    with form, st.container(border=True):
        _form(session)


def _pack(session: TabSession, pack: Any) -> None:
    report, project = verdicts.report_on(session.project, pack), session.project
    printer, seed = printer_of(session), f"seed {pack.seed}" if pack.seed is not None else ""
    facts = (pack.contents, seed, f"{wording.words(printer.paper)} paper")
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.container(gap=None):
            text.plain(pack.rules.title_for(pack.name), "title")
            text.plain(" · ".join(filter(None, facts)), "soft")
        unfinished = list(map(wording.said, unfinished_parts(pack)))
        st.download_button(
            "Download the printout",
            lambda: printout(project, pack, None, printer),
            file_name(pack, ".pdf"),
            "application/pdf",
            icon=":material/print:",
            type="primary",
            disabled=bool(unfinished),
            on_click="ignore",
        )
    if unfinished:
        text.note("This cannot be played or printed yet.", "warning", unfinished)
    elif report:
        mend = {key: value for found in report.findings for key, value in found.mend.items()}
        act = session.act(_mend, session, mend) if mend else None
        show_verdict(report, act)
    else:
        with st.container(horizontal=True, vertical_alignment="center"):
            text.note("Bots have not playtested this version yet.")
            start, busy = partial(_playtest, session), session.is_busy(_PLAYTESTING)
            inputs.button(session, "Playtest it", start, disabled=busy)
    game_ui(session).gallery(session, pack)


def show_verdict(report: Report, mend: Callable[[], None] | None = None) -> None:
    text.note(report.summary, "pass" if report.verdict == "pass" else "warning", report.advice)
    if mend:
        st.button("Make the changes that bots tried, and playtest again", on_click=mend)
    text.answers(report.answers)
    if report.notes:
        text.note("Good to know", "info", report.notes)
    with st.expander("Every check, with its statistics"):
        text.table(findings_table(report))
        st.caption("These are bot results: no person has playtested them.")
        page = partial(spec_of(report).game.report_html, report)
        label = "Download the full report, with heat maps"
        st.download_button(label, page, REPORT_PAGE, "text/html", on_click="ignore")
        text.evidence(report)


def _mend(session: TabSession, changes: dict[str, Any]) -> None:
    label = "Make the changes that bots tried"
    session.do(label, lambda work: work.with_pack(rules=work.pack.rules.changed(changes)))
    _playtest(session)


def _playtest(session: TabSession) -> None:
    project, effort = session.project, briefs.effort_of(session)
    pack = project.state.work.pack

    def job(progress: Progress) -> Done:
        verdicts.playtest(project, pack, effort, progress)
        if play_stamp(project.state.work.pack) != play_stamp(pack):
            said = "The work changed during the playtest. The verdict is on an earlier version,"
            return Done(f"{said} under History.", "warning")
        return Done("The playtest is done. Its verdict is under Generate.", "info")

    session.start(_PLAYTESTING, job)


def _form(session: TabSession) -> None:
    brief = session.work.brief
    st.subheader("Make a new one")
    name, rename = brief.to_json().get("name", ""), partial(briefs.rename, session)
    inputs.field(session, "Name", "brief-name", name, rename, placeholder="We will think of one")
    game_ui(session).brief_form(session, brief)
    inputs.buttons(session, "Effort", "effort", briefs.EFFORTS, "normal")
    inputs.button(
        session,
        "Generate",
        partial(_generate, session),
        "generate",
        "auto_awesome",
        type="primary",
        width="stretch",
        disabled=session.is_busy(_GENERATING),
    )
    st.caption(f"{_EFFORT_HELP} You get a new project, and this one stays as it is.")
    more = st.expander("More wishes", key="more-wishes", on_change="rerun")
    if more.open:
        with more:
            inputs.switch(session, "Balance it for the rules under Tweak", "own_rules")
            inputs.number(session, "Seed, to repeat a run", "seed", _SEEDS)
            game_ui(session).more_wishes(session, brief)
            st.subheader("What counts as balanced")
            briefs.wish_rows(session, brief, "targets")


def _generate(session: TabSession) -> None:
    work, effort = session.project.state.work, briefs.effort_of(session)
    brief, seed = work.brief, seeds.chosen(inputs.chosen_number(session, "seed", _SEEDS))
    if session.choices.get("own_rules"):
        brief = brief.model_copy(update={"rules": work.pack.rules.changed({"head_starts": ()})})
    printer = printer_of(session)
    skin = work.pack.skin and work.pack.skin.model_copy(update={"cards": {}})

    def job(progress: Progress) -> Done:
        with TemporaryDirectory() as out:
            pack = designer.make(
                brief,
                out=out,
                seed=seed,
                effort=effort,
                printer=Printer(skin=skin),
                progress=progress,
            ).pack
            made = home.adopt(Path(out), pack.name, seed)
        made.folder.choose(paper=printer.paper, style=printer.style)
        return Done(f"{pack.name} is ready: {pack.contents}.", opens=made.name)

    session.start(_GENERATING, job)
