"""Entering a game that people have played, and keeping it with the project."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial
from itertools import count

import streamlit as st

from designer.documents.checking import checked
from designer.documents.problems import ContentError, counted
from designer.documents.spreadsheets import Worksheet
from designer.playtesting.people import score_sheets
from designer.playtesting.people.scores import Score, Scores
from designer.web.controls import inputs, text
from designer.web.pages.game_ui import game_ui
from designer.web.session import TabSession
from designer.web.store.work import Work


def show(session: TabSession, parts: Sequence[str]) -> None:
    """What is typed stays among the tab's choices until it is added, so no page change loses it."""
    st.subheader("Add a game")
    usual = session.spec.game.usual_players(session.pack)
    seats = inputs.buttons(
        session, "How many played", "score-seats", game_ui(session).PLAYERS, usual
    )
    columns = ("player", "total", *parts)
    widths = [2, *[1] * (len(columns) - 1)]
    for title, column in zip(columns, st.columns(widths, gap="xsmall"), strict=True):
        with column:
            text.plain(title.capitalize(), "soft")
    for seat in range(1, seats + 1):
        for title, column in zip(columns, st.columns(widths, gap="xsmall"), strict=True):
            label = f"Player {seat}: {'name' if title == 'player' else title}"
            example = f"Player {seat}" if title == "player" else ""
            with column:
                inputs.line(
                    session, label, _key(title, seat), example, label_visibility="collapsed"
                )
    whole = ("minutes", "date", "notes") if parts else ("minutes", "rounds", "date", "notes")
    with st.container(horizontal=True, gap="xsmall"):
        for title in whole:
            example, width = (
                "Today" if title == "date" else "",
                "stretch" if title == "notes" else 110,
            )
            inputs.line(session, title.capitalize(), _key(title), example, width=width)
    what = "Leave out any head start." if parts else "A total is the dollars banked and carried."
    st.caption(f"Only the totals are needed. {what} It counts for the rules as they are now.")
    add = partial(_add, session, seats, parts, whole)
    inputs.button(session, "Add this game", add, icon="add", type="primary")


def add_games(session: TabSession, label: str, new: Scores, skips_repeats: bool = True) -> str:
    """After those that are there, under new numbers where theirs are taken. Says what happened."""
    added = 0

    def change(work: Work) -> Work:
        nonlocal added
        old = work.part("scores") or Scores.model_construct(rows=())
        rows, taken = list(old.rows), {game.casefold() for game in old.games}
        known, added = [_unnumbered(old, numbers) for numbers in old.games.values()], 0
        for game, numbers in new.games.items():
            if skips_repeats and _unnumbered(new, numbers) in known:
                continue
            if game.casefold() in taken:
                game = next(str(n) for n in count(len(taken) + 1) if str(n) not in taken)
            taken.add(game.casefold())
            stamp = {"game": game, "played_under": work.pack.rules.fingerprint}
            rows += [new.rows[number].model_copy(update=stamp) for number in numbers]
            added += 1
        return work.having(scores=Scores(rows=tuple(rows)))

    session.do(label, change, "builds on")
    repeats = len(new.games) - added
    there = f" {counted(repeats, 'game was', 'games were')} there already." if repeats else ""
    return f"adds {counted(added, 'game')}, under Scores.{there}"


def remove_game(session: TabSession, game: str) -> None:
    def change(work: Work) -> Work:
        old: Scores | None = work.part("scores")
        rows = tuple(
            row for row in (old.rows if old else ()) if row.game.casefold() != game.casefold()
        )
        return work.having(scores=Scores(rows=rows) if rows else None)

    session.do(f"Remove game {game}", change, "builds on")


def _unnumbered(scores: Scores, numbers: Sequence[int]) -> list[object]:
    return [scores.rows[n].model_dump(exclude={"game", "played_under"}) for n in numbers]


def _key(column: str, seat: int = 0) -> str:
    return f"score-{column}-{seat}"


def _add(session: TabSession, seats: int, parts: Sequence[str], whole: Sequence[str]) -> None:
    def typed(columns: Sequence[str], seat: int = 0) -> dict[str, str]:
        return {own: str(session.choices.get(_key(own, seat)) or "").strip() for own in columns}

    game = {"game": "1"} | typed(whole)
    game["date"] = game["date"] or date.today().isoformat()
    rows = [
        _row(seat, typed(("player", "total", *parts), seat) | (game if seat == 1 else {}), parts)
        for seat in range(1, seats + 1)
    ]
    if len({row.player.casefold() for row in rows}) < seats:
        raise ContentError("Two players have the same name. Change one.")
    add_games(session, "Add a game of your table's", Scores(rows=tuple(rows)), skips_repeats=False)
    points = (_key(own, seat) for own in ("total", *parts) for seat in range(1, seats + 1))
    session.choose(**dict.fromkeys((*points, *map(_key, whole)), ""))
    session.tab.notes.clear()  # An earlier refusal would seem to be of this try.
    session.say("The game is added.", "pass")


def _row(seat: int, typed: Mapping[str, str], parts: Sequence[str]) -> Score:
    """Read as a spreadsheet's row is. With every part, the total may be left to us."""
    name, is_summed = typed["player"] or f"Player {seat}", parts and not typed["total"]
    if not typed["total"] and not (parts and all(typed[part] for part in parts)):
        raise ContentError(f"{name} has no total. Type it, or choose fewer players.")
    cells = {"game": "1", **typed, "player": name, "total": typed["total"] or "0"}
    sheet = Worksheet.of_rows("", [list(cells), list(cells.values())])
    try:
        [row] = checked(score_sheets.imported([sheet], parts).value, [Scores]).rows
    except ContentError as error:
        raise ContentError(f"The game is not added. {error.problems[0].message}") from None
    return row.model_copy(update={"total": sum(row.parts.values())}) if is_summed else row
