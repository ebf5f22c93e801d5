"""Head starts, for any game: a row for each number of players, with an amount for each seat."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from designer.documents.problems import Problem

Rows = Sequence[Sequence[float]]


def row_for(rows: Rows, players: int) -> tuple[float, ...]:
    return next((tuple(row) for row in rows if len(row) == players), (0,) * players)


def as_changes(rows: Rows, head_start: int = 0) -> dict[str, Any]:
    """The change that brings these rows into play, in rules with that "head_start".

    Of two rows for one number of players, the later counts.
    """
    by_players = {len(row): [own if own % 1 else int(own) for own in row] for row in rows}
    changes = {"head_starts": [by_players[players] for players in sorted(by_players)]}
    return changes | ({"head_start": 0} if head_start else {})


def row_problems(rows: Rows) -> Iterator[Problem]:
    counts = [len(row) for row in rows]
    for index, players in enumerate(counts):
        if players in counts[:index]:
            message = f"This is a second row for {players} players. Keep just one."
            yield Problem(message, ("head_starts", index))


def halves(points: float) -> str:
    """As it is printed: 0, ½, 1, 1½."""
    whole = int(points)
    return f"{whole or ''}½" if points % 1 else str(whole)


def row_in_words(row: Sequence[float], amount: Callable[[float], str] = halves) -> str:
    return f"{len(row)} players: {', '.join(map(amount, row))}"
