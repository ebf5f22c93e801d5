"""Fitting names for packs, tiles and villages."""

from collections.abc import Container, Iterator, Sequence
from itertools import count, product
from random import Random

from designer.explorers.model.grid import areas
from designer.explorers.model.painting import free_id
from designer.explorers.model.tile import Tile
from designer.explorers.model.vocabulary import BOX_TERRAINS
from designer.playtesting.seeds import derived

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
_FEATURES = {
    "lake": ("water", "Lake Mere Water"),
    "lagoon": ("islands", "Isle Atoll Lagoon"),
    "coast": ("islands", "Coast Shore Strand"),
    "massif": ("mountain", "Massif Heights Fells"),
    "crater": ("mountain", "Crater Tarn Cauldron"),
    "ridge": ("mountain", "Ridge Spine Range"),
    "valley": ("prairie", "Valley Vale Glen"),
    "peak": ("mountain", "Peak Tor Butte"),
    "dunes": ("desert", "Dunes Sands Wastes"),
}
_PLACES |= {id: (_PLACES[like][0], what) for id, (like, what) in _FEATURES.items()}
_TITLES = (
    "Amber Sunken Windswept Hidden Golden Misty Painted Silver Wandering Forgotten Sapphire"
    " Whispering Sunlit Wild Emerald Distant Crooked Starlit Copper Unmapped",
    "Reaches Isles Frontier Shores Marches Horizons Lands Trails Coasts Wilds Valleys Provinces",
)


def pack_title(seed: int) -> str:
    random = Random(derived(seed, "title"))
    return " ".join(["The", *(random.choice(words.split()) for words in _TITLES)])


def named_tiles(tiles: Sequence[Tile], others: Sequence[Tile], seed: int) -> list[Tile]:
    """Each tile with an id and a name of its own. Words are reused only when all are taken."""
    random, named = Random(seed), list(others)
    for tile in tiles:
        landscape = tile.theme or tile.feature or _landscape(tile)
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


def patterns() -> Iterator[str]:
    """For a translator: the first word of each name, before any of the `places`."""
    yield from (f"The {word} {{place}}" for word in _TITLES[0].split())
    yield from (f"{word} {{place}}" for words, _ in _PLACES.values() for word in words.split())


def places() -> Iterator[str]:
    yield from (word for _, words in (_TITLES, *_PLACES.values()) for word in words.split())
    yield from _VILLAGES


def _landscape(tile: Tile) -> str:
    """The box's terrain with the largest area."""
    known = {letter: id for id, letter in BOX_TERRAINS.items()}
    firsts = (area[0] for area in sorted(areas(tile.terrain), key=len, reverse=True))
    return next(filter(None, (known.get(tile.terrain[r][c]) for r, c in firsts)), "prairie")


def _unique(name: str, taken: Container[str | None]) -> str:
    return next(n for i in count(1) if (n := name if i == 1 else f"{name} {i}") not in taken)
