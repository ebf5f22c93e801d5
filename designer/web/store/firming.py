"""A comparison that firms up: a few deals at once, and then more."""

from dataclasses import dataclass, field
from typing import Any

import designer
from designer.playtesting.comparison import Comparison
from designer.playtesting.workers import Progress

_EARLY = (250, 2_000)
_LEAST_GROWTH = 4  # Each look starts afresh, so an early one pays only if it is far smaller.
_SEED = 1  # Always the same deals, so that only a change changes the figures.


@dataclass(frozen=True)
class Firming:
    original: Any
    pack: Any
    players: int
    _found: dict[int, Comparison] = field(default_factory=dict)  # By the number of deals.

    def best(self, deals: int) -> Comparison:
        """The firmest so far on the way to this many deals. If there is none, bots play a few."""
        if not self._reached(deals):
            self.play_on(deals)
        return self._found[self._reached(deals)]

    def play_on(self, deals: int, progress: Progress | None = None) -> None:
        """Up to the next look."""
        reached, pace = self._reached(deals), self.pack.rules.table_pace
        if games := next((look for look in _looks(deals) if look > reached), None):
            table: dict[str, Any] = {"players": self.players, "pace": pace, "seed": _SEED}
            self._found[games] = designer.compare(
                self.original, {"Variant": self.pack}, games=games, progress=progress, **table
            )

    def _reached(self, deals: int) -> int:
        return max((look for look in _looks(deals) if look in self._found), default=0)


def _looks(deals: int) -> list[int]:
    return [*(early for early in _EARLY if early * _LEAST_GROWTH <= deals), deals]
