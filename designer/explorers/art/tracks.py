"""The score board: a track for each of the box's scoring parts, drawn from the rules in play."""

from collections.abc import Collection, Sequence
from itertools import zip_longest
from math import ceil

from designer.explorers.art.context import ArtContext
from designer.explorers.art.language import PROVISION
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
from designer.explorers.art.scoring_text import provisions_counted
from designer.explorers.model.achievements import Race
from designer.explorers.model.rules import MOST_ACHIEVEMENTS, Rules
from designer.explorers.model.vocabulary import MOST_PLAYERS, Object
from designer.printing.drawing import Drawing, circle, rectangle
from designer.printing.options import WHITE

_LEFT = 116.0
_TEMPLES, _VILLAGES = 40, 150  # The most on one panel.
_LONGEST_NAME = 46.0
_FEW_TEMPLES = 12  # With more, their column has no other panel.


def score_boards(art: ArtContext, rules: Rules, stock: Stock, tallest: float) -> list[Drawing]:
    """One board, or more where a map has too many temples or villages for this height."""
    panels, right = _BoxPanels(art, rules, stock), WIDTH - _LEFT - GAP
    villages = [panels.villages(_LEFT, own) for own in _parts(stock.labels["village"], _VILLAGES)]
    temples = [panels.temples(right, own) for own in _parts(stock.labels["temple"], _TEMPLES)]
    columns = [panels.provisions(_LEFT), panels.gems(_LEFT), *villages], temples
    last = columns[0] if len(stock.labels["temple"]) > _FEW_TEMPLES else columns[1]
    last += [panels.tools(last[0].width), panels.total(last[0].width)]
    lefts, rights = (_stacked(column, tallest) for column in columns)
    return [
        panels.in_columns([(x, own) for x, own in zip((0, _LEFT + GAP), both, strict=True) if own])
        for both in zip_longest(lefts, rights)
    ]


def achievement_board(art: ArtContext, rules: Rules, stock: Stock) -> Drawing:
    """Just the last panel, for those who have the other tracks from the box."""
    panels = _BoxPanels(art, rules, stock)
    return panels.in_columns([(0, [panels.total(WIDTH)])])


def board_of(art: ArtContext, rules: Rules, stock: Stock, parts: Collection[str]) -> Drawing:
    """Just the panels of these scoring parts."""
    panels = _BoxPanels(art, rules, stock)
    wide = {
        "provisions": panels.provisions(_LEFT),
        "gems": panels.gems(_LEFT),
        "villages": panels.villages(_LEFT, stock.labels["village"][:_VILLAGES]),
    }
    left = [panel for part, panel in wide.items() if part in parts]
    columns = [(0.0, left)] if left else []
    if "temples" in parts:
        temples = panels.temples(WIDTH - _LEFT - GAP, stock.labels["temple"][:_TEMPLES])
        columns.append((_LEFT + GAP if left else 0, [temples]))
    board = panels.in_columns(columns)
    board.width = max(x + column[0].width for x, column in columns)
    return board


def _parts(labels: Sequence[str], most: int) -> list[Sequence[str]]:
    return [labels[first : first + most] for first in range(0, max(1, len(labels)), most)]


def _stacked(panels: Sequence[Drawing], tallest: float) -> list[list[Drawing]]:
    stacks = [[panels[0]]]
    for panel in panels[1:]:
        if sum(own.height + GAP for own in stacks[-1]) + panel.height > tallest:
            stacks.append([])
        stacks[-1].append(panel)
    return stacks


