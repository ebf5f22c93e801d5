"""The game's own words, and the letters that stand for them in a grid."""

from typing import Annotated, Literal, get_args

from pydantic import Field

Terrain = Literal["prairie", "water", "desert", "mountain"]
Provision = Literal["apple", "carrot", "fish"]
Object = Literal["village", "temple", "key", "scroll", "horse", "gem", Provision]
Theme = Literal["mixed", "islands", "river", "pass", "oasis"]
Part = Literal["provisions", "gems", "temples", "villages"]

TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
PROVISIONS: tuple[Provision, ...] = get_args(Provision)
OBJECTS: tuple[Object, ...] = get_args(Object)
PARTS: tuple[Part, ...] = get_args(Part)
ALL_PARTS = (*PARTS, "achievements")

MOST_PLAYERS = 4
MOST_TILES = 500
MOST_ROUNDS = 20
LARGEST_DECK = 40
SMALLEST_TILE, LARGEST_TILE = 5, 10
LONGEST_LAYOUT = 3
LONGEST_SIDE = LARGEST_TILE * LONGEST_LAYOUT

NO_OBJECT = "."
UNDRAWN = "?"

Points = Annotated[int, Field(ge=-999, le=999)]
Coordinate = Annotated[int, Field(ge=0, le=999)]
Position = tuple[Coordinate, Coordinate]


def letter(word: Terrain | Object) -> str:
    return word[0].upper()


def plural(thing: Object) -> str:
    return thing if thing == "fish" else f"{thing}s"


TERRAIN_OF = {letter(terrain): terrain for terrain in TERRAINS}
OBJECT_OF = {letter(thing): thing for thing in OBJECTS}
