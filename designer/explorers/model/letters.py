"""The letters in the two grids of a tile or a whole map."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from designer.documents.problems import Problem, cell_name, counted, listed, quoted
from designer.documents.schema import GRID_ROW
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.grid import Grid, Layer, count
from designer.explorers.model.vocabulary import (
    LONGEST_SIDE,
    NO_OBJECT,
    NO_SPACE,
    UNDRAWN,
    UNSETTLED,
)

TerrainRow = Annotated[str, Field(json_schema_extra={"format": GRID_ROW, "pattern": "^[A-Z?*-]+$"})]
ObjectRow = Annotated[str, Field(json_schema_extra={"format": GRID_ROW, "pattern": "^[A-Z.?-]+$"})]


def letter_problems(
    terrain: Grid, objects: Grid, catalogue: Catalogue, *, gaps: bool = False
) -> Iterator[Problem]:
    """With `gaps`, a cell may be no space."""
    others = {NO_SPACE: "no space"} if gaps else {}
    yield from _unknown(terrain, "terrain", catalogue, others)
    yield from _unknown(objects, "objects", catalogue, {NO_OBJECT: "none"} | others)
    for row, rows in enumerate(zip(terrain, objects, strict=False)):
        for column, (ground, thing) in enumerate(
            zip(*(r[:LONGEST_SIDE] for r in rows), strict=False)
        ):
            cell, under = cell_name(row, column), catalogue.terrain_of.get(ground)
            if gaps and (ground == NO_SPACE) != (thing == NO_SPACE):
                message = f'Cell {cell} has "-" in only one grid. Write it in both, or in neither.'
                yield Problem(message, ("objects", row))
            elif under and not under.passable and (own := catalogue.object_of.get(thing)):
                message = f"The {own.name} in cell {cell} lies on {under.name}, which is never"
                yield Problem(f"{message} crossed. Move it.", ("objects", row), unfinished=True)


def _unknown(
    grid: Grid, layer: Layer, catalogue: Catalogue, others: dict[str, str]
) -> Iterator[Problem]:
    known = {letter: own.id for letter, own in catalogue.lettered(layer).items()} | others
    noun = "a terrain" if layer == "terrain" else "an object"
    marks = UNSETTLED if layer == "terrain" else UNDRAWN
    for row, letters in enumerate(grid):
        for column, letter in enumerate(letters[:LONGEST_SIDE]):
            if letter not in known and letter not in marks:
                mend = listed((f"{key} ({word})" for key, word in known.items()), "or")
                message = f"{quoted(letter)} in cell {cell_name(row, column)} is not {noun}."
                yield Problem(f"{message} Use {mend}.", (layer, row))
    for mark in marks:
        if undrawn := count(grid, mark):
            mend = "Draw it in, or have the solver fill it (designer fill)."
            message = f'"{mark}" stands on {counted(undrawn, "space")}. {mend}'
            yield Problem(message, (layer,), unfinished=True)