class _BoxPanels(Panels):
    def provisions(self, width: float) -> Drawing:
        provisions, rounds = self.rules.provisions, self.rules.rounds
        say, scale = self.say, " / ".join(map(self.say.number, provisions.points))
        boxes = max(2, *(len(provisions.column(n)) for n in range(rounds)))
        across = min(rounds, int((width - 2 * PAD) // (boxes * BOX + 2.5)))
        step = (width - 2 * PAD) / across
        hint = f"{scale} {provisions_counted(say, self.rules)}"
        panel = self._panel(width, ceil(rounds / across) * 14, "apple", hint)
        for round_ in range(rounds):
            x, y = PAD + round_ % across * step, HEAD + round_ // across * 14
            for index, kind in enumerate(provisions.column(round_)):
                self.box(panel, x + index * BOX, y, BOX)
                panel.fit(self.art.icons[kind], (x + index * BOX + 0.6, y + 0.6, 5, 5))
            if not provisions.column(round_):
                self.hint(panel, say("nothing to collect"), x, y + 3.1, step - 3)
            self.round_score(panel, round_, x, y + BOX + 0.9, min(step - 1.5, max(3, boxes) * BOX))
        return panel

    def gems(self, width: float) -> Drawing:
        track, rounds = self.rules.gems.track, self.rules.rounds
        lines, across = even_rows(len(track), int((width - 2 * PAD) // BOX))
        score_lines, scores_across = even_rows(rounds, 6)
        hint = self.say("each round: add up all the boxes marked so far")
        if min(track) < 0:
            hint = self.say("each round: marked plus boxes, and open minus boxes")
        panel = self._panel(width, lines * BOX + 1 + score_lines * 6.8, "gem", hint)
        step = min(8, (width - 2 * PAD) / across)
        for index, value in enumerate(track):
            self.box(
                panel,
                PAD + index % across * step,
                HEAD + index // across * BOX,
                step,
                self.say.number(value),
            )
        step = (width - 2 * PAD) / scores_across
        for round_ in range(rounds):
            x, y = (
                PAD + round_ % scores_across * step,
                HEAD + lines * BOX + 1 + round_ // scores_across * 6.8,
            )
            self.round_score(panel, round_, x, y, min(step - 1, 3 * BOX))
        return panel

    def villages(self, width: float, labels: Sequence[str]) -> Drawing:
        say, villages = self.say, self.rules.villages
        scale = " / ".join(map(say.number, villages.points))
        if villages.score == "worst":
            hint = say("worst {village} only: {scale} for 1 to 4 crossed neighbours", scale=scale)
            return self._panel(width, 0, "village", hint)
        hint = say("at the end: {scale} for 1 to 4 crossed neighbours", scale=scale)
        labels = [own or say("No. {n}", n="__") for own in labels]
        widest = max((self.art.fonts.width(own, "text", 7.5) for own in labels), default=0)
        room = min(max(9, widest + 0.5), _LONGEST_NAME)
        lines, across = even_rows(len(labels), int((width - 2 * PAD) // (room + 9.6)))
        panel = self._panel(width, lines * 6.8, "village", hint)
        for index, label in enumerate(labels):
            x, y = (
                PAD + index % across * (width - 2 * PAD) / across,
                HEAD + index // across * 6.8,
            )
            self.note(panel, label, x, y + 2.9, room)
            self.box(panel, x + room + 0.6, y, 8, height=5.8)
        return panel

    def temples(self, width: float, labels: Sequence[str]) -> Drawing:
        say, temples, number = self.say, self.rules.temples, self.say.number
        bonuses = any(temples.bonus_crosses)
        places = [
            f"{number(points)} ({crosses})" if crosses else number(points)
            for points, crosses in zip(temples.points, temples.bonus_crosses, strict=True)
        ]
        hint = say("points (and bonus crosses)") if bonuses else say("by order of arrival")
        panel = self._panel(width, race_height(labels), "temple", hint)
        self.race_tracks(panel, HEAD, places, labels)
        return panel

    def tools(self, width: float) -> Drawing:
        """Keys and scrolls: a ring for each, ticked when found and filled in when spent."""
        across, inks = 5, self.art.inks
        counts: dict[Object, int] = {
            id: self.stock.supply(id, self.art.catalogue) for id in ("key", "scroll")
        }
        panel = self.art.drawing(width, 6.4 + 5.2 * max(1, ceil(max(counts.values()) / across)))
        for half, (thing, count) in enumerate(counts.items()):
            x = PAD + half * (width / 2 - 1)
            panel.fit(self.art.icons[thing], (x, 1.4, 6, 6))
            for index in range(count):
                panel.path(
                    circle(x + 9.6 + index % across * 5.3, 4.4 + index // across * 5.2, 2.2),
                    WHITE,
                    inks.ink,
                )
        said = self.say("{Key:plural} and {scroll:plural}: tick when found, fill in when spent")
        if self.art.fonts.width(said, "text", 6.5) < width - 4:
            self.note(panel, said, PAD, panel.height - 2.6, width - 4)
        else:
            panel.height += 3
            self.hint(panel, said, PAD, panel.height - 4, width - 4)
        return panel

    def total(self, width: float) -> Drawing:
        """With a box for each achievement card in play, and under it a track for a race."""
        panel, inks, cards = self.art.drawing(width, 13), self.art.inks, self.stock.cards
        has_races = any(isinstance(card.scoring, Race) for card in cards)
        if cards:
            x = PAD + panel.text(self.say("Achievements"), PAD, 2.6, 8.5, "title", inks.ink)
            if has_races:
                self.note(panel, self.say("and race places"), x + 1.2, 2.7, width - x - 21)
                panel.height = 14.4
        for x in (PAD + index * 15.4 for index in range(MOST_ACHIEVEMENTS if cards else 0)):
            self.box(panel, x, 4.6, 3.6 * MOST_PLAYERS, height=5.2 if has_races else BOX)
            for place in range(MOST_PLAYERS if has_races else 0):
                panel.path(rectangle(x + place * 3.6, 9.8, 3.6, 3.4), WHITE, inks.ink, 0.2)
                middle = x + (place + 0.5) * 3.6
                panel.text(str(place + 1), middle, 11.5, 7, "text", inks.ink, "centre")
        panel.text(
            self.say("Total"), width - PAD - 10, 2.6, 10.5, "title", inks.accent, "centre", 16
        )
        box = rectangle(width - PAD - 20, 4.6, 20, panel.height - 5.8, 1.5)
        panel.path(box, WHITE, inks.accent, 0.6)
        return panel

    def _panel(self, width: float, body: float, icon: Object, hint: str) -> Drawing:
        """A heading, with the box for the part's sum at its right."""
        panel, inks = (
            self.art.drawing(width, HEAD + body + (1.2 if body else 0.4)),
            self.art.inks,
        )
        panel.fit(self.art.icons[icon], (PAD, 1.3, 6, 6))
        title = self.say.titles(PROVISION if icon == "apple" else icon)
        x = PAD + 9.5 + panel.text(title, PAD + 7.5, 4.3, 10.5, "title", inks.ink, within=width / 3)
        self.hint(panel, hint, x, 4.5, width - x - 15)
        self.sum_box(panel)
        return panel
