"""Every setting of the game. Sides A and B of a scoring part are presets of these."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field

from designer.documents.model import OMIT_EMPTY, Model, Settings
from designer.documents.problems import Problem
from designer.explorers.model.achievements import Achievement
from designer.explorers.model.catalogue import Catalogue
from designer.explorers.model.elements import NO_ELEMENTS, OwnElements, WithElements
from designer.explorers.model.parts import EXPERT_KINDS, Gems, Provisions, Temples, Villages
from designer.explorers.model.vocabulary import (
    ALL_PARTS,
    BOX_TERRAINS,
    LARGEST_DECK,
    LONGEST_LAYOUT,
    MOST_PLAYERS,
    MOST_ROUNDS,
    MOST_TERRAINS,
    CardTerrain,
    Count,
)
from designer.playtesting.head_starts import row_for, row_problems
from designer.playtesting.variant_rules import VariantRules

MOST_ACHIEVEMENTS = 3
MOST_HEAD_START = 99

Side = Annotated[tuple[CardTerrain, ...], Field(min_length=1, max_length=MOST_TERRAINS)]
ExplorationCard = Annotated[tuple[Side, ...], Field(min_length=2, max_length=2)]
HeadStartRow = Annotated[
    tuple[Annotated[float, Field(ge=0, le=MOST_HEAD_START, multiple_of=0.5)], ...],
    Field(min_length=2, max_length=MOST_PLAYERS),
]
_DECK: tuple[ExplorationCard, ...] = (
    *(((one,), (other,)) for one, other in combinations(BOX_TERRAINS, 2)),
    (("water", "mountain"), ("prairie", "desert")),
    (("desert", "water"), ("prairie", "mountain")),
)


class Layout(Model):
    """How the tiles drawn from a pack are laid."""

    rows: Annotated[int, Field(ge=1, le=LONGEST_LAYOUT)] = 2
    """Tiles from top to bottom."""
    columns: Annotated[int, Field(ge=1, le=LONGEST_LAYOUT)] = 2
    """Tiles from left to right."""

    @property
    def tiles(self) -> int:
        return self.rows * self.columns


class Crosses(Model):
    """How many crosses a player may place."""

    opening: Count = 3
    """Before the first card, on one terrain."""
    active: Count = 3
    """For the active player, in a turn with none, and solo on the facing side."""
    same_side: Count = 2
    """For others on the active player's side, and solo on the far side."""
    other_side: Count = 3
    """For others on the side that the active player left."""
    scroll: Count = 4
    """For a scroll, instead of the card's."""


class AchievementRules(Model):
    """How achievement cards come into play."""

    count: Annotated[int, Field(ge=0, le=MOST_ACHIEVEMENTS)] = 0
    """Cards in play for each player."""
    deal: Literal["shared", "personal"] = "shared"
    """The same cards for all, or each player's own."""

    def needed(self, players: int) -> int:
        return self.count * (players if self.deal == "personal" else 1)

    def as_dealt(self, cards: Iterable[Achievement]) -> tuple[Achievement, ...]:
        """Nobody else can enter a player's own race, so it is a goal for its first reward."""
        return tuple(card.without_rivals() if self.deal == "personal" else card for card in cards)

    def most_players(self, cards: int) -> int:
        """How many can play with a deck of this size."""
        return sum(self.needed(players) <= cards for players in range(1, MOST_PLAYERS + 1))


def _sides(expert: Model) -> BeforeValidator:
    """Lets "A" and "B" stand for a part's basic and expert settings."""
    part = type(expert)
    presets = {"A": part().model_dump(), "B": expert.model_dump()}
    return BeforeValidator(
        lambda value: presets.get(value, value) if isinstance(value, str) else value,
        json_schema_input_type=Literal["A", "B"] | part,
    )


