"""The frame of a surveyor's map: round corners, a compass and contour lines."""

from functools import lru_cache
from math import hypot, radians, sin

from designer.printing.drawing import Box, Drawing, circle, rectangle
from designer.printing.figures import in_corners, inset, polar, polygon, spokes
from designer.printing.frames.frame import Frame, lozenge


class Plain(Frame):
    def outline(self, box: Box, corner: float) -> str:
        return rectangle(*box, corner)

    def banner(self, drawing: Drawing, box: Box) -> None:
        inks, corner = self.inks, 1.5 if box[3] < 15 else 2.5
        drawing.path(self.outline(box, corner), inks.band, inks.ink, 0.3)
        keyline = self.outline(inset(box, 0.4 + box[3] / 40), corner * 0.6)
        self.hairlines(drawing, keyline, inks.band, 0.5)

    def emblem(self, drawing: Drawing, x: float, y: float, radius: float) -> None:
        inks = self.inks
        drawing.path(circle(x, y, radius), inks.paper, inks.ink, 0.35)
        dial = circle(x, y, radius * 0.66) + spokes(x, y, radius * 0.82, radius * 0.91, 32)
        drawing.path(dial, stroke=inks.soft_ink, width=0.1 + radius / 120)
        self.compass_points(drawing, x, y, 0.62 * radius, range(45, 360, 90), inks.soft_ink)
        self.compass_points(drawing, x, y, 0.92 * radius, range(0, 360, 90), inks.accent)

    def border(self, drawing: Drawing, box: Box, width: float) -> None:
        colour = self.tone(self.inks.band, 0.85)
        drawing.path(self.outline(inset(box, width * 0.2), 2.2 * width), None, colour, width * 0.25)
        drawing.path(self.outline(inset(box, width), 1.5 * width), None, colour, 0.2)
        stud = lozenge(2.6 * width, 2.6 * width, 0.55 * width, 0.55 * width)
        drawing.path(in_corners(stud, box), colour)

    def backdrop(self, drawing: Drawing, ground: str, x: float, y: float) -> None:
        reach = hypot(drawing.width, drawing.height) * 0.75
        gap = 2.2 + reach / 70
        contours = (_contour(x, y, level * gap, level) for level in range(1, int(reach / gap)))
        self.hairlines(drawing, "".join(contours), ground, 0.17)

    def mesh(self, x: float, y: float, step: float) -> str:
        return lozenge(x, y, step / 2, step / 2) + lozenge(x, y, step / 9, step / 9)


@lru_cache(512)  # Every card of a deck has the same ones.
def _contour(x: float, y: float, radius: float, level: int) -> str:
    def swell(angle: float) -> float:
        broad = 0.11 * sin(3 * angle + level / 7) + 0.06 * sin(5 * angle + 2 - level / 5)
        return 1 + broad + 0.025 * sin(11 * angle + level / 3)

    return polygon(*(polar(x, y, radius * swell(radians(a)), a) for a in range(0, 360, 2)))
