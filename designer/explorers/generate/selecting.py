"""Choosing the most even tiles: playtest many, replay the close calls, mend the outliers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice

import numpy as np
from ortools.sat.python.cp_model import CpModel, LinearExpr

from designer.explorers.bots.table import Table
from designer.explorers.generate.budget import Budget
from designer.explorers.generate.tiles import new_tile, with_new_objects
from designer.explorers.measures.looks import differences
from designer.explorers.measures.observing import tiles_laid
from designer.explorers.measures.playtest import scatter_factor
from designer.explorers.model.brief import Brief
from designer.explorers.model.tile import Tile
from designer.explorers.model.words import Theme
from designer.playtesting.records import Array
from designer.playtesting.seeds import derived
from designer.playtesting.solving import Answer
from designer.playtesting.statistics import batches
from designer.playtesting.workers import Workers

# Tiles must be even at every player count and for several styles, not for one bot's quirks.
# Each table has its share of the games. The planner is kept out, to be a fair check afterwards.
_JUDGES = {
    ("greedy", "greedy"): 1.0,
    ("greedy",): 0.5,
    ("greedy",) * 4: 0.2,
    ("casual",) * 3: 0.2,
    ("ignores-gems", "ignores-villages"): 0.15,
}
_GOOD_ENOUGH = 0.45  # Of the allowed spread. The rest is room for the confirming interval.
_MENDS_PER_TILE = 8
_UNIT = 1000


@dataclass
class _Pool:
    """Candidates, and least-squares sums that tie each judge's scores to the tiles laid."""

    brief: Brief
    seed: int
    workers: Workers
    tiles: list[Tile]
    kept: int  # The first tiles are the user's own, and stay.
    sums: list[tuple[list[int], int, Array, Array]] = field(default_factory=list)

    def table(self, members: Sequence[int]) -> Table:
        rules = self.brief.rules.changed({"achievements": {"count": 0}})
        return Table(tuple(self.tiles[i] for i in members), rules, seed=self.seed)

    def play(self, step: str, members: list[int], appearances: float) -> None:
        table = self.table(members).reseeded("selecting", len(self.sums))
        games = appearances * len(members) / table.rules.layout.tiles
        tables = [table.seated(*bots) for bots in _JUDGES]
        jobs = [
            (judge, numbers)
            for judge, share in enumerate(_JUDGES.values())
            for numbers in batches(round(games * share) + 1, table.batch)
        ]

        def observe(job: tuple[int, range]) -> tuple[list[int], int, Array, Array]:
            played = tables[job[0]].play(job[1])
            laid = tiles_laid(table, played)
            totals = played.points().sum(axis=1) @ laid / played.players
            return members, job[0], (laid.T @ laid).astype(np.int16), totals

        self.sums += self.workers.map(step, observe, jobs)

    def strengths(self) -> Array:
        """For each judge, each tile's effect as a share of the spread that the targets allow."""
        targets, count = self.brief.targets, len(self.tiles)
        together, totals = np.zeros((len(_JUDGES), count, count)), np.zeros((len(_JUDGES), count))
        for members, judge, pairs, points in self.sums:
            together[judge][np.ix_(members, members)] += pairs
            totals[judge, members] += points
        rows = []
        for judge, bots in enumerate(_JUDGES):
            usual = totals[judge].sum() / together[judge].sum()
            excess = totals[judge] - usual * together[judge].sum(axis=1)
            # The ridge keeps a tile that was seldom laid from looking extreme.
            effect = np.linalg.solve(together[judge] + 5 * np.eye(count), excess)
            allowed = targets.tile_spread if judge == 0 else targets.tile_spread_other_counts
            allowed *= 1 if set(bots) == {"greedy"} else 1.5
            mean = max(abs(usual) * self.brief.rules.layout.tiles, 1)
            rows.append(effect * 100 / mean / max(allowed, 0.1))
        strengths = np.round(rows, 3)
        if self.kept:  # New tiles are to match the user's as a whole.
            strengths[:, : self.kept] = strengths[:, : self.kept].mean(axis=1, keepdims=True)
        return strengths

    def choose(self, members: list[int], quota: Counter[Theme], times: float) -> list[int]:
        """The tiles whose widest spread under any judge is least, with no twins if it can be."""
        cp, strengths = CpModel(), np.rint(self.strengths() * _UNIT).astype(int)
        chosen = {i: cp.new_bool_var("") for i in members}
        cp.add_bool_and(chosen[i] for i in range(self.kept))
        for theme, count in quota.items():
            own = [i for i in members[self.kept :] if (self.tiles[i].theme or "mixed") == theme]
            wanted = min(len(own), round(count * times))
            cp.add(sum(chosen[i] for i in own) == wanted)
            centre = (
                strengths[:, :1]
                if self.kept
                else np.median(strengths[:, members], axis=1, keepdims=True)
            )
            for rank, i in enumerate(
                sorted(own, key=lambda i: abs(strengths[:, [i]] - centre).max())
            ):
                cp.add_hint(chosen[i], rank < wanted)
        bound = int(abs(strengths).max()) + 1
        widths = []
        for row in strengths.tolist():
            low, high = cp.new_int_var(-bound, bound, ""), cp.new_int_var(-bound, bound, "")
            for i in members:
                cp.add(low <= row[i]).only_enforce_if(chosen[i])
                cp.add(high >= row[i]).only_enforce_if(chosen[i])
            widths.append(high - low)
        widest = cp.new_int_var(0, 2 * bound, "")
        cp.add_max_equality(widest, widths)
        twins = []
        alike = differences([self.tiles[i] for i in members]) < self.brief.targets.variety
        for a, b in np.argwhere(np.triu(alike, 1)).tolist():
            if b >= self.kept:
                twins.append(cp.new_bool_var(""))
                cp.add_bool_or(~chosen[members[a]], ~chosen[members[b]], twins[-1])
        price = 40 * bound if times == 1 else _UNIT // 2  # A shortlist may hold both of a pair.
        cp.minimize(10 * widest + sum(widths) + price * LinearExpr.sum(twins))
        answer = Answer(cp, 0.4 + len(members) / 100, linearization_level=0)
        return [i for i in members if answer[chosen[i]]] if answer.found else members


