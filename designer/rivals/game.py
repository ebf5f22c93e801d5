"""Rivals of Discovery as the jobs see it. This module is a `Game`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from designer.documents.checking import checked, verified
from designer.documents.problems import ContentError
from designer.playtesting.effort import Effort
from designer.playtesting.experiment import Metric, NoteRows, Settings
from designer.playtesting.statistics import Columns
from designer.playtesting.workers import Workers
from designer.printing.drawing import Drawing
from designer.printing.options import Printer
from designer.printing.studio import Studio
from designer.rivals import measures
from designer.rivals.art import printout
from designer.rivals.art.report_page import report_html as report_html
from designer.rivals.bots.table import Table
from designer.rivals.bots.table import ensure_seatable as ensure_seatable
from designer.rivals.bots.table import warm_up as warm_up
from designer.rivals.engine.referee import referee as referee
from designer.rivals.model.brief import Brief
from designer.rivals.model.cards import Cards
from designer.rivals.model.pack import Pack
from designer.rivals.model.replay import Replay, Report
from designer.rivals.model.rules import Rules

USUAL_PLAYERS = 4
HEADER = measures.HEADER
_GAMES: dict[Effort, int] = {
    "quick": measures.GAMES // 2,
    "normal": measures.GAMES,
    "thorough": 4 * measures.GAMES,
}


@dataclass(frozen=True)
class Bench:
    table: Table

    @property
    def name(self) -> str:
        return self.table.pack.name

    @property
    def settings(self) -> Settings:
        return self.table.pack.rules.spelled_out()

    @property
    def metrics(self) -> dict[str, Metric]:
        return measures.metrics(self.table)

    @property
    def batch(self) -> int:
        return self.table.batch

    def varied(self, changes: Settings) -> Self:
        pack = self.table.pack.model_copy(update={"rules": checked(changes, [Rules])})
        return replace(self, table=replace(self.table, pack=verified(pack)))

    def observe(self, games: range) -> Columns:
        return measures.columns(self.table, self.table.play(games)[0])

    def games_for(self, effort: Effort) -> int:
        return _GAMES[effort]

    def playtest(
        self, games: int, workers: Workers, effort: Effort | None, note: NoteRows | None = None
    ) -> Report:
        return measures.Playtest(self.table, games, workers, effort is not None, note).report()

    def record(self, number: int) -> Replay:
        return self.table.record(number)

    def pdf(self, kit: object, printer: Printer, workers: Workers) -> bytes:
        if kit is not None:
            raise ContentError(
                "Rivals prints as one whole box. Leave out the flags that choose a kit."
            )
        return printout.print_box(self.table.pack, printer)


def bench(
    content: Pack,
    name: str,
    seed: int,
    bots: Sequence[Any],
    rules: Rules | None,
    cards: Cards | None,
) -> Bench:
    changes: dict[str, Any] = {deck: own for deck, own in cards or () if own}
    changes |= {"rules": content.rules.changed(rules)} if rules else {}
    pack = verified(content.model_copy(update=changes)) if changes else content
    return Bench(Table(pack, tuple(bots), seed))


def new_pack(brief: Brief, seed: int, effort: Effort, workers: Workers) -> Pack:
    from designer.rivals.generate import packs

    return packs.new_pack(brief, seed, effort, workers)


def pieces(content: Pack, printer: Printer) -> tuple[Studio, Mapping[str, Callable[[], Drawing]]]:
    studio = Studio(printer)
    return studio, printout.pieces(studio, content)
