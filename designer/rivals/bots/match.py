"""One game a choice at a time: for people, for users' bots, and for a record of any game."""

from dataclasses import replace

import numpy as np

from designer.documents.problems import ContentError
from designer.playtesting.seeds import derived
from designer.rivals.bots import simulation
from designer.rivals.bots.choosing import BotState, Method
from designer.rivals.bots.simulation import Outcome, SimulationState
from designer.rivals.engine.choices import RivalsChoice, before_the_dice, landing, landings, way_of
from designer.rivals.engine.encoding import result_of
from designer.rivals.engine.moves import is_over
from designer.rivals.engine.referee import Referee
from designer.rivals.engine.state import NONE
from designer.rivals.engine.view import RivalsView, observe
from designer.rivals.model.pack import Pack
from designer.rivals.model.replay import Move, Replay


class Match:
    """The game with this number. Its dice and its draws come in a fixed order."""

    def __init__(self, pack: Pack, state: SimulationState, number: int) -> None:
        simulation.sit_down(state, number)
        self.pack, self.game, self._state = pack, state.game, state
        self.referee = Referee(pack, state.game)
        self.start = self.referee.current.before
        self.dice: tuple[int, ...] = ()
        self.outcome, self.landings = Outcome.new(), np.zeros(len(pack.board.spaces), np.int64)

    @property
    def mover(self) -> int | None:
        """None once the game is over."""
        return None if is_over(self.game) else self.referee.current.after.seat

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(account.move for account in self.referee.accounts)

    @property
    def draft(self) -> Move | None:
        """The card and the roll of a move that is begun."""
        move = self.referee.current.move.model_copy(update={"roll": sum(self.dice) or None})
        return move if move.play is not None or move.roll else None

    def view(self, seat: int | None) -> RivalsView:
        seen = observe(self.pack, self.referee.current.after, seat)
        return replace(seen, dice=self.dice, choices=self._choices(seat))

    def choose(self, choice: RivalsChoice) -> None:
        if choice.kind == "roll":
            self._roll()
        elif choice.card:
            hand = self.referee.current.after.seats[self.game.seat].hand
            self._play([self.pack.actions[n] for n in hand].index(choice.card), choice.against)
        else:
            path = tuple(space.id for space in choice.path)
            self._go(path, choice.to.id if choice.kind == "travel" and choice.to else None)

    def let_bot_choose(self) -> None:
        """The mover's own built-in bot, just as in a game that is played whole."""
        simulation.advise(self._state, self._state.bots[self.game.seat], sum(self.dice))
        choice, index = self._advised(), int(self._state.advice.index)
        # Which copy of a card it plays decides the order of its hand, and so its later choices.
        self._play(index, choice.against) if choice.card else self.choose(choice)

    def advice(self, bot: str) -> RivalsChoice:
        """What a built-in bot would choose now. Asking changes nothing, nor does asking again."""
        bots = BotState.many(1)
        bots[0] = self._state.bots[self.game.seat]
        when = len(self.referee.accounts), len(self.referee.current.steps), self.dice
        bots[0].method, bots[0].stream.state = Method[bot.upper()], derived(self._seed, *when)
        simulation.advise(self._state, bots[0], roll := sum(self.dice))
        return landing(self.game, self.pack, roll, self._way) if roll else self._advised()

    def repeat(self, move: Move) -> None:
        """A saved move, or as much of one as was made. It must fit this game's dice and draws."""
        whole = move.travel or move.path
        if self.mover != move.seat or not {*move.path, move.travel} <= {
            *self.referee.numbers,
            None,
        }:
            raise ContentError("it is out of turn, or names no space of the board.")
        if move.play is not None:
            self._play(self.referee.index_in_hand(move.play), move.against)
        if move.roll and self.mover is not None:
            self._roll()
        if whole and self.mover is not None:
            self._go(move.path, move.travel)
        if move != (self.draft or (self.referee.accounts[-1:] and self.referee.accounts[-1].move)):
            raise ContentError("its dice or its card are not those that the seed deals.")

    def replay(self) -> Replay:
        return Replay(
            pack=self.pack.without_looks,
            characters=self._state.characters[: self.game.players].tolist(),
            finds=self._state.finds[: self.game.box.find_count].tolist(),
            moves=self.moves,
            result=result_of(self.game),
        )

    def _choices(self, seat: int | None) -> tuple[RivalsChoice, ...]:
        if seat is None or seat != self.mover:
            return ()
        if self.dice:
            routes = self._state.proximity.routes
            return tuple(landings(self.game, self.pack, sum(self.dice), routes))
        return tuple(before_the_dice(self.game, self.pack))

    @property
    def _seed(self) -> int:
        return int(self._state.seed)

    @property
    def _way(self) -> tuple[int, ...]:
        return way_of(self._state.proximity.routes.found[self._state.advice.route])

    def _advised(self) -> RivalsChoice:
        """A walk has only its path, since working out what it gives takes a while."""
        advice, spaces = self._state.advice, self.pack.board.spaces
        if advice.index != NONE:
            card = self.pack.actions[self.game.seats[self.game.seat].hand.cards[advice.index]]
            return RivalsChoice(
                "play", card, None if advice.against == NONE else int(advice.against)
            )
        if advice.travel != NONE:
            return RivalsChoice("travel", to=spaces[advice.travel])
        if advice.route != NONE:
            return RivalsChoice("walk", path=tuple(spaces[number] for number in self._way[1:]))
        return RivalsChoice("roll")

    def _roll(self) -> None:
        self.dice = tuple(simulation.roll_die(self._state) for _ in range(self.pack.rules.dice))

    def _play(self, index: int, against: int | None) -> None:
        self.referee.play(index, against)
        if self.mover is None:
            simulation.note_move(self._state, self.outcome, self.landings)

    def _go(self, path: tuple[str, ...], travel: str | None) -> None:
        self.referee.travel(travel) if travel else self.referee.walk(sum(self.dice), path)
        self.referee.end_move(simulation.card_due(self._state))
        self.dice = ()
        simulation.note_move(self._state, self.outcome, self.landings)
