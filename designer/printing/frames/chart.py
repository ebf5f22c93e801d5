"""The frame of an old sea chart: scrolls, a wind rose, rhumb lines and a graduated border."""

from math import hypot

from designer.printing.colours import blended
from designer.printing.drawing import Box, Drawing, circle, line, rectangle
from designer.printing.figures import (
    arc,
    in_corners,
    inset,
    moved,
    oval,
    polar,
    polygon,
    spokes,
    with_mirror,
)
from designer.printing.frames.frame import Frame
from designer.printing.options import WHITE

_LILY = with_mirror(
    "M 0 0 L 0 -30 C 8 -22 7 -15 2 -8 C 8 -19 19 -14 14 -5 C 12 -10 7 -9 5 -4 L 6 0 Z", 0
)


class Chart(Frame):
    def outline(self, box: Box, corner: float) -> str:
        left, top, width, height = box
        right, foot = left + width, top + height
        corners = ((left, top), (right, top), (right, foot), (left, foot))
        bites = (
            polar(*own, corner, 90 * index + angle)
            for index, own in enumerate(corners)
            for angle in range(90, -1, -15 if corner else -91)
        )
        return polygon(*bites)

    def banner(self, drawing: Drawing, box: Box) -> None:
        (x, y, width, height), inks = box, self.inks
        roll, weight = min(height * 0.16, 6), 0.2 + height / 150
        sag, middle = roll * 0.3, x + width / 2
        sheet = (x + roll / 2, y + sag, width - roll, height - 2 * sag)
        drawing.path(rectangle(*sheet), inks.band, inks.ink, weight)
        rule = line((0, roll * 0.25), (sheet[2] / 2, roll * 0.25))
        self.hairlines(drawing, in_corners(rule, sheet), inks.band, 0.45)
        rod, shaded = rectangle(x, y, roll, height, roll * 0.35), self.tone(inks.band, 0.25)
        drawing.path(with_mirror(rod, middle), self.area(shaded), inks.ink, weight)
        rows = (y + roll + step * 0.7 for step in range(int((height - 1.3 * roll) / 0.7)))
        shading = "".join(
            line((x + roll * 0.6, own), (x + roll, own - roll * 0.15)) for own in rows
        )
        drawing.path(with_mirror(shading, middle), None, inks.ink, weight * 0.4)
        end = oval(x + roll / 2, y + sag, roll / 2, sag)
        curl = oval(x + roll * 0.55, y + sag, roll / 6, sag / 3)
        drawing.path(with_mirror(end + curl, middle), inks.paper, inks.ink, weight * 0.7)

    def emblem(self, drawing: Drawing, x: float, y: float, radius: float) -> None:
        inks, fine = self.inks, 0.08 + radius / 150
        drawing.path(circle(x, y, radius), inks.paper, inks.ink, 2 * fine)
        drawing.path(circle(x, y, radius * 0.95), None, inks.ink, fine)
        drawing.path(circle(x, y, radius * 0.7), self.area(inks.band), inks.ink, fine)
        drawing.path(circle(x, y, radius * 0.61), inks.paper, inks.ink, fine)
        degrees = spokes(x, y, radius * 0.61, radius * 0.7, 64 if radius > 10 else 32)
        drawing.path(degrees, None, inks.ink, fine)
        for reach, angles, colour in (
            (0.58, range(22, 360, 45), inks.soft_ink),
            (0.8, range(45, 360, 90), inks.accent),
            (0.93, range(0, 360, 90), inks.ink),
        ):
            self.compass_points(drawing, x, y, reach * radius, angles, colour)
        north = moved(_LILY, x, y - 0.66 * radius, radius / 92)
        drawing.path(north, inks.accent, inks.paper, 3 * fine)
        drawing.path(north, inks.accent)
        drawing.path(circle(x, y, radius * 0.11), inks.paper, inks.ink, fine)
        drawing.path(circle(x, y, radius * 0.05), inks.accent)

    def border(self, drawing: Drawing, box: Box, width: float) -> None:
        colour, scale = self.tone(self.inks.band, 1), inset(box, 0.45 * width)
        thickness, degrees = 0.55 * width, ""
        for is_upright, length in enumerate((scale[2] / 2, scale[3] / 2)):
            count = 2 * round(length / (5 * width)) + 1
            step = (length - 2.05 * width) / (count + 0.5)
            for start in (2.05 * width + index * step for index in range(1, count + 1, 2)):
                size = min(step, length - start)
                along = (0, start, thickness, size) if is_upright else (start, 0, size, thickness)
                degrees += rectangle(*along)
        drawing.path(rectangle(*inset(box, 0.1 * width)), None, colour, 0.2 * width)
        rules = rectangle(*scale) + self.outline(inset(box, width), 1.5 * width)
        drawing.path(rules, None, colour, 0.18)
        drawing.path(in_corners(degrees, scale), self.area(colour), colour, 0.12)
        boss = circle(1.35 * width, 1.35 * width, 0.5 * width)
        drawing.path(in_corners(boss, box), self.area(self.inks.accent), colour, 0.15)

    def backdrop(self, drawing: Drawing, ground: str, x: float, y: float) -> None:
        reach = hypot(drawing.width, drawing.height)
        ring = 0.36 * reach
        roses = (polar(x, y, ring, angle) for angle in range(45, 360, 90))
        rhumbs = "".join(spokes(*own, 0, reach, 16) for own in roses if reach > 150)
        self.hairlines(drawing, rhumbs + circle(x, y, ring), ground, 0.14)
        self.hairlines(drawing, spokes(x, y, 0, reach, 32), ground, 0.24)

    def mesh(self, x: float, y: float, step: float) -> str:
        """Waves, each half hidden by the two below it."""
        crests = ((0.5, 180, 360), (0.36, 194, 346), (0.22, 205, 335))
        return "".join(arc(x, y, step * own, start, end) for own, start, end in crests)

    def lid_scenery(self, field: Drawing) -> None:
        """Parchment that has darkened towards its edges."""
        whole, band = (0, 0, field.width, field.height), self.inks.band
        for step in range(17) if self.is_solid else ():
            aged = blended(band, self.inks.soft_ink, 0.35 * (1 - step / 16) ** 2)
            field.path(rectangle(*inset(whole, 4 + 1.4 * step), 2 * step), aged)
        super().lid_scenery(field)

    def panel(self, drawing: Drawing, box: Box) -> None:
        inks = self.inks
        drawing.path(self.outline(box, 1.3), inks.paper, inks.ink, 0.3)
        drawing.path(self.outline(inset(box, 0.55), 1.2), None, inks.soft_ink, 0.1)

    def card_edge(self, face: Drawing, bleed: Box, inner: Box, title_foot: float) -> None:
        inks = self.inks
        face.path(rectangle(*bleed), blended(inks.band, inks.soft_ink, 0.45))
        face.path(self.outline(inner, 1.3), inks.paper, inks.ink, 0.25)

    def window(self, drawing: Drawing, box: Box, ground: str) -> None:
        super().window(drawing, box, ground)
        x, y, width, height = box
        if self.is_solid:
            vignette = circle(x + width / 2, y + height / 2, min(width, height) * 0.43)
            drawing.path(vignette, blended(ground, WHITE, 0.4), self.tone(ground, 0.3), 0.2)
        drawing.path(self.outline(inset(box, 1), 2), None, self.inks.ink, 0.15)
