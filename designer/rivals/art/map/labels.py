"""What is written on the map. Each function gives several sizes and shapes, for the best to fit."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from designer.printing.colours import shaded
from designer.printing.drawing import LEADING, Drawing, rectangle
from designer.printing.figures import with_mirror
from designer.printing.frames.choice import frame_of
from designer.printing.frames.frame import lozenge
from designer.printing.options import WHITE
from designer.printing.scenery.shapes import polygon
from designer.printing.scenery.tones import Tones, is_lavish
from designer.rivals.art.context import ArtContext

Choices = Iterable[tuple[Drawing, float]]
"""Ways to draw one thing, each with how much worse it is than the best."""

_LONGEST_LINE = 6.0  # Millimetres, for each point of the type's size.


@dataclass(frozen=True)
class _Words:
    lines: list[str]
    size: float
    width: float
    flaw: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING * 0.95

    def write(self, drawing: Drawing, x: float, y: float, colour: str) -> None:
        """About this point."""
        for number, line in enumerate(self.lines):
            middle = y + self.height * ((number + 0.5) / len(self.lines) - 0.5)
            drawing.text(line, x, middle, self.size, "title", colour, "centre")


def tags(art: ArtContext, name: str, is_village: bool) -> Choices:
    inks = art.inks
    ground, colour = (inks.band, inks.on_band) if is_village else (inks.paper, inks.ink)
    for words in _settings(art, name, (13, 11, 9, 7) if is_village else (9.5, 8.5, 7)):
        tag = art.drawing(words.width + 3.2, words.height + 1.4)
        tag.path(frame_of(art).outline((0, 0, tag.width, tag.height), 0.9), ground, inks.ink, 0.3)
        words.write(tag, tag.width / 2, tag.height / 2, colour)
        yield tag, words.flaw


def start(art: ArtContext, radius: float) -> Drawing:
    """For a village of this radius."""
    inks, word, size = art.inks, art.say("Start"), max(7, radius * 0.9)
    tag = art.drawing(art.fonts.width(word, "bold", size) + 2.4, size * LEADING)
    tag.path(rectangle(0, 0, tag.width, tag.height, 1), inks.band, inks.ink, 0.3)
    tag.text(word, tag.width / 2, tag.height / 2, size, "bold", inks.on_band, "centre")
    return tag


def cartouches(art: ArtContext, title: str) -> Choices:
    for words in _settings(art, title, (30, 24, 19, 15, 11)):
        rim = words.size / 4.5
        height = words.height + 1.4 * rim
        cartouche = art.drawing(words.width + 1.4 * rim + height / 2.5, height)
        frame_of(art).banner(cartouche, (0, 0, cartouche.width, height))
        words.write(cartouche, cartouche.width / 2, height / 2, art.inks.on_band)
        yield cartouche, 0.5 * words.flaw


def ribbons(art: ArtContext, letter: str, name: str, tones: Tones) -> Choices:
    """For a region, in its colour and with swallowtails."""
    ink, ground = art.inks.ink, tones["ground"]
    cloth, fold, thread = ground, tones["shade"], ink
    if is_lavish(tones):
        cloth, fold, thread = shaded(ground, 0.62), shaded(ground, 0.45), WHITE
    for words in _settings(art, name, (15, 12.5, 10, 8)):
        tail, badge = words.size / 4, words.size * 0.62
        width, height = words.width + badge + 4.5, max(words.height + 2, badge + 1)
        ribbon, drop = art.drawing(width + 2 * tail, height + 1.2), 1j * (height - 1)
        corners = (0, 2 * tail, 2 * tail + drop, drop, 0.6 * tail + drop / 2)
        tails = with_mirror(polygon(*(2.2j + own for own in corners)), ribbon.width / 2)
        ribbon.path(tails, fold, ink, 0.25)
        ribbon.path(rectangle(tail, 0, width, height), cloth, ink, 0.3)
        x, y = tail + 1.2 + badge / 2, height / 2
        ribbon.path(lozenge(x, y, badge / 2, badge / 2), art.inks.paper, thread, 0.25)
        ribbon.text(letter, x, y, words.size * 0.9, "bold", ink, "centre")
        words.write(ribbon, tail + width - 2 - words.width / 2, y, thread)
        yield ribbon, words.flaw


def compasses(art: ArtContext) -> Choices:
    for smaller, radius in enumerate((16, 13, 10.5)):
        compass = art.drawing(2 * radius, 2 * radius)
        frame_of(art).emblem(compass, radius, radius, radius)
        yield compass, 0.25 * smaller


def _settings(art: ArtContext, text: str, sizes: Iterable[float]) -> Iterator[_Words]:
    """In each size, on one line and on more."""
    fonts = art.fonts
    for smaller, size in enumerate(sizes):
        whole = fonts.width(text, "title", size)
        word = max(fonts.width(own, "title", size) for own in text.split(" "))
        for width in sorted({whole, max(word, 0.68 * whole)}):
            lines = fonts.wrap(text, "title", size, min(width + 0.01, size * _LONGEST_LINE))
            widest = max(fonts.width(line, "title", size) for line in lines)
            yield _Words(lines, size, widest, 0.45 * smaller + 0.1 * len(lines))
