"""People's scores, as a file."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from designer.documents.model import OMIT_EMPTY, OMIT_NONE, Document, Model, Name
from designer.documents.problems import Problem, quoted

MOST_ROWS = 10_000

Points = Annotated[int, Field(ge=-1_000_000, le=10_000_000)]


class Score(Model):
    """What one player made in one game."""

    game: Name
    """The game's number or name, which all its players share."""
    player: Name
    """Who played."""
    total: Points
    """Their points, without any head start. In Rivals, their dollars at the end."""
    parts: Annotated[dict[str, Points], OMIT_EMPTY] = Field(default={})
    """Their points from each scoring part, such as "gems"."""
    minutes: Annotated[Annotated[float, Field(ge=1, le=1440)] | None, OMIT_NONE] = None
    """How long the game took. One of its rows is enough."""
    rounds: Annotated[Annotated[int, Field(ge=1, le=1000)] | None, OMIT_NONE] = None
    """In Rivals, how many rounds it took. One of its rows is enough."""
    date: Annotated[Name | None, OMIT_NONE] = None
    """When it was played, in any form."""
    notes: Annotated[Annotated[str, Field(max_length=2000)] | None, OMIT_NONE] = None
    """Anything worth remembering."""
    played_under: Annotated[Name | None, OMIT_NONE] = None
    """A fingerprint of the rules, which the web app notes as a game is entered."""


class Scores(Document):
    """Games that people have played."""

    kind = "playtest/scores"

    rows: Annotated[tuple[Score, ...], Field(min_length=1, max_length=MOST_ROWS)]
    """One for each player of each game."""

    @property
    def games(self) -> dict[str, list[int]]:
        """The numbers of each one's rows."""
        names: dict[str, str] = {}
        games: dict[str, list[int]] = {}
        for number, row in enumerate(self.rows):
            games.setdefault(names.setdefault(row.game.casefold(), row.game), []).append(number)
        return games

    def of_game(self, numbers: list[int], key: str) -> Any:
        """What any of these rows says of the whole game."""
        return next(filter(None, (getattr(self.rows[number], key) for number in numbers)), None)

    def problems(self) -> Iterator[Problem]:
        for game, numbers in self.games.items():
            seen = set[str]()
            for number, row in ((number, self.rows[number]) for number in numbers):
                if row.player.casefold() in seen:
                    said = f"{quoted(row.player)} is in game {quoted(game)} twice."
                    mend = "Give each game its own number, and each player their own name."
                    yield Problem(f"{said} {mend}", ("rows", number, "player"))
                seen.add(row.player.casefold())
                for key in ("minutes", "rounds"):
                    if getattr(row, key) not in (None, first := self.of_game(numbers, key)):
                        said = f"Another row gives game {quoted(game)} {first:g} {key}."
                        yield Problem(f"{said} Keep one figure.", ("rows", number, key))
