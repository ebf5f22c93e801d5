"""One terrain, one object or one scoring. The box's own and a file's new ones are alike."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal, TypeVar

from pydantic import Field, WithJsonSchema

from designer.documents.model import OMIT_EMPTY, OMIT_NONE, Model, Name, omit
from designer.documents.problems import Problem, plural_of, quoted
from designer.documents.schema import GRID_ROW
from designer.explorers.model.achievements import Measure, Race, Scoring
from designer.explorers.model.effects import Amount, Effect, PointsEffect
from designer.explorers.model.vocabulary import MOST_TERRAINS, CardTerrain, Need, Terrain
from designer.printing.skin import Colour, Gender, Picture

E = TypeVar("E", bound=Model)

Letter = Annotated[
    str, WithJsonSchema({"type": "string", "format": GRID_ROW, "pattern": "^[A-Z]$"})
]
Landform = Literal["patch", "flow", "mass"]

MOST_ON_A_TILE = 6


class Entry(Model):
    id: Name
    """A word that no other terrain, object or scoring has, such as "lava"."""
    name: Name
    """The name that is printed."""

    @property
    def title(self) -> str:
        """The name, to head a line."""
        return self.name[:1].upper() + self.name[1:]


class LetteredEntry(Entry):
    letter: Letter
    """Stands for it in a grid: one of A to Z, which no other in that grid uses."""
    gender: Annotated[Gender | None, OMIT_NONE] = None
    """Its name's gender, for a language that has them: m, f or n."""

    def problems(self) -> Iterator[Problem]:
        if not re.fullmatch("[A-Z]", self.letter):
            yield Problem(f"{quoted(self.letter)} is not a letter. Use one of A to Z.", ("letter",))


class TerrainEntry(LetteredEntry):
    """A terrain."""

    colour: Annotated[Colour | None, OMIT_NONE] = None
    """Its colour on the map, as #rrggbb."""
    passable: Annotated[bool, omit(True)] = True
    """If false, it is never crossed, by any means, and holds no object."""
    counts_as: Annotated[tuple[CardTerrain, ...], Field(max_length=MOST_TERRAINS), OMIT_EMPTY] = ()
    """It can be crossed whenever one of these terrains can, so it needs no card of its own."""
    cost: Annotated[Amount, omit(1)] = 1
    """How many crosses it takes to cross one space. A horse's or a ride's cross pays any cost."""
    landform: Annotated[Landform, omit("patch")] = "patch"
    """How generated tiles show it: as a patch like any other, as a flow that winds down from a
    mountain, or as one mass that reaches in from an edge."""

    @property
    def stands_alone(self) -> bool:
        """Whether cards show it, and players can name it."""
        return self.passable and not self.counts_as

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if not self.passable and (self.counts_as or self.cost > 1):
            key = "counts_as" if self.counts_as else "cost"
            message = f'It is never crossed, so "{key}" would mean nothing.'
            yield Problem(f'{message} Remove that, or "passable".', (key,))


class ObjectEntry(LetteredEntry):
    """An object."""

    plural: Annotated[Name | None, OMIT_NONE] = None
    """The name of several, if it does not just end in -s."""
    icon: Annotated[Picture | None, OMIT_NONE] = None
    """One emoji, or the name of a picture's file. Without it, the object is drawn as its letter."""
    needs: Annotated[Need | None, OMIT_NONE] = None
    """"key" or another new object. Crossing the space spends one, as a temple spends a key."""
    effects: Annotated[
        tuple[Annotated[Effect, Field(discriminator="kind")], ...], Field(max_length=12), OMIT_EMPTY
    ] = ()
    """What crossing it does, with each kind at most once."""
    per_tile: Annotated[int, Field(ge=1, le=MOST_ON_A_TILE), omit(1)] = 1
    """How many lie on a generated tile, unless the brief says."""
    lies_on: Annotated[tuple[Terrain, ...], Field(max_length=MOST_TERRAINS), OMIT_EMPTY] = ()
    """The terrains that it lies on in a generated tile, unless the brief says."""

    @property
    def names(self) -> str:
        """The name of several."""
        return self.plural or plural_of(self.name)

    @property
    def only_hurts(self) -> bool:
        points = self.effect(PointsEffect)
        return len(self.effects) == 1 and points is not None and points.points < 0

    def effect(self, kind: type[E]) -> E | None:
        return next((effect for effect in self.effects if isinstance(effect, kind)), None)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if self.needs == self.id:
            message = "It needs itself, so nobody could cross the first. Name another object."
            yield Problem(message, ("needs",))
        kinds = [effect.kind for effect in self.effects]
        for index, kind in enumerate(kinds):
            if kind in kinds[:index]:
                message = f"There is a {quoted(kind)} effect already. Make the two into one."
                yield Problem(message, ("effects", index))


class ScoringEntry(Entry):
    """An achievement card that is always in play, for everyone."""

    measure: Annotated[Measure, Field(discriminator="kind")]
    """What is counted on the player's map."""
    scoring: Annotated[Scoring, Field(discriminator="kind")]
    """How that count turns into points."""
    when: Annotated[Literal["end", "round"], omit("end")] = "end"
    """At the game's end, or at the end of every round. A race has no "when"."""

    def problems(self) -> Iterator[Problem]:
        if isinstance(self.scoring, Race) and self.when != "end":
            yield Problem('A race is checked after every turn. Remove "when".', ("when",))
