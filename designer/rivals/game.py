"""Rivals of Discovery as the jobs see it. This module is a `GameModule`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from designer.documents.checking import checked, refuse, verified
from designer.documents.problems import ContentError
from designer.playtesting.effort import Effort
from designer.playtesting.experiment import KeepReplay, NoteRows, Settings
from designer.playtesting.metrics import Metric
from designer.playtesting.sampling import Sampler
from designer.playtesting.statistics import Columns
from designer.playtesting.studies import Difference
from designer.playtesting.workers import Workers
from designer.printing.art_context import ArtContext
from designer.printing.drawing import Drawing
from designer.printing.options import Printer
from designer.rivals.art import printout
from designer.rivals.art.differences import differences
from designer.rivals.art.report_page import report_html as report_html
from designer.rivals.bots.simulator import Simulator
from designer.rivals.bots.simulator import ensure_seatable as ensure_seatable
from designer.rivals.bots.simulator import warm_up as warm_up
from designer.rivals.engine.referee import referee as referee
from designer.rivals.measures import observing, playtest
from designer.rivals.measures.metrics import metrics
from designer.rivals.model.brief import USUAL_PLAYERS, Brief
from designer.rivals.model.cards import Cards
from designer.rivals.model.pack import Pack
from designer.rivals.model.replay import Replay
from designer.rivals.model.report import Report
from designer.rivals.model.rules import Rules
from designer.rivals.model.vocabulary import FEWEST_PLAYERS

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
        return self.simulator.pack.name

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
        pack = self.simulator.pack.model_copy(update={"rules": checked(changes, [Rules])})
        return replace(self, simulator=replace(self.simulator, pack=verified(pack)))

    def observe(self, games: range) -> Columns:
        return observing.columns(self.simulator, self.simulator.play(games)[0])

    def differences(self, original: Self) -> Iterable[Difference]:
        return differences(original.simulator.pack, self.simulator.pack)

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

    def pdf(self, kit: object, printer: Printer, workers: Workers) -> bytes:
        if kit is not None:
            raise ContentError(
                "Rivals prints as one whole box. Leave out the flags that choose a kit."
            )
        return printout.print_box(self.simulator.pack, printer)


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
    changes: dict[str, Any] = {deck: own for deck, own in cards or () if own}
    changes |= {"rules": content.rules.changed(rules)} if rules else {}
    pack = verified(content.model_copy(update=changes)) if changes else content
    return PlaytestSetup(Simulator(pack, tuple(bots), seed))


def new_pack(brief: Brief, seed: int, effort: Effort, workers: Workers) -> Pack:
    from designer.rivals.generate import packs

    refuse(brief.doubts())
    return packs.new_pack(brief, seed, effort, workers)


def pieces(
    content: Pack, printer: Printer
) -> tuple[ArtContext, Mapping[str, Callable[[], Drawing]]]:
    art = ArtContext(printer)
    return art, printout.pieces(art, content)
