"""Ready variants and expansions to start from, each a brief."""

from typing import Any

from designer.explorers.model.brief import Brief
from designer.explorers.model.vocabulary import PARTS

_SETTINGS: dict[str, dict[str, Any]] = {
    "basic": {"rules": dict.fromkeys(PARTS, "A")},
    "expert": {
        "name": "Far Horizons",
        "rules": {**dict.fromkeys(PARTS, "B"), "achievements": {"count": 2}},
    },
    "children": {
        "name": "Little Explorers",
        "tile_size": 6,
        "objects": {"gem": 3},
        "rules": {
            "rounds": 2,
            "temples": {"points": [8, 7, 6, 5]},
            "gems": {"track": [1] * 12},
            "villages": {"points": [1, 2, 4, 6]},
        },
    },
    "short": {"name": "The Short Trek", "rules": {"rounds": 3, "discarded": 2}},
    "long": {
        "name": "The Long Expedition",
        "tiles": 12,
        "rules": {
            "layout": {"rows": 3, "columns": 3},
            "rounds": 6,
            "crosses": {"active": 4, "same_side": 3, "other_side": 4, "scroll": 5},
            "gems": {"track": [1] * 36},
        },
    },
    "volcano": {"name": "Volcano Isle", "elements": ["lava", "geyser", "idol", "daredevil"]},
    "caverns": {"name": "The Crystal Caverns", "elements": ["cave", "lantern", "crystal"]},
    "high-seas": {
        "name": "The High Seas",
        "terrain": {"water": 28},
        "elements": ["reef", "boat", "wreck", "navigator"],
    },
    "frozen-north": {
        "name": "The Frozen North",
        "elements": ["ice", "sled", "bear", "trailblazer"],
    },
}

VARIANTS = {name: Brief.model_validate(settings) for name, settings in _SETTINGS.items()}
