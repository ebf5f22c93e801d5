"""A vector drawing, from which the PDF, PNG and SVG all come.

Lengths are in millimetres from the top left, and type sizes in points.
"""

from dataclasses import dataclass, field, replace
from math import cos, radians, sin
from typing import Literal

from reportlab.lib.units import mm

from designer.printing.fonts import PICTURE, Face, Fonts, run_width
from designer.printing.options import BLACK

Align = Literal["left", "centre", "right"]
Box = tuple[float, float, float, float]

LEADING = 1.24 / mm  # From a type size to the distance between its lines.
_CAP_HEIGHT = 0.66 / mm
_MOST_SQUEEZED = 1.5  # A word that is longer still is broken instead.
_ARC = 0.5523  # Handle length of a Bézier curve that stands for a quarter circle.
_SHARE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


@dataclass(frozen=True)
class Shape:
    path: str  # SVG's absolute M, L, C and Z, and plain decimals, with spaces between all.
    fill: str | None
    stroke: str | None
    width: float
    dash: float
    opacity: float
    even_odd: bool = False


@dataclass(frozen=True)
class Letters:
    text: str
    x: float
    baseline: float
    font: str
    size: float
    colour: str
    is_mark: bool = False  # A few letters or digits with room all round, such as a coordinate.

    def resized(self, size: float) -> "Letters":
        """About its centre."""
        growth = size - self.size
        x = self.x - run_width(self.text, self.font, growth) / 2
        return replace(self, x=x, baseline=self.baseline + growth * _CAP_HEIGHT / 2, size=size)


@dataclass(frozen=True)
class Bitmap:
    """A user's picture, which fills its drawing."""

    kind: str  # "png" or "jpeg".
    data: bytes
    pixels: int  # Across.
    owner: str  # What it is the picture of, for a warning.


@dataclass(frozen=True)
class Placed:
    drawing: "Drawing"
    x: float
    y: float
    scale: float
    turns: int
    clip: Box | None
    tilt: float = 0  # Degrees clockwise about its middle, after the turns.

    @property
    def matrix(self) -> tuple[float, ...]:
        """Turns the drawing clockwise, and puts the top left of the result at x, y."""
        s, w, h = self.scale, self.drawing.width * self.scale, self.drawing.height * self.scale
        turned = [
            (s, 0, 0, s, 0, 0),
            (0, s, -s, 0, h, 0),
            (-s, 0, 0, -s, w, h),
            (0, -s, s, 0, 0, w),
        ]
        a, b, c, d, x, y = turned[self.turns % 4]
        if self.tilt:
            middle_x, middle_y = (h / 2, w / 2) if self.turns % 2 else (w / 2, h / 2)
            angle = complex(cos(radians(self.tilt)), sin(radians(self.tilt)))
            across, down = complex(a, b) * angle, complex(c, d) * angle
            corner = complex(x - middle_x, y - middle_y) * angle + complex(middle_x, middle_y)
            (a, b), (c, d), (x, y) = ((own.real, own.imag) for own in (across, down, corner))
        return (a, b, c, d, self.x + x, self.y + y)


Item = Shape | Letters | Bitmap | Placed


