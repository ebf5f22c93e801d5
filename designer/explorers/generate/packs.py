"""From a brief to a pack, and from a pack to a larger or a better priced one."""

from collections.abc import Sequence
from statistics import median_low

from designer.documents.checking import verified
from designer.documents.problems import ContentError, quoted, warn
from designer.explorers.bots.simulator import Simulator, warm_up
from designer.explorers.generate.budget import BUDGETS
from designer.explorers.generate.cards import new_cards
from designer.explorers.generate.names import named_tiles
from designer.explorers.generate.pricing import priced
from designer.explorers.generate.selecting import even_tiles
from designer.explorers.generate.tiles import ensure_possible
from designer.explorers.measures.playtest import scatter_factor
from designer.explorers.model.brief import Brief
from designer.explorers.model.pack import Pack
from designer.explorers.model.rules import Rules
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import OBJECTS, TERRAINS, letter
from designer.playtesting.effort import Effort
from designer.playtesting.workers import Workers


def new_pack(brief: Brief, seed: int, effort: Effort, workers: Workers) -> Pack:
    _get_ready(brief, workers)
    tiles = tuple(named_tiles(even_tiles(brief, BUDGETS[effort], seed, workers), (), seed))
    cards = new_cards(_card_simulator(tiles, brief.rules, seed), brief, BUDGETS[effort], workers)
    return Pack(
        name=brief.name,
        tiles=tiles,
        achievements=tuple(cards),
        rules=brief.rules,
        brief=brief,
        seed=seed,
        effort=effort,
    )


def extended(pack: Pack, count: int, seed: int, effort: Effort, workers: Workers) -> Pack:
    """The pack with more tiles, as strong as its own and unlike them."""
    total = len(pack.tiles) + count
    facts = {"tiles": total, "tile_size": pack.tiles[0].size, "rules": pack.rules}
    brief = verified((pack.brief or brief_like(pack.tiles)).model_copy(update=facts))
    _get_ready(brief, workers)
    new = even_tiles(brief, BUDGETS[effort], seed, workers, kept=pack.tiles)
    tiles = (*pack.tiles, *named_tiles(new, pack.tiles, seed))
    # No seed makes this pack from the brief alone.
    return pack.model_copy(update={"tiles": tiles, "brief": brief, "seed": None, "effort": None})


def repriced(pack: Pack, seed: int, effort: Effort, workers: Workers) -> Pack:
    """The pack with its cards' thresholds and points fitted. Warns of those that would not fit."""
    if not pack.achievements:
        raise ContentError("The pack has no achievement cards to price. Add some, or give --cards.")
    simulator, targets = (
        _card_simulator(pack.tiles, pack.rules, seed),
        (pack.brief or Brief()).targets,
    )
    warm_up(workers)
    # Users' cards may start far from a fair price, so the first rounds are played twice over.
    games = BUDGETS[effort].card_games
    rounds = [
        round(count * scatter_factor(simulator, tiles=False)) for count in (*games[:-1], *games)
    ]
    results = priced(simulator, pack.achievements, rounds, targets, workers)
    for result in results:
        name, worth = quoted(result.card.name), result.worth
        if not result.tense:
            warn(f"{name} has no goal that is neither too easy nor too hard. Try another scoring.")
        elif abs(result.miss) > targets.card_spread / 2:
            aim = f"where {worth - result.miss:.1f} was the aim"
            warn(f"{name} is worth {worth:.1f} points, {aim}. Try another scoring.")
    cards = tuple(result.card for result in results)
    return pack.model_copy(update={"achievements": cards, "seed": None, "effort": None})


def brief_like(tiles: Sequence[Tile]) -> Brief:
    """A brief for tiles with the usual objects of these, and their terrain if it is uneven."""
    terrain = "".join(row for tile in tiles for row in tile.terrain)
    shares = {t: round(100 * terrain.count(letter(t)) / len(terrain), 1) for t in TERRAINS}
    objects = {o: median_low("".join(t.objects).count(letter(o)) for t in tiles) for o in OBJECTS}
    uneven = max(shares.values()) - min(shares.values()) > 6
    return Brief(
        terrain=shares if uneven else {}, objects=objects | {"village": max(1, objects["village"])}
    )


def _card_simulator(tiles: tuple[Tile, ...], rules: Rules, seed: int) -> Simulator:
    return Simulator(tiles, rules.changed({"achievements": {"count": 0}}), seed=seed)


def _get_ready(brief: Brief, workers: Workers) -> None:
    """An impossible brief is refused before anyone waits for the compiler."""
    ensure_possible(brief, workers)
    warm_up(workers)
