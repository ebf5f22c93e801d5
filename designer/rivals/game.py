"""Rivals of Discovery as the jobs see it. This module is a `GameModule`."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from designer.documents.checking import checked, refuse, verified
from designer.documents.problems import ContentError
from designer.playtesting.comparison import Difference
from designer.playtesting.effort import Effort
from designer.playtesting.experiment import Dial, KeepReplay, NoteRows, Settings
from designer.playtesting.metrics import Metric
from designer.playtesting.minutes import roughly
from designer.playtesting.records import Array
from designer.playtesting.sampling import Sampler
from designer.playtesting.statistics import Columns
from designer.playtesting.workers import Workers
from designer.printing.drawing import Drawing
from designer.printing.leaflet import Length
from designer.printing.options import Printer
from designer.printing.skins import dressed
from designer.rivals.art import printout
from designer.rivals.art.context import ArtContext
from designer.rivals.art.differences import differences
from designer.rivals.art.report_page import report_html as report_html
from designer.rivals.bots.simulator import Simulator
from designer.rivals.bots.simulator import ensure_seatable as ensure_seatable
from designer.rivals.bots.simulator import warm_up as warm_up
from designer.rivals.engine.referee import referee as referee
from designer.rivals.measures import misfits, observing, playtest
from designer.rivals.measures.dials import dials
from designer.rivals.measures.metrics import metrics
from designer.rivals.model.brief import USUAL_PLAYERS, Brief
from designer.rivals.model.cards import Cards
from designer.rivals.model.pack import Pack
from designer.rivals.model.replay import Replay
from designer.rivals.model.report import Report
from designer.rivals.model.rules import Rules
from designer.rivals.model.vocabulary import FEWEST_PLAYERS

STYLES: Mapping[str, str] = {
    "random": "which walks anywhere",
    "greedy": "a sound player who takes the best route in sight",
    "planner": "which also weighs the next roll",
}
_GAMES: dict[Effort, int] = {
    "quick": playtest.GAMES // 2,
    "normal": playtest.GAMES,
    "thorough": 4 * playtest.GAMES,
}


@dataclass(frozen=True)
class PlaytestSetup:
    simulator: Simulator

    @property
    def name(self) -> str:
        return self.simulator.pack.title

    @property
    def bots(self) -> tuple[str, ...]:
        return self.simulator.bots

    @property
    def header(self) -> Sequence[str]:
        return observing.HEADER

    @property
    def settings(self) -> Settings:
        return self.simulator.pack.rules.spelled_out()

    @property
    def metrics(self) -> dict[str, Metric]:
        return metrics(self.simulator)

    @property
    def batch(self) -> int:
        return self.simulator.batch

    def varied(self, changes: Settings) -> Self:
        pack = self.simulator.pack.with_rules(checked(changes, [Rules]))
        refuse(pack.problems())
        return replace(self, simulator=replace(self.simulator, pack=pack))

    def dials(self, aimed_at: Collection[str]) -> Sequence[Dial]:
        return list(dials(self.simulator.pack.rules, aimed_at))

    def observe(self, games: range) -> Columns:
        return observing.columns(self.simulator, self.simulator.play(games)[0])

    def differences(self, original: Self) -> Iterable[Difference]:
        return differences(original.simulator.pack, self.simulator.pack)

    @property
    def parts(self) -> Sequence[str]:
        return ()

    def scores(self, games: range) -> dict[str, Array]:
        outcomes, _ = self.simulator.play(games)
        noted = observing.columns(self.simulator, outcomes)
        whole = {key: noted[key][:, None] for key in ("minutes", "rounds")}
        return whole | {"total": outcomes.dollars[:, : self.simulator.players]}

    def games_for(self, effort: Effort) -> int:
        return _GAMES[effort]

    def playtest(
        self,
        games: int,
        sampler: Sampler,
        effort: Effort | None,
        note: NoteRows | None = None,
        keep: KeepReplay | None = None,
    ) -> Report:
        return playtest.Playtest(
            self.simulator, games, sampler, effort is not None, note, keep
        ).report()

    def record(self, number: int) -> Replay:
        return self.simulator.record(number)

    def pdf(self, kit: Any, printer: Printer, workers: Workers) -> bytes:
        contents, pack = _contents_of(kit), self.simulator.pack
        if contents == "logbook" and pack.rules.no_reading:
            raise ContentError(
                "A logbook takes reading and writing, and this box is for those who cannot read"
                " yet. Print the whole box (leave out --kit)."
            )
        if contents == "logbook" and not pack.species:
            raise ContentError(
                "A logbook replaces species, and there are none. Print the whole box (no --kit)."
            )
        warm_up(workers)
        table = misfits.usual_table(pack, workers)
        misfits.warn_of_values(table)
        pace, printer = pack.rules.table_pace, dressed(printer, pack.skin)
        length = Length(roughly(table.means["minutes"].value), table.simulator.players, pace)
        if contents == "changes":
            return printout.print_slip(pack, printer, length)
        logbook_seed = self.simulator.seed if contents == "logbook" else None
        return printout.print_box(pack, printer, length, logbook_seed)


def _contents_of(kit: Any) -> str:
    """Most of what a kit can say is for Explorers."""
    if kit is None:
        return "both"
    made = type(kit)
    if kit not in (made(), made(contents="changes"), made(contents="logbook", seed=kit.seed)):
        raise ContentError(
            "Rivals prints as one whole box, with a logbook for its species (--kit logbook), or as"
            " a slip of its changes (--kit changes). Leave out the other flags that choose a kit."
        )
    return str(kit.contents)


def usual_players(content: Pack, rules: Rules | None = None, cards: Cards | None = None) -> int:
    characters = (cards and cards.characters) or content.characters
    return max(FEWEST_PLAYERS, min(USUAL_PLAYERS, len(characters)))


def setup(
    content: Pack,
    name: str,
    seed: int,
    bots: Sequence[Any],
    rules: Rules | None,
    cards: Cards | None,
) -> PlaytestSetup:
    pack = content.with_cards(cards) if cards else content
    pack = pack.with_rules(pack.rules.changed(rules)) if rules else pack
    pack = verified(pack) if cards or rules else pack
    return PlaytestSetup(Simulator(pack, tuple(bots), seed))


def new_pack(brief: Brief, seed: int, effort: Effort, workers: Workers) -> Pack:
    from designer.rivals.generate import packs

    refuse(brief.doubts())
    return packs.new_pack(brief, seed, effort, workers)


def repriced(content: Pack, rules: Rules, seed: int, effort: Effort, workers: Workers) -> Pack:
    from designer.rivals.generate import adapting

    return adapting.repriced(content, rules, seed, effort, workers)


def adapted(content: Pack, rules: Rules, seed: int, effort: Effort, workers: Workers) -> Pack:
    from designer.rivals.generate import adapting

    return adapting.adapted(content, rules, seed, effort, workers)


def pieces(
    content: Pack, printer: Printer
) -> tuple[ArtContext, Mapping[str, Callable[[], Drawing]]]:
    art = ArtContext(dressed(printer, content.skin))
    return art, printout.pieces(art, content)
