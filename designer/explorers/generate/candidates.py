"""Candidate tiles, and what playtests have shown of each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

import numpy as np

from designer.explorers.bots.simulator import Played, Simulator, joined
from designer.explorers.generate.luck import without_luck
from designer.explorers.measures.observing import tiles_laid
from designer.explorers.measures.tiles import upright
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.brief import Brief
from designer.explorers.model.tile import Tile
from designer.playtesting.records import Array
from designer.playtesting.statistics import batches
from designer.playtesting.workers import Workers

# Tiles must be even at every player count and for several styles, not for one bot's quirks.
# Each table has its share of the games. The planner and the walker are kept out, to be a fair
# check afterwards.
_JUDGES = {
    ("greedy", "greedy"): 1.0,
    ("greedy",): 0.3,
    ("greedy",) * 4: 0.12,
    ("grabber",): 2.0,
    ("casual",) * 3: 0.08,
    ("ignores-gems", "ignores-villages"): 0.08,
}
_LEEWAY_AT_THE_MAIN_TABLE = 0.75  # Its target is the narrowest, so its interval needs most room.
_LEEWAY_FOR_STYLES = 2  # No target speaks of them, so they may differ this much more.
_LEEWAY_FOR_NEWCOMERS = 0.6  # The rest of their target is for newcomers who play otherwise.
_LEEWAY_FOR_NEWCOMERS_WITH_ELEMENTS = 0.4  # There they differ more from each other.
# What a tile adds depends a little on the tiles beside it, so earlier plays count for less.
_FADING = 0.7
_RIDGE = 5  # Keeps a tile that was seldom laid from looking extreme.


@dataclass
class Candidates:
    """Least-squares sums tie each judge's scores to the tiles that were laid."""

    brief: Brief
    seed: int
    workers: Workers
    kept: int  # The first tiles are the user's own, and stay.
    worths: Mapping[str, float]
    cards: tuple[Achievement, ...]  # In play, if the rules deal any.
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
        tiles, rules = tuple(self.tiles[i] for i in members), self.brief.rules_in_play
        return Simulator(tiles, rules, self.cards, ("greedy",), self.seed, worths=self.worths)

    def tried(self, members: list[int], company: list[int], appearances: float) -> float:
        """Plays the company, and gives the members' widest spread under any judge.

        That is a share of what the targets allow, and from these games alone, since the earlier
        ones are why the members were chosen.
        """
        together, scores = self._together * _FADING, self._scores * _FADING
        self.play("Trying the set", company, appearances)
        alone = replace(self, _together=self._together - together, _scores=self._scores - scores)
        return float(np.ptp(alone.strengths()[:, members], axis=1).max())

    def play(self, step: str, members: list[int], appearances: float) -> None:
        """Plays until each member has been laid about this often for the first judge."""
        self._plays += 1
        for sums in (self._together, self._scores, self._crosses):
            sums *= _FADING
        simulator = self.simulator(members).reseeded("selecting", self._plays)
        games = appearances * len(members) / simulator.rules.layout.tiles
        simulators = [simulator.seated(*bots[: simulator.most_players]) for bots in _JUDGES]
        jobs = [
            (judge, numbers)
            for judge, share in enumerate(_JUDGES.values())
            for numbers in batches(round(games * share) + 1, simulator.batch)
        ]
        results = self.workers.map(step, lambda job: simulators[job[0]].play(job[1]), jobs)
        for judge, parts in groupby(zip(jobs, results, strict=True), lambda done: done[0][0]):
            played = joined([part for _, part in parts])
            self._note_scores(judge, members, simulator, played)
            if judge == 0:
                self._note_crosses(members, played.heat)

    def _note_scores(
        self, judge: int, members: list[int], simulator: Simulator, played: Played
    ) -> None:
        laid, places = tiles_laid(simulator, played), simulator.rules.layout.tiles
        setups = played.outcomes.setup
        scores = without_luck(
            played.points().mean(axis=1), setups.tiles[:, :places], setups.turns[:, :places]
        )
        self._together[judge][np.ix_(members, members)] += laid.T @ laid
        self._scores[judge, members] += np.einsum("g,gt->t", scores, laid)  # On one thread.

    def _note_crosses(self, members: list[int], heat: Array) -> None:
        catalogue = self.brief.catalogue
        letters = [catalogue.terrains[id].letter for id in catalogue.card_terrains]
        for member, faces in zip(members, heat, strict=True):
            tile = self.tiles[member]
            ground = np.array([list(row) for row in tile.terrain])
            crosses = upright(faces, tile.size)
            self._crosses[member] += [crosses[ground == letter].sum() for letter in letters]

    def strengths(self) -> Array:
        """For each judge, each tile's effect as a share of the spread that the targets allow."""
        rows = []
        for bots, together, scores in zip(_JUDGES, self._together, self._scores, strict=True):
            usual = scores.sum() / together.sum()
            excess = scores - usual * together.sum(axis=1)
            effects = np.linalg.solve(together + _RIDGE * np.eye(len(scores)), excess)
            mean = max(abs(usual) * self.brief.rules.layout.tiles, 1)
            rows.append(effects * 100 / mean / max(_allowed(bots, self.brief), 0.1))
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


def _allowed(bots: Sequence[str], brief: Brief) -> float:
    """The tile spread that this judge may see."""
    targets = brief.targets
    if "grabber" in bots:
        leeway = _LEEWAY_FOR_NEWCOMERS_WITH_ELEMENTS if brief.elements else _LEEWAY_FOR_NEWCOMERS
        return leeway * targets.tile_spread_newcomer
    if set(bots) != {"greedy"}:
        return _LEEWAY_FOR_STYLES * targets.tile_spread_other_counts
    if len(bots) == 2:
        return _LEEWAY_AT_THE_MAIN_TABLE * targets.tile_spread
    return targets.tile_spread_other_counts
