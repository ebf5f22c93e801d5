"""A person's game that is not over yet."""

from typing import Annotated, Any, Self

from pydantic import Field

from designer.documents.model import OMIT_EMPTY, OMIT_NONE, Document, Name, Seed
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.elements import key_of
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.replay import Bonus, Move, SideNumber
from designer.explorers.model.vocabulary import (
    LARGEST_DECK,
    MOST_PLAYERS,
    MOST_ROUNDS,
    Position,
    Terrain,
)


class OwnMove(Move):
    """What the person did in one turn."""

    pick: Annotated[SideNumber, OMIT_EMPTY] = 0
    """The side left for the others, if the person was active and spent a scroll."""

    def with_cross(self, at: Position) -> Self:
        if not self.bonus:
            return self.model_copy(update={"crosses": (*self.crosses, at)})
        *before, last = self.bonus
        longer = Bonus(terrain=last.terrain, crosses=(*last.crosses, at))
        return self.model_copy(update={"bonus": (*before, longer)})

    def with_bonus(self, terrain: Terrain) -> Self:
        """With the next bonus begun, and no cross of it placed."""
        return self.model_copy(update={"bonus": (*self.bonus, Bonus(terrain=terrain))})

    def without_last_cross(self) -> Self | None:
        """None if no cross would be left."""
        if len(self.placed) <= 1:
            return None
        bonuses = _trimmed(self.bonus)
        if not bonuses:
            return self.model_copy(update={"crosses": self.crosses[:-1], "bonus": ()})
        shorter = Bonus(terrain=bonuses[-1].terrain, crosses=bonuses[-1].crosses[:-1])
        return self.model_copy(update={"bonus": _trimmed((*bonuses[:-1], shorter))})


def _trimmed(bonuses: tuple[Bonus, ...]) -> tuple[Bonus, ...]:
    """Without the empty ones at the end."""
    return _trimmed(bonuses[:-1]) if bonuses and not bonuses[-1].crosses else bonuses


class SavedGame(Document):
    """A game that a person is playing in the web app. The seed settles the deal and the bots."""

    kind = "explorers/sitting"

    pack: Pack
    """The tiles, cards and rules, as they were when the game began."""
    map: Annotated[Map | None, OMIT_NONE] = None
    """The map, if it is not laid from the pack's tiles."""
    bots: Annotated[tuple[Name, ...], Field(max_length=MOST_PLAYERS - 1)] = ()
    """The bots in the seats after the person's."""
    seed: Seed
    """The seed of the deal."""
    moves: Annotated[tuple[OwnMove, ...], Field(max_length=1 + MOST_ROUNDS * LARGEST_DECK)] = ()
    """The person's finished moves, from the opening on."""
    draft: Annotated[OwnMove | None, OMIT_NONE] = None
    """The move that is being made."""

    @classmethod
    def declared_in(cls, value: Any) -> Catalogue:
        return Pack.declared_in(key_of(value, "pack"))

    @property
    def length(self) -> int:
        """The moves of the whole game."""
        return 1 + self.pack.rules.rounds * self.pack.rules.turns

    def drafting(self, move: OwnMove | None) -> Self:
        return self.model_copy(update={"draft": move})

    def after(self, move: OwnMove) -> Self:
        return self.model_copy(update={"moves": (*self.moves, move), "draft": None})

    def taken_back(self) -> Self:
        """Without the last cross, or the last choice if it had none."""
        if self.draft or not self.moves:
            return self.drafting(self.draft and self.draft.without_last_cross())
        earlier = {"moves": self.moves[:-1], "draft": self.moves[-1].without_last_cross()}
        return self.model_copy(update=earlier)
