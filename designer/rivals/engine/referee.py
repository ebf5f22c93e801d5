"""Making a game's moves from Python, one checked step at a time, and keeping their record."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

import numpy as np

from designer.documents.problems import ContentError, counted, quoted
from designer.rivals.engine import cards, moves
from designer.rivals.engine.encoding import fill_box, result_of
from designer.rivals.engine.moments import Moment, copied, moment_of
from designer.rivals.engine.state import NONE, GameState, Heap, Route
from designer.rivals.model.pack import Pack
from designer.rivals.model.replay import Move, Replay, Result

Step = Literal["play", "walk", "travel", "draw", "find"]

_NO_JOURNEY = "no such journey. It takes a station, its card and a stop of its line, and no roll."


@dataclass(frozen=True)
class Account:
    """One move as far as it is made, with the table before it and after each of its steps."""

    move: Move
    before: Moment
    steps: tuple[tuple[Step, Moment], ...] = ()

    @property
    def after(self) -> Moment:
        return self.steps[-1][1] if self.steps else self.before


class Referee:
    """Takes a game that has just begun. Any illegal step raises ContentError."""

    def __init__(self, pack: Pack, game: GameState) -> None:
        self.pack, self.game, self._onward = pack, game, pack.board.onward
        self.numbers = {space.id: number for number, space in enumerate(pack.board.spaces)}
        self.accounts: list[Account] = []  # Of the finished moves.
        self.current = Account(Move(seat=0), moment_of(game))

    @classmethod
    def at_start_of(cls, replay: Replay) -> Self:
        game = GameState.new()
        fill_box(game.box, replay.pack, len(replay.characters))
        game.players = len(replay.characters)
        dealt = np.array(replay.characters, np.int16), np.array(replay.finds, np.int16)
        moves.start_game(game, *dealt)
        return cls(replay.pack, game)

    def make(self, move: Move) -> None:
        """A whole recorded move. A refusal says which it is."""
        when = f"Round {self.game.round_}, move {len(self.accounts) + 1}, player {move.seat + 1}"
        try:
            self._make(move)
        except ContentError as error:
            raise ContentError(f"{when}: {error}") from None

    def index_in_hand(self, card: int) -> int:
        hand = self.game.seats[self.game.seat].hand
        return _index(hand, card, "no such card. It is not in their hand.")

    def play(self, index: int, against: int | None) -> None:
        """The card at this index of the hand. One that wins the game ends the move."""
        game, rival = self.game, NONE if against is None else against
        card = int(game.seats[game.seat].hand.cards[index])
        if not cards.may_play(game, index, rival):
            raise ContentError("that card cannot be played now, or not against that player.")
        cards.play(game, index, rival)
        self._note("play", game, play=card, against=against)
        if game.winner != NONE:
            self._close()

    def travel(self, to: str) -> None:
        if not moves.may_travel(self.game, self.numbers[to]):
            raise ContentError(_NO_JOURNEY)
        moves.travel(self.game, self.numbers[to])
        self._note("travel", self.game, travel=to)

    def walk(self, roll: int, path: Sequence[str]) -> None:
        moves.walk(self.game, self._route(roll, path), roll)
        self._note("walk", self.game, roll=roll, path=tuple(path))

    def end_move(self, drawn: int) -> None:
        """The space takes effect, with the card at this index of the stack if one is due."""
        game = self.game
        card = None if drawn == NONE else int(game.stack.cards[drawn])
        last: Step = "find"
        # The engine deals the card and the find at once, so the first is also tried on a copy.
        if card is not None and game.box.card_first:
            cards.draw(halfway := copied(game), drawn)
            self._note("draw", halfway)
        elif card is not None:
            moves.end_move(halfway := copied(game), NONE)
            self._note("find", halfway)
            last = "draw"
        moves.end_move(game, drawn)
        self._note(last, game, draw=card)
        self._close()

    def _make(self, move: Move) -> None:
        if moves.is_over(self.game):
            raise ContentError("the game is over. Remove the moves from here on.")
        if move.seat != self.game.seat:
            raise ContentError(f"out of turn. It is player {self.game.seat + 1}'s move.")
        if unknown := [id for id in (*move.path, move.travel) if id and id not in self.numbers]:
            raise ContentError(f"no such space. The board has no {quoted(unknown[0])}.")
        if move.play is not None:
            self.play(self.index_in_hand(move.play), move.against)
        if self.game.winner != NONE:
            return
        if move.travel is None:
            self.walk(move.roll or 0, move.path)
        elif move.roll is None and not move.path:
            self.travel(move.travel)
        else:
            raise ContentError(_NO_JOURNEY)
        if bool(moves.cards_to_draw_from(self.game)) != (move.draw is not None):
            raise ContentError('wrong draw. A move has "draw" just when it ends on a red space.')
        fault = "no such card. It is not in the stack."
        self.end_move(NONE if move.draw is None else _index(self.game.stack, move.draw, fault))

    def _route(self, roll: int, path: Sequence[str]) -> Route:
        game, route, rolls = self.game, Route.new(), self.pack.rules.rolls
        if roll not in rolls:
            raise ContentError(f"no such roll. The dice give {rolls[0]} to {rolls[-1]}.")
        spaces, now = route.spaces, self.current.after
        spaces[0] = now.seats[now.seat].at
        for step, id in enumerate(path, 1):
            if moves.must_stop(game, route, roll):
                raise ContentError(f"too many steps. The move ends before {quoted(id)}.")
            if (onto := self.numbers[id]) not in self._onward[spaces[step - 1]]:
                raise ContentError(f"no trail. None leads from there to {quoted(id)}.")
            if not moves.may_step(game, route, onto):
                turned = "A patrol turns a pawn back"
                reason = "A move never steps straight back" if route.steps else turned
                raise ContentError(f"wrong way. {reason}, so {quoted(id)} is barred.")
            route.steps, spaces[step] = step, onto
        if not (moves.must_stop(game, route, roll) or moves.may_stop_early(game, route)):
            steps = counted(len(path), "step")
            raise ContentError(f"too few steps. The roll is {roll}, and the path has {steps}.")
        return route

    def _note(self, step: Step, game: GameState, **deeds: object) -> None:
        move, steps = self.current.move.model_copy(update=deeds), self.current.steps
        self.current = replace(self.current, move=move, steps=(*steps, (step, moment_of(game))))

    def _close(self) -> None:
        self.accounts.append(self.current)
        self.current = Account(Move(seat=self.current.after.seat), self.current.after)


def referee(replay: Replay) -> Result:
    """The game's result, worked out afresh. Raises ContentError at the first illegal move."""
    *_, game = course(replay)
    return result_of(game)


def course(replay: Replay) -> Iterator[GameState]:
    """The one game record, at the start and again after each move."""
    judge = Referee.at_start_of(replay)
    yield judge.game
    for move in replay.moves:
        judge.make(move)
        yield judge.game


def _index(heap: Heap, card: int, fault: str) -> int:
    found = np.flatnonzero(heap.cards[: heap.count] == card)
    if not found.size:
        raise ContentError(fault)
    return int(found[0])
