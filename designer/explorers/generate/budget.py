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
    proving_games: int  # For each trial of an element's numbers.
    head_start_games: int  # At each number of players.
    head_start_looks: int  # Each doubles those games, while a fit is a close thing.
    confirming_games: int
    with_planner: bool
    landscapes: int  # Laid out for one map.
    map_rounds: int  # Of moving its objects, at most, in each attempt.


BUDGETS: dict[Effort, Budget] = {
    "quick": Budget(
        candidates=2.5,
        most_growth=1,
        appearances=400,
        mends=0,
        spare_cards=1.2,
        card_games=(40, 60, 80, 150),
        worth_games=250,
        proving_games=600,
        head_start_games=2_000,
        head_start_looks=1,
        confirming_games=2_000,
        landscapes=2,
        map_rounds=25,
        with_planner=False,
    ),
    "normal": Budget(
        candidates=10,
        most_growth=2.5,
        appearances=3_000,
        mends=4,
        spare_cards=1.6,
        card_games=(60, 100, 150, 250, 800),
        worth_games=1_500,
        proving_games=1_500,
        head_start_games=10_000,
        head_start_looks=3,
        confirming_games=20_000,
        landscapes=6,
        map_rounds=60,
        with_planner=False,
    ),
    "thorough": Budget(
        candidates=20,
        most_growth=2.5,
        appearances=10_000,
        mends=5,
        spare_cards=2,
        card_games=(100, 200, 400, 800, 2_000, 4_000),
        worth_games=4_000,
        proving_games=4_500,
        head_start_games=40_000,
        head_start_looks=3,
        confirming_games=40_000,
        landscapes=16,
        map_rounds=150,
        with_planner=True,
    ),
}
