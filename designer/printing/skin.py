"""A skin: what a game's things are called and how they look. It changes nothing in play."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import Field

from designer.documents.model import OMIT_EMPTY, OMIT_NONE, Document, Model, Name, merged
from designer.documents.problems import Problem, listed, quoted
from designer.documents.translations import ready_languages

ReadySkin = Literal["classic", "space", "sea-chart"]
Frame = Literal["plain", "console", "chart"]
Gender = Literal["m", "f", "n"]
Scenery = Literal[
    "meadow", "waves", "dunes", "peaks",
    "nebula", "stars", "stardust", "asteroids",
    "palms", "swell", "sandbanks", "hills",
    "forest", "reeds", "crystals", "pebbles", "mushrooms", "craters",
]  # fmt: skip
Region = Literal["A", "B", "C", "D", "sea"]

LONGEST_TEXT = 2_000

Colour = Annotated[
    str, Field(json_schema_extra={"pattern": "^#[0-9A-Fa-f]{6}$", "examples": ["#d9502e"]})
]
T = TypeVar("T")
Maybe = Annotated[T | None, OMIT_NONE]
Picture = Annotated[str, Field(min_length=1)]
"""An emoji, or a picture's file name. Reading a file puts the picture itself in its place."""
Flavour = Annotated[str, Field(min_length=1, max_length=LONGEST_TEXT)]


class Word(Model):
    """What something is called."""

    name: Maybe[Name] = None
    """Its name, as in the middle of a sentence."""
    plural: Maybe[Name] = None
    """The name of several."""
    gender: Maybe[Gender] = None
    """Its gender, for a language that has them: m, f or n."""


class Ground(Word):
    """A terrain or a region."""

    colour: Maybe[Colour] = None
    """Its colour, as #rrggbb. A pale one lets a pencil show."""
    scenery: Maybe[Scenery] = None
    """What is drawn on it."""


class Thing(Word):
    """An object, or a kind of space."""

    icon: Maybe[Picture] = None
    """An emoji, a picture's file, or the name of one of designer's own drawings."""


class CardLook(Model):
    """One card's new looks."""

    name: Maybe[Name] = None
    """Its new name."""
    picture: Maybe[Picture] = None
    """An emoji, a picture's file, or the name of one of designer's own drawings."""
    text: Maybe[Flavour] = None
    """A line or two of flavour."""


class Colours(Model):
    """The inks of the leaflet, the sheets and the cards, each as #rrggbb."""

    ink: Maybe[Colour] = None
    """Text and outlines."""
    soft_ink: Maybe[Colour] = None
    """Small print and faint lines."""
    accent: Maybe[Colour] = None
    """Headings and points."""
    paper: Maybe[Colour] = None
    """The ground of cards and panels."""
    band: Maybe[Colour] = None
    """The ground of titles, backs and the cover."""
    on_band: Maybe[Colour] = None
    """Text on the band."""
    pen: Maybe[Colour] = None
    """The crosses that are printed."""


class Skin(Document):
    """New names, pictures and colours, for either game. Every key is optional.

    Its arguments are the keys of its file, which schemas/skin.schema.json describes. A value of the
    wrong type or range raises pydantic's `ValidationError`. What else is wrong raises
    `ContentError` in the job that is given it.
    """

    kind = "skin"

    based_on: Maybe[ReadySkin] = None
    """The ready skin that gives whatever this one leaves out. By default, classic."""
    language: Maybe[Name] = None
    """The language that it prints in, unless another is asked for: en, de, es or fr."""
    colours: Annotated[Colours, Field(exclude_if=lambda own: own == Colours())] = Colours()
    """The inks."""
    frame: Maybe[Frame] = None
    """The style of borders, titles and backs."""
    cover: Maybe[Picture] = None
    """A picture for the cover, in place of the pack's own."""
    text: Maybe[Flavour] = None
    """A few words for the cover, such as a dedication."""
    back: Maybe[Picture] = None
    """A picture for the backs of cards and tiles."""
    terrains: Annotated[dict[Name, Ground], OMIT_EMPTY] = Field(default={})
    """For Explorers, by id: prairie, water, desert, mountain or a new one."""
    objects: Annotated[dict[Name, Thing], OMIT_EMPTY] = Field(default={})
    """For Explorers, by id, such as horse. "provision" is the word for apple, carrot and fish."""
    regions: Annotated[dict[Region, Ground], OMIT_EMPTY] = Field(default={})
    """For Rivals: A to D, and the sea."""
    spaces: Annotated[dict[Name, Thing], OMIT_EMPTY] = Field(default={})
    """For Rivals, by kind, such as prison or train."""
    cards: Annotated[dict[Name, CardLook], OMIT_EMPTY] = Field(default={})
    """For either game, by the card's name in the pack."""

    def __hash__(self) -> int:
        return hash(self.model_dump_json())

    def over(self, base: "Skin") -> Self:
        """With the base's keys where this one has none. A new name keeps no old plural."""
        own, old = self.model_dump(), base.model_dump()
        for group in ("terrains", "objects", "regions", "spaces"):
            for id in (id for id, word in own.get(group, {}).items() if "name" in word):
                old.get(group, {}).get(id, {}).update(plural=None, gender=None)
        both: dict[str, Any] = merged(old, own)
        return self.model_validate(both)

    def problems(self) -> Iterator[Problem]:
        if self.language not in (None, *(ready := ready_languages())):
            said = f"{quoted(self.language)} is not a language here. Use {listed(ready, 'or')}."
            yield Problem(said, ("language",))
        for id, word in self.regions.items():
            if word.plural or word.gender or (id == "sea" and word.name):
                yield Problem("No printed sentence would use this. Remove it.", ("regions", id))
