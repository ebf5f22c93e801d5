"""Candidate tiles, and what playtests have shown of each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures.observing import tiles_laid
from designer.explorers.measures.tiles import upright
from designer.explorers.model.brief import Brief
from designer.explorers.model.tile import Tile
from designer.playtesting.records import Array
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
_LEEWAY_FOR_STYLES = 2  # No target speaks of them, so they may differ this much more.
_RIDGE = 5  # Keeps a tile that was seldom laid from looking extreme.


@dataclass
class Candidates:
    """Least-squares sums tie each judge's scores to the tiles that were laid."""

    brief: Brief
    seed: int
    workers: Workers
    kept: int  # The first tiles are the user's own, and stay.
    worths: Mapping[str, float]
    tiles: list[Tile] = field(default_factory=list)
    _together: Array = field(default_factory=lambda: np.zeros((len(_JUDGES), 0, 0)))
    _scores: Array = field(default_factory=lambda: np.zeros((len(_JUDGES), 0)))
    _crosses: Array = field(init=False)  # On each terrain that cards show.
    _plays: int = 0

    def __post_init__(self) -> None:
        self._crosses = np.zeros((0, len(self.brief.catalogue.card_terrains)))

    def add(self, tiles: Sequence[Tile]) -> list[int]:
        more = (0, len(tiles))
        self.tiles += tiles
        self._together = np.pad(self._together, ((0, 0), more, more))
        self._scores = np.pad(self._scores, ((0, 0), more))
        self._crosses = np.pad(self._crosses, (more, (0, 0)))
        return list(range(len(self.tiles) - len(tiles), len(self.tiles)))

    def simulator(self, members: Sequence[int]) -> Simulator:
        rules = self.brief.rules_in_play.changed({"achievements": {"count": 0}})
        return Simulator(
            tuple(self.tiles[i] for i in members), rules, seed=self.seed, worths=self.worths
        )

    def play(self, step: str, members: list[int], appearances: float) -> None:
        """Plays until each member has been laid about this often for the first judge."""
        self._plays += 1
        simulator = self.simulator(members).reseeded("selecting", self._plays)
        games = appearances * len(members) / simulator.rules.layout.tiles
        simulators = [simulator.seated(*bots) for bots in _JUDGES]
        jobs = [
            (judge, numbers)
            for judge, share in enumerate(_JUDGES.values())
            for numbers in batches(round(games * share) + 1, simulator.batch)
        ]
        results = self.workers.map(step, lambda job: simulators[job[0]].play(job[1]), jobs)
        heat = 0
        for (judge, _), played in zip(jobs, results, strict=True):
            laid = tiles_laid(simulator, played).astype(np.int32)
            self._together[judge][np.ix_(members, members)] += laid.T @ laid
            self._scores[judge, members] += played.points().sum(axis=1) @ laid / played.players
            heat += played.heat * (judge == 0)
        catalogue = self.brief.catalogue
        letters = [catalogue.terrains[id].letter for id in catalogue.card_terrains]
        for member, tile, faces in zip(members, simulator.tiles, np.asarray(heat), strict=True):
            ground, crosses = (
                np.array([list(row) for row in tile.terrain]),
                upright(faces, tile.size),
            )
            self._crosses[member] += [crosses[ground == letter].sum() for letter in letters]

    def strengths(self) -> Array:
        """For each judge, each tile's effect as a share of the spread that the targets allow."""
        targets, rows = self.brief.targets, list[Array]()
        for bots, together, scores in zip(_JUDGES, self._together, self._scores, strict=True):
            usual = scores.sum() / together.sum()
            excess = scores - usual * together.sum(axis=1)
            effects = np.linalg.solve(together + _RIDGE * np.eye(len(scores)), excess)
            allowed = targets.tile_spread_other_counts if rows else targets.tile_spread
            allowed *= 1 if set(bots) == {"greedy"} else _LEEWAY_FOR_STYLES
            mean = max(abs(usual) * self.brief.rules.layout.tiles, 1)
            rows.append(effects * 100 / mean / max(allowed, 0.1))
        strengths = np.round(rows, 3)
        if self.kept:  # New tiles are to match the user's as a whole.
            strengths[:, : self.kept] = strengths[:, : self.kept].mean(axis=1, keepdims=True)
        return strengths

    def strays(self, members: Sequence[int]) -> Array:
        """How far each tile lies, for any judge, from the kept tiles or the members' middle."""
        strengths = self.strengths()
        middle = np.median(strengths[:, members[: self.kept or None]], axis=1, keepdims=True)
        return abs(strengths - middle).max(axis=0)

    def terrain_use(self) -> Array:
        """For each tile, the crosses on each terrain in a game where it is laid."""
        return self._crosses / np.maximum(1, self._together[0].diagonal())[:, None]
