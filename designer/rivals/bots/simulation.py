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
    look_at_piles,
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
from designer.rivals.engine.state import ARTIFACTS, NONE, CardList, GameState, Route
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


class Note(Record):
    """The last move, with NONE for what it did not have."""

    seat: int
    play: int
    against: int
    travel: int
    roll: int
    route: Route
    draw: int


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
    note: Note
    richest: Annotated[Array, int, MOST_ROUNDS + 1]  # As each round began, a bit for each seat.


@entry
def play_games(state: SimulationState, first: int, outcomes: Array, landings: Array) -> None:
    game = state.game
    for index in range(len(outcomes)):
        outcome = outcomes[index]
        sit_down(state, first + index)
        while not is_over(game):
            outcome.turns += game.may_play
            round_ = game.round_
            move(state)
            if game.round_ > round_:
                _note_richest(state, round_ + 1)
            landings[game.seats[state.note.seat].at] += 1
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
    for seat in range(game.players):
        start_stream(state.dice[seat], state.seed, number, 1 + 2 * seat)
        start_stream(state.bots[seat].stream, state.seed, number, 2 + 2 * seat)
        size_up_box(game, state.bots[seat])


@entry
def move(state: SimulationState) -> None:
    game, note = state.game, state.note
    bot = state.bots[game.seat]
    note.seat = game.seat
    note.play = note.travel = note.roll = note.draw = NONE
    index, note.against = choose_card(game, state.proximity, bot)
    if index != NONE:
        note.play = game.seats[game.seat].hand.cards[index]
        play(game, index, note.against)
    if game.winner != NONE:
        return
    look_at_piles(game, bot)
    note.travel = choose_journey(game, state.proximity, bot)
    if note.travel == NONE:
        note.roll = 0
        for _ in range(game.box.dice):
            note.roll += 1 + below(state.dice[game.seat], game.box.sides)
        chosen = choose_route(game, state.proximity, bot, note.roll)
        note.route = state.proximity.routes.found[chosen]
        walk(game, note.route, note.roll)
    else:
        travel(game, note.travel)
    stack = cards_to_draw_from(game)
    drawn = below(state.shuffles, stack) if stack else NONE
    note.draw = game.stack.cards[drawn] if stack else NONE
    end_move(game, drawn)
