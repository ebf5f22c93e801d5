"""Whole games between bots, and what is noted of each."""

from typing import Annotated

from designer.playtesting.chance import Stream, below, draw, start_stream
from designer.playtesting.compiled import entry
from designer.playtesting.records import Array, Record
from designer.rivals.bots.chart import Chart
from designer.rivals.bots.choosing import (
    Mind,
    choose_card,
    choose_journey,
    choose_route,
    look_at_piles,
    size_up_box,
)
from designer.rivals.engine.cards import play
from designer.rivals.engine.moves import (
    cards_to_draw_from,
    end_move,
    is_over,
    start_game,
    travel,
    walk,
)
from designer.rivals.engine.state import ARTIFACTS, NONE, CardList, Game, Route
from designer.rivals.model.words import MOST_PLAYERS, RARITIES, REGIONS

_REGION_COUNT = len(REGIONS)


class Outcome(Record):
    """The notes on one game."""

    winner: int
    rounds: int
    turns: int
    effects_used: int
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


class Room(Record):
    """What one worker needs. Each seat has its own dice, so variants meet the same rolls."""

    game: Game
    chart: Chart
    minds: Annotated[Array, Mind, MOST_PLAYERS]
    seed: int
    shuffles: Stream
    dice: Annotated[Array, Stream, MOST_PLAYERS]
    characters: CardList
    finds: CardList
    note: Note


@entry
def play_games(room: Room, first: int, outcomes: Array, landings: Array) -> None:
    game = room.game
    for index in range(len(outcomes)):
        outcome = outcomes[index]
        sit_down(room, first + index)
        while not is_over(game):
            outcome.turns += game.may_play
            move(room)
            landings[game.seats[room.note.seat].at] += 1
        outcome.winner, outcome.effects_used = game.winner, game.effects_used
        outcome.rounds = min(game.round_, game.box.most_rounds)
        for seat in range(game.players):
            player = game.seats[seat]
            outcome.characters[seat] = player.character
            outcome.dollars[seat] = player.banked + player.carried
            for card in player.vault.cards[: player.vault.count]:
                if game.box.piles[card] != ARTIFACTS:
                    outcome.banked_from[game.box.piles[card] // RARITIES] += game.box.values[card]


@entry
def sit_down(room: Room, number: int) -> None:
    game = room.game
    start_stream(room.shuffles, room.seed, number, 0)
    draw(room.shuffles, room.characters, game.box.character_count, game.players)
    draw(room.shuffles, room.finds, game.box.find_count, game.box.find_count)
    start_game(game, room.characters, room.finds)
    for seat in range(game.players):
        start_stream(room.dice[seat], room.seed, number, 1 + 2 * seat)
        start_stream(room.minds[seat].stream, room.seed, number, 2 + 2 * seat)
        size_up_box(game, room.minds[seat])


@entry
def move(room: Room) -> None:
    game, note = room.game, room.note
    mind = room.minds[game.seat]
    note.seat = game.seat
    note.play = note.travel = note.roll = note.draw = NONE
    index, note.against = choose_card(game, room.chart, mind)
    if index != NONE:
        note.play = game.seats[game.seat].hand.cards[index]
        play(game, index, note.against)
    if game.winner != NONE:
        return
    look_at_piles(game, mind)
    note.travel = choose_journey(game, room.chart, mind)
    if note.travel == NONE:
        note.roll = 0
        for _ in range(game.box.dice):
            note.roll += 1 + below(room.dice[game.seat], game.box.sides)
        note.route = mind.routes.found[choose_route(game, room.chart, mind, note.roll)]
        walk(game, note.route)
    else:
        travel(game, note.travel)
    stack = cards_to_draw_from(game)
    drawn = below(room.shuffles, stack) if stack else NONE
    note.draw = game.stack.cards[drawn] if stack else NONE
    end_move(game, drawn)
