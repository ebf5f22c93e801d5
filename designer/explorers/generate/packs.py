"""From a brief to a pack, and from a pack to a larger one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import median_low

from designer.documents.checking import verified
from designer.explorers.bots.simulator import Simulator, play_nothing, warm_up
from designer.explorers.generate.budget import BUDGETS, Budget
from designer.explorers.generate.cards import new_cards
from designer.explorers.generate.fitting import fitted_worths
from designer.explorers.generate.inventing.inventions import with_inventions
from designer.explorers.generate.length import timed
from designer.explorers.generate.names import named_tiles, pack_title
from designer.explorers.generate.pricing import Priced, priced
from designer.explorers.generate.selecting import even_tiles
from designer.explorers.generate.tiles import ensure_possible, practice_tiles
from designer.explorers.measures import head_starts
from designer.explorers.measures.scatter import scatter_factor
from designer.explorers.measures.setups import open_nothing
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.brief import Brief
from designer.explorers.model.grid import count
from designer.explorers.model.pack import Pack
from designer.explorers.model.rules import Rules
from designer.explorers.model.tile import Tile
from designer.playtesting.effort import Effort
from designer.playtesting.head_starts import as_changes
from designer.playtesting.sampling import Sampler
from designer.playtesting.workers import Workers


def new_pack(brief: Brief, seed: int, effort: Effort, workers: Workers) -> Pack:
    _get_ready(brief, workers)
    budget, wished = BUDGETS[effort], brief.rules
    brief = with_inventions(timed(brief, seed, workers), seed, budget, workers)
    rules = brief.rules_in_play
    worths, cards = _rehearsed(brief, seed, budget, workers)
    tiles = tuple(named_tiles(even_tiles(brief, worths, cards, budget, seed, workers), (), seed))
    bare = _without_cards(tiles, rules, worths, seed)
    if cards:
        cards = tuple(
            own.card for own in priced_in_rounds(bare, cards, brief, budget.card_games, workers)
        )
    pack = Pack(
        name=brief.name if brief.is_named else pack_title(seed),
        elements=brief.elements,
        tiles=tiles,
        achievements=cards or tuple(new_cards(bare, brief, budget, workers)),
        rules=rules.bare(),
        worths=worths,
        brief=brief.bare().model_copy(update={"rules": wished}),
        priced_for=rules.fingerprint,
        seed=seed,
        effort=effort,
    )
    return with_head_starts(pack, seed, budget, workers)


def extended(pack: Pack, more: int, seed: int, effort: Effort, workers: Workers) -> Pack:
    """The pack with more tiles, as strong as its own and unlike them."""
    total, budget = len(pack.tiles) + more, BUDGETS[effort]
    rules = pack.rules.model_copy(update={"head_starts": ()})
    facts = {"tiles": total, "tile_size": pack.tiles[0].size, "rules": rules}
    brief = verified(brief_for(pack).model_copy(update=facts))
    _get_ready(brief, workers)
    new = even_tiles(brief, pack.worths, pack.achievements, budget, seed, workers, pack.tiles)
    tiles = (*pack.tiles, *named_tiles(new, pack.tiles, seed))
    larger = pack.model_copy(
        update={"tiles": tiles, "rules": rules, "brief": brief.bare(), **pack.by_no_seed}
    )
    return with_head_starts(larger, seed, budget, workers) if pack.rules.head_starts else larger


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


def _rehearsed(
    brief: Brief, seed: int, budget: Budget, workers: Workers
) -> tuple[dict[str, float], tuple[Achievement, ...]]:
    """What tiles must be selected with: the elements' worths, and the cards if any are dealt.

    Both are made on tiles like those to come.
    """
    deals = brief.rules.achievements.count > 0
    if not (brief.elements or deals):
        return {}, ()
    count = (4 if deals else 2) * brief.rules.layout.tiles
    tiles = practice_tiles(brief, count, seed, workers)
    warm_up(workers)
    practice = _without_cards(tiles, brief.rules_in_play, {}, seed)
    worths = fitted_worths(practice, budget.worth_games, workers)
    cards = new_cards(replace(practice, worths=worths), brief, budget, workers) if deals else ()
    return worths, tuple(cards)


def priced_in_rounds(
    simulator: Simulator,
    cards: Sequence[Achievement],
    brief: Brief,
    rounds: Sequence[int],
    workers: Workers,
) -> list[Priced]:
    factor = scatter_factor(simulator, tiles=False)
    return priced(simulator, cards, [round(n * factor) for n in rounds], brief.targets, workers)


def with_head_starts(pack: Pack, seed: int, budget: Budget, workers: Workers) -> Pack:
    """Any that the rules give already are kept."""
    if pack.rules.head_start:
        return pack
    simulator = Simulator(
        pack.tiles, pack.rules_in_play, pack.achievements, ("greedy",), seed, worths=pack.worths
    )
    given, leeway = pack.rules.head_starts, brief_for(pack).targets.seat_fairness
    sampler = Sampler(workers, budget.head_start_looks)
    fitted = [
        head_starts.fitted(contest, budget.head_start_games, leeway, sampler).row
        for contest in simulator.contests
        if contest.players not in map(len, given)
    ]
    return pack.with_rules(pack.rules.changed(as_changes([*given, *fitted])))


def _without_cards(
    tiles: tuple[Tile, ...], rules: Rules, worths: Mapping[str, float], seed: int
) -> Simulator:
    return Simulator(tiles, rules.changed({"achievements": {"count": 0}}), seed=seed, worths=worths)


def _get_ready(brief: Brief, workers: Workers) -> None:
    """An impossible brief is refused before anyone waits for the compiler."""
    ensure_possible(brief, workers)
    workers.prepare(open_nothing, play_nothing)  # Drawing tiles needs just the first.
