"""Every setting of the game."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from designer.documents.model import OMIT_EMPTY
from designer.documents.problems import Problem
from designer.playtesting.head_starts import row_for, row_problems
from designer.playtesting.variant_rules import VariantRules
from designer.rivals.model.vocabulary import (
    FEWEST_PLAYERS,
    MOST_DICE,
    MOST_PLAYERS,
    MOST_ROUNDS,
    MOST_SIDES,
    Dollars,
)

HeadStartRow = Annotated[
    tuple[Dollars, ...], Field(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)
]


class Rules(VariantRules):
    """Any of the game's settings. The rest keep their defaults."""

    kind = "rivals/rules"
    beside_the_cards = (*VariantRules.beside_the_cards, "most_rounds", "open_hands", "no_reading")

    target: Annotated[Dollars, Field(ge=1)] = 800
    """The dollars that a player must bring to the village to win."""
    dice: Annotated[int, Field(ge=1, le=MOST_DICE)] = 2
    """How many dice are rolled."""
    sides: Annotated[int, Field(ge=2, le=MOST_SIDES)] = 6
    """The sides of each die."""
    prison_turns: Annotated[int, Field(ge=0, le=9)] = 0
    """Turns lost on coming to the prison."""
    stop_in_village: bool = True
    """Whether a move may end early in the village."""
    stop_on_station: bool = True
    """Whether a move may end early on a station, for a player who holds its card."""
    card_first: bool = True
    """On a red space with a symbol: whether the card comes before the species."""
    open_hands: Annotated[bool, OMIT_EMPTY] = False
    """Whether action cards are kept face up, for all to see."""
    no_reading: Annotated[bool, OMIT_EMPTY] = False
    """For those who cannot read yet: values are printed as coins, and rules as pictures."""
    head_start: Dollars = 0
    """A house rule: each player starts with this much banked for each player before them.
    Unless it is 0, it replaces the even start."""
    head_starts: Annotated[
        tuple[HeadStartRow, ...], Field(max_length=MOST_PLAYERS - 1), OMIT_EMPTY
    ] = ()
    """The even start, a house rule: a row for each number of players, with the
    dollars that each seat starts with banked."""
    most_rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] = 200
    """A playtest stops a game after this many rounds, and reports it as unfinished."""

    @property
    def rolls(self) -> range:
        return range(self.dice, self.dice * self.sides + 1)

    @property
    def low_roll(self) -> int:
        """The highest that counts as low, for whoever makes up time: 3 with two usual dice."""
        return self.dice + (self.dice > 1)

    @property
    def high_roll(self) -> int:
        """The lowest that counts as high, for whoever dawdles: 10 with two usual dice."""
        return self.rolls[-1] - len(self.rolls) // 5

    def head_starts_for(self, players: int) -> tuple[float, ...]:
        if self.head_start:
            return tuple(seat * self.head_start for seat in range(players))
        return row_for(self.head_starts, players)

    def problems(self) -> Iterator[Problem]:
        return row_problems(self.head_starts)
