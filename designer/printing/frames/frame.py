"""What every frame can draw."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from designer.printing.art_context import Inks
from designer.printing.colours import blended, lightness
from designer.printing.drawing import Box, Drawing, line
from designer.printing.figures import polar, polygon
from designer.printing.options import BLACK, WHITE


@dataclass(frozen=True)
class Frame(ABC):
    inks: Inks
    is_solid: bool  # Or else lines stand for areas, to save ink.

    @abstractmethod
    def outline(self, box: Box, corner: float) -> str:
        """A box with this frame's kind of corners."""

    @abstractmethod
    def banner(self, drawing: Drawing, box: Box) -> None:
        """The ground for a title. Its ornament keeps within a sixth of its height of the edge."""

    @abstractmethod
    def emblem(self, drawing: Drawing, x: float, y: float, radius: float) -> None: ...

    @abstractmethod
    def border(self, drawing: Drawing, box: Box, width: float) -> None:
        """An ornament on the band, between the box and the outline that is `width` inside it."""

    @abstractmethod
    def backdrop(self, drawing: Drawing, ground: str, x: float, y: float) -> None:
        """Faint scenery about a point. It runs past the drawing's edges."""

    @abstractmethod
    def mesh(self, x: float, y: float, step: float) -> str:
        """One repeat of a pattern whose rows are half a step apart, and staggered."""

    def lid_scenery(self, field: Drawing) -> None:
        """What lies on the band, behind a cover's picture."""
        self.backdrop(field, self.inks.band, field.width / 2, field.height * 0.58)

    def panel(self, drawing: Drawing, box: Box) -> None:
        """The ground for text in `ink`."""
        drawing.path(self.outline(box, 1.8), self.inks.paper, self.inks.soft_ink, 0.25)

    def card_edge(self, face: Drawing, bleed: Box, inner: Box, title_foot: float) -> None:
        """Tints a card outside `inner`. By default it is bare: a line would show a bad cut."""
        return

    def window(self, drawing: Drawing, box: Box, ground: str) -> None:
        """The ground for a card's picture."""
        x, y, width, height = box
        scene = Drawing(drawing.fonts, width, height)
        drawing.path(self.outline(box, 0), ground)
        if self.is_solid:
            self.backdrop(scene, ground, width / 2, height / 2)
            drawing.place(scene, x, y, clip=(0, 0, width, height))
        drawing.path(self.outline(box, 0), None, self.inks.ink, 0.3)

    def area(self, colour: str) -> str:
        return colour if self.is_solid else WHITE

    def tone(self, ground: str, strength: float) -> str:
        """For a line that stands out from its ground this much, from 0 to 1."""
        if not self.inks.coloured:
            return BLACK
        if lightness(ground) < 0.5:
            return blended(ground, max(self.inks.paper, self.inks.on_band, key=lightness), strength)
        return blended(ground, self.inks.soft_ink, min(1, 1.4 * strength))

    def hairlines(self, drawing: Drawing, path: str, ground: str, strength: float = 0.2) -> None:
        drawing.path(path, None, self.tone(ground, strength), 0.22 if self.inks.coloured else 0.08)

    def compass_points(
        self, drawing: Drawing, x: float, y: float, reach: float, angles: range, colour: str
    ) -> None:
        """Each is coloured on one flank, as if lit from the side."""
        for angle in angles:
            tip = polar(x, y, reach, angle)
            for hand, fill in ((45, colour), (-45, WHITE)):
                flank = polygon((x, y), polar(x, y, 0.22 * reach, angle + hand), tip)
                drawing.path(flank, fill, self.inks.ink, 0.1 + reach / 150)


def lozenge(x: float, y: float, across: float, down: float) -> str:
    return line((x - across, y), (x, y - down), (x + across, y), (x, y + down)) + "Z "
