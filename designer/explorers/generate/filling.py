"""Completing a half-drawn tile, or making a finished one meet the brief with the fewest changes."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from ortools.sat.python.cp_model import LinearExpr

from designer.documents.problems import ContentError
from designer.explorers.generate import clashes, style, wishes
from designer.explorers.generate.tiles import grown
from designer.explorers.generate.variables import TileModel
from designer.explorers.model.brief import Brief
from designer.explorers.model.painting import painted
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import UNDRAWN, UNSETTLED, Position
from designer.playtesting.solving import Answer

_GROWING_ATTEMPTS = 25


@dataclass(frozen=True)
class Filled:
    tile: Tile
    fewest: bool  # Whether it is proved that no fewer changes would do.


def filled(drawing: Tile, brief: Brief, seed: int, locked: Collection[Position] = ()) -> Filled:
    brief = brief.model_copy(update={"tile_size": drawing.size})
    if drawing.undrawn:
        tile, fewest = _completed(drawing, brief, seed), True
    else:
        tile, fewest = _mended(drawing, brief, locked)
    grids = {"terrain": tile.terrain, "objects": tile.objects}
    return Filled(drawing.model_copy(update=grids), fewest)


def _completed(drawing: Tile, brief: Brief, seed: int) -> Tile:
    """As handsomely as the drawing allows."""
    random, theme = Random(seed), drawing.theme or "mixed"
    for attempt in range(_GROWING_ATTEMPTS if theme == "mixed" else 0):
        if tile := grown(brief, theme, random, attempt < 20, attempt < 10, drawing):
            return tile
    clashes.explain(brief, theme, drawing)
    model = wishes.tile_model(brief, theme)
    wishes.what_is_drawn_stays(model, drawing)
    plain = model.cp.clone()
    style.areas_are_plump(
        model, [at for at in model.spaces if drawing.terrain[at[0]][at[1]] not in UNSETTLED]
    )
    for cp, work in ((model.cp, 1.0), (plain, clashes.PATIENCE)):
        if (answer := Answer(cp, work, random_seed=seed % 2**31, linearization_level=0)).found:
            return model.tile(answer, theme)
    raise ContentError(clashes.OUT_OF_TIME)


def _mended(drawing: Tile, brief: Brief, locked: Collection[Position]) -> tuple[Tile, bool]:
    theme = drawing.theme or "mixed"
    model = wishes.tile_model(brief, theme)
    fixed = painted(drawing, "terrain", UNDRAWN, [at for at in model.spaces if at not in locked])
    wishes.what_is_drawn_stays(model, fixed)
    model.cp.maximize(LinearExpr.sum([_unchanged(model, drawing, at) for at in model.spaces]))
    # Few changes are the rule, which is where a search by cores is at its best.
    for work, by_cores in ((clashes.PATIENCE, True), (clashes.PATIENCE, False)):
        if (
            answer := Answer(model.cp, work, optimize_with_core=by_cores, linearization_level=0)
        ).found:
            return model.tile(answer, theme), answer.best
        if answer.impossible:
            break
    clashes.explain(brief, theme, fixed if locked else None)
    raise ContentError(clashes.OUT_OF_TIME)


def _unchanged(model: TileModel, drawing: Tile, at: Position) -> LinearExpr:
    row, column = at
    same, ground = model.flag(), model.catalogue.terrain_of[drawing.terrain[row][column]]
    kept = model.shows(at, drawing.objects[row][column])
    model.cp.add_bool_and(model.terrain[at, ground.id], *kept).only_enforce_if(same)
    return same
