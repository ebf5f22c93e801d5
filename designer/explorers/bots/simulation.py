"""Whole games between built-in bots, and what is noted of each."""

from typing import Annotated

import numpy as np

from designer.explorers.bots.choosing import acquire_tastes, choose
from designer.explorers.bots.proximity import follow, survey
from designer.explorers.bots.state import BotState, ProximityMap
from designer.explorers.engine.achievements import card_of, card_points, measure
from designer.explorers.engine.dealing import FIRST_SEAT, Dealer, deal, flip_next
from designer.explorers.engine.moves import can_place_all
from designer.explorers.engine.scoring import Score, leaders, score_round, standing
from designer.explorers.engine.spaces import count_common, count_without, lowest, size_of
from designer.explorers.engine.state import (
    EMPTY,
    GAP,
    MOST_DEALT,
    NONE,
    Draft,
    GameState,
    Setup,
    Sheet,
)
from designer.explorers.engine.turns import end_turn, is_over, turns_left
from designer.explorers.model.rules import MOST_ACHIEVEMENTS
from designer.explorers.model.vocabulary import BOX_OBJECTS, MOST_PLAYERS
from designer.playtesting.chance import start_stream
from designer.playtesting.compiled import compiled, entry
from designer.playtesting.records import Array, Record

_FIRST_NEW = len(BOX_OBJECTS)
_STAGES = 4  # The lead is noted after each quarter of the turns, however long the game is.


class Outcome(Record):
    """The notes on one game."""

    setup: Setup
    dealt: Annotated[Array, np.int16, MOST_DEALT]
    scores: Annotated[Array, Score, MOST_PLAYERS]
    card_values: Annotated[Array, int, MOST_PLAYERS, MOST_ACHIEVEMENTS]
    card_points: Annotated[Array, int, MOST_PLAYERS, MOST_ACHIEVEMENTS]
    standings: Annotated[Array, float, MOST_PLAYERS]
    leaders: int  # A bit for each seat. At the end, the winners.
    halfway_leaders: int
    lead_changes: int
    crosses: Annotated[Array, int, GAP]
    objects_laid: Annotated[Array, np.int16, EMPTY]
    objects_crossed: Annotated[Array, np.int16, EMPTY]  # By all players. Only new ones are counted.
    blocked: int
    clones: bool


class SimulationState(Record):
    """Everything that one worker needs."""

    game: GameState
    dealer: Dealer
    drafts: Annotated[Array, Draft, MOST_PLAYERS]
    trial: Draft
    unscored: Annotated[Array, Sheet, MOST_PLAYERS]
    outlooks: int  # The proximity maps that some bot reads.
    played: int  # Games.
    seated: bool
    moved: int  # Seats, in this turn.
    bots: Annotated[Array, BotState, MOST_PLAYERS]
    proximities: Annotated[Array, ProximityMap, MOST_PLAYERS]


@entry
def play_games(
    state: SimulationState,
    faces: Array,
    cards: Array,
    first: int,
    outcomes: Array,
    heat: Array,
    watched: bool,
) -> None:
    """Plays a game for each outcome. If `watched`, each call takes just the next step of that."""
    game = state.game
    while state.played < len(outcomes):
        outcome = outcomes[state.played]
        if not state.seated:
            _sit_down(state, faces, cards, first + state.played)
        elif is_over(game.rules, game.turn):
            _note_result(state, outcome, heat)
            state.played, state.seated = state.played + 1, False
        elif state.moved < game.players:
            _move(state)
        else:
            _finish_turn(state, outcome)
        if watched:
            return


@compiled
def _sit_down(state: SimulationState, faces: Array, cards: Array, number: int) -> None:
    state.seated = True
    state.dealer.game = number
    deal(state.dealer, state.game, faces, cards)
    for outlook in range(state.outlooks):
        survey(state.game, state.proximities[outlook])
    for seat in range(state.game.players):
        bot = state.bots[seat]
        start_stream(bot.stream, state.dealer.seed, number, FIRST_SEAT + seat)
        acquire_tastes(state.proximities[bot.outlook], bot)


@compiled
def seat_to_move(state: SimulationState) -> int:
    """The active player goes first, since the others need to know the side."""
    seat = max(state.game.turn.active, 0) + state.moved
    return seat if seat < state.game.players else seat - state.game.players


