"""How long people take, in seconds. These are our guesses: nobody has been timed."""

from typing import Any

from designer.rivals.model.rules import Rules

_GAME, _TURN = 240, 20

ASSUMPTIONS = f"{_GAME // 60} minutes to set up, and {_TURN} seconds for each turn of each player"


def minutes(rules: Rules, turns: Any) -> Any:
    """`turns` are those of all players, as a number or as an array with one for each game."""
    return (_GAME + _TURN * turns) * rules.table_pace / 60


def turns_in(rules: Rules, minutes: float) -> float:
    return (60 * minutes / rules.table_pace - _GAME) / _TURN
