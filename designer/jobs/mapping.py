"""Making a map of one's own: from a shape, a word or a picture, or from a half-drawn one."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from designer.documents.pictures import picture_in
from designer.documents.problems import UsageError, warn
from designer.documents.reading import read_bytes
from designer.explorers.generate import filling
from designer.explorers.generate.budget import BUDGETS
from designer.explorers.generate.inventing.inventions import with_inventions
from designer.explorers.generate.length import timed
from designer.explorers.generate.maps import building, drafts
from designer.explorers.generate.maps.equipping import equipped, with_village_names
from designer.explorers.measures.map_findings import faults
from designer.explorers.measures.map_play import played
from designer.explorers.model.brief import Brief
from designer.explorers.model.grid import find
from designer.explorers.model.map import Map
from designer.explorers.model.painting import redrawn_spaces
from designer.explorers.model.rules import Rules
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import UNDRAWN, UNSETTLED, Position
from designer.jobs.files import File, brief_of, errors_in_file, opened
from designer.playtesting import seeds
from designer.playtesting.effort import Effort, ensure_effort
from designer.playtesting.pool import worker_pool
from designer.playtesting.workers import Progress, Workers

_CONFIRMING_GAMES = 4_000


@dataclass(frozen=True)
class Filled:
    content: Tile | Map
    changes: tuple[str, ...]  # To what was drawn.


def draw(
    *,
    shape: str | None = None,
    text: str | None = None,
    picture: File | None = None,
    brief: File | Brief | None = None,
    seed: int | None = None,
    effort: Effort = "normal",
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Map:
    """Draws a whole Explorers map in some shape, and playtests it until its targets hold.

    Args:
        shape: A ready one, such as "island", or an emoji.
        text: A word or an initial.
        picture: A file with a shape on plain paper, or on a clear ground.
        brief: Gives its name, rules, elements, objects, terrain, difficulty and targets.
        seed: Repeats a run. By default one is drawn.
        effort: "quick", "normal" or "thorough": trades time for a longer search and more games.
        workers: How many threads to use, by default one for each core. It never changes a result.
        cluster: The address of a Dask scheduler that does the work instead.
        progress: Is told each step's name, its jobs done and its jobs in all. It may raise to stop.

    Returns:
        The map, for `save`, with its own rules, cards and head starts. Each target that it still
        misses gets a `ContentWarning`.

    Raises:
        ContentError: Unless just one of `shape`, `text` and `picture` is given, or if that makes no
            map.
    """
    ensure_effort(effort)
    if [shape, text, picture].count(None) != 2:
        raise UsageError(
            "Give just one of a shape, a word and a picture (--shape, --text, --picture)."
        )
    wanted, seed = brief_of(brief, "explorers"), seeds.chosen(seed)
    if picture is not None:
        with errors_in_file(picture):
            draft = drafts.of_picture(picture_in(read_bytes(Path(picture))), wanted)
    else:
        draft = (
            drafts.of_text(text, wanted)
            if text is not None
            else drafts.of_shape(shape or "", wanted, seed)
        )
    with worker_pool(workers, progress, cluster) as pool:
        wanted = with_inventions(timed(wanted, seed, pool), seed, BUDGETS[effort], pool)
        laid = building.completed(draft.following(wanted), wanted, seed, BUDGETS[effort], pool)
        return _finished(with_village_names(laid, seed), wanted, seed, effort, pool)


def fill(
    drawing: File | Tile | Map,
    *,
    brief: File | Brief | None = None,
    locked: Collection[Position] = (),
    seed: int | None = None,
    effort: Effort = "normal",
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Filled:
    """Completes the spaces marked ? or *. With none, it mends the drawing with few changes.

    Args:
        drawing: An Explorers tile or map.
        brief: A tile is held to it. A map is judged as a whole, by play, and gets the brief's rules
            unless those are the basic ones.
        locked: Spaces that mending must spare, each (row, column) from 0.
        seed: Repeats a run. By default one is drawn.
        effort: "quick", "normal" or "thorough": trades time for a longer search and more games.
        workers: How many threads to use, by default one for each core. It never changes a result.
        cluster: The address of a Dask scheduler that does the work instead.
        progress: Is told each step's name, its jobs done and its jobs in all. It may raise to stop.

    Returns:
        The finished `content`, for `save`, and the `changes` to what was drawn, in words. Each
        target that a map still misses gets a `ContentWarning`.

    Raises:
        ContentError: For bad content, if no tile fits the drawing, or if a map has no room for a
            start.
    """
    ensure_effort(effort)
    kinds: list[type[Tile | Map]] = [Tile, Map]
    wanted, seed = brief_of(brief, "explorers"), seeds.chosen(seed)
    content = opened(drawing, kinds, draft=True, outer=wanted)
    wanted = wanted.holding(content.elements.topped_up(wanted.elements))
    with worker_pool(workers, progress, cluster) as pool:
        wanted = with_inventions(timed(wanted, seed, pool), seed, BUDGETS[effort], pool)
        content = content.holding(wanted.elements)
        with errors_in_file(drawing):
            done: Tile | Map
            if isinstance(content, Tile):
                done = _filled_tile(content, wanted, locked, seed, pool)
            else:
                done = _filled_map(
                    content, brief_for_map(content, wanted), locked, seed, effort, pool
                )
    free = {*find(content.terrain, UNSETTLED), *find(content.objects, UNDRAWN)}
    changes = redrawn_spaces(content, done).items()
    return Filled(done, tuple(said for at, said in changes if at not in free))


def brief_for_map(laid: Map, brief: Brief) -> Brief:
    """Where the brief has only the usual, the map's own counts. It gets cards only to deal them."""
    usual, own = Brief(), laid.brief
    kept = {
        key: getattr(own, key)
        for key in ("difficulty", "targets")
        if getattr(brief, key) == getattr(usual, key)
    }
    rules = own.rules if brief.rules.model_dump() == Rules().model_dump() else brief.rules
    cards = max(brief.achievements, rules.achievements.count) if rules.achievements.count else 0
    return brief.model_copy(update=kept | {"rules": rules, "achievements": cards})


def _filled_tile(
    tile: Tile, brief: Brief, locked: Collection[Position], seed: int, pool: Workers
) -> Tile:
    result = pool.run(
        "Filling", lambda: filling.filled(tile, brief, seeds.derived(seed, tile.id), locked)
    )
    if not result.fewest:
        warn("The solver ran out of time to prove that no fewer changes would do.")
    return result.tile


def _filled_map(
    laid: Map, brief: Brief, locked: Collection[Position], seed: int, effort: Effort, pool: Workers
) -> Map:
    if laid.undrawn:
        done = building.completed(laid, brief, seed, BUDGETS[effort], pool)
    else:
        done = building.mended(laid, brief, locked, None, seed, BUDGETS[effort], pool)
    return _finished(done, brief, seed, effort, pool)


def _finished(laid: Map, brief: Brief, seed: int, effort: Effort, pool: Workers) -> Map:
    """Confirmed on deals that played no part in making it."""
    laid = equipped(laid, brief, seed, BUDGETS[effort], pool)
    fresh = seeds.derived(seed, "confirming")
    for fault in faults(played(laid, _CONFIRMING_GAMES, fresh, pool)):
        warn(f"The map misses a target. {fault.said}")
    return laid
