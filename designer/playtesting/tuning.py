"""Searching the rules' numbers for a variant that meets some goals.

Optuna stretches and shifts whole tracks to find the right region, and a linear guess offers a
rival that changes little. Single steps close in from both. All play the same few deals, so the
result is confirmed on others.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import inf

import numpy as np
import optuna
from numpy.typing import NDArray

from designer.documents.checking import refuse
from designer.documents.problems import ContentError, Problem, quoted, suggestion
from designer.playtesting.experiment import (
    Experiment,
    estimate,
    measure,
    setting,
    tunable,
    with_setting,
)
from designer.playtesting.metrics import Metric
from designer.playtesting.report import Row, Target, row, worst_verdict
from designer.playtesting.sampling import Sampler
from designer.playtesting.statistics import Tally
from designer.playtesting.studies import Attainment, Goal, Goals, Tuning
from designer.playtesting.workers import Workers

Numbers = tuple[tuple[int, ...], ...]
"""The values of each setting that may change. A single number is a track of one."""

_MOST_STEPS = 25
_CLOSE_ENOUGH = 0.35  # Of a goal's tolerance. The rest is left for the luck of the deals.


@dataclass
class _Search:
    base: Experiment
    goals: Goals
    workers: Workers
    known: dict[tuple[Numbers, int], dict[str, float]] = field(default_factory=dict)

    @property
    def start(self) -> Numbers:
        values = (setting(self.base.settings, path) for path in self.goals.settings)
        return tuple(tuple(value) if isinstance(value, list) else (value,) for value in values)

    def numbers(self, values: Iterable[float]) -> Numbers:
        """One flat list as whole numbers, track by track, each within its range."""
        flat, pairs = iter(values), zip(self.start, self.goals.settings.values(), strict=True)
        return tuple(
            tuple(max(low, min(high, round(next(flat)))) for _ in track)
            for track, (low, high) in pairs
        )

    def misses(self, numbers: Numbers, games: int) -> NDArray[np.float64]:
        """How far each goal is overshot, in units of its tolerance."""
        now, found, misses = self.metrics(self.start, games), self.metrics(numbers, games), []
        for name, value in found.items():
            goal = self.goals.goal(name)
            wanted = now[name] if goal.value == "unchanged" else goal.value
            misses.append((value - wanted) / goal.within)
        return np.array(misses)

    def variant(self, numbers: Numbers) -> Experiment:
        settings = self.base.settings
        for path, track in zip(self.goals.settings, numbers, strict=True):
            single = isinstance(setting(settings, path), int)
            settings = with_setting(settings, path, track[0] if single else list(track))
        return self.base.varied(settings)

    def metrics(self, numbers: Numbers, games: int) -> dict[str, float]:
        if (numbers, games) not in self.known:
            quiet = replace(self.workers, progress=None)
            means = measure(quiet, "", [self.variant(numbers)], range(games))
            self.known[numbers, games] = {
                name: estimate(means, 0, self.base.metrics[name]).value for name in self.goals.goals
            }
        return self.known[numbers, games]

    def loss(self, numbers: Numbers, games: int) -> float:
        """Missed goals weigh most, then tracks out of shape, then the size of the change."""
        try:
            loss = 10 * float(np.maximum(0, abs(self.misses(numbers, games)) - _CLOSE_ENOUGH).sum())
        except ContentError:
            return inf
        for old, new in zip(self.start, numbers, strict=True):
            change = sum(abs(a - b) for a, b in zip(old, new, strict=True))
            loss += _misshapen(old, new) + change / max(1, sum(map(abs, old)))
        return loss


def ensure_tunable(base: Experiment, goals: Goals) -> None:
    refuse(_problems(base, goals))


def tune(
    base: Experiment, goals: Goals, trials: int, games: int, seed: int, sampler: Sampler
) -> Tuning:
    search = _Search(base, goals, sampler.workers)
    rough = _explore(search, trials, max(1, games // 40), seed)
    few, more = max(1, games // 20), max(1, games // 5)
    near = [_close_in(search, start, few) for start in (rough, _least_change(search, few))]
    numbers = _close_in(search, min(near, key=lambda option: search.loss(option, few)), more)
    tuned = search.variant(numbers)
    wanted = {name: (goals.goal(name), base.metrics[name]) for name in goals.goals}

    def confirm(numbers: range) -> Tally:
        fresh = range(games + numbers.start, games + numbers.stop)
        return measure(sampler.workers, "Confirming on fresh deals", [base, tuned], fresh)

    def judge(means: Tally) -> list[list[Row]]:
        return [[_goal_row(means, *pair) for pair in wanted.values()]]

    means = sampler.settled(confirm(range(games)), confirm, judge)
    attained = [_attainment(means, name, *pair) for name, pair in wanted.items()]
    pairs = {p: (setting(base.settings, p), setting(tuned.settings, p)) for p in goals.settings}
    return Tuning(
        seed=seed,
        games=means.games,
        verdict=worst_verdict(goal.verdict for goal in attained) or "pass",
        goals=tuple(attained),
        changes={path: pair for path, pair in pairs.items() if pair[0] != pair[1]},
        rules=tuned.settings,
    )


def _goal_row(means: Tally, goal: Goal, metric: Metric) -> Row:
    """A goal of "unchanged" is judged by the paired difference, which is far more precise."""
    before, after = (estimate(means, index, metric) for index in range(2))
    figure, wanted = (
        ((after - before).figure(), 0.0)
        if goal.value == "unchanged"
        else (metric.figure(after), goal.value)
    )
    return row(metric.title, figure, Target(least=wanted - goal.within, most=wanted + goal.within))


def _attainment(means: Tally, name: str, goal: Goal, metric: Metric) -> Attainment:
    before, after = (metric.figure(estimate(means, index, metric)) for index in range(2))
    return Attainment(
        metric=name,
        title=metric.title,
        unit=metric.unit,
        wanted=before.value if goal.value == "unchanged" else goal.value,
        within=goal.within,
        before=before,
        after=after,
        verdict=_goal_row(means, goal, metric).verdict or "pass",
    )


def _explore(search: _Search, trials: int, games: int, seed: int) -> Numbers:
    ranges = search.goals.settings
    start = dict(zip(ranges, search.start, strict=True))

    def suggested(trial: optuna.trial.BaseTrial) -> Numbers:
        values: list[float] = []
        for path, (least, most) in ranges.items():
            old = start[path]
            middle = sum(old) / len(old)
            level = trial.suggest_float(f"{path} level", least, most)
            stretch = trial.suggest_float(f"{path} stretch", 0.4, 1.8) if len(set(old)) > 1 else 1
            values += (level + stretch * (value - middle) for value in old)
        return search.numbers(values)

    optuna.logging.set_verbosity(optuna.logging.WARNING)
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed % 2**32))
    unchanged = {f"{path} stretch": 1.0 for path in ranges}
    for path, (least, most) in ranges.items():
        unchanged[f"{path} level"] = max(least, min(most, sum(start[path]) / len(start[path])))
    study.enqueue_trial(unchanged)
    for _ in search.workers.steps("Searching", range(trials)):
        trial = study.ask()
        study.tell(trial, search.loss(suggested(trial), games))
    return suggested(optuna.trial.FixedTrial(study.best_params))


def _least_change(search: _Search, games: int) -> Numbers:
    """The smallest change that would meet the goals if each number's effect were linear."""
    old = np.array([value for track in search.start for value in track], float)
    first, slopes = search.numbers(old), []
    try:
        misses = search.misses(first, games)
        for step in search.workers.steps("Trying each number", list(np.eye(len(old)))):
            up, down = (search.misses(search.numbers(old + way * step), games) for way in (1, -1))
            slopes.append((up - down) / 2)
    except ContentError:
        return first
    scale = np.sqrt(abs(old) + 1)  # A large number can take a larger change.
    change = np.linalg.lstsq(np.transpose(slopes) * scale, -misses, rcond=None)[0]
    return search.numbers(old + change * scale)


