"""What the panels of a score board are made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from designer.explorers.art.context import ArtContext
from designer.explorers.art.language import Wording
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.effects import GainEffect
from designer.explorers.model.parts import open_places
from designer.explorers.model.rules import Rules
from designer.explorers.model.vocabulary import MOST_PLAYERS, Object
from designer.printing.drawing import Align, Drawing, rectangle
from designer.printing.frames.choice import frame_of
from designer.printing.options import WHITE

WIDTH = 192.0
SMALLEST_SCALE = 0.93  # At which the least of a panel's type can still be read.
_MOST_STRETCH = 12.0
GAP, PAD, HEAD, BOX = 2.0, 2.0, 8.5, 6.2


@dataclass(frozen=True)
class Stock:
    """What the map holds: a label for each space of each object, which may be left to fill in."""

    labels: Mapping[Object, Sequence[str]]
    cards: Sequence[Achievement]

    def supply(self, thing: Object, catalogue: Catalogue) -> int:
        """How many a player could come to hold, found or gained."""
        gains = ((own.id, own.effect(GainEffect)) for own in catalogue.new_objects)
        gained = (
            gain.count * len(self.labels[id]) for id, gain in gains if gain and gain.object == thing
        )
        return len(self.labels[thing]) + sum(gained)


@dataclass(frozen=True)
class Panels:
    art: ArtContext
    rules: Rules
    stock: Stock

    @property
    def say(self) -> Wording:
        return self.art.say

    def in_columns(self, columns: Sequence[tuple[float, Sequence[Drawing]]]) -> Drawing:
        """Each column has its left edge and its panels, which stretch a little to end level."""
        heights = [sum(panel.height + GAP for panel in column) - GAP for _, column in columns]
        board, frame = self.art.drawing(WIDTH, max(heights)), frame_of(self.art)
        for (x, column), height in zip(columns, heights, strict=True):
            y, slack = 0.0, min(_MOST_STRETCH, (board.height - height) / len(column))
            for panel in column:
                frame.panel(board, (x, y, panel.width, panel.height + slack))
                board.place(panel, x, y + slack / 2)
                y += panel.height + slack + GAP
        return board

    def race_tracks(
        self, panel: Drawing, top: float, places: Sequence[str], labels: Sequence[str]
    ) -> None:
        """A row of places for each label, under notes on which to strike."""
        step, height = (panel.width - 2 * PAD - 14) / MOST_PLAYERS, _race_row(labels)
        for place, text in enumerate(places):
            x = PAD + 14 + place * step
            if counts := [n for n in range(1, MOST_PLAYERS + 1) if place not in open_places(n)]:
                note = self.say("strike if {players} play", players=self.say.any_of(counts))
                is_last, ink = place == MOST_PLAYERS - 1, self.art.inks.ink
                at, room = (x + step, 1.7 * step) if is_last else (x + step / 2, 2.1 * step)
                align: Align = "right" if is_last else "centre"
                panel.text(note, at, top + 1.5, 6.5, "text", ink, align, room)
            for index in range(len(labels)):
                self.box(panel, x, top + 3.4 + index * height, step, text, height)
        for index, label in enumerate(labels):
            self.note(
                panel, label or self.say("Tile __"), PAD, top + 3.4 + (index + 0.5) * height, 13
            )

    def sum_box(self, panel: Drawing) -> None:
        box = rectangle(panel.width - PAD - 12, 1.2, 12, 6.3, 1.2)
        panel.path(box, WHITE, self.art.inks.accent, 0.45)

    def round_score(self, panel: Drawing, round_: int, x: float, y: float, width: float) -> None:
        said = self.say("Round {n}", n=round_ + 1)
        box = min(7.8, max(5.6, width - 0.5 - self.art.fonts.width(said, "text", 6.5)))
        self.note(panel, said, x, y + 2.9, width - box - 0.5)
        self.box(panel, x + width - box, y, box, height=5.8)

    def box(
        self, panel: Drawing, x: float, y: float, width: float, text: str = "", height: float = BOX
    ) -> None:
        panel.path(rectangle(x, y, width, height), WHITE, self.art.inks.ink, 0.2)
        panel.text(
            text,
            x + width / 2,
            y + height / 2,
            9,
            "bold",
            self.art.inks.ink,
            "centre",
            width - 1,
        )

    def note(self, panel: Drawing, text: str, x: float, middle: float, within: float) -> None:
        panel.text(text, x, middle, 7.5, "text", self.art.inks.ink, within=within)

    def hint(self, panel: Drawing, text: str, x: float, middle: float, within: float) -> None:
        """A note that has room for a second line."""
        panel.label(text, (x, middle - 3.4, within, 6.8), 7.5, "text", self.art.inks.ink, "left")


def even_rows(count: int, most: int) -> tuple[int, int]:
    """How many rows these boxes take, and how many go in each to fill them evenly."""
    rows = ceil(count / most)
    return rows, ceil(count / max(rows, 1))


def race_height(labels: Sequence[str]) -> float:
    return 3.4 + len(labels) * _race_row(labels)


def _race_row(labels: Sequence[str]) -> float:
    return BOX if len(labels) <= 6 else 5
