"""Inventing elements for a game: compose many, and keep the first few that play proves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from designer.documents.problems import counted, warn
from designer.explorers.bots.simulator import Simulator, warm_up
from designer.explorers.generate.budget import Budget
from designer.explorers.generate.inventing.drafting import drafted
from designer.explorers.generate.inventing.mechanics import (
    PAYOUTS,
    Family,
    Mechanic,
    composed,
    mechanic_of,
)
from designer.explorers.generate.inventing.proving import Proof, ProvingGround
from designer.explorers.generate.tiles import practice_tiles
from designer.explorers.model.brief import Brief
from designer.explorers.model.elements import Elements
from designer.explorers.model.entries import Entry, ScoringEntry, TerrainEntry
from designer.explorers.model.vocabulary import MOST_NEW_OBJECTS, MOST_SCORINGS
from designer.playtesting.seeds import derived
from designer.playtesting.workers import Workers

_FAMILIES: dict[Family, int] = {"object": 11, "scoring": 3, "terrain": 1}  # Among the ideas.
_PRACTICE_SETS = 4  # Each with the tiles of one map.
_ROOMY_TILE = 8


def with_inventions(brief: Brief, seed: int, budget: Budget, workers: Workers) -> Brief:
    """The brief with its inventions among its elements, and nothing left to invent."""
    if not brief.invent:
        return brief
    warm_up(workers)
    simulator, found = _practice(brief, seed, workers), list[Entry]()
    for mechanic in _ideas(brief, seed, ("object", "scoring", "terrain")):
        if _adds_variety(mechanic, found) and (
            proof := _proved(mechanic, simulator, brief, budget, workers)
        ):
            simulator, brief = proof.simulator, brief.holding(proof.simulator.rules.elements)
            found.append(proof.entry)
        if len(found) == brief.invent:
            break
    else:
        warn(
            f"Bots could prove only {counted(len(found), 'invention')} of {brief.invent} under"
            " these rules. Another seed has other ideas."
        )
    return brief.model_copy(update={"invent": 0})


def surprise(simulator: Simulator, brief: Brief, budget: Budget, workers: Workers) -> Proof | None:
    """One more object or scoring for tiles that are there already."""
    ideas = _ideas(brief, simulator.seed, ("object", "scoring"))
    return next(
        filter(None, (_proved(own, simulator, brief, budget, workers) for own in ideas)), None
    )


def _ideas(brief: Brief, seed: int, families: tuple[Family, ...]) -> Iterator[Mechanic]:
    random = Random(derived(seed, "ideas"))
    wanted = [family for family in families for _ in range(_FAMILIES[family])]
    random.shuffle(wanted)
    yield from composed(wanted, [mechanic_of(own) for own in brief.elements.entries], random)


def _adds_variety(mechanic: Mechanic, found: Sequence[Entry]) -> bool:
    """No clause comes twice, and one scoring is enough, since it shows nowhere on the map."""
    taken = {clause for own in found for clause in mechanic_of(own)}
    return mechanic.isdisjoint(taken | (set(PAYOUTS) if taken & set(PAYOUTS) else set()))


def _proved(
    mechanic: Mechanic, simulator: Simulator, brief: Brief, budget: Budget, workers: Workers
) -> Proof | None:
    random = Random(derived(simulator.seed, "draft", *sorted(mechanic)))
    entry = drafted(mechanic, brief.elements, random)
    if not _has_room(brief, entry):
        return None
    if isinstance(entry, TerrainEntry):
        redrawn = _practice(
            brief.holding(brief.elements | Elements.of([entry])), simulator.seed, workers
        )
        simulator = replace(redrawn, worths=simulator.worths)
    proof = ProvingGround(simulator, brief, budget.proving_games, workers).fitted(entry)
    return None if proof.flaw else proof


def _has_room(brief: Brief, entry: Entry) -> bool:
    """A terrain is invented only for tiles whose ground the brief leaves open."""
    new = brief.elements
    if isinstance(entry, TerrainEntry):
        is_open = not (new.terrains or brief.terrain) and set(brief.themes) == {"mixed"}
        return is_open and brief.tile_size >= _ROOMY_TILE and brief.areas == Brief().areas
    if isinstance(entry, ScoringEntry):
        is_new = all(own.measure != entry.measure for own in new.scorings)
        return is_new and len(new.scorings) < MOST_SCORINGS
    return len(new.objects) < MOST_NEW_OBJECTS


def _practice(brief: Brief, seed: int, workers: Workers) -> Simulator:
    tiles = practice_tiles(brief, _PRACTICE_SETS * brief.rules.layout.tiles, seed, workers)
    return Simulator(tiles, brief.rules_in_play.changed({"achievements": {"count": 0}}), seed=seed)
