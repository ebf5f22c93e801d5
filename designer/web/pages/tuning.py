"""Find the numbers for me: goals for the tuner, and what it found."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

import streamlit as st

import designer
from designer.documents.checking import checked
from designer.documents.writing import json_bytes
from designer.jobs.preparing import prepared
from designer.playtesting.experiment import Settings, number_paths, tunable
from designer.playtesting.summaries import goals_table, tuning_verdict
from designer.playtesting.tuning.goals import Goals, Tuning
from designer.playtesting.workers import Progress
from designer.web import wording
from designer.web.controls import briefs, forms, inputs, text
from designer.web.pages.game_ui import game_ui
from designer.web.session import TabSession
from designer.web.store import verdicts
from designer.web.store.findings import TUNING, play_stamp
from designer.web.store.results import Result, carried_over
from designer.web.store.work import Work

_TASK = "Finding the numbers"
_GAMES_AND_TRIALS = {"quick": (2_000, 30), "normal": (None, None), "thorough": (40_000, 300)}
_FIRST_RANGE = [1, 20]

Lines = dict[str, Any]
"""The goals by their measure, or the ranges by their rule, as JSON."""


def show(session: TabSession, pack: Any) -> None:
    usual = session.spec.game.usual_players(pack)
    players = inputs.chosen(session, "players", game_ui(session).PLAYERS, usual)
    setup, goals = prepared(pack, 0, players).setup, _goals(session, session.work)
    st.subheader("What you want")
    st.caption("Leave a value empty to keep it as it is now. Shares and wins are in percent.")
    measures = {name: metric.title for name, metric in setup.metrics.items()}
    for name in _lines(session, goals, "goals", "Measure", measures, "unchanged"):
        _goal(session, goals, name)
    st.subheader("What may change")
    rules = {path: _rule_title(path) for path in _tunable_paths(session, setup.settings)}
    for path in _lines(session, goals, "settings", "Rule", rules, _FIRST_RANGE):
        _range(session, goals, path)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        inputs.buttons(session, "Effort", "effort", briefs.EFFORTS, "normal")
        start, busy = partial(tune, session, players), session.is_busy(_TASK)
        inputs.button(session, "Find the numbers", start, type="primary", disabled=busy)
    if found := verdicts.tuning_that_gave(session.project, pack):
        show_tuning(found)
        st.download_button("Download these results", json_bytes(found), TUNING, on_click="ignore")


def show_tuning(found: Tuning) -> None:
    changes = (
        f"{_rule_title(path)}: {forms.shown(before)} becomes {forms.shown(after)}"
        for path, (before, after) in found.changes.items()
    )
    text.note(" ".join(tuning_verdict(found)), text.TONES[found.verdict], changes)
    text.table(goals_table(found))


def _goals(session: TabSession, work: Work) -> Goals:
    own: Goals | None = work.part("goals")
    return own or session.spec.goals.model_validate(game_ui(session).FIRST_GOALS)


def _change(session: TabSession, key: str, change: Callable[[Lines], Lines]) -> None:
    def changed(work: Work) -> Work:
        old = _goals(session, work).to_json()
        return work.having(goals=checked(old | {key: change(old[key])}, [session.spec.goals]))

    session.do("Change the tuner's goals", changed)


def _lines(
    session: TabSession, goals: Goals, key: str, noun: str, titles: Mapping[str, str], first: object
) -> Iterator[str]:
    """Each line has a menu and a way to remove it. The caller draws its numbers in between."""
    own, change = getattr(goals, key), partial(_change, session, key)
    free = {name: title for name, title in titles.items() if name not in own}

    def swap(old: str, new: str) -> None:
        change(lambda lines: {new if name == old else name: v for name, v in lines.items()})

    def remove(old: str) -> None:
        change(lambda lines: {name: v for name, v in lines.items() if name != old})

    for name in own:
        title = titles.get(name) or wording.words(name)
        with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall", wrap=False):
            options = {name: title} | free
            inputs.select(session, noun, f"{key}-{name}", options, name, partial(swap, name))
            yield name
            drop, about = partial(remove, name), f"Remove {text.literal(title)}"
            inputs.button(
                session, "", drop, f"drop-{name}", "delete", help=about, disabled=len(own) < 2
            )
    for name in list(free)[:1]:
        add = partial(change, lambda lines, name=name: lines | {name: lines.get(name, first)})
        inputs.button(session, f"Add a {noun.lower()}", add, icon="add")


def _goal(session: TabSession, goals: Goals, name: str) -> None:
    def save(key: str, value: float | None) -> None:
        def changed(lines: Lines) -> Lines:
            old = lines.get(name, "unchanged")
            old = old if isinstance(old, dict) else {"value": old}
            return lines | {name: old | {key: "unchanged" if value is None else value}}

        _change(session, "goals", changed)

    goal = goals.goal(name)
    wanted = None if goal.value == "unchanged" else float(goal.value)
    looks: dict[str, Any] = {"width": 105, "step": 0.01, "format": "%g"}
    own = inputs.bound(session, f"wanted-{name}", wanted, partial(save, "value"))
    st.number_input("Wanted", value=None, placeholder="As now", **looks, **own)
    own = inputs.bound(session, f"within-{name}", float(goal.within), partial(save, "within"))
    st.number_input("Give or take", required=True, **looks, **own)


def _range(session: TabSession, goals: Goals, path: str) -> None:
    def save(end: int, value: int) -> None:
        """An end that passes the other takes it along."""

        def changed(lines: Lines) -> Lines:
            least, most = lines.get(path, _FIRST_RANGE)
            return lines | {path: [min(least, value), value] if end else [value, max(most, value)]}

        _change(session, "settings", changed)

    for end, label in enumerate(("From", "To")):
        value = goals.settings[path][end]
        inputs.whole_number(session, label, f"{label}-{path}", value, partial(save, end), width=105)


def _tunable_paths(session: TabSession, settings: Settings) -> list[str]:
    rules = session.spec.rules
    paths = [rule.path for rule in forms.every_setting(rules) if not rule.optional]
    declared = [key for key in rules.declaring_keys if key in settings]
    return [
        *(path for path in paths if tunable(settings, path) and path != "head_starts"),
        *(
            path
            for key in declared
            for path in number_paths(settings, key)
            if not path.endswith(".per_tile")
        ),
    ]


def _rule_title(path: str) -> str:
    """An element's number goes by the element, without the steps that lead to it."""
    steps = path.split(".")
    own = [step for step in steps[2:] if step != "effects"] if steps[0] == "elements" else steps
    return wording.words(".".join(own))


def tune(session: TabSession, players: int) -> None:
    games, trials = _GAMES_AND_TRIALS[briefs.effort_of(session)]

    def job(began: Work, progress: Progress) -> Result:
        pack, goals = began.pack, _goals(session, began)
        found = designer.tune(
            pack, goals, players=players, games=games, trials=trials, progress=progress
        )
        tuned = began.having(pack=pack.with_rules(type(pack.rules).model_validate(found.rules)))
        verdicts.keep(session.project, TUNING, tuned.pack, json_bytes(found))
        said = "Every goal is met, and the rules have the new numbers."
        return Result(carried_over("Use the tuner's numbers", began, tuned), said, _miss(found))

    session.start_change(_TASK, job, on=lambda work: play_stamp(work.pack))


def _miss(found: Tuning) -> str:
    missed = [
        f"{goal.title} comes to {goal.after.shown(goal.unit)}, where you wanted {goal.wanted:g}"
        f" give or take {goal.within:g}."
        for goal in found.goals
        if goal.verdict != "pass"
    ]
    return " ".join([tuning_verdict(found)[0], *missed]) if missed else ""
