"""A game on screen: solo, against bots, or among friends who pass the screen on.

Moves in a turn are made at once, so between two friends' moves it shows only what all may see.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from designer.documents.problems import cell_name, listed
from designer.explorers.art.story import told
from designer.explorers.engine.pencil import Pencil
from designer.explorers.model.saved_game import OwnMove, SavedGame
from designer.explorers.person import Person
from designer.web import wording
from designer.web.controls import canvas, inputs, saved_games, text
from designer.web.controls.outbox import Edit
from designer.web.explorers import dealing, grid_editor, own_map, standings
from designer.web.explorers.pictures import exploration_pictures
from designer.web.explorers.replays import crosses_over
from designer.web.session import TabSession
from designer.web.store.folder import GAMES, stamp_of

SHEET = "sheet"

_UNCOVERED = "uncovered"  # The move whose maker has taken this tab's screen.


def play(session: TabSession) -> bool:
    if saved_games.is_watching(session):
        saved_games.modes(session)
        return False
    saved, (left, right) = dealing.current(session), inputs.columns(7, 5)
    with right, st.container(horizontal=True, vertical_alignment="center"):
        saved_games.modes(session)
        dealing.new_game(session, saved)
    with right, text.or_why_not():
        with st.container(gap="xsmall"):
            dealing.say_what_is_played(session, saved)
        with st.spinner("Dealing (the first game takes a while to set up)"):
            person = Person(saved)
        _go_back(session, person)
        _for_all(session, person, left) if _is_covered(saved) else _for_one(session, person, left)
        if saved.map:
            own_map.say_if_it_has_rules(session)
    return True


def take(session: TabSession, edit: Edit) -> None:
    """A cross, or the key for Undo, which here takes back a cross and nothing that is not shown."""
    if edit.canvas == SHEET:
        dealing.advance(session, edit.subject, lambda now: Person(now).crossing(edit.cells[-1]))
    elif edit.tool == "undo" and not saved_games.is_watching(session):
        saved = dealing.current(session)
        if not _is_covered(saved):
            dealing.take_back(session, saved)


def _is_covered(saved: SavedGame) -> bool:
    return saved.is_shared and st.session_state.get(_UNCOVERED) != dealing.move_stamp(saved)


def _for_all(session: TabSession, person: Person, left: DeltaGenerator) -> None:
    st.session_state.pop(_UNCOVERED, None)  # Going back to that move must ask again.
    with left:
        standings.show_sheets(session, person, range(person.saved.players), 290)
    _hand_over(session, person, person.pencil) if person.pencil else _end(session, person)
    standings.show(session, person, None)


def _for_one(session: TabSession, person: Person, left: DeltaGenerator) -> None:
    saved = person.saved
    hint = person.hint() if st.session_state.get("hint") == stamp_of(saved) else None
    with left, st.container(gap="xsmall"):
        if saved.is_shared:
            text.plain(f"{saved.names[person.seat]}'s sheet", "title")
        _sheet(session, person, hint)
    _turn(session, person, person.pencil, hint) if person.pencil else _end(session, person)
    standings.show(session, person, person.seat)
    if others := [seat for seat in range(saved.players) if seat != person.seat]:
        standings.show_sheets(session, person, others, 165)


def _hand_over(session: TabSession, person: Person, pencil: Pencil) -> None:
    """Its button lies where a player's own screen has none, so a stray click does nothing."""
    saved, name = person.saved, person.saved.names[person.seat]
    with st.container(horizontal=True, vertical_alignment="center"):
        text.plain(f"{name} is next", "title")
        uncover = partial(st.session_state.update, {_UNCOVERED: dealing.move_stamp(saved)})
        label = f"I am {text.literal(name)}: show my sheet"
        inputs.button(session, label, uncover, "uncover", type="primary")
    with _beside_card(session, person, pencil):
        text.plain(
            "Everyone else, look away: a turn's crosses are secret until all have moved."
            " These sheets are as they were when the turn began.",
            "soft",
        )


@contextmanager
def _beside_card(session: TabSession, person: Person, pencil: Pencil) -> Iterator[None]:
    """The turn's card, with what everyone knows of the turn."""
    rules = pencil.rules
    with st.container(horizontal=True, wrap=False):
        if pencil.turn is not None:
            with st.container(width=120):
                card = exploration_pictures((rules.deck[person.card],), rules.elements)
                canvas.pictures(session, "card", card, 120)
        with st.container(gap="xsmall"):
            st.subheader(_when(pencil))
            if pencil.turn is not None and pencil.players > 1:
                text.plain(_who_is_active(person, pencil), "label")
            yield


def _sheet(session: TabSession, person: Person, hint: OwnMove | None) -> None:
    laid = person.match.map.holding(person.saved.pack.elements)
    crossed = list(map(sorted, person.crossed))
    marks = [grid_editor.mark(at, "lit", "may be crossed") for at in person.lit]
    marks += [grid_editor.mark(at, "hint", "hint") for at in (hint.placed if hint else ())]
    marks += [grid_editor.mark(at, "crossed", "crossed") for some in crossed for at in some]
    own = {"marks": marks, "over": crosses_over(laid, *crossed), "start": laid.start}
    named = {"subject": dealing.move_stamp(person.saved), "label": "Your sheet"}
    canvas.canvas(session, "grid", SHEET, grid_editor.grid_data(laid) | own | named)


