"""The built-in bots, by name."""

from math import inf
from typing import Any

from designer.explorers.bots.state import Method
from designer.explorers.model.vocabulary import ALL_PARTS

_GREEDY = {"method": Method.GREEDY, "taste": 0.15, "slips": 0.0, "cares": 1.0}

WITHOUT_APPRAISAL = ("random", "walker", "grabber")
STYLES: dict[str, dict[str, Any]] = {
    "random": _GREEDY | {"method": Method.RANDOM},
    "walker": _GREEDY | {"method": Method.WALKER},
    "grabber": _GREEDY | {"method": Method.GRABBER},
    "casual": _GREEDY | {"taste": 0.7, "slips": 3.0, "doubt": inf},
    "greedy": _GREEDY,
    "planner": _GREEDY | {"method": Method.PLANNER},
    **{f"ignores-{p}": {**_GREEDY, "cares": [own != p for own in ALL_PARTS]} for p in ALL_PARTS},
    **{f"chases-{p}": {**_GREEDY, "cares": [own == p for own in ALL_PARTS]} for p in ALL_PARTS},
}
