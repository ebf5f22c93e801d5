"""Searching with no settings named: each of the game's dials is turned, then a second and a third.

Many options play a few games, and only the promising ones play more.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from designer.playtesting.experiment import Dial
from designer.playtesting.tuning.search import Changes, Search, paths_of

_MOST_TURNED = 3
_BUILT_ON = 3  # The options that get one more dial turned.
_ENOUGH, _FINALISTS = 3, 5
_WINNERS = 6  # Of a pass.
_NEAR_MISS = 4  # In tolerances.
_SHORT_TRACK = 4


@dataclass(frozen=True)
class _Heat:
    one_in: int  # Of the games.
    hope: float
    room: int  # For those that go on.
    alike: int  # How many of those may change the same settings.


# Comebacks and wins take a thousand games to show, so the first heat drops only clear misses.
_HEATS = (_Heat(50, 2, 90, 12), _Heat(8, 0.5, 18, 3), _Heat(2, 0.5, _WINNERS, 1))


def candidates(search: Search, dials: Sequence[Dial], games: int) -> list[Changes]:
    if search.is_met((), games):
        return [()]
    few, most = (max(1, games // heat.one_in) for heat in (_HEATS[0], _HEATS[-1]))
    ranked, bases = list[Changes](), list[Changes]([()])
    for depth in range(1, _MOST_TURNED + 1):
        met = {paths_of(own) for own in ranked if search.is_met(own, most)}
        if len(met) >= _ENOUGH or (len(met) > 1 and depth == _MOST_TURNED):
            break
        turned = (search.moved(own, turn) for own in bases for dial in dials for turn in dial)
        options = [
            own
            for own in dict.fromkeys(turned)
            if own not in ranked and not any(_is_padded(search, own, paths, few) for paths in met)
        ]
        best = _raced(search, options, games, f"Trying changes, pass {depth} of {_MOST_TURNED}")
        ranked += best
        bases = [own for own in best if own and not search.is_met(own, most)][:_BUILT_ON]
    finalists = _varied(sorted(ranked, key=lambda own: search.loss(own, most, 0.5)), _FINALISTS, 1)
    groups = [dial[0] for dial in dials]
    return [search.pruned(_refined(search, own, most), groups, games) for own in finalists] or [()]


def _is_padded(search: Search, changes: Changes, enough: frozenset[str], games: int) -> bool:
    """Whether its changes to settings that are known to be enough may well do alone."""
    core = tuple(pair for pair in changes if pair[0] in enough)
    if paths_of(core) != enough or not search.variant(core):
        return False
    return all(abs(miss.value) <= 1 + 2 * miss.error for miss in search.misses(core, games))


def _raced(search: Search, options: Sequence[Changes], games: int, step: str) -> list[Changes]:
    left = [own for own in options if search.variant(own)]
    for heat in _HEATS:
        search.play(left, count := max(1, games // heat.one_in), step)
        losses = {own: search.loss(own, count, heat.hope) for own in left}
        ranked = sorted(left, key=losses.__getitem__)
        # Those that are surely worse than enough others need play no more.
        bar = max((search.loss(own, count, -2) for own in _varied(ranked, _WINNERS, 1)), default=0)
        left = _varied((own for own in ranked if losses[own] <= bar), heat.room, heat.alike)
    return left


def _varied(ranked: Iterable[Changes], room: int, alike: int) -> list[Changes]:
    """The first few, with only so many that change the same settings."""
    seen, kept = Counter[frozenset[str]](), []
    for changes in ranked:
        seen[paths_of(changes)] += 1
        kept += [changes] if seen[paths_of(changes)] <= alike else []
    return kept[:room]


def _refined(search: Search, changes: Changes, games: int) -> Changes:
    """A dial scales a track in coarse steps, so a near miss is left to single points."""
    is_far = any(abs(miss.value) > _NEAR_MISS for miss in search.misses(changes, games))
    if is_far or search.is_met(changes, games):
        return changes
    tracks = {
        path: (min(*own, 1), max(own) + 2) for path, own in changes if 1 < len(own) <= _SHORT_TRACK
    }
    return search.closed_in(changes, tracks, max(1, games // 2))
