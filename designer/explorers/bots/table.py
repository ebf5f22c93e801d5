"""A table of bots: Python's way to have games played."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from designer.documents.checking import refuse, verified
from designer.documents.problems import ContentError, counted, quoted, suggestion
from designer.explorers.bots.match import Match
from designer.explorers.bots.simulation import Outcome, Room, play_games
from designer.explorers.bots.styles import STYLES
from designer.explorers.bots.weights import TUNED
from designer.explorers.engine import encoding
from designer.explorers.engine.pencil import Pencil
from designer.explorers.engine.state import NONE
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.map import Map
from designer.explorers.model.pack import layout_problems
from designer.explorers.model.replay import Replay
from designer.explorers.model.rules import Rules
from designer.explorers.model.tile import Tile
from designer.explorers.model.words import MOST_PLAYERS
from designer.playtesting.records import Array, fill_in
from designer.playtesting.seeds import derived
from designer.playtesting.workers import Workers

Bot = str | Callable[[Pencil], object]
"""A built-in bot's name, or a function that makes a move with the pencil."""


def bot_name(bot: Bot) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def ensure_seatable(bots: Sequence[Bot]) -> None:
    if not 1 <= len(bots) <= MOST_PLAYERS:
        raise ContentError(f"Explorers is for 1 to {MOST_PLAYERS} players, not {len(bots)}.")
    for bot in bots:
        if isinstance(bot, str) and bot not in STYLES:
            raise ContentError(f"{quoted(bot)} is not a bot. {suggestion(bot, STYLES)}")


@dataclass(frozen=True)
class Played:
    """A batch of games: an `Outcome` for each, and the crosses on each space of each tile."""

    outcomes: Array
    heat: Array
    players: int

    def points(self, part: str = "total") -> Array:
        """A row for each game and a column for each seat."""
        return self.outcomes.scores[part][:, : self.players]

    @property
    def wins(self) -> Array:
        """Like `points`: 1, 0, or the fraction of a shared win."""
        won = self.outcomes.leaders[:, None] >> np.arange(self.players) & 1
        return won / won.sum(axis=1, keepdims=True)


def joined(parts: Sequence[Played]) -> Played:
    outcomes = np.concatenate([part.outcomes for part in parts]).view(np.recarray)
    return Played(outcomes, sum(part.heat for part in parts), parts[0].players)


def warm_up(workers: Workers) -> None:
    """Compiles the engine and the bots, or loads them if that was done before."""
    workers.ready(_play_nothing)


def _play_nothing() -> None:
    pieces, heat = (encoding.faces_of([]), encoding.cards_of([])), np.zeros((1, 1, 1), np.int64)
    play_games(Room.new(), *pieces, 0, Outcome.many(0), heat, False)


@dataclass(frozen=True)
class Table:
    """Who plays what. A game's number and the seed settle everything else about it."""

    tiles: tuple[Tile, ...]
    rules: Rules
    cards: tuple[Achievement, ...] = ()
    bots: tuple[Bot, ...] = ("greedy", "greedy")
    seed: int = 0
    map: Map | None = None  # Set by `on`. Without one, each game has a fresh set-up.
    weights: dict[str, float] = field(default_factory=lambda: TUNED)

    def __post_init__(self) -> None:
        ensure_seatable(self.bots)
        if (needed := self.rules.achievements.needed(self.players)) > len(self.cards):
            message = f"The rules deal {counted(needed, 'achievement card')} at this table, and"
            mend = 'Add cards, or lower "achievements.count" in the rules.'
            raise ContentError(f"{message} there are {len(self.cards)}. {mend}")

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(map(bot_name, self.bots))

    @property
    def batch(self) -> int:
        """Games for one job: enough to outweigh setting up, few enough to stop at once."""
        if "planner" in self.bots or not self._built_in:
            return 10
        return 2500 if set(self.bots) == {"random"} else 250

    def under(self, changes: Rules) -> "Table":
        """The same table with the rules' keys that `changes` holds, if they make a game."""
        rules = verified(self.rules.changed(changes))
        if self.map:
            return replace(self, rules=self.map.fitted(rules))
        refuse(layout_problems(self.tiles, rules.layout))
        return replace(self, rules=rules)

    def seated(self, *bots: Bot) -> "Table":
        return replace(self, bots=bots)

    def reseeded(self, *purpose: object) -> "Table":
        """The same table with deals that no other purpose has seen."""
        return replace(self, seed=derived(self.seed, *purpose))

    def with_cards(self, *cards: Achievement) -> "Table":
        """The same table with just these cards in play, for everyone."""
        rules = self.rules.changed({"achievements": {"count": len(cards), "deal": "shared"}})
        return replace(self, rules=rules, cards=cards)

    def on(self, laid: Map) -> "Table":
        return replace(self, tiles=laid.tiles, rules=laid.fitted(self.rules), map=laid)

    def play(self, games: range) -> Played:
        played = self._blank(len(games))
        if self._built_in:
            play_games(self.room(), *self.pieces, games.start, played.outcomes, played.heat, False)
        else:
            for index, number in enumerate(games):
                self._play_out(Match(self, number, played.outcomes[index:][:1], played.heat))
        return played

    def record(self, number: int) -> Replay:
        """The same game that `play` plays under this number, move by move."""
        self._play_out(match := self.match(number))
        return match.replay()

    def match(self, number: int) -> Match:
        played = self._blank(1)
        return Match(self, number, played.outcomes, played.heat)

    @property
    def _built_in(self) -> bool:
        return all(isinstance(bot, str) for bot in self.bots)

    @cached_property
    def pieces(self) -> tuple[Array, Array]:
        return encoding.faces_of(self.tiles), encoding.cards_of(self.cards)

    def _blank(self, games: int) -> Played:
        heat = np.zeros(self.pieces[0].terrain.shape, np.int64)
        return Played(Outcome.many(games), heat, self.players)

    def room(self) -> Room:
        room = Room.new()
        encoding.prepare(room.game, self.rules, self.players, self.tiles[0].size)
        room.dealer.seed, room.dealer.setup.start = self.seed, NONE
        if self.map:
            room.dealer.fixed = True
            encoding.write_setup(room.dealer.setup, self.map)
        room.thinking = any(bot != "random" for bot in self.bots)
        fill_in(room.atlas.weights, self.weights)
        for mind, bot in zip(room.minds, self.bots, strict=False):
            fill_in(mind.style, STYLES[bot] if isinstance(bot, str) else {})
        return room

    def _play_out(self, match: Match) -> None:
        for pencil in match.pencils():
            if callable(bot := self.bots[pencil.seat]):
                bot(pencil)