@compiled
def _move(state: SimulationState) -> None:
    game, seat = state.game, seat_to_move(state)
    bot = state.bots[seat]
    choose(game, state.proximities[bot.outlook], bot, seat, state.drafts[seat])
    if seat == game.turn.active:
        game.turn.side = state.drafts[seat].pick
    state.moved += 1


@compiled
def _finish_turn(state: SimulationState, outcome: Outcome) -> None:
    game, state.moved = state.game, 0
    for seat in range(game.players):
        outcome.blocked += _is_blocked(state, seat)
        for outlook in range(state.outlooks):
            follow(state.proximities[outlook], seat, state.drafts[seat])
    turns = game.rules.rounds * game.rules.turns
    done = turns - turns_left(game.rules, game.turn)
    scored = end_turn(game, state.drafts)
    if done and _STAGES * done // turns > _STAGES * (done - 1) // turns:
        ahead = _leaders_now(state, outcome, scored)
        outcome.lead_changes += outcome.leaders != 0 and not ahead & outcome.leaders
        outcome.leaders = ahead
        if 2 * done >= turns and not outcome.halfway_leaders:
            outcome.halfway_leaders = ahead
    if not is_over(game.rules, game.turn):
        flip_next(state.dealer, game)


@compiled
def _leaders_now(state: SimulationState, outcome: Outcome, scored: bool) -> int:
    """In the middle of a round, as if it ended here."""
    game = state.game
    for seat in range(game.players):
        state.unscored[seat] = game.sheets[seat]
        if not scored:
            score_round(game, game.sheets[seat])
    ahead = leaders(game, outcome.scores)
    for seat in range(game.players):
        game.sheets[seat] = state.unscored[seat]
    return ahead


@compiled
def _is_blocked(state: SimulationState, seat: int) -> bool:
    turn, picked = state.game.turn, state.game.turn.side
    if turn.number == NONE:
        return False
    if seat == turn.active:
        turn.side = NONE  # The active player had both sides to choose from.
    blocked = True
    for side in range(2):
        blocked = blocked and not can_place_all(state.game, seat, side, state.trial)
    turn.side = picked
    return blocked


@compiled
def _note_result(state: SimulationState, outcome: Outcome, heat: Array) -> None:
    game, board = state.game, state.game.board
    outcome.setup = game.setup
    for index in range(game.card_count):
        outcome.dealt[index] = state.dealer.dealt[index]
    for seat in range(game.players):
        sheet = game.sheets[seat]
        outcome.standings[seat] = standing(outcome.scores[seat].total, sheet)
        for slot in range(game.rules.cards_each):
            outcome.card_values[seat, slot] = measure(game, card_of(game, seat, slot), sheet)
            outcome.card_points[seat, slot] = card_points(game, seat, sheet, slot)
        for terrain in range(game.rules.terrain_count):
            outcome.crosses[terrain] += count_common(sheet.crossed, board.on_terrains[1 << terrain])
        outcome.crosses[board.terrain[game.setup.start]] -= 1
        for thing in range(_FIRST_NEW, game.rules.object_count):
            outcome.objects_laid[thing] = size_of(board.showing[thing])
            outcome.objects_crossed[thing] += count_common(sheet.crossed, board.showing[thing])
        for rival in range(seat):
            theirs = game.sheets[rival].crossed
            differences = count_without(sheet.crossed, theirs) + count_without(
                theirs, sheet.crossed
            )
            outcome.clones |= differences == 0
    _count_crosses(game, heat)


@compiled
def _count_crosses(game: GameState, heat: Array) -> None:
    """`heat` counts the crosses on each space of each piece, for each of its rotations."""
    board, crosses = game.board, game.scratch
    for cell in range(board.cell_count):
        crosses[cell] = 0
    for seat in range(game.players):
        for word in range(board.words):
            bits = game.sheets[seat].crossed[word]
            while bits:
                crosses[lowest(bits, word)] += 1
                bits &= bits - 1
    for place in range(board.pieces):
        counts = heat[game.setup.tiles[place], game.setup.turns[place]]
        for index, space in enumerate(board.spaces[place * board.piece_spaces :][: len(counts)]):
            counts[index] += crosses[space]
