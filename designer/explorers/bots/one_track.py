"""Bots that ignore one element, or chase it alone, to show whether it matters or takes over."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from designer.explorers.bots.styles import STYLES
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.effects import GainEffect
from designer.explorers.model.vocabulary import ALL_PARTS

Way = Literal["ignores", "chases"]

_PAYS_INTO = {"gem": "gems", "key": "temples"}


@dataclass(frozen=True)
class OneTrack:
    """Otherwise it is the greedy bot."""

    way: Way
    element: str

    def __str__(self) -> str:
        return f"{self.way} {self.element}"

    def style(self, catalogue: Catalogue) -> dict[str, Any]:
        """A chaser cares for no points but those that its element leads to."""
        if self.way == "ignores":
            return STYLES["greedy"]
        things = (own for own in catalogue.new_objects if own.id in self._kin(catalogue))
        gains = filter(None, (own.effect(GainEffect) for own in things))
        parts = {"extras", *(_PAYS_INTO.get(gain.object) for gain in gains)}
        return STYLES["greedy"] | {"cares": [part in parts for part in ALL_PARTS]}

    def worths(self, catalogue: Catalogue, usual: Mapping[str, float]) -> dict[str, float]:
        others = {own.id for own in catalogue.new_objects} | {own.id for own in catalogue.scorings}
        unseen = [self.element] if self.way == "ignores" else others - self._kin(catalogue)
        return {**usual, **dict.fromkeys(unseen, 0.0)}

    def _kin(self, catalogue: Catalogue) -> set[str | None]:
        """The element, what it needs, and what needs it."""
        thing = catalogue.objects.get(self.element)
        needing = (own.id for own in catalogue.needing(self.element))
        return {self.element, thing.needs if thing else None, *needing}
