"""What playtests of Rivals measure. docs/rivals.md explains each."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from designer.documents.problems import counted
from designer.playtesting.experiment import Metric, NoteRows, mean_of
from designer.playtesting.findings import Topic, basis, fair_shares, summary
from designer.playtesting.records import Array
from designer.playtesting.report import Figure, Finding, Target, row, worst_verdict
from designer.playtesting.statistics import Columns, Tally, batches, median, tally
from designer.playtesting.workers import Workers
from designer.rivals.bots.table import Table
from designer.rivals.engine import state
from designer.rivals.model.board import Board
from designer.rivals.model.brief import Brief
from designer.rivals.model.pack import Pack
from designer.rivals.model.replay import Report
from designer.rivals.model.words import EFFECTS, FEWEST_PLAYERS, MOST_PLAYERS, REGIONS, Effect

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
BOARD = Topic("board", "The board", "", "Faults that need no play to see.")
WINS = Topic("wins", "Wins", "%", "Each seat's share of the wins.")


def effects_in_play(pack: Pack) -> list[Effect]:
    own = {card.effect for card in pack.actions if not card.hazard}
    return [effect for effect in EFFECTS if effect in own and effect != "nothing"]


def was_used(outcomes: Array, effect: Effect) -> Array:
    return outcomes.effects_used >> state.Effect[effect.upper()].value & 1


def columns(table: Table, outcomes: Array) -> dict[str, Array]:
    won, dollars = (
        outcomes.winner[:, None] == np.arange(table.players),
        outcomes.dollars[:, : table.players],
    )
    ranked, champion = (
        np.sort(dollars, axis=1),
        (outcomes.characters[:, : table.players] * won).sum(axis=1),
    )
    noted = {
        "score": dollars.mean(axis=1),
        "margin": ranked[:, -1] - ranked[:, -2],
        "rounds": outcomes.rounds,
        "turns": outcomes.turns,
        "finished": won.any(axis=1),
        "banked": outcomes.banked_from.sum(axis=1),
    }
    noted |= {f"win {seat}": wins for seat, wins in enumerate(won.T)}
    noted |= {
        f"character {n}": won.any(axis=1) & (champion == n)
        for n in range(min(60, len(table.pack.characters)))
    }
    noted |= dict(zip(REGIONS, outcomes.banked_from.T, strict=True))
    return noted | {effect: was_used(outcomes, effect) for effect in EFFECTS}


def metrics(table: Table) -> dict[str, Metric]:
    def share(region: str) -> Metric:
        return Metric(
            f"Share of region {region}", "%", lambda mean: mean(region) / mean("banked") * 100
        )

    return {
        "rounds": mean_of("Rounds", "", "rounds"),
        "mean_score": mean_of("Mean dollars at the end", "", "score"),
        "margin": mean_of("Lead of the richest", "", "margin"),
        "finished": mean_of("Finished games", "%", "finished"),
        **{
            f"wins.{n + 1}": mean_of(f"Wins of player {n + 1}", "%", f"win {n}")
            for n in range(table.players)
        },
        **{f"share.{region}": share(region) for region in REGIONS},
    }


@dataclass
class Playtest:
    table: Table
    games: int
    workers: Workers
    every_table: bool
    note: NoteRows | None = None
    lengths: Counter[int] = field(default_factory=Counter)

    def report(self) -> Report:
        table, (means, landings) = self.table, self._main()
        findings = list(self._findings(means))
        return Report(
            name=table.pack.name,
            seed=table.seed,
            bots=table.bots,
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
            first_game=table.record(0),
        )

    def _main(self) -> tuple[Tally, Array]:
        table, jobs = self.table, batches(self.games, self.table.batch)
        results = self.workers.map(f"Playing {basis(table.bots, self.games)}", table.play, jobs)
        means, landings = None, 0
        for numbers, (outcomes, landed) in zip(jobs, results, strict=True):
            batch = Tally.of(columns(table, outcomes))
            means, landings = batch if means is None else means + batch, landings + landed
            self.lengths.update(outcomes.rounds.tolist())
            if self.note:
                self.note(
                    [
                        n,
                        seat,
                        bot,
                        int(o.dollars[seat]),
                        int(o.winner == seat),
                        table.pack.characters[o.characters[seat]].name,
                        int(o.rounds),
                    ]
                    for n, o in zip(numbers, outcomes, strict=True)
                    for seat, bot in enumerate(table.bots)
                )
        assert means
        return means, landings

    def _other(self, bots: tuple[str, ...], games: int) -> Tally:
        table = self.table.seated(*bots)

        def observe(numbers: range) -> Columns:
            return columns(table, table.play(numbers)[0])

        return tally(
            self.workers, f"Playing {basis(bots, games)}", observe, batches(games, table.batch)
        )

    def _findings(self, means: Tally) -> Iterator[Finding]:
        table, pack = self.table, self.table.pack
        brief, said = pack.brief or Brief(), basis(table.bots, self.games)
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
        names = {
            c.name: means[f"character {n}"] / means["finished"]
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
            for n, bot in enumerate(table.bots)
        }
        if len(set(table.bots)) == 1:
            mend = (
                'Later seats can start with money banked: set "head_start" in the rules, or let'
                " designer tune find it."
            )
            yield SEATS.finding(
                said,
                fair_shares(seats, table.players, targets.seat_fairness),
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
        yield _board_finding(pack)

    def _finished(self, main: Tally, least: float) -> Finding:
        counts = {self.table.players: main}
        for players in range(
            FEWEST_PLAYERS, min(MOST_PLAYERS, len(self.table.pack.characters)) + 1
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
        table, games = self.table, max(2, self.games // 5)
        first, second = table.seated("greedy", "random"), table.seated("random", "greedy")

        def observe(numbers: range) -> Columns:
            return {
                "win": (
                    (first.play(numbers)[0].winner == 0) / 2
                    + (second.play(numbers)[0].winner == 1) / 2
                )
            }

        wins = tally(
            self.workers, "Playing greedy against random", observe, batches(games, table.batch)
        )["win"]
        rows = [row("Greedy over random", wins.percent(), Target(least=least))]
        advice = "Better play wins too seldom. Give the trails more forks."
        return SKILL.finding(
            f"{counted(games, 'deal')}, each from both seats", rows, lambda _: advice
        )


def _board_finding(pack: Pack) -> Finding:
    board, rested = pack.board, pack.board.landings(pack.rules.rolls)[0]
    symbols, table = (
        {space.species for space in board.spaces},
        min(MOST_PLAYERS, len(pack.characters)),
    )
    faults = {
        "Trails that cross": len(crossings(board)),
        "Spaces that cannot be landed on": sum(
            n not in rested for n, s in enumerate(board.spaces) if s.kind not in ("white", "skull")
        ),
        "Species with no space": sum(card.symbol not in symbols for card in pack.species),
        "Dollars missing for a full table": max(0, table * pack.rules.target - pack.value),
    }
    rows = [row(label, Figure.exact(count), Target(most=0)) for label, count in faults.items()]
    return BOARD.finding(
        "the board and the cards", rows, lambda r: f"{r.label}: {r.figure.value:g}. Make that 0."
    )


def crossings(board: Board) -> list[list[int]]:
    """Pairs of trails that each have the other's ends on opposite sides."""
    places = {space.id: space.at for space in board.spaces}
    starts, ends = (np.array([places[trail[end]] for trail in board.trails]) for end in (0, 1))

    def side(of: int, points: Array) -> Array:
        (dx, dy), away = ends[of] - starts[of], points - starts[of]
        return np.sign(dx * away[:, 1] - dy * away[:, 0])

    apart = np.array([side(trail, starts) * side(trail, ends) < 0 for trail in range(len(starts))])
    pairs: list[list[int]] = np.argwhere(np.triu(apart & apart.T)).tolist()
    return pairs
