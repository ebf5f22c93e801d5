"""From a brief to a pack, and from a pack to a larger or a better priced one."""

from collections.abc import Mapping
from dataclasses import replace
from statistics import median_low

from designer.documents.checking import verified
from designer.documents.problems import ContentError, quoted, warn
from designer.explorers.bots.simulator import Simulator, warm_up
from designer.explorers.generate.budget import BUDGETS, Budget
from designer.explorers.generate.cards import new_cards
from designer.explorers.generate.fitting import fitted_worths
from designer.explorers.generate.names import named_tiles
from designer.explorers.generate.pricing import priced
from designer.explorers.generate.selecting import even_tiles
from designer.explorers.generate.tiles import ensure_possible, new_tile
from designer.explorers.measures.playtest import scatter_factor
from designer.explorers.model.brief import Brief
from designer.explorers.model.grid import count
from designer.explorers.model.pack import Pack
from designer.explorers.model.rules import Rules
from designer.explorers.model.tile import Tile
from designer.playtesting.effort import Effort
from designer.playtesting.seeds import derived
from designer.playtesting.workers import Workers


def new_pack(brief: Brief, seed: int, effort: Effort, workers: Workers) -> Pack:
    _get_ready(brief, workers)
    budget, rules = BUDGETS[effort], brief.rules_in_play
    worths = _worths_for(brief, seed, budget, workers) if brief.elements else {}
    tiles = tuple(named_tiles(even_tiles(brief, worths, budget, seed, workers), (), seed))
    cards = new_cards(_without_cards(tiles, rules, worths, seed), brief, budget, workers)
    return Pack(
        name=brief.name,
        elements=brief.elements,
        tiles=tiles,
        achievements=tuple(cards),
        rules=rules.bare(),
        worths=worths,
        brief=brief.bare(),
        seed=seed,
        effort=effort,
    )


def extended(pack: Pack, more: int, seed: int, effort: Effort, workers: Workers) -> Pack:
    """The pack with more tiles, as strong as its own and unlike them."""
    total = len(pack.tiles) + more
    facts = {"tiles": total, "tile_size": pack.tiles[0].size, "rules": pack.rules}
    brief = verified(brief_for(pack).model_copy(update=facts))
    _get_ready(brief, workers)
    new = even_tiles(brief, pack.worths, BUDGETS[effort], seed, workers, kept=pack.tiles)
    tiles = (*pack.tiles, *named_tiles(new, pack.tiles, seed))
    # No seed makes this pack from the brief alone.
    return pack.model_copy(
        update={"tiles": tiles, "brief": brief.bare(), "seed": None, "effort": None}
    )


def repriced(pack: Pack, seed: int, effort: Effort, workers: Workers) -> Pack:
    """The pack with its worths and its cards fitted. Warns of cards that would not fit."""
    if not (pack.achievements or pack.elements):
        raise ContentError("The pack has no achievement cards to price. Add some, or give --cards.")
    warm_up(workers)
    unfitted = _without_cards(pack.tiles, pack.rules_in_play, {}, seed)
    worths = fitted_worths(unfitted, BUDGETS[effort].worth_games, workers)
    simulator, targets = replace(unfitted, worths=worths), (pack.brief or Brief()).targets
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
    return pack.model_copy(
        update={"achievements": cards, "worths": worths, "seed": None, "effort": None}
    )


def brief_for(pack: Pack) -> Brief:
    """The pack's own, or else one for tiles with its usual objects, and its terrain if uneven."""
    if pack.brief:
        return pack.brief.holding(pack.elements)
    catalogue, terrain = pack.catalogue, tuple(row for tile in pack.tiles for row in tile.terrain)
    total = len("".join(terrain))
    shares = {
        id: round(100 * count(terrain, own.letter) / total, 1)
        for id, own in catalogue.terrains.items()
    }
    objects = {
        id: median_low(count(tile.objects, own.letter) for tile in pack.tiles)
        for id, own in catalogue.objects.items()
    }
    shown = [shares[id] for id in catalogue.card_terrains]
    if max(shown) - min(shown) <= 6:
        shares = {id: share for id, share in shares.items() if id not in catalogue.card_terrains}
    villages = {"village": max(1, objects["village"])}
    return Brief(elements=pack.elements, terrain=shares, objects=objects | villages)


def _worths_for(brief: Brief, seed: int, budget: Budget, workers: Workers) -> dict[str, float]:
    """On tiles like those to come, so that the bots that select them already play well."""

    def draw(number: int) -> Tile:
        theme = brief.themes[number % len(brief.themes)]
        tile = new_tile(brief, theme, derived(seed, "practice", number))
        return tile.model_copy(update={"id": str(number)})

    tiles = tuple(workers.map("Drawing tiles", draw, range(2 * brief.rules.layout.tiles)))
    return fitted_worths(
        _without_cards(tiles, brief.rules_in_play, {}, seed), budget.worth_games, workers
    )


def _without_cards(
    tiles: tuple[Tile, ...], rules: Rules, worths: Mapping[str, float], seed: int
) -> Simulator:
    return Simulator(tiles, rules.changed({"achievements": {"count": 0}}), seed=seed, worths=worths)


def _get_ready(brief: Brief, workers: Workers) -> None:
    """An impossible brief is refused before anyone waits for the compiler."""
    ensure_possible(brief, workers)
    warm_up(workers)