def _close_in(search: _Search, numbers: Numbers, games: int) -> Numbers:
    """Takes any step of 1 that helps, until none does."""
    steps = [by * step for step in np.eye(sum(map(len, numbers))) for by in (-1, 1)]
    for _ in range(_MOST_STEPS):
        before = numbers
        for step in search.workers.steps("Closing in", steps):
            moved = search.numbers(np.concatenate(numbers) + step)
            numbers = min(numbers, moved, key=lambda option: search.loss(option, games))
        if numbers == before:
            break
    return numbers


def _misshapen(old: tuple[int, ...], new: tuple[int, ...]) -> float:
    """A step that turns against its old direction is bad, and one that goes flat is a pity."""
    overall, penalty = 1 if old[-1] >= old[0] else -1, 0.0
    for (a, b), (c, d) in zip(pairwise(old), pairwise(new), strict=True):
        penalty += 100 * (((b - a) or overall) * (d - c) < 0) + 5 * (a != b and c == d)
    return penalty


def _problems(base: Experiment, goals: Goals) -> Iterator[Problem]:
    for name in goals.goals:
        if name not in base.metrics:
            message = f"{quoted(name)} is not a metric at this table."
            yield Problem(f"{message} {suggestion(name, base.metrics)}", ("goals", name))
    for path in goals.settings:
        try:
            if not tunable(base.settings, path):
                raise ContentError(
                    "Only a number or a list of numbers can be tuned. Name one of those."
                )
        except ContentError as error:
            yield error.problems[0].within("settings", path)
