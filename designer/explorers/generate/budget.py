"""What each effort buys."""

from dataclasses import dataclass

from designer.playtesting.effort import Effort


@dataclass(frozen=True)
class Budget:
    candidates: float  # Tiles drawn for each one kept.
    most_growth: float  # How many times that may be drawn where tiles differ much.
    appearances: int  # Two-player games in which each of the last few tiles is laid.
    mends: int  # Rounds of mending outliers, at most.
    spare_cards: float  # Cards priced for each one kept.
    card_games: tuple[int, ...]  # For each card, in each round of pricing.
    worth_games: int  # For each worth that is tried for an element.
    confirming_games: int
    with_planner: bool


BUDGETS: dict[Effort, Budget] = {
    "quick": Budget(2.5, 1, 400, 0, 1.2, (40, 60, 80, 150), 250, 2_000, with_planner=False),
    "normal": Budget(
        6, 4, 2_000, 5, 1.6, (60, 100, 150, 250, 800), 1_500, 20_000, with_planner=False
    ),
    "thorough": Budget(
        12, 4, 6_000, 8, 2, (100, 200, 400, 800, 2_000, 4_000), 4_000, 40_000, with_planner=True
    ),
}
