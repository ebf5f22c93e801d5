"""What the tuner tries when it is not told."""

from collections.abc import Collection, Iterator, Sequence

import numpy as np

from designer.explorers.bots.lineup import Lineup
from designer.explorers.measures.standards import scaled_track, track_of
from designer.explorers.model.rules import MOST_ACHIEVEMENTS
from designer.explorers.model.vocabulary import PARTS
from designer.playtesting.experiment import Dial

_SCALES = (0.5, 0.65, 0.8, 1.25, 1.5, 2)
_STRETCHES = (0.5, 1.5, 2)  # Of the steps of a track.
_BONUSES = ((1, 1, 0, 0), (2, 1, 0, 0), (3, 2, 1, 0))
_FEWEST_TURNS = 3
_ON_A_CARD = ("active", "same_side", "other_side", "scroll")


def dials(lineup: Lineup, aimed_at: Collection[str]) -> Iterator[Dial]:
    rules, crosses = lineup.rules, lineup.rules.crosses.model_dump()
    yield [{"rounds": rounds} for rounds in range(max(1, rules.rounds // 3), 2 * rules.rounds + 1)]
    yield [{"discarded": cards} for cards in range(max(1, len(rules.deck) - _FEWEST_TURNS + 1))]
    # These move together, since a turn's choice lies in how they differ.
    shifts = (by for by in (-1, 0, 1, 2) if min(crosses[key] for key in _ON_A_CARD) + by >= 1)
    yield [{f"crosses.{key}": crosses[key] + by for key in _ON_A_CARD} for by in (*shifts, 3)]
    yield [{"crosses.opening": max(1, crosses["opening"] + by)} for by in (-2, 2, 4)]
    for part in PARTS:
        key, points = track_of(rules, part)
        if tracks := [own for own in _tracks(key, points) if min(own) >= min(*points, 1)]:
            yield [{f"{part}.{key}": own} for own in tracks]
    # Crosses for whoever is first feed a lead, and crosses for whoever is last wear it down.
    yield [{"temples.bonus_crosses": own[::way]} for own in _BONUSES for way in (1, -1)]
    if lineup.cards:
        yield [{"achievements.count": count} for count in range(MOST_ACHIEVEMENTS + 1)]
    if any(name.startswith("wins.") for name in aimed_at):  # It could fake comebacks otherwise.
        yield [{"head_start": points} for points in range(8)]


def _tracks(key: str, points: Sequence[int]) -> Iterator[list[int]]:
    """Richer, poorer, steeper and flatter, and still rising or falling."""
    scaled = [scaled_track(key, np.array(points) * scale) for scale in _SCALES]
    if key == "track":
        yield from map(sorted, scaled)
        yield from (sorted(own, reverse=True) for own in scaled if len(set(points)) == 1)
    else:
        mean, steps = np.mean(points), np.array(points) - np.mean(points)
        yield from (*scaled, *(scaled_track(key, mean + steps * by) for by in _STRETCHES))
