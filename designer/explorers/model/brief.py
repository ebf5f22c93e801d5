"""What a user asks to have generated."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, SerializerFunctionWrapHandler, model_serializer

from designer.documents.model import OMIT_EMPTY, OMIT_NONE, Document, Model, Name, omit
from designer.documents.problems import Problem, counted
from designer.explorers.model import reach
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.elements import NO_ELEMENTS, Elements, WithElements, key_of
from designer.explorers.model.library import PITCHES, ReadyId, ready_elements
from designer.explorers.model.rules import Rules
from designer.explorers.model.targets import Difficulty, Targets
from designer.explorers.model.vocabulary import (
    BOX_TERRAINS,
    LARGEST_TILE,
    MOST_NEW_OBJECTS,
    MOST_TERRAINS,
    MOST_TILES,
    SMALLEST_TILE,
    Object,
    Terrain,
    Theme,
)

MOST_NEW_CARDS = 30
MOST_INVENTED = 3

LANDMARKS: tuple[Object, ...] = ("village", "temple", "key")

Spaces = Annotated[int, Field(ge=1, le=LARGEST_TILE**2)]
Steps = Annotated[int, Field(ge=1, le=2 * LARGEST_TILE)]
Terrains = Annotated[tuple[Terrain, ...], Field(min_length=1, max_length=MOST_TERRAINS)]

_GEMS = 4
# Percent of a tile, for a terrain that no card shows: one patch, which is a feature and no maze.
_IMPASSABLE_SHARE, _BORROWING_SHARE = 7, 11
# A theme's terrain, its share in percent, and the fewest spaces that the feature takes.
_THEME_ROOM: dict[Theme, tuple[Terrain, float, int]] = {
    "islands": ("water", 49, 13),
    "river": ("water", 25, 8),
    "pass": ("mountain", 31, 8),
    "oasis": ("desert", 31, 12),
}
_LIES_ON: dict[Object, tuple[Terrain, ...]] = {
    "fish": ("water",),
    "village": ("prairie", "desert", "mountain"),
}


class Areas(Model):
    """The areas within one tile."""

    smallest: Spaces = 3
    """The fewest spaces in an area."""
    largest: Spaces = 12
    """The most spaces in an area. The sea of an islands tile may be larger."""
    per_terrain: Annotated[Annotated[int, Field(ge=1, le=8)] | None, OMIT_NONE] = None
    """The fewest areas of each terrain: by default 2, or 1 on a tile of side 5 or 6 or with more
    than six terrains. A new terrain needs only one."""

    def problems(self) -> Iterator[Problem]:
        if self.smallest > self.largest:
            message = f"The smallest is above the largest. Make that {self.smallest} or more."
            yield Problem(message)


class Spacing(Model):
    """The fewest steps between objects on one tile."""

    landmarks: Steps = 3
    """Between any two of the temples, keys and villages."""
    same_kind: Steps = 2
    """Between two objects of one kind."""


def _ready(elements: Any) -> Any:
    """Lets a list of ids stand for those ready elements. The schema names any that is unknown."""
    if not isinstance(elements, list | tuple):
        return elements
    is_known = all(isinstance(id, str) and id.strip().casefold() in PITCHES for id in elements)
    return ready_elements(elements).model_dump(mode="json") if is_known else elements


class Brief(WithElements):
    """What to generate. Every key is optional.

    Its arguments are the keys of its file, which schemas/explorers/brief.schema.json describes. A
    value of the wrong type or range raises pydantic's `ValidationError`. What else is wrong raises
    `ContentError` in the job that is given it.
    """

    kind = "explorers/brief"

    name: Name = "New Horizons"
    """The pack's name. Without this key, each pack gets a title of its own."""
    elements: Annotated[
        Elements,
        BeforeValidator(_ready, json_schema_input_type=Elements | list[ReadyId]),
        OMIT_EMPTY,
    ] = NO_ELEMENTS
    """New terrains, objects and scorings for the tiles and cards to use, or a list of the ids of
    ready ones."""
    invent: Annotated[int, Field(ge=0, le=MOST_INVENTED), OMIT_EMPTY] = 0
    """How many more elements to invent, and to prove by play."""
    tiles: Annotated[int, Field(ge=1, le=MOST_TILES)] = 8
    """How many tiles the pack has."""
    achievements: Annotated[int, Field(ge=0, le=MOST_NEW_CARDS)] = 12
    """How many achievement cards the pack has."""
    tile_size: Annotated[int, Field(ge=SMALLEST_TILE, le=LARGEST_TILE)] = 8
    """Spaces along a tile's side."""
    themes: Annotated[tuple[Theme, ...], Field(min_length=1, max_length=20)] = ("mixed",)
    """The tiles' landscapes, taken in turn. "mixed" has no special feature."""
    terrain: Annotated[dict[Terrain, Annotated[float, Field(ge=0, le=100)]], OMIT_EMPTY] = Field(
        default={}
    )
    """Each terrain's share of a tile in percent. Those not named share the rest evenly, but for
    a new terrain that no card shows, which gets one patch."""
    objects: Annotated[
        dict[Object, Annotated[int, Field(ge=0, le=LARGEST_TILE**2)]], OMIT_EMPTY
    ] = Field(default={})
    """How many of each object lie on a tile. Those not named keep 4 gems, a new object's
    "per_tile", and 1 of any other."""
    lies_on: Annotated[dict[Object, Terrains], OMIT_EMPTY] = Field(default={})
    """The terrains that an object may lie on. By default fish lie in water and villages on land."""
    areas: Areas = Areas()
    """The areas within one tile."""
    spacing: Spacing = Spacing()
    """The fewest steps between objects on one tile."""
    village_on_rim: bool = False
    """Whether a village may lie on a tile's outer spaces."""
    difficulty: Annotated[Difficulty, omit("normal")] = "normal"
    """For a drawn or filled map: its mean score. "normal" is that of the built-in pack under the
    same rules, "easy" 8% more and "hard" 8% less."""
    minutes: Annotated[Annotated[int, Field(ge=5, le=600)] | None, OMIT_NONE] = None
    """How long two players should take, by our estimate. It sets the rounds and their turns."""
    rules: Rules = Rules()
    """The rules that the pack is balanced for and printed with."""
    targets: Targets = Targets()
    """What counts as balanced."""

    @classmethod
    def declared_in(cls, value: Any) -> Catalogue:
        return Elements.declared_in(_ready(key_of(value, "elements")))

    @classmethod
    def inheriting(cls, value: Any, outer: Document) -> Any:
        own = {k: _ready(v) if k.strip().casefold() == "elements" else v for k, v in value.items()}
        return super().inheriting(own, outer)

    @property
    def is_named(self) -> bool:
        return "name" in self.model_fields_set

    @model_serializer(mode="wrap")
    def _without_default_name(self, dump: SerializerFunctionWrapHandler) -> Any:
        return {k: own for k, own in dump(self).items() if k != "name" or self.is_named}

    @property
    def rules_in_play(self) -> Rules:
        """Unless the brief has a deck of its own, a new terrain brings cards, and no more turns."""
        return self.rules.holding(self.elements).with_cards_for_new_terrain()

    def count(self, thing: Object) -> int:
        usual = _GEMS if thing == "gem" else self.catalogue.objects[thing].per_tile
        return self.objects.get(thing, usual)

    def terrains_for(self, thing: Object) -> tuple[Terrain, ...]:
        usual = _LIES_ON.get(thing) or self.catalogue.objects[thing].lies_on
        return self.lies_on.get(thing, usual or self.catalogue.passable)

    def shares(self, theme: Theme = "mixed") -> dict[Terrain, float]:
        """Every terrain's share in percent. Unless the brief sets any, a theme gets its room."""
        terrains, named = self.catalogue.terrains, dict[Terrain, float](self.terrain)
        if theme in _THEME_ROOM and not named.keys() & BOX_TERRAINS:
            terrain, share, spaces = _THEME_ROOM[theme]
            named[terrain] = max(share, 100 * spaces / self.tile_size**2)
        for own in terrains.values():
            if not own.stands_alone:
                patch = _BORROWING_SHARE if own.passable else _IMPASSABLE_SHARE
                named.setdefault(own.id, max(patch, 100 * self.areas.smallest / self.tile_size**2))
        rest = max(0, 100 - sum(named.values())) / max(1, len(terrains) - len(named))
        shares = {terrain: named.get(terrain, rest) for terrain in terrains}
        return {terrain: 100 * share / sum(shares.values()) for terrain, share in shares.items()}

    @property
    def uneven(self) -> bool:
        """Whether the terrains that cards show have different shares."""
        shown = self.catalogue.card_terrains
        return any(len({self.shares(theme)[id] for id in shown}) > 1 for theme in self.themes)

    @staticmethod
    def is_sea(terrain: Terrain, theme: Theme | None) -> bool:
        """The water around islands is one area, of any size."""
        return theme == "islands" and terrain == "water"

    def fewest_areas(self, terrain: Terrain, theme: Theme | None) -> int:
        if not self.shares()[terrain]:
            return 0
        if self.is_sea(terrain, theme):
            return 1
        if terrain not in BOX_TERRAINS:
            return 1
        crowded = self.tile_size <= 6 or len(self.catalogue.terrains) > len(BOX_TERRAINS) + 2
        return self.areas.per_terrain or (1 if crowded else 2)

    def problems(self) -> Iterator[Problem]:
        if self.count("village") == 0:
            message = "A map needs a village to start from. Ask for 1 or more."
            yield Problem(message, ("objects", "village"))
        if self.invent > (room := MOST_NEW_OBJECTS - len(self.elements.objects)):
            message = f"A game has at most {MOST_NEW_OBJECTS} new objects. Invent {room} or fewer."
            yield Problem(message, ("invent",))
        if self.tiles < (laid := self.rules.layout.tiles):
            message = f"A game lays {counted(laid, 'tile')}. Ask for {laid} or more."
            yield Problem(message, ("tiles",))
        if self.achievements < (dealt := self.rules.achievements.count):
            message = f"The rules deal {counted(dealt, 'card')}. Ask for {dealt} or more."
            yield Problem(message, ("achievements",))

    def problems_given(self, declared: Catalogue) -> Iterator[Problem]:
        yield from super().problems_given(declared)
        total = sum(self.terrain.values())
        # Shares such as thirds cannot be typed to add up exactly.
        if total > 101 or (len(self.terrain) == len(declared.terrains) and total < 99):
            yield Problem(f"The shares add up to {total:g}%. Make them 100%.", ("terrain",))
        for thing, terrains in self.lies_on.items():
            for problem in declared.ground_problems(terrains):
                yield Problem(problem.message, ("lies_on", thing))

    def doubts(self) -> Iterator[Problem]:
        catalogue = self.catalogue
        yield from super().doubts()
        terrain = [catalogue.terrains[id].letter for id, share in self.shares().items() if share]
        yield from reach.terrain_doubts(terrain, self.rules_in_play)
        objects = [own.letter for own in catalogue.objects.values() if self.count(own.id)]
        yield from reach.need_doubts(objects, catalogue, ("objects",))
