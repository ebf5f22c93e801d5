"""The frame of a spaceship's console: cut corners, a ringed planet and stars."""

from math import hypot
from random import Random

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
    star,
    with_mirror,
)
from designer.printing.frames.frame import Frame
from designer.printing.options import WHITE

_TILT = -22
_NEAR_RING = (
    "M -88 0 C -88 14 -49 25 0 25 C 49 25 88 14 88 0 L 68 -1 C 68 7 38 14 0 14 "
    "C -38 14 -68 7 -68 -1 Z"
)
_FAR_RING = moved(_NEAR_RING, 0, 0, degrees=180)
_CLOUDS = "M -43 -20 C -20 -10 20 -10 43 -20 L 36 -31 C 16 -23 -16 -23 -36 -31 Z"
_SKY_PER_STAR = 55  # In square millimetres.


class Console(Frame):
    def outline(self, box: Box, corner: float) -> str:
        left, top, width, height = box
        right, foot = left + width, top + height
        return polygon(
            *((left, top + corner), (left + corner, top)),
            *((right - corner, top), (right, top + corner)),
            *((right, foot - corner), (right - corner, foot)),
            *((left + corner, foot), (left, foot - corner)),
        )

    def banner(self, drawing: Drawing, box: Box) -> None:
        (x, _, width, height), inks = box, self.inks
        corner, light = min(height * 0.22, 6), self.tone(inks.band, 0.75)
        drawing.path(self.outline(box, corner), inks.band, inks.band, 0.3)
        rim = inset(box, 0.3 + height / 45)
        drawing.path(self.outline(rim, corner * 0.85), None, light, 0.15 + height / 160)
        bracket = line((0, corner * 1.5), (0, corner * 0.85), (corner * 0.85, 0), (corner * 2.2, 0))
        drawing.path(in_corners(bracket, rim), None, light, 0.35 + height / 60)
        half, foot = 0.25 + height / 70, rim[1] + rim[3]
        lamp = (x + width * 0.38, foot - half, width * 0.24, 2 * half)
        drawing.path(self.outline(lamp, half), inks.accent)

    def emblem(self, drawing: Drawing, x: float, y: float, radius: float) -> None:
        inks, weight = self.inks, 0.14 + radius / 70
        light = self.tone(inks.band, 0.9)
        drawing.path(circle(x, y, radius), inks.band, light, weight)
        self.hairlines(drawing, spokes(x, y, radius * 0.91, radius, 36), inks.band, 0.6)
        edge = inks.ink if self.is_solid else light
        cloud = blended(inks.accent, WHITE, 0.45)
        for path, fill, stroke in (
            (_FAR_RING, self.area(light), None if self.is_solid else edge),
            (circle(0, 0, 48), self.area(inks.accent), edge),
            (_CLOUDS, self.area(cloud), None if self.is_solid else inks.accent),
            (_NEAR_RING, self.area(light), None if self.is_solid else edge),
            (star(-12, -69, 13, 3.5) + star(20, 66, 9, 2.5) + circle(48, -52, 3), light, None),
        ):
            drawing.path(moved(path, x, y, radius / 100, _TILT), fill, stroke, weight * 0.7)

    def border(self, drawing: Drawing, box: Box, width: float) -> None:
        (x, y, across, down), light = box, self.tone(self.inks.band, 0.8)
        drawing.path(self.outline(inset(box, width), 1.5 * width), None, light, 0.25)
        bend, edge = 2.2 * width, 0.2 * width
        bracket = line((edge, 3 * bend), (edge, bend), (bend, edge), (3 * bend, edge))
        drawing.path(in_corners(bracket, box), None, light, width * 0.35)
        rungs = (y + down / 2 + step * width for step in range(-7, 8))
        gauge = "".join(line((x + edge / 2, own), (x + 0.6 * width, own)) for own in rungs)
        drawing.path(with_mirror(gauge, x + across / 2), None, light, width * 0.12)
        lamp = line((across * 0.4, edge), (across / 2, edge))
        drawing.path(in_corners(lamp, box), None, self.inks.accent, width * 0.4)

    def backdrop(self, drawing: Drawing, ground: str, x: float, y: float) -> None:
        width, height, random = drawing.width, drawing.height, Random(3)
        reach = hypot(width, height)
        orbits = "".join(oval(0, 0, reach * own, reach * own * 0.62) for own in (0.27, 0.38, 0.52))
        self.hairlines(drawing, moved(orbits, x, y, degrees=_TILT), ground, 0.25)
        for strength, size, share in ((0.35, 0.16, 1), (0.7, 0.25, 0.3), (0.9, 1.1, 0.07)):
            count = round(share * width * height / (_SKY_PER_STAR * (1 if self.is_solid else 3)))
            spots = ((random.uniform(0, width), random.uniform(0, height)) for _ in range(count))
            if size < 1:
                specks = "".join(line(spot, (spot[0] + 0.01, spot[1])) for spot in spots)
                drawing.path(specks, None, self.tone(ground, strength), 2 * size)
            else:
                sparks = (star(*spot, size * random.uniform(1, 1.8), 0.3) for spot in spots)
                drawing.path("".join(sparks), self.tone(ground, strength))

    def mesh(self, x: float, y: float, step: float) -> str:
        return polygon(*(polar(x, y, step * 0.3, angle) for angle in range(0, 360, 60)))

    def lid_scenery(self, field: Drawing) -> None:
        """The rim of a planet, glowing."""
        super().lid_scenery(field)
        inks, radius = self.inks, field.width * 0.95
        middle = (field.width * 0.3, field.height * 0.72 + radius)
        for step in range(12, 0, -1) if self.is_solid else ():
            glow = blended(inks.band, inks.accent, 0.75 * (1 - step / 13) ** 2)
            field.path(circle(*middle, radius + 1.6 * step), glow)
        land = self.area(blended(inks.band, inks.accent, 0.3))
        field.path(circle(*middle, radius), land, self.tone(land, 0.8), 0.5)
        parallels = "".join(circle(*middle, radius - step**2) for step in range(2, 10))
        self.hairlines(field, parallels, land, 0.15)

    def panel(self, drawing: Drawing, box: Box) -> None:
        inks = self.inks
        drawing.path(self.outline(box, 1.6), inks.paper, inks.soft_ink, 0.2)
        bracket = line((0, 3.6), (0, 1.6), (1.6, 0), (5, 0))
        drawing.path(in_corners(bracket, inset(box, 0.12)), None, inks.ink, 0.5)

    def card_edge(self, face: Drawing, bleed: Box, inner: Box, title_foot: float) -> None:
        x, y, width, height = inner
        face.path(rectangle(*bleed), self.inks.band)
        screen = (x, title_foot, width, y + height - title_foot)
        face.path(self.outline(screen, 1.4), self.inks.paper)

    def window(self, drawing: Drawing, box: Box, ground: str) -> None:
        super().window(drawing, box, ground)
        x, y, width, height = box
        middle, radius = (x + width / 2, y + height / 2), min(width, height) / 2 - 1
        if self.is_solid:
            drawing.path(circle(*middle, radius - 1.2), blended(ground, WHITE, 0.55))
        sight = arc(*middle, radius, -40, 40) + arc(*middle, radius, 140, 220)
        drawing.path(sight, None, self.tone(ground, 0.6), 0.3)
        bracket = line((0, 3), (0, 0), (3, 0))
        drawing.path(in_corners(bracket, inset(box, 1.5)), None, self.tone(ground, 0.6), 0.4)
