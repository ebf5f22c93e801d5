"""One game a step at a time, so that moves can be noted, and made with a pencil."""

from collections.abc import Iterator
from random import Random

from designer.explorers.bots.lineup import Lineup
from designer.explorers.bots.simulation import Outcome, SimulationState, play_games, seat_to_move
from designer.explorers.bots.styles import STYLES
from designer.explorers.engine import encoding
from designer.explorers.engine.pencil import Pencil, move_of
from designer.explorers.engine.referee import result_of, standing
from designer.explorers.engine.state import NONE, Draft
from designer.explorers.engine.view import crossed_on
from designer.explorers.model.replay import DealtAchievement, Move, Replay, Result, Turn
from designer.explorers.model.vocabulary import Position
from designer.playtesting.records import Array, fill_in
from designer.playtesting.seeds import derived


class Match:
    """The game with this number. It is noted in `outcomes`, which has room for one, and `heat`."""

    def __init__(self, lineup: Lineup, number: int, outcomes: Array, heat: Array) -> None:
        self._lineup, self._number, self._outcomes, self._heat = (
            lineup,
            number,
            outcomes,
            heat,
        )
        self._state = lineup.new_state()
        self._step(self._state)
        self.game, self.turns = self._state.game, list[Turn]()
        whole = lineup.map if lineup.map and lineup.map.is_whole else None
        laid = whole or encoding.read_setup(self.game.setup, lineup.tiles, lineup.rules.layout)
        start = divmod(int(self.game.setup.start), int(self.game.board.width))
        self.map = laid.model_copy(
            update={"start": start, "labels": lineup.map.labels if lineup.map else ()}
        )
        self._sheets_before = self.game.sheets.copy()
        dealing = lineup.rules.achievements
        self.dealt = tuple(
            DealtAchievement(
                **dict(
                    lineup.cards[card].model_copy(update={"picture": None})
                ),  # To keep it small.
                owner=index // dealing.count if dealing.deal == "personal" else None,
            )
            for index, card in enumerate(self._state.dealer.dealt[: self.game.card_count])
        )

    def pencils(self) -> Iterator[Pencil]:
        """Plays to the end. Stops for each move of a seat with no built-in bot, to have it made."""
        lineup, state, now = self._lineup, self._state, self.game.turn
        streams = [Random(derived(lineup.seed, self._number, n)) for n in range(lineup.players)]
        while now.round_ < lineup.rules.rounds:
            for _ in lineup.bots:
                if callable(lineup.bots[seat := int(seat_to_move(state))]):
                    cards = tuple(card for card in self.dealt if card.owner in (None, seat))
                    draft = self.draft(seat)
                    yield (
                        pencil := Pencil(self.game, draft, seat, lineup.rules, cards, streams[seat])
                    )
                    pencil.finish()
                self._step(state)
            moves = tuple(self._move(state, seat) for seat in range(lineup.players))
            side = None if now.side == NONE else int(now.side)
            self.turns.append(Turn(card=int(now.card), side=side, moves=moves))
            self._sheets_before = self.game.sheets.copy()
            self._step(state)
        self._step(state)

    def marked(self, seat: int) -> list[list[Position]]:
        """What a seat crossed before the last turn, and in it, revealed spaces included."""
        sheets = self._sheets_before, self.game.sheets
        before, now = (crossed_on(self.game, own[seat]) for own in sheets)
        return [sorted(before - {self.map.start}), sorted(now - before)]

    def draft(self, seat: int) -> Draft:
        draft: Draft = self._state.drafts[seat]
        return draft

    def hint(self, seat: int) -> tuple[Move, int]:
        """The planner's move for the seat that holds the pencil, and the side that it picks."""
        state = self._copy()
        fill_in(state.bots[seat].style, STYLES["planner"])
        self._step(state)
        return self._move(state, seat), int(state.drafts[seat].pick)

    def standing(self, drafting: int | None = None) -> Result:
        """The points so far, with those of one seat's unfinished move."""
        state = self._copy()
        if drafting is not None:
            state.game.sheets[drafting] = state.drafts[drafting].sheet
        return standing(state.game, self._lineup.rules)

    def replay(self) -> Replay:
        lineup, (opening, *turns) = self._lineup, self.turns
        outcome: Outcome = self._outcomes[0]
        return Replay(
            elements=lineup.rules.elements,
            rules=lineup.rules.bare(),
            map=self.map,
            players=lineup.players,
            achievements=self.dealt,
            opening=opening.moves,
            rounds=tuple(zip(*[iter(turns)] * lineup.rules.turns, strict=True)),
            result=result_of(outcome.scores, outcome.leaders, lineup.players, lineup.rules),
        )

    def _step(self, state: SimulationState) -> None:
        play_games(
            state, *self._lineup.faces_and_cards, self._number, self._outcomes, self._heat, True
        )

    def _copy(self) -> SimulationState:
        states = SimulationState.many(1)
        states[0] = self._state
        state: SimulationState = states[0]
        return state

    def _move(self, state: SimulationState, seat: int) -> Move:
        return move_of(
            state.drafts[seat],
            state.game.turn,
            int(state.game.board.width),
            self._lineup.rules.catalogue,
        )
