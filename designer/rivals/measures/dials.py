"""What the tuner tries when it is not told."""

from collections.abc import Collection, Iterator

from designer.playtesting.experiment import Dial
from designer.rivals.model.rules import Rules

_ROLLS = ((1, 6), (1, 10), (2, 6), (2, 8), (3, 6))  # Dice that a family may own.


def dials(rules: Rules, aimed_at: Collection[str]) -> Iterator[Dial]:
    step = 10 ** max(0, len(str(rules.target)) - 2)  # A sum that is easy to remember.
    shares = (n / 100 for n in range(20, 160, 4))
    yield [{"target": step * max(1, round(rules.target * share / step))} for share in shares]
    yield [{"dice": dice, "sides": sides} for dice, sides in _ROLLS]
    yield [{"prison_turns": turns} for turns in range(4)]
    if any(name.startswith("wins.") for name in aimed_at):  # It could fake comebacks otherwise.
        yield [{"head_start": round(rules.target * n / 160)} for n in range(8)]
