"""From a brief to a whole box, evened out by playtests."""

from collections import Counter
from collections.abc import Collection
from dataclasses import astuple, dataclass
from itertools import permutations
from random import Random

import numpy as np
from ortools.sat.python.cp_model import CpModel

from designer.documents.problems import warn
from designer.playtesting.effort import Effort
from designer.playtesting.head_starts import as_changes
from designer.playtesting.records import Array
from designer.playtesting.seeds import derived
from designer.playtesting.solving import Answer
from designer.playtesting.statistics import batches
from designer.playtesting.workers import Workers
from designer.rivals.bots.simulator import Simulator, warm_up
from designer.rivals.generate import decks
from designer.rivals.generate.land import new_island
from designer.rivals.generate.spaces import furnished
from designer.rivals.generate.trails import networks
from designer.rivals.generate.wildlife import wildlife
from designer.rivals.generate.winding import wound
from designer.rivals.measures import head_starts
from designer.rivals.measures.observing import effects_in_play, was_used
from designer.rivals.model.board import Board, distances
from designer.rivals.model.brief import Brief
from designer.rivals.model.cards import Character
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import (
    DROP_OF,
    MOST_PLAYERS,
    REGIONS,
    SYMBOLS,
    Effect,
    Symbol,
    Transport,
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
_NETWORKS, _TRIED = 20, 3  # For each island.
_ROUNDS = 14
_LONG_GAME, _BEARABLE = 3, 0.005  # Times the brief's length, and the share of such games.
_MARGIN = 1.25  # Cards should be used this many times as often as the target asks.


@dataclass(frozen=True)
class _Fitted:
    miss: float  # Each measure at the edge of its target adds 1.
    pack: Pack


def new_pack(brief: Brief, seed: int, effort: Effort, workers: Workers) -> Pack:
    if brief.minutes and brief.length not in (Brief().length, brief.rounds):
        warn(f"{brief.minutes} minutes make {brief.rounds} rounds, so the length is passed over.")
    tries, games, rating_games, seat_games = astuple(BUDGETS[effort])
    boards = list(
        workers.map(
            "Laying out boards", lambda n: new_board(brief, derived(seed, "board", n)), range(tries)
        )
    )
    warm_up(workers)
    fitted = workers.map(
        "Fitting the values", lambda board: _fitted(board, brief, seed, games), boards
    )
    pack = min(fitted, key=lambda result: result.miss).pack
    characters = _even_characters(
        Simulator(pack, seed=derived(seed, "hazards")), brief, rating_games, workers
    )
    pack = pack.model_copy(
        update={"characters": characters, "brief": brief, "seed": seed, "effort": effort}
    )
    return with_head_starts(Simulator(pack, seed=seed), seat_games, workers)


def new_board(brief: Brief, seed: int, symbols: Collection[Symbol] = SYMBOLS) -> Board:
    """Land first, then the most far-flung of its trails, as only those make journeys pay."""
    random = Random(seed)
    while True:
        island = new_island(brief.size, random)
        found = networks(island, brief.size, _NETWORKS, random)
        for network in sorted(found, key=lambda own: -own.remoteness)[:_TRIED]:
            sketch = wound(island, network, random)
            if board := sketch and furnished(sketch, brief.danger, symbols, random):
                return board


def _fitted(board: Board, brief: Brief, seed: int, games: int) -> _Fitted:
    """All values set the length, each region's set its share, and idle cards get more copies."""
    names, targets = wildlife(brief, Random(derived(seed, "names"))).species, brief.targets
    scale, richness = brief.rules.target / 32 / brief.rounds, np.ones(len(REGIONS))
    more, tried = Counter[Effect](), []
    for number in range(_ROUNDS):
        species, artifacts = decks.finds(names, scale, richness.tolist(), brief.rules.target)
        actions = decks.actions(brief, more)
        hazards = list(dict.fromkeys(card.hazard for card in actions if card.hazard))
        # Until the hazards are rated, there is a character for every pair of them.
        probes = tuple(
            Character(name=f"{a} {b}", strength=a, weakness=b) for a, b in permutations(hazards, 2)
        )
        pack = Pack(
            name=brief.name,
            regions=brief.regions,
            board=board,
            species=species,
            artifacts=artifacts,
            actions=actions,
            characters=probes,
            rules=brief.rules,
        )
        outcomes, _ = Simulator(pack, seed=derived(seed, "fitting", number)).play(range(games))
        length = float(np.median(outcomes.rounds)) / brief.rounds
        shares = (outcomes.banked_from.sum(axis=0) + 1) / (
            outcomes.banked_from.sum() + len(REGIONS)
        )
        use = {effect: 100 * was_used(outcomes, effect).mean() for effect in effects_in_play(pack)}
        misses = [
            100 * abs(length - 1) / max(targets.length, 1),
            200 * abs(shares - shares.mean()).max() / max(np.ptp(targets.region_share), 1),
            3 * max(0, _MARGIN + 0.25 - min(use.values()) / max(targets.card_use, 1)),
        ]
        tried.append(_Fitted(float(np.square(misses).sum()), pack))
        scale *= float(np.clip(length, 0.5, 2)) ** 0.9
        richness = np.clip(richness * (shares.mean() / shares) ** 0.2, 0.7, 1.4)
        more.update(
            e
            for e, used in use.items()
            if number % 2 == 0 and more[e] < 5 and used < _MARGIN * targets.card_use
        )
        idle, *_, busy = sorted(DROP_OF, key=lambda transport: use[transport])
        if number % 2 and use[idle] < _MARGIN * targets.card_use:
            board = _swapped(board, idle, busy, number // 2)
    best = min(tried, key=lambda result: result.miss)
    return _Fitted(best.miss + _dragging(best.pack, brief, seed, games) ** 2, best.pack)


def _dragging(pack: Pack, brief: Brief, seed: int, games: int) -> float:
    """At a full table the finds run low. Games that never end are too rare to count, so this
    counts those that go on for long, as a share of what is bearable."""
    full = Simulator(pack, ("greedy",) * MOST_PLAYERS, derived(seed, "full table"))
    rounds = full.play(range(games))[0].rounds
    return float((rounds > _LONG_GAME * brief.rounds).mean()) / _BEARABLE


def with_head_starts(simulator: Simulator, games: int, workers: Workers) -> Pack:
    """Any that the rules give already are kept."""
    rules = simulator.pack.rules
    if rules.head_start:
        return simulator.pack
    fitted = [
        head_starts.fitted(contest, games, workers)
        for contest in simulator.contests
        if contest.players not in map(len, rules.head_starts)
    ]
    return simulator.under(as_changes([*rules.head_starts, *fitted])).pack


def _swapped(board: Board, idle: Transport, busy: Transport, turn: int) -> Board:
    """One station of the idle line changes places with the nearest of the busy line."""
    stations, spaces = board.of_kind(idle), list(board.spaces)
    one = stations[turn % len(stations)]
    other = next(n for n in distances(board.onward, [one]) if spaces[n].kind == busy)
    for number, kind in ((one, busy), (other, idle)):
        spaces[number] = spaces[number].model_copy(update={"kind": kind})
    return board.model_copy(update={"spaces": tuple(spaces)})


def _even_characters(
    simulator: Simulator, brief: Brief, games: int, workers: Workers
) -> tuple[Character, ...]:
    """Each hazard is one character's strength and another's weakness, paired to cancel out."""
    probes, hazards = simulator.pack.characters, simulator.pack.hazards
    traits = np.array(
        [[c.strength == h for h in hazards] + [c.weakness == h for h in hazards] for c in probes],
        float,
    )
    seated, won = np.zeros(len(probes)), np.zeros(len(probes))
    for outcomes, _ in workers.map(
        "Rating the hazards", simulator.play, batches(games, simulator.batch)
    ):
        characters: Array = outcomes.characters[:, : simulator.players]
        seated += np.bincount(characters.ravel(), minlength=len(probes))
        won += np.bincount(
            characters[outcomes.winner[:, None] == np.arange(simulator.players)],
            minlength=len(probes),
        )
    edges = traits @ np.linalg.lstsq(traits, won / seated - won.sum() / seated.sum(), rcond=None)[0]
    cp = CpModel()
    chosen, worst = [cp.new_bool_var("") for _ in probes], cp.new_int_var(0, 10**4, "")
    for trait in traits.T:
        cp.add_exactly_one(flag for flag, has in zip(chosen, trait, strict=True) if has)
    for flag, edge in zip(chosen, edges, strict=True):
        cp.add(worst >= round(10**4 * abs(edge))).only_enforce_if(flag)
    cp.minimize(worst)
    answer = Answer(cp, 2)
    picked = [probe for probe, flag in zip(probes, chosen, strict=True) if answer[flag]]
    return tuple(
        probe.model_copy(update={"name": name})
        for probe, name in zip(picked, brief.characters, strict=True)
    )
