"""How each element changes the way that bots play, in words."""

from collections.abc import Iterator
from dataclasses import replace

from designer.documents.problems import listed
from designer.explorers.bots.simulator import Simulator
from designer.explorers.measures.observing import study
from designer.explorers.model.entries import Entry, ObjectEntry, TerrainEntry
from designer.explorers.model.grid import count, spaces_of
from designer.playtesting.statistics import Tally
from designer.playtesting.workers import Workers

_NOTABLE = 0.5  # Points, or crosses.
_PARTS = {
    "provisions": "provisions",
    "gems": "gems",
    "temples": "temples",
    "villages": "villages",
    "extras": "new things",
}


def influences(simulator: Simulator, games: int, workers: Workers) -> dict[str, str]:
    """By id. Bots that know an element are set beside bots that ignore it, on the same deals."""
    entries = simulator.rules.elements.entries
    if not entries:
        return {}

    def means(**worths: float) -> Tally:
        table = replace(simulator, worths={**simulator.worths, **worths})
        return study(table, range(games), workers).means

    knowing = means()
    return {
        own.id: _of_terrain(own, simulator, knowing)
        if isinstance(own, TerrainEntry)
        else " ".join(_of_goal(own, knowing, means(**{own.id: 0})))
        for own in entries
    }


def _of_terrain(terrain: TerrainEntry, simulator: Simulator, means: Tally) -> str:
    ground = tuple(row for piece in simulator.pieces for row in piece.terrain)
    covered = f"It covers {count(ground, terrain.letter) / len(spaces_of(ground)):.0%} of the map"
    if not terrain.passable:
        return f"{covered}, and bots go round it."
    share = means[f"on {terrain.id}"].value / max(means["crosses"].value, 1)
    return f"{covered}, and takes {share:.0%} of the bots' crosses."


def _of_goal(entry: Entry, knowing: Tally, ignoring: Tally) -> Iterator[str]:
    def more(column: str) -> float:
        return float(knowing[column].value - ignoring[column].value)

    habits = []
    if isinstance(entry, ObjectEntry):
        if not (laid := knowing[f"{entry.id} laid"].value):
            yield "It lies nowhere on the map."
            return
        now, otherwise = (own[f"{entry.id} crossed"].value / laid for own in (knowing, ignoring))
        habits.append(f"cross {now:.0%} of them instead of {otherwise:.0%}")
    if abs(crosses := more("crosses")) >= _NOTABLE:
        habits.append(f"place {abs(crosses):.1f} {'more' if crosses > 0 else 'fewer'} crosses")
    habits.append(f"score {abs(more('score')):.1f} {'more' if more('score') >= 0 else 'less'}")
    yield f"Bots that heed it {listed(habits)}."
    for verb, sign in (("They gain", 1), ("They give up", -1)):
        changes = ((sign * more(part), name) for part, name in _PARTS.items())
        if said := [f"{points:.1f} from {name}" for points, name in changes if points >= _NOTABLE]:
            yield f"{verb} {listed(said)}."
