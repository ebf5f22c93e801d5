"""A box for quick games: one ring of ten spaces, with a train, a patrol and a skull."""

from math import cos, sin, tau

from designer.rivals.model.pack import Pack
from designer.rivals.model.saved_game import SavedGame

KINDS = "village red+A1 train red+A1 patrol yellow+B1 train diamond white skull"
ACTIONS = [
    {"name": "Light fingers", "effect": "steal", "copies": 5},
    {"name": "Train ticket", "effect": "train", "copies": 5},
    {"name": "Trusty guide", "effect": "shield"},
    {"name": "Flash flood", "effect": "lose_card", "hazard": "river"},
    {"name": "Snake bite", "effect": "lose_turn", "hazard": "snake"},
]


def small_box(kinds=KINDS, actions=ACTIONS, traits=None, **rules):
    """Its spaces are s0, s1 and so on. Every character has the `traits`."""
    spaces, count = [], len(kinds.split())
    for n, (kind, _, symbol) in enumerate(own.partition("+") for own in kinds.split()):
        at = (round(sin(n * tau / count), 2), round(cos(n * tau / count), 2))
        spaces.append({"id": f"s{n}", "kind": kind, "at": at, "species": symbol or None})
    character = {"strength": "river", "weakness": "snake"} | (traits or {})
    return Pack.model_validate(
        {
            "name": "Small isle",
            "board": {
                "spaces": spaces,
                "trails": [(f"s{n}", f"s{(n + 1) % count}") for n in range(count)],
            },
            "species": [
                {"name": "Frog", "symbol": "A1", "value": 10, "copies": 12},
                {"name": "Tiger", "symbol": "B1", "value": 20, "copies": 6},
            ],
            "artifacts": [{"name": f"Relic {n}", "value": 3 * n} for n in range(1, 8)],
            "actions": actions,
            "characters": [{"name": name} | character for name in ("Scout", "Pilot", "Cook")],
            "rules": {"dice": 1, "sides": 4, "target": 80} | rules,
        }
    )


def dealt(*players, seed=1, pack=None):
    """Each player is a person's name or a bot's."""
    seats = [
        {"name": f"Bot {n}", "bot": own} if own.islower() else {"name": own}
        for n, own in enumerate(players, 1)
    ]
    return SavedGame.model_validate({"pack": pack or small_box(), "seats": seats, "seed": seed})
