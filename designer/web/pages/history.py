"""History: every version of the work, to look at and to bring back."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

import streamlit as st

from designer.documents.problems import ContentError
from designer.playtesting.report import Report
from designer.web import wording
from designer.web.controls import changes, inputs, text
from designer.web.pages.game_ui import game_ui
from designer.web.session import TabSession
from designer.web.store import verdicts
from designer.web.store.history import Version
from designer.web.store.work import Work

_AT_A_TIME = 12
_VERDICTS = {"pass": "is balanced with bots", "fail": "misses a target"}


def show(session: TabSession) -> None:
    with session.project.locked() as past:
        versions = {own.id: own for own in past.versions("made", "declined")}
    chosen = versions[inputs.chosen(session, "version", list(versions), session.state.head.id)]
    left, right = inputs.columns(5, 7)
    with left:
        _list(session, list(versions.values()), chosen, _leading_to(session.state.head, versions))
    with right, st.container(border=True, key="beside"):
        try:
            _version(session, chosen)
        except ContentError as error:
            text.note(f"This version cannot be read. {wording.said(*error.problems)}", "fail")


def _leading_to(head: Version, versions: Mapping[int, Version]) -> set[int]:
    found = [head.id]
    while parent := versions[found[-1]].parent:
        found.append(parent)
    return set(found)


def _list(session: TabSession, versions: list[Version], chosen: Version, kept: set[int]) -> None:
    st.subheader("Every version, the newest first")
    first = 0
    if len(versions) > _AT_A_TIME:

        def span(first: int) -> str:
            last = versions[first : first + _AT_A_TIME][-1]
            return f"{versions[first].id} to {last.id}, from {text.moment(last.time)}"

        first = inputs.menu(
            session, "Versions", "span", range(0, len(versions), _AT_A_TIME), 0, span
        )
    with st.container(gap="xsmall", key="versions"):
        for version in versions[first : first + _AT_A_TIME]:
            facts = _facts(session, version, version.id in kept)
            inputs.button(
                session,
                f"**{text.literal(version.label)}**  \n{facts}",
                partial(session.choose, version=version.id),
                f"version-{version.id}",
                type="primary" if version == chosen else "secondary",
                width="stretch",
            )


def _facts(session: TabSession, version: Version, is_kept: bool) -> str:
    facts = [f"Version {version.id}", text.moment(version.time)]
    facts += ["as it is now"] if version == session.state.head else []
    facts += [] if is_kept else ["not used" if version.status == "declined" else "undone"]
    with suppress(ContentError):
        if report := _report(session, _work(session, version.id)):
            facts.append(f"pack {_VERDICTS.get(report.verdict or '', 'is too close to call')}")
    return " · ".join(facts)


def _version(session: TabSession, version: Version) -> None:
    work, ui = _work(session, version.id), game_ui(session)
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.image(ui.cover(work.pack), width=130, output_format="PNG")
        with st.container(gap="xsmall"):
            text.plain(f"Version {version.id}. {version.label}", "label")
            text.plain(f"{work.pack.name}: {work.pack.contents}", "soft")
            inputs.button(
                session,
                "Use it after all" if version.status == "declined" else "Bring this version back",
                partial(_bring_back, session, version),
                f"bring-back-{version.id}",
                "history",
                disabled=work == session.work,
            )
    if report := _report(session, work):
        tone = "warning" if report.verdict != "pass" else "info" if work.map else "pass"
        lead = "Your own map is judged under Paint. As for the pack's tiles: " if work.map else ""
        text.note(lead + report.summary, tone, report.advice)
    else:
        text.plain("Bots have not playtested this version.", "soft")
    if version.status == "declined":
        work = session.project.as_proposed(version)
    if work != session.work:
        st.subheader("What bringing it back would change")
        found = changes.between(session.work, work, ui.things)
        changes.show(session, "version", found, ("As it is now", "Brought back"))
    elif version.parent:
        st.subheader("What it changed")
        found = changes.between(_work(session, version.parent), work, ui.things)
        changes.show(session, "version", found, ("Before", "Now"))


def _bring_back(session: TabSession, version: Version) -> None:
    """It is one more change, so nothing that came after it is lost."""
    if version.status == "declined":
        session.do(version.label, lambda _: session.project.as_proposed(version), "builds on")
    else:
        session.project.bring_back(version, f"Bring back version {version.id}")
    session.choose(version=None, span=None)
    session.say(f"Version {version.id} is back. All that came after it is still in the history.")


def _work(session: TabSession, id: int) -> Work:
    with session.project.locked() as past:
        return past.work(id)


def _report(session: TabSession, work: Work) -> Report | None:
    return verdicts.report_on(session.project, work.pack)
