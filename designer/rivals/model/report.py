"""The files that playtesting and tuning Rivals read and write."""

from designer.playtesting import report
from designer.playtesting.tuning import goals
from designer.rivals.model.replay import Replay


class Report(report.Report):
    """The results of a playtest of Rivals of Discovery by bots."""

    kind = "rivals/report"

    lengths: tuple[tuple[int, int], ...]
    """[rounds, how many games took that many] at the main table."""
    landings: tuple[float, ...]
    """For each space of the board, how often a move ends there in a game."""
    first_game: Replay
    """The main table's first game, move by move."""


class Goals(goals.Goals):
    """What `designer tune` aims for in Rivals of Discovery, and what it may change."""

    kind = "rivals/goals"