@dataclass(eq=False)
class Drawing:
    """Items are painted in order. A background may reach past the edges, as bleed."""

    fonts: Fonts
    width: float
    height: float
    items: list[Item] = field(default_factory=list)
    credit: str = ""  # Owed wherever this drawing is shown.
    least_type: float = 0  # For one that will be shrunk. Text is smaller only if it would not fit.
    spared: list[Box] = field(default_factory=list)  # Seams and joining marks keep off these.

    def path(
        self,
        path: str,
        fill: str | None = None,
        stroke: str | None = None,
        width: float = 0.25,
        dash: float = 0,
        opacity: float = 1,
    ) -> None:
        if path:
            self.items.append(Shape(path, fill, stroke, width, dash, opacity))

    def place(
        self,
        drawing: "Drawing",
        x: float,
        y: float,
        scale: float = 1,
        turns: int = 0,
        clip: Box | None = None,
        tilt: float = 0,
    ) -> None:
        """`clip` is in the placed drawing's own lengths."""
        self.items.append(Placed(drawing, x, y, scale, turns, clip, tilt))

    def fit(self, drawing: "Drawing", box: Box) -> None:
        """Places a drawing in the middle of a box, as large as it goes."""
        x, y, width, height = box
        scale = min(width / drawing.width, height / drawing.height)
        x, y = x + (width - drawing.width * scale) / 2, y + (height - drawing.height * scale) / 2
        self.place(drawing, x, y, scale)

    def fill(self, drawing: "Drawing", box: Box) -> None:
        """Covers a box with the middle of a drawing."""
        x, y, width, height = box
        scale = max(width / drawing.width, height / drawing.height)
        left, top = (drawing.width - width / scale) / 2, (drawing.height - height / scale) / 2
        clip = (left, top, width / scale, height / scale)
        self.place(drawing, x - left * scale, y - top * scale, scale, clip=clip)

    def text(
        self,
        text: str,
        x: float,
        middle: float,
        size: float,
        face: Face = "text",
        colour: str = BLACK,
        align: Align = "left",
        within: float | None = None,
    ) -> float:
        """One line, with its capitals centred on `middle`. It shrinks to fit. Gives its width."""
        size = max(size, self.least_type)
        width = self.fonts.width(text, face, size)
        if within is not None and width > within:
            size, width = size * within / width, within
        x -= width * _SHARE[align]
        baseline, is_mark = middle + size * _CAP_HEIGHT / 2, align == "centre" and len(text) <= 3
        for font, letters in self.fonts.runs(text, face):
            step = run_width(letters, font, size)
            if font == PICTURE:
                self.fit(self.fonts.picture_of(letters), (x, middle - step / 2, step, step))
            else:
                self.items.append(Letters(letters, x, baseline, font, size, colour, is_mark))
            x += step
        return width

    def label(
        self,
        text: str,
        box: Box,
        size: float,
        face: Face = "text",
        colour: str = BLACK,
        align: Align = "centre",
    ) -> None:
        """Text that wraps, then shrinks, until it fits the box."""
        (x, y, width, height), size = box, max(size, self.least_type)
        widest = max(self.fonts.width(word, face, size) for word in text.split(" "))
        if width < widest < _MOST_SQUEEZED * width:
            size *= 0.999 * width / widest
        while len(lines := self.fonts.wrap(text, face, size, width)) * size * LEADING > height:
            size *= 0.94
        top = y + (height - (len(lines) - 1) * size * LEADING) / 2
        unbound = replace(self, least_type=0)  # It shares this drawing's items.
        for index, line in enumerate(lines):
            middle = top + index * size * LEADING
            unbound.text(line, x + width * _SHARE[align], middle, size, face, colour, align, width)


def credits_in(*drawings: Drawing) -> str:
    """What is owed for showing these drawings and all that they place."""
    found = list(drawings)
    seen = set(found)
    for drawing in found:
        for item in drawing.items:
            if isinstance(item, Placed) and item.drawing not in seen:
                seen.add(item.drawing)
                found.append(item.drawing)
    return ". ".join(dict.fromkeys(drawing.credit for drawing in found if drawing.credit))


def line(*points: tuple[float, float]) -> str:
    return " ".join(f"{'L' if i else 'M'} {x:.3f} {y:.3f}" for i, (x, y) in enumerate(points)) + " "


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
    return rounded(corners, radius) if radius else line(*corners) + "Z "


def circle(x: float, y: float, radius: float) -> str:
    return rectangle(x - radius, y - radius, 2 * radius, 2 * radius, radius)


def rounded(corners: list[tuple[float, float]], radius: float) -> str:
    """A closed outline of right angles, each eased into a quarter circle."""

    def towards(corner: tuple[float, float], other: tuple[float, float], length: float) -> str:
        share = length / (abs(other[0] - corner[0]) + abs(other[1] - corner[1]))
        return " ".join(f"{a + (b - a) * share:.3f}" for a, b in zip(corner, other, strict=True))

    path, handle = "", radius * (1 - _ARC)
    for index, corner in enumerate(corners):
        before, after = corners[index - 1], corners[(index + 1) % len(corners)]
        path += f"{'L' if index else 'M'} {towards(corner, before, radius)} "
        path += f"C {towards(corner, before, handle)} {towards(corner, after, handle)} "
        path += f"{towards(corner, after, radius)} "
    return path + "Z "
