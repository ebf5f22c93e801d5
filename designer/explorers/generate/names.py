"""Fitting names for tiles and cards."""

from collections.abc import Container, Sequence
from itertools import count, product
from random import Random

from designer.explorers.model.achievements import (
    Avoid,
    Measure,
    ObjectMeasure,
    Race,
    Scoring,
    TerrainMeasure,
)
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.grid import areas
from designer.explorers.model.painting import free_id
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import BOX_TERRAINS

# For each theme, or each terrain that may stand out: what lives or glows there, and what it is.
_PLACES = {
    "prairie": ("Clover Lark Thistle Barley Hare Poppy Bramble", "Meadows Downs Fields Vale Heath"),
    "water": ("Heron Otter Willow Mirror Reed Teal Misty", "Lakes Mere Shallows Bay Marsh"),
    "desert": ("Amber Jackal Saffron Mirage Scarab Copper Ember", "Dunes Sands Flats Basin Wastes"),
    "mountain": ("Eagle Granite Ibex Thunder Slate Raven Frost", "Peaks Crags Ridge Heights Fells"),
    "islands": (
        "Turtle Coral Gull Pearl Driftwood Puffin Spice",
        "Isles Keys Skerries Atoll Sound",
    ),
    "river": ("Kingfisher Silver Beaver Alder Salmon Lazy Crooked", "River Bend Ford Run Reach"),
    "pass": ("Marmot Whistling Pedlar's Echo Goat Narrow Windy", "Pass Gap Gate Notch Saddle"),
    "oasis": ("Palm Caravan Fig Gazelle Hidden Moonlit Date", "Oasis Springs Wells Pool Rest"),
}
_VILLAGES = ("wick", "by", "ford", "stead", "holm", "well", "gate", "ton")
# For each object: its collector, its race, and doing without it.
_OBJECT_CARDS = {
    "village": ("Welcome guest", "Town crier", "Hermit"),
    "temple": ("Pilgrim", "First at the gates", "Unbeliever"),
    "key": ("Locksmith", "Jangling keys", "Locked out"),
    "scroll": ("Librarian", "Stop the press", "Own two eyes"),
    "horse": ("Horse whisperer", "Derby day", "Sturdy boots"),
    "gem": ("Jeweller", "Gem rush", "Light purse"),
    "apple": ("Apple picker", "Early harvest", "Forbidden fruit"),
    "carrot": ("Gardener", "Rabbit run", "Fussy eater"),
    "fish": ("Angler", "Catch of the day", "Catch and release"),
}
# For each of the box's terrains, then for a new one.
_TERRAIN_CARDS = {
    "terrain": ("Grass stains", "Old salt", "Sand in the boots", "Mountaineer", "{} trekker"),
    "shore": ("Hedge walker", "Beachcomber", "Edge of the dunes", "In the foothills", "{} watcher"),
    "areas": ("Meadow hopper", "Lake spotter", "Dune tourist", "Peak bagger", "{} spotter"),
    "whole_areas": (
        "Haymaker",
        "Deep soundings",
        "Every last grain",
        "King of the hill",
        "{} master",
    ),
}
_OTHER_CARDS = {
    "surrounded_villages": "Town planner",
    "corners": "Four winds",
    "full_lines": "Highway builder",
    "longest_line": "As the crow flies",
    "largest_square": "Land claim",
    "every_tile": "Grand tour",
    "covered_terrains": "No stone unturned",
    "rim": "Border patrol",
    "edges": "Compass rose",
    "every_terrain": "All-rounder",
}


def named_tiles(tiles: Sequence[Tile], others: Sequence[Tile], seed: int) -> list[Tile]:
    """Each tile with an id and a name of its own. Words are reused only when all are taken."""
    random, named = Random(seed), list(others)
    for tile in tiles:
        landscape = tile.theme or _landscape(tile)
        options = list(product(*(words.split() for words in _PLACES[landscape])))
        random.shuffle(options)
        used = [word for other in named for word in other.title.split()]
        name = " ".join(min(options, key=lambda words: sum(map(used.count, words))))
        named.append(
            tile.model_copy(
                update={"id": free_id(named), "name": _unique(name, {t.name for t in named})}
            )
        )
    return named[len(others) :]


def isle_name(random: Random) -> str:
    return random.choice(_PLACES["islands"][0].split())


def village_names(grounds: Sequence[str], random: Random) -> list[str]:
    """Each after the terrain that it stands on."""
    names: list[str] = []
    for ground in grounds:
        options = list(product(_PLACES.get(ground, _PLACES["pass"])[0].split(), _VILLAGES))
        random.shuffle(options)
        names.append(
            "".join(min(options, key=lambda parts: sum(p in "".join(names) for p in parts)))
        )
    return [name.replace("'s", "s") for name in names]


def _landscape(tile: Tile) -> str:
    """The box's terrain with the largest area."""
    known = {letter: id for id, letter in BOX_TERRAINS.items()}
    firsts = (area[0] for area in sorted(areas(tile.terrain), key=len, reverse=True))
    return next(filter(None, (known.get(tile.terrain[r][c]) for r, c in firsts)), "prairie")


def card_name(measure: Measure, scoring: Scoring, catalogue: Catalogue) -> str:
    if isinstance(measure, TerrainMeasure):
        *for_the_box, for_new = _TERRAIN_CARDS[measure.kind]
        new = for_new.format(catalogue.terrains[measure.terrain].title)
        return dict(zip(BOX_TERRAINS, for_the_box, strict=True)).get(measure.terrain, new)
    if not isinstance(measure, ObjectMeasure):
        return _OTHER_CARDS[measure.kind]
    first, *others = (catalogue.objects[thing] for thing in measure.objects)
    if measure.kind == "surrounded":
        return f"{first.title} guard"
    if measure.kind == "sets":
        return f"{first.title} and {others[0].name}" if len(others) == 1 else "Picnic basket"
    new_names = (f"{first.title} seeker", f"{first.title} dash", f"No {first.names}")
    collector, race, without = _OBJECT_CARDS.get(first.id, new_names)
    return (
        without if isinstance(scoring, Avoid) else race if isinstance(scoring, Race) else collector
    )


def _unique(name: str, taken: Container[str | None]) -> str:
    return next(n for i in count(1) if (n := name if i == 1 else f"{name} {i}") not in taken)
