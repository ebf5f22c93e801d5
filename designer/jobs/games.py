"""The games. Each is a package with a `game` module, and an entry in GAMES."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from designer.documents.model import Document, Settings
from designer.explorers.model import kinds as explorers
from designer.playtesting.effort import Effort
from designer.playtesting.tuning.goals import Goals
from designer.playtesting.variant_rules import VariantRules
from designer.playtesting.workers import Workers
from designer.printing.options import Printer
from designer.rivals.model import kinds as rivals

if TYPE_CHECKING:
    from designer.playtesting.experiment import PlaytestSetup
    from designer.printing.art_context import ArtContext
    from designer.printing.drawing import Drawing

LISTS = (".xlsx", ".csv", ".tsv")
GRIDS = (*LISTS, ".txt", ".tmx", ".tmj")

Exporter = Callable[[Any, Path], dict[Path, bytes]]
"""Gives the files that hold some content in the format of a path's extension."""


class GameModule(Protocol):
    """What a game's `game` module offers. Each function takes that game's own documents."""

    STYLES: Mapping[str, str]  # The bots that people may play like, in a few words each.

    def usual_players(self, content: Any, rules: Any = None, cards: Any = None) -> int: ...
    def ensure_seatable(self, bots: Sequence[Any]) -> None: ...
    def warm_up(self, workers: Workers) -> None: ...
    def new_pack(self, brief: Any, seed: int, effort: Effort, workers: Workers) -> Any: ...
    def repriced(
        self, content: Any, rules: Any, seed: int, effort: Effort, workers: Workers
    ) -> Any: ...
    def adapted(
        self, content: Any, rules: Any, seed: int, effort: Effort, workers: Workers
    ) -> Any: ...
    def setup(
        self, content: Any, name: str, seed: int, bots: Sequence[Any], rules: Any, cards: Any
    ) -> "PlaytestSetup": ...
    def referee(self, replay: Any) -> Any: ...
    def report_html(self, report: Any) -> bytes: ...
    def pieces(
        self, content: Any, printer: Printer
    ) -> "tuple[ArtContext, Mapping[str, Callable[[], Drawing]]]": ...


@dataclass(frozen=True)
class GameSpec:
    """A game's kinds of file, which are light to load, and the way to the rest of it."""

    name: str
    load_game: Callable[[], GameModule]
    load_exporter: Callable[[], Exporter]
    fewest_players: int
    playable: Sequence[type[Document]]
    drawable: Sequence[type[Document]]
    brief: type[Document]
    rules: type[VariantRules]
    cards: type[Document]
    goals: type[Goals]
    replay: type[Document]
    others: Sequence[type[Document]]
    variants: Mapping[str, Any]
    formats: Mapping[type[Document], Sequence[str]] = field(default_factory=dict)  # Besides JSON.
    # Other kinds that may stand for a change to the rules, or a brief, and how each becomes one.
    as_rules: Mapping[type[Document], Callable[[Any], Settings]] = field(default_factory=dict)
    as_brief: Mapping[type[Document], Callable[[Any], Document]] = field(default_factory=dict)

    @property
    def kinds(self) -> list[type[Document]]:
        return [
            *self.playable,
            self.brief,
            self.rules,
            self.cards,
            self.goals,
            self.replay,
            *self.others,
        ]

    @property
    def game(self) -> GameModule:
        return self.load_game()


# A module loads on first use. Its return type makes mypy hold it to the protocol.
def _explorers_game() -> GameModule:
    from designer.explorers import game

    return game


def _explorers_exporter() -> Exporter:
    from designer.explorers.formats.exporting import exported

    return exported


def _rivals_game() -> GameModule:
    from designer.rivals import game

    return game


def _rivals_exporter() -> Exporter:
    from designer.rivals.formats.exporting import exported

    return exported


GAMES = {
    "explorers": GameSpec(
        name="explorers",
        load_game=_explorers_game,
        load_exporter=_explorers_exporter,
        fewest_players=1,
        playable=(explorers.Pack, explorers.Map),
        drawable=(explorers.Pack, explorers.Map, explorers.Tile, explorers.Achievements),
        brief=explorers.Brief,
        rules=explorers.Rules,
        cards=explorers.Achievements,
        goals=explorers.Goals,
        replay=explorers.Replay,
        others=(explorers.Tile, explorers.Elements, explorers.Report, explorers.SavedGame),
        variants=explorers.VARIANTS,
        as_rules={explorers.Elements: lambda elements: explorers.Rules(elements=elements)},
        as_brief={explorers.Elements: lambda elements: explorers.Brief(elements=elements)},
        formats={
            explorers.Tile: GRIDS,
            explorers.Map: GRIDS,
            explorers.Achievements: LISTS,
            explorers.Pack: (".xlsx",),
        },
    ),
    "rivals": GameSpec(
        name="rivals",
        load_game=_rivals_game,
        load_exporter=_rivals_exporter,
        fewest_players=rivals.FEWEST_PLAYERS,
        playable=(rivals.Pack,),
        drawable=(rivals.Pack,),
        brief=rivals.Brief,
        rules=rivals.Rules,
        cards=rivals.Cards,
        goals=rivals.Goals,
        replay=rivals.Replay,
        others=(rivals.Board, rivals.Report, rivals.SavedGame),
        variants=rivals.VARIANTS,
        formats={rivals.Cards: LISTS},
    ),
}


def spec_of(document: Document | type[Document]) -> GameSpec:
    return GAMES[document.kind.partition("/")[0]]
