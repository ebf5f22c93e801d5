"""The rules leaflet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from designer.explorers.art import changes_text, rules_text, scoring_text
from designer.explorers.art.cards import exploration_card
from designer.explorers.art.context import ArtContext
from designer.explorers.art.element_text import full_rule
from designer.explorers.art.element_tracks import element_icon
from designer.explorers.art.language import Wording
from designer.explorers.art.terrain import SPACE, cross_out, framed, spaces, swatch
from designer.explorers.model.replay import Replay
from designer.explorers.model.report import Rank
from designer.explorers.model.rules import Rules
from designer.explorers.model.vocabulary import PROVISIONS, Position
from designer.playtesting.head_starts import halves
from designer.printing.drawing import Drawing, circle, rectangle
from designer.printing.flow import Block
from designer.printing.language import Rule, sentences
from designer.printing.leaflet import Typesetter
from designer.printing.options import WHITE


def credit(say: Wording) -> str:
    return say(
        "An unofficial fan expansion for {game} by {author} ({publisher}). It uses none of the"
        " publisher's tiles, art or text.",
        game="Explorers",
        author="Phil Walker-Harding",
        publisher="Ravensburger",
    )


def new_things(
    typesetter: Typesetter, art: ArtContext, rules: Rules, has_cards: bool, on_slips: bool
) -> Iterator[Block]:
    say = art.say
    if not (entries := rules.elements.entries):
        return
    yield from typesetter.section(say("New in this expansion"))
    for entry in entries:
        rule = f"{say.entry_title(entry)}.", full_rule(say, entry)
        yield typesetter.with_icons([element_icon(art, entry)], rule)
    yield from typesetter.text(scoring_text.using_elements(say, rules, has_cards, on_slips))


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
        rules, say, section = self.rules, self.art.say, self.typesetter.section
        sets = self.sets if self.tiles else None
        yield from self.typesetter.text([rules_text.aim(say, rules, self.cards)])
        yield from self.typesetter.notes(rules.notes)
        yield from section(say("In this printout"), contents)
        yield from section(say("Set up"), rules_text.setting_up(say, rules, self.sheets, sets))
        yield from section(say("Placing crosses"), [rules_text.placing(say)])
        yield Block(self._terrain_key())
        yield from section(say("Rounds and turns"), rules_text.playing(say, rules))
        yield from self._worked_example()
        yield from section(say("What you find"))
        for thing, rule in scoring_text.objects(say, rules).items():
            kinds = PROVISIONS if thing in PROVISIONS else (thing,)
            yield self.typesetter.with_icons([self.art.icons[kind] for kind in kinds], rule)
        yield from self._new_things_and_cards(on_slips=False)
        yield from section(say("The end"), [rules_text.ending(say, rules)])
        yield from self._even_start()
        yield from section(say("Scoring, by example"), scoring_text.scoring_example(say, rules))
        yield from section(say("Playing solo"), [rules_text.solo(say, rules)])
        rank = rules_text.ranks(say, self.sheets, self.tiles)
        yield Block(self.typesetter.paragraph(rank), leads=bool(self.ranks))
        if self.ranks:
            yield Block(self._rank_table())
        yield from self._last_words(
            say(
                "Bots, not people, played the games behind the example, the head starts and the"
                " ranks."
            )
        )

    def add_on_blocks(
        self, contents: Sequence[Rule], first_number: int, side: float
    ) -> Iterator[Block]:
        """For those who own the box, and know its rules."""
        say = self.art.say
        mixing = [self.sets, *rules_text.mixing(say, self.rules, first_number, side, self.cards)]
        yield from self.typesetter.notes(self.rules.notes)
        yield from self.typesetter.section(say("In this printout"), contents)
        yield from self.typesetter.section(say("Mixing with the box"), mixing)
        yield Block(self._terrain_key())
        yield from self._new_things_and_cards(on_slips=True)
        yield from self._last_words()

    def _last_words(self, note: str = "") -> Iterator[Block]:
        say, section = self.art.say, self.typesetter.section
        changes = list(changes_text.differences(say, self.rules, bool(self.example.map.tiles)))
        title = say("What differs from the basic game")
        yield from section(title, changes or [changes_text.nothing(say)])
        if self.tile_names:
            yield from section(say("The tiles"), [("", f"{say.all_of(self.tile_names)}.")])
        yield self.typesetter.small_print(sentences(credit(say), note))

    def _terrain_key(self) -> Drawing:
        terrains = list(self.art.catalogue.terrains.values())
        across = len(terrains) if len(terrains) <= 5 else 4
        key = self.art.drawing(self.typesetter.width, 17 * ceil(len(terrains) / across))
        step = key.width / across
        for index, own in enumerate(terrains):
            x, y = index % across * step, index // across * 17
            key.fit(swatch(self.art, own.id, 2), (x + 0.5, y, step - 1, 10))
            letter = f" ({self.art.say.letters[own.id]})" if self.art.palette.lettered else ""
            name = self.art.say.title(own.id) + letter
            key.label(name, (x, y + 10.2, step, 6.4), 9, "text", self.art.inks.ink)
        return key

    def _new_things_and_cards(self, on_slips: bool) -> Iterator[Block]:
        say, loose = self.art.say, self.cards - self.on_backs
        yield from new_things(self.typesetter, self.art, self.rules, self.cards > 0, on_slips)
        if self.cards:
            said = scoring_text.achievements(say, self.rules, on_slips, self.on_backs, loose)
            yield from self.typesetter.section(say("Achievements"), said)

    def _even_start(self) -> Iterator[Block]:
        say, rows = self.art.say, self.rules.head_starts if self.tiles else ()
        if not self.rules.head_start and (rows or self.sheets):
            said = rules_text.even_start(say, self.sheets, bool(rows))
            yield from self.typesetter.section(say("An even start (optional)"))
            yield Block(self.typesetter.paragraph(said), leads=bool(rows))
            if rows:
                yield self.typesetter.seat_table(rows, halves)

    def _rank_table(self) -> Drawing:
        table, inks = self.art.drawing(self.typesetter.width, 15), self.art.inks
        step = self.typesetter.width / len(self.ranks)
        for index, rank in enumerate(self.ranks):
            table.path(
                rectangle(index * step + 0.5, 0.5, step - 1, 12.5, 1.5), inks.paper, inks.ink
            )
            title = self.art.say.name(rank.title)
            table.text(title, (index + 0.5) * step, 4, 9, "bold", inks.ink, "centre", step - 2)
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
        opening, turn = self.example.opening[0], self.example.rounds[0][0]
        move, sides = turn.moves[0], self.rules.deck[turn.card]
        picture = self.art.drawing(self.typesetter.width, 50)
        picture.fit(
            self._example_map(opening.placed, move.crosses), (0, 0, self.typesetter.width - 32, 48)
        )
        facing = sides[::-1] if turn.side else sides
        card = framed(self.art, exploration_card(self.art, facing, is_example=True))
        picture.fit(card, (self.typesetter.width - 30, 0, 30, 48))
        words = self.typesetter.paragraph(("", self._example_in_words()))
        picture.place(words, 0, picture.height)
        picture.height += words.height
        return [*self.typesetter.section(self.art.say("An example")), Block(picture)]

    def _example_in_words(self) -> str:
        say, game, count = self.art.say, self.example, self.rules.crosses
        turn = game.rounds[0][0]
        move, sides, side = turn.moves[0], self.rules.deck[turn.card], turn.side or 0
        picked, other = say.either(sides[side]), say.either(sides[1 - side])
        found = [
            say("the {thing} at {n}, which gives an extra cross", thing=say.things[own.id], n=n)
            if own.id == "horse"
            else say("the {thing} at {n}", thing=say.things[own.id], n=n)
            for n, (row, column) in enumerate(move.crosses, 1)
            if (own := say.catalogue.object_of.get(game.map.objects[row][column]))
        ]
        return sentences(
            say(
                "You opened on {terrain} (thin crosses). Now you are active.",
                terrain=say.things[game.opening[0].terrain or ""],
            ),
            say(
                "You pick {picked}, and may spend {scroll:a} on {terrain} (numbered).",
                picked=picked,
                terrain=say.things[move.scroll],
            )
            if move.scroll
            else say(
                "You pick {picked}, and may place {crosses} on it (numbered).",
                picked=picked,
                crosses=say.crosses(count.active),
            ),
            say("You reach {found}.", found=say.all_of(found)) if found else "",
            say(
                "Each other player may place {same} on {picked}, or {n} on {other}.",
                same=count.same_side,
                picked=picked,
                n=count.other_side,
                other=other,
            ),
        )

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
