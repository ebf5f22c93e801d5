"""Making an element a step stronger or weaker."""

from typing import Any, TypeVar

from designer.documents.model import Model
from designer.explorers.model.achievements import Tiers
from designer.explorers.model.effects import Effect, PointsEffect
from designer.explorers.model.entries import Entry, ObjectEntry, ScoringEntry

M = TypeVar("M", bound=Model)

_STEP = 1.4
_MOST_POINTS, _MOST_ON_A_TILE = 60, 3
_MOST = {"points": _MOST_POINTS, "crosses": 12, "count": 6}


def with_numbers_moved(entry: Entry, way: int) -> list[Entry]:
    """With each of its numbers a step up or down, in turn. A toll moves the other way."""
    if isinstance(entry, ScoringEntry):
        return [entry.model_copy(update={"scoring": _moved(entry.scoring, way)})]
    if not isinstance(entry, ObjectEntry):
        return []

    def moved(effect: Effect) -> Effect:
        is_toll = isinstance(effect, PointsEffect) and effect.points < 0 and not entry.only_hurts
        return _moved(effect, -way if is_toll else way)

    return [
        entry.model_copy(
            update={"effects": tuple(moved(e) if e == own else e for e in entry.effects)}
        )
        for own in sorted(entry.effects, key=lambda own: own.kind in ("pace", "gain"))
    ]


def with_count_moved(entry: Entry, way: int) -> list[Entry]:
    if isinstance(entry, ObjectEntry) and 1 <= entry.per_tile + way <= _MOST_ON_A_TILE:
        return [entry.model_copy(update={"per_tile": entry.per_tile + way})]
    return []


def _moved(part: M, way: int) -> M:
    changes: dict[str, Any] = {}
    for key, value in part:
        if isinstance(part, Tiers) and key == "tiers":
            points = _in_proportion([points for _, points in value], way)
            changes[key] = tuple((goal, new) for (goal, _), new in zip(value, points, strict=True))
        elif key in _MOST:
            is_list = isinstance(value, tuple)
            changes[key] = _in_proportion(value, way) if is_list else _step(value, way, _MOST[key])
    return part.model_copy(update=changes)


def _step(number: int, way: int, most: int) -> int:
    """It keeps its sign, and never becomes 0."""
    size = abs(number)
    scaled = round(size * _STEP**way)
    moved = max(1, min(max(most, size), scaled if scaled != size else size + way))
    return -moved if number < 0 else moved


def _in_proportion(numbers: list[int] | tuple[int, ...], way: int) -> tuple[int, ...]:
    top = max(map(abs, numbers)) or 1
    factor = _step(top, way, _MOST_POINTS) / top
    return tuple(round(own * factor) or (own > 0) - (own < 0) for own in numbers)
