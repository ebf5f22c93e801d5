"""A whole playtest, and the report on it. docs/rivals.md explains each measure."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from designer.documents.problems import counted
from designer.playtesting.experiment import KeepReplay, NoteRows
from designer.playtesting.findings import Topic, basis, fair_shares, summary
from designer.playtesting.records import Array
from designer.playtesting.report import Finding, Target, row, worst_verdict
from designer.playtesting.statistics import Columns, Tally, batches, median, tally
from designer.playtesting.workers import Workers
from designer.rivals.bots.simulator import Simulator
from designer.rivals.measures.board import board_finding
from designer.rivals.measures.observing import columns, effects_in_play
from designer.rivals.model.brief import Brief
from designer.rivals.model.report import Report
from designer.rivals.model.vocabulary import FEWEST_PLAYERS, MOST_PLAYERS, REGIONS

GAMES = 10_000
HEADER = ("game", "seat", "bot", "total", "win", "character", "rounds")

FINISHED = Topic(
    "finished", "Finished games", "%", "Games that someone wins before the playtest stops them."
)
LENGTH = Topic("length", "Length", "", "The median number of rounds.")
CHARACTERS = Topic(
    "character_fairness", "Character fairness", "%", "Each character's share of the wins."
)
SEATS = Topic(
    "seat_fairness", "Seat fairness", "%", "Each seat's share of the wins among equal bots."
)
SHARES = Topic("region_shares", "Regions", "%", "Each region's share of the species value banked.")
USE = Topic(
    "card_use",
    "Card use",
    "%",
    "Games in which each transport, and each kind of action card, is used.",
)
SKILL = Topic("skill", "Skill", "%", "How often the greedy bot beats the random one.")
WINS = Topic("wins", "Wins", "%", "Each seat's share of the wins.")


@dataclass
class Playtest:
    simulator: Simulator
    games: int
    workers: Workers
    every_table: bool
    note: NoteRows | None = None
    keep: KeepReplay | None = None
    lengths: Counter[int] = field(default_factory=Counter)

    def report(self) -> Report:
        simulator, (means, landings) = self.simulator, self._main()
        findings = list(self._findings(means))
        return Report(
            name=simulator.pack.name,
            seed=simulator.seed,
            bots=simulator.bots,
            games=self.games,
            moves=round(means["turns"].value * self.games),
            mean_score=means["score"].figure(),
            verdict=worst_verdict(finding.verdict for finding in findings),
            summary=summary(findings),
            findings=tuple(findings),
            left_out=(
                () if self.every_table else ("Other player counts, and skill: add --measures all.",)
            ),
            lengths=tuple(sorted(self.lengths.items())),
            landings=(landings / self.games).round(3).tolist(),
            first_game=simulator.record(0),
        )

    def _main(self) -> tuple[Tally, Array]:
        simulator, jobs = self.simulator, batches(self.games, self.simulator.batch)
        results = self.workers.map(
            f"Playing {basis(simulator.bots, self.games)}", simulator.play, jobs
        )
        means, landings = None, 0
        for numbers, (outcomes, landed) in zip(jobs, results, strict=True):
            batch = Tally.of(columns(simulator, outcomes))
            means, landings = batch if means is None else means + batch, landings + landed
            self.lengths.update(outcomes.rounds.tolist())
            if self.keep:
                for number in numbers:
                    self.keep(number, simulator.record(number))
            if self.note:
                self.note(
                    [
                        n,
                        seat,
                        bot,
                        int(o.dollars[seat]),
                        int(o.winner == seat),
                        simulator.pack.characters[o.characters[seat]].name,
                        int(o.rounds),
                    ]
                    for n, o in zip(numbers, outcomes, strict=True)
                    for seat, bot in enumerate(simulator.bots)
                )
        assert means
        return means, landings

    def _other(self, bots: tuple[str, ...], games: int) -> Tally:
        simulator = self.simulator.seated(*bots)

        def observe(numbers: range) -> Columns:
            return columns(simulator, simulator.play(numbers)[0])

        return tally(
            self.workers, f"Playing {basis(bots, games)}", observe, batches(games, simulator.batch)
        )

    def _findings(self, means: Tally) -> Iterator[Finding]:
        simulator, pack = self.simulator, self.simulator.pack
        brief, said = pack.brief or Brief(), basis(simulator.bots, self.games)
        targets = brief.targets
        yield self._finished(means, targets.finished)
        slack = brief.length * targets.length / 100
        length = row(
            "Rounds",
            median(self.lengths),
            Target(least=brief.length - slack, most=brief.length + slack),
        )
        yield LENGTH.finding(
            said,
            [length],
            lambda r: (
                f"Games take {r.figure.value:g} rounds, not {brief.length}. Change the target;"
                " designer tune can find it."
            ),
        )
        twins = Counter(character.name for character in pack.characters)
        names = {
            c.name + (f" ({n + 1})" if twins[c.name] > 1 else ""): means[f"character {n}"]
            / means["finished"]
            for n, c in enumerate(pack.characters[:60])
        }
        rows = fair_shares(names, len(pack.characters), targets.character_fairness)
        yield CHARACTERS.finding(
            said,
            rows,
            lambda r: f"{r.label} wins {r.figure.shown('%')} of the games. Change their hazards.",
        )
        seats = {
            f"Player {n + 1}, {bot}": means[f"win {n}"] / means["finished"]
            for n, bot in enumerate(simulator.bots)
        }
        if len(set(simulator.bots)) == 1:
            mend = (
                'Later seats can start with money banked: set "head_start" in the rules, or let'
                " designer tune find it."
            )
            yield SEATS.finding(
                said,
                fair_shares(seats, simulator.players, targets.seat_fairness),
                lambda _: f"The order of play matters. {mend}",
            )
        else:
            yield WINS.finding(said, (row(label, wins.percent()) for label, wins in seats.items()))
        band = Target(least=targets.region_share[0], most=targets.region_share[1])
        rows = [
            row(f"{r}, {name}", (means[r] / means["banked"]).percent(), band)
            for r, name in zip(REGIONS, pack.regions, strict=True)
        ]
        yield SHARES.finding(
            said,
            rows,
            lambda r: (
                f"Region {r.label} gives {r.figure.shown('%')} of the value. Change its species'"
                " values."
            ),
        )
        if rows := [
            row(
                e.replace("_", " ").capitalize(), means[e].percent(), Target(least=targets.card_use)
            )
            for e in effects_in_play(pack)
        ]:
            yield USE.finding(
                said,
                rows,
                lambda r: (
                    f'"{r.label}" is used in only {r.figure.shown("%")} of the games. Add copies.'
                ),
            )
        if self.every_table:
            yield self._skill(targets.greedy_over_random)
        yield board_finding(pack)

    def _finished(self, main: Tally, least: float) -> Finding:
        counts = {self.simulator.players: main}
        for players in range(
            FEWEST_PLAYERS, min(MOST_PLAYERS, len(self.simulator.pack.characters)) + 1
        ):
            if self.every_table and players not in counts:
                counts[players] = self._other(("greedy",) * players, self.games)
        rows = [
            row(counted(n, "player"), means["finished"].percent(), Target(least=least))
            for n, means in sorted(counts.items())
        ]
        advice = "Some games never end. Add cards or value, or lower the target."
        return FINISHED.finding(
            f"{counted(self.games, 'game')} at each table", rows, lambda _: advice
        )

    def _skill(self, least: float) -> Finding:
        simulator, games = self.simulator, max(2, self.games // 5)
        first, second = simulator.seated("greedy", "random"), simulator.seated("random", "greedy")

        def observe(numbers: range) -> Columns:
            return {
                "win": (
                    (first.play(numbers)[0].winner == 0) / 2
                    + (second.play(numbers)[0].winner == 1) / 2
                )
            }

        wins = tally(
            self.workers, "Playing greedy against random", observe, batches(games, simulator.batch)
        )["win"]
        rows = [row("Greedy over random", wins.percent(), Target(least=least))]
        advice = "Better play wins too seldom. Give the trails more forks."
        return SKILL.finding(
            f"{counted(games, 'deal')}, each from both seats", rows, lambda _: advice
        )
