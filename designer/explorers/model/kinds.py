"""Every kind of file that the game has."""

from designer.explorers.model.brief import Brief
from designer.explorers.model.card_list import Achievements
from designer.explorers.model.elements import Elements
from designer.explorers.model.map import Map
from designer.explorers.model.pack import Pack
from designer.explorers.model.replay import Replay
from designer.explorers.model.report import Goals, Report
from designer.explorers.model.rules import Rules
from designer.explorers.model.saved_game import SavedGame
from designer.explorers.model.tile import Tile
from designer.explorers.model.variants import VARIANTS

__all__ = [
    "VARIANTS",
    "Achievements",
    "Brief",
    "Elements",
    "Goals",
    "Map",
    "Pack",
    "Replay",
    "Report",
    "Rules",
    "SavedGame",
    "Tile",
]
