"""Python's way to have bots play games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Any, Self

import numpy as np

from designer.documents.problems import ContentError, quoted, suggestion
from designer.playtesting.records import Array
from designer.playtesting.seeds import derived
from designer.playtesting.workers import Workers
from designer.rivals.bots import simulation
from designer.rivals.bots.choosing import Method
from designer.rivals.bots.match import Match
from designer.rivals.bots.own import OwnBot, SeatedBot, named
from designer.rivals.bots.proximity import survey
from designer.rivals.bots.simulation import Outcome, SimulationState
from designer.rivals.engine.encoding import fill_box
from designer.rivals.model.brief import USUAL_PLAYERS
from designer.rivals.model.pack import Pack
from designer.rivals.model.replay import Replay
from designer.rivals.model.vocabulary import FEWEST_PLAYERS, MOST_PLAYERS

BOTS = [method.name.lower() for method in Method]


def ensure_seatable(bots: Sequence[object]) -> None:
    if not FEWEST_PLAYERS <= len(bots) <= MOST_PLAYERS:
        raise ContentError(
            f"Rivals is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(bots)}."
        )
    for bot in bots:
        if not callable(bot) and bot not in BOTS:
            raise ContentError(f"{quoted(bot)} is not a bot of Rivals. {suggestion(bot, BOTS)}")


def warm_up(workers: Workers) -> None:
    workers.ready(play_nothing)


def play_nothing() -> None:
    state = SimulationState.new()
    survey(state.game, state.proximity)
    simulation.play_games(state, 0, Outcome.many(0), np.zeros(1, np.int64))


@dataclass(frozen=True)
class Simulator:
    """Who plays what. A game's number and the seed settle everything else about it."""

    pack: Pack
    bots: tuple[str, ...] = ("greedy",) * 4
    seed: int = 0
    # Users' bots may be given among `bots`. They move here, and leave their names there.
    own: Mapping[str, OwnBot] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        given = [self.own.get(bot, bot) if isinstance(bot, str) else bot for bot in self.bots]
        ensure_seatable(given)
        names = tuple(named(given, BOTS))
        own = {name: bot for name, bot in zip(names, given, strict=True) if callable(bot)}
        vars(self).update(bots=names, own=own)
        if self.players > len(self.pack.characters):
            raise ContentError(
                f"{self.players} players need as many characters. Add some, or seat fewer."
            )

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def is_contest(self) -> bool:
        """Whether only their seats tell the players apart."""
        return len(set(self.bots)) == 1

    @property
    def is_usual(self) -> bool:
        """Whether this is the number of players that length, regions and card use are set for."""
        return self.players == min(USUAL_PLAYERS, len(self.pack.characters))

    @property
    def batch(self) -> int:
        return 250 if self.is_quick else 10 if self.own else 50

    @property
    def is_quick(self) -> bool:
        """Whether thousands of games take only moments."""
        return not self.own and "planner" not in self.bots

    def seated(self, *bots: str) -> Self:
        return replace(self, bots=bots)

    @property
    def contests(self) -> list[Self]:
        """A table of greedy bots for each number of players."""
        most = self.pack.full_table
        return [self.seated(*["greedy"] * players) for players in range(FEWEST_PLAYERS, most + 1)]

    def under(self, changes: dict[str, Any]) -> Self:
        return replace(self, pack=self.pack.with_rules(self.pack.rules.changed(changes)))

    def reseeded(self, *purpose: object) -> Self:
        return replace(self, seed=derived(self.seed, *purpose))

    def play(self, games: range) -> tuple[Array, Array]:
        """An `Outcome` for each game, and how many moves ended on each space."""
        outcomes, landings = (
            Outcome.many(len(games)),
            np.zeros(len(self.pack.board.spaces), np.int64),
        )
        if not self.own:
            simulation.play_games(self._ready.copy()[0], games.start, outcomes, landings)
            return outcomes, landings
        for index, match in enumerate(map(self._played_out, games)):
            outcomes[index] = match.outcome
            landings += match.landings
        return outcomes, landings

    def record(self, number: int) -> Replay:
        """The same game that `play` plays under this number, move by move."""
        return self._played_out(number).replay()

    def match(self, number: int, seed: int | None = None) -> Match:
        """Before its first move. Another `seed` saves surveying the board again."""
        state = self._ready.copy()[0]
        state.seed = self.seed if seed is None else seed
        return Match(self.pack, state, number)

    def _played_out(self, number: int) -> Match:
        match = self.match(number)
        seated = {
            seat: SeatedBot(name, self.own[name], derived(self.seed, number, seat))
            for seat, name in enumerate(self.bots)
            if name in self.own
        }
        while (seat := match.mover) is not None:
            seated[seat].choose(match) if seat in seated else match.let_bot_choose()
        return match

    @cached_property
    def _ready(self) -> Array:
        """One state, set up and surveyed, for each batch to copy."""
        states, rules = SimulationState.many(1), self.pack.rules
        state = states[0]
        fill_box(state.game.box, self.pack, self.players)
        odds = (
            reduce(np.convolve, [np.array([0, *[1] * rules.sides])] * rules.dice)
            / rules.sides**rules.dice
        )
        state.proximity.odds[: len(odds)] = odds
        survey(state.game, state.proximity)
        state.game.players, state.seed = self.players, self.seed
        for bot, name in zip(state.bots, self.bots, strict=False):
            bot.method = 0 if name in self.own else BOTS.index(name)
        return states
