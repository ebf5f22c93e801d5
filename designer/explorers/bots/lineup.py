"""Who plays what, and the engine's records for it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from designer.documents.problems import ContentError, counted, quoted, suggestion
from designer.explorers.bots.one_track import OneTrack
from designer.explorers.bots.simulation import SimulationState
from designer.explorers.bots.styles import STYLES, WITHOUT_APPRAISAL
from designer.explorers.bots.weights import TUNED
from designer.explorers.bots.worths import write_worths
from designer.explorers.engine import encoding
from designer.explorers.engine.pencil import Pencil
from designer.explorers.engine.state import NONE
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.map import Map
from designer.explorers.model.rules import Rules
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import MOST_PLAYERS
from designer.playtesting.records import Array, fill_in

Bot = str | OneTrack | Callable[[Pencil], object]
"""A built-in bot or its name, or a function that makes a move with the pencil."""


def bot_name(bot: Bot) -> str:
    return getattr(bot, "__name__", type(bot).__name__) if callable(bot) else str(bot)


def ensure_seatable(bots: Sequence[Bot]) -> None:
    if not 1 <= len(bots) <= MOST_PLAYERS:
        raise ContentError(f"Explorers is for 1 to {MOST_PLAYERS} players, not {len(bots)}.")
    for bot in bots:
        if isinstance(bot, str) and bot not in STYLES:
            raise ContentError(f"{quoted(bot)} is not a bot. {suggestion(bot, STYLES)}")


@dataclass(frozen=True)
class Lineup:
    """Who plays what. A game's number and the seed settle everything else about it."""

    tiles: tuple[Tile, ...]
    rules: Rules  # With the elements in them.
    cards: tuple[Achievement, ...] = ()
    bots: tuple[Bot, ...] = ("greedy", "greedy")
    seed: int = 0
    # Set by `on`. Without one, each game has a fresh set-up.
    map: Map | None = field(default=None, hash=False)
    weights: dict[str, float] = field(default_factory=lambda: TUNED, hash=False)
    worths: Mapping[str, float] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        ensure_seatable(self.bots)
        if (needed := self.rules.achievements.needed(self.players)) > len(self.cards):
            message = f"The rules deal {counted(needed, 'achievement card')} at this table, and"
            mend = 'Add cards, or have the rules deal fewer ("achievements.count").'
            raise ContentError(f"{message} there are {len(self.cards)}. {mend}")

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def most_players(self) -> int:
        """Fewer than the game takes, if the cards do not go round."""
        return self.rules.achievements.most_players(len(self.cards))

    @property
    def is_contest(self) -> bool:
        """Whether only their seats tell the players apart."""
        return self.players > 1 and len(set(self.bots)) == 1

    @property
    def tiles_vary(self) -> bool:
        """Whether some tiles stay in the box, so that there are games without each."""
        return not self.map and len(self.tiles) > self.rules.layout.tiles

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(map(bot_name, self.bots))

    @property
    def pieces(self) -> Sequence[encoding.Piece]:
        return encoding.pieces_of(self.map) if self.map else self.tiles

    @cached_property
    def faces_and_cards(self) -> tuple[Array, Array]:
        catalogue = self.rules.catalogue
        return encoding.faces_of(self.pieces, catalogue), encoding.cards_of(self.cards, catalogue)

    def new_state(self) -> SimulationState:
        state = SimulationState.new()
        encoding.prepare(state.game, self.rules, self.players, self.pieces[0])
        state.dealer.seed, state.dealer.setup.start = self.seed, NONE
        if self.map:
            state.dealer.fixed = True
            encoding.write_setup(state.dealer.setup, self.map)
        minds = [self._style_and_worths(bot) for bot in self.bots]
        outlooks = [own for n, (_, own) in enumerate(minds) if all(own != w for _, w in minds[:n])]
        state.outlooks = len(outlooks) * any(bot not in WITHOUT_APPRAISAL for bot in self.bots)
        new = self.rules.elements
        for proximity, worths in zip(state.proximities, outlooks, strict=False):
            fill_in(proximity.weights, self.weights)
            write_worths(proximity, self.rules, worths)
            proximity.open_ground = bool(self.tiles) and not (new.terrains or new.objects)
        for bot, (style, worths) in zip(state.bots, minds, strict=False):
            fill_in(bot.style, style)
            bot.outlook = outlooks.index(worths)
        return state

    def _style_and_worths(self, bot: Bot) -> tuple[dict[str, Any], Mapping[str, float]]:
        if isinstance(bot, OneTrack):
            return bot.style(self.rules.catalogue), bot.worths(self.rules.catalogue, self.worths)
        return STYLES[bot] if isinstance(bot, str) else {}, self.worths
