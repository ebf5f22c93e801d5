"""People's games beside the bots', as data. No figure mixes the two."""

from typing import Annotated

from pydantic import Field

from designer.documents.model import OMIT_EMPTY, OMIT_NONE, Model, Seed
from designer.playtesting.evidence import Repeatable
from designer.playtesting.report import Figure


class Standing(Model):
    """A person's points, and where they lie among those of greedy bots at as large a table."""

    total: int
    """The points."""
    percentile: float
    """The share of the bots' scores that are lower, with half of the equal ones, from 0 to 100."""
    bots: tuple[int, int, int]
    """The bots' 5th, 50th and 95th percentiles."""


class PlayerStanding(Standing):
    """One player of one game."""

    game: str
    """The game's number or name."""
    player: str
    """Who played."""
    parts: Annotated[dict[str, Standing], OMIT_EMPTY] = Field(default={})
    """The same for each scoring part that was given."""


class PartMeans(Model):
    """The total or one scoring part, over all games."""

    part: str
    """Its name."""
    scores: int
    """How many of the people's scores give it."""
    people: float
    """The people's mean."""
    bots: float
    """The mean of greedy bots, at tables of the same sizes."""


class Likeness(Model):
    """The bot that the table plays most like."""

    bot: str
    """The one whose mean scores lie nearest."""
    others: Annotated[tuple[str, ...], OMIT_EMPTY] = ()
    """The other bots that these games do not rule out."""
    says: str
    """That in words."""


class Timing(Model):
    """The recorded times beside the estimate."""

    games: int
    """How many games were timed."""
    recorded: float
    """Their mean, in minutes."""
    estimated: float
    """Our estimate for those games, at the pace that the rules give."""
    pace: Figure
    """The `table_pace` that would have given the recorded times."""
    says: str
    """That in words."""


class Played(Repeatable):
    """Games that people have played, beside those of bots."""

    kind = "playtest/played"

    name: str
    """What was played."""
    seed: Seed
    """The seed of the bots' games."""
    games: int
    """How many games the people played."""
    bot_games: int
    """How many greedy bots played, at each size of table."""
    caution: str
    """How much, or how little, so many games can show."""
    warnings: Annotated[tuple[str, ...], OMIT_EMPTY] = ()
    """What does not fit between the scores and the rules."""
    players: tuple[PlayerStanding, ...]
    """In the order of the rows."""
    means: tuple[PartMeans, ...]
    """The total, then each scoring part that was given."""
    plays_like: Likeness
    """The nearest bot."""
    timing: Annotated[Timing | None, OMIT_NONE] = None
    """If any game was timed."""
