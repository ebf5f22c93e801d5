"""Achievement cards as a file of their own."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from designer.documents import limits
from designer.documents.model import id_problems
from designer.documents.problems import Problem
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.card_limits import Land, goal_doubts
from designer.explorers.model.elements import NO_ELEMENTS, OwnElements, WithElements


class Achievements(WithElements):
    """A list of achievement cards."""

    kind = "explorers/achievements"

    elements: OwnElements = NO_ELEMENTS
    """The new terrains and objects that the cards count."""
    cards: Annotated[tuple[Achievement, ...], Field(max_length=limits.CARDS)]
    """The cards."""

    def doubts(self) -> Iterator[Problem]:
        yield from super().doubts()
        yield from goal_doubts(self.cards, Land(self.catalogue), "cards")

    def problems(self) -> Iterator[Problem]:
        return id_problems([card.id for card in self.cards], "cards")
