"""What every way of searching shares: playing changes to the rules, and scoring them.

All play the same deals, so what is found must be confirmed on others.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from math import inf, sqrt

from designer.documents.problems import ContentError
from designer.playtesting.experiment import Experiment, estimate, labelled, setting, with_setting
from designer.playtesting.metrics import Metric
from designer.playtesting.statistics import Columns, Estimate, Tally, batches
from designer.playtesting.tuning.goals import Goal, Goals
from designer.playtesting.workers import Workers

Track = tuple[int, ...]
"""A setting's value. A single number is a track of one."""
Changes = tuple[tuple[str, Track], ...]
"""The settings that differ from the start, in the order of their paths."""
Ranges = Mapping[str, tuple[int, int]]

# Of a goal's tolerance: for a figure that luck moves much, and for one that it hardly moves.
_AIM_IF_NOISY, _AIM_IF_STEADY = 0.3, 0.8
_MET = 0.7
_CONFIRMING_GAMES = 10_000
_MISS, _NEAR_MISS, _HARM, _SETTING = 10, 0.5, 3, 0.3  # What each costs.
_MOST_STEPS = 25
_BATCH = 125


def aim(goal: Goal, metric: Metric, before: Estimate) -> tuple[Estimate, float]:
    """The value wanted, and how near is near enough."""
    wanted = (before if goal.value == "unchanged" else before * 0 + goal.value) * goal.times
    return wanted, goal.within or metric.tolerance.around(wanted.value)


def paths_of(changes: Changes) -> frozenset[str]:
    return frozenset(path for path, _ in changes)


