"""One game a step at a time, so that moves can be noted, and made with a pencil."""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from designer.explorers.bots.simulation import Outcome, Room, play_games, seat_to_move
from designer.explorers.bots.styles import STYLES
from designer.explorers.engine import encoding
from designer.explorers.engine.pencil import Pencil, move_of
from designer.explorers.engine.referee import result_of, standing
from designer.explorers.engine.state import NONE, Draft
from designer.explorers.model.replay import DealtAchievement, Move, Replay, Result, Turn
from designer.playtesting.records import Array, fill_in
from designer.playtesting.seeds import derived

if TYPE_CHECKING:
    from designer.explorers.bots.table import Table


class Match:
    """The game with this number. It is noted in `outcomes`, which has room for one, and `heat`."""

    def __init__(self, table: "Table", number: int, outcomes: Array, heat: Array) -> None:
        self._table, self._number, self._outcomes, self._heat = table, number, outcomes, heat
        self._room = table.room()
        self._step(self._room)
        self.game, self.turns = self._room.game, list[Turn]()
        self.map = encoding.read_setup(self.game.setup, table.tiles, table.rules.layout)
        dealing = table.rules.achievements
        self.dealt = tuple(
            DealtAchievement(
                **dict(table.cards[card]),
                owner=index // dealing.count if dealing.deal == "personal" else None,
            )
            for index, card in enumerate(self._room.dealer.dealt[: self.game.card_count])
        )

    def pencils(self) -> Iterator[Pencil]:
        """Plays to the end. Stops for each move of a seat with no built-in bot, to have it made."""
        table, room, now = self._table, self._room, self.game.turn
        streams = [Random(derived(table.seed, self._number, n)) for n in range(table.players)]
        while now.round_ < table.rules.rounds:
            for _ in table.bots:
                if callable(table.bots[seat := int(seat_to_move(room))]):
                    cards = tuple(card for card in self.dealt if card.owner in (None, seat))
                    draft = self.draft(seat)
                    yield (
                        pencil := Pencil(self.game, draft, seat, table.rules, cards, streams[seat])
                    )
                    pencil.finish()
                self._step(room)
            moves = tuple(self._move(room, seat) for seat in range(table.players))
            side = None if now.side == NONE else int(now.side)
            self.turns.append(Turn(card=int(now.card), side=side, moves=moves))
            self._step(room)
        self._step(room)

    def draft(self, seat: int) -> Draft:
        draft: Draft = self._room.drafts[seat]
        return draft

    def hint(self, seat: int) -> tuple[Move, int]:
        """The planner's move for the seat that holds the pencil, and the side that it picks."""
        room = self._copy()
        fill_in(room.minds[seat].style, STYLES["planner"])
        self._step(room)
        return self._move(room, seat), int(room.drafts[seat].pick)

    def standing(self, drafting: int | None = None) -> Result:
        """The points so far, with those of one seat's unfinished move."""
        room = self._copy()
        if drafting is not None:
            room.game.sheets[drafting] = room.drafts[drafting].sheet
        return standing(room.game)

    def replay(self) -> Replay:
        table, (opening, *turns) = self._table, self.turns
        outcome: Outcome = self._outcomes[0]
        return Replay(
            rules=table.rules,
            map=self.map,
            players=table.players,
            achievements=self.dealt,
            opening=opening.moves,
            rounds=tuple(zip(*[iter(turns)] * table.rules.turns, strict=True)),
            result=result_of(outcome.scores, outcome.leaders, table.players),
        )

    def _step(self, room: Room) -> None:
        play_games(room, *self._table.pieces, self._number, self._outcomes, self._heat, True)

    def _copy(self) -> Room:
        rooms = Room.many(1)
        rooms[0] = self._room
        room: Room = rooms[0]
        return room

    def _move(self, room: Room, seat: int) -> Move:
        return move_of(room.drafts[seat], room.game.turn, int(room.game.board.width))
