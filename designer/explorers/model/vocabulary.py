"""The game's own words, marks and limits."""

from typing import Annotated, Any, Literal, get_args

from pydantic import Field, WithJsonSchema

Provision = Literal["apple", "carrot", "fish"]
Theme = Literal["mixed", "islands", "river", "pass", "oasis"]
Feature = Literal[
    "lake",
    "lagoon",
    "coast",
    "river",
    "massif",
    "crater",
    "ridge",
    "pass",
    "valley",
    "peak",
    "oasis",
    "dunes",
]
Part = Literal["provisions", "gems", "temples", "villages"]

PROVISIONS: tuple[Provision, ...] = get_args(Provision)
PARTS: tuple[Part, ...] = get_args(Part)
ALL_PARTS = (*PARTS, "achievements", "extras")

MOST_PLAYERS = 4
MOST_TILES = 500
MOST_ROUNDS = 20
LARGEST_DECK = 40
MOST_CROSSES = 20  # That any one rule or effect gives.
SMALLEST_TILE, LARGEST_TILE = 5, 10
LONGEST_LAYOUT = 3
LONGEST_SIDE = LARGEST_TILE * LONGEST_LAYOUT

# The ids of the box's own, with their letters. Elements add to them.
BOX_TERRAINS = {"prairie": "P", "water": "W", "desert": "D", "mountain": "M"}
BOX_OBJECTS = {
    "village": "V",
    "temple": "T",
    "key": "K",
    "scroll": "S",
    "horse": "H",
    "gem": "G",
    "apple": "A",
    "carrot": "C",
    "fish": "F",
}
MOST_NEW_TERRAINS, MOST_NEW_OBJECTS, MOST_SCORINGS = 4, 12, 4
MOST_TERRAINS = len(BOX_TERRAINS) + MOST_NEW_TERRAINS
MOST_OBJECTS = len(BOX_OBJECTS) + MOST_NEW_OBJECTS

NO_OBJECT = "."
NO_SPACE = "-"
UNDRAWN = "?"
ANY_LAND = "*"  # Left to the solver too, which puts no water there.
UNSETTLED = UNDRAWN + ANY_LAND

MOST_POINTS = 999
Points = Annotated[int, Field(ge=-MOST_POINTS, le=MOST_POINTS)]
Count = Annotated[int, Field(ge=0, le=MOST_CROSSES)]
Coordinate = Annotated[int, Field(ge=0, le=999)]
Position = tuple[Coordinate, Coordinate]
EACH_PLACE = Field(min_length=MOST_PLAYERS, max_length=MOST_PLAYERS)


def _id_of(form: str, examples: list[str], others: str) -> Any:
    """A schema cannot know a file's elements. `Catalogue.words` says what each format allows."""
    return WithJsonSchema(
        {"type": "string", "format": form, "examples": examples, "$comment": others}
    )


Terrain = Annotated[
    str, _id_of("terrain", [*BOX_TERRAINS], 'A new terrain needs an entry under "elements".')
]
CardTerrain = Annotated[
    str,
    _id_of(
        "card-terrain",
        [*BOX_TERRAINS],
        'A new terrain needs an entry under "elements", passable and with no "counts_as".',
    ),
]
"""A terrain that stands alone, which is what a card can show and a player can name."""
Object = Annotated[
    str, _id_of("object", [*BOX_OBJECTS], 'A new object needs an entry under "elements".')
]
Need = Annotated[str, _id_of("need", ["key"], "An object needs a key or another new object.")]
