"""A map: tiles laid side by side, or one whole drawing of any outline."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from pydantic import ConfigDict, Field

from designer.documents import limits
from designer.documents.model import OMIT_EMPTY, OMIT_NONE, Document, Model, Name, id_problems
from designer.documents.problems import Problem, cell_name, counted, listed, quoted, suggestion
from designer.explorers.model import reach
from designer.explorers.model.achievements import Achievement, Measure
from designer.explorers.model.brief import Brief
from designer.explorers.model.card_limits import Land, dealing_doubts, goal_doubts
from designer.explorers.model.card_list import Achievements
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.elements import (
    NO_ELEMENTS,
    OwnElements,
    WithElements,
    Worths,
    worth_doubts,
)
from designer.explorers.model.grid import (
    Grid,
    Layer,
    count,
    doubled_centre,
    find,
    joined,
    translated,
    turned,
)
from designer.explorers.model.letters import ObjectRow, TerrainRow, letter_problems
from designer.explorers.model.rules import Layout, Rules
from designer.explorers.model.targets import Difficulty, Targets
from designer.explorers.model.tile import Tile, set_problems
from designer.explorers.model.vocabulary import (
    BOX_OBJECTS,
    LONGEST_LAYOUT,
    LONGEST_SIDE,
    MOST_TILES,
    NO_SPACE,
    SMALLEST_TILE,
    UNSETTLED,
    Position,
)
from designer.printing.skin import Skin

_SIDE = Field(min_length=SMALLEST_TILE, max_length=LONGEST_SIDE)
_LENGTH = Field(min_length=1, max_length=LONGEST_LAYOUT)


class Placement(Model):
    """One tile in its place."""

    tile: Name
    """The tile's id."""
    turns: Annotated[int, Field(ge=0, le=3)] = 0
    """Clockwise quarter turns."""


class Label(Model):
    """The name of a village or a place."""

    at: Position
    """Its cell, as [row, column] from 0."""
    text: Name
    """What is printed there."""


