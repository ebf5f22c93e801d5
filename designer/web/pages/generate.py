"""Generate: the brief beside the pack and its verdict."""

from collections.abc import Callable
from typing import Any

import streamlit as st

import designer
from designer.documents.checking import unfinished_parts
from designer.jobs.making import new_folder
from designer.playtesting import seeds
from designer.playtesting.report import Report
from designer.playtesting.summaries import findings_table
from designer.playtesting.workers import Progress
from designer.printing.options import Printer
from designer.web import home, verdicts
from designer.web.controls import briefs, inputs, text
from designer.web.pages.game_ui import game_ui
from designer.web.pages.printing import file_name, printout
from designer.web.projects import REPORT_PAGE, stamp_of
from designer.web.session import TabSession
from designer.web.tasks import Done

_EFFORT_HELP = (
    "Quick takes under half a minute. Normal takes a minute or two, and finds more even content."
)


def show(session: TabSession) -> None:
    pack, (work, form) = session.pack, inputs.columns(9, 4)
    with work:
        _pack(session, pack)
    with form, st.container(border=True):
        _form(session, pack)


def _pack(session: TabSession, pack: Any) -> None:
    report, project = verdicts.report_on(session.project, pack), session.project
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.container(gap=None):
            text.plain(pack.name, "title")
            text.plain(
                pack.contents + (f" · seed {pack.seed}" if pack.seed is not None else ""), "soft"
            )
        unfinished = list(map(str, unfinished_parts(pack)))
        st.download_button(
            "Download the printout",
            lambda: printout(project, pack, None, Printer()),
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
        show_verdict(report, project.kept(REPORT_PAGE, stamp_of(pack)), act)
    else:
        with st.container(horizontal=True, vertical_alignment="center"):
            text.note("Bots have not playtested this version yet.")
            start = session.act(_playtest, session)
            st.button("Playtest it", disabled=session.is_busy("Playtesting"), on_click=start)
    game_ui(session).gallery(session, pack)


def show_verdict(
    report: Report, page: bytes | None, mend: Callable[[], None] | None = None
) -> None:
    text.note(report.summary, "pass" if report.verdict == "pass" else "warning", report.advice)
    if mend:
        st.button("Make the changes that bots tried, and playtest again", on_click=mend)
    text.answers(report.answers)
    if report.notes:
        text.note("Good to know", "info", report.notes)
    with st.expander("Every check, with its statistics"):
        text.table(findings_table(report))
        st.caption("These are bot results: no person has playtested them.")
        if page:
            label = "Download the full report, with heat maps"
            st.download_button(label, page, "report.html", "text/html", on_click="ignore")


def _mend(session: TabSession, changes: dict[str, Any]) -> None:
    session.change_pack(rules=session.last().rules.changed(changes))
    _playtest(session)


def _playtest(session: TabSession) -> None:
    if session.is_busy("Playtesting"):
        return
    project, pack, effort = session.project, session.last(), briefs.effort_of(session)

    def work(progress: Progress) -> Done:
        verdicts.playtest(project, pack, effort, progress)
        return Done("The playtest is done. Its verdict is under Generate.", tone="info")

    session.start("Playtesting", work)


def _form(session: TabSession, pack: Any) -> None:
    brief = briefs.brief_of(session)
    st.subheader("Make a new one")
    st.text_input("Name", **briefs.wish(session, brief, "name"))
    game_ui(session).brief_form(session, brief)
    inputs.buttons(session, "Effort", "effort", briefs.EFFORTS, "normal")
    st.button(
        "Generate",
        key="generate",
        icon=":material/auto_awesome:",
        type="primary",
        width="stretch",
        disabled=session.is_busy("Generating"),
        on_click=session.act(_generate, session),
    )
    st.caption(f"{_EFFORT_HELP} You get a new project, and this one stays as it is.")
    more = st.expander("More wishes", key="more-wishes", on_change="rerun")
    if more.open:
        with more:
            inputs.switch(session, "Balance it for the rules under Tweak", "own_rules")
            inputs.number(session, "Seed, to repeat a run", "seed", (0, 2**53 - 1))
            game_ui(session).more_wishes(session, brief)
            st.subheader("What counts as balanced")
            briefs.wish_rows(session, brief, "targets")


def _generate(session: TabSession) -> None:
    brief, effort, choices = (
        briefs.brief_of(session),
        briefs.effort_of(session),
        session.project.choices,
    )
    if choices.get("own_rules"):
        brief = brief.model_copy(
            update={"rules": session.last().rules.changed({"head_starts": ()})}
        )
    seed = seeds.chosen(choices["seed"] if isinstance(choices.get("seed"), int) else None)

    def work(progress: Progress) -> Done:
        out = new_folder(home.folder(), brief.name, seed)
        made = designer.make(brief, out=out, seed=seed, effort=effort, progress=progress)
        home.adopt(made.folder)
        return Done(f"{made.pack.name} is ready: {made.pack.contents}.", opens=out.name)

    session.start("Generating", work)
