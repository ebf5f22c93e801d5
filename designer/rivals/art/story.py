"""A recorded game in words and pawns, move by move."""

from collections.abc import Iterator
from dataclasses import dataclass

from designer.rivals.engine.encoding import result_of
from designer.rivals.engine.referee import course
from designer.rivals.model.replay import Move, Replay, Result


@dataclass(frozen=True)
class Scene:
    """The table after one move. Spaces go by their numbers on the board."""

    title: str
    pawns: list[int]
    result: Result
    walked: list[int]


def scenes(replay: Replay) -> Iterator[Scene]:
    numbers = {space.id: number for number, space in enumerate(replay.pack.board.spaces)}
    pawns: list[int] = []
    for move, game in zip((None, *replay.moves), course(replay), strict=True):
        walked = [pawns[move.seat], *(numbers[id] for id in move.path)] if move else []
        pawns = [int(player.at) for player in game.seats[: game.players]]
        title = _told(replay, move) if move else "The start"
        yield Scene(title, pawns, result_of(game), walked)


def _told(replay: Replay, move: Move) -> str:
    cards = replay.pack.actions
    deeds = [
        move.play is not None and f"plays {cards[move.play].name}",
        move.roll and f"rolls {move.roll}",
        move.travel and "travels",
        move.draw is not None and f"draws {cards[move.draw].name}",
    ]
    return f"Player {move.seat + 1} {', '.join(deed for deed in deeds if deed)}"
