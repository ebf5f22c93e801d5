"""Every kind of file that the game has."""

from designer.rivals.model.board import Board
from designer.rivals.model.brief import Brief
from designer.rivals.model.cards import Cards
from designer.rivals.model.pack import Pack
from designer.rivals.model.replay import Replay
from designer.rivals.model.report import Goals, Report
from designer.rivals.model.rules import Rules
from designer.rivals.model.saved_game import SavedGame
from designer.rivals.model.variants import VARIANTS
from designer.rivals.model.vocabulary import FEWEST_PLAYERS

__all__ = [
    "FEWEST_PLAYERS",
    "VARIANTS",
    "Board",
    "Brief",
    "Cards",
    "Goals",
    "Pack",
    "Replay",
    "Report",
    "Rules",
    "SavedGame",
]
