"""The drawings that a skin may name as icons, each on a square of side 100.

A pen's cross runs along the diagonals, so what tells an object apart lies across or upright.
"""

from designer.printing.icons import chart_objects, chart_signs, space_objects, space_signs
from designer.printing.icons.layers import DARK, FINE, GLINT, SIDE, Layer

__all__ = ["DARK", "DRAWINGS", "FINE", "GLINT", "SIDE", "Layer"]

DRAWINGS = space_objects.ICONS | space_signs.ICONS | chart_objects.ICONS | chart_signs.ICONS
