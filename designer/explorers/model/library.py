"""Ready elements, with numbers that bots have fitted."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import WithJsonSchema

from designer.documents.problems import ContentError, quoted, suggestion
from designer.explorers.model.elements import Elements
from designer.explorers.model.entries import ObjectEntry, ScoringEntry, TerrainEntry

_TERRAINS: dict[str, dict[str, Any]] = {
    "lava": {
        "pitch": "Nobody crosses it, so every route bends.",
        "letter": "L",
        "colour": "#d9502e",
        "passable": False,
        "landform": "flow",
    },
    "jungle": {
        "pitch": "A fifth terrain, with exploration cards of its own.",
        "letter": "J",
        "colour": "#4f9a68",
        "landform": "mass",
    },
    "ice": {
        "pitch": "Open to a water card and a mountain card alike.",
        "letter": "I",
        "colour": "#e4f3f7",
        "counts_as": ["water", "mountain"],
        "landform": "mass",
    },
    "reef": {
        "pitch": "Slow water: go round, or pay double.",
        "letter": "R",
        "colour": "#f0b3a6",
        "counts_as": ["water"],
        "cost": 2,
    },
}
_OBJECTS: dict[str, dict[str, Any]] = {
    "cave": {
        "pitch": "Go in here, and come out across the map.",
        "letter": "O",
        "icon": "🕳️",
        "effects": [{"kind": "link"}],
        "per_tile": 2,
    },
    "geyser": {
        "pitch": "It scalds you, and flings you ahead.",
        "letter": "Q",
        "icon": "♨️",
        "effects": [{"kind": "ride", "crosses": 4}, {"kind": "points", "points": -4}],
    },
    "idol": {
        "pitch": "Prise out its two jewels, and bear its curse.",
        "letter": "D",
        "icon": "🗿",
        "effects": [
            {"kind": "gain", "object": "gem", "count": 2},
            {"kind": "points", "points": -2},
        ],
    },
    "lantern": {
        "pitch": "Lights up the spaces around it, and a lost key glints.",
        "letter": "N",
        "icon": "🏮",
        "effects": [{"kind": "reveal"}, {"kind": "gain", "object": "key"}],
    },
    "pickaxe": {
        "pitch": "Good for one crystal, if you find one.",
        "letter": "X",
        "icon": "⛏️",
        "per_tile": 2,
    },
    "crystal": {
        "pitch": "Rich pickings among the rocks, for those who bring a pickaxe.",
        "letter": "Y",
        "icon": "🔮",
        "needs": "pickaxe",
        "effects": [{"kind": "points", "points": 3}],
        "lies_on": ["mountain", "desert"],
    },
    "boat": {
        "pitch": "Hire it early, and every water card takes you further.",
        "letter": "B",
        "icon": "⛵",
        "effects": [
            {"kind": "pace", "terrain": "water", "crosses": 1},
            {"kind": "points", "points": -4},
        ],
    },
    "wreck": {
        "pitch": "The first to reach it takes the best of the cargo.",
        "letter": "U",
        "icon": "⚓",
        "effects": [{"kind": "race", "points": [3, 2, 1, 1]}],
        "lies_on": ["water"],
    },
    "sled": {
        "pitch": "Costly to harness, but mountain cards then take you further.",
        "letter": "E",
        "icon": "🛷",
        "effects": [
            {"kind": "pace", "terrain": "mountain", "crosses": 1},
            {"kind": "points", "points": -3},
        ],
    },
    "bear": {
        "pitch": "It sits on the short cut. Go round, or pay.",
        "name": "polar bear",
        "letter": "Z",
        "icon": "🐻‍❄️",
        "effects": [{"kind": "points", "points": -2}],
        "per_tile": 3,
    },
}
_SCORINGS: dict[str, dict[str, Any]] = {
    "daredevil": {
        "pitch": "Points for walking the edge of the lava.",
        "measure": {"kind": "shore", "terrain": "lava"},
        "scoring": {"kind": "each", "points": 1},
    },
    "navigator": {
        "pitch": "Points for every lake and sea that you chart from shore to shore.",
        "measure": {"kind": "whole_areas", "terrain": "water"},
        "scoring": {"kind": "each", "points": 5},
    },
    "trailblazer": {
        "pitch": "A race to lay one long, straight track.",
        "measure": {"kind": "longest_line"},
        "scoring": {"kind": "race", "at_least": 10, "points": [11, 8, 6, 4]},
    },
}
_BRINGS = {"pickaxe": "crystal", "crystal": "pickaxe", "daredevil": "lava"}

PITCHES: dict[str, str] = {
    id: own["pitch"] for id, own in (_TERRAINS | _OBJECTS | _SCORINGS).items()
}
ReadyId = Annotated[str, WithJsonSchema({"type": "string", "enum": list(PITCHES)})]


def ready_elements(ids: Iterable[str]) -> Elements:
    """Those with these ids, and any other that one of them is no use without."""
    wanted = {id.strip().casefold() for id in ids}
    for id in sorted(wanted - PITCHES.keys()):
        raise ContentError(f"{quoted(id)} is not a ready element. {suggestion(id, PITCHES)}")
    wanted |= {_BRINGS[id] for id in wanted if id in _BRINGS}
    kinds = (TerrainEntry, _TERRAINS), (ObjectEntry, _OBJECTS), (ScoringEntry, _SCORINGS)
    return Elements.of(
        kind.model_validate({"id": id, "name": id} | own, extra="ignore")
        for kind, entries in kinds
        for id, own in entries.items()
        if id in wanted
    )
