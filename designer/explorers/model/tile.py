"""A terrain tile."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from designer.documents.model import OMIT_NONE, Document, Name, id_problems
from designer.documents.problems import Problem, cell_name, counted, listed, quoted
from designer.documents.schema import GRID_ROW
from designer.explorers.model.vocabulary import (
    LARGEST_TILE,
    NO_OBJECT,
    OBJECT_OF,
    SMALLEST_TILE,
    TERRAIN_OF,
    UNDRAWN,
    Theme,
)

_OBJECT_LETTERS = {**OBJECT_OF, NO_OBJECT: "none"}
_SIDE = Field(min_length=SMALLEST_TILE, max_length=LARGEST_TILE)


def _row_of(letters: Mapping[str, str]) -> Any:
    pattern = f"^[{''.join(letters)}{UNDRAWN}]+$"
    return Field(json_schema_extra={"format": GRID_ROW, "pattern": pattern})


class Tile(Document):
    """A square tile: a terrain on every space, and an object on some."""

    kind = "explorers/tile"

    id: Name
    """A word that no other tile of the set has, such as "t1"."""
    name: Annotated[Name | None, OMIT_NONE] = None
    """The name printed with the tile."""
    theme: Annotated[Theme | None, OMIT_NONE] = None
    """The landscape that the tile was generated to show."""
    terrain: Annotated[tuple[Annotated[str, _row_of(TERRAIN_OF)], ...], _SIDE]
    """A row to a line: P prairie, W water, D desert, M mountain, ? left for `designer fill`."""
    objects: Annotated[tuple[Annotated[str, _row_of(_OBJECT_LETTERS)], ...], _SIDE]
    """A row to a line: V village, T temple, K key, S scroll, H horse, G gem, A apple, C carrot,
    F fish, . none, ? left for `designer fill`."""

    @property
    def size(self) -> int:
        return len(self.terrain)

    @property
    def title(self) -> str:
        return self.name or self.id

    @property
    def villages(self) -> int:
        return "".join(self.objects).count("V")

    @property
    def undrawn(self) -> bool:
        return UNDRAWN in "".join(self.terrain + self.objects)

    def problems(self) -> Iterator[Problem]:
        if len(self.objects) != self.size:
            message = f"There are {len(self.objects)} rows of objects and {self.size} of terrain."
            yield Problem(f"{message} Give both grids the same rows.", ("objects",))
        yield from self._grid_problems("terrain", "a terrain", TERRAIN_OF)
        yield from self._grid_problems("objects", "an object", _OBJECT_LETTERS)

    def _grid_problems(self, grid: str, noun: str, known: Mapping[str, str]) -> Iterator[Problem]:
        rows: tuple[str, ...] = getattr(self, grid)
        for row, letters in enumerate(rows):
            if len(letters) != self.size:
                message = (
                    f"Row {row + 1} has {counted(len(letters), 'space')}, but a tile is square"
                )
                yield Problem(f"{message}. Give it {self.size}.", (grid, row))
            for column, letter in enumerate(letters[:LARGEST_TILE]):
                if letter not in known and letter != UNDRAWN:
                    mend = listed((f"{key} ({word})" for key, word in known.items()), "or")
                    message = f"{quoted(letter)} in cell {cell_name(row, column)} is not {noun}."
                    yield Problem(f"{message} Use {mend}.", (grid, row))
        if undrawn := "".join(rows).count(UNDRAWN):
            message = (
                f'"?" stands on {counted(undrawn, "space")}. Draw it in, or run designer fill.'
            )
            yield Problem(message, (grid,), unfinished=True)


def set_problems(tiles: Sequence[Tile]) -> Iterator[Problem]:
    """What keeps these tiles from lying on one table."""
    yield from id_problems([tile.id for tile in tiles], "tiles")
    for index, tile in enumerate(tiles):
        if tile.size != tiles[0].size:
            message = f"This tile has {tile.size} rows and the first has {tiles[0].size}."
            yield Problem(f"{message} Make all tiles one size.", ("tiles", index))
