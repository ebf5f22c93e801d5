"""Working on Explorers content: more tiles, card prices, maps and filled-in drawings."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import get_args

from designer.documents.checking import verified
from designer.documents.problems import ContentError, ensure_known, warn
from designer.explorers.bots.simulator import Simulator, warm_up
from designer.explorers.generate import filling, packs
from designer.explorers.measures import setups, surveys
from designer.explorers.measures.playtest import GAMES
from designer.explorers.model.brief import Brief
from designer.explorers.model.card_list import Achievements
from designer.explorers.model.kit import Wish
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.painting import redrawn_spaces, spot_at
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import Position
from designer.jobs.files import File, brief_of, errors_in_file, opened
from designer.playtesting import seeds
from designer.playtesting.effort import Effort, ensure_effort
from designer.playtesting.workers import Progress, Workers


@dataclass(frozen=True)
class Filled:
    content: Tile | Map
    changes: tuple[str, ...]


def extend(
    pack: File | Pack,
    tiles: int,
    *,
    seed: int | None = None,
    effort: Effort = "normal",
    workers: int | None = None,
    progress: Progress | None = None,
) -> Pack:
    """The pack with this many more tiles, which match its own in strength and differ in looks."""
    ensure_effort(effort)
    if tiles < 1:
        raise ContentError("Ask for 1 or more new tiles.")
    with errors_in_file(pack):
        own = opened(pack, [Pack], draft=True)
        return packs.extended(own, tiles, seeds.chosen(seed), effort, Workers(workers, progress))


def price(
    pack: File | Pack,
    *,
    cards: File | Achievements | None = None,
    seed: int | None = None,
    effort: Effort = "normal",
    workers: int | None = None,
    progress: Progress | None = None,
) -> Pack:
    """The pack with its cards, or `cards` instead, given goals and points by playtests."""
    ensure_effort(effort)
    own = opened(pack, [Pack])
    if cards is not None:
        own = own.with_cards(opened(cards, [Achievements], outer=own))
    with errors_in_file(pack):
        return packs.repriced(verified(own), seeds.chosen(seed), effort, Workers(workers, progress))


def lay_map(
    pack: File | Pack,
    *,
    code: str | None = None,
    wish: Wish | None = None,
    seed: int | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Map:
    """One map from the pack: by its set-up code, to a wish, or else at random."""
    ensure_known(wish or "typical", get_args(Wish), "wish")
    if code and wish:
        raise ContentError("A set-up code leaves nothing to wish for. Give one or the other.")
    own, pool = opened(pack, [Pack]), Workers(workers, progress)
    simulator = Simulator(
        own.tiles,
        own.rules_in_play,
        own.achievements,
        ("greedy",),
        seeds.chosen(seed),
        worths=own.worths,
    )
    if code:
        laid = setups.map_from_code(simulator.tiles, simulator.rules.layout, code)
    elif wish:
        warm_up(pool)
        survey = surveys.screened(simulator.all_greedy(), GAMES, pool)
        laid = surveys.wished(survey, wish, GAMES // 20, pool)
    else:
        [laid] = setups.random_maps(simulator.tiles, simulator.rules.layout, 1, simulator.seed)
    return own.equipping(laid).model_copy(update={"name": own.name})


def fill(
    drawing: File | Tile | Map,
    *,
    brief: File | Brief | None = None,
    locked: Collection[Position] = (),
    seed: int | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Filled:
    """Completes the spaces marked ?. With none, meets the brief with the fewest changes.

    Those changes spare the `locked` spaces, each given as (row, column) from 0.
    """
    kinds: list[type[Tile | Map]] = [Tile, Map]
    wanted, seed = brief_of(brief, "explorers"), seeds.chosen(seed)
    content = opened(drawing, kinds, draft=True, outer=wanted)
    if isinstance(content, Map) and content.is_whole:
        message = "This is a whole map, and fill works on tiles and on maps of tiles."
        with errors_in_file(drawing):
            raise ContentError(f'{message} Draw each "?" in by hand.')
    content = content.holding(content.elements.topped_up(wanted.elements))
    tiles = content.tiles if isinstance(content, Map) else (content,)
    wanted = wanted.holding(content.elements)
    todo = [tile for tile in tiles if tile.undrawn] or list(tiles)
    spots = {spot_at(content, at) for at in locked}

    def solved(tile: Tile) -> filling.Filled:
        own = {at for id, at in spots if id == tile.id}
        return filling.filled(tile, wanted, seeds.derived(seed, tile.id), own)

    with errors_in_file(drawing):
        results = list(Workers(workers, progress).map("Filling", solved, todo))
    if not all(result.fewest for result in results):
        warn("The solver ran out of time to prove that no fewer changes would do.")
    done = {result.tile.id: result.tile for result in results}
    whole = (
        content.redrawn(tiles=tuple(done.get(tile.id, tile) for tile in tiles))
        if isinstance(content, Map)
        else done[content.id]
    )
    return Filled(whole, () if todo[0].undrawn else (*redrawn_spaces(content, whole).values(),))
