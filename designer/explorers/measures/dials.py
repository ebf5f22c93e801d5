"""What the tuner tries when it is not told."""

from collections.abc import Collection, Iterator

import numpy as np

from designer.explorers.bots.lineup import Lineup
from designer.explorers.measures.standards import scaled_track, track_of
from designer.explorers.model.rules import MOST_ACHIEVEMENTS
from designer.explorers.model.vocabulary import PARTS
from designer.playtesting.experiment import Dial

_SCALES = (0.5, 0.65, 0.8, 1.25, 1.5, 2)
_STRETCHES = (0.5, 1.5, 2, 2.5)  # Of the steps of a track.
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
        tracks = [scaled_track(key, np.array(points) * scale) for scale in _SCALES]
        if key == "points":
            mean, steps = np.mean(points), np.array(points) - np.mean(points)
            tracks += [scaled_track(key, mean + steps * by) for by in _STRETCHES]
        yield [{f"{part}.{key}": own} for own in tracks if min(own) >= min(*points, 1)] or [{}]
    if lineup.cards:
        yield [{"achievements.count": count} for count in range(MOST_ACHIEVEMENTS + 1)]
    if any(name.startswith("wins.") for name in aimed_at):  # It could fake comebacks otherwise.
        yield [{"head_start": points} for points in range(8)]
