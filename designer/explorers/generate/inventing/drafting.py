"""From a mechanic to an element: first numbers, and a name and an icon that suit what it does."""

from collections.abc import Iterator
from random import Random
from typing import Any

from designer.explorers.generate.inventing.mechanics import (
    GIFTS,
    GROUNDS,
    MEASURES,
    PRICES,
    Mechanic,
)
from designer.explorers.model.card_names import card_name
from designer.explorers.model.elements import Elements
from designer.explorers.model.entries import Entry, ObjectEntry, ScoringEntry, TerrainEntry
from designer.explorers.model.vocabulary import BOX_TERRAINS, PROVISIONS, Terrain

Json = dict[str, Any]

# What an object is called after its first clause: its icon, where it lies, and its name.
_THINGS = {
    "link": ("🌀 land portal", "🎈 land balloon", "🗿 land waystone"),
    "reveal": ("🔭 land telescope", "🦉 land owl", "🗼 land tower"),
    "ride": ("🦅 any eagle", "🪁 land kite", "🐬 water dolphin"),
    "bonus": ("⛺ land camp", "🧭 any compass", "🐕 land hound"),
    "race": ("🚩 any flag", "🏆 land trophy", "🔔 land bell"),
    "gem": ("🦪 water oyster", "👑 land crown", "💍 any ring"),
    "scroll": ("🍾 water bottle", "🦜 land parrot", "📚 land library"),
    "key": ("🐒 land monkey", "🎒 any backpack"),
    "points": ("🏺 any urn", "🍯 land honeypot", "🍄 land truffle"),
    "toll": ("🐍 land snake", "🦈 water shark", "🦂 land scorpion"),
}
_MOUNTS = {
    "prairie": "🦬 prairie bison",
    "water": "🛶 water canoe",
    "desert": "🐪 desert camel",
    "mountain": "🐐 mountain goat",
}
# And after its second.
_TRAITS = {
    "pace": "trusty",
    "reveal": "shining",
    "ride": "swift",
    "bonus": "friendly",
    "race": "famous",
    "gem": "jewelled",
    "scroll": "wise",
    "key": "warden's",
    "points": "golden",
    "toll": "cursed",
    "lock": "guarded",
}
# A terrain that counts as one or two of the box's: its name and its colour.
_GROUNDS: dict[tuple[Terrain, ...], tuple[str, str]] = {
    ("prairie",): ("thicket", "#5f9c63"),
    ("water",): ("rapids", "#b5a8e6"),
    ("desert",): ("quicksand", "#e0a868"),
    ("mountain",): ("scree", "#d8c3cf"),
    ("prairie", "water"): ("marsh", "#6fbfa8"),
    ("prairie", "desert"): ("savanna", "#e6b85c"),
    ("prairie", "mountain"): ("highland", "#c99ac4"),
    ("water", "desert"): ("delta", "#f0b9a0"),
    ("water", "mountain"): ("glacier", "#e4f3f7"),
    ("desert", "mountain"): ("canyon", "#dd8a5c"),
}


def drafted(mechanic: Mechanic, others: Elements, random: Random) -> Entry:
    """With an id and a letter that the others leave free."""
    kind: type[Entry]
    if mechanic & set(GROUNDS):
        kind, draft = TerrainEntry, _terrain(mechanic, random)
    elif mechanic & set(MEASURES):
        kind, draft = ScoringEntry, _scoring(mechanic, others, random)
    else:
        kind, draft = ObjectEntry, _object(mechanic, random)
    name = draft["name"]
    unlettered = kind.model_validate(
        draft | {"id": others.free_id(name), "letter": ""}, extra="ignore"
    )
    return others.lettered(unlettered, liked=name.split()[-1].upper())


def nouns() -> Iterator[str]:
    """For a translator: every name that an invention may get, with each trait as a pattern."""
    looks = [*(own for group in _THINGS.values() for own in group), *_MOUNTS.values()]
    yield from (own.split()[-1] for own in looks)
    yield from (name for name, _ in _GROUNDS.values())
    yield from (f"{trait} {{noun}}" for trait in _TRAITS.values())


def _object(mechanic: Mechanic, random: Random) -> Json:
    """A key is worth a temple, so what takes one starts with large numbers."""
    terrain, is_locked = random.choice(list(BOX_TERRAINS)), "lock" in mechanic
    count = 4 if is_locked else 2 if "toll" in mechanic else 1
    effects: dict[str, Json] = {
        "link": {"kind": "link"},
        "pace": {"kind": "pace", "terrain": terrain, "crosses": 2 if is_locked else 1},
        "reveal": {"kind": "reveal"},
        "ride": {"kind": "ride", "crosses": 12 if is_locked else 5},
        "bonus": {
            "kind": "bonus",
            "crosses": 12 if is_locked else 6,
            "terrain": random.choice((terrain, None)),
        },
        "race": {"kind": "race", "points": [3, 2, 1, 1]},
        **{
            own: {"kind": "gain", "object": own, "count": count} for own in ("gem", "scroll", "key")
        },
        "points": {"kind": "points", "points": 11 if is_locked else 2},
        "toll": {"kind": "points", "points": -5 if mechanic & {"pace", "ride", "bonus"} else -2},
    }
    first, *others = clauses = [own for own in (*GIFTS, *PRICES) if own in mechanic]
    look = _MOUNTS[terrain] if first == "pace" else random.choice(_THINGS[first])
    icon, ground, noun = look.split()
    grounds = {"any": [], "land": [own for own in BOX_TERRAINS if own != "water"]}
    return {
        "name": " ".join([*(_TRAITS[own] for own in others), noun]),
        "icon": icon,
        "needs": "key" if is_locked else None,
        "effects": [effects[own] for own in clauses if own in effects],
        "per_tile": 3 if first == "toll" else 1,
        "lies_on": grounds.get(ground, [ground]),
    }


def _terrain(mechanic: Mechanic, random: Random) -> Json:
    count = 2 if "shared ground" in mechanic else 1
    counts_as = random.choice([own for own in _GROUNDS if len(own) == count])
    name, colour = _GROUNDS[counts_as]
    cost = 2 if "slow ground" in mechanic else 1
    return {"name": name, "colour": colour, "counts_as": counts_as, "cost": cost}


def _scoring(mechanic: Mechanic, others: Elements, random: Random) -> Json:
    [kind] = mechanic & set(MEASURES)
    terrain = {"terrain": random.choice(list(BOX_TERRAINS))}
    subjects: dict[str, Json] = {
        "areas": terrain,
        "whole_areas": terrain,
        "surrounded": {"objects": [random.choice(("temple", "horse", "key", "scroll"))]},
        "sets": {"objects": [random.choice(("horse", "scroll")), random.choice(PROVISIONS)]},
    }
    scorings: dict[str, Json] = {
        "for each": {"kind": "each", "points": 2},
        "every round": {"kind": "each", "points": 1},
        "first to": {"kind": "race", "at_least": 3, "points": [9, 6, 4, 3]},
        "best step": {"kind": "tiers", "tiers": [[2, 3], [3, 5], [4, 9]]},
    }
    [payout] = mechanic & scorings.keys()
    draft = {
        "measure": {"kind": kind} | subjects.get(kind, {}),
        "scoring": scorings[payout],
        "when": "round" if payout == "every round" else "end",
    }
    unnamed = ScoringEntry.model_validate(draft | {"id": "new", "name": "new"})
    return draft | {"name": card_name(unnamed.measure, unnamed.scoring, others.catalogue(), random)}
