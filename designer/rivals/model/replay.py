"""One whole recorded game."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from designer.documents import limits
from designer.documents.model import OMIT_EMPTY, OMIT_NONE, Document, Model, Name
from designer.documents.problems import Problem
from designer.rivals.model.pack import Pack
from designer.rivals.model.vocabulary import FEWEST_PLAYERS, MOST_DICE, MOST_PLAYERS, MOST_SIDES

Index = Annotated[int, Field(ge=0, lt=limits.CARDS)]
Seat = Annotated[int, Field(ge=0, lt=MOST_PLAYERS)]


class Move(Model):
    """One roll or one journey. A turn has several if a card lets the player roll again."""

    seat: Seat
    """Who moves, from 0 for whoever went first."""
    play: Annotated[Index | None, OMIT_NONE] = None
    """The action card played first, as its index in the pack's actions."""
    against: Annotated[Seat | None, OMIT_NONE] = None
    """The rival that the card is played on."""
    roll: Annotated[Annotated[int, Field(ge=1, le=MOST_DICE * MOST_SIDES)] | None, OMIT_NONE] = None
    """The sum of the dice."""
    path: Annotated[tuple[Name, ...], Field(max_length=MOST_DICE * MOST_SIDES), OMIT_EMPTY] = ()
    """The id of each space stepped on, before any falling back."""
    travel: Annotated[Name | None, OMIT_NONE] = None
    """The space travelled to, instead of rolling."""
    draw: Annotated[Index | None, OMIT_NONE] = None
    """The card drawn on a red space, as its index in the pack's actions."""


class Score(Model):
    """One player's dollars."""

    banked: int
    """Safe in the village."""
    carried: int
    """Still on the way."""
    total: int
    """Both together."""


class Result(Model):
    """How a game ended."""

    scores: Annotated[tuple[Score, ...], Field(max_length=MOST_PLAYERS)]
    """Each seat's dollars."""
    winners: Annotated[tuple[Seat, ...], Field(max_length=1)]
    """The seat that won, or none in an unfinished game."""
    rounds: int
    """The round in which it ended."""


class Replay(Document):
    """One whole game, move by move."""

    kind = "rivals/replay"

    pack: Pack
    """The board, cards and rules played with."""
    characters: Annotated[
        tuple[Index, ...], Field(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)
    ]
    """Each seat's character, as its index in the pack."""
    names: Annotated[tuple[Name, ...], Field(max_length=MOST_PLAYERS), OMIT_EMPTY] = ()
    """Each seat's player, if people played."""
    finds: Annotated[tuple[Index, ...], Field(max_length=limits.CARDS)]
    """The shuffle of all species and artifacts, from the top. They are numbered from 0 through
    every copy of every species, then of every artifact."""
    moves: Annotated[tuple[Move, ...], Field(max_length=100_000)]
    """Every move in order."""
    result: Annotated[Result | None, OMIT_NONE] = None
    """The result as recorded. The referee works it out afresh."""

    def problems(self) -> Iterator[Problem]:
        if len({c for c in self.characters if c < len(self.pack.characters)}) < len(
            self.characters
        ):
            yield Problem("Give each seat a different character of the pack.", ("characters",))
        if len(self.names) not in (0, len(self.characters)):
            yield Problem("Give a name for each seat, or none.", ("names",))
        cards = sum(card.copies for card in (*self.pack.species, *self.pack.artifacts))
        if len(self.finds) != cards or sorted(self.finds) != list(range(cards)):
            yield Problem(f"List each number from 0 to {cards - 1} once.", ("finds",))
