"""Find the numbers for me: goals for the tuner, and what it found."""

from typing import Any

import streamlit as st
from streamlit.column_config import NumberColumn, SelectboxColumn

import designer
from designer.documents.checking import checked
from designer.documents.writing import json_bytes
from designer.jobs.preparing import prepared
from designer.playtesting.experiment import number_paths, tunable
from designer.playtesting.studies import Tuning
from designer.playtesting.summaries import goals_table, tuning_verdict
from designer.playtesting.workers import Progress
from designer.web.controls import briefs, forms, inputs, tables, text
from designer.web.pages.game_ui import game_ui
from designer.web.projects import GOALS, PACK, stamp_of
from designer.web.session import TabSession
from designer.web.tasks import Done

_TUNING, _TASK = "tuning.json", "Finding the numbers"
_BUDGETS = {
    "quick": (2_000, 30),
    "normal": (None, None),
    "thorough": (40_000, 300),
}  # Games, trials.


def show(session: TabSession, pack: Any) -> None:
    spec = session.spec
    players = inputs.chosen(
        session, "players", game_ui(session).PLAYERS, spec.game.usual_players(pack)
    )
    setup = prepared(pack, 0, players).setup
    goals = session.read(GOALS, spec.goals) or spec.goals.model_validate(
        game_ui(session).FIRST_GOALS
    )

    def save(**changes: object) -> None:
        session.save(GOALS, checked(goals.to_json() | changes, [spec.goals]))

    st.subheader("What you want")
    st.caption("Leave a value empty to keep it as it is now. Shares and wins are in percent.")
    titles = {name: metric.title for name, metric in setup.metrics.items()}
    tables.editor(
        session,
        "goals",
        [
            {
                "metric": name,
                "value": None if goal.value == "unchanged" else goal.value,
                "within": goal.within,
            }
            for name, goal in ((name, goals.goal(name)) for name in goals.goals)
        ],
        {
            "metric": SelectboxColumn(
                "Measure",
                options=list(titles),
                format_func=lambda name: titles[str(name)],
                required=True,
            ),
            "value": NumberColumn("Wanted"),
            "within": NumberColumn("Give or take", default=1, required=True),
        },
        lambda rows: save(
            goals={row.pop("metric", ""): {"value": "unchanged"} | row for row in rows}
        ),
    )
    st.subheader("What may change")
    paths = [rule.path for rule in forms.every_setting(spec.rules) if not rule.optional]
    paths = [path for path in paths if tunable(setup.settings, path)]
    declared = [key for key in spec.rules.declaring_keys if key in setup.settings]
    paths += [path for key in declared for path in number_paths(setup.settings, key)]
    tables.editor(
        session,
        "ranges",
        [
            {"path": path, "least": low, "most": high}
            for path, (low, high) in goals.settings.items()
        ],
        {
            "path": SelectboxColumn("Rule", options=paths, format_func=text.words, required=True),
            "least": NumberColumn("From", step=1, default=1, required=True),
            "most": NumberColumn("To", step=1, default=20, required=True),
        },
        lambda rows: save(
            settings={r.get("path", ""): [r.get("least"), r.get("most")] for r in rows}
        ),
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        inputs.buttons(session, "Effort", "effort", briefs.EFFORTS, "normal")
        start = session.act(_tune, session, goals, players)
        st.button(
            "Find the numbers", type="primary", disabled=session.is_busy(_TASK), on_click=start
        )
    if data := session.project.kept(_TUNING, stamp_of(pack)):
        show_tuning(session.project.read(_TUNING, [Tuning]).document)
        st.download_button("Download these results", data, _TUNING, on_click="ignore")


def show_tuning(found: Tuning) -> None:
    changes = (
        f"{text.words(path)}: {forms.shown(before)} becomes {forms.shown(after)}"
        for path, (before, after) in found.changes.items()
    )
    text.note(" ".join(tuning_verdict(found)), text.TONES[found.verdict], changes)
    text.table(goals_table(found))


def _tune(session: TabSession, goals: Any, players: int) -> None:
    project, pack, save = session.project, session.last(), session.saver(PACK)
    games, trials = _BUDGETS[briefs.effort_of(session)]

    def work(progress: Progress) -> Done:
        found = designer.tune(
            pack, goals, players=players, games=games, trials=trials, progress=progress
        )
        tuned = pack.with_rules(type(pack.rules).model_validate(found.rules))
        save(tuned)
        project.keep({_TUNING: json_bytes(found)}, stamp_of(tuned))
        return Done(
            f"{tuning_verdict(found)[0]} The rules have the new numbers; Undo takes them back."
        )

    session.start(_TASK, work)
