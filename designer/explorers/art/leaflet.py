"""The rules leaflet."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from designer.documents.problems import listed
from designer.explorers.art import rules_text
from designer.explorers.art.cards import compass, exploration_card
from designer.explorers.art.rules_text import Rule, crosses
from designer.explorers.art.studio import Studio
from designer.explorers.art.terrain import SPACE, cross_out, framed, spaces
from designer.explorers.model.replay import Replay
from designer.explorers.model.report import Rank
from designer.explorers.model.rules import Rules
from designer.explorers.model.words import OBJECT_OF, PROVISIONS, TERRAINS, Object, Position, letter
from designer.printing.drawing import Drawing, circle, line, rectangle
from designer.printing.flow import GUTTER, Block, paragraph, poured
from designer.printing.options import WHITE

_SIZE = 11.3
_TITLE = 26.0
_ICON = 11.0
_CREDIT = (
    "An unofficial fan expansion for Explorers by Phil Walker-Harding (Ravensburger). It uses none"
    " of the publisher's tiles, art or text. Bots, not people, played the games behind the example"
    " and the ranks."
)


@dataclass(frozen=True)
class Leaflet:
    studio: Studio
    size: tuple[float, float]
    name: str
    rules: Rules
    example: Replay
    ranks: Sequence[Rank]
    sheets: bool
    tiles: bool
    has_cards: bool

    def pages(self, contents: Sequence[Rule]) -> list[Drawing]:
        first, palette = self.studio.drawing(*self.size), self.studio.palette
        first.path(rectangle(0, 0, first.width, _TITLE - 4, 2.5), palette.band, palette.ink, 0.3)
        compass(self.studio, first, 12, 11, 8)
        first.label(self.name, (24, 2, first.width - 30, 12), 24, "title", palette.on_band, "left")
        first.text("How to play", 24, 17, 10.5, "text", palette.on_band)
        return poured(list(self._blocks(contents)), first, _TITLE)

    @property
    def _width(self) -> float:
        return (self.size[0] - GUTTER) / 2

    def _blocks(self, contents: Sequence[Rule]) -> Iterator[Block]:
        rules = self.rules
        yield from self._text([rules_text.aim(rules)])
        yield from self._section("In this printout", contents)
        yield from self._section("Set up", rules_text.setting_up(rules, self.sheets, self.tiles))
        yield from self._section("Placing crosses", rules_text.placing())
        yield Block(self._terrain_key())
        yield from self._section("Rounds and turns", rules_text.playing(rules))
        yield from self._worked_example()
        yield self._heading("What you find")
        for thing, rule in rules_text.objects(rules):
            yield Block(self._with_icons(PROVISIONS if thing in PROVISIONS else (thing,), rule))
        if self.has_cards:
            yield from self._section("Achievements", rules_text.achievements(rules))
        yield from self._section("The end", rules_text.ending(rules))
        yield from self._section("Scoring, by example", rules_text.scoring_example(rules))
        yield from self._section("Playing solo", rules_text.solo(rules))
        yield Block(self._rank_table())
        changes = list(rules_text.differences(rules)) or [
            ("", "Nothing: these are the basic rules.")
        ]
        yield from self._section("What differs from the basic game", changes)
        yield Block(
            paragraph(
                self.studio.fonts, self._width, _CREDIT, 7.5, colour=self.studio.palette.soft_ink
            )
        )

    def _section(self, title: str, rules: Iterable[Rule]) -> list[Block]:
        return [self._heading(title), *self._text(rules)]

    def _text(self, rules: Iterable[Rule]) -> list[Block]:
        return [Block(self._paragraph(rule, self._width)) for rule in rules]

    def _paragraph(self, rule: Rule, width: float) -> Drawing:
        return paragraph(self.studio.fonts, width, rule[1], _SIZE, rule[0], self.studio.palette.ink)

    def _heading(self, title: str) -> Block:
        heading, accent = self.studio.drawing(self._width, 11.5), self.studio.palette.accent
        heading.text(title, 0, 5.5, 14.5, "title", accent)
        heading.path(line((0, 9.4), (self._width, 9.4)), stroke=accent, width=0.3)
        return Block(heading, leads=True)

    def _terrain_key(self) -> Drawing:
        key, step = self.studio.drawing(self._width, 16), self._width / len(TERRAINS)
        for index, terrain in enumerate(TERRAINS):
            swatch = framed(self.studio, spaces(self.studio, (letter(terrain) * 2,), ("..",)))
            key.fit(swatch, (index * step, 0, step, 10))
            key.text(
                terrain.capitalize(),
                (index + 0.5) * step,
                13,
                9,
                "text",
                self.studio.palette.ink,
                "centre",
            )
        return key

    def _with_icons(self, things: Sequence[Object], rule: Rule) -> Drawing:
        text, side = self._paragraph(rule, self._width - _ICON), 9 if len(things) == 1 else 6
        entry = self.studio.drawing(self._width, max(text.height, side * len(things) + 1))
        for index, thing in enumerate(things):
            entry.fit(self.studio.icons[thing], (0, index * side, 9, side))
        entry.place(text, _ICON, 0)
        return entry

    def _rank_table(self) -> Drawing:
        table, palette = self.studio.drawing(self._width, 15), self.studio.palette
        step = self._width / len(self.ranks)
        for index, rank in enumerate(self.ranks):
            table.path(
                rectangle(index * step + 0.5, 0.5, step - 1, 12.5, 1.5), palette.paper, palette.ink
            )
            table.text(rank.title, (index + 0.5) * step, 4, 9, "bold", palette.ink, "centre")
            table.text(
                f"{rank.at_least}+",
                (index + 0.5) * step,
                9.2,
                13,
                "title",
                palette.accent,
                "centre",
            )
        return table

    def _worked_example(self) -> list[Block]:
        """The first player's opening and first turn of a real game, so it is legal by any rules."""
        game, count = self.example, self.rules.crosses
        opening, turn = game.opening[0], game.rounds[0][0]
        move, sides = turn.moves[0], self.rules.deck[turn.card]
        picked, other = (
            listed(sides[side], "or") for side in (turn.side or 0, 1 - (turn.side or 0))
        )
        action = (
            f"spend a scroll on {move.scroll}"
            if move.scroll
            else f"place {crosses(count.active)} on {picked}"
        )
        found = [
            f"{thing} at {number}" + ", which gives an extra cross" * (thing == "horse")
            for number, (row, column) in enumerate(move.crosses, 1)
            if (thing := OBJECT_OF.get(game.map.objects[row][column]))
        ]
        reaching = f", reaching the {listed(found, 'and the')}" if found else ""
        text = (
            f"You opened on {opening.terrain} (thin crosses). Now you are active. You pick "
            f"{picked}, and may {action} (numbered){reaching}. Each other player may place "
            f"{count.same_side} on {picked}, or {count.other_side} on {other}."
        )
        picture = self.studio.drawing(self._width, 50)
        picture.fit(self._example_map(opening.placed, move.crosses), (0, 0, self._width - 30, 48))
        card = framed(
            self.studio, exploration_card(self.studio, sides[::-1] if turn.side else sides)
        )
        picture.fit(card, (self._width - 27, 0, 27, 48))
        words = self._paragraph(("", text), self._width)
        picture.place(words, 0, picture.height)
        picture.height += words.height
        return [self._heading("An example"), Block(picture)]

    def _example_map(self, before: list[Position], placed: Sequence[Position]) -> Drawing:
        laid, palette = self.example.map, self.studio.palette
        before = [laid.start or laid.starts[0], *before]
        rows, columns = zip(*before, *placed, strict=True)
        top, left = max(0, min(rows) - 1), max(0, min(columns) - 1)
        terrain, objects = (
            tuple(row[left : max(columns) + 2] for row in grid[top : max(rows) + 2])
            for grid in (laid.terrain, laid.objects)
        )
        drawing = spaces(self.studio, terrain, objects)
        cross_out(drawing, [(r - top, c - left) for r, c in before], palette.pen, weight=0.4)
        cross_out(drawing, [(r - top, c - left) for r, c in placed], palette.pen, weight=0.9)
        for number, (row, column) in enumerate(placed, 1):
            x, y = (column - left + 0.5) * SPACE, (row - top) * SPACE + 1.9
            drawing.path(circle(x, y, 1.8), WHITE, palette.pen)
            drawing.text(str(number), x, y, 8, "bold", palette.pen, "centre")
        return framed(self.studio, drawing)
