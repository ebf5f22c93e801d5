"""The table at one moment as plain data, hidden cards and all. Players get a view instead."""

from dataclasses import dataclass
from typing import Any

from designer.playtesting.records import Array
from designer.rivals.engine.state import NONE, GameState

_COUNTERS = ("round_", "seat", "winner", "extra_rolls")


@dataclass(frozen=True)
class Seat:
    """One player's place and cards. All go by their numbers in the pack."""

    character: int
    at: int
    banked: int
    lost_turns: int
    carried: list[int]
    safe: list[int]
    hand: list[int]


@dataclass(frozen=True)
class Moment:
    round_: int
    seat: int
    winner: int | None
    extra_rolls: int
    seats: tuple[Seat, ...]
    piles: list[list[int]]  # Each from the bottom.


def moment_of(game: GameState) -> Moment:
    # By name and a column at a time, since NumPy is slow to give a record's attributes.
    record: Any = game
    players = record["seats"][: record["players"]]
    numbers = (players[name].tolist() for name in ("character", "at", "banked", "lost_turns"))
    heaps = (_cards_in_each(players[name]) for name in ("pack", "vault", "hand"))
    round_, seat, winner, rolls = (int(record[name]) for name in _COUNTERS)
    seats, piles = tuple(map(Seat, *numbers, *heaps)), _cards_in_each(record["piles"])
    return Moment(round_, seat, None if winner == NONE else winner, rolls, seats, piles)


def copied(game: GameState) -> GameState:
    games = GameState.many(1)
    games[0] = game
    copy: GameState = games[0]
    return copy


def _cards_in_each(heaps: Array) -> list[list[int]]:
    counts = heaps["count"].tolist()
    rows = heaps["cards"][:, : max(counts)].tolist()
    return [row[:count] for row, count in zip(rows, counts, strict=True)]
