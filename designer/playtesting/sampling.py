"""Playing more games where a verdict is too close to call, at looks that are fixed beforehand."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from math import log2
from typing import Protocol, Self, TypeVar

from designer.playtesting.report import UNDECIDED, Row, worst_verdict
from designer.playtesting.statistics import Columns, Tally, batches, tally
from designer.playtesting.workers import Workers

MOST_LOOKS = 5
MOST_GAMES = 320_000  # At one table, unless even the second look is past that.
_EARLY_LOOKS, _FEWEST_FOR_EARLY_LOOKS = 2, 400


class Sample(Protocol):
    """Games summed up, to which more can be added."""

    @property
    def games(self) -> int: ...
    def __add__(self, other: Self) -> Self: ...
    def with_looks(self, looks: int) -> Self: ...


S = TypeVar("S", bound=Sample)


@dataclass(frozen=True)
class Sampler:
    """Each look doubles the games. With one look, the games asked for are played exactly."""

    workers: Workers
    looks: int = 1

    @classmethod
    def patient(cls, workers: Workers, games: int) -> Self:
        return cls(workers, max(2, min(MOST_LOOKS, 1 + int(log2(MOST_GAMES / games)))))

    def at_most(self, looks: int) -> Self:
        return replace(self, looks=min(self.looks, looks))

    def settled(
        self,
        first: S,
        play: Callable[[range], S],
        judge: Callable[[S], Iterable[Iterable[Row]]],
    ) -> S:
        """Adds games until every measure has a verdict. `judge` gives the rows of each."""

        def is_settled(sample: S) -> bool:
            verdicts = (worst_verdict(row.verdict for row in rows) for rows in judge(sample))
            return UNDECIDED not in verdicts

        return self.until(first, play, is_settled)

    def hopeful(
        self, games: int, play: Callable[[range], S], judge: Callable[[S], Iterable[Iterable[Row]]]
    ) -> S:
        """For what is seldom close: `settled`, with two more looks on the way to `games`."""
        fewest = self.fewest(games)
        earlier = replace(self, looks=self.looks + _EARLY_LOOKS) if fewest < games else self
        return earlier.settled(play(range(fewest)), play, judge)

    def fewest(self, games: int) -> int:
        """The first look of `hopeful`."""
        is_early = self.looks > 1 and games >= _FEWEST_FOR_EARLY_LOOKS
        return games >> _EARLY_LOOKS if is_early else games

    def until(self, first: S, play: Callable[[range], S], is_enough: Callable[[S], bool]) -> S:
        sample = first.with_looks(self.looks)
        for _ in range(self.looks - 1):
            if is_enough(sample):
                break
            sample += play(range(sample.games, 2 * sample.games))
        return sample

    def tally(
        self,
        step: str,
        observe: Callable[[range], Columns],
        games: int,
        batch: int,
        judge: Callable[[Tally], Iterable[Iterable[Row]]],
    ) -> Tally:
        def play(numbers: range) -> Tally:
            return tally(self.workers, step, observe, batches(len(numbers), batch, numbers.start))

        return self.hopeful(games, play, judge)
