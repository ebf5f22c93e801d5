"""The drawings that a skin may name as icons, each on a square of side 100."""

Layer = tuple[str, str | None]
"""A path on a square of side 100, and its fill. With no fill, it is a line."""

SIDE = 100
DARK = "dark"  # A layer filled with the ink, in every style.

DRAWINGS: dict[str, list[Layer]] = {}
