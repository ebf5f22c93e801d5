"""Random rules, tiles, cards, elements and maps, over the whole range that the files allow."""

from random import Random

from hypothesis import strategies as st

from designer import Brief, Map, Pack, Tile
from designer.explorers.model.achievements import (
    MapMeasure,
    ObjectMeasure,
    TerrainMeasure,
    kinds_of,
)
from designer.explorers.model.elements import Elements
from designer.explorers.model.grid import find, steps
from designer.explorers.model.vocabulary import BOX_OBJECTS, BOX_TERRAINS, PROVISIONS

TERRAINS, OBJECTS = list(BOX_TERRAINS), list(BOX_OBJECTS)
EFFECTS = ["points", "gain", "ride", "bonus", "pace", "reveal", "link", "race"]
randoms = st.integers(0, 2**32).map(Random)


def numbers(random, count, low=-3, high=15):
    return [random.randint(low, high) for _ in range(count)]


def random_tile(random, size, id="t"):
    patch, bare = random.choice([1, 2, 3]), random.choice([3, 20, 50])
    grounds = [random.choices("PWDM", k=size) for _ in range(size)]
    things = random.choices("VTKKSHGGACF" + "." * bare, k=size * size)
    things[random.randrange(size * size)] = "V"
    return Tile(
        id=id,
        terrain=[
            "".join(grounds[r // patch][c // patch] for c in range(size)) for r in range(size)
        ],
        objects=["".join(things[r * size : (r + 1) * size]) for r in range(size)],
    )


def random_card(random, id, terrains=TERRAINS, objects=OBJECTS):
    measure = random.choice(
        [
            {"kind": k, "objects": random.sample(objects, random.randint(1, 3))}
            for k in kinds_of(ObjectMeasure)
        ]
        + [{"kind": k, "terrain": random.choice(terrains)} for k in kinds_of(TerrainMeasure)]
        + [{"kind": k} for k in kinds_of(MapMeasure)]
    )
    thresholds = sorted(random.sample(range(1, 8), random.randint(1, 4)))
    scoring = random.choice(
        [
            {"kind": "avoid", "points": random.randint(-5, 30)},
            {"kind": "each", "points": random.randint(-2, 5)},
            {"kind": "tiers", "tiers": [[least, random.randint(-3, 20)] for least in thresholds]},
            {
                "kind": "race",
                "at_least": thresholds[0],
                "points": numbers(random, random.randint(1, 4)),
            },
        ]
    )
    return {"id": id, "name": id, "measure": measure, "scoring": scoring}


def random_rules(random, terrains=TERRAINS):
    deck = [
        [random.sample(terrains, random.choice([1, 1, 2, 4])) for _ in range(2)]
        for _ in range(random.randint(1, 9))
    ]
    named = {
        "collect": "named",
        "kinds": random.choices([None, *PROVISIONS], k=random.randint(1, 4)),
        "points": numbers(random, random.randint(1, 5)),
    }
    roles = ["opening", "active", "same_side", "other_side", "scroll"]
    return {
        "layout": {"rows": random.randint(1, 3), "columns": random.randint(1, 3)},
        "rounds": random.randint(1, 5),
        "deck": deck,
        "discarded": random.randrange(min(3, len(deck))),
        "crosses": dict(zip(roles, numbers(random, 5, 0, 6), strict=True)),
        "scroll_terrain": random.choice(["any", "not_shown"]),
        "repeat_provision": random.choice(["wasted", "forbidden"]),
        "temples": random.choice(
            ["A", "B", {"points": numbers(random, 4), "bonus_crosses": numbers(random, 4, 0, 3)}]
        ),
        "provisions": random.choice(["A", "B", named, {"points": numbers(random, 3)}]),
        "gems": random.choice(["A", "B", {"track": numbers(random, random.randint(1, 9), -3, 3)}]),
        "villages": random.choice(["A", "B", {"score": "worst", "points": numbers(random, 4)}]),
        "achievements": {
            "count": random.randint(0, 3),
            "deal": random.choice(["shared", "personal"]),
        },
        "head_start": random.choice([0, 0, 2]),
        "head_starts": [[0, 0.5], [4, 0, 1.5], [0, 1, 9, 2.5]],
    }


def random_pack(random):
    size = random.randint(5, 10)
    return Pack(
        name="Random",
        tiles=[random_tile(random, size, f"t{number}") for number in range(9)],
        achievements=[random_card(random, f"c{number}") for number in range(12)],
        rules=random_rules(random),
    )


def random_effect(random, kind, named):
    crosses, terrain = random.randint(1, 3), random.choice(named)
    return {"kind": kind} | {
        "points": {"points": random.randint(-6, 8)},
        "gain": {"object": random.choice(["gem", "key", "scroll"]), "count": random.randint(1, 3)},
        "ride": {"crosses": crosses},
        "bonus": {"crosses": crosses} | random.choice([{}, {"terrain": terrain}]),
        "pace": {"terrain": terrain, "crosses": random.randint(1, 2)},
        "race": {"points": sorted(numbers(random, 4, -2, 10), reverse=True)},
    }.get(kind, {})


def random_elements(random, most_terrains=4, most_objects=12, most_scorings=4):
    """As JSON. Letters clash between the two grids, which they may."""
    letters = random.sample("ABCEFGHIJ", random.randint(0, most_terrains))
    terrains = [{"id": f"land-{n}", "name": f"Land {n}", "letter": n} for n in letters]
    kinds = [random.choice(["wall", "borrows", "borrows", "alone"]) for _ in terrains]
    named = TERRAINS + [
        own["id"] for own, kind in zip(terrains, kinds, strict=True) if kind == "alone"
    ]
    for own, kind in zip(terrains, kinds, strict=True):
        own |= {"passable": False} if kind == "wall" else {"cost": random.choice([1, 1, 2, 3])}
        own |= (
            {"counts_as": random.sample(named, random.randint(1, 2))} if kind == "borrows" else {}
        )
    letters = random.sample("BDEIJLMNOPQR", random.randint(1, most_objects))
    objects = [{"id": f"thing-{n}", "name": f"Thing {n}", "letter": n} for n in letters]
    for own in objects:
        kinds = random.sample(EFFECTS, random.choice([0, 1, 1, 2, 3]))
        own["effects"] = [random_effect(random, kind, named) for kind in kinds]
        if random.random() < 0.25:
            own["needs"] = random.choice(
                ["key", *(other["id"] for other in objects if other != own)]
            )
    known = TERRAINS + [own["id"] for own in terrains], OBJECTS + [own["id"] for own in objects]
    scorings = [
        random_card(random, f"s{n}", *known) for n in range(random.randint(0, most_scorings))
    ]
    for own in scorings:
        own |= {} if own["scoring"]["kind"] == "race" else {"when": random.choice(["end", "round"])}
    return {"terrains": terrains, "objects": objects, "scorings": scorings}


def random_grids(random, height, width, catalogue, gaps=0):
    """With a village somewhere, and nothing on what is impassable."""
    patch, bare = random.choice([1, 2, 3]), random.choice([3, 30, 80])
    weights = [1 if own.passable else 0.4 for own in catalogue.terrain_of.values()]
    grounds = [
        random.choices([*catalogue.terrain_of, "-"], [*weights, gaps], k=width)
        for _ in range(height)
    ]
    terrain = [[grounds[r // patch][c // patch] for c in range(width)] for r in range(height)]
    things = [
        random.choices([*catalogue.object_of, *"K" * 2, *"." * bare], k=width)
        for _ in range(height)
    ]
    row, column = random.randrange(height), random.randrange(width)
    terrain[row][column], things[row][column] = "P", "V"
    walls = {own.letter: "." for own in catalogue.new_terrains if not own.passable} | {"-": "-"}
    objects = [map(walls.get, *rows) for rows in zip(terrain, things, strict=True)]
    return {"terrain": list(map("".join, terrain)), "objects": list(map("".join, objects))}


def random_expansion(random):
    """A pack of random tiles or a whole map of any outline, with random elements."""
    elements = Elements.model_validate(random_elements(random))
    catalogue = elements.catalogue()
    own = {
        "name": "Random",
        "elements": elements,
        "rules": random_rules(random, catalogue.card_terrains),
        "achievements": [
            random_card(random, f"c{n}", [*catalogue.terrains], [*catalogue.objects])
            for n in range(24)
        ],
    }
    if random.random() < 0.5:
        size = random.randint(5, 10)
        tiles = [Tile(id=f"t{n}", **random_grids(random, size, size, catalogue)) for n in range(9)]
        return Pack(tiles=tiles, **own)
    shape = (random.choice([5, 30, random.randint(5, 30)]) for _ in range(2))
    grids = random_grids(random, *shape, catalogue, gaps=random.choice([0, 0.5, 2]))
    start = random.choice([None, random.choice(find(grids["objects"], "V"))])
    return Map(**grids, start=start, **own)


def sprinkled(pack, elements, random, each=1):
    """The pack's tiles with a patch of each new terrain, and some of each new object."""
    elements, tiles = Elements.model_validate(elements), []
    for tile in pack.tiles:
        terrain, objects = ([list(row) for row in grid] for grid in (tile.terrain, tile.objects))
        free = find(tile.objects, ".")
        for own in elements.terrains:
            middle = random.choice(free)
            for r, c in sorted(free, key=lambda at: steps(at, middle))[: 6 if own.passable else 4]:
                terrain[r][c] = own.letter
                free.remove((r, c))
        spots = random.sample(free, each * len(elements.objects))
        for own, (r, c) in zip(elements.objects * each, spots, strict=True):
            objects[r][c] = own.letter
        tiles.append(Tile(id=tile.id, terrain=map("".join, terrain), objects=map("".join, objects)))
    rules = Brief(elements=elements).rules_in_play.bare()
    return Pack(name="Sprinkled", elements=elements, tiles=tiles, rules=rules)
