"""From a brief to a whole box, evened out by playtests."""

from dataclasses import dataclass, replace
from functools import partial
from random import Random

from designer.documents.problems import listed, warn
from designer.playtesting.effort import Effort
from designer.playtesting.head_starts import as_changes
from designer.playtesting.seeds import derived
from designer.playtesting.workers import Workers
from designer.rivals.bots.simulator import Simulator, play_nothing, warm_up
from designer.rivals.generate.boards import new_board
from designer.rivals.generate.characters import evened
from designer.rivals.generate.fitting import Fit, fitted, without_lines
from designer.rivals.generate.sizes import SIZES
from designer.rivals.generate.wildlife import wildlife
from designer.rivals.measures import head_starts
from designer.rivals.model.brief import Brief
from designer.rivals.model.pack import Pack


@dataclass(frozen=True)
class Budget:
    boards: int  # At a time, until one will do.
    most_boards: int
    fitting_games: int  # In each round.
    rating_games: int  # For the characters.
    seat_games: int  # For each guess at head starts, over all numbers of players.


BUDGETS: dict[Effort, Budget] = {
    "quick": Budget(1, 3, 400, 2_000, 3_000),
    "normal": Budget(2, 24, 1_000, 10_000, 15_000),
    "thorough": Budget(12, 36, 4_000, 50_000, 100_000),
}


def new_pack(brief: Brief, seed: int, effort: Effort, workers: Workers) -> Pack:
    if brief.minutes and brief.length not in (Brief().length, brief.rounds):
        warn(f"{brief.minutes} minutes make {brief.rounds} rounds, so the length is passed over.")
    budget = BUDGETS[effort]
    best = _best_fit(brief, seed, budget, workers)
    table = Simulator(best.pack, seed=derived(seed, "characters"))
    characters = evened(table, brief.characters, budget.rating_games, workers)
    made = {"characters": characters, "brief": brief, "seed": seed, "effort": effort}
    return with_head_starts(
        Simulator(best.pack.model_copy(update=made), seed=seed), budget.seat_games, workers
    )


def _best_fit(brief: Brief, seed: int, budget: Budget, workers: Workers) -> Fit:
    wild = wildlife(brief, Random(derived(seed, "names")))
    left_out = () if brief.species else SIZES[brief.size].left_out
    wild = replace(wild, species=tuple(own for own in wild.species if own.symbol not in left_out))
    lay_out = partial(new_board, brief, symbols={own.symbol for own in wild.species})
    fit = partial(fitted, wild=wild, brief=brief, seed=seed, games=budget.fitting_games)
    fits: list[Fit] = []
    workers.prepare(play_nothing)
    while len(fits) < budget.most_boards and not any(own.will_do for own in fits):
        seeds = [derived(seed, "board", len(fits) + n) for n in range(budget.boards)]
        boards = list(workers.map("Laying out boards", lay_out, seeds))
        warm_up(workers)
        is_last = len(fits) + budget.boards >= budget.most_boards
        fits += workers.map("Fitting the values", partial(fit, may_give_up=not is_last), boards)
    best = min(fits, key=lambda own: own.rank)
    while best.idle:
        warn(f"No journey by {listed(best.idle, 'or')} would pay on this board, so it has none.")
        best = fit(without_lines(best.pack.board, best.idle))
    return best


def with_head_starts(simulator: Simulator, games: int, workers: Workers) -> Pack:
    """Any that the rules give already are kept."""
    rules = simulator.pack.rules
    if rules.head_start:
        return simulator.pack
    open_tables = [
        own for own in simulator.contests if own.players not in map(len, rules.head_starts)
    ]
    rows = head_starts.fitted(open_tables, games, workers) if open_tables else []
    return simulator.under(as_changes([*rules.head_starts, *rows])).pack
