"""Which game is on screen: dealing one, saving it, and putting one aside.

A game follows the project until its first move. From then on it keeps what it was dealt with.
"""

from collections import Counter
from collections.abc import Callable

import streamlit as st

from designer.documents.checking import unfinished_parts
from designer.documents.problems import ContentError, counted, listed
from designer.documents.writing import json_bytes
from designer.explorers.model.map import Map
from designer.explorers.model.saved_game import ALONE, SavedGame, SeatedPerson
from designer.explorers.model.vocabulary import MOST_PLAYERS
from designer.explorers.person import Person
from designer.playtesting import seeds
from designer.web.controls import inputs, saved_games, text
from designer.web.controls.seats import SeatsForm, usual_name
from designer.web.explorers import edits
from designer.web.session import TabSession
from designer.web.store import verdicts
from designer.web.store.findings import play_stamp
from designer.web.store.folder import SAVED_GAME, stamp_of
from designer.web.store.work import Work

_SEATS = SeatsForm(range(1, MOST_PLAYERS + 1), 1, ("casual", "greedy", "planner"), "casual")


def current(session: TabSession) -> SavedGame:
    """Opening the page saves nothing, and every tab gets the same first deal."""
    saved = session.project.folder.document(SAVED_GAME, [SavedGame])
    if saved and is_begun(saved):
        return saved
    return _dealt(session, saved.seed if saved else seeds.derived(0, session.project.name) % 10**9)


def is_begun(saved: SavedGame) -> bool:
    return bool(saved.moves or saved.draft)


def deal_stamp(saved: SavedGame) -> str:
    seats = [person.seat for person in saved.people]
    return stamp_of(saved.seed, seats, saved.bots, play_stamp(saved.pack), saved.map)


def move_stamp(saved: SavedGame) -> str:
    """It stays the same while one person makes one move."""
    return f"{deal_stamp(saved)} {len(saved.moves)}"


def advance(session: TabSession, shown: str, change: Callable[[SavedGame], SavedGame]) -> None:
    """On the game as it now stands, if it still has the stamp of the deal or the move shown.

    So a click that comes late never spills into the next move.
    """
    with session.project.locked():
        saved = current(session)
        if not shown.startswith(deal := deal_stamp(saved)):
            raise ContentError(
                "That move was not made, since another game has been dealt. Here it is."
            )
        if shown not in (deal, move_stamp(saved)):
            raise ContentError("That turn was over already, so nothing more was done.")
        _save(session, change(saved))


def take_back(session: TabSession, shown: SavedGame) -> None:
    """Someone who plays alone may click faster than the page is drawn, from turn to turn."""
    stamp = move_stamp(shown) if shown.is_shared else deal_stamp(shown)
    advance(session, stamp, SavedGame.taken_back)


def take_up(session: TabSession, saved: SavedGame) -> None:
    """A game in progress is put aside when another takes its place."""
    Person(saved)  # Says what keeps it from being played.
    folder = session.project.folder
    with session.project.locked():
        if (old := folder.document(SAVED_GAME, [SavedGame])) and old != saved and _is_open(old):
            folder.set_aside(SAVED_GAME)
        _save(session, saved)
    session.choose(playing="own")


def _is_open(saved: SavedGame) -> bool:
    return is_begun(saved) and len(saved.moves) < saved.length


def _save(session: TabSession, saved: SavedGame) -> None:
    session.project.folder.write({SAVED_GAME: json_bytes(saved)})


def _wanted_map(session: TabSession, work: Work) -> Map | None:
    return edits.my_map(work) if inputs.chosen(session, "own_map", (True, False)) else None


def _dealt(session: TabSession, seed: int) -> SavedGame:
    work = session.project.state.work
    pack, laid = work.pack.model_copy(update={"brief": None}), _wanted_map(session, work)
    if laid and unfinished_parts(laid):
        laid = None
    if laid:
        pack = pack.on(laid.model_copy(update={"rules": laid.rules_in_play.bare()}))
    dealt = pack.rules.achievements.as_dealt(pack.achievements)
    pack = pack.model_copy(update={"achievements": dealt})
    people, bots = _seated(session)
    return SavedGame(pack=pack, map=laid and laid.bare(), people=people, bots=bots, seed=seed)


def _seated(session: TabSession) -> tuple[tuple[SeatedPerson, ...], tuple[str, ...]]:
    """While the form has only bots, a person keeps the first seat."""
    seats = _SEATS.chosen(session)
    names = {seat: name for seat, (name, bot) in enumerate(seats) if not bot} or {0: ""}
    people = tuple(
        SeatedPerson(
            name=name or (usual_name(seat, None) if len(names) > 1 else ALONE[0].name), seat=seat
        )
        for seat, name in names.items()
    )
    return people, tuple(bot for seat, (_, bot) in enumerate(seats) if bot and seat not in names)


def new_game(session: TabSession, saved: SavedGame) -> None:
    """A pop-up, which each deal closes."""

    def deal() -> None:
        if all(bot for _, bot in _SEATS.chosen(session)):
            raise ContentError("Only bots would play. Seat a person, or watch a game.")
        take_up(session, _dealt(session, seeds.chosen(None)))

    with st.popover("New game", icon=":material/casino:", key=session.key(f"new-{saved.seed}")):
        _SEATS.show(session)
        if session.work.map:
            inputs.switch(session, "On my painted map", "own_map", usual=True)
        saved_games.deal_button(session, _is_open(saved), deal)
        saved_games.games_put_aside(session, SavedGame, take_up)


def _who_plays(saved: SavedGame) -> str:
    people = listed(person.name for person in saved.people) if saved.is_shared else "You"
    if bots := [counted(count, f"{bot} bot") for bot, count in Counter(saved.bots).items()]:
        return f"{people} play against {listed(bots)}"
    return f"{people} play {'each other' if saved.is_shared else 'solo'}"


def say_what_is_played(session: TabSession, saved: SavedGame) -> None:
    fresh, wanted = _dealt(session, saved.seed), _wanted_map(session, session.work)
    same_map = saved.map and wanted and saved.map == wanted.bare()
    where = "your map" if same_map else "a map of its own" if saved.map else "tiles from the pack"
    text.plain(f"{_who_plays(saved)}, on {where}.", "soft")
    seated = {"people": saved.people, "bots": saved.bots}
    doubt = verdicts.head_start_doubt(session.project, session.work)
    if deal_stamp(fresh.model_copy(update=seated)) != deal_stamp(saved):
        text.note(
            "This game keeps the rules, head starts and map that it began with."
            " Your project differs now: New game deals with your changes.",
            "warning",
        )
    elif wanted and (reason := edits.why_not_ready(wanted)):
        text.note(reason, "warning")
    elif saved.players > 1 and not saved.map and doubt:
        text.note(doubt, "warning")
