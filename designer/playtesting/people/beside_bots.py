"""Setting people's scores beside those of bots at tables of the same sizes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import exp, inf, sqrt

import numpy as np
from scipy.special import chdtri, ndtri, stdtrit

from designer.documents.problems import counted, listed
from designer.playtesting.experiment import PlaytestSetup
from designer.playtesting.people.results import (
    Likeness,
    PartMeans,
    PlayerStanding,
    Standing,
    Timing,
)
from designer.playtesting.people.scores import Scores
from designer.playtesting.records import Array
from designer.playtesting.report import Figure
from designer.playtesting.statistics import RISK, batches
from designer.playtesting.workers import Workers

_YARDSTICK, _SLOW = "greedy", "planner"
_FEW_GAMES, _FEW_TIMES = 10, 3
_LEAST_VARIANCE = 0.25  # For a part in which bots always score the same.


@dataclass
class BesideBots:
    scores: Scores
    table_of: Callable[[str, int], PlaytestSetup]  # Of one bot in so many seats.
    styles: Mapping[str, str]  # The bots to compare with, and how each plays. The slow one is last.
    games: int
    workers: Workers
    _samples: dict[tuple[str, int], dict[str, Array]] = field(default_factory=dict)

    def standings(self) -> list[PlayerStanding]:
        found = []
        for number, row in enumerate(self.scores.rows):
            bots = self._ranked[self._seats[number]]
            parts = {
                key: _standing(own, bots[key]) for key, own in row.parts.items() if key in bots
            }
            total = _standing(row.total, bots["total"])
            found.append(
                PlayerStanding(**dict(total), game=row.game, player=row.player, parts=parts)
            )
        return found

    def means(self) -> Iterator[PartMeans]:
        for part in ("total", *self._parts):
            points = {n: self._points(n).get(part) for n in range(len(self.scores.rows))}
            if given := {n: own for n, own in points.items() if own is not None}:
                usual = {seats: own[part].mean() for seats, own in self._ranked.items()}
                people, bots = np.mean([(v, usual[self._seats[n]]) for n, v in given.items()], 0)
                yield PartMeans(
                    part=part, people=round(people, 1), bots=round(bots, 1), scores=len(given)
                )

    def likeness(self) -> Likeness:
        """Distances are in the yardstick's own scatter, or an erratic bot would suit any table."""
        misses, scatter = dict[str, tuple[Array, Array]](), self._miss(_YARDSTICK)[1]

        def distance(bot: str) -> float:
            return _squared(misses[bot][0], scatter)

        def is_possible(bot: str) -> bool:
            return _squared(*misses[bot]) <= float(chdtri(len(self._features), RISK / 5))

        for bot in self.styles:
            is_weak = bot == _SLOW and min(misses, key=distance) != _YARDSTICK
            if not is_weak or is_possible(_YARDSTICK):
                misses[bot] = self._miss(bot)
        best = min(misses, key=distance)
        others = tuple(bot for bot in misses if bot != best and is_possible(bot))
        said = f"Your table plays most like the {best} bot, {self.styles[best]}."
        if others:
            said += f" These games do not rule out {listed(others, 'or')}, though."
        elif not is_possible(best):
            said += " It is no close match: your scores differ from every bot's by more than luck."
        return Likeness(bot=best, others=others, says=said)

    def timing(self, pace: float) -> Timing | None:
        timed = [
            (minutes, self._sample(_YARDSTICK, len(rows))["minutes"].mean())
            for rows in self._games
            if (minutes := self.scores.of_game(rows, "minutes"))
        ]
        if not timed:
            return None
        recorded, estimated = np.transpose(timed)
        paces, margin = np.log(pace * recorded / estimated), inf
        if len(timed) >= _FEW_TIMES:
            margin = stdtrit(len(timed) - 1, 1 - RISK / 2) * paces.std(ddof=1) / sqrt(len(timed))
        found = Figure.of(*(exp(paces.mean() + by) for by in (0, -margin, margin)))
        sure = f"likely {found.interval}" if found.low else "a rough figure, from so few games"
        advice = f"Use that to correct every estimate (--pace {found.value:.2f})."
        said = (
            f"Your {counted(len(timed), 'timed game')} took {recorded.mean():.0f} minutes on"
            f" average, where we estimate {estimated.mean() / pace:.0f} for the usual table. So"
            f" your pace is {found.value:.2f} ({sure})."
            f" {'The estimates use it already.' if abs(found.value - pace) < 0.01 else advice}"
        )
        return Timing(
            games=len(timed),
            recorded=round(recorded.mean(), 1),
            estimated=round(estimated.mean(), 1),
            pace=found,
            says=said,
        )

    def caution(self) -> str:
        luck = ndtri(1 - RISK / 2) * sqrt(self._miss(_YARDSTICK)[1][0, 0])
        games = counted(len(self._games), "game")
        if len(self._games) >= _FEW_GAMES:
            return (
                f"Over {games}, luck alone moves the bots' mean score by up to {luck:.1f}. People"
                " vary more than that, and get better as they play."
            )
        return (
            f"{games.capitalize()} can show very little. Over so few, luck alone moves even the"
            f" bots' mean score by up to {luck:.0f} either way, and people vary more. Nothing here"
            f" says whether the game is fair. Play {_FEW_GAMES} or more before you change a rule"
            " because of it."
        )

    @cached_property
    def _games(self) -> list[list[int]]:
        return list(self.scores.games.values())

    @cached_property
    def _seats(self) -> dict[int, int]:
        """For each row, how many played its game."""
        return {number: len(rows) for rows in self._games for number in rows}

    @cached_property
    def _ranked(self) -> dict[int, dict[str, Array]]:
        """For each size of table, the yardstick's points from each part, in order."""
        samples = {seats: self._sample(_YARDSTICK, seats) for seats in self._seats.values()}
        return {
            seats: {key: np.sort(own[key], axis=None) for key in ("total", *self._parts)}
            for seats, own in samples.items()
        }

    @cached_property
    def _parts(self) -> Sequence[str]:
        return self.table_of(_YARDSTICK, len(self._games[0])).parts

    @cached_property
    def _features(self) -> list[str]:
        """What every game gives."""
        parts = [key for key in self._parts if all(key in row.parts for row in self.scores.rows)]
        has_rounds = all(self.scores.of_game(rows, "rounds") for rows in self._games)
        # In a race every bot ends near the target, and skill shows in how far the losers trail.
        race = [] if self._parts else ["spread", *(["rounds"] if has_rounds else [])]
        return ["total", *parts, *race]

    def _points(self, number: int) -> dict[str, int]:
        return {**self.scores.rows[number].parts, "total": self.scores.rows[number].total}

    def _sample(self, bot: str, seats: int) -> dict[str, Array]:
        if (bot, seats) not in self._samples:
            table = self.table_of(bot, seats)
            one_in = {_YARDSTICK: 1, _SLOW: 8 * seats}.get(bot, 3)
            jobs = batches(max(2 * _FEW_GAMES, self.games // one_in), table.batch)
            step = f"Playing with {counted(seats, f'{bot} bot')}"
            parts = list(self.workers.map(step, table.scores, jobs))
            self._samples[bot, seats] = {k: np.concatenate([p[k] for p in parts]) for k in parts[0]}
        return self._samples[bot, seats]

    def _miss(self, bot: str) -> tuple[Array, Array]:
        """The people's means less the bot's, and how that would scatter if they were the bot."""
        size = len(self._features)
        miss, scatter = np.zeros(size), np.zeros((size, size))
        for seats in sorted(set(self._seats.values())):
            sample = self._sample(bot, seats)
            bots = self._by_game(sample)
            people = self._by_game(self._people(seats))
            share = people.shape[1] / len(self._games)
            miss += share * (people.mean(axis=1) - bots.mean(axis=1))
            spread = np.atleast_2d(np.cov(bots)) + _LEAST_VARIANCE * np.eye(size)
            scatter += share**2 * spread * (1 / people.shape[1] + 1 / bots.shape[1])
        return miss, scatter

    def _people(self, seats: int) -> dict[str, Array]:
        """Like a bot's sample, with what every game gives."""
        games = [rows for rows in self._games if len(rows) == seats]
        points = {
            key: np.array([[self._points(number).get(key, 0) for number in rows] for rows in games])
            for key in ("total", *self._parts)
        }
        return points | {"rounds": np.array([[self.scores.of_game(g, "rounds")] for g in games])}

    def _by_game(self, sample: Mapping[str, Array]) -> Array:
        """A row for each feature, and a column for each game."""
        spread = sample["total"].std(axis=1)
        return np.array([spread if k == "spread" else sample[k].mean(1) for k in self._features])


def _standing(points: int, ranked: Array) -> Standing:
    below = (np.searchsorted(ranked, points) + np.searchsorted(ranked, points, "right")) / 2
    low, middle, high = (int(ranked[int(share * len(ranked))]) for share in (0.05, 0.5, 0.95))
    percentile = round(float(100 * below / len(ranked)), 1)
    return Standing(total=points, percentile=percentile, bots=(low, middle, high))


def _squared(miss: Array, scatter: Array) -> float:
    """Mahalanobis's distance."""
    return float(miss @ np.linalg.solve(scatter, miss))
