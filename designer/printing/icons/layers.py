"""What an icon is made of."""

Layer = tuple[str, str | None]
"""A path on a square of side 100, and its fill. With no fill, it is a line."""

SIDE = 100
DARK = "dark"  # A layer filled with the ink, in every style.
FINE = "fine"  # A thin line, for detail.
GLINT = "glint"  # A white line, for a highlight.
