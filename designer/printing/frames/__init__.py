"""The borders, title bands and backs that a skin's frame stands for."""

from designer.printing.art_context import ArtContext
from designer.printing.drawing import Box, Drawing
from designer.printing.frames.backs import back
from designer.printing.frames.choice import frame_of

__all__ = ["back", "banner", "emblem", "frame_of"]


def banner(art: ArtContext, drawing: Drawing, box: Box) -> None:
    """The ground for a title, which is then written in `on_band`."""
    frame_of(art).banner(drawing, box)


def emblem(art: ArtContext, drawing: Drawing, x: float, y: float, radius: float) -> None:
    frame_of(art).emblem(drawing, x, y, radius)
