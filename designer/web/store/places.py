"""Where two JSON values differ, as finely as a person would tell their parts apart.

A tile is known by its id, a card by its id or its name, and a space by its row and column.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

Step = str | int | tuple[Any, ...]
Place = tuple[Step, ...]

_GRIDS = ("terrain", "objects")
_SETS = ("trails", "locked")


def differing(one: Any, other: Any, place: Place = ()) -> Iterator[Place]:
    if one == other:
        return
    ours, theirs = _parts(one, place), _parts(other, place)
    if ours is None or theirs is None or (_is_grid(one, place) and ours.keys() != theirs.keys()):
        yield place
        return
    for step in ours | theirs:
        yield from differing(ours.get(step), theirs.get(step), (*place, step))


def found_at(value: Any, place: Place) -> Any:
    """None if there is no such place."""
    for depth, step in enumerate(place):
        value = (_parts(value, place[:depth]) or {}).get(step)
    return value


def grafted(target: Any, source: Any, places: Sequence[Place], depth: int = 0) -> Any:
    """The target with these places as the source has them. What it lacks comes over whole."""
    here = places[0][:depth]
    ours, theirs = _parts(target, here), _parts(source, here)
    if here in places or ours is None or theirs is None:
        return source
    if _is_grid(target, here) and ours.keys() != theirs.keys():
        return source
    order = list(ours)
    for index, step in enumerate(theirs):
        if step not in ours:
            order.insert(index, step)
    within: dict[Step, list[Place]] = {}
    for place in places:
        within.setdefault(place[depth], []).append(place)
    for step, inner in within.items():
        ours[step] = grafted(ours.get(step), theirs.get(step), inner, depth + 1)
    kept = {step: ours[step] for step in order if ours.get(step) is not None}
    if _is_grid(target, here):
        return ["".join(kept[r, c] for c in range(len(row))) for r, row in enumerate(target)]
    return kept if isinstance(target, dict) else list(kept.values())


def overlapping(places: Iterable[Place], others: Iterable[Place]) -> list[Place]:
    """Those places that lie within one of the others, or hold one."""
    exact = set(others)
    holding = {place[:length] for place in exact for length in range(len(place))}
    return [
        place
        for place in places
        if place in holding or any(place[: n + 1] in exact for n in range(len(place)))
    ]


def card_keys(names: Iterable[str]) -> list[tuple[str, int]]:
    """Cards with no id may share a name, so each is also numbered among its namesakes."""
    seen = Counter[str]()
    return [(name, seen.update([name]) or seen[name]) for name in names]


def _parts(value: Any, place: Place) -> dict[Step, Any] | None:
    """None for what is changed only as a whole."""
    if isinstance(value, dict):
        return dict(value)
    if not isinstance(value, list):
        return None
    if _is_grid(value, place):
        return {(r, c): letter for r, row in enumerate(value) for c, letter in enumerate(row)}
    if place[-1] in _SETS:
        return {tuple(item): item for item in value}
    if all(isinstance(item, dict) and "id" in item for item in value):
        return {item["id"]: item for item in value}
    if all(isinstance(item, dict) and "name" in item for item in value):
        return dict(zip(card_keys(item["name"] for item in value), value, strict=True))
    return None


def _is_grid(value: Any, place: Place) -> bool:
    rows = value if isinstance(value, list) and place[-1] in _GRIDS else ()
    return bool(rows) and all(isinstance(row, str) and not row.islower() for row in rows)