class Rules(WithElements, VariantRules):
    """Any of the game's settings. The rest keep their defaults.

    Its arguments are the keys of its file, which schemas/explorers/rules.schema.json describes. A
    value of the wrong type or range raises pydantic's `ValidationError`. What else is wrong raises
    `ContentError` in the job that is given it.
    """

    kind = "explorers/rules"
    beside_the_cards = (*VariantRules.beside_the_cards, "achievements", "elements")

    layout: Layout = Layout()
    """How the tiles drawn from a pack are laid. A map has its own layout."""
    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] = 4
    """How often the deck is shuffled and played."""
    deck: Annotated[tuple[ExplorationCard, ...], Field(min_length=1, max_length=LARGEST_DECK)] = (
        _DECK
    )
    """The exploration cards. Each has two sides, and each side lists its terrains."""
    discarded: Annotated[int, Field(ge=0, lt=LARGEST_DECK)] = 1
    """Cards set aside unseen in each round."""
    crosses: Crosses = Crosses()
    """How many crosses a player may place."""
    scroll_terrain: Literal["any", "not_shown"] = "any"
    """Whether a scroll may name any terrain, or only one that is not on the card."""
    repeat_provision: Literal["wasted", "forbidden"] = "wasted"
    """Whether a provision that would mark nothing may be crossed."""
    temples: Annotated[Temples, _sides(Temples(points=(8,) * 4, bonus_crosses=(4, 3, 2, 1)))] = (
        Temples()
    )
    """Temple scoring: "A", "B" or its settings."""
    provisions: Annotated[
        Provisions, _sides(Provisions(collect="named", kinds=EXPERT_KINDS, points=(1, 4, 9, 16)))
    ] = Provisions()
    """Provision scoring: "A", "B" or its settings."""
    gems: Annotated[Gems, _sides(Gems(track=(-3, -2, -1, *[1] * 5, *[2] * 5, *[3] * 3)))] = Gems()
    """Gem scoring: "A", "B" or its settings."""
    villages: Annotated[Villages, _sides(Villages(score="worst", points=(12, 18, 26, 40)))] = (
        Villages()
    )
    """Village scoring: "A", "B" or its settings."""
    achievements: AchievementRules = AchievementRules()
    """How achievement cards come into play."""
    head_start: Annotated[Count, OMIT_EMPTY] = 0
    """A house rule: points that the last seat, who waits longest to be active, adds to their
    total when the winner is decided. Unless it is 0, it replaces the even start."""
    head_starts: Annotated[
        tuple[HeadStartRow, ...], Field(max_length=MOST_PLAYERS - 1), OMIT_EMPTY
    ] = ()
    """The even start, a house rule: a row for each number of players, with the
    points that each seat adds when the winner is decided. Half a point settles a tie."""
    elements: OwnElements = NO_ELEMENTS
    """In a file of rules alone: elements that replace the pack's of the same id, or add to them."""

    @property
    def catalogue(self) -> Catalogue:
        return self.elements.catalogue(self.temples)

    @property
    def parts_in_play(self) -> tuple[str, ...]:
        return tuple(part for part in ALL_PARTS if part != "extras" or self.elements)

    @property
    def parts_scored(self) -> tuple[str, ...]:
        """Without achievements, unless some are dealt."""
        return tuple(
            p for p in self.parts_in_play if p != "achievements" or self.achievements.count
        )

    def changed(self, changes: Settings | dict[str, Any]) -> Self:
        stated: Any = self.model_validate(changes) if isinstance(changes, dict) else changes
        return super().changed(stated).holding(self.elements | stated.elements)

    @property
    def turns(self) -> int:
        """Turns in a round."""
        return len(self.deck) - self.discarded

    @property
    def cards_beyond_the_box(self) -> tuple[ExplorationCard, ...]:
        """What an owner of the box must print: the whole deck, unless it only adds to the box's."""
        return self.deck[len(_DECK) :] if self.deck[: len(_DECK)] == _DECK else self.deck

    def with_cards_for_new_terrain(self) -> Self:
        """The box's deck gains a card for each new pair of terrains. Any other deck stays."""
        pairs = combinations(self.catalogue.card_terrains, 2)
        cards = [((one,), (other,)) for one, other in pairs if other not in BOX_TERRAINS]
        return self._with_deck((*_DECK, *cards)) if cards and self.deck == _DECK else self

    def without_cards_for_new_terrain(self) -> Self:
        boxed = self._with_deck(_DECK)
        is_undone = boxed.discarded >= 0 and boxed.with_cards_for_new_terrain().deck == self.deck
        return boxed if is_undone else self

    def _with_deck(self, deck: tuple[ExplorationCard, ...]) -> Self:
        """A round keeps its length."""
        return self.model_copy(update={"deck": deck, "discarded": len(deck) - self.turns})

    def head_starts_for(self, players: int) -> tuple[float, ...]:
        if self.head_start:
            return (*[0] * (players - 1), self.head_start)
        return row_for(self.head_starts, players)

    def problems(self) -> Iterator[Problem]:
        yield from row_problems(self.head_starts)
        if self.turns < 1:
            message = f"No card would be left to play. Discard {len(self.deck) - 1} or fewer."
            yield Problem(message, ("discarded",), unfinished=True)
