"""The rules leaflet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from designer.documents.problems import listed
from designer.explorers.art import changes_text, rules_text
from designer.explorers.art.cards import exploration_card
from designer.explorers.art.context import ArtContext
from designer.explorers.art.element_text import full_rule
from designer.explorers.art.element_tracks import element_icon
from designer.explorers.art.terrain import SPACE, cross_out, framed, spaces, swatch
from designer.explorers.art.wording import crosses
from designer.explorers.model.replay import Replay
from designer.explorers.model.report import Rank
from designer.explorers.model.rules import Rules
from designer.explorers.model.vocabulary import PROVISIONS, Position
from designer.playtesting.head_starts import seat_table
from designer.printing.art_context import Rule
from designer.printing.drawing import Drawing, circle, rectangle
from designer.printing.flow import Block
from designer.printing.leaflet import Typesetter
from designer.printing.options import WHITE

CREDIT = (
    "An unofficial fan expansion for Explorers by Phil Walker-Harding (Ravensburger). It uses none"
    " of the publisher's tiles, art or text."
)
_BOTS = " Bots, not people, played the games behind the example, the head starts and the ranks."


def new_things(
    typesetter: Typesetter, art: ArtContext, rules: Rules, has_cards: bool, tracks_on: str
) -> Iterator[Block]:
    if not (entries := rules.elements.entries):
        return
    yield from typesetter.section("New in this expansion")
    for entry in entries:
        rule = f"{entry.title}.", full_rule(entry, art.catalogue)
        yield typesetter.with_icons([element_icon(art, entry)], rule)
    yield from typesetter.text(rules_text.using_elements(rules, has_cards, tracks_on))


@dataclass(frozen=True)
class Leaflet:
    art: ArtContext
    typesetter: Typesetter
    rules: Rules
    example: Replay
    ranks: Sequence[Rank]  # For loose tiles. A printed map bears its own.
    sheets: bool
    tiles: bool
    cards: int
    on_backs: int  # Of the cards, those that are printed on tiles.
    sets: Rule  # How the players' loose tiles are told apart.
    tile_names: Sequence[str]  # Each after its number.

    def blocks(self, contents: Sequence[Rule]) -> Iterator[Block]:
        rules = self.rules
        yield from self.typesetter.text([rules_text.aim(rules, self.cards)])
        yield from self.typesetter.notes(rules.notes)
        yield from self.typesetter.section("In this printout", contents)
        yield from self.typesetter.section(
            "Set up", rules_text.setting_up(rules, self.sheets, self.sets if self.tiles else None)
        )
        yield from self.typesetter.section("Placing crosses", rules_text.placing())
        yield Block(self._terrain_key())
        yield from self.typesetter.section("Rounds and turns", rules_text.playing(rules))
        yield from self._worked_example()
        yield from self.typesetter.section("What you find")
        for thing, rule in rules_text.objects(rules):
            kinds = PROVISIONS if thing in PROVISIONS else (thing,)
            yield self.typesetter.with_icons([self.art.icons[kind] for kind in kinds], rule)
        yield from self._new_things_and_cards("sheet")
        yield from self.typesetter.section("The end", rules_text.ending(rules))
        yield from self._even_start()
        yield from self.typesetter.section("Scoring, by example", rules_text.scoring_example(rules))
        yield from self.typesetter.section("Playing solo", rules_text.solo(rules))
        rank = rules_text.ranks(self.sheets, self.tiles)
        yield Block(self.typesetter.paragraph(rank), leads=bool(self.ranks))
        if self.ranks:
            yield Block(self._rank_table())
        yield from self._last_words(CREDIT + _BOTS)

    def add_on_blocks(
        self, contents: Sequence[Rule], first_number: int, side: float
    ) -> Iterator[Block]:
        """For those who own the box, and know its rules."""
        mixing = [self.sets, *rules_text.mixing(self.rules, first_number, side, self.cards)]
        yield from self.typesetter.notes(self.rules.notes)
        yield from self.typesetter.section("In this printout", contents)
        yield from self.typesetter.section("Mixing with the box", mixing)
        yield Block(self._terrain_key())
        yield from self._new_things_and_cards("slip")
        yield from self._last_words(CREDIT)

    def _last_words(self, credit: str) -> Iterator[Block]:
        changes = list(changes_text.differences(self.rules, bool(self.example.map.tiles)))
        title = "What differs from the basic game"
        yield from self.typesetter.section(title, changes or [changes_text.NOTHING])
        if self.tile_names:
            yield from self.typesetter.section("The tiles", [("", f"{listed(self.tile_names)}.")])
        yield self.typesetter.small_print(credit)

    def _terrain_key(self) -> Drawing:
        terrains = list(self.art.catalogue.terrains.values())
        across = len(terrains) if len(terrains) <= 5 else 4
        key = self.art.drawing(self.typesetter.width, 16 * ceil(len(terrains) / across))
        step = key.width / across
        for index, own in enumerate(terrains):
            x, y = index % across * step, index // across * 16
            key.fit(swatch(self.art, own.id, 2), (x + 0.5, y, step - 1, 10))
            name = f"{own.title} ({own.letter})" if self.art.palette.lettered else own.title
            key.text(name, x + step / 2, y + 13, 9, "text", self.art.inks.ink, "centre", step)
        return key

    def _new_things_and_cards(self, tracks_on: str) -> Iterator[Block]:
        yield from new_things(self.typesetter, self.art, self.rules, self.cards > 0, tracks_on)
        if self.cards:
            loose = self.cards - self.on_backs
            said = rules_text.achievements(self.rules, tracks_on, self.on_backs, loose)
            yield from self.typesetter.section("Achievements", said)

    def _even_start(self) -> Iterator[Block]:
        rows = self.rules.head_starts if self.tiles else ()
        if not self.rules.head_start and (rows or self.sheets):
            said = rules_text.even_start(self.sheets, bool(rows))
            yield from self.typesetter.section("An even start (optional)")
            yield Block(self.typesetter.paragraph(said), leads=bool(rows))
            if rows:
                yield self.typesetter.table(seat_table(rows))

    def _rank_table(self) -> Drawing:
        table, inks = self.art.drawing(self.typesetter.width, 15), self.art.inks
        step = self.typesetter.width / len(self.ranks)
        for index, rank in enumerate(self.ranks):
            table.path(
                rectangle(index * step + 0.5, 0.5, step - 1, 12.5, 1.5), inks.paper, inks.ink
            )
            table.text(rank.title, (index + 0.5) * step, 4, 9, "bold", inks.ink, "centre")
            table.text(
                f"{rank.at_least}+",
                (index + 0.5) * step,
                9.2,
                13,
                "title",
                inks.accent,
                "centre",
            )
        return table

    def _worked_example(self) -> list[Block]:
        """The first player's opening and first turn of a real game, so it is legal by any rules."""
        game, count, catalogue = self.example, self.rules.crosses, self.art.catalogue
        opening, turn = game.opening[0], game.rounds[0][0]
        move, sides = turn.moves[0], self.rules.deck[turn.card]
        picked, other = (
            listed(catalogue.names(sides[side]), "or")
            for side in (turn.side or 0, 1 - (turn.side or 0))
        )
        action = (
            f"spend a scroll on {catalogue.terrains[move.scroll].name}"
            if move.scroll
            else f"place {crosses(count.active)} on {picked}"
        )
        found = [
            f"{thing.name} at {number}"
            + (", which gives an extra cross" if thing.id == "horse" else "")
            for number, (row, column) in enumerate(move.crosses, 1)
            if (thing := catalogue.object_of.get(game.map.objects[row][column]))
        ]
        opened = catalogue.terrains[opening.terrain or ""].name
        reaching = f", reaching the {listed(found, 'and the')}" if found else ""
        text = (
            f"You opened on {opened} (thin crosses). Now you are active. You pick "
            f"{picked}, and may {action} (numbered){reaching}. Each other player may place "
            f"{count.same_side} on {picked}, or {count.other_side} on {other}."
        )
        picture = self.art.drawing(self.typesetter.width, 50)
        picture.fit(
            self._example_map(opening.placed, move.crosses), (0, 0, self.typesetter.width - 32, 48)
        )
        facing = sides[::-1] if turn.side else sides
        card = framed(self.art, exploration_card(self.art, facing, is_example=True))
        picture.fit(card, (self.typesetter.width - 30, 0, 30, 48))
        words = self.typesetter.paragraph(("", text))
        picture.place(words, 0, picture.height)
        picture.height += words.height
        return [*self.typesetter.section("An example"), Block(picture)]

    def _example_map(self, before: list[Position], placed: Sequence[Position]) -> Drawing:
        laid, inks = self.example.map, self.art.inks
        before = [laid.first_space, *before]
        rows, columns = zip(*before, *placed, strict=True)
        top, left = max(0, min(rows) - 1), max(0, min(columns) - 1)
        terrain, objects = (
            tuple(row[left : max(columns) + 2] for row in grid[top : max(rows) + 2])
            for grid in (laid.terrain, laid.objects)
        )
        drawing = spaces(self.art, terrain, objects)
        cross_out(drawing, [(r - top, c - left) for r, c in before], inks.pen, weight=0.4)
        cross_out(drawing, [(r - top, c - left) for r, c in placed], inks.pen, weight=0.9)
        for number, (row, column) in enumerate(placed, 1):
            x, y = (column - left + 0.5) * SPACE, (row - top) * SPACE + 1.9
            drawing.path(circle(x, y, 1.8), WHITE, inks.pen)
            drawing.text(str(number), x, y, 8, "bold", inks.pen, "centre")
        return framed(self.art, drawing)
