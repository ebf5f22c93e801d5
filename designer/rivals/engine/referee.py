"""Refereeing a recorded game."""

from collections.abc import Iterator

import numpy as np

from designer.documents.problems import ContentError, counted, quoted
from designer.rivals.engine import cards, moves
from designer.rivals.engine.encoding import fill_box, result_of
from designer.rivals.engine.state import NONE, GameState, Heap, Route
from designer.rivals.model.replay import Move, Replay, Result


def referee(replay: Replay) -> Result:
    """The game's result, worked out afresh. Raises ContentError at the first illegal move."""
    *_, game = course(replay)
    return result_of(game)


def course(replay: Replay) -> Iterator[GameState]:
    """The one game record, at the start and again after each move."""
    game = GameState.new()
    fill_box(game.box, replay.pack, len(replay.characters))
    game.players = len(replay.characters)
    moves.start_game(game, np.array(replay.characters, np.int16), np.array(replay.finds, np.int16))
    numbers = {space.id: number for number, space in enumerate(replay.pack.board.spaces)}
    yield game
    for count, move in enumerate(replay.moves, 1):
        when = f"Round {game.round_}, move {count}, player {move.seat + 1}"
        try:
            _make(game, move, numbers, replay.pack.rules.rolls)
        except ContentError as error:
            raise ContentError(f"{when}: {error}") from None
        yield game


def _make(game: GameState, move: Move, numbers: dict[str, int], rolls: range) -> None:
    if moves.is_over(game):
        raise ContentError("the game is over. Remove the moves from here on.")
    if move.seat != game.seat:
        raise ContentError(f"out of turn. It is player {game.seat + 1}'s move.")
    if unknown := [id for id in (*move.path, move.travel) if id and id not in numbers]:
        raise ContentError(f"no such space. The board has no {quoted(unknown[0])}.")
    if move.play is not None:
        index = _index(
            game.seats[game.seat].hand, move.play, "no such card. It is not in their hand."
        )
        if not cards.may_play(game, index, rival := NONE if move.against is None else move.against):
            raise ContentError("that card cannot be played now, or not against that player.")
        cards.play(game, index, rival)
    if game.winner != NONE:
        return
    if move.travel is None:
        moves.walk(game, _route(game, move, numbers, rolls), move.roll or 0)
    elif move.roll is None and not move.path and moves.may_travel(game, numbers[move.travel]):
        moves.travel(game, numbers[move.travel])
    else:
        raise ContentError(
            "no such journey. It takes a station, its card and a stop of its line, and no roll."
        )
    if bool(moves.cards_to_draw_from(game)) != (move.draw is not None):
        raise ContentError('wrong draw. A move has "draw" just when it ends on a red space.')
    fault = "no such card. It is not in the stack."
    moves.end_move(game, NONE if move.draw is None else _index(game.stack, move.draw, fault))


def _route(game: GameState, move: Move, numbers: dict[str, int], rolls: range) -> Route:
    if move.roll is None or move.roll not in rolls:
        raise ContentError(f"no such roll. The dice give {rolls[0]} to {rolls[-1]}.")
    route = Route.new()
    route.spaces[0] = game.seats[game.seat].at
    for id in move.path:
        here = game.box.spaces[route.spaces[route.steps]]
        if moves.must_stop(game, route, move.roll):
            raise ContentError(f"too many steps. The move ends before {quoted(id)}.")
        if numbers[id] not in here.trails[: here.trail_count]:
            raise ContentError(f"no trail. None leads from there to {quoted(id)}.")
        if not moves.may_step(game, route, numbers[id]):
            reason = (
                "A move never steps straight back" if route.steps else "A patrol turns a pawn back"
            )
            raise ContentError(f"wrong way. {reason}, so {quoted(id)} is barred.")
        route.steps += 1
        route.spaces[route.steps] = numbers[id]
    if not (moves.must_stop(game, route, move.roll) or moves.may_stop_early(game, route)):
        raise ContentError(
            f"too few steps. The roll is {move.roll}, and the path has"
            f" {counted(len(move.path), 'step')}."
        )
    return route


def _index(heap: Heap, card: int, fault: str) -> int:
    found = np.flatnonzero(heap.cards[: heap.count] == card)
    if not found.size:
        raise ContentError(fault)
    return int(found[0])
