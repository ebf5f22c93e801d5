"""A whole playtest: which tables are played, and the report on them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from designer.documents.problems import counted
from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures import (
    cards,
    duels,
    elements,
    looks,
    map_findings,
    play,
    setups,
    surveys,
    tiles,
    trials,
)
from designer.explorers.measures.answers import answers
from designer.explorers.measures.influence import influences
from designer.explorers.measures.map_play import MapPlay, has_par, par
from designer.explorers.measures.observing import Study, study
from designer.explorers.measures.printed_maps import (
    PrintedMap,
    chosen_maps,
    printed_map,
    sheet_finding,
    solo_ranks,
)
from designer.explorers.measures.standards import Standards
from designer.explorers.model.brief import Brief
from designer.explorers.model.report import RatedSetup, Report
from designer.explorers.model.rules import Rules
from designer.explorers.model.vocabulary import MOST_PLAYERS
from designer.playtesting.experiment import KeepReplay, NoteRows
from designer.playtesting.findings import summary
from designer.playtesting.head_starts import Rows
from designer.playtesting.report import Finding, Row, worst_verdict
from designer.playtesting.sampling import Sampler
from designer.playtesting.seats import as_written_finding, seat_rows
from designer.playtesting.statistics import Tally
from designer.playtesting.workers import Workers

GAMES = 20_000
_MOST_CARDS = 60


@dataclass
class Playtest:
    """`games` are played at the main table, and a share of that at each of the others."""

    name: str
    simulator: Simulator
    brief: Brief
    games: int
    sampler: Sampler
    sheet_seed: int = 0  # Picks the map that a pack is printed with.
    every_table: bool = True
    with_planner: bool = True
    note: NoteRows | None = None
    keep: KeepReplay | None = None
    notes: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    def report(self) -> Report:
        main, simulator = self._main, self.simulator
        self.notes += [*self._standards.notes(), *play.habits(main, self._standards)]
        findings = [*(self._every_measure() if self.every_table else self._main_measures())]
        findings += [*self._looks(), play.length_finding(main, self.brief.minutes)]
        findings += play.descriptions(main)
        found = {finding.id: finding for finding in findings if finding.rows}
        ranks = solo_ranks(simulator, self._workers) if self.every_table else []
        return Report(
            name=self.name,
            seed=simulator.seed,
            bots=simulator.names,
            games=self.games,
            moves=round(main.means["crosses"].value * self.games * simulator.players),
            mean_score=main.means["score"].figure(),
            verdict=worst_verdict(finding.verdict for finding in findings),
            summary=summary(findings, self.every_table),
            answers=tuple(answers(found, main, self._head_starts, ranks)),
            notes=tuple(self.notes),
            findings=tuple(found.values()),
            left_out=tuple(self.left_out),
            elements=simulator.rules.elements,
            influences=influences(self._plain, self._share(20), self._workers)
            if self.every_table
            else {},
            scores=tuple(sorted(main.counts("total").items())),
            heat=tuple(tiles.heat_maps(main)),
            map=simulator.map,
            map_heat=tiles.whole_map_heat(main),
            setups=tuple(self._setups() if self.every_table and not simulator.map else ()),
            solo_ranks=tuple(ranks),
            first_game=main.first_game or simulator.record(0),
        )

    @property
    def _workers(self) -> Workers:
        return self.sampler.workers

    @cached_property
    def _standards(self) -> Standards:
        return Standards(self.simulator, self.brief)

    @cached_property
    def _main(self) -> Study:
        return study(self.simulator, range(self.games), self._workers, self.note, self.keep)

    @cached_property
    def _plain(self) -> Simulator:
        """The table that the targets are stated for. A map has its sheet's head starts."""
        plain, rules = self.simulator.all_greedy(), self.simulator.rules
        if not plain.map or rules.head_start or rules.head_starts or plain.players == 1:
            return plain
        rows = printed_map(plain, self._standards.seat_leeway, self._workers).head_starts
        self.notes.append("Seats are judged with the head starts on this map's sheet.")
        return plain.under(Rules(head_starts=rows))

    @property
    def _head_starts(self) -> Rows:
        tables = self._plain.contests if self.every_table else [self.simulator]
        return [own.rules.head_starts_for(own.players) for own in tables]

    @cached_property
    def _sheet(self) -> PrintedMap:
        printing, leeway = replace(self.simulator, seed=self.sheet_seed), self._map_leeway
        return chosen_maps(printing, 1, leeway, self._workers)[0]

    @cached_property
    def _survey(self) -> surveys.Survey:
        return surveys.screened(self._plain, self._share(3), self._workers)

    @property
    def _map_leeway(self) -> float:
        return self.brief.targets.seat_fairness_on_a_map

    def _share(self, one_in: int) -> int:
        return max(2, self.games // one_in)

    def _table(self, simulator: Simulator, games: int, in_depth: bool = False) -> Study:
        """Plays on while any of its measures is too close to call."""

        def judge(table: Study) -> Iterator[Sequence[Row]]:
            if self.simulator.tiles_vary:
                yield [tiles.table_row(table, self.brief.targets)]
            if simulator.is_contest:
                yield seat_rows(table.wins(), self._standards.seat_leeway)
            if simulator.players == MOST_PLAYERS and not simulator.map:
                yield play.clone_finding(table, self._standards).rows
            if in_depth:
                for measure in (play.terrain_finding, play.blocked_finding, play.share_finding):
                    yield measure(table, self._standards).rows
                yield from (own.rows for own in self._use_findings(table))
                yield from (own.rows for own in self._map_findings(table))

        more = partial(study, simulator, workers=self._workers)
        sampler = self.sampler if simulator.is_quick else self.sampler.at_most(1)
        if simulator == self.simulator:
            return sampler.settled(self._main, more, judge)
        if simulator.players == 1:  # Seats are what keeps the other tables close.
            return sampler.hopeful(games, more, judge)
        return sampler.settled(more(range(games)), more, judge)

    def _main_measures(self) -> Iterator[Finding]:
        table = self._table(self.simulator, self.games, in_depth=True)
        yield from self._seat_findings([table])
        if self.simulator.tiles_vary:
            yield from tiles.findings([table], None, self.brief.targets)
        yield from self._table_findings(table)
        yield from self._clone_findings(table)
        self.left_out.append(
            "Other numbers of players, cards, tricks, skill, solo ranks and set-ups: add"
            " --measures all."
        )

    def _every_measure(self) -> Iterator[Finding]:
        plain, standards = self._plain, self._standards
        usual = self._table(plain, self.games, in_depth=True)
        fewest = 1 if self.simulator.tiles_vary else 2
        counts = [n for n in range(fewest, plain.most_players + 1) if n != plain.players]
        tables = [usual, *(self._table(plain.all_greedy(n), self._share(2)) for n in counts)]
        if plain.most_players < MOST_PLAYERS:
            most = counted(plain.most_players, "player")
            self.left_out.append(f"More than {most}: there are too few cards to deal.")
        planner = self._planner()
        yield from self._seat_findings(tables)
        if not plain.map and self._sheet.head_starts:
            yield sheet_finding(plain, self._sheet, self._share(3), self._map_leeway, self.sampler)
        if self.simulator.tiles_vary:
            newcomer = self._table(plain.seated(tiles.NEWCOMER), self._share(2))
            yield from tiles.findings([*tables, newcomer], planner, self.brief.targets)
        if not plain.map:
            yield surveys.spread_finding(self._survey)
        yield from self._table_findings(usual)
        yield from self._clone_findings(tables[-1])
        # These targets are for sets of tiles, so a map's figures are given with no verdict.
        sampler = self.sampler.at_most(1 if plain.map else 3)
        findings = self._card_findings(sampler)
        if plain.players > 1:
            if len(standards.parts) > 1:
                findings += [duels.one_sided_finding(plain, self._share(40), standards, sampler)]
            findings += elements.duel_findings(plain, self._share(20), self.brief.targets, sampler)
            findings += [duels.skill_finding(plain, self._share(5), planner, standards, sampler)]
        yield from (own.unjudged() if plain.map else own for own in findings)

    def _planner(self) -> Tally | None:
        def judge(means: Tally) -> Iterator[Row]:
            yield duels.planner_row(means, self._standards)
            if self.simulator.tiles_vary:
                yield tiles.planner_row(means, len(self.simulator.tiles), self.brief.targets)

        if not self.with_planner:
            self.left_out.append(
                "Whether it holds for the planner, a slow bot that thinks ahead. To find out, run"
                " designer playtest, or choose the effort thorough."
            )
        if not self.with_planner or self._plain.players == 1:
            return None
        sampler = self.sampler.at_most(1 if self.simulator.map else 2)
        return duels.duel(self._plain, ("planner", "greedy"), self._share(5), sampler, judge)

    def _seat_findings(self, tables: Sequence[Study]) -> Iterator[Finding]:
        if contests := [table for table in tables if table.simulator.is_contest]:
            leeway, rules = self._standards.seat_leeway, contests[0].simulator.rules
            yield trials.judged_seats(contests, self.games, leeway, self.sampler)
            if any(any(rules.head_starts_for(own.simulator.players)) for own in contests):
                yield as_written_finding([table.wins(as_written=True) for table in contests])

    def _table_findings(self, table: Study) -> Iterator[Finding]:
        yield play.terrain_finding(table, self._standards)
        yield play.blocked_finding(table, self._standards)
        yield trials.judged_shares(table, self._share(4), self._standards, self.sampler)
        yield from self._use_findings(table)
        yield from self._map_findings(table)

    def _use_findings(self, table: Study) -> Iterator[Finding]:
        """Their targets are for greedy bots on a pack's tiles."""
        is_usual = not table.simulator.map and set(table.simulator.bots) == {"greedy"}
        for own in elements.use_findings(table, self.brief.targets):
            yield own if is_usual else own.unjudged()

    def _map_findings(self, table: Study) -> Iterator[Finding]:
        """Their targets are for two greedy bots."""
        if not (laid := table.simulator.map):
            return
        is_usual = table.simulator.bots == self.simulator.all_greedy().bots
        is_held = is_usual and has_par(laid, self.brief)
        wanted = par(table.simulator, self.brief.difficulty, self._workers) if is_held else None
        for own in map_findings.findings(MapPlay(table, self.brief, wanted)):
            yield own if is_usual or own.id == map_findings.REACH.id else own.unjudged()

    def _clone_findings(self, table: Study) -> Iterator[Finding]:
        if table.simulator.players == MOST_PLAYERS:
            finding = play.clone_finding(table, self._standards)
            yield finding.unjudged() if self.simulator.map else finding

    def _card_findings(self, sampler: Sampler) -> list[Finding]:
        rated = self.simulator.cards[:_MOST_CARDS]
        if len(rated) < len(self.simulator.cards):
            self.left_out.append(
                f"The cards after the first {_MOST_CARDS}: playtest them in another pack."
            )
        if not rated:
            return []
        two = self._plain.with_cards().all_greedy()
        return cards.card_findings(two, rated, self._share(10), self.brief.targets, sampler)

    def _looks(self) -> Iterator[Finding]:
        simulator, targets = self.simulator, self.brief.targets
        if not simulator.map:
            if len(simulator.tiles) > 1:
                yield looks.variety_finding(simulator.tiles, targets.variety)
            yield looks.landscape_finding(simulator.tiles, self.brief)
            yield from elements.reach_findings(simulator)
        yield setups.open_finding(simulator, targets.open_setups, self._workers)

    def _setups(self) -> list[RatedSetup]:
        games, workers = self._share(160), self._workers
        maps = {
            "printed": self._sheet.map,
            "easiest": surveys.wished(self._survey, "easiest", games, workers),
            "hardest": surveys.wished(self._survey, "hardest", games, workers),
        }
        return surveys.rated(self._plain, maps, self._share(40), workers)