def even_tiles(
    brief: Brief, budget: Budget, seed: int, workers: Workers, kept: Sequence[Tile] = ()
) -> list[Tile]:
    """As many new tiles as the brief's count leaves after those kept, in the themes' order."""
    order = list(islice(cycle(brief.themes), brief.tiles - len(kept)))
    quota = Counter(order)
    spare = min(budget.candidates, 1 + 10 * budget.candidates / len(order))
    wanted = list(islice(cycle(order), round(max(len(order), 4) * spare)))

    def draw(index: int) -> Tile:
        return new_tile(brief, wanted[index], derived(seed, "tile", index))

    drawn = workers.map("Drawing tiles", draw, range(len(wanted)))
    pool = _Pool(brief, seed, workers, [*kept, *drawn], len(kept))
    members = list(range(len(pool.tiles)))
    games = budget.appearances * scatter_factor(pool.table(members[: brief.tiles]))
    pool.play(f"Playtesting {len(wanted)} candidates", members, games / 6)
    for times, share in ((2.5, 0.5), (1.5, 1.0)):
        members = _at_least(pool.choose(members, quota, times), members, brief.rules.layout.tiles)
        pool.play(f"Replaying the best {len(members)}", members, games * share)
    best = pool.choose(members, quota, 1)
    for _ in range(budget.mends):
        if not (mended := _mend(pool, best)):
            break
        members = [*members, *mended]
        pool.play("Mending the outliers", best + mended, games / 2)
        best = pool.choose(members, quota, 1)
        pool.play("Replaying the mended set", best, games)
        best = pool.choose(members, quota, 1)
    new = [pool.tiles[i] for i in best[len(kept) :]]
    by_theme = {theme: [t for t in new if (t.theme or "mixed") == theme] for theme in quota}
    return [by_theme[theme].pop(0) for theme in order]


def _at_least(shortlist: list[int], members: list[int], laid: int) -> list[int]:
    """Tiles can only be told apart if some stay in the box."""
    return shortlist if len(shortlist) > laid else members


def _mend(pool: _Pool, best: list[int]) -> list[int]:
    """Adds the two worst tiles again with their objects moved, unless the set is even already."""
    strengths = pool.strengths()[:, best]
    if np.ptp(strengths, axis=1).max() <= _GOOD_ENOUGH:
        return []
    centre = strengths[:, :1] if pool.kept else np.median(strengths, axis=1, keepdims=True)
    stray = dict(zip(best, abs(strengths - centre).max(axis=0), strict=True))
    outliers = sorted(best[pool.kept :], key=lambda i: -stray[i])[: max(2, len(best) // 6)]
    jobs = [
        (i, derived(pool.seed, "mend", len(pool.tiles), i, n))
        for i in outliers
        for n in range(_MENDS_PER_TILE)
    ]
    redone = pool.workers.map(
        "Moving objects", lambda job: with_new_objects(pool.tiles[job[0]], pool.brief, job[1]), jobs
    )
    first = len(pool.tiles)
    pool.tiles += [tile for tile in redone if tile]
    return list(range(first, len(pool.tiles)))
