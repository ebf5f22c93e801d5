"""A person's game, solo or against bots."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from designer.documents.problems import cell_name, counted, listed
from designer.explorers.art.cards import exploration_card
from designer.explorers.art.context import ArtContext
from designer.explorers.art.story import told
from designer.explorers.engine.pencil import Pencil
from designer.explorers.model.elements import Elements
from designer.explorers.model.map import Map
from designer.explorers.model.saved_game import OwnMove, SavedGame
from designer.explorers.model.vocabulary import MOST_PLAYERS
from designer.explorers.person import SEAT, Person
from designer.playtesting import seeds
from designer.playtesting.summaries import scores_table
from designer.web.controls import canvas, inputs, text
from designer.web.controls.canvas import Edit, Picture
from designer.web.explorers import grid_editor
from designer.web.explorers.elements import element_rules
from designer.web.explorers.generate import card_gallery
from designer.web.explorers.paint import MAP, my_map
from designer.web.explorers.replays import crosses_over, sheets
from designer.web.projects import GAMES_FOLDER, stamp_of
from designer.web.session import TabSession

SAVED_GAME = "sitting.json"

_BOTS = ("casual", "greedy", "planner")
_MODES = {"own": "Play yourself", "watch": "Watch a game"}


def play(session: TabSession) -> bool:
    mode = inputs.chosen(session, "playing", list(_MODES))
    if mode == "watch":
        _modes(session)
        return False
    left, right = inputs.columns(7, 5)
    saved = session.read(SAVED_GAME, SavedGame)
    with right, st.container(horizontal=True, vertical_alignment="center"):
        _modes(session)
        with st.popover("New game", icon=":material/casino:"):
            _new_game(session)
    with right, text.or_why_not():
        if not saved:
            _save(session, saved := _dealt(session))
        with st.spinner("Dealing (the first game takes a while to set up)"):
            person = Person(saved)
        hint = person.hint() if st.session_state.get("hint") == stamp_of(saved) else None
        with left:
            _sheet(session, person, hint)
        _turn(session, person, person.pencil, hint) if person.pencil else _end(session, person)
        _table(session, person)
    return True


def take_up(session: TabSession, saved: SavedGame) -> None:
    """A game that was begun is kept when another takes its place."""
    if (old := session.last(SAVED_GAME)) and len(old.moves) in range(1, old.length):
        session.project.set_aside(SAVED_GAME, SAVED_GAME)
        session.read(SAVED_GAME, SavedGame)
    _save(session, saved)


def _save(session: TabSession, saved: SavedGame) -> None:
    """A game has its own Take back, so Undo passes over it."""
    session.save(SAVED_GAME, saved, undoable=False)


def _modes(session: TabSession) -> None:
    inputs.buttons(session, "Mode", "playing", list(_MODES), None, _MODES.__getitem__, False)


def _new_game(session: TabSession) -> None:
    rivals = inputs.buttons(session, "Bots to play against", "rivals", range(MOST_PLAYERS))
    if rivals:
        inputs.buttons(session, "Their skill", "skill", _BOTS)
    if session.read(MAP, Map):
        inputs.switch(session, "On my painted map", "own_map")
    st.button(
        "Deal", type="primary", on_click=session.act(lambda: take_up(session, _dealt(session)))
    )


def _dealt(session: TabSession) -> SavedGame:
    rivals = inputs.chosen(session, "rivals", range(MOST_PLAYERS))
    pack = session.pack.model_copy(update={"brief": None})
    if laid := my_map(session) if session.project.choices.get("own_map") else None:
        pack = pack.on(laid)
    saved = SavedGame(
        pack=pack,
        map=laid and laid.bare(),
        bots=(inputs.chosen(session, "skill", _BOTS),) * rivals,
        seed=seeds.chosen(None),
    )
    Person(saved)  # Says what keeps it from being played.
    return saved


def _advance(session: TabSession, change: Callable[[Person], SavedGame]) -> None:
    _save(session, change(Person(session.last(SAVED_GAME))))


def _sheet(session: TabSession, person: Person, hint: OwnMove | None) -> None:
    laid = person.match.map.holding(person.saved.pack.elements)
    marks = [grid_editor.mark(at, "lit", cell_name(*at)) for at in person.lit]
    marks += [grid_editor.mark(at, "hint", "Hint") for at in (hint.placed if hint else ())]
    over = crosses_over(laid, *map(sorted, person.crossed))

    def take(edit: Edit) -> None:
        _advance(session, lambda now: now.crossing(edit.cells[-1]))

    data = grid_editor.grid_data(laid) | {"marks": marks, "over": over, "subject": ""}
    canvas.canvas(session, "grid", "sheet", data, take)


def _turn(session: TabSession, person: Person, pencil: Pencil, hint: OwnMove | None) -> None:
    rules, saved, draft = pencil.rules, person.saved, person.saved.draft
    names = rules.catalogue.names
    with st.container(horizontal=True, wrap=False):
        if pencil.turn is not None:
            with st.container(width=120):
                canvas.pictures(
                    session, "card", _card(rules.deck[person.card], rules.elements), 120
                )
        with st.container(gap="xsmall"):
            st.subheader(_when(pencil))
            text.plain(_prompt(person, pencil), "soft")
            with st.container(horizontal=True, gap="xsmall"):
                for number, offer in enumerate(pencil.offers):
                    move = person.begun(offer)
                    taken = draft is not None and draft.choice == move.choice
                    st.button(
                        ("Scroll: " if move.scroll else "")
                        + f"{offer.crosses} on {text.literal(listed(names(offer.terrains), 'or'))}",
                        key=f"offer-{number}",
                        type="primary" if taken else "secondary",
                        on_click=session.act(_save, session, saved.drafting(move)),
                    )
    if draft and draft.scroll and pencil.is_active:
        sides = [text.literal(listed(names(side))) for side in rules.deck[person.card]]

        def pick(side: int) -> None:
            _save(session, saved.drafting(draft.model_copy(update={"pick": side})))

        own = inputs.bound(session, "pick", draft.pick, pick)
        st.radio(
            "The side that you pick for the others",
            (0, 1),
            format_func=sides.__getitem__,
            horizontal=True,
            **own,
        )
    with st.container(horizontal=True, gap="xsmall"):
        _take_back(session, saved)
        show_hint = {"hint": stamp_of(saved)}
        st.button(
            "Hint", icon=":material/lightbulb:", on_click=st.session_state.update, args=(show_hint,)
        )
        st.button("End my turn", on_click=session.act(_advance, session, Person.ending_turn))
    if bonuses := person.at_next_bonus:
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            text.plain("Or skip to your bonus, on:", "soft")
            for begun in bonuses:
                [ground] = names([begun.bonus[-1].terrain])
                st.button(
                    text.literal(ground),
                    key=f"bonus-{begun.bonus[-1].terrain}",
                    on_click=session.act(_save, session, saved.drafting(begun)),
                )
    if hint:
        cells = f" {listed(cell_name(*at) for at in hint.placed)}." if hint.placed else ""
        with st.container(horizontal=True, vertical_alignment="center"):
            text.note(
                told(hint, rules.deck[person.card], rules.catalogue, "The planner bot") + cells
            )
            st.button("Play that", on_click=session.act(_save, session, saved.after(hint)))
    text.plain(person.stock, "soft")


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
    who = "You are the active player. " if pencil.is_active else ""
    return f"{who}Click a lit space, or choose first:"


def _take_back(session: TabSession, saved: SavedGame) -> None:
    st.button(
        "Take back",
        icon=":material/undo:",
        disabled=not (saved.moves or saved.draft),
        on_click=session.act(lambda: _save(session, session.last(SAVED_GAME).taken_back())),
    )


def _end(session: TabSession, person: Person) -> None:
    result, name = person.standing, session.project.add_game(person.match.replay())
    points = counted(result.scores[SEAT].total, "point")
    won = "" if not person.saved.bots else " You win!" if SEAT in result.winners else " A bot wins."
    st.subheader("The game is over")
    text.note(f"You scored {points}.{won} The game is recorded as {text.words(name[:-5])}.", "pass")
    with st.container(horizontal=True, gap="xsmall"):
        _take_back(session, person.saved)
        file = session.project.folder / GAMES_FOLDER / name
        st.download_button("Download the replay", file.read_bytes(), name, on_click="ignore")


def _table(session: TabSession, person: Person) -> None:
    result, match, bots = person.standing, person.match, person.saved.bots
    elements = person.saved.pack.elements
    names = ["You", *(f"Bot {seat}" for seat in range(1, len(bots) + 1))]
    with st.container(key="score"):
        winners = () if person.pencil or not bots else result.winners
        head_starts = person.saved.pack.rules.head_starts_for(len(names))
        text.table(scores_table(result.scores, winners, names, head_starts))
    if person.pencil:
        text.plain("Provisions and gems are added at the end of each round.", "soft")
    element_rules(elements, expanded=True)
    if cards := [card for card in match.dealt if card.owner in (None, SEAT)]:
        card_gallery(session, cards, elements)
    if bots:
        placed = [match.marked(seat) for seat in range(1, len(names))]
        canvas.pictures(
            session, "rivals-sheets", sheets(match.map.holding(elements), placed, names[1:]), 165
        )


@st.cache_resource(max_entries=64, show_spinner=False)
def _card(sides: Any, elements: Elements) -> list[Picture]:
    return canvas.drawn([("card", exploration_card(ArtContext(elements.catalogue()), sides), "")])
