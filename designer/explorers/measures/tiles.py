"""How much each tile adds to a score, and where on it the crosses go."""

from collections.abc import Sequence

import numpy as np

from designer.documents.problems import counted
from designer.explorers.measures.observing import Study
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.entries import ObjectEntry
from designer.explorers.model.grid import find, spaces_of
from designer.explorers.model.report import Heat
from designer.explorers.model.targets import Targets
from designer.explorers.model.tile import Tile
from designer.playtesting.findings import Topic, bases
from designer.playtesting.records import Array
from designer.playtesting.report import Figure, Finding, Row, Target, row
from designer.playtesting.statistics import Estimate, Tally, spread

EFFECTS = Topic(
    "tile_effects",
    "fair",
    "What each tile adds",
    "points",
    "How many more points players score in games with this tile than in games without it.",
)
SPREAD = Topic(
    "tile_spread",
    "fair",
    "Even tiles",
    "%",
    "The tile spread: how much more the best tile adds to a score than the worst, as a share of"
    " that score.",
)
NEWCOMER = "walker"  # The one that has no part in selecting tiles.


def tile_label(tiles: Sequence[Tile], index: int) -> str:
    return f"Tile {index + 1} ({tiles[index].title})"


def effects(means: Tally, tiles: int) -> list[Estimate]:
    def effect(tile: str) -> Estimate:
        laid, score = means[tile], means[f"{tile} score"]
        return score / laid - (means["score"] - score) / (laid * -1 + 1)

    return [effect(f"tile {index}") for index in range(tiles)]


def effects_finding(study: Study) -> Finding:
    tiles = study.simulator.tiles
    found = effects(study.means, len(tiles))
    return EFFECTS.finding(
        study.basis, (row(tile_label(tiles, i), e.figure()) for i, e in enumerate(found))
    )


def spread_row(label: str, means: Tally, tiles: int, most: float) -> Row:
    score = abs(means["score"].value)
    if not score:
        return row(label, Figure(value=0, low=None, high=None), Target(most=most))
    return row(label, spread([e * (100 / score) for e in effects(means, tiles)]), Target(most=most))


def table_row(table: Study, targets: Targets) -> Row:
    simulator = table.simulator
    label, most = counted(simulator.players, "player"), targets.tile_spread_other_counts
    if "planner" in simulator.bots:
        most = targets.tile_spread_planner
    elif simulator.bots == (NEWCOMER,):
        label, most = "A newcomer", targets.tile_spread_newcomer
    elif simulator.players == 2:
        most = targets.tile_spread
    return spread_row(label, table.means, len(simulator.tiles), most)


def planner_row(duel: Tally, tiles: int, targets: Targets) -> Row:
    return spread_row("A planner", duel, tiles, targets.tile_spread_planner)


def findings(tables: Sequence[Study], planner: Tally | None, targets: Targets) -> list[Finding]:
    """The advice and the effects come from the first table that fails, or else from the first."""
    rows, games = [table_row(own, targets) for own in tables], [own.games for own in tables]
    failed = [table for table, own in zip(tables, rows, strict=True) if own.verdict == "fail"]
    if planner:
        rows.append(planner_row(planner, len(tables[0].simulator.tiles), targets))
        games.append(planner.games)
    said = bases({own.label.lower(): count for own, count in zip(rows, games, strict=True)})
    finding, telling = SPREAD.finding(said, rows), (failed or tables)[0]
    advice = _outliers(telling) if finding.verdict == "fail" else ()
    return [finding.model_copy(update={"advice": tuple(advice)}), effects_finding(telling)]


def _outliers(study: Study) -> list[str]:
    """The tile furthest from the rest, and the one at the other end if it is far off too."""
    found = np.array([effect.value for effect in effects(study.means, len(study.simulator.tiles))])
    ends = sorted((int(found.argmax()), int(found.argmin())), key=lambda i: -abs(found[i]))
    return [_advice(study, i, found[i]) for i in ends if abs(found[i]) > 0.6 * abs(found[ends[0]])]


def _advice(study: Study, index: int, effect: float) -> str:
    richer = effect > 0
    said = f"{tile_label(study.simulator.tiles, index)} is {abs(effect):.1f} points"
    said += f" {'richer' if richer else 'poorer'} than the rest"
    said += " for newcomers" if study.simulator.bots == (NEWCOMER,) else ""
    mend = (
        "move an object further out, or take one off"
        if richer
        else "move an object nearer to others, or add one"
    )
    taken = {
        heat.tile.id: _taken(heat, study.simulator.rules.catalogue) for heat in heat_maps(study)
    }
    own = taken.pop(study.simulator.tiles[index].id, None)
    if own and taken:
        usual = {thing: float(np.mean([t[thing] for t in taken.values()])) for thing in own}
        thing = max(own, key=lambda thing: (own[thing] - usual[thing]) * effect)
        said += f"; on average a player crosses {own[thing]:.2f} {thing.names} on it"
        said += f", against {usual[thing]:.2f} on the others"
    return f"{said}. Under Paint in the web app, {mend}. Or roll it again under Generate."


def _taken(heat: Heat, catalogue: Catalogue) -> dict[ObjectEntry, float]:
    """How many of each object a player crosses on the tile."""
    return {
        own: sum(heat.percent[r][c] for r, c in find(heat.tile.objects, own.letter)) / 100
        for own in catalogue.objects.values()
        if own.id != "village"
    }


def upright(faces: Array, size: int) -> Array:
    """A tile's crosses under all four rotations, turned back and added up."""
    return sum(np.rot90(face.reshape(size, size), turns) for turns, face in enumerate(faces))


def heat_maps(study: Study) -> list[Heat]:
    simulator, maps = study.simulator, []
    placed = [at.tile for line in simulator.map.layout for at in line] if simulator.map else []
    for index, tile in enumerate(simulator.tiles):
        games = (
            study.means[f"tile {index}"].value * study.means.games * (placed.count(tile.id) or 1)
        )
        if games:
            crosses = upright(study.heat[index], tile.size)
            percent = np.rint(100 * crosses / (games * simulator.players)).astype(int)
            maps.append(Heat(tile=tile, percent=percent.tolist()))
    return maps


def whole_map_heat(study: Study) -> tuple[tuple[int, ...], ...]:
    """Empty unless a whole map was played. A cell that is no space has 0."""
    if not (laid := study.simulator.map) or not laid.is_whole:
        return ()
    percent = np.zeros((len(laid.terrain), len(laid.terrain[0])), int)
    shares = 100 * study.heat[0, 0] / (study.means.games * study.simulator.players)
    percent[tuple(np.transpose(spaces_of(laid.terrain)))] = np.rint(shares)
    return tuple(map(tuple, percent.tolist()))
