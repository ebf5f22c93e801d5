"""How long people take, in seconds. These are our guesses: nobody has been timed."""

from typing import Any

from designer.explorers.model.rules import Rules

_GAME, _CARD, _ROUND, _TURN, _CROSS = 180, 30, 45, 15, 8
_WAITING = 0.15  # All draw at once, and wait for the slowest.

ASSUMPTIONS = (
    f"{_GAME // 60} minutes to set up and add up, {_CARD} seconds for each achievement dealt,"
    f" {_ROUND} to shuffle and score a round, {_TURN} for a turn's card and {_CROSS} for a cross,"
    f" with {_WAITING:.0%} more on the crosses for each further player"
)


def minutes(rules: Rules, players: int, crosses: Any) -> Any:
    """`crosses` are one player's, as a number or as an array with one for each game."""
    fixed = _GAME + _CARD * rules.achievements.count + rules.rounds * (_ROUND + _TURN * rules.turns)
    return (fixed + crosses * _CROSS * (1 + _WAITING * (players - 1))) * rules.table_pace / 60
