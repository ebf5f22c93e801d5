"""Scores: the games of the user's own table, beside the bots'."""

from functools import partial
from typing import Any

import streamlit as st

import designer
from designer.documents.lists import list_bytes
from designer.documents.problems import counted, listening
from designer.jobs.files import opened
from designer.jobs.preparing import prepared
from designer.playtesting.pages import played_html
from designer.playtesting.people import tables
from designer.playtesting.people.results import Played
from designer.playtesting.people.score_sheets import as_rows
from designer.playtesting.people.scores import Scores
from designer.playtesting.variant_rules import FASTEST_PACE, SLOWEST_PACE
from designer.web.controls import engines, forms, inputs, text
from designer.web.controls.uploads import on_disk, received
from designer.web.pages import score_form
from designer.web.pages.game_ui import game_ui
from designer.web.pages.printing import file_name
from designer.web.session import TabSession

_GAMES, _SEED = 2_000, 1  # Always the same deals, so that only a new game changes the figures.
_MOST_LISTED = 100


def show(session: TabSession) -> None:
    pack, scores = session.pack, session.work.part("scores")
    entering, findings = inputs.columns(1, 1)
    with entering, text.or_why_not():
        with st.container(border=True):
            score_form.show(session, prepared(pack, 0).setup.parts)
        with st.container(border=True):
            _sheet(session, scores)
    with findings, st.container(border=True):
        st.subheader("Your table beside the bots")
        found = None
        with text.or_why_not():
            if not scores:
                text.note("Add a game that you have played. Bots then show where each score lies.")
            elif current := _under_these_rules(session, scores):
                content = _content(session)
                with engines.spinner("Bots are playing at tables like yours"):
                    found = _played(content, current)
                show_played(found)
                page, name = played_html(found), file_name(pack, "-games.html")
                st.download_button("As a web page", page, name, on_click="ignore")
                text.evidence(found)
        _pace(session, found)


def _under_these_rules(session: TabSession, scores: Scores) -> Scores | None:
    """Other games would be judged by bots that played something else."""
    own = (None, session.pack.rules.fingerprint)
    rows = tuple(row for row in scores.rows if row.played_under in own)
    current = Scores(rows=rows) if rows else None
    if others := len(scores.games) - (len(current.games) if current else 0):
        label = f"Count the {counted(others, 'game')} that you entered under other rules"
        return scores if inputs.switch(session, label, "all_scores") else current
    return current


def show_played(found: Played) -> None:
    for doubt in found.warnings:
        text.note(doubt, "warning")
    text.note(found.plays_like.says)
    text.note(found.caution, "warning")
    if found.timing:
        text.note(found.timing.says)
    for header, *rows in (tables.players_table(found), tables.parts_table(found)):
        if rows:
            text.table([header, *rows[-_MOST_LISTED:]])
    is_cut = len(found.players) > _MOST_LISTED
    st.caption(tables.KEY + (f" These are the last {_MOST_LISTED} scores." if is_cut else ""))
    text.table(tables.means_table(found))


def _content(session: TabSession) -> Any:
    """The user's own map, if that is what they played."""
    laid = game_ui(session).extras(session).get("my map")
    on_map = laid and inputs.switch(session, "We played on my painted map", "scores_on_map")
    return laid if on_map else session.pack


@st.cache_resource(max_entries=16, show_spinner=False)
def _played(content: Any, scores: Any) -> Played:
    with listening():  # The result holds its warnings.
        return designer.played(content, scores, games=_GAMES, seed=_SEED)


def _sheet(session: TabSession, scores: Scores | None) -> None:
    def take(files: dict[str, bytes]) -> None:
        with on_disk(files) as [file]:
            new = opened(file, [Scores])
        session.say(
            f"{file.name} {score_form.add_games(session, f'Upload {file.name}', new)}", "pass"
        )

    label = "Or upload a spreadsheet, with the columns game, player and total"
    st.file_uploader(label, **received(session, "scores", take))
    if not scores:
        return

    def title(game: str) -> str:
        rows = [scores.rows[number] for number in scores.games[game]]
        said = (scores.of_game(scores.games[game], key) for key in ("date", "notes"))
        totals = ", ".join(f"{row.player} ({row.total})" for row in rows)
        return " · ".join(filter(None, (f"{game}: {totals}", *said)))

    games = list(scores.games)[::-1][:_MOST_LISTED]
    with st.container(horizontal=True, vertical_alignment="bottom"):
        game = inputs.menu(session, "Your games", "score-game", games, name=title)
        inputs.button(session, "Remove it", partial(score_form.remove_game, session, game))
    data, name = (
        list_bytes("Scores", as_rows(scores), ".csv"),
        file_name(session.pack, "-scores.csv"),
    )
    st.download_button(
        "Download the scores", data, name, icon=":material/table:", on_click="ignore"
    )


def _pace(session: TabSession, found: Played | None) -> None:
    def save(pace: float) -> None:
        forms.change_rule(
            session, "table_pace", round(pace, 2), f"Set your table's pace to {pace:g}"
        )

    now = float(session.pack.rules.table_pace)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        own = inputs.bound(session, "table-pace", now, save)
        st.number_input("Your table's pace", FASTEST_PACE, SLOWEST_PACE, step=0.1, width=170, **own)
        if found and found.timing:
            timed = round(min(SLOWEST_PACE, max(FASTEST_PACE, found.timing.pace.value)), 2)
            use = partial(save, timed)
            inputs.button(
                session, f"Use {timed:g}, from your times", use, "pace", disabled=timed == now
            )
    st.caption("Every estimate of minutes is multiplied by it. 1.5 is half as long again as usual.")
