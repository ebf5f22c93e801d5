"""A terrain tile."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from pydantic import Field

from designer.documents.model import OMIT_NONE, Name, id_problems
from designer.documents.problems import Problem, counted
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.elements import NO_ELEMENTS, OwnElements, WithElements
from designer.explorers.model.grid import count, find, translated
from designer.explorers.model.letters import ObjectRow, TerrainRow, letter_problems
from designer.explorers.model.vocabulary import (
    BOX_OBJECTS,
    LARGEST_TILE,
    SMALLEST_TILE,
    UNSETTLED,
    Feature,
    Theme,
)

_SIDE = Field(min_length=SMALLEST_TILE, max_length=LARGEST_TILE)


class Tile(WithElements):
    """A square tile: a terrain on every space, and an object on some.

    Its arguments are the keys of its file, which schemas/explorers/tile.schema.json describes. A
    value of the wrong type or range raises pydantic's `ValidationError`. What else is wrong raises
    `ContentError` in the job that is given it.
    """

    kind = "explorers/tile"

    id: Name
    """A word that no other tile of the set has, such as "t1"."""
    name: Annotated[Name | None, OMIT_NONE] = None
    """The name printed with the tile."""
    theme: Annotated[Theme | None, OMIT_NONE] = None
    """The landscape that the tile was generated to show."""
    feature: Annotated[Feature | None, OMIT_NONE] = None
    """What a tile with no theme was generated to be known by."""
    elements: OwnElements = NO_ELEMENTS
    """The new terrains and objects that its grids use."""
    terrain: Annotated[tuple[TerrainRow, ...], _SIDE]
    """A row to a line: P prairie, W water, D desert, M mountain, a new terrain's letter, or ? left
    for `designer fill`, which makes * any land."""
    objects: Annotated[tuple[ObjectRow, ...], _SIDE]
    """A row to a line: V village, T temple, K key, S scroll, H horse, G gem, A apple, C carrot,
    F fish, a new object's letter, . none, or ? left for `designer fill`."""

    @property
    def size(self) -> int:
        return len(self.terrain)

    @property
    def title(self) -> str:
        return self.name or self.id

    @property
    def villages(self) -> int:
        return count(self.objects, BOX_OBJECTS["village"])

    @property
    def undrawn(self) -> bool:
        return bool(find(self.terrain + self.objects, UNSETTLED))

    def relettered(self, terrain: dict[str, str], objects: dict[str, str]) -> Self:
        grids = {
            "terrain": translated(self.terrain, terrain),
            "objects": translated(self.objects, objects),
        }
        return self.model_copy(update=grids)

    def problems(self) -> Iterator[Problem]:
        if len(self.objects) != self.size:
            message = f"There are {len(self.objects)} rows of objects and {self.size} of terrain."
            yield Problem(f"{message} Give both grids the same rows.", ("objects",))
        for layer, rows in (("terrain", self.terrain), ("objects", self.objects)):
            for row, letters in enumerate(rows):
                if len(letters) != self.size:
                    message = f"Row {row + 1} has {counted(len(letters), 'space')}, but a tile is"
                    yield Problem(f"{message} square. Give it {self.size}.", (layer, row))

    def problems_given(self, declared: Catalogue) -> Iterator[Problem]:
        yield from super().problems_given(declared)
        yield from letter_problems(self.terrain, self.objects, declared)


def set_problems(tiles: Sequence[Tile]) -> Iterator[Problem]:
    """What keeps these tiles from lying on one table."""
    yield from id_problems([tile.id for tile in tiles], "tiles")
    for index, tile in enumerate(tiles):
        if tile.size != tiles[0].size:
            message = f"This tile has {tile.size} rows and the first has {tiles[0].size}."
            yield Problem(f"{message} Make all tiles one size.", ("tiles", index))
