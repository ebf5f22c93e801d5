"""From a brief to a whole box, evened out by playtests."""

from collections.abc import Collection
from dataclasses import astuple, dataclass
from functools import partial
from random import Random

from designer.documents.problems import listed, warn
from designer.playtesting.effort import Effort
from designer.playtesting.head_starts import as_changes
from designer.playtesting.seeds import derived
from designer.playtesting.workers import Workers
from designer.rivals.bots.simulator import Simulator, warm_up
from designer.rivals.generate.characters import evened
from designer.rivals.generate.fitting import fitted, without_lines
from designer.rivals.generate.land import new_island
from designer.rivals.generate.sizes import SIZES
from designer.rivals.generate.spaces import furnished
from designer.rivals.generate.trails import Network, networks
from designer.rivals.generate.wildlife import wildlife
from designer.rivals.generate.winding import wound
from designer.rivals.measures import head_starts
from designer.rivals.model.board import Board
from designer.rivals.model.brief import Brief
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import (
    SYMBOLS,
    Symbol,
)


@dataclass(frozen=True)
class Budget:
    boards: int
    fitting_games: int  # In each round.
    rating_games: int  # For the hazards.
    seat_games: int  # For each guess at head starts.


BUDGETS: dict[Effort, Budget] = {
    "quick": Budget(1, 400, 4_000, 1_500),
    "normal": Budget(10, 1_000, 30_000, 15_000),
    "thorough": Budget(16, 4_000, 100_000, 50_000),
}
_NETWORKS, _TRIED = 30, 3  # For each island.


def new_pack(brief: Brief, seed: int, effort: Effort, workers: Workers) -> Pack:
    if brief.minutes and brief.length not in (Brief().length, brief.rounds):
        warn(f"{brief.minutes} minutes make {brief.rounds} rounds, so the length is passed over.")
    tries, games, rating_games, seat_games = astuple(BUDGETS[effort])
    wild = wildlife(brief, Random(derived(seed, "names")))
    symbols = {own.symbol for own in wild.species}
    seeds = [derived(seed, "board", number) for number in range(tries)]
    boards = list(
        workers.map("Laying out boards", partial(new_board, brief, symbols=symbols), seeds)
    )
    warm_up(workers)
    fit = partial(fitted, wild=wild, brief=brief, seed=seed, games=games)
    best = min(workers.map("Fitting the values", fit, boards), key=lambda own: own.rank)
    while best.idle:
        warn(f"No journey by {listed(best.idle, 'or')} would pay on this board, so it has none.")
        best = fit(without_lines(best.pack.board, best.idle))
    table = Simulator(best.pack, seed=derived(seed, "characters"))
    characters = evened(table, brief.characters, rating_games, workers)
    made = {"characters": characters, "brief": brief, "seed": seed, "effort": effort}
    return with_head_starts(
        Simulator(best.pack.model_copy(update=made), seed=seed), seat_games, workers
    )


def new_board(brief: Brief, seed: int, symbols: Collection[Symbol] = SYMBOLS) -> Board:
    """Land first, then trails that reach far enough for journeys to pay, and then the spaces."""
    random, size = Random(seed), SIZES[brief.size]

    def misfit(network: Network) -> float:
        nearest, *_, farthest = network.walks
        return abs(farthest - size.walk) + 0.3 * (farthest - nearest)

    while True:
        island = new_island(size, random)
        found = networks(island, size, _NETWORKS, random)
        for network in sorted(found, key=misfit)[:_TRIED]:
            sketch = wound(island, network, random)
            if board := sketch and furnished(sketch, brief, symbols, random):
                return board


def with_head_starts(simulator: Simulator, games: int, workers: Workers) -> Pack:
    """Any that the rules give already are kept."""
    rules = simulator.pack.rules
    if rules.head_start:
        return simulator.pack
    rows = [
        head_starts.fitted(contest, games, workers)
        for contest in simulator.contests
        if contest.players not in map(len, rules.head_starts)
    ]
    return simulator.under(as_changes([*rules.head_starts, *rows])).pack
