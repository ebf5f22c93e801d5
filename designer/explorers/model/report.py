"""The files that playtesting and tuning Explorers read and write."""

from typing import Annotated

from pydantic import Field

from designer.documents.model import OMIT_EMPTY, OMIT_NONE, Model
from designer.explorers.model.elements import NO_ELEMENTS, OwnElements, WithElements
from designer.explorers.model.map import Map
from designer.explorers.model.replay import Replay
from designer.explorers.model.tile import Tile
from designer.playtesting import report
from designer.playtesting.report import Figure
from designer.playtesting.tuning import goals


class Heat(Model):
    """How often each space of a tile is crossed."""

    tile: Tile
    """The tile."""
    percent: tuple[tuple[int, ...], ...]
    """For each space, the share of players who crossed it when the tile was in play."""


class RatedSetup(Model):
    """A set-up and how it plays."""

    label: str
    """Why it is shown."""
    map: Map
    """The map, with its set-up code."""
    mean_score: Figure
    """The mean score on it, on deals that played no part in picking it."""


class Rank(Model):
    """A title for a solo score."""

    title: str
    """The rank's name."""
    at_least: int
    """The score that earns it."""
    percentile: int
    """The share of bots' solo games that scored less."""


class Report(report.Report, WithElements):
    """The results of a playtest of Explorers by bots."""

    kind = "explorers/report"
    is_whole_game = True

    elements: OwnElements = NO_ELEMENTS
    """The new terrains, objects and scorings played with."""
    influences: Annotated[dict[str, str], OMIT_EMPTY] = Field(default={})
    """For each element's id, how it changes the way that bots play."""
    scores: tuple[tuple[int, int], ...]
    """[score, how many players ended on it] at the main table."""
    heat: tuple[Heat, ...]
    """The heat map of each tile that was played."""
    map: Annotated[Map | None, OMIT_NONE] = None
    """The map, if one map was playtested."""
    map_heat: Annotated[tuple[tuple[int, ...], ...], OMIT_EMPTY] = ()
    """For each cell of a whole map, the share of players who crossed it."""
    setups: tuple[RatedSetup, ...] = ()
    """The set-up of the printed sheets, and the easiest and hardest found."""
    solo_ranks: tuple[Rank, ...] = ()
    """Ranks for solo play."""
    first_game: Replay
    """The main table's first game, move by move."""


class Goals(goals.Goals):
    """What `designer tune` aims for in Explorers, and what it may change."""

    kind = "explorers/goals"
