"""Ready variants to start from, each a brief."""

from designer.rivals.model.brief import Brief
from designer.rivals.model.rules import Rules

VARIANTS = {
    "basic": Brief(),
    "short": Brief(name="A Short Expedition", length=16, rules=Rules(target=500)),
    "children": Brief(
        name="Little Explorers",
        size="small",
        length=18,
        danger="low",
        meanness="low",
        rules=Rules(target=30, dice=1, open_hands=True, no_reading=True),
    ),
}
