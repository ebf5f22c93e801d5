"""Python's way to have bots play games."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from designer.documents.checking import refuse, verified
from designer.explorers.bots.lineup import Bot, Lineup
from designer.explorers.bots.match import Match
from designer.explorers.bots.simulation import Outcome, SimulationState, play_games
from designer.explorers.engine.state import Card
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.map import Map
from designer.explorers.model.pack import layout_problems
from designer.explorers.model.replay import Replay
from designer.explorers.model.rules import Rules
from designer.playtesting.records import Array
from designer.playtesting.seeds import derived
from designer.playtesting.workers import Workers


@dataclass(frozen=True)
class Played:
    """A batch of games: an `Outcome` for each, and the crosses on each space of each piece."""

    outcomes: Array
    heat: Array
    players: int
    replays: Sequence[Replay] = ()

    def points(self, part: str = "total") -> Array:
        """A row for each game and a column for each seat."""
        return self.outcomes.scores[part][:, : self.players]

    @property
    def wins(self) -> Array:
        """Like `points`: 1, 0, or the fraction of a shared win."""
        won = self.outcomes.leaders[:, None] >> np.arange(self.players) & 1
        return won / won.sum(axis=1, keepdims=True)

    @property
    def standings(self) -> Array:
        """Like `points`: what decides the winner, before head starts."""
        return self.outcomes.standings[:, : self.players]


def joined(parts: Sequence[Played]) -> Played:
    outcomes = np.concatenate([part.outcomes for part in parts]).view(np.recarray)
    return Played(outcomes, sum(part.heat for part in parts), parts[0].players)


def warm_up(workers: Workers) -> None:
    """Compiles the engine and the bots, or loads them if that was done before."""
    workers.ready(play_nothing)


def play_nothing() -> None:
    faces, heat = np.zeros((0, 4, 1, 2), np.uint8), np.zeros((0, 4, 1), np.int64)
    play_games(SimulationState.new(), faces, Card.many(0), 0, Outcome.many(0), heat, False)


@dataclass(frozen=True)
class Simulator(Lineup):
    """Plays a line-up's games, and gives line-ups that differ from it."""

    @property
    def batch(self) -> int:
        """Games for one job: enough to outweigh setting up, few enough to stop at once."""
        if not self.is_quick:
            return 10
        return 10_000 if set(self.bots) == {"random"} else 250

    def under(self, changes: Rules) -> Self:
        """The same line-up with the rules' keys that `changes` holds, if they make a game."""
        rules = verified(self.rules.changed(changes))
        if self.map:
            return replace(self, rules=self.map.fitted(rules))
        refuse(layout_problems(self.tiles, rules.layout))
        return replace(self, rules=rules)

    def seated(self, *bots: Bot) -> Self:
        return replace(self, bots=bots)

    def all_greedy(self, players: int = 2) -> Self:
        """The table that targets are stated for, with no more players than the cards allow."""
        return self.seated(*["greedy"] * min(players, self.most_players))

    @property
    def contests(self) -> list[Self]:
        """That table at each number of players that has a winner."""
        return [self.all_greedy(players) for players in range(2, self.most_players + 1)]

    def reseeded(self, *purpose: object) -> Self:
        """The same line-up with deals that no other purpose has seen."""
        return replace(self, seed=derived(self.seed, *purpose))

    def with_cards(self, *cards: Achievement) -> Self:
        """The same line-up with just these cards in play, for everyone."""
        rules = self.rules.changed({"achievements": {"count": len(cards), "deal": "shared"}})
        return replace(self, rules=rules, cards=cards)

    def on(self, laid: Map) -> Self:
        return replace(self, tiles=laid.tiles, rules=laid.fitted(self.rules), map=laid.bare())

    def play(self, games: range, recorded: bool = False) -> Played:
        """`recorded` keeps the games of a user's own bot, which might never play them again."""
        played, replays = self._blank(len(games)), []
        if self._built_in:
            play_games(
                self.new_state(),
                *self.faces_and_cards,
                games.start,
                played.outcomes,
                played.heat,
                False,
            )
        else:
            for index, number in enumerate(games):
                match = Match(self, number, played.outcomes[index:][:1], played.heat)
                self._play_out(match)
                replays += [match.replay()] if recorded else []
        return replace(played, replays=replays)

    def record(self, number: int) -> Replay:
        """The same game that `play` plays under this number, move by move."""
        self._play_out(match := self.match(number))
        return match.replay()

    def match(self, number: int) -> Match:
        played = self._blank(1)
        return Match(self, number, played.outcomes, played.heat)

    @property
    def _built_in(self) -> bool:
        return not any(map(callable, self.bots))

    @property
    def is_quick(self) -> bool:
        """Whether thousands of games take only moments."""
        return self._built_in and "planner" not in self.bots

    def _blank(self, games: int) -> Played:
        heat = np.zeros(self.faces_and_cards[0].shape[:-1], np.int64)
        return Played(Outcome.many(games), heat, self.players)

    def _play_out(self, match: Match) -> None:
        for pencil in match.pencils():
            if callable(bot := self.bots[pencil.seat]):
                bot(pencil)
