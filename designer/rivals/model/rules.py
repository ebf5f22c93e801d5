"""Every setting of the game."""

from typing import Annotated

from pydantic import Field

from designer.documents.model import Settings
from designer.rivals.model.vocabulary import MOST_DICE, MOST_ROUNDS, MOST_SIDES, Dollars


class Rules(Settings):
    """Any of the game's settings. The rest keep their defaults."""

    kind = "rivals/rules"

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
    head_start: Dollars = 0
    """A house rule: each player starts with this much banked for each player before them."""
    most_rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] = 200
    """A playtest stops a game after this many rounds, and reports it as unfinished."""

    @property
    def rolls(self) -> range:
        return range(self.dice, self.dice * self.sides + 1)
