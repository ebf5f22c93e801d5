"""Achievement cards: one measure of a player's map, and one scoring of that measure."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field

from designer.documents.model import OMIT_NONE, Model, Name
from designer.documents.problems import Problem
from designer.explorers.model.vocabulary import (
    LONGEST_SIDE,
    MOST_OBJECTS,
    MOST_PLAYERS,
    Object,
    Points,
    Terrain,
)
from designer.printing.skin import Flavour, Maybe, Picture

MOST_TIERS = 8

Threshold = Annotated[int, Field(ge=1, le=LONGEST_SIDE**2)]
Difficulty = Literal["easy", "medium", "hard"]


class ObjectMeasure(Model):
    """A measure of some kinds of object."""

    kind: Literal["objects", "sets", "surrounded"]
    """objects: those crossed. sets: the least crossed of any one kind. surrounded: those with
    four crossed neighbours."""
    objects: Annotated[tuple[Object, ...], Field(min_length=1, max_length=MOST_OBJECTS)]
    """The kinds of object that count."""

    def problems(self) -> Iterator[Problem]:
        if len(set(self.objects)) < len(self.objects):
            yield Problem("An object is repeated. List each once.", ("objects",))


class TerrainMeasure(Model):
    """A measure of one terrain."""

    kind: Literal["terrain", "shore", "areas", "whole_areas"]
    """terrain: crosses on it. shore: crosses next to it, on other terrain. areas: its areas with
    a cross. whole_areas: its areas with every space crossed."""
    terrain: Terrain
    """The terrain that counts."""


class MapMeasure(Model):
    """A measure of where on the map the crosses lie."""

    kind: Literal[
        "surrounded_villages",
        "corners",
        "full_lines",
        "longest_line",
        "largest_square",
        "every_tile",
        "covered_terrains",
        "rim",
        "edges",
        "every_terrain",
    ]
    """What is counted. docs/explorers.md defines each."""


class Avoid(Model):
    """Points for keeping the measure at 0."""

    kind: Literal["avoid"] = "avoid"
    """The kind of scoring."""
    points: Points
    """Scored if the measure is 0 at the game's end."""


class Each(Model):
    """Points for each unit of the measure."""

    kind: Literal["each"] = "each"
    """The kind of scoring."""
    points: Points
    """Scored for each unit at the game's end."""


class Tiers(Model):
    """Points for the highest tier reached."""

    kind: Literal["tiers"] = "tiers"
    """The kind of scoring."""
    tiers: Annotated[
        tuple[tuple[Threshold, Points], ...], Field(min_length=1, max_length=MOST_TIERS)
    ]
    """[at least, points] pairs, from the lowest up."""

    def problems(self) -> Iterator[Problem]:
        if any(low[0] >= high[0] for low, high in pairwise(self.tiers)):
            message = "Each tier must ask for more than the one before. List them from the lowest."
            yield Problem(message, ("tiers",))


class Race(Model):
    """Points by order of arrival at a goal."""

    kind: Literal["race"] = "race"
    """The kind of scoring."""
    at_least: Threshold
    """The value to reach."""
    points: Annotated[tuple[Points, ...], Field(min_length=1, max_length=MOST_PLAYERS)]
    """The points of the first to arrive, the second, and so on."""


Measure = ObjectMeasure | TerrainMeasure | MapMeasure
Scoring = Avoid | Each | Tiers | Race


def subjects_of(measure: Measure) -> tuple[str, ...]:
    """The objects or the terrain that it names."""
    if isinstance(measure, ObjectMeasure):
        return measure.objects
    return (measure.terrain,) if isinstance(measure, TerrainMeasure) else ()


def numbers_of(scoring: Scoring) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Its goals, if it has any, and its points."""
    if isinstance(scoring, Tiers):
        goals, points = zip(*scoring.tiers, strict=True)
        return goals, points
    if isinstance(scoring, Race):
        return (scoring.at_least,), scoring.points
    return (), (scoring.points,)


def kinds_of(family: type[Measure]) -> tuple[Any, ...]:
    return get_args(family.model_fields["kind"].annotation)


class Achievement(Model):
    """One achievement card."""

    id: Name
    """A word that no other card of the set has, such as "long-road"."""
    name: Name
    """The name printed on the card."""
    measure: Annotated[Measure, Field(discriminator="kind")]
    """What is counted on the player's map."""
    scoring: Annotated[Scoring, Field(discriminator="kind")]
    """How that count turns into points."""
    difficulty: Annotated[Difficulty | None, OMIT_NONE] = None
    """How hard bots found the top reward."""
    picture: Maybe[Picture] = None
    """An emoji, or the name of a PNG, JPEG, WebP or SVG file beside this one."""
    text: Maybe[Flavour] = None
    """A line or two of flavour, which changes nothing in play."""

    @property
    def is_penalty(self) -> bool:
        """Whether it can cost points."""
        return min(numbers_of(self.scoring)[1]) < 0

    def without_rivals(self) -> Self:
        if not isinstance(race := self.scoring, Race):
            return self
        return self.model_copy(update={"scoring": Tiers(tiers=((race.at_least, race.points[0]),))})
