"""The score board: every track of the variant in play, drawn from its rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from designer.documents.problems import listed
from designer.explorers.art.context import ArtContext
from designer.explorers.art.wording import number
from designer.explorers.model.rules import Rules, open_places
from designer.explorers.model.vocabulary import MOST_PLAYERS, Object
from designer.printing.drawing import Drawing, circle, rectangle
from designer.printing.options import WHITE

WIDTH = 192.0
_LEFT, _GAP, _PAD, _HEAD, _BOX = 116.0, 2.0, 2.0, 8.5, 6.2


@dataclass(frozen=True)
class Stock:
    """What the map holds. Temples and villages have a label each, which may be left to fill in."""

    temples: Sequence[str]
    villages: Sequence[str]
    keys: int
    scrolls: int
    achievements: int


def score_board(art: ArtContext, rules: Rules, stock: Stock) -> Drawing:
    panels = _Panels(art, rules, stock)
    right = WIDTH - _LEFT - _GAP
    columns = [
        (0.0, [panels.provisions(_LEFT), panels.gems(_LEFT), panels.villages(_LEFT)]),
        (_LEFT + _GAP, [panels.temples(right), panels.tools(right), panels.total(right)]),
    ]
    heights = [sum(panel.height + _GAP for panel in column) - _GAP for _, column in columns]
    board = art.drawing(WIDTH, max(heights))
    for (x, column), height in zip(columns, heights, strict=True):
        y, slack = 0.0, (board.height - height) / len(column)
        for panel in column:
            frame = rectangle(x, y, panel.width, panel.height + slack, 1.8)
            board.path(frame, art.inks.paper, art.inks.soft_ink, 0.25)
            board.place(panel, x, y + slack / 2)
            y += panel.height + slack + _GAP
    return board


@dataclass(frozen=True)
class _Panels:
    art: ArtContext
    rules: Rules
    stock: Stock

    def provisions(self, width: float) -> Drawing:
        provisions, rounds = self.rules.provisions, self.rules.rounds
        scale = " / ".join(map(number, provisions.points))
        what = "different kinds" if provisions.collect == "different" else "of the round's kind"
        boxes = max(2, *(len(provisions.column(n)) for n in range(rounds)))
        across = min(rounds, int((width - 2 * _PAD) // (boxes * _BOX + 2.5)))
        step = (width - 2 * _PAD) / across
        hint = f"{scale} for 1 to {len(provisions.points)} {what}"
        panel = self._panel(width, ceil(rounds / across) * 14, "apple", "Provisions", hint)
        for round_ in range(rounds):
            x, y = _PAD + round_ % across * step, _HEAD + round_ // across * 14
            for index, kind in enumerate(provisions.column(round_)):
                self._box(panel, x + index * _BOX, y, _BOX)
                panel.fit(self.art.icons[kind], (x + index * _BOX + 0.6, y + 0.6, 5, 5))
            if not provisions.column(round_):
                self._note(panel, "nothing to collect", x, y + 3.1, step - 3)
            self._round_score(panel, round_, x, y + _BOX + 0.9, boxes * _BOX)
        return panel

    def gems(self, width: float) -> Drawing:
        track, rounds = self.rules.gems.track, self.rules.rounds
        lines, across = _rows(len(track), int((width - 2 * _PAD) // _BOX))
        score_lines, scores_across = _rows(rounds, 6)
        hint = "each round: add up all the boxes marked so far"
        if min(track) < 0:
            hint = "each round: marked plus boxes, and open minus boxes"
        panel = self._panel(width, lines * _BOX + 1 + score_lines * 6.8, "gem", "Gems", hint)
        step = min(8, (width - 2 * _PAD) / across)
        for index, value in enumerate(track):
            self._box(
                panel,
                _PAD + index % across * step,
                _HEAD + index // across * _BOX,
                step,
                number(value),
            )
        step = (width - 2 * _PAD) / scores_across
        for round_ in range(rounds):
            x, y = (
                _PAD + round_ % scores_across * step,
                _HEAD + lines * _BOX + 1 + round_ // scores_across * 6.8,
            )
            self._round_score(panel, round_, x, y, min(step - 1, 3 * _BOX))
        return panel

    def villages(self, width: float) -> Drawing:
        villages, labels = self.rules.villages, self.stock.villages
        hint = f"{' / '.join(map(number, villages.points))} for 1 to 4 crossed neighbours"
        if villages.score == "worst":
            return self._panel(width, 0, "village", "Villages", f"worst village only: {hint}")
        lines, across = _rows(len(labels), 6)
        panel = self._panel(width, lines * 6.8, "village", "Villages", f"at the end: {hint}")
        for index, label in enumerate(labels):
            x, y = (
                _PAD + index % across * (width - 2 * _PAD) / across,
                _HEAD + index // across * 6.8,
            )
            self._note(panel, label or "No. __", x, y + 2.9, 9)
            self._box(panel, x + 9.6, y, 8, height=5.8)
        return panel

    def temples(self, width: float) -> Drawing:
        temples, labels = self.rules.temples, self.stock.temples
        line_height = _BOX if len(labels) <= 6 else 5
        hint = "points + bonus crosses" if any(temples.bonus_crosses) else "by order of arrival"
        panel = self._panel(width, 3.4 + len(labels) * line_height, "temple", "Temples", hint)
        step = (width - 2 * _PAD - 14) / MOST_PLAYERS
        for place in range(MOST_PLAYERS):
            x = _PAD + 14 + place * step
            if counts := [n for n in range(1, MOST_PLAYERS + 1) if place not in open_places(n)]:
                note = f"strike if {listed(counts, 'or')} play"
                panel.text(
                    note,
                    x + step / 2,
                    _HEAD + 1.5,
                    6,
                    "text",
                    self.art.inks.ink,
                    "centre",
                    step + 6,
                )
            bonus = f" +{temples.bonus_crosses[place]}×" if any(temples.bonus_crosses) else ""
            for index in range(len(labels)):
                y = _HEAD + 3.4 + index * line_height
                self._box(panel, x, y, step, number(temples.points[place]) + bonus, line_height)
        for index, label in enumerate(labels):
            self._note(
                panel, label or "Tile ___", _PAD, _HEAD + 3.4 + (index + 0.5) * line_height, 13
            )
        return panel

    def tools(self, width: float) -> Drawing:
        """Keys and scrolls: a ring for each, ticked when found and filled in when spent."""
        across, inks = 5, self.art.inks
        counts: dict[Object, int] = {"key": self.stock.keys, "scroll": self.stock.scrolls}
        panel = self.art.drawing(width, 6.4 + 5.2 * max(1, ceil(max(counts.values()) / across)))
        for half, (thing, count) in enumerate(counts.items()):
            x = _PAD + half * (width / 2 - 1)
            panel.fit(self.art.icons[thing], (x, 1.4, 6, 6))
            for index in range(count):
                panel.path(
                    circle(x + 9.6 + index % across * 5.3, 4.4 + index // across * 5.2, 2.2),
                    WHITE,
                    inks.ink,
                )
        self._note(
            panel,
            "Keys and scrolls: tick when found, fill in when spent",
            _PAD,
            panel.height - 2.6,
            width - 4,
        )
        return panel

    def total(self, width: float) -> Drawing:
        panel, inks = self.art.drawing(width, 13), self.art.inks
        if self.stock.achievements:
            panel.text("Achievements", _PAD, 2.9, 8.5, "title", inks.ink)
        for index in range(self.stock.achievements):
            self._box(panel, _PAD + index * 10, 5.3, 9)
        panel.text("Total", width - 24, 6.5, 13, "title", inks.accent, "right")
        panel.path(rectangle(width - _PAD - 20, 1.5, 20, 10, 1.5), WHITE, inks.accent, 0.6)
        return panel

    def _panel(self, width: float, body: float, icon: Object, title: str, hint: str) -> Drawing:
        """A heading, with the box for the part's sum at its right."""
        panel, inks = (
            self.art.drawing(width, _HEAD + body + (1.2 if body else 0.4)),
            self.art.inks,
        )
        panel.fit(self.art.icons[icon], (_PAD, 1.3, 6, 6))
        x = _PAD + 9.5 + panel.text(title, _PAD + 7.5, 4.3, 10.5, "title", inks.ink)
        self._note(panel, hint, x, 4.5, width - x - 16)
        panel.path(rectangle(width - _PAD - 12, 1.2, 12, 6.3, 1.2), WHITE, inks.accent, 0.45)
        return panel

    def _round_score(self, panel: Drawing, round_: int, x: float, y: float, width: float) -> None:
        self._note(panel, f"Round {round_ + 1}", x, y + 2.9, width - 8.3)
        self._box(panel, x + width - 7.8, y, 7.8, height=5.8)

    def _box(
        self, panel: Drawing, x: float, y: float, width: float, text: str = "", height: float = _BOX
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

    def _note(self, panel: Drawing, text: str, x: float, middle: float, within: float) -> None:
        panel.text(text, x, middle, 7.5, "text", self.art.inks.ink, within=within)


def _rows(count: int, most: int) -> tuple[int, int]:
    """How many rows these boxes take, and how many go in each to fill them evenly."""
    rows = ceil(count / most)
    return rows, ceil(count / max(rows, 1))
