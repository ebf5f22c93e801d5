"""A game that people are playing."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field

from designer.documents.model import OMIT_NONE, Document, Model, Name, Seed
from designer.documents.problems import Problem, quoted
from designer.rivals.model.pack import Pack
from designer.rivals.model.replay import Move
from designer.rivals.model.vocabulary import FEWEST_PLAYERS, MOST_PLAYERS

BuiltInBot = Literal["random", "greedy", "planner"]


class Participant(Model):
    """Who has one seat."""

    name: Name
    """What the story calls them."""
    bot: Annotated[BuiltInBot | None, OMIT_NONE] = None
    """The bot that plays here. Without one, a person does."""


class SavedGame(Document):
    """A game that people are playing in the web app. The seed settles the deal and the dice."""

    kind = "rivals/sitting"

    pack: Pack
    """The board, cards and rules, as they were when the game began."""
    seats: Annotated[
        tuple[Participant, ...], Field(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)
    ]
    """The players, in the order that they move."""
    seed: Seed
    """The seed of the deal."""
    moves: Annotated[tuple[Move, ...], Field(max_length=100_000)] = ()
    """The finished moves. The bots' are among them, so a game outlasts a change to the bots."""
    draft: Annotated[Move | None, OMIT_NONE] = None
    """The card and the roll of the move that is being made."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.bot]

    @property
    def is_begun(self) -> bool:
        """Whether a person has chosen anything."""
        return bool(self.draft) or any(move.seat in self.people for move in self.moves)

    def taken_back(self) -> Self:
        """As it was before the last choice that a person made."""
        moves, last = self.moves, self.draft
        if not self.is_begun:
            return self
        while not last or last.seat not in self.people:
            moves, last = moves[:-1], moves[-1]
        # The choices come in this order: a card, then a roll or a journey, then a walk.
        kept = {"play", "against"} if last.roll or last.travel else set()
        kept |= {"roll"} if last.path else set()
        draft = Move(seat=last.seat, **last.model_dump(include=kept))
        is_empty = draft == Move(seat=last.seat)
        return self.model_copy(update={"moves": moves, "draft": None if is_empty else draft})

    def problems(self) -> Iterator[Problem]:
        if not self.people:
            yield Problem("Only bots would play. Seat a person, or watch a game.", ("seats",))
        if len(self.seats) > len(self.pack.characters):
            said = f"{len(self.seats)} players need as many characters. Add some, or seat fewer."
            yield Problem(said, ("seats",))
        plain = [name.casefold() for name in self.names]
        for number, name in enumerate(self.names):
            if plain.index(plain[number]) < number:
                said = f"Two players are called {quoted(name)}. Change one name."
                yield Problem(said, ("seats", number, "name"))
