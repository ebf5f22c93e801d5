"""What playtests say of elements: whether each matters, is a choice, and leaves room for more."""

from collections.abc import Iterator

import numpy as np

from designer.explorers.bots.one_track import OneTrack, Way
from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures.duels import duel
from designer.explorers.measures.observing import Study
from designer.explorers.measures.setups import random_maps, setup_count
from designer.explorers.model.entries import Entry, ObjectEntry, TerrainEntry
from designer.explorers.model.grid import count
from designer.explorers.model.reach import always_join, walled_off
from designer.explorers.model.targets import Targets
from designer.playtesting.findings import Topic
from designer.playtesting.report import Figure, Finding, Row, Target, row
from designer.playtesting.sampling import Sampler
from designer.playtesting.statistics import Tally

REACH = Topic(
    "reach", "varied", "Reach", "%", "Set-ups in which every passable space can be reached."
)
TERRAINS = Topic(
    "new_terrains",
    "varied",
    "Crosses on new terrain",
    "%",
    "Each new terrain's share of the crosses.",
)
OBJECTS = Topic(
    "new_objects",
    "varied",
    "New objects are a choice",
    "%",
    "The share of each new object's spaces that a player crosses: neither all nor none.",
)
MATTERS = Topic(
    "elements_matter",
    "varied",
    "New things matter",
    "%",
    "How often a player who plays as if it did nothing beats one who knows it.",
)
TAKES_OVER = Topic(
    "elements_take_over",
    "varied",
    "Nothing new takes over",
    "%",
    "How often a player who chases it alone beats an all-rounder.",
)
_SAMPLE = 1000


def reach_findings(simulator: Simulator) -> Iterator[Finding]:
    """For a pack. None where nothing could wall a space off."""
    catalogue, tiles, layout = simulator.rules.catalogue, simulator.tiles, simulator.rules.layout
    if len(catalogue.passable) == len(catalogue.terrains):
        return
    total = setup_count(len(tiles), layout)
    basis, figure, walled = f"all {total:,} set-ups", Figure.exact(100), []
    if not always_join([tile.terrain for tile in tiles], catalogue):
        maps = random_maps(tiles, layout, _SAMPLE, simulator.seed)
        walled = [m for m in maps if walled_off(m.terrain, m.objects, m.first_space, catalogue)]
        figure = Figure.exact(100 - 100 * len(walled) / len(maps))
        if len(maps) < total:
            basis = f"{len(maps):,} of the {total:,} set-ups"
            figure = Tally.of({"open": np.arange(len(maps)) >= len(walled)})["open"].percent()
    where = f"On set-up {walled[0].code}, some" if walled and walled[0].code else "Some"
    advice = f"{where} spaces are walled off. Draw a way through what is impassable."
    yield REACH.finding(basis, [row("Set-ups", figure, Target(least=100))], lambda _: advice)


def use_findings(study: Study, targets: Targets) -> Iterator[Finding]:
    new = study.simulator.rules.elements
    for topic, entries in ((TERRAINS, new.terrains), (OBJECTS, new.objects)):
        if rows := [own for entry in entries if (own := use_row(study, entry, targets))]:
            yield topic.finding(study.basis, rows, _use_advice)


def use_row(study: Study, entry: Entry, targets: Targets) -> Row | None:
    """None for what is never crossed, or lies nowhere."""
    means, pieces = study.means, study.simulator.pieces
    if isinstance(entry, TerrainEntry) and entry.passable:
        is_laid = any(count(own.terrain, entry.letter) for own in pieces)
        share = (means[f"on {entry.id}"] / means["crosses"]).percent()
        return row(entry.title, share, Target(least=targets.new_terrain_use)) if is_laid else None
    if isinstance(entry, ObjectEntry) and means[f"{entry.id} laid"].value:
        least, most = targets.hazard_use if entry.only_hurts else targets.new_object_use
        share = (means[f"{entry.id} crossed"] / means[f"{entry.id} laid"]).percent()
        return row(entry.title, share, Target(least=least, most=most))
    return None


def duel_findings(
    simulator: Simulator, games: int, targets: Targets, sampler: Sampler
) -> Iterator[Finding]:
    new = simulator.rules.elements
    said = f"{sampler.fewest(games):,} or more games each, seats swapped"
    laid = {letter for piece in simulator.pieces for letter in "".join(piece.objects)}
    if entries := [*(own for own in new.objects if own.letter in laid), *new.scorings]:
        ignored = (ignoring_row(simulator, own, games, targets, sampler) for own in entries)
        yield MATTERS.finding(said, ignored, _ignored_advice)
        most = Target(most=targets.chasing_wins)
        chased = (_duel_row(simulator, "chases", own, games, most, sampler) for own in entries)
        yield TAKES_OVER.finding(said, chased, _chased_advice)


def ignoring_row(
    simulator: Simulator, entry: Entry, games: int, targets: Targets, sampler: Sampler
) -> Row:
    most = Target(most=targets.ignoring_wins)
    return _duel_row(simulator, "ignores", entry, games, most, sampler)


def _duel_row(
    simulator: Simulator, way: Way, entry: Entry, games: int, most: Target, sampler: Sampler
) -> Row:
    def rows(means: Tally) -> list[Row]:
        return [row(entry.title, means["win"].percent(), most)]

    return rows(duel(simulator, (OneTrack(way, entry.id), "greedy"), games, sampler, rows))[0]


def _use_advice(use: Row) -> str:
    mend = (
        "more attractive, or more common"
        if use.is_low
        else "less attractive, or lay more than players need"
    )
    return f"{use.label}: players cross {use.figure.shown('%')}. Make it {mend}."


def _ignored_advice(wins: Row) -> str:
    return (
        f"{wins.label} hardly matters: a bot that ignores it still wins {wins.figure.shown('%')} of"
        " its games. Raise its numbers, or lay more of it."
    )


def _chased_advice(wins: Row) -> str:
    return (
        f"{wins.label} takes over: a bot that chases it alone wins {wins.figure.shown('%')} of its"
        " games. Lower its numbers, or lay less of it."
    )
