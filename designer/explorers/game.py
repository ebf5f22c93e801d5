"""Explorers as the jobs see it. This module is a `GameModule`."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Self

from designer.documents.checking import checked
from designer.documents.problems import quoted, warn
from designer.explorers.art import pictures
from designer.explorers.art.context import ArtContext
from designer.explorers.art.differences import differences
from designer.explorers.art.printout import cover_picture, print_kit, sheet_picture
from designer.explorers.art.report_page import report_html as report_html
from designer.explorers.art.slip import print_slip
from designer.explorers.bots.lineup import Bot
from designer.explorers.bots.lineup import ensure_seatable as ensure_seatable
from designer.explorers.bots.simulator import Simulator
from designer.explorers.bots.simulator import warm_up as warm_up
from designer.explorers.engine.referee import referee as referee
from designer.explorers.generate.budget import BUDGETS
from designer.explorers.measures import observing, rows
from designer.explorers.measures.dials import dials
from designer.explorers.measures.metrics import metrics
from designer.explorers.measures.misfits import warn_of_other_rules
from designer.explorers.measures.playtest import Playtest
from designer.explorers.measures.scatter import scatter_factor
from designer.explorers.measures.standards import Standards
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.brief import Brief
from designer.explorers.model.card_limits import goal_doubts
from designer.explorers.model.card_list import Achievements
from designer.explorers.model.elements import Elements
from designer.explorers.model.entries import ScoringEntry
from designer.explorers.model.kit import Kit
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.replay import Replay
from designer.explorers.model.report import Report
from designer.explorers.model.rules import Rules
from designer.playtesting.comparison import Difference
from designer.playtesting.effort import Effort
from designer.playtesting.experiment import Dial, KeepReplay, NoteRows, Settings
from designer.playtesting.metrics import Metric
from designer.playtesting.records import Array
from designer.playtesting.sampling import Sampler
from designer.playtesting.statistics import Columns
from designer.playtesting.workers import Workers
from designer.printing.drawing import Drawing
from designer.printing.options import Printer
from designer.printing.skin import Skin
from designer.printing.skins import dressed

_USUAL_PLAYERS = 2
# `grabber` is left out, since its scores cannot be told from those of `walker`.
STYLES: Mapping[str, str] = {
    "random": "which crosses anything",
    "walker": "a newcomer who heads for the nearest thing",
    "casual": "which plays well, with slips",
    "greedy": "a sound player who takes the best move in sight",
    "planner": "which thinks four turns ahead",
}


@dataclass(frozen=True)
class PlaytestSetup:
    """A simulator, and the brief that says what its content should be like."""

    name: str
    simulator: Simulator
    brief: Brief
    sheet_seed: int  # Picks the map that `make` prints.
    is_fitted: bool  # Whether its cards and head starts were made for these rules.
    skin: Skin | None
    is_refitted: bool  # Whether those rules are not the ones that its cards were first made for.

    @property
    def bots(self) -> tuple[str, ...]:
        return self.simulator.names

    @property
    def header(self) -> Sequence[str]:
        return rows.header(self.simulator.rules)

    @property
    def settings(self) -> Settings:
        return self.simulator.rules.spelled_out()

    @property
    def metrics(self) -> dict[str, Metric]:
        return metrics(Standards(self.simulator, self.brief))

    @property
    def batch(self) -> int:
        return self.simulator.batch

    def varied(self, changes: Settings) -> Self:
        return replace(self, simulator=self.simulator.under(checked(changes, [Rules], draft=True)))

    def dials(self, aimed_at: Collection[str]) -> Sequence[Dial]:
        return list(dials(self.simulator, aimed_at))

    def observe(self, games: range) -> Columns:
        return observing.columns(self.simulator, self.simulator.play(games))

    def differences(self, original: Self) -> Iterable[Difference]:
        return differences(original.simulator, self.simulator)

    @property
    def parts(self) -> Sequence[str]:
        return self.simulator.rules.parts_scored

    def scores(self, games: range) -> dict[str, Array]:
        played = self.simulator.play(games)
        minutes = observing.columns(self.simulator, played)["minutes"][:, None]
        return {part: played.points(part) for part in ("total", *self.parts)} | {"minutes": minutes}

    def games_for(self, effort: Effort) -> int:
        return round(BUDGETS[effort].confirming_games * scatter_factor(self.simulator))

    def playtest(
        self,
        games: int,
        sampler: Sampler,
        effort: Effort | None,
        note: NoteRows | None = None,
        keep: KeepReplay | None = None,
    ) -> Report:
        planner = effort is not None and BUDGETS[effort].with_planner
        return Playtest(
            self.name,
            self.simulator,
            self.brief,
            games,
            sampler,
            self.sheet_seed,
            every_table=effort is not None,
            with_planner=planner,
            note=note,
            keep=keep,
        ).report()

    def record(self, number: int) -> Replay:
        return self.simulator.record(number)

    def pdf(self, kit: Kit | None, printer: Printer, workers: Workers) -> bytes:
        kit, printer = kit or Kit(), dressed(printer, self.skin)
        kit.ensure_for_explorers()
        warm_up(workers)
        if not self.is_fitted:
            warn_of_other_rules(self.simulator, kit.contents != "changes", workers)
        if kit.contents == "changes":
            return print_slip(self.name, self.simulator, kit.players, printer, self.is_refitted)
        leeway = self.brief.targets.seat_fairness_on_a_map
        return print_kit(self.name, self.simulator, kit, printer, leeway, workers)

    def sheet(self, art: ArtContext) -> Drawing:
        warm_up(workers := Workers())
        leeway = self.brief.targets.seat_fairness_on_a_map
        return sheet_picture(art, self.name, self.simulator, leeway, workers)


def usual_players(
    content: Pack | Map, rules: Rules | None = None, cards: Achievements | None = None
) -> int:
    """Fewer than usual, if the cards do not go round."""
    dealing = content.rules_in_play.changed(rules or {}).achievements
    most = dealing.most_players(len(cards.cards if cards else content.achievements))
    return min(_USUAL_PLAYERS, most or _USUAL_PLAYERS)


def setup(
    content: Pack | Map,
    name: str,
    seed: int,
    bots: Sequence[Bot],
    rules: Rules | None,
    cards: Achievements | None,
) -> PlaytestSetup:
    elements = content.elements.topped_up(cards.elements) if cards else content.elements
    wanted = content.rules_in_play.holding(elements).changed(rules or {})
    deck = wanted.achievements.as_dealt(cards.cards if cards else content.achievements)
    is_fitted = cards is not None or wanted.fingerprint == content.cards_made_for
    if cards and wanted.layout == content.rules_in_play.layout:
        for goal in goal_doubts(deck, replace(content.land, catalogue=wanted.catalogue), "cards"):
            warn(f"Played with {quoted(name)}: {goal.message}")
    if isinstance(content, Map):
        deck = _measurable(content, deck, wanted)
    # The cards are counted once the rules are settled, since a change may deal fewer.
    simulator = Simulator(content.tiles, Rules(), deck, tuple(bots), seed, worths=content.worths)
    if isinstance(content, Map):
        simulator = simulator.on(content)
        if wanted.achievements.count and not deck:
            warn("This map has no achievement cards, so none are dealt. Add some (--cards).")
            wanted = wanted.changed({"achievements": {"count": 0}})
    simulator = simulator.under(Rules.model_validate(wanted.spelled_out()))
    sheet_seed = content.seed if isinstance(content, Pack) else None
    brief = _brief(content, wanted.elements)
    title = wanted.title_for(name)
    is_refitted = is_fitted and cards is None and wanted.fingerprint != brief.rules.fingerprint
    return PlaytestSetup(
        title, simulator, brief, sheet_seed or 0, is_fitted, content.skin, is_refitted
    )


def _measurable(laid: Map, cards: Sequence[Achievement], rules: Rules) -> tuple[Achievement, ...]:
    counting: list[Achievement | ScoringEntry] = [*cards, *rules.elements.scorings]
    for card in counting:
        if lack := laid.lacks_for(card.measure):
            warn(f"{quoted(card.name)} needs {lack}, so it is left out on this map.")
    return tuple(card for card in cards if not laid.lacks_for(card.measure))


def _brief(content: Pack | Map, elements: Elements) -> Brief:
    if isinstance(content, Map):
        return content.brief.holding(elements)
    return (content.brief or Brief(tile_size=content.tiles[0].size)).holding(elements)


def new_pack(brief: Brief, seed: int, effort: Effort, workers: Workers) -> Pack:
    from designer.explorers.generate import packs

    return packs.new_pack(brief, seed, effort, workers)


def repriced(
    content: Pack | Map, rules: Rules, seed: int, effort: Effort, workers: Workers
) -> Pack | Map:
    from designer.explorers.generate import adapting

    return adapting.repriced(adapting.under(content, rules), seed, effort, workers)


def adapted(
    content: Pack | Map, rules: Rules, seed: int, effort: Effort, workers: Workers
) -> Pack | Map:
    from designer.explorers.generate import adapting

    return adapting.adapted(adapting.under(content, rules), seed, effort, workers)


def pieces(
    content: pictures.Drawable, printer: Printer
) -> tuple[ArtContext, Mapping[str, Callable[[], Drawing]]]:
    art = ArtContext(content.catalogue, dressed(printer, getattr(content, "skin", None)))
    found = pictures.pieces(art, content)
    if isinstance(content, Pack | Map):
        solo = partial(setup, content, content.name or "", getattr(content, "seed", None) or 0)
        table = cache(partial(solo, ["greedy"], None, None))
        found["sheet"] = lambda: table().sheet(art)
        found["cover"] = lambda: cover_picture(art, table().name, table().simulator)
    return art, found
