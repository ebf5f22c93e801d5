"""A game on screen that is not over yet."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import Field

from designer.documents.model import OMIT_EMPTY, OMIT_NONE, Document, Model, Name, Seed, omit
from designer.documents.problems import Problem
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.elements import key_of
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.replay import Bonus, Move, Seat, SideNumber
from designer.explorers.model.vocabulary import (
    LARGEST_DECK,
    MOST_PLAYERS,
    MOST_ROUNDS,
    Position,
    Terrain,
)

_MOST_MOVES = MOST_PLAYERS * (1 + MOST_ROUNDS * LARGEST_DECK)


class OwnMove(Move):
    """What a person did in one turn."""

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


class SeatedPerson(Model):
    """A person at the table."""

    name: Name
    """What the screen calls them."""
    seat: Seat
    """Their seat, from 0."""


ALONE = (SeatedPerson(name="You", seat=0),)


class SavedGame(Document):
    """A game that people are playing in the web app. The seed settles the deal and the bots."""

    kind = "explorers/sitting"

    pack: Pack
    """The tiles, cards and rules, as they were when the game began."""
    map: Annotated[Map | None, OMIT_NONE] = None
    """The map, if it is not laid from the pack's tiles."""
    people: Annotated[
        tuple[SeatedPerson, ...], Field(min_length=1, max_length=MOST_PLAYERS), omit(ALONE)
    ] = ALONE
    """Who plays at the screen. If this is left out, one person has the first seat."""
    bots: Annotated[tuple[Name, ...], Field(max_length=MOST_PLAYERS - 1)] = ()
    """The bots in the other seats, in order."""
    seed: Seed
    """The seed of the deal."""
    moves: Annotated[tuple[OwnMove, ...], Field(max_length=_MOST_MOVES)] = ()
    """People's finished moves, from the opening on. In a turn, the active player's comes first."""
    draft: Annotated[OwnMove | None, OMIT_NONE] = None
    """The move that is being made."""

    @classmethod
    def declared_in(cls, value: Any) -> Catalogue:
        return Pack.declared_in(key_of(value, "pack"))

    def problems(self) -> Iterator[Problem]:
        if self.players > MOST_PLAYERS:
            message = f"There are {self.players} players, and only {MOST_PLAYERS} seats."
            yield Problem(f"{message} Remove a bot.", ("bots",))
        free = set(range(self.players))
        for index, person in enumerate(self.people):
            if person.seat not in free:
                mend = f"Give each person their own, from 0 to {self.players - 1}."
                yield Problem(f"Seat {person.seat} is not free. {mend}", ("people", index, "seat"))
            free.discard(person.seat)

    @property
    def players(self) -> int:
        return len(self.people) + len(self.bots)

    @property
    def is_shared(self) -> bool:
        """Whether people take turns at the screen."""
        return len(self.people) > 1

    @property
    def bots_by_seat(self) -> dict[int, str]:
        free = sorted(set(range(self.players)) - {person.seat for person in self.people})
        return dict(zip(free, self.bots, strict=True))

    @property
    def names(self) -> list[str]:
        """Seat by seat. Those who share a name get their seat's number after it."""
        names = {seat: f"Bot {number}" for number, seat in enumerate(self.bots_by_seat, 1)}
        names |= {person.seat: person.name for person in self.people}
        plain = [names[seat] for seat in range(self.players)]
        return [own if plain.count(own) == 1 else f"{own} ({n})" for n, own in enumerate(plain, 1)]

    @property
    def length(self) -> int:
        """People's moves in the whole game."""
        return len(self.people) * (1 + self.pack.rules.rounds * self.pack.rules.turns)

    def drafting(self, move: OwnMove | None) -> Self:
        return self.model_copy(update={"draft": move})

    def after(self, move: OwnMove) -> Self:
        return self.model_copy(update={"moves": (*self.moves, move), "draft": None})

    def reopened(self) -> Self:
        """With the last finished move as the draft again."""
        return self.model_copy(update={"moves": self.moves[:-1], "draft": self.moves[-1]})

    def taken_back(self) -> Self:
        """Without the last cross, or the last choice if it had none. Never a friend's."""
        if self.draft or not self.moves or self.is_shared:
            return self.drafting(self.draft and self.draft.without_last_cross())
        return self.reopened().taken_back()
