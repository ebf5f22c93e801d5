"""The loop that finds even tiles: draw many, replay the close calls, mend the outliers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import cycle, islice

from designer.explorers.bots.simulator import warm_up
from designer.explorers.generate.budget import Budget
from designer.explorers.generate.candidates import Candidates
from designer.explorers.generate.choosing import best_set
from designer.explorers.generate.tiles import new_tile, with_moved_objects
from designer.explorers.measures.scatter import scatter_factor
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.brief import Brief
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import Theme
from designer.playtesting.seeds import derived
from designer.playtesting.workers import Workers

_USUAL_SCATTER = 1.75  # Of raw tiles under basic rules, in allowed spreads.
_GROWTH_WITH_ELEMENTS = 2.2  # Bots use them so differently that fewer tiles suit all.
_MENDS_PER_TILE = 6


def even_tiles(
    brief: Brief,
    worths: Mapping[str, float],
    cards: tuple[Achievement, ...],
    budget: Budget,
    seed: int,
    workers: Workers,
    kept: Sequence[Tile] = (),
) -> list[Tile]:
    """As many new tiles as the brief's count leaves after those kept, in the themes' order."""
    order = list(islice(cycle(brief.themes), brief.tiles - len(kept)))
    quota, pool = Counter(order), Candidates(brief, seed, workers, len(kept), worths, cards)
    pool.add(kept)
    spare = min(budget.candidates, 1 + 10 * budget.candidates / len(order))
    count = round(max(len(order), brief.rules.layout.tiles) * spare)
    members = [*range(len(kept)), *_draw(pool, order, count)]
    warm_up(workers)
    games = budget.appearances * scatter_factor(
        pool.simulator(members[: max(brief.tiles, brief.rules.layout.tiles)])
    )
    pool.play(f"Playtesting {count} candidates", members, games / 6)
    # Where tiles differ more, as under expert rules, it takes more to find some that agree.
    scatter = pool.strengths()[0, len(kept) :].std() / _USUAL_SCATTER
    growth = max(scatter**2, _GROWTH_WITH_ELEMENTS if brief.elements else 1)
    if (more := round(count * (min(growth, budget.most_growth) - 1))) >= count / 4:
        members += _draw(pool, order, more)
        pool.play(f"Playtesting {more} more candidates", members[-more - count // 4 :], games / 6)
    for times, share in ((5, 0.25), (2.5, 0.5), (1.5, 1.5)):
        if len(members) > 1.3 * times * len(order) + len(kept) or times < 2:
            members = best_set(pool, members, quota, times)
            pool.play(
                f"Replaying the best {len(members)}", _with_company(pool, members), games * share
            )
    best = _mended(pool, members, quota, budget.mends, games)
    new = [pool.tiles[member] for member in best[len(kept) :]]
    by_theme = {theme: [t for t in new if (t.theme or "mixed") == theme] for theme in quota}
    return [by_theme[theme].pop(0) for theme in order]


def _mended(
    pool: Candidates, members: list[int], quota: Counter[Theme], mends: int, games: float
) -> list[int]:
    """The first set within what its judges allow, or else the most even. Each is played alone."""
    best, tried = best_set(pool, members, quota, 1), []
    for left in reversed(range(mends + 1) if mends else ()):
        tried.append((pool.tried(best, _with_company(pool, best), 2 * games), best))
        if tried[-1][0] <= 1 or not left:
            return min(tried)[1]
        mended = _mend(pool, best)
        pool.play("Mending the outliers", _with_company(pool, best + mended), games / 5)
        members = best_set(pool, members + mended, quota, 1.5)
        pool.play("Replaying the mended set", _with_company(pool, members), games)
        best = best_set(pool, members, quota, 1)
    return best


def _draw(pool: Candidates, order: Sequence[Theme], count: int) -> list[int]:
    first = len(pool.tiles) - pool.kept

    def draw(number: int) -> Tile:
        return new_tile(pool.brief, order[number % len(order)], derived(pool.seed, "tile", number))

    return pool.add(list(pool.workers.map("Drawing tiles", draw, range(first, first + count))))


def _with_company(pool: Candidates, members: list[int]) -> list[int]:
    """Tiles can only be told apart if some stay in the box."""
    others = [member for member in range(len(pool.tiles)) if member not in members]
    return members + others[: max(0, pool.brief.rules.layout.tiles + 2 - len(members))]


def _mend(pool: Candidates, best: list[int]) -> list[int]:
    """Adds the worst tiles again, each time with an object or two moved."""
    strays = pool.strays(best)
    outliers = sorted(best[pool.kept :], key=lambda member: -strays[member])[
        : max(3, len(best) // 4)
    ]

    def move(number: int) -> Tile | None:
        tile = pool.tiles[outliers[number % len(outliers)]]
        return with_moved_objects(
            tile, pool.brief, derived(pool.seed, "mend", len(pool.tiles), number)
        )

    moved = pool.workers.map("Moving objects", move, range(_MENDS_PER_TILE * len(outliers)))
    return pool.add([tile for tile in moved if tile])