class Map(WithElements):
    """One game's map: either `tiles` and their `layout`, or `terrain` and `objects` drawn whole.

    Its arguments are the keys of its file, which schemas/explorers/map.schema.json describes. A
    value of the wrong type or range raises pydantic's `ValidationError`. What else is wrong raises
    `ContentError` in the job that is given it.
    """

    kind = "explorers/map"
    model_config = ConfigDict(serialize_by_alias=True)

    name: Annotated[Name | None, OMIT_NONE] = None
    """The name printed above the map."""
    code: Annotated[Name | None, OMIT_NONE] = None
    """The set-up code that lays this map from its pack."""
    elements: OwnElements = NO_ELEMENTS
    """The new terrains, objects and scorings that it is played with."""
    tiles: Annotated[tuple[Tile, ...], Field(max_length=MOST_TILES), OMIT_EMPTY] = ()
    """The tiles that the layout uses."""
    layout: Annotated[
        tuple[Annotated[tuple[Placement, ...], _LENGTH], ...],
        Field(max_length=LONGEST_LAYOUT),
        OMIT_EMPTY,
    ] = ()
    """Rows of tiles, from the top left."""
    whole_terrain: Annotated[tuple[TerrainRow, ...], _SIDE, OMIT_EMPTY] = Field(
        default=(), alias="terrain"
    )
    """A whole map's terrain, in a tile's letters, 5 to 30 spaces each way. - is no space."""
    whole_objects: Annotated[tuple[ObjectRow, ...], _SIDE, OMIT_EMPTY] = Field(
        default=(), alias="objects"
    )
    """A whole map's objects, with - wherever the terrain has one."""
    start: Annotated[Position | None, OMIT_NONE] = None
    """The starting village as [row, column] from 0. On tiles, it is one of those nearest the
    centre. On a whole map, it may be any."""
    labels: Annotated[tuple[Label, ...], Field(max_length=LONGEST_SIDE**2), OMIT_EMPTY] = ()
    """Names of villages and places."""
    achievements: Annotated[
        tuple[Achievement, ...], Field(max_length=limits.CARDS), OMIT_EMPTY
    ] = ()
    """The achievement cards that it is played and printed with."""
    rules: Annotated[Rules | None, OMIT_NONE] = None
    """The rules that it is played and printed with."""
    skin: Annotated[Skin | None, OMIT_NONE] = None
    """Its own names, pictures and colours in print, and its cover."""
    difficulty: Annotated[Difficulty | None, OMIT_NONE] = None
    """The mean score that it is meant to have, as in a brief."""
    targets: Annotated[Targets | None, OMIT_NONE] = None
    """What counts as balanced, if that is not the usual."""
    worths: Worths = Field(default={})
    """How much bots make of each element, by its id, as fitted by self-play. 1 is what its effects
    suggest."""

    @property
    def is_whole(self) -> bool:
        return not self.tiles

    @property
    def rules_in_play(self) -> Rules:
        return (self.rules or Rules()).holding(self.elements)

    @property
    def cards_made_for(self) -> str:
        """The fingerprint of those rules."""
        return self.rules_in_play.fingerprint

    def with_rules(self, rules: Rules) -> Self:
        """Elements in the rules replace the map's of the same id."""
        return self.model_copy(
            update={"rules": rules.bare(), "elements": self.elements | rules.elements}
        )

    def with_cards(self, cards: Achievements) -> Self:
        elements = self.elements.topped_up(cards.elements)
        return self.model_copy(update={"achievements": cards.cards, "elements": elements})

    @property
    def terrain(self) -> Grid:
        return self._grid("terrain")

    @property
    def objects(self) -> Grid:
        return self._grid("objects")

    @property
    def parts(self) -> dict[str, Document]:
        return {f"tile:{tile.id}": tile.holding(self.elements) for tile in self.tiles}

    @property
    def starts(self) -> list[Position]:
        """The villages that may be the start, if none is named."""
        return nearest_villages(self.objects)

    @property
    def brief(self) -> Brief:
        """What it says of how it should play."""
        own = {"difficulty": self.difficulty, "targets": self.targets, "rules": self.rules}
        stated = {key: value for key, value in own.items() if value}
        return Brief(elements=self.elements).model_copy(update=stated)

    @property
    def first_space(self) -> Position:
        """Where play starts. It must have a village."""
        return self.start or self.starts[0]

    @property
    def undrawn(self) -> bool:
        return bool(find(self.terrain + self.objects, UNSETTLED))

    def fitted(self, rules: Rules) -> Rules:
        """The rules with this map's layout, and only the scorings that it can measure."""
        layout = Layout(
            rows=len(self.layout) or 1, columns=len(self.layout[0]) if self.layout else 1
        )
        scorings = tuple(own for own in rules.elements.scorings if not self.lacks_for(own.measure))
        elements = rules.elements.model_copy(update={"scorings": scorings})
        return rules.model_copy(update={"layout": layout, "elements": elements})

    def bare(self) -> Self:
        """Just the drawing, as it lies in a replay or a report."""
        return (
            super()
            .bare()
            .model_copy(
                update={
                    "achievements": (),
                    "rules": None,
                    "worths": {},
                    "difficulty": None,
                    "targets": None,
                }
            )
        )

    def relettered(self, terrain: dict[str, str], objects: dict[str, str]) -> Self:
        changes = {
            "tiles": tuple(tile.relettered(terrain, objects) for tile in self.tiles),
            "whole_terrain": translated(self.whole_terrain, terrain),
            "whole_objects": translated(self.whole_objects, objects),
        }
        return self.model_copy(update=changes)

    def redrawn(self, **changes: object) -> Self:
        """No code lays a changed map, and its start may have moved."""
        changed = self.model_copy(update=changes | {"code": None})
        kept = changed.start in changed._allowed_starts
        return changed if kept else changed.model_copy(update={"start": None})

    def lacks_for(self, measure: Measure) -> str | None:
        """What the measure needs, if this map does not have it."""
        if measure.kind == "every_tile" and self.is_whole:
            return "tiles"
        has_gaps = count(self.whole_terrain, NO_SPACE)
        return (
            "a full rectangle"
            if has_gaps and measure.kind in ("corners", "edges", "full_lines")
            else None
        )

    @property
    def _allowed_starts(self) -> list[Position]:
        return find(self.objects, BOX_OBJECTS["village"]) if self.is_whole else self.starts

    def _grid(self, layer: Layer) -> Grid:
        if self.is_whole:
            return self.whole_terrain if layer == "terrain" else self.whole_objects
        grids = {tile.id: getattr(tile, layer) for tile in self.tiles}
        return joined([turned(grids[at.tile], at.turns) for at in row] for row in self.layout)

    def problems(self) -> Iterator[Problem]:
        yield from id_problems([card.id for card in self.achievements], "achievements")
        faults = list(self._form_problems())
        yield from faults
        if not faults and not any(any(tile.problems()) for tile in self.tiles):
            yield from self._place_problems()

    def problems_given(self, declared: Catalogue) -> Iterator[Problem]:
        yield from super().problems_given(declared)
        yield from letter_problems(self.whole_terrain, self.whole_objects, declared, gaps=True)

    @property
    def land(self) -> Land:
        terrain = self.terrain
        return Land(self.catalogue, len(terrain), len(terrain[0]), [terrain], [self.objects])

    def doubts(self) -> Iterator[Problem]:
        terrain, objects, catalogue = self.terrain, self.objects, self.catalogue
        yield from super().doubts()
        yield from worth_doubts(self.worths, self.elements)
        yield from dealing_doubts(self.rules_in_play.achievements, len(self.achievements))
        yield from goal_doubts(self.achievements, self.land, "achievements")
        yield from reach.terrain_doubts(set("".join(terrain)), self.rules_in_play)
        grids = ("objects",) if self.is_whole else ("tiles",)
        yield from reach.need_doubts(set("".join(objects)), catalogue, grids)
        for start in [self.start] if self.start else self.starts:
            if spaces := reach.walled_off(terrain, objects, start, catalogue):
                place = ("terrain",) if self.is_whole else ("tiles",)
                yield reach.walled_doubt(spaces, f" from the start at {cell_name(*start)}", place)
                break

    def _form_problems(self) -> Iterator[Problem]:
        keys: dict[str, object] = {"tiles": self.tiles, "layout": self.layout}
        keys |= {"terrain": self.whole_terrain, "objects": self.whole_objects}
        given = [key for key, value in keys.items() if value]
        if given == ["tiles", "layout"]:
            yield from (*set_problems(self.tiles), *self._layout_problems())
        elif given == ["terrain", "objects"]:
            yield from self._size_problems()
        else:
            has = (
                f"This one has {listed(map(quoted, given))}." if given else "This one has neither."
            )
            yield Problem(
                f'Give a map "tiles" and a "layout", or else "terrain" and "objects". {has}'
            )

    def _size_problems(self) -> Iterator[Problem]:
        height, width = len(self.whole_terrain), len(self.whole_terrain[0])
        if not SMALLEST_TILE <= width <= LONGEST_SIDE:
            message = f"The first row has {counted(width, 'cell')}. The limit for a whole map is"
            yield Problem(f"{message} {SMALLEST_TILE} to {LONGEST_SIDE} each way.", ("terrain", 0))
            return
        if len(self.whole_objects) != height:
            message = (
                f"There are {len(self.whole_objects)} rows of objects and {height} of terrain."
            )
            yield Problem(f"{message} Give both grids the same rows.", ("objects",))
        for layer, grid in (("terrain", self.whole_terrain), ("objects", self.whole_objects)):
            for row, letters in enumerate(grid):
                if len(letters) != width:
                    message = f"Row {row + 1} has {counted(len(letters), 'cell')}. Give it {width},"
                    yield Problem(f'{message} with "-" where there is no space.', (layer, row))

    def _place_problems(self) -> Iterator[Problem]:
        if not (starts := self._allowed_starts):
            where, place = ("it", "objects") if self.is_whole else ("one of its tiles", "tiles")
            message = f'The map has no village to start from. Put one ("V") on {where}.'
            yield Problem(message, (place,), unfinished=True)
        elif self.start is not None and self.start not in starts:
            mend = listed((f"{list(at)} ({cell_name(*at)})" for at in starts[:8]), "or")
            village = "a village" if self.is_whole else "the village nearest the centre"
            message = f"{cell_name(*self.start)} is not {village}."
            yield Problem(f"{message} Start at {mend}.", ("start",), unfinished=True)
        last = len(self.terrain) - 1, len(self.terrain[0]) - 1
        for index, label in enumerate(self.labels):
            if label.at[0] > last[0] or label.at[1] > last[1]:
                message = (
                    f"{cell_name(*label.at)} is off the map, which ends at {cell_name(*last)}."
                )
                yield Problem(f"{message} Move the label.", ("labels", index, "at"))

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
    middle = doubled_centre(objects)
    distance = {
        (row, column): abs(2 * row - middle[0]) + abs(2 * column - middle[1])
        for row, column in find(objects, BOX_OBJECTS["village"])
    }
    nearest = min(distance.values(), default=0)
    return [village for village in distance if distance[village] == nearest]
