"""A person's game, solo or against bots."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from designer.documents.problems import cell_name, counted, listed
from designer.explorers.art.cards import exploration_card
from designer.explorers.art.story import told
from designer.explorers.art.studio import Studio
from designer.explorers.bots.person import SEAT, Person
from designer.explorers.engine.pencil import Pencil
from designer.explorers.model.map import Map
from designer.explorers.model.sitting import OwnMove, Sitting
from designer.explorers.model.words import MOST_PLAYERS
from designer.playtesting import seeds
from designer.playtesting.summaries import scores_grid
from designer.web.controls import canvas, inputs, text
from designer.web.controls.canvas import Edit, Picture
from designer.web.desk import Desk
from designer.web.explorers import easel
from designer.web.explorers.generate import card_gallery
from designer.web.explorers.paint import MAP
from designer.web.explorers.replays import crosses_over, sheets
from designer.web.projects import GAMES_FOLDER, stamp_of

SITTING = "sitting.json"

_BOTS = ("casual", "greedy", "planner")
_MODES = {"own": "Play yourself", "watch": "Watch a game"}


def play(desk: Desk) -> bool:
    mode = inputs.chosen(desk, "playing", list(_MODES))
    if mode == "watch":
        _modes(desk)
        return False
    left, right = inputs.columns(7, 5)
    sitting = desk.read(SITTING, Sitting)
    with right, st.container(horizontal=True, vertical_alignment="center"):
        _modes(desk)
        with st.popover("New game", icon=":material/casino:"):
            _new_game(desk)
    with right, text.or_why_not():
        if not sitting:
            _save(desk, sitting := _dealt(desk))
        with st.spinner("Dealing (the first game takes a while to set up)"):
            person = Person(sitting)
        hint = person.hint() if st.session_state.get("hint") == stamp_of(sitting) else None
        with left:
            _sheet(desk, person, hint)
        _turn(desk, person, person.pencil, hint) if person.pencil else _end(desk, person)
        _table(desk, person)
    return True


def take_up(desk: Desk, sitting: Sitting) -> None:
    """A game that was begun is kept when another takes its place."""
    if (old := desk.last(SITTING)) and len(old.moves) in range(1, old.length):
        desk.project.set_aside(SITTING, SITTING)
        desk.read(SITTING, Sitting)
    _save(desk, sitting)


def _save(desk: Desk, sitting: Sitting) -> None:
    """A game has its own Take back, so Undo passes over it."""
    desk.save(SITTING, sitting, undoable=False)


def _modes(desk: Desk) -> None:
    inputs.buttons(desk, "Mode", "playing", list(_MODES), None, _MODES.__getitem__, False)


def _new_game(desk: Desk) -> None:
    rivals = inputs.buttons(desk, "Bots to play against", "rivals", range(MOST_PLAYERS))
    if rivals:
        inputs.buttons(desk, "Their skill", "skill", _BOTS)
    if desk.read(MAP, Map):
        inputs.switch(desk, "On my painted map", "own_map")
    st.button("Deal", type="primary", on_click=desk.act(lambda: take_up(desk, _dealt(desk))))


def _dealt(desk: Desk) -> Sitting:
    rivals = inputs.chosen(desk, "rivals", range(MOST_PLAYERS))
    sitting = Sitting(
        pack=desk.pack.model_copy(update={"brief": None}),
        map=desk.read(MAP, Map) if desk.project.choices.get("own_map") else None,
        bots=(inputs.chosen(desk, "skill", _BOTS),) * rivals,
        seed=seeds.chosen(None),
    )
    Person(sitting)  # Says what keeps it from being played.
    return sitting


def _advance(desk: Desk, change: Callable[[Person], Sitting]) -> None:
    _save(desk, change(Person(desk.last(SITTING))))


def _sheet(desk: Desk, person: Person, hint: OwnMove | None) -> None:
    laid, sitting = person.match.map, person.sitting
    earlier = [at for move in sitting.moves for at in move.placed]
    marks = [easel.mark(at, "lit", cell_name(*at)) for at in person.lit]
    marks += [easel.mark(at, "hint", "Hint") for at in (hint.placed if hint else ())]
    over = crosses_over(laid, earlier, sitting.draft.placed if sitting.draft else [])

    def take(edit: Edit) -> None:
        _advance(desk, lambda now: now.crossing(edit.cells[-1]))

    data = easel.grid_data(laid) | {"marks": marks, "over": over, "subject": ""}
    canvas.canvas(desk, "grid", "sheet", data, take)


def _turn(desk: Desk, person: Person, pencil: Pencil, hint: OwnMove | None) -> None:
    rules, sitting, draft = pencil.rules, person.sitting, person.sitting.draft
    with st.container(horizontal=True, wrap=False):
        if pencil.turn is not None:
            with st.container(width=120):
                canvas.pictures(desk, "card", _card(rules.deck[person.card]), 120)
        with st.container(gap="xsmall"):
            st.subheader(_when(pencil))
            text.plain(_prompt(person, pencil), "soft")
            with st.container(horizontal=True, gap="xsmall"):
                for number, offer in enumerate(pencil.offers):
                    move = person.begun(offer)
                    taken = draft is not None and draft.choice == move.choice
                    st.button(
                        "Scroll: " * bool(move.scroll)
                        + f"{offer.crosses} on {listed(offer.terrains, 'or')}",
                        key=f"offer-{number}",
                        type="primary" if taken else "secondary",
                        on_click=desk.act(_save, desk, sitting.drafting(move)),
                    )
    if draft and draft.scroll and pencil.is_active:
        sides = [listed(side) for side in rules.deck[person.card]]

        def pick(side: int) -> None:
            _save(desk, sitting.drafting(draft.model_copy(update={"pick": side})))

        own = inputs.bound(desk, "pick", draft.pick, pick)
        st.radio(
            "The side that you pick for the others",
            (0, 1),
            format_func=sides.__getitem__,
            horizontal=True,
            **own,
        )
    with st.container(horizontal=True, gap="xsmall"):
        _take_back(desk, sitting)
        show_hint = {"hint": stamp_of(sitting)}
        st.button(
            "Hint", icon=":material/lightbulb:", on_click=st.session_state.update, args=(show_hint,)
        )
        st.button("End my turn", on_click=desk.act(_advance, desk, Person.ending_turn))
    if hint:
        cells = f" {listed(cell_name(*at) for at in hint.placed)}." if hint.placed else ""
        with st.container(horizontal=True, vertical_alignment="center"):
            text.note(f"The planner bot {told(hint, rules.deck[person.card]).lower()}{cells}")
            st.button("Play that", on_click=desk.act(_save, desk, sitting.after(hint)))
    text.plain(person.stock, "soft")


def _when(pencil: Pencil) -> str:
    if pencil.turn is None:
        return "The opening"
    round_ = f"Round {pencil.round + 1} of {pencil.rules.rounds}"
    return f"{round_}, turn {pencil.turn + 1} of {pencil.rules.turns}"


def _prompt(person: Person, pencil: Pencil) -> str:
    if person.sitting.draft:
        return (
            f"{person.to_place} Click a lit space."
            if person.lit
            else "Nothing can be crossed that way."
        )
    if pencil.turn is None:
        return "Pick one terrain. Click a lit space beside the start."
    who = "You are the active player. " if pencil.is_active else ""
    return f"{who}Click a lit space, or choose first:"


def _take_back(desk: Desk, sitting: Sitting) -> None:
    st.button(
        "Take back",
        icon=":material/undo:",
        disabled=not (sitting.moves or sitting.draft),
        on_click=desk.act(lambda: _save(desk, desk.last(SITTING).taken_back())),
    )


def _end(desk: Desk, person: Person) -> None:
    result, name = person.standing, desk.project.add_game(person.match.replay())
    points = counted(result.scores[SEAT].total, "point")
    won = (
        "" if not person.sitting.bots else " You win!" if SEAT in result.winners else " A bot wins."
    )
    st.subheader("The game is over")
    text.note(f"You scored {points}.{won} The game is recorded as {text.words(name[:-5])}.", "pass")
    with st.container(horizontal=True, gap="xsmall"):
        _take_back(desk, person.sitting)
        file = desk.project.folder / GAMES_FOLDER / name
        st.download_button("Download the replay", file.read_bytes(), name, on_click="ignore")


def _table(desk: Desk, person: Person) -> None:
    result, match, bots = person.standing, person.match, person.sitting.bots
    names = ["You", *(f"Bot {seat}" for seat in range(1, len(bots) + 1))]
    with st.container(key="score"):
        text.table(
            scores_grid(result.scores, () if person.pencil or not bots else result.winners, names)
        )
    if person.pencil:
        text.plain("Provisions and gems are added at the end of each round.", "soft")
    if cards := [card for card in match.dealt if card.owner in (None, SEAT)]:
        card_gallery(desk, cards)
    if bots:
        placed = [
            [turn.moves[seat].placed for turn in match.turns] for seat in range(1, len(names))
        ]
        canvas.pictures(desk, "rivals-sheets", sheets(match.map, placed, names[1:]), 165)


@st.cache_resource(max_entries=64, show_spinner=False)
def _card(sides: Any) -> list[Picture]:
    return canvas.drawn([("card", exploration_card(Studio(), sides), "")])
