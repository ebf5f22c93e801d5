"""Which frame a job is drawn in."""

from designer.printing.art_context import ArtContext
from designer.printing.frames.chart import Chart
from designer.printing.frames.console import Console
from designer.printing.frames.frame import Frame
from designer.printing.frames.plain import Plain

_FRAMES: dict[str, type[Frame]] = {"plain": Plain, "console": Console, "chart": Chart}


def frame_of(art: ArtContext) -> Frame:
    return _FRAMES[art.frame](art.inks, is_solid=art.printer.style == "colour")