@dataclass
class Search:
    """`hope`, wherever it is taken, is how many standard errors of a miss are put down to luck."""

    base: Experiment
    goals: Goals
    workers: Workers
    _variants: dict[Changes, Experiment | None] = field(default_factory=dict)
    _tallies: dict[Changes, dict[int, Tally]] = field(default_factory=dict)  # By their games.
    _before: dict[range, Columns] = field(default_factory=dict)

    def track(self, changes: Changes, path: str) -> Track:
        return dict(changes).get(path) or _as_track(setting(self._settings, path))

    def moved(self, changes: Changes, values: Mapping[str, int | Sequence[int]]) -> Changes:
        tracks = dict(changes) | {path: _as_track(own) for path, own in values.items()}
        return tuple(sorted(pair for pair in tracks.items() if pair[1] != self.track((), pair[0])))

    def variant(self, changes: Changes) -> Experiment | None:
        """None if they make no game."""
        if changes not in self._variants:
            settings = self._settings
            for path, track in changes:
                single = isinstance(setting(settings, path), int)
                settings = with_setting(settings, path, track[0] if single else list(track))
            try:
                self._variants[changes] = self.base.varied(settings)
            except ContentError:
                self._variants[changes] = None
        return self._variants[changes]

    def play(self, options: Iterable[Changes], games: int, step: str = "") -> None:
        """Side by side, and only the games that each has not played yet."""
        workers = self.workers if step else replace(self.workers, progress=None)
        jobs = []
        for changes in dict.fromkeys(options):
            known = self._tallies.setdefault(changes, {})
            if (variant := self.variant(changes)) and games not in known:
                done = max((count for count in known if count < games), default=0)
                parts = batches(games - done, min(_BATCH, variant.batch), done)
                jobs += [(changes, variant, numbers) for numbers in parts]
        new = list(dict.fromkeys(numbers for *_, numbers in jobs if numbers not in self._before))
        self._before |= zip(new, workers.map(step, self.base.observe, new), strict=True)
        played = workers.map(step, lambda job: job[1].observe(job[2]), jobs)
        for (changes, _, numbers), after in zip(jobs, played, strict=True):
            known, more = self._tallies[changes], Tally.of(labelled([self._before[numbers], after]))
            known[numbers.stop] = known[numbers.start] + more if numbers.start else more

    def misses(self, changes: Changes, games: int) -> list[Estimate]:
        """How far each goal is overshot, in units of its tolerance."""
        misses = []
        for name in self.goals.goals:
            before, after = self._figures(changes, games, metric := self._metrics[name])
            wanted, within = aim(self.goals.goal(name), metric, before)
            misses.append((after - wanted) * (1 / within))
        return misses

    def is_on_goal(self, changes: Changes, games: int) -> bool:
        return all(
            abs(miss.value) <= max(_MET, _near_enough(miss)) for miss in self.misses(changes, games)
        )

    def is_met(self, changes: Changes, games: int) -> bool:
        return self.is_on_goal(changes, games) and not any(self._harms(changes, games, 1))

    def loss(self, changes: Changes, games: int, hope: float = 0) -> float:
        """Missed goals weigh most, then tracks out of shape, then the size of the change."""
        if not self.variant(changes):
            return inf
        loss = self._shortfall(changes, games, hope)
        for path, new in changes:
            old = self.track((), path)
            size = sum(abs(a - b) for a, b in zip(old, new, strict=True))
            loss += _SETTING + _misshapen(old, new) + min(1, size / max(1, sum(map(abs, old))))
        return loss

    def closed_in(self, changes: Changes, ranges: Ranges, games: int) -> Changes:
        """Takes any step of 1 that helps, until none does."""
        steps = [
            (path, index, by)
            for path in ranges
            for index in range(len(self.track((), path)))
            for by in (-1, 1)
        ]
        for _ in range(_MOST_STEPS):
            before = changes
            for path, index, by in self.workers.steps("Closing in", steps):
                track, (least, most) = list(self.track(changes, path)), ranges[path]
                track[index] = max(least, min(most, track[index] + by))
                moved = self.moved(changes, {path: track})
                changes = min(changes, moved, key=lambda option: self.loss(option, games))
            if changes == before:
                break
        return changes

    def pruned(self, changes: Changes, groups: Iterable[Iterable[str]], games: int) -> Changes:
        """Without each group of settings that the goals do not need, or that helps only by luck."""
        for group in self.workers.steps("Dropping what does not help", list(map(set, groups))):
            without = tuple(pair for pair in changes if pair[0] not in group)
            if without != changes and self.variant(without):
                gain = self._shortfall(without, games, 2) - self._shortfall(changes, games, 0)
                changes = without if gain <= 0 or self.is_met(without, games) else changes
        return changes

    @cached_property
    def _settings(self) -> dict[str, object]:
        return self.base.settings

    @cached_property
    def _metrics(self) -> Mapping[str, Metric]:
        return self.base.metrics

    def _figures(self, changes: Changes, games: int, metric: Metric) -> tuple[Estimate, Estimate]:
        self.play([changes], games)
        means = self._tallies[changes][games]
        return estimate(means, 0, metric), estimate(means, 1, metric)

    def _shortfall(self, changes: Changes, games: int, hope: float) -> float:
        misses = self.misses(changes, games)
        shortfall = _HARM * sum(self._harms(changes, games, max(1, hope)))
        for miss in misses:
            off = max(0, abs(miss.value) - _luck(miss, hope))
            shortfall += _MISS * max(0, off - _near_enough(miss)) + _NEAR_MISS * off
        return shortfall

    def _harms(self, changes: Changes, games: int, hope: float) -> Iterator[float]:
        """How far what nobody asked about is pushed off its target. A user's ranges may do that."""
        for name, metric in () if self.goals.settings else self._metrics.items():
            is_guarded = metric.aspect and metric.aspect.guarded and name not in self.goals.goals
            if metric.target and is_guarded:
                before, after = self._figures(changes, games, metric)
                harm = metric.target.miss(after.value) - max(0, metric.target.miss(before.value))
                yield max(0, harm - _luck(after - before, hope)) / metric.tolerance.units


def _near_enough(miss: Estimate) -> float:
    """It leaves room for the interval that confirms it."""
    interval = _luck(miss, 2) * sqrt(miss.tally.games / _CONFIRMING_GAMES)
    return max(_AIM_IF_NOISY, _AIM_IF_STEADY - interval)


def _luck(figure: Estimate, hope: float) -> float:
    return hope * figure.error if figure.error < inf else 0


def _as_track(value: int | Sequence[int]) -> Track:
    return (value,) if isinstance(value, int) else tuple(value)


def _misshapen(old: Track, new: Track) -> float:
    """A step that turns against its old direction is bad, and one that goes flat is a pity."""
    overall, penalty = (old[-1] - old[0]) or (new[-1] - new[0]) or 1, 0.0
    for (a, b), (c, d) in zip(pairwise(old), pairwise(new), strict=True):
        penalty += 100 * (((b - a) or overall) * (d - c) < 0) + 5 * (a != b and c == d)
    return penalty
