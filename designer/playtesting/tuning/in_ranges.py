"""Searching the settings that a user has named.

Optuna stretches and shifts whole tracks to find the right region, and a linear guess offers a
rival that changes little. Single steps close in from both.
"""

from collections.abc import Iterable
from itertools import islice

import numpy as np
import optuna

from designer.playtesting.tuning.search import Changes, Ranges, Search

_LEFT_OUT = 2  # Of the best answer's settings, one at a time, to find other answers.


def candidates(search: Search, trials: int, games: int, seed: int) -> list[Changes]:
    ranges, few, more = search.goals.settings, max(1, games // 20), max(1, games // 5)

    def finished(changes: Changes, free: Ranges) -> Changes:
        # A setting that starts outside its range is not put back.
        optional = ([path] for path in free if path not in dict(_clamped(search, free)))
        return search.pruned(search.closed_in(changes, free, more), optional, games)

    rough = _explored(search, ranges, trials, max(1, games // 40), seed)
    near = (search.closed_in(own, ranges, few) for own in (rough, _guess(search, ranges, few)))
    found = [finished(min(near, key=lambda option: search.loss(option, few)), ranges)]
    for left_out, _ in found[0][:_LEFT_OUT]:
        if free := {path: own for path, own in ranges.items() if path != left_out}:
            other = search.closed_in(_guess(search, free, few), free, few)
            if search.variant(other) and search.is_met(other, few):
                found.append(finished(other, free))
    return found


def _start(search: Search, ranges: Ranges) -> list[int]:
    return [value for path in ranges for value in search.track((), path)]


def _clamped(search: Search, ranges: Ranges, values: Iterable[float] | None = None) -> Changes:
    """One flat list, by default the start, as whole numbers that are each within their range."""
    flat = iter(_start(search, ranges) if values is None else values)
    tracks = {
        path: [max(low, min(high, round(v))) for v in islice(flat, len(search.track((), path)))]
        for path, (low, high) in ranges.items()
    }
    return search.moved((), tracks)


def _explored(search: Search, ranges: Ranges, trials: int, games: int, seed: int) -> Changes:
    start = {path: search.track((), path) for path in ranges}

    def suggested(trial: optuna.trial.BaseTrial) -> Changes:
        values: list[float] = []
        for path, (least, most) in ranges.items():
            old = start[path]
            middle = sum(old) / len(old)
            level = trial.suggest_float(f"{path} level", least, most)
            stretch = trial.suggest_float(f"{path} stretch", 0.4, 1.8) if len(set(old)) > 1 else 1
            values += (level + stretch * (value - middle) for value in old)
        return _clamped(search, ranges, values)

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


def _guess(search: Search, ranges: Ranges, games: int) -> Changes:
    """The smallest change that would meet the goals if each number's effect were linear."""
    old, first = np.array(_start(search, ranges), float), _clamped(search, ranges)
    steps = [_clamped(search, ranges, old + way * by) for by in np.eye(len(old)) for way in (1, -1)]
    if not all(map(search.variant, (first, *steps))):
        return first
    search.play(steps, games, "Trying each number")
    now, *moved = ([miss.value for miss in search.misses(own, games)] for own in (first, *steps))
    slopes = (np.array(moved[::2]) - moved[1::2]) / 2
    scale = np.sqrt(abs(old) + 1)  # A large number can take a larger change.
    change = np.linalg.lstsq(slopes.T * scale, -np.array(now), rcond=None)[0]
    return _clamped(search, ranges, old + change * scale)
