"""What crossing an object does.

The engine's tables are filled from the fields alone: a number is the effect's amount, a list is
its places, and "terrain" or "object" is its subject.
"""

from typing import Annotated, Literal, get_args

from pydantic import Field

from designer.documents.model import OMIT_NONE, Model, omit
from designer.explorers.model.vocabulary import EACH_PLACE, MOST_CROSSES, CardTerrain, Points

Amount = Annotated[int, Field(ge=1, le=MOST_CROSSES)]


class PointsEffect(Model):
    """Points at once."""

    kind: Literal["points"] = "points"
    """The kind of effect."""
    points: Points
    """Scored when the object is crossed. They may be negative."""


class GainEffect(Model):
    """Gems, keys or scrolls, as if found. Measures do not count them."""

    kind: Literal["gain"] = "gain"
    """The kind of effect."""
    object: Literal["gem", "key", "scroll"]
    """What the player takes."""
    count: Annotated[Amount, omit(1)] = 1
    """How many."""


class RideEffect(Model):
    """Extra crosses at once, on any terrain, as a horse gives."""

    kind: Literal["ride"] = "ride"
    """The kind of effect."""
    crosses: Amount
    """How many."""


class BonusEffect(Model):
    """Crosses on one terrain, after the move's others."""

    kind: Literal["bonus"] = "bonus"
    """The kind of effect."""
    crosses: Amount
    """How many."""
    terrain: Annotated[CardTerrain | None, OMIT_NONE] = None
    """The terrain that they go on. By default the player chooses."""


class PaceEffect(Model):
    """More crosses in every later turn in which the player takes a side with some terrain."""

    kind: Literal["pace"] = "pace"
    """The kind of effect."""
    terrain: CardTerrain
    """The terrain that the side must show."""
    crosses: Amount
    """How many more."""


class RevealEffect(Model):
    """Every passable neighbour that shows no object is crossed too."""

    kind: Literal["reveal"] = "reveal"
    """The kind of effect."""


class LinkEffect(Model):
    """For placing crosses, all spaces that show the object are adjacent to each other."""

    kind: Literal["link"] = "link"
    """The kind of effect."""


class RaceEffect(Model):
    """Each space that shows the object has a track of places, as a temple has."""

    kind: Literal["race"] = "race"
    """The kind of effect."""
    points: Annotated[tuple[Points, ...], EACH_PLACE]
    """The points of the first to arrive, the second, the third and the fourth."""


Effect = (
    PointsEffect
    | GainEffect
    | RideEffect
    | BonusEffect
    | PaceEffect
    | RevealEffect
    | LinkEffect
    | RaceEffect
)


class PlaceBonusEffect(Model):
    """A bonus whose crosses depend on the place taken in the object's race."""

    kind: Literal["place_bonus"] = "place_bonus"
    crosses: tuple[int, ...]


class BoxEffect(Model):
    """What only an object of the box does. Its numbers are in the rules."""

    kind: Literal["village", "scroll", "gem", "provision"]


AnyEffect = Effect | PlaceBonusEffect | BoxEffect
"""Files offer only `Effect`."""

KINDS: tuple[str, ...] = tuple(
    kind for own in get_args(AnyEffect) for kind in get_args(own.model_fields["kind"].annotation)
)
