"""Explorers as the jobs see it. This module is a `Game`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from designer.documents.checking import checked
from designer.documents.problems import warn
from designer.explorers.art import pictures
from designer.explorers.art.printout import print_table
from designer.explorers.art.report_page import report_html as report_html
from designer.explorers.art.studio import Studio
from designer.explorers.bots.table import Bot, Table
from designer.explorers.bots.table import ensure_seatable as ensure_seatable
from designer.explorers.bots.table import warm_up as warm_up
from designer.explorers.engine.referee import referee as referee
from designer.explorers.generate.budget import BUDGETS
from designer.explorers.measures import observing, rows
from designer.explorers.measures.playtest import Playtest, scatter_factor
from designer.explorers.model.achievements import Achievements
from designer.explorers.model.brief import Brief
from designer.explorers.model.kit import Kit
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.replay import Replay
from designer.explorers.model.report import Report
from designer.explorers.model.rules import Rules
from designer.playtesting.effort import Effort
from designer.playtesting.experiment import Metric, NoteRows, Settings
from designer.playtesting.statistics import Columns
from designer.playtesting.workers import Workers
from designer.printing.drawing import Drawing
from designer.printing.options import Printer

USUAL_PLAYERS = 2
HEADER = rows.HEADER


@dataclass(frozen=True)
class Bench:
    """A table, and the brief that says what its content should be like."""

    name: str
    table: Table
    brief: Brief

    @property
    def settings(self) -> Settings:
        return self.table.rules.spelled_out()

    @property
    def metrics(self) -> dict[str, Metric]:
        return observing.metrics(self.table)

    @property
    def batch(self) -> int:
        return self.table.batch

    def varied(self, changes: Settings) -> Self:
        return replace(self, table=self.table.under(checked(changes, [Rules], draft=True)))

    def observe(self, games: range) -> Columns:
        return observing.columns(self.table, self.table.play(games))

    def games_for(self, effort: Effort) -> int:
        return round(BUDGETS[effort].confirming_games * scatter_factor(self.table))

    def playtest(
        self, games: int, workers: Workers, effort: Effort | None, note: NoteRows | None = None
    ) -> Report:
        planner = effort is not None and BUDGETS[effort].with_planner
        return Playtest(
            self.name, self.table, self.brief, games, workers, effort is not None, planner, note
        ).report()

    def record(self, number: int) -> Replay:
        return self.table.record(number)

    def pdf(self, kit: Kit | None, printer: Printer, workers: Workers) -> bytes:
        warm_up(workers)
        return print_table(self.name, self.table, kit or Kit(), printer, workers)


def bench(
    content: Pack | Map,
    name: str,
    seed: int,
    bots: Sequence[Bot],
    rules: Rules | None,
    cards: Achievements | None,
) -> Bench:
    pack = (
        content
        if isinstance(content, Pack)
        else Pack.model_construct(name=name, tiles=content.tiles)
    )
    deck, wanted = cards.cards if cards else pack.achievements, pack.rules.changed(rules or {})
    # The cards are counted once the rules are settled, since a change may deal fewer.
    table = Table(content.tiles, Rules(), deck, tuple(bots), seed)
    if isinstance(content, Map):
        table = table.on(content)
        if wanted.achievements.count and not deck:
            warn("A map has no achievement cards, so none are dealt. Give some with --cards.")
            wanted = wanted.changed({"achievements": {"count": 0}})
    table = table.under(Rules.model_validate(wanted.spelled_out()))
    return Bench(name, table, pack.brief or Brief(tile_size=content.tiles[0].size))


def new_pack(brief: Brief, seed: int, effort: Effort, workers: Workers) -> Pack:
    from designer.explorers.generate import packs

    return packs.new_pack(brief, seed, effort, workers)


def pieces(
    content: pictures.Drawable, printer: Printer
) -> tuple[Studio, Mapping[str, Callable[[], Drawing]]]:
    studio = Studio(printer)
    return studio, pictures.pieces(studio, content)
