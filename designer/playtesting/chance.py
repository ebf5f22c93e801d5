"""Random streams for compiled code. Each game has its own, so workers never change a result."""

import numpy as np

from designer.playtesting.compiled import compiled
from designer.playtesting.records import Array, Record


class Stream(Record):
    """A SplitMix64 generator."""

    state: np.uint64


@compiled
def start_stream(stream: Stream, seed: int, game: int, purpose: int) -> None:
    stream.state = np.uint64(seed)
    stream.state = _next(stream) ^ np.uint64(game)
    stream.state = _next(stream) ^ np.uint64(purpose)
    stream.state = _next(stream)


@compiled
def stir(fingerprint: np.uint64, number: int) -> np.uint64:
    """The fingerprint of a list of numbers, with one more."""
    mixed = (fingerprint ^ np.uint64(number)) * np.uint64(0xBF58476D1CE4E5B9)
    return mixed ^ (mixed >> np.uint64(29))


@compiled
def below(stream: Stream, count: int) -> int:
    """A whole number from 0 up to, but without, `count`."""
    return int(np.int64((_next(stream) >> np.uint64(32)) * np.uint64(count) >> np.uint64(32)))


@compiled
def fraction(stream: Stream) -> float:
    return below(stream, 1 << 24) / (1 << 24)


@compiled
def draw(stream: Stream, pile: Array, size: int, count: int) -> None:
    """Numbers a pile from 0, and shuffles `count` of them to its front."""
    for index in range(size):
        pile[index] = index
    for index in range(count):
        other = index + below(stream, size - index)
        pile[index], pile[other] = pile[other], pile[index]


@compiled
def _next(stream: Stream) -> np.uint64:
    stream.state += np.uint64(0x9E3779B97F4A7C15)
    mixed = (stream.state ^ (stream.state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ (mixed >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return mixed ^ (mixed >> np.uint64(31))
