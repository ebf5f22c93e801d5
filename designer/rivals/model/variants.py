"""Ready variants to start from, each a brief."""

from designer.rivals.model.brief import Brief
from designer.rivals.model.rules import Rules

VARIANTS = {
    "basic": Brief(),
    "short": Brief(name="A Short Expedition", length=16, rules=Rules(target=500)),
}
