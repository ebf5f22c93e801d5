"""Whole games between bots, and what is noted of each."""

from typing import Annotated

from designer.playtesting.chance import Stream, below, draw, start_stream
from designer.playtesting.compiled import compiled, entry
from designer.playtesting.records import Array, Record
from designer.rivals.bots.choosing import (
    BotState,
    choose_card,
    choose_journey,
    choose_route,
    size_up_box,
)
from designer.rivals.bots.proximity import ProximityMap
from designer.rivals.engine.cards import play
from designer.rivals.engine.moves import (
    cards_to_draw_from,
    end_move,
    is_over,
    start_game,
    travel,
    walk,
)
from designer.rivals.engine.state import ARTIFACTS, NONE, CardList, GameState
from designer.rivals.model.vocabulary import MOST_PLAYERS, MOST_ROUNDS, RARITIES, REGIONS

_REGION_COUNT = len(REGIONS)


class Outcome(Record):
    """The notes on one game."""

    winner: int
    rounds: int
    turns: int
    effects_used: int
    comeback: bool
    characters: Annotated[Array, int, MOST_PLAYERS]
    dollars: Annotated[Array, int, MOST_PLAYERS]
    banked_from: Annotated[Array, int, _REGION_COUNT]


class Advice(Record):
    """A bot's next step, with NONE for what it does not do. With no other step, it rolls."""

    index: int  # In the hand.
    against: int
    travel: int
    route: int  # Among those in the proximity map.


class SimulationState(Record):
    """What one worker needs. Each seat has its own dice, so variants meet the same rolls."""

    game: GameState
    proximity: ProximityMap
    bots: Annotated[Array, BotState, MOST_PLAYERS]
    seed: int
    shuffles: Stream
    dice: Annotated[Array, Stream, MOST_PLAYERS]
    characters: CardList
    finds: CardList
    advice: Advice
    # As the move in hand began.
    mover: int
    round_: int
    opens_turn: bool
    richest: Annotated[Array, int, MOST_ROUNDS + 1]  # As each round began, a bit for each seat.


@entry
def play_games(state: SimulationState, first: int, outcomes: Array, landings: Array) -> None:
    for index in range(len(outcomes)):
        sit_down(state, first + index)
        while not is_over(state.game):
            _move(state)
            note_move(state, outcomes[index], landings)


@entry
def note_move(state: SimulationState, outcome: Outcome, landings: Array) -> None:
    game = state.game
    outcome.turns += state.opens_turn
    landings[game.seats[state.mover].at] += 1
    if game.round_ > state.round_:
        _note_richest(state, state.round_ + 1)
    state.mover, state.round_, state.opens_turn = game.seat, game.round_, game.may_play
    if is_over(game):
        _note_end(state, outcome)


@compiled
def _note_end(state: SimulationState, outcome: Outcome) -> None:
    game = state.game
    outcome.winner, outcome.effects_used = game.winner, game.effects_used
    outcome.rounds = min(game.round_, game.box.most_rounds)
    if game.winner != NONE and outcome.rounds > 1:
        outcome.comeback = not state.richest[outcome.rounds // 2 + 1] >> game.winner & 1
    for seat in range(game.players):
        player = game.seats[seat]
        outcome.characters[seat] = player.character
        outcome.dollars[seat] = player.banked + player.carried
        for card in player.vault.cards[: player.vault.count]:
            if game.box.piles[card] != ARTIFACTS:
                outcome.banked_from[game.box.piles[card] // RARITIES] += game.box.values[card]


@compiled
def _note_richest(state: SimulationState, first_round: int) -> None:
    """Rounds go by unplayed while everyone misses turns, so several may have begun."""
    game, most, seats = state.game, -1, 0
    for seat in range(game.players):
        dollars = game.seats[seat].banked + game.seats[seat].carried
        if dollars > most:
            most, seats = dollars, 0
        seats |= (dollars == most) << seat
    for round_ in range(first_round, min(game.round_, game.box.most_rounds) + 1):
        state.richest[round_] = seats


@entry
def sit_down(state: SimulationState, number: int) -> None:
    game = state.game
    start_stream(state.shuffles, state.seed, number, 0)
    draw(state.shuffles, state.characters, game.box.character_count, game.players)
    draw(state.shuffles, state.finds, game.box.find_count, game.box.find_count)
    start_game(game, state.characters, state.finds)
    state.mover, state.round_, state.opens_turn = game.seat, game.round_, game.may_play
    for seat in range(game.players):
        start_stream(state.dice[seat], state.seed, number, 1 + 2 * seat)
        start_stream(state.bots[seat].stream, state.seed, number, 2 + 2 * seat)
        size_up_box(game, state.bots[seat])


@entry
def roll_die(state: SimulationState) -> int:
    return 1 + below(state.dice[state.game.seat], state.game.box.sides)


@entry
def card_due(state: SimulationState) -> int:
    """Where in the stack the card is that the move draws, or NONE."""
    stack = cards_to_draw_from(state.game)
    return below(state.shuffles, stack) if stack else NONE


@entry
def advise(state: SimulationState, bot: BotState, roll: int) -> None:
    """Fills `state.advice`. Before the dice, the roll is 0."""
    game, advice = state.game, state.advice
    advice.index = advice.against = advice.travel = advice.route = NONE
    if not roll:
        advice.index, advice.against = choose_card(game, state.proximity, bot)
        if advice.index == NONE:
            advice.travel = choose_journey(game, state.proximity, bot)
    else:
        advice.route = choose_route(game, state.proximity, bot, roll)


@compiled
def _move(state: SimulationState) -> None:
    game, advice, roll = state.game, state.advice, 0
    while True:
        advise(state, state.bots[game.seat], roll)
        if advice.index != NONE:
            play(game, advice.index, advice.against)
            if game.winner != NONE:
                return
        elif advice.travel != NONE:
            travel(game, advice.travel)
            break
        elif roll:
            walk(game, state.proximity.routes.found[advice.route], roll)
            break
        else:
            for _ in range(game.box.dice):
                roll += roll_die(state)
    end_move(game, card_due(state))
