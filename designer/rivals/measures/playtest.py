"""A whole playtest, and the report on it. docs/rivals.md explains each measure."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from designer.documents.problems import counted
from designer.playtesting.drama import drama_findings
from designer.playtesting.experiment import KeepReplay, NoteRows
from designer.playtesting.findings import Topic, summary
from designer.playtesting.report import Finding, Row, Target, row, worst_verdict
from designer.playtesting.sampling import Sampler
from designer.playtesting.seats import as_written_finding, seat_rows
from designer.playtesting.statistics import Columns, Tally
from designer.rivals.bots.simulator import Simulator
from designer.rivals.measures import play, trials
from designer.rivals.measures.answers import answers
from designer.rivals.measures.board import board_finding
from designer.rivals.measures.observing import Study, study
from designer.rivals.model.brief import Brief
from designer.rivals.model.report import Report

GAMES = 10_000
SKILL = Topic("skill", "hard", "Skill", "%", "How often sound play beats random play.")


@dataclass
class Playtest:
    simulator: Simulator
    games: int
    sampler: Sampler
    every_table: bool
    note: NoteRows | None = None
    keep: KeepReplay | None = None

    def report(self) -> Report:
        simulator, main = self.simulator, self._main
        findings = [*self._findings(), *drama_findings(main.means, simulator.bots, "")]
        found = {finding.id: finding for finding in findings if finding.rows}
        tables = simulator.contests if self.every_table else [simulator]
        head_starts = [simulator.pack.rules.head_starts_for(own.players) for own in tables]
        left_out = "Other numbers of players, and skill: add --measures all."
        return Report(
            name=simulator.pack.title,
            seed=simulator.seed,
            bots=simulator.bots,
            games=self.games,
            moves=round(main.means["turns"].value * self.games),
            mean_score=main.means["score"].figure(),
            verdict=worst_verdict(finding.verdict for finding in findings),
            summary=summary(findings, self.every_table),
            answers=tuple(answers(found, main, head_starts)),
            findings=tuple(found.values()),
            left_out=() if self.every_table else (left_out,),
            lengths=tuple(sorted(main.lengths.items())),
            landings=(main.landings / self.games).round(3).tolist(),
            first_game=simulator.record(0),
        )

    @cached_property
    def _brief(self) -> Brief:
        return self.simulator.pack.brief or Brief()

    @cached_property
    def _main(self) -> Study:
        return study(self.simulator, range(self.games), self.sampler.workers, self.note, self.keep)

    def _table(self, simulator: Simulator) -> Study:
        """Plays on while any of its measures is too close to call."""
        is_main = simulator == self.simulator
        more = partial(study, simulator, workers=self.sampler.workers)

        def judge(table: Study) -> Iterator[Sequence[Row]]:
            yield play.finished_finding([table], self._brief).rows
            if simulator.is_contest:
                yield seat_rows(table.wins, self._brief.targets.seat_fairness)
            if is_main:
                yield play.character_finding(table, self._brief).rows
            if is_main and simulator.is_usual:
                yield play.length_finding(table, self._brief).rows
                yield play.region_finding(table, self._brief).rows
                yield play.use_finding(table, self._brief).rows

        sampler = self.sampler if simulator.is_quick else self.sampler.at_most(1)
        return sampler.settled(self._main if is_main else more(range(self.games)), more, judge)

    def _findings(self) -> Iterator[Finding]:
        simulator, brief, workers = self.simulator, self._brief, self.sampler.workers
        main = self._table(simulator)
        tables = [main]
        if self.every_table:
            tables = [main if own == simulator else self._table(own) for own in simulator.contests]
        if contests := [table for table in tables if table.simulator.is_contest]:
            yield trials.judged_seats(contests, self.games, brief.targets.seat_fairness, workers)
            yield from self._as_written(contests)
        yield play.character_finding(main, brief)
        if simulator.is_usual:
            yield from (play.region_finding(main, brief), play.use_finding(main, brief))
            yield trials.judged_length(main, self._few, brief, workers)
        else:
            measures = play.region_finding, play.use_finding, play.length_finding
            yield from (measure(main, brief).unjudged() for measure in measures)
        yield play.time_finding(main, brief)
        yield play.finished_finding(tables, brief)
        if self.every_table:
            yield self._skill()
        yield play.ticket_finding(simulator.pack, brief)
        yield board_finding(simulator.pack)

    @property
    def _few(self) -> int:
        return max(2, self.games // 5)

    def _as_written(self, contests: Sequence[Study]) -> Iterator[Finding]:
        rules, plain = self.simulator.pack.rules, {"head_start": 0, "head_starts": ()}
        if any(any(rules.head_starts_for(table.simulator.players)) for table in contests):
            games, workers = range(self._few), self.sampler.workers
            yield as_written_finding(
                [study(table.simulator.under(plain), games, workers).wins for table in contests]
            )

    def _skill(self) -> Finding:
        simulator, least = self.simulator, Target(least=self._brief.targets.greedy_over_random)
        first, second = simulator.seated("greedy", "random"), simulator.seated("random", "greedy")

        def observe(numbers: range) -> Columns:
            wins = first.play(numbers)[0].winner == 0, second.play(numbers)[0].winner == 1
            return {"win": wins[0] / 2 + wins[1] / 2}

        def rows(means: Tally) -> list[Row]:
            return [row("Sound play (greedy) over random play", means["win"].percent(), least)]

        means = self.sampler.tally(
            "Playing greedy against random", observe, self._few, first.batch, lambda t: [rows(t)]
        )
        advice = "Better play wins too seldom. Give the trails more forks."
        said = f"{counted(means.games, 'deal')}, each from both seats"
        return SKILL.finding(said, rows(means), lambda _: advice)
