"""A map: tiles laid side by side."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from pydantic import Field

from designer.documents.model import OMIT_NONE, Document, Model, Name
from designer.documents.problems import Problem, cell_name, listed, quoted, suggestion
from designer.explorers.model.grid import Grid, Layer, find, joined, turned
from designer.explorers.model.rules import Layout, Rules
from designer.explorers.model.tile import Tile, set_problems
from designer.explorers.model.vocabulary import LONGEST_LAYOUT, MOST_TILES, Position

_LENGTH = Field(min_length=1, max_length=LONGEST_LAYOUT)


class Placement(Model):
    """One tile in its place."""

    tile: Name
    """The tile's id."""
    turns: Annotated[int, Field(ge=0, le=3)] = 0
    """Clockwise quarter turns."""


class Map(Document):
    """Tiles laid out for a game."""

    kind = "explorers/map"

    name: Annotated[Name | None, OMIT_NONE] = None
    """The name printed above the map."""
    code: Annotated[Name | None, OMIT_NONE] = None
    """The set-up code that lays this map from its pack."""
    tiles: Annotated[tuple[Tile, ...], Field(min_length=1, max_length=MOST_TILES)]
    """The tiles that the layout uses."""
    layout: Annotated[tuple[Annotated[tuple[Placement, ...], _LENGTH], ...], _LENGTH]
    """Rows of tiles, from the top left."""
    start: Annotated[Position | None, OMIT_NONE] = None
    """The starting village as [row, column] from 0, where several are equally near the centre."""

    @property
    def terrain(self) -> Grid:
        return self._grid("terrain")

    @property
    def objects(self) -> Grid:
        return self._grid("objects")

    @property
    def parts(self) -> dict[str, Document]:
        return {f"tile:{tile.id}": tile for tile in self.tiles}

    @property
    def starts(self) -> list[Position]:
        return nearest_villages(self.objects)

    def fitted(self, rules: Rules) -> Rules:
        """The rules with this map's layout in place of their own."""
        layout = Layout(rows=len(self.layout), columns=len(self.layout[0]))
        return rules.model_copy(update={"layout": layout})

    def redrawn(self, **changes: object) -> Self:
        """No code lays a changed map, and its start may have moved."""
        changed = self.model_copy(update=changes | {"code": None})
        return (
            changed
            if changed.start in changed.starts
            else changed.model_copy(update={"start": None})
        )

    def _grid(self, layer: Layer) -> Grid:
        grids = {tile.id: getattr(tile, layer) for tile in self.tiles}
        return joined([turned(grids[at.tile], at.turns) for at in row] for row in self.layout)

    def problems(self) -> Iterator[Problem]:
        faults = [*set_problems(self.tiles), *self._layout_problems()]
        yield from faults
        if faults or any(any(tile.problems()) for tile in self.tiles):
            return
        if not (starts := self.starts):
            message = "The map has no village to start from. Put a V on one of its tiles."
            yield Problem(message, ("tiles",), unfinished=True)
        elif self.start is not None and self.start not in starts:
            mend = listed((f"{list(at)} ({cell_name(*at)})" for at in starts), "or")
            message = f"{cell_name(*self.start)} is not the village nearest the centre."
            yield Problem(f"{message} Start at {mend}.", ("start",), unfinished=True)

    def _layout_problems(self) -> Iterator[Problem]:
        ids = [tile.id for tile in self.tiles]
        for row, placements in enumerate(self.layout):
            if len(placements) != len(self.layout[0]):
                message = f"This row is not as long as the first. Give it {len(self.layout[0])}."
                yield Problem(message, ("layout", row))
            for column, at in enumerate(placements):
                if at.tile not in ids:
                    message = f"No tile has the id {quoted(at.tile)}. {suggestion(at.tile, ids)}"
                    yield Problem(message, ("layout", row, column, "tile"))


def lay(places: Sequence[tuple[Tile, int]], layout: Layout) -> Map:
    """The map of these tiles, each with its quarter turns, row by row."""
    placements = [Placement(tile=tile.id, turns=turns) for tile, turns in places]
    return Map(
        tiles=tuple({tile.id: tile for tile, _ in places}.values()),
        layout=tuple(zip(*[iter(placements)] * layout.columns, strict=True)),
    )


def nearest_villages(objects: Grid) -> list[Position]:
    """The villages nearest the centre."""
    distance = {
        (row, column): abs(2 * row - len(objects) + 1) + abs(2 * column - len(objects[0]) + 1)
        for row, column in find(objects, "V")
    }
    nearest = min(distance.values(), default=0)
    return [village for village in distance if distance[village] == nearest]
