"""What playtests say of new terrains and objects: whether all can be reached, and what is used."""

from collections.abc import Iterator

import numpy as np

from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures.observing import Study
from designer.explorers.measures.setups import random_maps, setup_count
from designer.explorers.model.reach import always_join, walled_off
from designer.playtesting.findings import Topic
from designer.playtesting.report import Figure, Finding, Target, row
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
    "New objects crossed",
    "%",
    "The share of each new object's spaces that a player crosses.",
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


def use_findings(study: Study) -> Iterator[Finding]:
    means, catalogue = study.means, study.simulator.rules.catalogue
    if terrains := [own for own in catalogue.new_terrains if own.passable]:
        shares = ((own, means[f"on {own.id}"] / means["crosses"]) for own in terrains)
        yield TERRAINS.finding(study.basis, (row(own.title, s.percent()) for own, s in shares))
    if objects := [own for own in catalogue.new_objects if means[f"{own.id} laid"].value]:
        shares_of = ((own, means[f"{own.id} crossed"] / means[f"{own.id} laid"]) for own in objects)
        yield OBJECTS.finding(study.basis, (row(own.title, s.percent()) for own, s in shares_of))
