"""A whole playtest: which tables are played, and the report on them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from designer.documents.problems import counted
from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures import cards, elements, looks, play, setups, tiles
from designer.explorers.measures.observing import Study, study
from designer.explorers.model.brief import Brief
from designer.explorers.model.report import Report
from designer.explorers.model.vocabulary import MOST_PLAYERS
from designer.playtesting.experiment import KeepReplay, NoteRows
from designer.playtesting.findings import basis, summary
from designer.playtesting.report import Finding, Target, row, worst_verdict
from designer.playtesting.statistics import Tally
from designer.playtesting.workers import Workers

GAMES = 20_000
_USUAL_SCATTER = 0.04  # Of a game's mean score under basic rules, as a share of the mean.
_MOST_CARDS = 60


def scatter_factor(simulator: Simulator, tiles: bool = True) -> float:
    """How many times the usual games these rules need for the same precision."""
    scores = (
        simulator.with_cards()
        .seated("greedy", "greedy")
        .reseeded("pilot")
        .play(range(400))
        .points()
    )
    scatter = scores.mean(axis=1).std() / max(abs(scores.mean()), 1)
    # A pack's tiles are told apart best when half of them are laid.
    laid = simulator.rules.layout.tiles / len(simulator.pieces)
    rarity = 1 / (4 * laid * (1 - laid)) if tiles and laid < 1 else 1
    return float(min(8, max(1, round(2 * rarity * (scatter / _USUAL_SCATTER) ** 2) / 2)))


@dataclass
class Playtest:
    """`games` are played at the main table, and a share of that at each of the others."""

    name: str
    simulator: Simulator
    brief: Brief
    games: int
    workers: Workers
    every_table: bool = True
    with_planner: bool = True
    note: NoteRows | None = None
    keep: KeepReplay | None = None
    left_out: list[str] = field(default_factory=list)

    def report(self) -> Report:
        main, simulator = self._main, self.simulator
        judged = list(self._every_measure() if self.every_table else self._main_measures())
        judged += self._looks()
        extremes = []
        if self.every_table and not simulator.map:
            extremes = setups.rated_setups(
                self._plain, ["easiest", "hardest"], self._share(4), self.workers
            )
        return Report(
            name=self.name,
            seed=simulator.seed,
            bots=simulator.names,
            games=self.games,
            moves=round(main.means["crosses"].value * self.games * simulator.players),
            mean_score=main.means["score"].figure(),
            verdict=worst_verdict(finding.verdict for finding in judged),
            summary=summary(judged),
            findings=(*judged, *play.descriptions(main), *elements.use_findings(main)),
            left_out=tuple(self.left_out),
            elements=simulator.rules.elements,
            scores=tuple(sorted(main.scores.items())),
            heat=tuple(tiles.heat_maps(main)),
            map=simulator.map,
            map_heat=tiles.whole_map_heat(main),
            setups=tuple(extremes),
            solo_ranks=tuple(play.solo_ranks(simulator, self.workers) if self.every_table else ()),
            first_game=main.first_game or simulator.record(0),
        )

    @cached_property
    def _main(self) -> Study:
        return study(self.simulator, self.games, self.workers, self.note, self.keep)

    @cached_property
    def _plain(self) -> Simulator:
        """The table that the targets are stated for."""
        return self.simulator.with_cards().seated("greedy", "greedy")

    @property
    def _tiles_vary(self) -> bool:
        return (
            not self.simulator.map and len(self.simulator.tiles) > self.simulator.rules.layout.tiles
        )

    def _share(self, one_in: int) -> int:
        return max(2, self.games // one_in)

    def _main_measures(self) -> Iterator[Finding]:
        main, targets = self._main, self.brief.targets
        if self._tiles_vary:
            yield from self._tile_findings([main], None)
        if main.simulator.players > 1 and len(set(main.simulator.bots)) == 1:
            yield play.seat_finding([main], main.basis, targets)
        yield from play.table_findings(main, targets, self.brief.uneven)
        if main.simulator.players == MOST_PLAYERS:
            yield play.clone_finding(main, targets)
        self.left_out.append(
            "Other player counts, cards, one-sided play, skill, solo ranks and the easiest and "
            "hardest set-ups: add --measures all."
        )

    def _every_measure(self) -> Iterator[Finding]:
        plain, targets, workers = self._plain, self.brief.targets, self.workers
        is_main = self.simulator.bots == plain.bots and not self.simulator.rules.achievements.count
        two = self._main if is_main else study(plain, self.games, workers)
        one, three, four = (
            study(plain.seated(*["greedy"] * n), self._share(2), workers) for n in (1, 3, 4)
        )
        planner = None
        if self.with_planner:
            planner = play.duel(plain, "planner", "greedy", self._share(5), workers)
        else:
            self.left_out.append(
                "The planner bot's tile spread and skill: use --effort thorough, or run designer"
                " playtest."
            )
        if self._tiles_vary:
            yield from self._tile_findings([two, one, three, four], planner)
        yield from self._card_findings()
        yield play.seat_finding([two, three, four], _bases([two, three]), targets)
        yield from play.table_findings(two, targets, self.brief.uneven)
        yield play.one_sided_finding(plain, self._share(40), targets, workers)
        yield self._skill_finding(planner)
        yield play.clone_finding(four, targets)

    def _tile_findings(self, studies: list[Study], planner: Tally | None) -> Iterator[Finding]:
        targets, count, rows = self.brief.targets, len(self.simulator.tiles), []
        for each in studies:
            players = each.simulator.players
            most = targets.tile_spread if players == 2 else targets.tile_spread_other_counts
            most = targets.tile_spread_planner if "planner" in each.simulator.bots else most
            rows.append(tiles.spread_row(counted(players, "player"), each.means, count, most))
        said = _bases(studies)
        if planner:
            rows.append(tiles.spread_row("Planner", planner, count, targets.tile_spread_planner))
            said += f"; the planner's scores in {planner.games:,} against greedy"
        yield tiles.spread_finding(studies[0], rows, said)
        yield tiles.effects_finding(studies[0])

    def _card_findings(self) -> list[Finding]:
        rated, games = self.simulator.cards[:_MOST_CARDS], self._share(10)
        if len(rated) < len(self.simulator.cards):
            self.left_out.append(
                f"The cards after the first {_MOST_CARDS}: playtest them in another pack."
            )
        if not rated:
            return []
        ratings = cards.rate(self._plain, rated, games, self.workers)
        return cards.card_findings(
            ratings, f"{basis(self._plain.names, games)}, for each card", self.brief.targets
        )

    def _skill_finding(self, planner: Tally | None) -> Finding:
        targets, games = self.brief.targets, self._share(5)
        wins = play.duel(self._plain, "greedy", "random", games, self.workers)["win"].percent()
        rows = [row("Greedy over random", wins, Target(least=targets.greedy_over_random))]
        if planner:
            least = Target(least=targets.planner_over_greedy)
            rows.append(row("Planner over greedy", planner["win"].percent(), least))
        advice = "Better play wins too seldom: luck decides much, or there is little to choose."
        return play.SKILL.finding(
            f"{counted(games, 'game')} each, seats swapped", rows, lambda _: advice
        )

    def _looks(self) -> Iterator[Finding]:
        simulator, targets = self.simulator, self.brief.targets
        if len(simulator.tiles) > 1:
            yield looks.variety_finding(simulator.tiles, targets.variety)
        if simulator.tiles:
            yield looks.landscape_finding(simulator.tiles, self.brief)
        yield from elements.reach_findings(simulator)
        yield setups.open_finding(simulator, targets.open_setups, self.workers)


def _bases(studies: list[Study]) -> str:
    others = f"; {studies[1].means.games:,} at each other count" if studies[1:] else ""
    return studies[0].basis + others
