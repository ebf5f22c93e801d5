"""The maps that get printed: typical and fair ones, each with its own head starts and ranks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import islice

import numpy as np

from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures import head_starts
from designer.explorers.measures.observing import study
from designer.explorers.measures.setups import random_maps
from designer.explorers.measures.surveys import Survey, surveyed
from designer.explorers.model.map import Map
from designer.explorers.model.report import Rank
from designer.explorers.model.rules import Rules
from designer.playtesting.findings import Topic
from designer.playtesting.records import Array
from designer.playtesting.report import Finding
from designer.playtesting.sampling import Sampler
from designer.playtesting.seats import Wins, seat_finding, seat_rows
from designer.playtesting.workers import Workers

SHEET = Topic(
    "printed_map",
    "fair",
    "The printed map",
    "%",
    "How often each seat wins on the map of the printed sheets, with that map's own head starts.",
)
RANKS = {"Scout": 10, "Pathfinder": 40, "Trailblazer": 70, "Legend": 95}
_RANK_BOTS = ("walker", "casual", "greedy")
_RANK_GAMES = 400
_FITTING_GAMES = 3_000  # At the first look. A map in a booklet gets only that.
_FEW_MAPS = 4
_SPARE_MAPS = 7
_LOOKS = 4


@dataclass(frozen=True)
class PrintedMap:
    map: Map
    head_starts: tuple[tuple[float, ...], ...]
    ranks: Sequence[Rank]


def chosen_maps(
    simulator: Simulator, count: int, leeway: float, workers: Workers
) -> Sequence[PrintedMap]:
    """Of a pack. The same seed gives the same maps, whoever is seated."""
    return _chosen_maps(simulator.all_greedy(), count, leeway, workers)


def printed_map(simulator: Simulator, leeway: float, workers: Workers) -> PrintedMap:
    """For the simulator's own map. Head starts that its rules give are kept."""
    return _printed_map(_standard(simulator), leeway, Sampler(workers, _LOOKS))


def laid_out(simulator: Simulator, laid: Map) -> Simulator:
    """One of a pack's set-ups, without the head starts that suit them only on average."""
    return replace(simulator, rules=simulator.rules.changed({"head_starts": ()})).on(laid)


def solo_ranks(simulator: Simulator, workers: Workers) -> list[Rank]:
    solos = [_standard(simulator).seated(bot) for bot in _RANK_BOTS]
    scores = list(
        workers.map("Ranking solo scores", lambda own: own.play(range(_RANK_GAMES)).points(), solos)
    )
    ranks = {
        int(np.percentile(scores, share, method="higher")): (title, share)
        for title, share in RANKS.items()
    }
    return [
        Rank(title=title, at_least=score, percentile=share)
        for score, (title, share) in ranks.items()
    ]


def sheet_finding(
    simulator: Simulator, sheet: PrintedMap, games: int, leeway: float, sampler: Sampler
) -> Finding:
    """On deals that had no part in choosing the map, or in fitting its head starts."""
    fresh = simulator.on(sheet.map).under(Rules(head_starts=sheet.head_starts)).reseeded("sheet")

    def wins(contest: Simulator) -> Wins:
        more = partial(study, contest, workers=sampler.workers)
        table = sampler.settled(more(range(games)), more, lambda t: [seat_rows(t.wins(), leeway)])
        return table.wins()

    seats = seat_finding([wins(contest) for contest in fresh.contests], leeway)
    advice = "The printed map favours a seat. Print another map (--seed)."
    return SHEET.finding(f"set-up {sheet.map.code}, {seats.basis}", seats.rows, lambda _: advice)


def _standard(simulator: Simulator) -> Simulator:
    """The deals are always the same, so that a report and a printout agree."""
    return replace(simulator.all_greedy(), seed=0)


@lru_cache(maxsize=8)
def _chosen_maps(
    simulator: Simulator, count: int, leeway: float, workers: Workers
) -> Sequence[PrintedMap]:
    maps = random_maps(simulator.tiles, simulator.rules.layout, 40 + 2 * count, simulator.seed)
    first = surveyed(simulator, maps, 60, "Looking for a typical map", workers)
    typical = float(np.median(first.of("score")))
    close = first.best(_oddness(first, typical), count + _SPARE_MAPS)
    second = surveyed(simulator, close, 300, "Replaying the typical maps", workers)
    ranked = [
        _standard(laid_out(simulator, laid))
        for laid in second.best(_oddness(second, typical), len(close))
    ]
    sampler = Sampler(workers, _LOOKS if count <= _FEW_MAPS else 1)
    if count <= _FEW_MAPS and not simulator.rules.head_start:
        # Even half points are too coarse for some maps, so those are passed over.
        fair = (t for t in ranked if all(_fit(own, leeway, sampler).is_fair for own in t.contests))
        ranked = list(dict.fromkeys([*islice(fair, count), *ranked]))
    return [_printed_map(own, leeway, sampler) for own in ranked[:count]]


def _oddness(survey: Survey, typical: float) -> Array:
    """A point of the first seat's lead is felt about as much as two of the score."""
    return np.hypot(survey.of("score") - typical, 2 * survey.of("lead"))


def _printed_map(simulator: Simulator, leeway: float, sampler: Sampler) -> PrintedMap:
    assert simulator.map
    rows = simulator.rules.head_starts
    if simulator.rules.head_start:
        rows = ()
    elif not rows:
        rows = tuple(_fit(own, leeway, sampler).row for own in simulator.contests)
    return PrintedMap(simulator.map, rows, solo_ranks(simulator, sampler.workers))


@lru_cache(maxsize=64)
def _fit(contest: Simulator, leeway: float, sampler: Sampler) -> head_starts.Fit:
    return head_starts.fitted(contest, _FITTING_GAMES, leeway, sampler)
