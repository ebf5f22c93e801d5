"""The built-in bots, by name."""

from designer.explorers.bots.state import Method
from designer.explorers.model.vocabulary import ALL_PARTS

_CARES = dict.fromkeys(ALL_PARTS, 1.0)
_GREEDY = {"method": Method.GREEDY, "taste": 0.15, "slips": 0.0, **_CARES}

STYLES: dict[str, dict[str, float]] = {
    "random": _GREEDY | {"method": Method.RANDOM},
    "casual": _GREEDY | {"taste": 0.7, "slips": 3.0},
    "greedy": _GREEDY,
    "planner": _GREEDY | {"method": Method.PLANNER},
    **{f"ignores-{part}": _GREEDY | {part: 0.0} for part in _CARES},
    **{f"chases-{part}": _GREEDY | dict.fromkeys(_CARES, 0.0) | {part: 1.0} for part in _CARES},
}