def _turn(session: TabSession, person: Person, pencil: Pencil, hint: OwnMove | None) -> None:
    rules, saved, draft = pencil.rules, person.saved, person.saved.draft
    names, move = (
        rules.catalogue.names,
        partial(dealing.advance, session, dealing.move_stamp(saved)),
    )

    def drafting(begun: OwnMove) -> None:
        move(lambda now: now.drafting(begun))

    with _beside_card(session, person, pencil):
        text.plain(_prompt(person, pencil), "soft")
        with st.container(horizontal=True, gap="xsmall"):
            for number, offer in enumerate(pencil.offers):
                begun, ground = person.begun(offer), listed(names(offer.terrains), "or")
                lead = "Scroll: " if begun.scroll else ""
                label = f"{lead}{offer.crosses} on {text.literal(ground)}"
                look = "primary" if draft and draft.choice == begun.choice else "secondary"
                inputs.button(
                    session, label, partial(drafting, begun), f"offer-{number}", type=look
                )
    if draft and draft.scroll and pencil.is_active:
        sides = [text.literal(listed(names(side))) for side in rules.deck[person.card]]
        own = inputs.bound(
            session,
            "pick",
            draft.pick,
            lambda side: drafting(draft.model_copy(update={"pick": side})),
        )
        label = "The side that you pick for the others"
        st.radio(label, (0, 1), format_func=sides.__getitem__, horizontal=True, **own)
    with st.container(horizontal=True, gap="xsmall"):
        _take_back(session, saved)
        show_hint = partial(st.session_state.update, hint=stamp_of(saved))
        inputs.button(session, "Hint", show_hint, icon="lightbulb")
        end = partial(move, lambda now: Person(now).ending_turn())
        is_done = draft and draft.placed and not person.lit
        inputs.button(session, "End my turn", end, type="primary" if is_done else "secondary")
    if bonuses := person.at_next_bonus:
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            text.plain("Or skip to your bonus, on:", "soft")
            for number, begun in enumerate(bonuses):
                [ground] = names([begun.bonus[-1].terrain])
                inputs.button(
                    session, text.literal(ground), partial(drafting, begun), f"bonus-{number}"
                )
    if hint:
        cells = f" {listed(cell_name(*at) for at in hint.placed)}." if hint.placed else ""
        with st.container(horizontal=True, vertical_alignment="center"):
            text.note(
                told(hint, rules.deck[person.card], rules.catalogue, "The planner bot") + cells
            )
            inputs.button(session, "Play that", partial(move, lambda now: Person(now).made(hint)))
    text.plain(person.stock, "soft")


def _who_is_active(person: Person, pencil: Pencil) -> str:
    if person.active is None:
        return "Nobody is active in this turn."
    name, side = person.saved.names[person.active], person.side_picked
    if side is None:
        return f"{f'{name} is' if person.saved.is_shared else 'You are'} the active player."
    picked = pencil.rules.catalogue.names(pencil.rules.deck[person.card][side])
    return f"{name} is active, and picked {listed(picked)}."


def _when(pencil: Pencil) -> str:
    if pencil.turn is None:
        return "The opening"
    round_ = f"Round {pencil.round + 1} of {pencil.rules.rounds}"
    return f"{round_}, turn {pencil.turn + 1} of {pencil.rules.turns}"


def _prompt(person: Person, pencil: Pencil) -> str:
    if draft := person.saved.draft:
        if person.lit:
            return f"{person.to_place} Click a lit space."
        return "That is all. End your turn." if draft.placed else "Nothing can be crossed that way."
    if pencil.turn is None:
        return "Pick one terrain. Click a lit space beside the start."
    return "Click a lit space, or choose first:"


def _take_back(session: TabSession, saved: SavedGame) -> None:
    back, off = partial(dealing.take_back, session, saved), saved.taken_back() == saved
    inputs.button(session, "Take back", back, icon="undo", repeats=True, disabled=off)


def _go_back(session: TabSession, person: Person) -> None:
    """A button of its own, so that one click too many on Take back never undoes a friend's move."""
    saved = person.saved
    if saved.is_shared and person.last_seat is not None:
        back = partial(dealing.advance, session, dealing.move_stamp(saved), SavedGame.reopened)
        label = f"Back to {text.literal(saved.names[person.last_seat])}'s move"
        inputs.button(
            session, label, back, "go-back", "undo", type="tertiary", disabled=bool(saved.draft)
        )


def _end(session: TabSession, person: Person) -> None:
    folder, saved = session.project.folder, person.saved
    name = saved_games.record(session, person.match.replay())
    st.subheader("The game is over")
    recorded = f"The game is recorded as {wording.words(name.removesuffix('.json'))}."
    text.note(" ".join([*standings.outcome(person), recorded]), "pass")
    with st.container(horizontal=True, gap="xsmall"):
        if not saved.is_shared:
            _take_back(session, saved)
        replay = folder.data(f"{GAMES}/{name}") or b""
        st.download_button("Download the replay", replay, name, on_click="ignore")
