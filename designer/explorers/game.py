"""Explorers as the jobs see it. This module is a `GameModule`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from designer.documents.checking import checked
from designer.documents.problems import warn
from designer.explorers.art import pictures
from designer.explorers.art.context import ArtContext
from designer.explorers.art.printout import print_kit
from designer.explorers.art.report_page import report_html as report_html
from designer.explorers.bots.lineup import Bot
from designer.explorers.bots.lineup import ensure_seatable as ensure_seatable
from designer.explorers.bots.simulator import Simulator
from designer.explorers.bots.simulator import warm_up as warm_up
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
HEADER: Sequence[str] = rows.HEADER


@dataclass(frozen=True)
class PlaytestSetup:
    """A table, and the brief that says what its content should be like."""

    name: str
    simulator: Simulator
    brief: Brief

    @property
    def settings(self) -> Settings:
        return self.simulator.rules.spelled_out()

    @property
    def metrics(self) -> dict[str, Metric]:
        return observing.metrics(self.simulator)

    @property
    def batch(self) -> int:
        return self.simulator.batch

    def varied(self, changes: Settings) -> Self:
        return replace(self, simulator=self.simulator.under(checked(changes, [Rules], draft=True)))

    def observe(self, games: range) -> Columns:
        return observing.columns(self.simulator, self.simulator.play(games))

    def games_for(self, effort: Effort) -> int:
        return round(BUDGETS[effort].confirming_games * scatter_factor(self.simulator))

    def playtest(
        self, games: int, workers: Workers, effort: Effort | None, note: NoteRows | None = None
    ) -> Report:
        planner = effort is not None and BUDGETS[effort].with_planner
        return Playtest(
            self.name, self.simulator, self.brief, games, workers, effort is not None, planner, note
        ).report()

    def record(self, number: int) -> Replay:
        return self.simulator.record(number)

    def pdf(self, kit: Kit | None, printer: Printer, workers: Workers) -> bytes:
        warm_up(workers)
        return print_kit(self.name, self.simulator, kit or Kit(), printer, workers)


def setup(
    content: Pack | Map,
    name: str,
    seed: int,
    bots: Sequence[Bot],
    rules: Rules | None,
    cards: Achievements | None,
) -> PlaytestSetup:
    pack = (
        content
        if isinstance(content, Pack)
        else Pack.model_construct(name=name, tiles=content.tiles)
    )
    deck, wanted = cards.cards if cards else pack.achievements, pack.rules.changed(rules or {})
    # The cards are counted once the rules are settled, since a change may deal fewer.
    simulator = Simulator(content.tiles, Rules(), deck, tuple(bots), seed)
    if isinstance(content, Map):
        simulator = simulator.on(content)
        if wanted.achievements.count and not deck:
            warn("A map has no achievement cards, so none are dealt. Give some with --cards.")
            wanted = wanted.changed({"achievements": {"count": 0}})
    simulator = simulator.under(Rules.model_validate(wanted.spelled_out()))
    return PlaytestSetup(name, simulator, pack.brief or Brief(tile_size=content.tiles[0].size))


def new_pack(brief: Brief, seed: int, effort: Effort, workers: Workers) -> Pack:
    from designer.explorers.generate import packs

    return packs.new_pack(brief, seed, effort, workers)


def pieces(
    content: pictures.Drawable, printer: Printer
) -> tuple[ArtContext, Mapping[str, Callable[[], Drawing]]]:
    art = ArtContext(printer)
    return art, pictures.pieces(art, content)
