"""Find the numbers for me: goals for the tuner, and what it found."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

import streamlit as st

import designer
from designer.documents.checking import checked
from designer.documents.writing import json_bytes
from designer.jobs.preparing import prepared
from designer.jobs.varying import goals_of
from designer.playtesting.experiment import Settings, number_paths, setting, tunable, with_setting
from designer.playtesting.pages import tuning_html
from designer.playtesting.summaries import change_lines, goals_table, setting_title, tuning_verdict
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
_WISHES = (
    "Shorter, and just as tense",
    "20 minutes",
    "20 minutes, and just as tense",
    "Half as long",
    "Longer",
    "More comebacks, and as long",
    "Closer games, and as long",
)

Lines = dict[str, Any]
"""The goals by their measure, or the ranges by their rule, as JSON."""


def show(session: TabSession, pack: Any) -> None:
    usual = session.spec.game.usual_players(pack)
    players = inputs.chosen(session, "players", game_ui(session).PLAYERS, usual)
    setup, goals = prepared(pack, 0, players).setup, _goals(session, session.work)
    st.subheader("What you want")
    wished = next(
        (own for own in _WISHES if goals_of(own, session.spec).goals == goals.goals), None
    )
    own = inputs.bound(session, "wish", wished, partial(_wish, session))
    st.pills("Start from a wish", _WISHES, **own)
    st.caption("Leave a value empty to keep it as it is now. Shares and wins are in percent.")
    measures = {name: metric.title for name, metric in setup.metrics.items()}
    for name in _lines(session, goals, "goals", "Measure", measures, lambda _: "unchanged"):
        _goal(session, goals, name)
    st.subheader("What may change")
    if not goals.settings:
        st.caption("Bots choose which rules to try changing. Or name the rules yourself.")
    now = setup.settings
    rules = {path: setting_title(path) for path in _tunable_paths(session, now)}
    for path in _lines(
        session, goals, "settings", "Rule", rules, lambda p: _first_range(setting(now, p))
    ):
        _range(session, goals, path)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        inputs.buttons(session, "Effort", "effort", briefs.EFFORTS, "normal")
        start, busy = partial(tune, session, players), session.is_busy(_TASK)
        inputs.button(session, "Find the numbers", start, type="primary", disabled=busy)
    if found := verdicts.tuning_that_gave(session.project, pack):
        if (was := found.rules.get("table_pace", 1)) != pack.rules.table_pace:
            said = f"These minutes are for a pace of {was:g}. Find the numbers again for yours."
            text.note(said, "warning")
        show_tuning(found, partial(_choice, session, found))
        with st.container(horizontal=True):
            page = tuning_html(found, setup.name)
            st.download_button("Results as a web page", page, "tuning.html", on_click="ignore")
            st.download_button("Results as data", json_bytes(found), TUNING, on_click="ignore")
        text.evidence(found)


def show_tuning(found: Tuning, beside: Callable[[int], object] | None = None) -> None:
    text.note(" ".join(tuning_verdict(found)), text.TONES[found.verdict])
    for index, solution in enumerate(found.solutions):
        with st.container(border=True):
            with st.container(horizontal=True, vertical_alignment="center"):
                with st.container(gap=None):
                    for line in change_lines(solution) or ["No change"]:
                        text.plain(line, "label")
                if beside:
                    beside(index)
            text.table(goals_table(solution))
            for line in solution.side_effects:
                text.plain(f"Also: {line}", "soft")


def _choice(session: TabSession, found: Tuning, index: int) -> None:
    def change(work: Work) -> Work:
        rules = work.pack.rules_in_play
        settings = rules.spelled_out()
        for solution, end in (*((own, 0) for own in found.solutions), (found.solutions[index], 1)):
            for path, values in solution.changes.items():
                settings = with_setting(settings, path, values[end])
        return work.having(pack=work.pack.with_rules(checked(settings, [type(rules)])))

    is_used = verdicts.is_in_use(found.solutions[index], session.pack)
    use = partial(session.do, f"Use the tuner's answer {index + 1}", change)
    label, icon = ("In use", "check") if is_used else (f"Use answer {index + 1}", "")
    inputs.button(session, label, use, f"answer-{index}", icon, disabled=is_used)


def _goals(session: TabSession, work: Work) -> Goals:
    own: Goals | None = work.part("goals")
    return own or goals_of(_WISHES[0], session.spec)


def _wish(session: TabSession, wish: str | None) -> None:
    if wish:
        goals = goals_of(wish, session.spec)
        session.do(f"Wish for: {wish.lower()}", lambda work: work.having(goals=goals))


def _change(session: TabSession, key: str, change: Callable[[Lines], Lines]) -> None:
    def changed(work: Work) -> Work:
        old = _goals(session, work).to_json()
        return work.having(
            goals=checked(old | {key: change(old.get(key, {}))}, [session.spec.goals])
        )

    session.do("Change the tuner's goals", changed)


def _first_range(value: int | list[int]) -> list[int]:
    """Around what the rule is now."""
    numbers = value if isinstance(value, list) else [value]
    return [min(*numbers, max(1, min(numbers) // 4)), 2 * max(*numbers, 2)]


def _lines(
    session: TabSession,
    goals: Goals,
    key: str,
    noun: str,
    titles: Mapping[str, str],
    first: Callable[[str], object],
) -> Iterator[str]:
    """Each line has a menu and a way to remove it. The caller draws its numbers in between."""
    own, change = getattr(goals, key), partial(_change, session, key)
    is_last = key == "goals" and len(own) < 2
    free = {name: title for name, title in titles.items() if name not in own}

    def swap(old: str, new: str) -> None:
        """The old numbers would mean nothing for it."""
        change(
            lambda lines: dict((new, first(new)) if n == old else (n, v) for n, v in lines.items())
        )

    def remove(old: str) -> None:
        change(lambda lines: {name: v for name, v in lines.items() if name != old})

    for name in own:
        title = titles.get(name) or wording.words(name)
        with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall", wrap=False):
            options = {name: title} | free
            inputs.select(session, noun, f"{key}-{name}", options, name, partial(swap, name))
            yield name
            drop, about = partial(remove, name), f"Remove {text.literal(title)}"
            inputs.button(session, "", drop, f"drop-{name}", "delete", help=about, disabled=is_last)
    for name in list(free)[:1]:
        add = partial(change, lambda lines, name=name: lines | {name: lines.get(name, first(name))})
        inputs.button(session, f"Add a {noun.lower()}", add, icon="add")


def _goal(session: TabSession, goals: Goals, name: str) -> None:
    def save(key: str, value: float | None) -> None:
        def changed(lines: Lines) -> Lines:
            old = lines.get(name, "unchanged")
            old = old if isinstance(old, dict) else {"value": old}
            wanted = {"value": "unchanged" if value is None else value, "times": 1}
            return lines | {name: old | (wanted if key == "value" else {key: value})}

        _change(session, "goals", changed)

    goal = goals.goal(name)
    wanted = None if goal.value == "unchanged" else goal.value * goal.times
    looks: dict[str, Any] = {"width": 115, "step": 0.01, "format": "%g", "value": None}
    own = inputs.bound(session, f"wanted-{name}", wanted, partial(save, "value"))
    as_now = "As now" if goal.times == 1 else f"{goal.times:.0%} of now"
    st.number_input("Wanted", placeholder=as_now, **looks, **own)
    own = inputs.bound(session, f"within-{name}", goal.within, partial(save, "within"))
    st.number_input("Give or take", placeholder="The usual", **looks, **own)


def _range(session: TabSession, goals: Goals, path: str) -> None:
    def save(end: int, value: int) -> None:
        """An end that passes the other takes it along."""

        def changed(lines: Lines) -> Lines:
            least, most = lines.get(path, (value, value))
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
        said += " Other answers are under Find the numbers for me." if found.alternatives else ""
        return Result(carried_over("Use the tuner's numbers", began, tuned), said, _miss(found))

    session.start_change(_TASK, job, on=lambda work: play_stamp(work.pack))


def _miss(found: Tuning) -> str:
    goals = (
        f"{goal.title}: {goal.after.shown(goal.unit)}"
        f"{'' if goal.verdict == 'pass' else f' (likely {goal.after.interval})'}, where you wanted"
        f" {goal.wanted:.3g} give or take {goal.within:g}."
        for goal in found.goals
    )
    return "" if found.verdict == "pass" else " ".join([tuning_verdict(found)[0], *goals])
