"""A person's game, solo or against bots."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from designer.documents.problems import ContentError, cell_name, counted, listed
from designer.explorers.art.story import told
from designer.explorers.engine.pencil import Pencil
from designer.explorers.model.saved_game import OwnMove, SavedGame
from designer.explorers.person import SEAT, Person
from designer.playtesting.head_starts import halves
from designer.playtesting.summaries import scores_table
from designer.web import wording
from designer.web.controls import canvas, inputs, text
from designer.web.controls.outbox import Edit
from designer.web.explorers import dealing, grid_editor, own_map
from designer.web.explorers.elements import element_rules
from designer.web.explorers.pictures import card_gallery, exploration_pictures
from designer.web.explorers.replays import crosses_over, sheets
from designer.web.session import TabSession
from designer.web.store.folder import GAMES, stamp_of

SHEET = "sheet"

_MODES = {"own": "Play yourself", "watch": "Watch a game"}


def play(session: TabSession) -> bool:
    if inputs.chosen(session, "playing", list(_MODES)) == "watch":
        _modes(session)
        return False
    saved, (left, right) = dealing.current(session), inputs.columns(7, 5)
    with right, st.container(horizontal=True, vertical_alignment="center"):
        _modes(session)
        dealing.new_game(session, saved)
    with right, text.or_why_not():
        with st.container(gap="xsmall"):
            dealing.say_what_is_played(session, saved)
        with st.spinner("Dealing (the first game takes a while to set up)"):
            person = Person(saved)
        hint = person.hint() if st.session_state.get("hint") == stamp_of(saved) else None
        with left:
            _sheet(session, person, hint)
        _turn(session, person, person.pencil, hint) if person.pencil else _end(session, person)
        _table(session, person)
        if saved.map:
            own_map.say_if_it_has_rules(session)
    return True


def take(session: TabSession, edit: Edit) -> None:
    """A cross, or the key for Undo, which here takes back a cross and nothing that is not shown."""
    if edit.canvas == SHEET:
        dealing.advance(session, edit.subject, lambda now: Person(now).crossing(edit.cells[-1]))
    elif edit.tool == "undo" and inputs.chosen(session, "playing", list(_MODES)) == "own":
        dealing.advance(session, dealing.deal_stamp(dealing.current(session)), SavedGame.taken_back)


def _modes(session: TabSession) -> None:
    inputs.buttons(session, "Mode", "playing", list(_MODES), None, _MODES.__getitem__, False)


def _in_this_turn(
    session: TabSession, shown: SavedGame, change: Callable[[SavedGame], SavedGame]
) -> None:
    """A click that comes late does not spill into the next turn."""

    def guarded(now: SavedGame) -> SavedGame:
        if len(now.moves) != len(shown.moves):
            raise ContentError("That turn was over already, so nothing more was done.")
        return change(now)

    dealing.advance(session, dealing.deal_stamp(shown), guarded)


def _sheet(session: TabSession, person: Person, hint: OwnMove | None) -> None:
    laid = person.match.map.holding(person.saved.pack.elements)
    crossed = list(map(sorted, person.crossed))
    marks = [grid_editor.mark(at, "lit", "may be crossed") for at in person.lit]
    marks += [grid_editor.mark(at, "hint", "hint") for at in (hint.placed if hint else ())]
    marks += [grid_editor.mark(at, "crossed", "crossed") for some in crossed for at in some]
    own = {"marks": marks, "over": crosses_over(laid, *crossed), "start": laid.start}
    named = {"subject": dealing.deal_stamp(person.saved), "label": "Your sheet"}
    canvas.canvas(session, "grid", SHEET, grid_editor.grid_data(laid) | own | named)


def _turn(session: TabSession, person: Person, pencil: Pencil, hint: OwnMove | None) -> None:
    rules, saved, draft = pencil.rules, person.saved, person.saved.draft
    names, move = rules.catalogue.names, partial(_in_this_turn, session, person.saved)

    def drafting(begun: OwnMove) -> None:
        move(lambda now: now.drafting(begun))

    with st.container(horizontal=True, wrap=False):
        if pencil.turn is not None:
            with st.container(width=120):
                card = exploration_pictures((rules.deck[person.card],), rules.elements)
                canvas.pictures(session, "card", card, 120)
        with st.container(gap="xsmall"):
            st.subheader(_when(pencil))
            if pencil.turn is not None and saved.bots:
                text.plain(_who_is_active(person), "label")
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
        inputs.button(session, "End my turn", partial(move, lambda now: Person(now).ending_turn()))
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
            inputs.button(session, "Play that", partial(move, lambda now: now.after(hint)))
    text.plain(person.stock, "soft")


def _who_is_active(person: Person) -> str:
    if person.active is None:
        return "Nobody is active in this turn."
    return (
        "You are the active player." if person.active == SEAT else f"Bot {person.active} is active."
    )


def _when(pencil: Pencil) -> str:
    if pencil.turn is None:
        return "The opening"
    round_ = f"Round {pencil.round + 1} of {pencil.rules.rounds}"
    return f"{round_}, turn {pencil.turn + 1} of {pencil.rules.turns}"


def _prompt(person: Person, pencil: Pencil) -> str:
    if person.saved.draft:
        return (
            f"{person.to_place} Click a lit space."
            if person.lit
            else "Nothing can be crossed that way."
        )
    if pencil.turn is None:
        return "Pick one terrain. Click a lit space beside the start."
    return "Click a lit space, or choose first:"


def _take_back(session: TabSession, saved: SavedGame) -> None:
    back = partial(dealing.advance, session, dealing.deal_stamp(saved), SavedGame.taken_back)
    off = not dealing.is_begun(saved)
    inputs.button(session, "Take back", back, icon="undo", repeats=True, disabled=off)


def _end(session: TabSession, person: Person) -> None:
    folder = session.project.folder
    name = folder.add_game(person.match.replay())
    points = counted(person.standing.scores[SEAT].total, "point")
    st.subheader("The game is over")
    recorded = f"The game is recorded as {wording.words(name.removesuffix('.json'))}."
    text.note(" ".join(filter(None, (f"You scored {points}.", _outcome(person), recorded))), "pass")
    with st.container(horizontal=True, gap="xsmall"):
        _take_back(session, person.saved)
        replay = folder.data(f"{GAMES}/{name}") or b""
        st.download_button("Download the replay", replay, name, on_click="ignore")


def _outcome(person: Person) -> str:
    result, players = person.standing, 1 + len(person.saved.bots)
    if players == 1:
        return ""
    winners = listed(_player(seat) for seat in result.winners)
    said = f"{winners} {'wins' if winners[:3] == 'Bot' and not result.winners[1:] else 'win'}"
    totals = [score.total for score in result.scores]
    starts, first = person.saved.pack.rules.head_starts_for(players), result.winners[0]
    by_points = {seat for seat, total in enumerate(totals) if total == max(totals)}
    if any(starts) and starts[first] and by_points != set(result.winners):
        return f"{said}, by a head start of {halves(starts[first])} on {totals[first]} points."
    return f"{said}."


def _player(seat: int) -> str:
    return "You" if seat == SEAT else f"Bot {seat}"


def _table(session: TabSession, person: Person) -> None:
    result, match, bots = person.standing, person.match, person.saved.bots
    elements = person.saved.pack.elements
    names = list(map(_player, range(1 + len(bots))))
    with st.container(key="score"):
        winners = () if person.pencil or not bots else result.winners
        head_starts = person.saved.pack.rules.head_starts_for(len(names))
        text.table(scores_table(result.scores, winners, names, head_starts))
    if person.pencil:
        text.plain("Provisions and gems are added at the end of each round.", "soft")
        if tracks := person.tracks:
            with st.container(key="tracks"):
                text.table(
                    [["Track", "Points still open, the next first"], *map(list, tracks.items())]
                )
    element_rules(elements, expanded=True)
    if cards := [card for card in match.dealt if card.owner in (None, SEAT)]:
        card_gallery(session, cards, elements)
    if bots:
        placed = [match.marked(seat) for seat in range(1, len(names))]
        canvas.pictures(
            session, "rivals-sheets", sheets(match.map.holding(elements), placed, names[1:]), 165
        )
