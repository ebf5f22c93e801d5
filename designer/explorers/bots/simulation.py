"""Whole games between built-in bots, and what is noted of each."""

from typing import Annotated

import numpy as np

from designer.explorers.bots.atlas import follow, survey
from designer.explorers.bots.choosing import acquire_tastes, choose
from designer.explorers.bots.mind import Atlas, Mind
from designer.explorers.engine.achievements import card_of, card_points, measure
from designer.explorers.engine.dealing import FIRST_SEAT, Dealer, deal, flip_next
from designer.explorers.engine.moves import can_place_all
from designer.explorers.engine.scoring import Score, leaders
from designer.explorers.engine.spaces import count_common, count_without, has
from designer.explorers.engine.state import (
    CARDS_IN_PLAY,
    NONE,
    TERRAIN_COUNT,
    Draft,
    Game,
    Setup,
)
from designer.explorers.engine.turns import end_turn, is_over
from designer.explorers.model.rules import MOST_ACHIEVEMENTS
from designer.explorers.model.words import MOST_PLAYERS
from designer.playtesting.chance import start_stream
from designer.playtesting.compiled import compiled, entry
from designer.playtesting.records import Array, Record


class Outcome(Record):
    """The notes on one game."""

    setup: Setup
    dealt: Annotated[Array, np.int16, CARDS_IN_PLAY]
    scores: Annotated[Array, Score, MOST_PLAYERS]
    card_values: Annotated[Array, int, MOST_PLAYERS, MOST_ACHIEVEMENTS]
    card_points: Annotated[Array, int, MOST_PLAYERS, MOST_ACHIEVEMENTS]
    leaders: int  # A bit for each seat. At the end, the winners.
    halfway_leaders: int
    lead_changes: int
    crosses: Annotated[Array, int, TERRAIN_COUNT]
    blocked: int
    clones: bool


class Room(Record):
    """Everything that one worker needs."""

    game: Game
    dealer: Dealer
    drafts: Annotated[Array, Draft, MOST_PLAYERS]
    trial: Draft
    thinking: bool  # Whether any bot reads the atlas.
    played: int  # Games.
    seated: bool
    moved: int  # Seats, in this turn.
    minds: Annotated[Array, Mind, MOST_PLAYERS]
    atlas: Atlas


@entry
def play_games(
    room: Room, faces: Array, cards: Array, first: int, outcomes: Array, heat: Array, watched: bool
) -> None:
    """Plays a game for each outcome. If `watched`, each call takes just the next step of that."""
    game = room.game
    while room.played < len(outcomes):
        outcome = outcomes[room.played]
        if not room.seated:
            _sit_down(room, faces, cards, first + room.played)
        elif is_over(game.rules, game.turn):
            _note_result(room, outcome, heat)
            room.played, room.seated = room.played + 1, False
        elif room.moved < game.players:
            _move(room)
        else:
            _finish_turn(room, outcome)
        if watched:
            return


@compiled
def _sit_down(room: Room, faces: Array, cards: Array, number: int) -> None:
    room.seated = True
    room.dealer.game = number
    deal(room.dealer, room.game, faces, cards)
    if room.thinking:
        survey(room.game, room.atlas)
    for seat in range(room.game.players):
        start_stream(room.minds[seat].stream, room.dealer.seed, number, FIRST_SEAT + seat)
        acquire_tastes(room.atlas, room.minds[seat])


@compiled
def seat_to_move(room: Room) -> int:
    """The active player goes first, since the others need to know the side."""
    seat = max(room.game.turn.active, 0) + room.moved
    return seat if seat < room.game.players else seat - room.game.players


@compiled
def _move(room: Room) -> None:
    game, seat = room.game, seat_to_move(room)
    choose(game, room.atlas, room.minds[seat], seat, room.drafts[seat])
    if seat == game.turn.active:
        game.turn.side = room.drafts[seat].pick
    room.moved += 1


@compiled
def _finish_turn(room: Room, outcome: Outcome) -> None:
    game, room.moved = room.game, 0
    for seat in range(game.players):
        outcome.blocked += _is_blocked(room, seat)
        if room.thinking:
            follow(room.atlas, seat, room.drafts[seat])
    if end_turn(game, room.drafts):
        ahead = leaders(game, outcome.scores)
        outcome.lead_changes += game.turn.round_ > 1 and not ahead & outcome.leaders
        outcome.leaders = ahead
        if game.turn.round_ == (game.rules.rounds + 1) // 2:
            outcome.halfway_leaders = ahead
    if not is_over(game.rules, game.turn):
        flip_next(room.dealer, game)


@compiled
def _is_blocked(room: Room, seat: int) -> bool:
    turn, picked = room.game.turn, room.game.turn.side
    if turn.number == NONE:
        return False
    if seat == turn.active:
        turn.side = NONE  # The active player had both sides to choose from.
    blocked = True
    for side in range(2):
        blocked = blocked and not can_place_all(room.game, seat, side, room.trial)
    turn.side = picked
    return blocked


@compiled
def _note_result(room: Room, outcome: Outcome, heat: Array) -> None:
    """`heat` counts the crosses on each space of each tile, for each of its rotations."""
    game, board = room.game, room.game.board
    outcome.setup = game.setup
    for index in range(game.card_count):
        outcome.dealt[index] = room.dealer.dealt[index]
    for seat in range(game.players):
        sheet = game.sheets[seat]
        for slot in range(game.rules.cards_each):
            outcome.card_values[seat, slot] = measure(game, card_of(game, seat, slot), sheet)
            outcome.card_points[seat, slot] = card_points(game, seat, sheet, slot)
        for terrain in range(TERRAIN_COUNT):
            outcome.crosses[terrain] += count_common(sheet.crossed, board.on_terrains[1 << terrain])
        outcome.crosses[board.terrain[game.setup.start]] -= 1
        for rival in range(seat):
            theirs = game.sheets[rival].crossed
            differences = count_without(sheet.crossed, theirs) + count_without(
                theirs, sheet.crossed
            )
            outcome.clones |= differences == 0
        for place in range(board.tiles):
            counts = heat[game.setup.tiles[place], game.setup.turns[place]]
            for index in range(board.tile_spaces):
                counts[index] += has(sheet.crossed, board.spaces_of_tile[place, index])
