"""Generate: the brief beside the pack and its verdict."""

from typing import Any

import streamlit as st

import designer
from designer.documents.checking import unfinished_parts
from designer.jobs.making import new_folder
from designer.playtesting import seeds
from designer.playtesting.report import Report
from designer.playtesting.summaries import findings_grid
from designer.playtesting.workers import Progress
from designer.printing.options import Printer
from designer.web import home, verdicts
from designer.web.controls import briefs, inputs, text
from designer.web.desk import Desk
from designer.web.pages.fronts import front
from designer.web.pages.printing import file_name, printout
from designer.web.projects import REPORT_PAGE, stamp_of
from designer.web.tasks import Done

_EFFORT_HELP = "Quick takes seconds. Normal takes under a minute, and finds more even content."


def show(desk: Desk) -> None:
    pack, (work, form) = desk.pack, inputs.columns(9, 4)
    with work:
        _pack(desk, pack)
    with form, st.container(border=True):
        _form(desk, pack)


def _pack(desk: Desk, pack: Any) -> None:
    report, project = verdicts.report_on(desk.project, pack), desk.project
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.container(gap=None):
            text.plain(pack.name, "title")
            text.plain(pack.contents + f" · seed {pack.seed}" * (pack.seed is not None), "soft")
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
        show_verdict(report, project.kept(REPORT_PAGE, stamp_of(pack)))
    else:
        with st.container(horizontal=True, vertical_alignment="center"):
            text.note("Bots have not playtested this version yet.")
            start = desk.act(_playtest, desk)
            st.button("Playtest it", disabled=desk.is_busy("Playtesting"), on_click=start)
    front(desk).gallery(desk, pack)


def show_verdict(report: Report, page: bytes | None) -> None:
    text.note(report.summary, "pass" if report.verdict == "pass" else "warning", report.advice)
    with st.expander("Every measure"):
        text.table(findings_grid(report))
        st.caption("These are bot results: no person has playtested them.")
        if page:
            label = "Download the full report, with heat maps"
            st.download_button(label, page, "report.html", "text/html", on_click="ignore")


def _playtest(desk: Desk) -> None:
    project, pack, effort = desk.project, desk.last(), briefs.effort_of(desk)
    desk.start("Playtesting", lambda on: Done(verdicts.playtest(project, pack, effort, on).summary))


def _form(desk: Desk, pack: Any) -> None:
    brief = briefs.brief_of(desk)
    st.subheader("Make a new one")
    st.text_input("Name", **briefs.wish(desk, brief, "name"))
    front(desk).brief_form(desk, brief)
    inputs.buttons(desk, "Effort", "effort", briefs.EFFORTS, "normal")
    st.button(
        "Generate",
        key="generate",
        icon=":material/auto_awesome:",
        type="primary",
        width="stretch",
        disabled=desk.is_busy("Generating"),
        on_click=desk.act(_generate, desk),
    )
    st.caption(f"{_EFFORT_HELP} You get a new project, and this one stays as it is.")
    more = st.expander("More wishes", key="more-wishes", on_change="rerun")
    if more.open:
        with more:
            inputs.switch(desk, "Balance it for the rules under Tweak", "own_rules")
            inputs.number(desk, "Seed, to repeat a run", "seed", (0, 2**53 - 1))
            front(desk).more_wishes(desk, brief)
            st.subheader("What counts as balanced")
            briefs.wish_rows(desk, brief, "targets")


def _generate(desk: Desk) -> None:
    brief, effort, choices = briefs.brief_of(desk), briefs.effort_of(desk), desk.project.choices
    if choices.get("own_rules"):
        brief = brief.model_copy(update={"rules": desk.last().rules})
    seed = seeds.chosen(choices["seed"] if isinstance(choices.get("seed"), int) else None)

    def work(progress: Progress) -> Done:
        out = new_folder(home.folder(), brief.name, seed)
        made = designer.make(brief, out=out, seed=seed, effort=effort, progress=progress)
        home.adopt(made.folder)
        return Done(f"{made.pack.name} is ready: {made.pack.contents}.", opens=out.name)

    desk.start("Generating", work)
