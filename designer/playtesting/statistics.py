"""Figures with honest intervals, from running sums. The game is always the unit."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import combinations
from math import inf, isfinite, sqrt
from operator import add

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import stdtrit

from designer.playtesting.report import Figure
from designer.playtesting.workers import Workers

Columns = Mapping[str, ArrayLike]
"""Named observations, each with one number for each game."""

RISK = 0.05
_FEWEST_GAMES = 10  # Below this, no interval deserves trust.


@dataclass(frozen=True)
class Tally:
    """Sums and cross-products of observations. Its size does not grow with the games."""

    names: dict[str, int]
    games: int
    sums: NDArray[np.float64]
    products: NDArray[np.float64]
    looks: int = 1  # How often it may be judged as it grows. They share an interval's risk.

    @classmethod
    def of(cls, columns: Columns) -> "Tally":
        data = np.array(list(columns.values()), dtype=float)
        names = {name: index for index, name in enumerate(columns)}
        # einsum keeps to one thread, so it neither competes with the workers nor varies with them.
        return cls(names, data.shape[1], data.sum(axis=1), np.einsum("ig,jg->ij", data, data))

    def __add__(self, other: "Tally") -> "Tally":
        games, sums = self.games + other.games, self.sums + other.sums
        return Tally(self.names, games, sums, self.products + other.products, self.looks)

    def with_looks(self, looks: int) -> "Tally":
        return replace(self, looks=looks)

    def __getitem__(self, name: str) -> "Estimate":
        """The mean of a column."""
        slope = np.zeros(len(self.names))
        slope[self.names[name]] = 1
        return Estimate(float(self.sums[self.names[name]]) / self.games, slope, self)

    def variance(self, slope: NDArray[np.float64]) -> float:
        """Of the mean of a weighted sum of columns."""
        used = np.flatnonzero(slope)
        weights = slope[used]
        squares = weights @ self.products[np.ix_(used, used)] @ weights
        scatter = squares - (weights @ self.sums[used]) ** 2 / self.games
        return float(scatter if scatter > 1e-12 * squares else 0) / (self.games * (self.games - 1))


@dataclass(frozen=True)
class Estimate:
    """A formula of a tally's means. Arithmetic carries its uncertainty along (the delta method)."""

    value: float
    slope: NDArray[np.float64]
    tally: Tally

    def __add__(self, other: "Estimate | float") -> "Estimate":
        if isinstance(other, Estimate):
            return Estimate(self.value + other.value, self.slope + other.slope, self.tally)
        return Estimate(self.value + other, self.slope, self.tally)

    def __mul__(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.slope * factor, self.tally)

    def __sub__(self, other: "Estimate | float") -> "Estimate":
        return self + other * -1

    def __truediv__(self, other: "Estimate") -> "Estimate":
        if other.value == 0:
            return Estimate(0.0, np.full_like(self.slope, np.nan), self.tally)
        ratio = self.value / other.value
        return Estimate(ratio, (self.slope - ratio * other.slope) / other.value, self.tally)

    @property
    def error(self) -> float:
        """The standard error: infinite if it cannot be known."""
        if self.tally.games < _FEWEST_GAMES or np.isnan(self.slope).any():
            return inf
        return sqrt(self.tally.variance(self.slope))

    def margin(self, risk: float = RISK) -> float:
        """Half the width of the interval that misses the true value with this risk."""
        games = self.tally.games
        z = _quantile(games, risk / self.tally.looks)
        # Games that were all alike do not rule out one that differs. This is Wilson's bound on it.
        return z * self.error or float(abs(self.slope).max()) * z * z / (games + z * z)

    def figure(self) -> Figure:
        if not self.slope.any():
            return Figure.exact(self.value)
        return Figure.of(self.value, self.value - self.margin(), self.value + self.margin())

    def percent(self) -> Figure:
        """For a share from 0 to 1. Wilson's interval stays honest at either end."""
        share, error = self.value, self.error
        if not isfinite(error) or not 0 <= share <= 1:
            return (self * 100).figure()
        trials = share * (1 - share) / error**2 if error and 0 < share < 1 else self.tally.games
        z = _quantile(self.tally.games, RISK / self.tally.looks)
        pad = z * z / trials
        centre = (share + pad / 2) / (1 + pad)
        margin = z * sqrt((share * (1 - share) + pad / 4) / trials) / (1 + pad)
        return Figure.of(100 * share, 100 * (centre - margin), 100 * (centre + margin))


def spread(estimates: Sequence[Estimate]) -> Figure:
    """The largest less the smallest. Noise widens that, so the interval reaches further down.

    The true extremes are some pair, so the upper end needs only one pair's margin. The pair that
    looks widest was picked from many, so the lower end needs a margin that holds for all at once.
    """
    ranked = sorted(estimates, key=lambda estimate: estimate.value)
    width = ranked[-1].value - ranked[0].value
    ends = ranked if len(ranked) <= 16 else ranked[:8] + ranked[-8:]
    gaps = [high - low for low, high in combinations(ends, 2)]
    pairs = len(ranked) * (len(ranked) - 1) / 2
    low = max(gap.value - gap.margin(RISK / 2 / pairs) for gap in gaps)
    return Figure.of(width, max(0.0, low), max(gap.value + gap.margin() for gap in gaps))


def median(counts: Mapping[int, int], looks: int = 1) -> Figure:
    """From how often each value came up. The interval lies between two ranks."""
    values, total = sorted(counts), sum(counts.values())
    below = np.cumsum([counts[value] for value in values])
    reach = _quantile(total, RISK / looks) * sqrt(total) / 2
    middle, low, high = (
        values[min(len(values) - 1, int(np.searchsorted(below, total / 2 + by)))]
        for by in (0, -reach, reach)
    )
    return Figure.of(middle, low, high if total >= _FEWEST_GAMES else inf)


def batches(games: int, size: int, first: int = 0) -> list[range]:
    return [range(n, min(n + size, first + games)) for n in range(first, first + games, size)]


def tally(
    workers: Workers, step: str, observe: Callable[[range], Columns], jobs: Sequence[range]
) -> Tally:
    return reduce(add, workers.map(step, lambda games: Tally.of(observe(games)), jobs))


def _quantile(games: int, risk: float) -> float:
    return float(stdtrit(max(games - 1, 1), 1 - risk / 2))
