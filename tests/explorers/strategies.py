"""Random rules, tiles and cards, over the whole range that the files allow."""

from random import Random

from hypothesis import strategies as st

from designer import Pack, Tile
from designer.explorers.model.achievements import (
    MapMeasure,
    ObjectMeasure,
    TerrainMeasure,
    kinds_of,
)
from designer.explorers.model.vocabulary import OBJECTS, PROVISIONS, TERRAINS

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


def random_card(random, id):
    measure = random.choice(
        [
            {"kind": k, "objects": random.sample(OBJECTS, random.randint(1, 3))}
            for k in kinds_of(ObjectMeasure)
        ]
        + [{"kind": k, "terrain": random.choice(TERRAINS)} for k in kinds_of(TerrainMeasure)]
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


def random_rules(random):
    deck = [
        [random.sample(TERRAINS, random.choice([1, 1, 2, 4])) for _ in range(2)]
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
    }


def random_pack(random):
    size = random.randint(5, 10)
    return Pack(
        name="Random",
        tiles=[random_tile(random, size, f"t{number}") for number in range(9)],
        achievements=[random_card(random, f"c{number}") for number in range(12)],
        rules=random_rules(random),
    )
