"""A pack: tiles, achievement cards and rules that belong together."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from pydantic import Field

from designer.documents import limits
from designer.documents.model import OMIT_NONE, Document, Name, Seed, id_problems
from designer.documents.problems import Problem, counted
from designer.explorers.model import reach
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.brief import Brief
from designer.explorers.model.card_limits import Land, dealing_doubts, goal_doubts
from designer.explorers.model.card_list import Achievements
from designer.explorers.model.elements import (
    NO_ELEMENTS,
    OwnElements,
    WithElements,
    Worths,
    worth_doubts,
)
from designer.explorers.model.map import Map
from designer.explorers.model.rules import Layout, Rules
from designer.explorers.model.tile import Tile, set_problems
from designer.explorers.model.vocabulary import MOST_TILES
from designer.playtesting.effort import Effort
from designer.printing.skin import Skin


class Pack(WithElements):
    """An expansion: everything that is playtested and printed together.

    Its arguments are the keys of its file, which schemas/explorers/pack.schema.json describes. A
    value of the wrong type or range raises pydantic's `ValidationError`. What else is wrong raises
    `ContentError` in the job that is given it.
    """

    kind = "explorers/pack"
    is_whole_game = True

    name: Name
    """The name printed on every page."""
    elements: OwnElements = NO_ELEMENTS
    """The new terrains, objects and scorings that the pack brings."""
    tiles: Annotated[tuple[Tile, ...], Field(min_length=1, max_length=MOST_TILES)]
    """The tiles. Each one's village bears its number in this list, from 1."""
    achievements: Annotated[tuple[Achievement, ...], Field(max_length=limits.CARDS)] = ()
    """The achievement cards."""
    rules: Rules = Rules()
    """The settings that differ from the basic game."""
    worths: Worths = Field(default={})
    """How much bots make of each element, by its id, as fitted by self-play. 1 is what its effects
    suggest."""
    skin: Annotated[Skin | None, OMIT_NONE] = None
    """Its own names, pictures and colours in print, and its cover."""
    priced_for: Annotated[Name | None, OMIT_NONE] = None
    """A fingerprint of the rules that the cards were priced under. Printing warns of any others."""
    brief: Annotated[Brief | None, OMIT_NONE] = None
    """The brief that the pack was generated from. Playtests take their targets from it."""
    seed: Annotated[Seed | None, OMIT_NONE] = None
    """The seed that the pack was generated from."""
    effort: Annotated[Effort | None, OMIT_NONE] = None
    """The effort that the pack was generated with."""

    @property
    def contents(self) -> str:
        cards = counted(len(self.achievements), "achievement card")
        return f"{counted(len(self.tiles), 'tile')} and {cards}"

    @property
    def rules_in_play(self) -> Rules:
        return self.rules.holding(self.elements)

    @property
    def cards_made_for(self) -> str:
        """The fingerprint of those rules. A pack that does not give it may have the brief's."""
        made = self.brief.holding(self.elements) if self.brief and self.seed is not None else self
        return self.priced_for or made.rules_in_play.fingerprint

    @property
    def by_no_seed(self) -> dict[str, object]:
        """The keys to change once no seed makes it from its brief alone."""
        return {"seed": None, "effort": None, "priced_for": self.cards_made_for}

    def with_rules(self, rules: Rules) -> Self:
        """Elements in the rules replace the pack's of the same id."""
        return self.model_copy(
            update={"rules": rules.bare(), "elements": self.elements | rules.elements}
        )

    def relettered(self, terrain: dict[str, str], objects: dict[str, str]) -> Self:
        tiles = tuple(tile.relettered(terrain, objects) for tile in self.tiles)
        return self.model_copy(update={"tiles": tiles})

    def with_cards(self, cards: Achievements) -> Self:
        elements = self.elements.topped_up(cards.elements)
        return self.model_copy(update={"achievements": cards.cards, "elements": elements})

    def on(self, laid: Map) -> Self:
        """The pack as it is played on this map, with all that the map brings of its own."""
        cards, rules = laid.achievements or self.achievements, laid.rules or self.rules
        own = {
            "elements": self.elements.topped_up(laid.elements),
            "achievements": tuple(card for card in cards if not laid.lacks_for(card.measure)),
            "rules": rules.model_copy(update={"layout": self.rules.layout}),
            "worths": laid.worths | self.worths,
        }
        return self.model_copy(update=own)

    def equipping(self, laid: Map) -> Map:
        """The map as a file of its own, with the pack's elements, rules and skin."""
        # Head starts that suit a pack's set-ups on average do not suit one map.
        general = self.rules.model_copy(update={"head_starts": ()})
        rules = general if general.model_dump() != Rules().model_dump() else None
        own = {"worths": laid.worths | self.worths, "rules": laid.rules or rules}
        return laid.following(self).model_copy(update=own | {"skin": self.skin or laid.skin})

    @property
    def parts(self) -> dict[str, Document]:
        parts: dict[str, WithElements] = {f"tile:{tile.id}": tile for tile in self.tiles}
        parts |= {"achievements": Achievements(cards=self.achievements), "rules": self.rules}
        whole: dict[str, Document] = {name: p.holding(self.elements) for name, p in parts.items()}
        return whole | ({"elements": self.elements} if self.elements else {})

    @property
    def land(self) -> Land:
        layout, side = self.rules.layout, self.tiles[0].size
        terrains, objects = zip(*((tile.terrain, tile.objects) for tile in self.tiles), strict=True)
        return Land(
            self.catalogue,
            layout.rows * side,
            layout.columns * side,
            terrains,
            objects,
            layout.tiles,
        )

    def doubts(self) -> Iterator[Problem]:
        terrain = {letter for tile in self.tiles for letter in "".join(tile.terrain)}
        objects = {letter for tile in self.tiles for letter in "".join(tile.objects)}
        yield from super().doubts()
        yield from worth_doubts(self.worths, self.elements)
        yield from dealing_doubts(self.rules.achievements, len(self.achievements))
        yield from goal_doubts(self.achievements, self.land, "achievements")
        yield from reach.terrain_doubts(terrain, self.rules_in_play)
        yield from reach.need_doubts(objects, self.catalogue, ("tiles",))
        for index, tile in enumerate(self.tiles if self.elements.terrains else ()):
            if spaces := reach.pockets(tile, self.catalogue):
                where = f" of tile {index + 1} on some set-ups"
                yield reach.walled_doubt(spaces, where, ("tiles", index, "terrain"))

    def problems(self) -> Iterator[Problem]:
        yield from set_problems(self.tiles)
        yield from id_problems([card.id for card in self.achievements], "achievements")
        yield from layout_problems(self.tiles, self.rules.layout)
        if len(self.achievements) < (dealt := self.rules.achievements.count):
            message = f"The rules deal {counted(dealt, 'achievement card')}, and the pack has"
            mend = 'Add cards, or have the rules deal fewer ("achievements.count").'
            message = f"{message} {len(self.achievements)}. {mend}"
            yield Problem(message, ("achievements",), unfinished=True)


def layout_problems(tiles: Sequence[Tile], layout: Layout) -> Iterator[Problem]:
    """What keeps these tiles from always making a map of this layout."""
    laid = layout.tiles
    bare = sum(not tile.villages for tile in tiles)
    if len(tiles) < laid:
        message = f"A game lays {laid} tiles, and the pack has {len(tiles)}."
        mend = "Add tiles, or set a smaller layout in the rules."
        yield Problem(f"{message} {mend}", ("tiles",), unfinished=True)
    elif bare >= laid:
        message = f"With {counted(bare, 'tile')} that have no village, a map may have no start."
        mend = f'Put a village ("V") on at least {bare - laid + 1} of them.'
        yield Problem(f"{message} {mend}", ("tiles",), unfinished=True)
