"""The games. Each is a package with a `game` module, and an entry in GAMES."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, cast

from designer.documents.model import Document, Settings
from designer.explorers.model import kinds as explorers
from designer.playtesting.effort import Effort
from designer.playtesting.studies import Goals
from designer.playtesting.workers import Workers
from designer.printing.options import Printer
from designer.rivals.model import kinds as rivals

if TYPE_CHECKING:
    from designer.playtesting.experiment import Bench
    from designer.playtesting.report import Report
    from designer.printing.drawing import Drawing
    from designer.printing.studio import Studio

LISTS = (".xlsx", ".csv", ".tsv")
GRIDS = (*LISTS, ".txt", ".tmx", ".tmj")


class Game(Protocol):
    """What a game's `game` module offers. Each function takes that game's own documents."""

    USUAL_PLAYERS: int
    HEADER: Sequence[str]

    def ensure_seatable(self, bots: Sequence[Any]) -> None: ...
    def warm_up(self, workers: Workers) -> None: ...
    def new_pack(self, brief: Any, seed: int, effort: Effort, workers: Workers) -> Any: ...
    def bench(
        self, content: Any, name: str, seed: int, bots: Sequence[Any], rules: Any, cards: Any
    ) -> "Bench": ...
    def referee(self, replay: Any) -> Any: ...
    def report_html(self, report: "Report") -> bytes: ...
    def pieces(
        self, content: Any, printer: Printer
    ) -> "tuple[Studio, Mapping[str, Callable[[], Drawing]]]": ...


@dataclass(frozen=True)
class Shelf:
    """A game's kinds of file, which are light to load, and the way to the rest of it."""

    name: str
    fewest_players: int
    playable: Sequence[type[Document]]
    drawable: Sequence[type[Document]]
    brief: type[Document]
    rules: type[Settings]
    cards: type[Document]
    goals: type[Goals]
    replay: type[Document]
    others: Sequence[type[Document]]
    variants: Mapping[str, Any]
    formats: Mapping[type[Document], Sequence[str]] = field(default_factory=dict)  # Besides JSON.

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
    def game(self) -> Game:
        return cast(Game, import_module(f"designer.{self.name}.game"))

    def exported(self, content: Document, path: Path) -> dict[Path, bytes]:
        files: dict[Path, bytes] = import_module(
            f"designer.{self.name}.formats.exporting"
        ).exported(content, path)
        return files


GAMES = {
    "explorers": Shelf(
        name="explorers",
        fewest_players=1,
        playable=(explorers.Pack, explorers.Map),
        drawable=(explorers.Pack, explorers.Map, explorers.Tile, explorers.Achievements),
        brief=explorers.Brief,
        rules=explorers.Rules,
        cards=explorers.Achievements,
        goals=explorers.Goals,
        replay=explorers.Replay,
        others=(explorers.Tile, explorers.Report, explorers.Sitting),
        variants=explorers.VARIANTS,
        formats={
            explorers.Tile: GRIDS,
            explorers.Map: GRIDS,
            explorers.Achievements: LISTS,
            explorers.Pack: (".xlsx",),
        },
    ),
    "rivals": Shelf(
        name="rivals",
        fewest_players=rivals.FEWEST_PLAYERS,
        playable=(rivals.Pack,),
        drawable=(rivals.Pack,),
        brief=rivals.Brief,
        rules=rivals.Rules,
        cards=rivals.Cards,
        goals=rivals.Goals,
        replay=rivals.Replay,
        others=(rivals.Board, rivals.Report),
        variants={"basic": rivals.Brief()},
        formats={rivals.Cards: LISTS},
    ),
}


def shelf_of(document: Document | type[Document]) -> Shelf:
    return GAMES[document.kind.partition("/")[0]]
