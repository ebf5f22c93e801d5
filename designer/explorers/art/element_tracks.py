"""A panel for each element, with its rule and whatever a player must keep track of."""

from math import ceil

from designer.explorers.art.context import ArtContext
from designer.explorers.art.element_text import element_rule
from designer.explorers.art.panels import (
    BOX,
    GAP,
    HEAD,
    PAD,
    WIDTH,
    Panels,
    Stock,
    even_rows,
    race_height,
)
from designer.explorers.art.terrain import swatch
from designer.explorers.art.wording import rewards
from designer.explorers.model.achievements import Race, subjects_of
from designer.explorers.model.effects import PaceEffect, PointsEffect, RaceEffect
from designer.explorers.model.entries import Entry, ObjectEntry, ScoringEntry, TerrainEntry
from designer.explorers.model.rules import Rules
from designer.printing.drawing import Drawing, circle
from designer.printing.flow import paragraph
from designer.printing.icons import SIDE
from designer.printing.options import WHITE

_WIDTH = (WIDTH - GAP) / 2
_STAR = "M 50 6 L 62 36 L 94 38 L 69 59 L 77 90 L 50 73 L 23 90 L 31 59 L 6 38 L 38 36 Z"
_RING, _RINGS_ACROSS = 5.3, 17


def element_icon(art: ArtContext, entry: Entry) -> Drawing:
    if isinstance(entry, TerrainEntry):
        return swatch(art, entry.id)
    if isinstance(entry, ObjectEntry):
        return art.icons[entry.id]
    assert isinstance(entry, ScoringEntry)
    star = art.icon([(_STAR, "#ffcf33")])
    if not (subjects := subjects_of(entry.measure)):
        return star
    icon, first = art.drawing(SIDE, SIDE), subjects[0]
    icon.fit(art.icons.get(first) or swatch(art, first), (0, 0, 0.8 * SIDE, 0.8 * SIDE))
    icon.fit(star, (0.35 * SIDE, 0.35 * SIDE, 0.65 * SIDE, 0.65 * SIDE))
    return icon


def element_boards(art: ArtContext, rules: Rules, stock: Stock, tallest: float) -> list[Drawing]:
    """The panels in two columns, on as few boards of this height as hold them."""
    panels, boards = _ElementPanels(art, rules, stock), list[list[list[Drawing]]]()

    def height(column: list[Drawing]) -> float:
        return sum(panel.height + GAP for panel in column)

    for entry in rules.elements.entries:
        if isinstance(entry, ObjectEntry) and not stock.labels[entry.id]:
            continue
        panel = panels.of(entry)
        if not boards or min(map(height, boards[-1])) + panel.height > tallest:
            boards.append([[], []])
        min(boards[-1], key=height).append(panel)
    return [
        panels.in_columns([(n * (_WIDTH + GAP), own) for n, own in enumerate(columns) if own])
        for columns in boards
    ]


class _ElementPanels(Panels):
    def of(self, entry: Entry) -> Drawing:
        art, panel = self.art, self.art.drawing(_WIDTH, HEAD - 0.4)
        panel.fit(element_icon(art, entry), (PAD, 1.3, 6, 6))
        panel.text(
            art.say.entry_title(entry),
            PAD + 7.5,
            4.3,
            10.5,
            "title",
            art.inks.ink,
            within=_WIDTH - 26,
        )
        rule = paragraph(
            art.fonts,
            _WIDTH - 2 * PAD,
            element_rule(art.say, entry),
            7.5,
            colour=art.inks.ink,
        )
        panel.place(rule, PAD, panel.height)
        panel.height += rule.height
        if isinstance(entry, ObjectEntry):
            self._object(panel, entry)
        elif isinstance(entry, ScoringEntry):
            self._scoring(panel, entry)
        return panel

    def _object(self, panel: Drawing, thing: ObjectEntry) -> None:
        labels, race = self.stock.labels[thing.id], thing.effect(RaceEffect)
        scores = thing.effect(PointsEffect)
        if scores or thing.effect(PaceEffect) or self.art.catalogue.needing(thing.id):
            for index in range(len(labels)):
                row, column = divmod(index, _RINGS_ACROSS)
                ring = circle(PAD + 2.4 + column * _RING, panel.height + 2.2 + row * _RING, 2.2)
                panel.path(ring, WHITE, self.art.inks.ink)
            panel.height += ceil(len(labels) / _RINGS_ACROSS) * _RING + 0.6
        if race:
            self.race_tracks(panel, panel.height, list(map(self.say.number, race.points)), labels)
            panel.height += race_height(labels) + 1.2
        if scores or race:
            self.sum_box(panel)

    def _scoring(self, panel: Drawing, card: ScoringEntry) -> None:
        self.sum_box(panel)
        if isinstance(card.scoring, Race):
            for index, (place, reward) in enumerate(rewards(self.say, card)):
                self.box(
                    panel, PAD + index * 18, panel.height, 18, f"{place}: {self.say.number(reward)}"
                )
            panel.height += BOX + 1.2
        elif card.when == "round":
            lines, across = even_rows(self.rules.rounds, 4)
            step = (_WIDTH - 2 * PAD) / across
            for round_ in range(self.rules.rounds):
                x, y = PAD + round_ % across * step, panel.height + round_ // across * 6.8
                self.round_score(panel, round_, x, y, min(step - 1, 3 * BOX))
            panel.height += lines * 6.8 + 0.4
